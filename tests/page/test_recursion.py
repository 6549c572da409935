"""The open calls beside the board, and their parts of the graph."""

import re

import pytest

import explorer


def with_recursion(player):
    player.page.get_by_label("Recursion").check()
    return player


def stack(player):
    return player.page.locator("#calls li").all_text_contents()


def textbook(n, source, target, spare, callers=()):
    """Each move with the calls that are open when it is made."""
    if n:
        calls = [*callers, f"hanoi({n},{source},{target},{spare})"]
        yield from textbook(n - 1, source, spare, target, calls)
        yield calls, f"disk {n} from {source} to {target}"
        yield from textbook(n - 1, spare, target, source, calls)


@pytest.mark.parametrize(("fragment", "pegs"), [("", "ACB"), ("#start=B&goal=A", "BAC")])
def test_the_stack_is_that_of_the_textbook_program(play, fragment, pegs):
    player = with_recursion(play(3, fragment))
    for calls, move in textbook(3, *pegs):
        assert (stack(player), move in player.text("calls-note")) == (calls, True)
        player.press("Step")
        assert player.status.startswith(f"Moved {move}.")
    assert (stack(player), player.text("calls-note")) == ([], "Every call has returned.")


@pytest.mark.parametrize("options", [{"pegs": 4}, {"pegs": 5}, {"rules": "cyclic"}], ids=str)
def test_other_solvers_step_through_the_calls_of_tree(play, options):
    player, calls, moves = with_recursion(play(3, **options)), [], 0
    for line in explorer.tree(3, **options).lines():
        if call := re.search(r"hanoi\(.*?\)", line):
            calls = [*(x for x in calls if x[0] < call.start()), (call.start(), call[0])]
        if move := re.search(r"disk \d from \w to \w", line):
            depth = re.search(r"\w", line).start()
            calls = [each for each in calls if each[0] <= depth - (not call)]
            assert stack(player) == [text.replace(" ", "") for _, text in calls]
            player.press("Step")
            assert player.status.startswith(f"Moved {move[0]}.")
            moves += 1
    assert player.status.endswith(f"Solved in {moves} moves, the fewest possible.")


def test_each_open_call_shades_its_own_triangle(play):
    player = with_recursion(play(3, "#moves=ACABCBAC"))
    assert stack(player) == ["hanoi(3,A,C,B)", "hanoi(2,B,C,A)", "hanoi(1,B,A,C)"]
    texts, pixels = player.texts(), player.pixels()

    def paleness(prefix):
        """In the middle of the smallest triangle of the states that begin so."""
        x, y = (round(sum(texts[prefix + peg][axis] for peg in "ABC") / 3) for axis in "xy")
        return int(pixels[y, x, 0])

    assert (
        paleness("CB") < paleness("CA") == paleness("CC") < paleness("AA") == paleness("BC") < 255
    )


def test_off_the_solvers_way_or_between_other_states_it_says_why(play):
    player = with_recursion(play(3))
    player.move("AB")
    assert (stack(player), "left the solver's way" in player.text("calls-note")) == ([], True)
    player.enter("Goal", "ABB")
    assert "needs two different towers" in player.text("calls-note")
    assert not play(2, rules="AB,BC").page.is_visible("#recursion")
