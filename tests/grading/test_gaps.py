"""Where moves are left out, nothing is concluded from those that happen to be shown."""

import pytest

from tests.grading.printing import USUAL, Style, hanoi
from tests.grading.rows import graded

MOVES = Style(USUAL).print(hanoi(3), 3).splitlines()


def test_a_solution_before_the_gap_does_not_pass():
    row = graded("\n".join([*MOVES, "...", "Move disk 1 from C to B"]))
    assert (row.verdict, row.reason, row.line) == ("unreadable", "left_out", 8)


@pytest.mark.parametrize("after", [[], MOVES[:3], MOVES[-2:]])
@pytest.mark.parametrize("gap", ["...", ".\n.\n."])
def test_the_first_moves_are_no_smaller_solution_and_no_first_attempt(gap, after):
    row = graded("\n".join([*MOVES[:3], gap, *after]), disks=3)
    assert (row.verdict, row.moves, row.remaining) == ("unfinished", 3, 4)
    (warning,) = row.warnings
    assert "left out" in warning


def test_a_single_dot_is_no_gap():
    row = graded("\n".join([*MOVES[:3], ".", "halfway", *MOVES[3:]]))
    assert (row.verdict, row.warnings) == ("optimal", ())
