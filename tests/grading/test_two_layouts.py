"""Each board twice, as a picture and in writing, and pictures whose rows are numbered."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.grading.limits import HEAD_LINES
from tests.grading.printing import BOARDS, PICTURES, hanoi, hashes, picture, stacks_after
from tests.grading.rows import graded

DRAWN = ["hashes", "in a box", "on shading"]
WRITTEN = ["lists", "nested", "peg a line", "unlabelled lines"]


def twice(drawn, written, boards):
    return "".join(f"{BOARDS[written](b).rstrip()}\n{PICTURES[drawn](b)}\n" for b in boards)


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("written", WRITTEN)
@pytest.mark.parametrize("drawn", DRAWN)
def test_a_board_may_be_written_and_drawn(drawn, written, disks):
    row = graded(twice(drawn, written, stacks_after(hanoi(disks), disks)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@settings(max_examples=30)
@given(st.sampled_from(DRAWN), st.sampled_from(WRITTEN), st.integers(1, 14))
def test_a_step_that_both_lack_is_illegal(drawn, written, lost):
    boards = stacks_after(hanoi(4), 4)
    row = graded(twice(drawn, written, boards[:lost] + boards[lost + 1 :]), disks=4)
    assert (row.verdict, row.illegal_move) == ("illegal", lost), row.message


def test_both_go_on_past_the_head():
    draw = picture(hashes, width=21)
    text = "".join(f"{board}\n{draw(board)}\n" for board in stacks_after(hanoi(9), 9))
    assert text.count("\n") > HEAD_LINES
    row = graded(text)
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 9, ()), row.message


def test_lists_that_differ_from_the_pictures_do_not_pass_in_silence():
    boards = stacks_after(hanoi(4), 4)
    pairs = zip(boards, [*boards[:5], boards[9], *boards[6:]], strict=True)
    row = graded("".join(f"{BOARDS['lists'](b)}\n{PICTURES['hashes'](a)}\n" for a, b in pairs))
    assert row.warnings


def with_levels(level, boards, disks):
    def row(board, k):
        cells = ("=" * (2 * peg[k] - 1) if k < len(peg) else "|" for peg in board)
        return level.format(k + 1) + "".join(cell.center(2 * disks + 1) for cell in cells)

    return "\n\n".join("\n".join(row(b, k) for k in reversed(range(disks))) for b in boards)


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize("level", ["{:2} ", "{} | ", "[{}] "])
def test_the_rows_of_a_picture_may_have_a_bare_number(level, disks):
    boards = stacks_after(hanoi(disks), disks)
    row = graded(with_levels(level, boards, disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(with_levels(level, boards[:2] + boards[3:], disks))
    assert (row.verdict, row.illegal_move) == ("illegal", 2), row.message
