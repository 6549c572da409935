"""A program that waits for a key after each move. Its words run into the next line."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import check
from explorer.grading.limits import HEAD_LINES
from tests.grading.printing import PICTURES, USUAL, Style, hanoi, stacks_after, traced
from tests.grading.rows import graded

WAITS = [
    "Press Enter to continue...",
    "Press Enter to continue",
    "Press any key to continue . . . ",
    "Press a key: ",
    "Please press ENTER. ",
    "Hit <Enter> for next move",
    "    [press Enter to go on]",
    "Do you want to continue (y/n)? ",
]
MOVES = [USUAL, "move from {s} to {t}", "{s} -> {t}", "{s} {t}", "From: {s}\nTo: {t}"]
BOARD = "A: {a}\nB: {b}\nC: {c}"


def waiting(form, wait, moves, disks, pegs="A B C"):
    return Style(form, pegs, joint=f"\n{wait}", after=f"\n{wait}").print(moves, disks)


@pytest.mark.parametrize("form", [*MOVES, BOARD, f"{USUAL}\n{BOARD}"])
@pytest.mark.parametrize("wait", WAITS)
def test_a_solution_passes_with_no_warning(form, wait):
    row = graded(waiting(form, wait, hanoi(3), 3))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@given(
    st.sampled_from(MOVES),
    st.sampled_from(WAITS),
    st.sampled_from(["A B C", "1 2 3"]),
    st.integers(1, 14),
)
def test_a_lost_move_is_found_as_it_is_without_the_waits(form, wait, pegs, lost):
    moves = [move for k, move in enumerate(hanoi(4)) if k != lost]
    row = graded(waiting(form, wait, moves, 4, pegs), disks=4)
    clean = graded(Style(form, pegs).print(moves, 4), disks=4)
    assert row.verdict != "optimal"
    assert (row.verdict, row.illegal_move, row.line) == (
        clean.verdict,
        clean.illegal_move,
        clean.line,
    )


@pytest.mark.parametrize("name", ["hashes", "digits", "unpadded", "in a box", "on shading"])
@pytest.mark.parametrize("wait", WAITS)
def test_the_first_row_of_a_picture_keeps_its_place(name, wait):
    pictures = (PICTURES[name](board).rstrip("\n") for board in stacks_after(hanoi(3), 3))
    row = graded("".join(f"{picture}\n{wait}" for picture in pictures))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("end", ["Done!", "Moves: 7"])
def test_closing_words_may_follow_the_last_wait(end):
    row = graded(waiting(USUAL, WAITS[1], hanoi(3), 3) + end)
    assert (row.verdict, row.warnings) == ("optimal", ())


def test_the_waits_go_on_past_the_head():
    disks = HEAD_LINES.bit_length() + 1
    row = graded(waiting(USUAL, WAITS[0], hanoi(disks), disks))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 2**disks - 1, ())


def test_a_label_after_a_wait_with_no_mark_stays():
    wait = "Press Enter to continue "
    row = graded(wait + Style(BOARD, joint=f"\n{wait}").print(hanoi(3), 3))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("call", ["Enter: ", "Cache hit: ", "Continue with: "])
def test_a_trace_keeps_the_words_that_tell_it_from_the_moves(call):
    row = graded("\n".join(traced(call + "{s} -> {t}", "{s} -> {t}")))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_a_program_that_is_run_may_wait_at_every_size(tmp_path):
    program = tmp_path / "hanoi.py"
    program.write_text(
        "def hanoi(n, a, c, b):\n"
        "    if n:\n"
        "        hanoi(n - 1, a, b, c)\n"
        "        print(a, c)\n"
        "        input('Press Enter to continue...')\n"
        "        hanoi(n - 1, b, c, a)\n"
        "hanoi(int(input()), 'A', 'C', 'B')\n"
    )
    rows = check(run=f'"{sys.executable}" "{program}"', disks="2..4").rows
    assert [(row.verdict, row.moves) for row in rows] == [("optimal", m) for m in (3, 7, 15)]


def test_a_pattern_may_describe_the_wait():
    text = "\n".join(f"Press a key: {'ABC'[s]} {'ABC'[t]}" for _, s, t in hanoi(3))
    (row,) = check(text=text, pattern="Press a key: {from} {to}").rows
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_a_program_may_wait_in_other_words_at_either_end():
    text = waiting(MOVES[-1], WAITS[0], hanoi(3), 3)
    row = graded(f"Press Enter to start\n{text}\nPress any key to leave.")
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


def test_the_walls_of_an_empty_row_are_no_part_of_the_wait():
    pictures = map(PICTURES["between walls"], stacks_after(hanoi(3), 3))
    row = graded("\n[press Enter to go on]".join(pictures))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
