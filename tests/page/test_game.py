"""Playing on the board."""

from itertools import permutations

import pytest

import explorer
from explorer.hanoi.puzzle import fault_text


def test_a_game_by_clicks_ends_in_the_fewest_moves(play):
    player = play(3)
    for number, move in enumerate(explorer.solve(3), 1):
        player.disk(move.disk).click()
        player.page.mouse.click(*player.middle(player.peg(move.target)))
        assert (player.text("made"), player.text("left")) == (str(number), str(7 - number))
    assert player.status.endswith("Solved in 7 moves, the fewest possible.")
    assert player.peg("C").get_attribute("aria-label") == "Peg C: disks 1, 2, 3 from the top"
    assert player.middle(player.disk(3))[0] == pytest.approx(
        player.middle(player.peg("C"))[0], 0.01
    )


def test_dragging_moves_a_disk_or_puts_it_back(play):
    player = play(3)
    a, c = player.middle(player.peg("A")), player.middle(player.peg("C"))
    player.drag(player.middle(player.disk(1)), c)
    assert player.state == "AAC"
    resting = player.middle(player.disk(2))
    for end, words in ((c, "Not allowed"), ((10, 600), "back on"), ((a[0] + 40, a[1]), "back on")):
        player.drag(resting, end)
        assert words in player.status
        assert (player.state, player.middle(player.disk(2))) == ("AAC", resting)


def test_every_illegal_move_is_refused_with_the_reason_that_python_gives(play):
    options = {"pegs": 4, "rules": "AB,AC,BA,CD,DA", "start": "ABA", "peg_names": "W,X,Y,Z"}
    puzzle = explorer.explore(3, **options).puzzle
    player, reasons = play(3, **options), set()
    for source, target in permutations(puzzle.pegs, 2):
        if reason := puzzle.rules.fault(puzzle.start, source, target):
            player.move(source if reason == "empty_peg" else source + target)
            because = fault_text(puzzle, puzzle.start, reason, source, target)
            assert (player.status, player.state) == (f"Not allowed: {because}.", "ABA")
            reasons.add(reason)
    assert reasons == {"empty_peg", "forbidden_move", "larger_on_smaller"}


def test_a_detour_is_marked_and_counted(play):
    player = play(2)
    player.move("AC")
    assert player.status == "Moved disk 1 from A to C: a detour. 3 moves to the goal."
    player.move("CB", "AC", "BC")
    assert player.status.endswith("Solved in 4 moves, 1 more than needed.")
    assert player.score == {"made": "4", "left": "0", "detours": "1", "shortest": "3"}
    player.page.locator("#trail li").nth(3).wait_for()
    marked = ["detour" in line for line in player.page.locator("#trail li").all_text_contents()]
    assert marked == [True, False, False, False]


def test_undo_takes_back_moves_and_a_reset(play):
    player = play(3)
    player.move("AC", "AB")
    player.press("Reset")
    assert (player.state, player.text("made")) == ("AAA", "0")
    for state in ("ABC", "AAC", "AAA", "AAA"):
        player.press("Undo")
        assert player.state == state
    assert player.status == "There is nothing to undo."


def test_hint_step_and_play_lead_on_from_wherever_the_player_stands(play):
    player = play(4, "#start=BACB", rules="cyclic")
    solution = explorer.solve(4, start="BACB", rules="cyclic")
    first = next(solution.steps())
    player.press("Hint")
    assert player.status == f"Hint: move disk {first.disk} from {first.source} to {first.target}."
    assert player.state == "BACB"
    player.press("Step")
    assert player.state == first.state
    player.page.select_option("#speed", "100")
    player.press("Show solution")
    player.page.get_by_text(f"Solved in {solution.length} moves, the fewest possible.").wait_for()
    assert player.text("play") == "Show solution"


def test_pause_stops_the_play_and_so_does_lifting_a_disk(play):
    player = play(4, browser={"timezone_id": "UTC"})  # a profile of its own, as it gets a new clock
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    for stop in ("p", "a"):
        player.keys("r", "p")
        player.page.clock.run_for(1100)
        assert (player.text("made"), player.text("play")) == ("3", "Pause")
        player.keys(stop)
        player.page.clock.run_for(1100)
        assert (player.text("made"), player.text("play")) == ("3", "Show solution")


def test_any_state_can_be_the_start_or_the_goal(play):
    player = play(3, peg_names="Src,Aux,Dst")
    player.enter("Board", "abb")
    player.press("Goal here")
    player.enter("Board", "BAA")
    player.press("Start here", "Reset")
    shortest = explorer.solve(3, start="BAA", goal="ABB").length
    assert (player.state, player.text("left")) == ("BAA", str(shortest))
    player.enter("Goal", "aux")
    assert player.page.input_value("#goal") == "BBB"
    player.enter("Start", "ABX")
    assert player.text("field-note") == "No such state: give 3 letters, A to C."
    assert player.page.input_value("#start") == "BAA"
    player.press("Restore both")
    assert (player.state, player.text("left")) == ("AAA", "7")


def test_one_way_rules_have_dead_ends(play):
    player = play(1, rules="AB,AC")
    assert player.text("rules").replace("\xa0", " ") == "Allowed moves: A → B, A → C"
    player.move("AB")
    assert player.status.endswith("a detour. A dead end: no move is possible. Undo to go back.")
    assert player.text("left") == "none"
    player.press("Undo", "Step")
    assert "Solved in 1 move," in player.status


def test_an_unreachable_goal_is_told_and_shown_by_the_search(play):
    player = play(2, rules="AB,BA")
    for button in ("Hint", "Step", "Show solution"):
        player.press(button)
        assert player.status.startswith("The goal cannot be reached")
    assert player.score == {"made": "0", "left": "none", "detours": "0", "shortest": "none"}
    player.page.get_by_role("slider").press("End")
    assert player.text("layer-text").endswith("so the goal cannot be reached.")


def test_no_disks_is_a_finished_game(play):
    player = play(0)
    player.press("Hint", "Step", "Show solution", "Reset", "Start here", "Goal here", "Zoom in")
    player.move("A")
    assert player.status == "Not allowed: peg A is empty."
    assert set(player.score.values()) == {"0"}
    assert player.marker()


@pytest.mark.parametrize(("disks", "pegs"), [(9, 3), (4, 10)])
def test_the_largest_puzzles_can_be_played(play, disks, pegs):
    player = play(disks, pegs=pegs)
    solution = explorer.solve(disks, pegs=pegs)
    assert player.text("left") == str(solution.length)
    moves = "".join(move.source + move.target for move in list(solution)[:-1])
    player.page.evaluate("fragment => (location.hash = fragment)", f"moves={moves}")
    player.page.get_by_text("1 move to the goal").wait_for()
    player.press("Step")
    assert player.status.endswith(f"Solved in {solution.length} moves, the fewest possible.")
    assert len(player.copy("Copy moves").splitlines()) == solution.length


def test_the_page_reads_and_takes_the_notation_but_its_link_keeps_the_letters(play):
    player = play(3, notation="012", smallest_first=True)
    player.keys("0", "2")
    assert player.state == "200"
    assert "disk 1 from 0 to 2" in player.status
    player.enter("Goal", "100")
    assert player.copy("Copy link").endswith("#goal=AAB")
    stacks = play(3, "#start=AAC", notation="stacks")
    assert stacks.state == "32||1"
    stacks.enter("Board", "3 | 2 | 1")
    assert stacks.text("made") == "1"
