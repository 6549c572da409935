"""Boards with a line for each peg, where only its place tells which peg a line is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import check
from tests.grading.printing import hanoi, stacks_after

PEGS = {
    "spaces": lambda peg: "".join(f"{disk} " for disk in peg),
    "digits": lambda peg: "".join(map(str, peg)),
    "commas, or a dash": lambda peg: "".join(f"{disk}," for disk in peg) or "-",
    "dashes": lambda peg: "".join(f"-{disk}" for disk in peg) or "-",
    "boxes after a wall": lambda peg: "|" + "".join(f"[{disk}]" for disk in peg),
}
TITLES = ["", "\n", "--------\n", "Step {}\n", "\nAfter move {}:\n\n"]


def printed(boards, peg="spaces", title="\n"):
    return [
        title.format(step) + "".join(f"{PEGS[peg](stack)}\n" for stack in board)
        for step, board in enumerate(boards)
    ]


def graded(parts, **options):
    return check(text="".join(parts), **options).rows[0]


@pytest.mark.parametrize("peg", PEGS)
@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("first", [0, 1])
def test_an_empty_peg_may_be_a_blank_line(peg, title, first):
    for disks in (2, 3, 4):
        row = graded(printed(stacks_after(hanoi(disks), disks)[first:], peg, title), goal="last")
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_they_read_past_the_head_and_when_double_spaced():
    parts = printed(stacks_after(hanoi(11), 11))
    assert graded(parts).moves == 2047
    row = graded(part.replace("\n", "\n\n") for part in printed(stacks_after(hanoi(3), 3)))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_faults_show_in_them():
    boards = stacks_after(hanoi(4), 4)
    assert graded(printed(boards[:10])).remaining == 6
    assert graded(printed(boards[:2] + boards)).first_detour == 2
    assert graded(printed([*boards[:4], [[4], [], [2, 1, 3]]])).reason == "larger_on_smaller"
    assert "a move is wrong" in graded(printed(boards[:7] + boards[8:])).message


@given(st.sampled_from(TITLES), st.integers(3, 4), st.integers(1, 15), st.integers(1, 4))
def test_lines_that_shift_the_boards_fail_no_list(title, disks, place, lines):
    parts = printed(stacks_after(hanoi(disks), disks), title=title)
    parts.insert(min(place, len(parts) - 1), "Nearly there\n" * lines)
    row = graded(parts)
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize("form", ["{} {}\n\n", "({}, {})\n-----\n", "Next:\n{} -> {}\n"])
def test_bare_moves_with_lines_between_them_are_no_boards(form):
    row = graded(form.format(source + 1, target + 1) for _, source, target in hanoi(3))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
