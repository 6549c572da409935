"""Boards on one line, with a separator between stacks that may be blank."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import hanoi, legal_walks, stacks_after
from tests.grading.rows import graded

SEPARATORS = ["\t", "\t\t", "\t \t", " \t ", " # ", " - ", " || ", " <> "]
separators, joints = st.sampled_from(SEPARATORS), st.sampled_from(["", " "])


def rows(moves, disks, separator, joint=""):
    boards = stacks_after(moves, disks)
    return [separator.join(joint.join(map(str, peg)) for peg in board) for board in boards]


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("disks", [2, 3, 4, 5])
@pytest.mark.parametrize("first", [0, 1])
def test_counts_around_the_boards_are_no_towers(separator, disks, first):
    total = str(2**disks - 1)
    row = graded("\n".join([total, *rows(hanoi(disks), disks, separator)[first:], total]))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@given(legal_walks(), separators, joints)
def test_any_walk_reads_back(moves, separator, joint):
    row = graded("\n".join(rows(moves, 3, separator, joint)))
    assert row.moves == len(moves) and row.verdict not in ("illegal", "unreadable"), row.message


@given(separators, joints, st.integers(1, 14))
def test_a_lost_board_is_no_move(separator, joint, lost):
    lines = rows(hanoi(4), 4, separator, joint)
    del lines[lost]
    row = graded("\n".join(lines))
    assert (row.reason, row.illegal_move) == ("not_one_move", lost)


@pytest.mark.parametrize("disks", [3, 4, 5, 6])
def test_tabs_that_only_line_up_the_columns_fail_no_solution(disks):
    def padded(peg):
        text = " ".join(map(str, peg))
        return text + "\t" * (2 - len(text) // 8)

    boards = stacks_after(hanoi(disks), disks)
    row = graded("\n".join("".join(map(padded, board)) for board in boards))
    assert row.verdict in ("optimal", "unreadable")


def in_columns(moves, disks, align, joint, width=12):
    boards = stacks_after(moves, disks)
    return ["".join(f"{joint.join(map(str, peg)):{align}{width}}" for peg in b) for b in boards]


@pytest.mark.parametrize("align", "<^>")
@pytest.mark.parametrize("joint", ["", " ", ","])
@pytest.mark.parametrize("disks", [2, 3, 5])
def test_stacks_may_stand_in_columns_of_one_width(align, joint, disks):
    lines = in_columns(hanoi(disks), disks, align, joint)
    row = graded("\n".join([str(disks), *lines, str(2**disks - 1)]))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@given(st.sampled_from("<^>"), joints, st.integers(1, 14))
def test_a_board_that_is_lost_from_the_columns_is_no_move(align, joint, lost):
    lines = in_columns(hanoi(4), 4, align, joint)
    del lines[lost]
    row = graded("\n".join(lines))
    assert (row.reason, row.illegal_move) == ("not_one_move", lost)


@pytest.mark.parametrize("align", "<^>")
def test_late_stacks_may_be_longer_than_those_that_show_the_columns(align):
    row = graded("\n".join(in_columns(hanoi(12), 12, align, " ", width=28)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 12, ()), row.message
