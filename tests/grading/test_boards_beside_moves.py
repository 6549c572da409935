"""Boards that are printed with the moves show where the tower starts, and are held against them."""

from itertools import permutations

import pytest

from tests.grading.printing import PICTURES, hanoi, stacks_after
from tests.grading.rows import graded

MOVES = ["Move disk {} from {} to {}", "{1} -> {2}"]


def labelled(board):
    return " ".join(f"{name}: {peg}" for name, peg in zip("ABC", board, strict=True))


def played(pegs, move=MOVES[0], show=labelled):
    """The lines of a solution for three disks, given its source, target and spare."""
    source, target, spare = map("ABC".index, pegs)
    moves, place = hanoi(3, source, target, spare), {source: 0, spare: 1, target: 2}
    first, *boards = (show([b[place[k]] for k in range(3)]) for b in stacks_after(hanoi(3), 3))
    said = (move.format(disk, "ABC"[s], "ABC"[t]) for disk, s, t in moves)
    return [first, *(line for pair in zip(said, boards, strict=True) for line in pair)]


@pytest.mark.parametrize("show", [labelled, str])
@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("pegs", [*map("".join, permutations("ABC"))])
def test_the_tower_starts_where_it_is_first_shown(pegs, move, show):
    row = graded("\n".join(played(pegs, move, show)))
    assert (row.verdict, row.puzzle.start, row.warnings) == ("optimal", pegs[0] * 3, ())
    assert (f"The start is {pegs[0]}, as first shown." in row.assumptions) == (pegs[0] != "A")


def test_the_flag_outweighs_the_board():
    row = graded("\n".join(played("BCA")), start="A")
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "empty_peg", 1)


def test_a_tower_that_the_first_move_does_not_leave_is_no_start():
    *lines, goal = played("ACB")
    row = graded("\n".join([goal, *lines, goal]))
    assert (row.verdict, row.puzzle.start) == ("optimal", "AAA"), row.message


def test_a_first_move_from_an_empty_peg_stays_illegal():
    row = graded("\n".join([played("ACB")[0], *played("BCA")[1:]]))
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "empty_peg", 1)


@pytest.mark.parametrize("step", [1, 2], ids=["with moves", "boards alone"])
def test_a_tower_on_the_last_peg_is_measured_to_the_first(step):
    row = graded("\n".join(played("CAB")[:-4:step]))
    assert (row.verdict, row.shortest, row.remaining) == ("unfinished", 7, 2), row.message
    assert "Distances are measured to A, the first peg." in row.assumptions


def from_the_largest(board):
    return labelled([[4 - disk for disk in peg] for peg in board])


@pytest.mark.parametrize("show", [labelled, from_the_largest])
@pytest.mark.parametrize("before_its_move", [False, True])
def test_the_warning_names_the_board_that_is_wrong(before_its_move, show):
    lines = played("ACB", MOVES[1], show)
    lines[10] = lines[4]  # the state after move 5
    if before_its_move:
        lines[1::2], lines[2::2] = lines[2::2], lines[1::2]
    (warning,) = graded("\n".join(lines)).warnings
    line = 10 if before_its_move else 11
    assert warning.endswith(f"move 5 is wrong, on line {line}; it should be A:[1] B:[2] C:[3].")


def between_two_boards(show, disks, move=MOVES[0], end=None):
    """A solution below its start and above its end, or above another board."""
    first, *_, last = stacks_after(hanoi(disks), disks)
    said = "".join(move.format(d, "ABC"[s], "ABC"[t]) + "\n" for d, s, t in hanoi(disks))
    return f"{show(first)}\n{said}{show(end or last)}"


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize(
    "layout", ["no poles, centred", "digits alone", "digits on bars", "underscores", "ends"]
)
def test_a_right_start_and_end_are_not_called_wrong(layout, disks):
    row = graded(between_two_boards(PICTURES[layout], disks))
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize(
    ("show", "end"),
    [
        (PICTURES["hashes"], [[], [3, 2, 1], []]),
        (PICTURES["no poles"], [[3], [1], [2]]),
        (labelled, [[], [3, 2, 1], []]),
    ],
)
def test_a_wrong_end_still_gets_a_warning(show, end):
    (warning,) = graded(between_two_boards(show, 3, end=end)).warnings
    assert warning.startswith("The state given after move 7 is wrong")


@pytest.mark.parametrize("move", ["{1} {2}", "({1}, {2})"])
def test_the_names_under_one_picture_are_no_move(move):
    said = (move.format(d, "ABC"[s], "ABC"[t]) for d, s, t in hanoi(3))
    row = graded("\n".join([PICTURES["digits"]([[3, 2, 1], [], []]), *said]))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
