"""A newcomer is told the task, the board does what was meant, and no moves are lost."""

import pytest

import explorer


def outlines(player):
    """The peg on which each disk's outline lies, from the smallest disk up."""
    middles = {peg: player.middle(player.peg(peg))[0] for peg in "ABC"}
    xs = [player.middle(each)[0] for each in player.page.locator(".outline").all()]
    return "".join(min(middles, key=lambda peg: abs(middles[peg] - x)) for x in xs)


def lifted(player):
    return player.page.locator(".disk.lifted").all_text_contents()


def test_the_task_is_said_and_shown(play):
    player = play(3, peg_names="Src,Aux,Dst")
    assert player.text("task") == (
        "Move all disks to Dst: one at a time, and never a larger on a smaller."
    )
    assert outlines(player) == "CCC"
    player.enter("Goal", "BAB")
    assert player.text("task").startswith("Move the disks into this position")
    picture = player.page.get_by_role("img", name="The goal: disk 2 on Src; disks 3, 1 on Aux")
    one, two, three = map(player.middle, picture.locator(".goal-disk").all())
    assert (two[0] < one[0] == pytest.approx(three[0], abs=1), one[1] < three[1]) == (True, True)
    assert player.page.locator(".outline:visible").all_text_contents() == ["1", "3"]


def test_the_button_that_gives_the_answer_says_so_and_does_not_stand_out(play):
    player = play(3)
    look = "e => ['backgroundColor', 'fontWeight'].map((key) => getComputedStyle(e)[key])"
    assert player.text("play") == "Show solution"
    assert player.page.locator("#play").evaluate(look) == player.page.locator("#step").evaluate(
        look
    )


def test_a_tower_on_the_wrong_peg_is_named(play):
    player = play(2)
    player.move("AC", "AB", "CB")
    assert "The tower is on B, the wrong peg: the goal is C." in player.status
    linear = play(2, "#moves=ABBCABCB", rules="linear")
    assert "The tower is on B, and must go on to C." in linear.status


def test_the_goal_after_a_jump_is_not_the_task(play):
    player = play(3, "#start=BAA&goal=ABB")
    texts, box = player.texts(), player.page.locator("#graph").bounding_box()
    for word in ("CBB", "ABB"):
        player.page.mouse.click(box["x"] + texts[word]["x"], box["y"] + texts[word]["y"])
    assert player.status.endswith(
        "1 move from CBB. But the task starts at BAA, so it is not solved."
    )
    assert player.page.get_attribute("#status", "class") == "warning"
    assert player.text("made-label") == "Moves from CBB"
    player.page.get_by_text("These moves begin at CBB, not at the start").wait_for()


def test_undo_survives_a_reload_even_at_once(play):
    player = play(3)
    player.move("AC", "AB")
    player.enter("Board", "BBB")
    for _ in range(2):
        player.page.reload()
    assert (player.state, player.text("made")) == ("BBB", "0")
    player.press("Undo")
    assert (player.state, player.text("made")) == ("ABC", "2")


def test_without_hints_nothing_tells_the_way_until_it_is_solved(run, visit, tmp_path):
    run("explore 2 --no-hints -o page.html")
    player = visit((tmp_path / "page.html").as_uri() + "#layer=3")
    secrets = ["hint", "step", "play", "show-path", "recursion", "left", "shortest", "layer"]
    player.keys("?", "s", "p")
    assert (player.text("made"), "no hints" in player.status) == ("0", True)
    player.move("AC")
    assert player.status == "Moved disk 1 from A to C."
    player.page.locator("#graph").press("ArrowRight")
    assert "to the goal" not in player.status
    player.enter("Board", "CB")
    player.move("BC")  # the goal, but by a jump
    assert not any(player.page.is_visible(f"#{name}") for name in secrets)
    assert "layer 3" not in player.texts()
    player.press("Reset")
    player.move("AC", "CB", "AC", "BC")
    assert player.status.endswith("Solved in 4 moves, 1 more than needed.")
    player.press("Reset")
    player.page.reload()
    assert all(player.page.is_visible(f"#{name}") for name in secrets)
    player.enter("Goal", "B")
    assert not player.page.is_visible("#hint")


def test_an_easier_task_unlocks_nothing_and_the_links_task_can_be_restored(play):
    player = play(3, "#start=BAA&goal=ABB", hints=False)
    player.enter("Start", "ABB")
    player.enter("Start", "ABC")
    player.move("CB")
    assert "Solved" in player.status
    player.page.reload()
    assert not player.page.is_visible("#hint")
    player.press("Restore both")
    assert (player.state, player.page.is_visible("#hint")) == ("BAA", False)


def test_the_page_follows_the_notation_and_the_top(play):
    player = play(3, notation="123", smallest_first=True, top="1")
    texts = player.texts()
    assert player.text("task").startswith("Move all disks to peg 3:")
    assert texts["111"]["y"] < texts["211"]["y"] < texts["222"]["y"]
    assert "AAA" not in texts


@pytest.mark.parametrize("button", ["Hint", "Reset", "Undo", "Restore both"])
def test_a_button_puts_a_lifted_disk_back(play, button):
    player = play(3)
    player.keys("a")
    assert lifted(player) == ["1"]
    player.press(button)
    assert lifted(player) == []


def test_a_hint_can_be_followed_after_lifting_another_disk(play):
    player = play(3, "#moves=AC")
    player.keys("c")
    player.press("Hint")
    player.move("AB")
    assert player.state == "ABC"


def test_a_drag_that_cannot_be_is_refused_with_its_reason(play):
    player = play(3)
    c = player.middle(player.peg("C"))
    for start, reason in [
        (player.disk(3), "disk 3 lies under disk 1"),
        (player.peg("B"), "peg B is empty"),
    ]:
        player.drag(player.middle(start), c)
        assert (player.status, player.text("made")) == (f"Not allowed: {reason}.", "0")


def test_a_drag_takes_its_own_disk_whichever_is_lifted(play):
    player = play(3, "#moves=AC")
    player.keys("c")
    player.drag(player.middle(player.disk(2)), player.middle(player.peg("B")))
    assert (player.state, lifted(player)) == ("ABC", [])


@pytest.mark.parametrize("slip", [7, 20])
def test_a_tap_may_slip(play, slip):
    player = play(3)
    for target, expected in ((player.disk(1), ["1"]), (player.peg("C"), [])):
        x, y = player.middle(target)
        player.drag((x, y), (x + slip, y))
        assert lifted(player) == expected
    assert player.state == "AAC"


@pytest.mark.parametrize(
    ("names", "keys", "state"),
    [
        ("Src,Aux,Dst", "sdsan", "ABB"),
        ("Left,Middle,Right", "lrlm", "ABC"),
        ("0,1,2", "0112", "AAC"),
        ("C,A,B", "ca", "AAB"),
        ("Peg 0,Peg 1,Peg 2", "01", "AAB"),
        ("Start,Spare,End", "ss13", "AAC"),
    ],
)
def test_the_names_of_the_pegs_are_their_keys(play, names, keys, state):
    player = play(3, peg_names=names)
    player.keys(*keys)
    assert player.state == state


def test_the_help_tells_a_key_that_has_given_way(play):
    assert play(3, peg_names="Src,Aux,Dst").page.get_attribute("#step", "title").endswith("(N)")


def test_the_same_start_or_goal_again_changes_nothing(play):
    player = play(3, "#moves=ACAB")
    player.enter("Goal", "c")
    player.enter("Start", "aaa")
    player.press("Restore both")
    assert (player.state, player.text("made")) == ("ABC", "2")


@pytest.mark.parametrize(
    "fragment", ["#start=B&goal=A", "#start=1&goal=left", "#start=BBB&goal=000"]
)
def test_a_link_may_name_a_peg(play, fragment):
    player = play(3, fragment, notation="012", peg_names="left,middle,right")
    assert (player.state, player.page.input_value("#goal")) == ("111", "000")


def test_the_shown_copy_keeps_up_with_the_game(play):
    player = play(2, "#moves=AB", browser={"script": "delete Navigator.prototype.clipboard"})
    player.press("Copy moves", "Step")
    assert player.page.input_value("#copy-text") == "".join(
        f"{line}\n" for line in list(explorer.solve(2).lines())[:2]
    )


def test_the_command_can_be_copied_and_runs_on_windows_too(play):
    assert play(3).copy("Copy command") == (
        "hanoi-explorer check moves.txt --disks 3 --start A --goal C"
    )
