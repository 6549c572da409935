"""A list of states with a step that is no move fails there, or gets no verdict."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import BOARDS, PICTURES, hanoi, stacks_after
from tests.grading.rows import graded

THREE, FOUR = stacks_after(hanoi(3), 3), stacks_after(hanoi(4), 4)


def without(boards, *lost):
    return [board for k, board in enumerate(boards) if k not in lost]


JUMPS = {
    "the disks that stay change places": ([THREE[0], [[2, 3], [], [1]], *THREE[2:]], None, 1),
    "two boards are lost": (without(FOUR, 3, 9), None, 3),
    "back to the start before the end": ([*THREE[:3], *THREE], None, 3),
    "the start is lost, and a later board": (without(THREE, 0, 4), None, 4),
    "the first board is two moves on": (THREE[2:], "A", 1),
    "the first board follows an illegal move": (stacks_after(hanoi(3)[3:], 3)[1:], "A", 1),
    "the tower stands on another peg": ([[b, a, c] for a, b, c in THREE], "A", 1),
}


@pytest.mark.parametrize("name", JUMPS)
def test_the_first_jump_is_named(name):
    boards, start, move = JUMPS[name]
    row = graded("\n".join(map(str, boards)), start=start)
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "not_one_move", move)


def test_heights_cannot_be_followed_past_a_lost_board():
    row = graded("\n".join(" ".join(str(len(peg)) for peg in board) for board in without(FOUR, 6)))
    assert (row.verdict, row.line) == ("unreadable", 7)
    assert "no single move" in row.message


def test_two_boards_of_one_disk_among_larger_numbers_get_a_warning():
    row = graded("Round 3\n[1] [] []\n[] [] [1]")
    assert row.warnings == ("Only one move was read, on line 3.",)


def swapped(boards, one, other):
    boards = list(boards)
    boards[one], boards[other] = boards[other], boards[one]
    return boards


DRAW = PICTURES | BOARDS


@pytest.mark.parametrize("name", ["hashes", "over named pegs", "lists", "strings between bars"])
def test_two_boards_out_of_turn_are_no_pegs_that_change_places(name):
    row = graded("\n".join(map(DRAW[name], swapped(THREE, 3, 4))), disks=3, goal="last")
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "not_one_move", 3)


@given(st.sampled_from(sorted(DRAW)), st.integers(2, 4), st.data())
def test_a_board_that_is_wrong_or_out_of_turn_never_passes_in_silence(name, disks, data):
    boards = stacks_after(hanoi(disks), disks)
    one, other = data.draw(st.permutations(range(1, len(boards) - 1)))[:2]
    a, b, c = boards[one]
    wrong = [*boards[:one], data.draw(st.sampled_from([[b, c, a], [c, a, b]])), *boards[one + 1 :]]
    for damaged in (wrong, swapped(boards, one, other)):
        row = graded("\n".join(map(DRAW[name], damaged)), disks=disks, goal="last")
        assert row.verdict != "optimal" or row.warnings


@pytest.mark.parametrize("words", ["AAA CAA CBA BBA BBC ABC ACC", "000 200 210 110 112 012 022"])
def test_legal_words_with_the_smallest_disk_first_are_not_illegal_for_stopping_short(words):
    assert graded(words.replace(" ", "\n")).reason == "unclear_order"


@pytest.mark.parametrize("counter", ["   A      B      C      [{}]", "[move {}]", "--({})--"])
@pytest.mark.parametrize("draw", [PICTURES["no poles, centred"], PICTURES["hashes"]])
def test_a_counter_in_brackets_is_no_piece_of_a_stack(draw, counter):
    def film(boards):
        return "\n".join(f"{draw(board)}\n{counter.format(k)}" for k, board in enumerate(boards))

    row = graded(film(FOUR))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
    assert graded(film(without(FOUR, 5))).reason == "not_one_move"
