"""Where the numbering jumps, a skipped line may be the missing move. A usual remark is not."""

import pytest

from tests.grading.printing import USUAL, Style, hanoi
from tests.grading.rows import graded

NUMBERED = "Step {i}: " + USUAL
REMARKS = ["OK", "Press Enter to continue", "Moves so far: {i}", "Disk {d} is now on {t}"]


def paragraphs(remark, disks):
    """Each move with the remark under it."""
    return Style(f"{NUMBERED}\n{remark}", joint="\f").print(hanoi(disks), disks).split("\f")


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("disks", [3, 5])
@pytest.mark.parametrize("times, illegal_move", [(0, 3), (2, 4)], ids=["lost", "doubled"])
def test_a_remark_after_every_move_is_not_blamed_for_a_slip(remark, disks, times, illegal_move):
    moves = paragraphs(remark, disks)
    row = graded("\n".join([*moves[:2], *[moves[2]] * times, *moves[3:]]))
    assert (row.verdict, row.illegal_move) == ("illegal", illegal_move), row.message
    assert "The step numbers go from" in row.warnings[0]


@pytest.mark.parametrize("remark", REMARKS)
def test_an_odd_line_in_place_of_a_step_is_named_among_the_remarks(remark):
    lines = "\n".join(paragraphs(remark, 4)).splitlines()
    lines[4] = "now the little one goes over"
    row = graded("\n".join(lines))
    assert (row.verdict, row.reason, row.line) == ("unreadable", "unclear_line", 5), row.message


@pytest.mark.parametrize("base", ["lift the small one", "hop\nhop", "lift the small one\nOK"])
@pytest.mark.parametrize("disks", [None, 4])
def test_a_base_case_that_is_not_read_leaves_no_verdict(base, disks):
    text = Style("Step {j}: {s} -> {t}\nOK", base=base).print(hanoi(4), 4)
    assert graded(text, disks=disks).reason == "unclear_line"
