"""A plain list is spared some searches. That must cost it nothing."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.grading.judging.review import by_lines, by_words
from explorer.grading.reading import boards, plain, sentences
from tests.grading.printing import (
    BOARDS,
    ONE_A_LINE,
    PICTURES,
    USUAL,
    Style,
    hanoi,
    legal_walks,
    stacks_after,
)
from tests.grading.rows import graded


def pegs_of(text):
    lines = [line for line in enumerate(text.splitlines(), 1) if line[1].strip()]
    return {peg for pair in plain.pairs(lines) for peg in pair}


@pytest.mark.parametrize(
    "style",
    [
        Style(USUAL),
        Style(USUAL, "source spare target", before="Enter the number of disks: "),
        Style("{s} {t}", "1 2 3", before="{m}\n"),
        Style("Step {i}: disk {d}, {s} -> {t}", before="Hanoi\n", after="\n{m} moves"),
    ],
    ids=lambda style: style.move,
)
def test_no_boards_and_no_names_are_sought_in_a_plain_list(style):
    with (
        patch.object(boards, "_best") as layouts,
        patch.object(sentences, "strange_names") as names,
    ):
        assert graded(style.print(hanoi(5), 5)).verdict == "optimal"
    assert not layouts.called and not names.called


def test_three_disks_that_lack_a_move_are_plain():
    moves = hanoi(3)
    assert pegs_of(Style(USUAL).print(moves[:2] + moves[3:], 3)) == set("ABC")


@pytest.mark.parametrize("closing, is_sought", [("", False), ("\nA C", True)])
def test_a_failing_list_is_searched_for_moves_only_if_it_has_room_for_one(closing, is_sought):
    with (
        patch.object(by_words, "doubts") as in_the_words,
        patch.object(by_lines, "in_the_text") as in_the_lines,
    ):
        graded(Style(USUAL).print(hanoi(4)[:-1], 4) + closing)
    assert in_the_words.called == in_the_lines.called == is_sought


@given(st.sampled_from(ONE_A_LINE), legal_walks() | st.just(hanoi(3)), st.integers(0, 9))
def test_the_search_would_have_given_the_same_row(style, moves, lost):
    text = style.print([move for k, move in enumerate(moves) if k != lost], 3)
    with patch.object(plain, "pairs", return_value=[]):
        searched = graded(text)
    assert graded(text) == searched


@pytest.mark.parametrize("move", ["{s} {t}", "{s}->{t}", "{s} to {t}"])
@pytest.mark.parametrize("pegs", ["1 2 3", "0 1 2", "10 20 30"])
@pytest.mark.parametrize("disks", [3, 4])
def test_a_count_that_runs_into_the_first_peg_hides_no_move(move, pegs, disks):
    style = Style(move, pegs, before="Minimum number of moves is {m}")
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.reason, row.line) == ("unreadable", "unclear_line", 1)


@given(st.sampled_from([*BOARDS.values(), *PICTURES.values()]), legal_walks(), st.integers(0, 1))
def test_boards_are_never_plain(draw, moves, first):
    assert not pegs_of("\n".join(map(draw, stacks_after(moves, 3)[first:])))


def test_numbers_that_add_up_to_the_same_are_not_plain():
    heights = ["2 0 0", "1 0 1", "0 1 1", "0 2 0", "0 1 1", "1 0 1", "0 1 1", "0 2 0"]
    assert not pegs_of("\n".join(heights))
    assert graded("\n".join(heights)).family == "states"


def test_a_state_beside_each_move_is_not_plain():
    states = ["113", "123", "122", "322", "321", "331", "333"]
    lines = Style("{s} -> {t}").print(hanoi(3), 3).splitlines()
    assert pegs_of("\n".join(lines)) == set("ABC")
    assert not pegs_of("\n".join(map(" ".join, zip(lines, states, strict=True))))
