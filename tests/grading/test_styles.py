"""Any move list, printed in any supported shape, reads back the same."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.grading.flags import Flags
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.setting import set_up
from explorer.grading.reading import chooser, sentences
from explorer.grading.refusal import Unreadable
from explorer.grading.sources.text import lines
from tests.grading.printing import BOARDS, STYLES, USUAL, Style, hanoi, legal_walks, stacks_after
from tests.grading.rows import graded

every_style = pytest.mark.parametrize("style", STYLES, ids=range(len(STYLES)))


def read_back(text):
    """The moves as they were read, or None if the reader says that it is not sure of them."""
    flags = Flags(disks=3, goal="C")
    try:
        transcript = chooser.read(lines(io.BytesIO(text.encode())), flags)
    except Unreadable:
        return None
    if any(doubt.effect != "warns" for doubt in transcript.doubts):
        return None
    attempt = set_up(transcript, order_pegs([transcript], flags), flags)
    return [tuple(map("ABC".index, attempt.kinds[code][1:])) for code in attempt.codes]


def says(style):
    """Whether a style has words or arrows beside its values."""
    return re.search(r"[^\W\d]|>", re.sub(r"\{.*?\}", "", style.move))


def assert_no_warning_but_of_a_missing_newline(style, row):
    is_glued = "CMove" in style.print(hanoi(3), 3)
    assert ["runs moves together" in warning for warning in row.warnings] == [True] * is_glued


@every_style
def test_right_solutions_are_optimal_without_any_flag(style):
    for disks in (2, 3, 5):
        row = graded(style.print(hanoi(disks), disks))
        assert (row.verdict, row.disks) == ("optimal", disks), row.message
        assert_no_warning_but_of_a_missing_newline(style, row)


@every_style
def test_one_move_is_optimal_or_refused_for_two_numberings(style):
    row = graded(style.print(hanoi(1), 1), disks=1, goal="C")
    assert row.verdict == "optimal" or row.reason == "two_attempts", row.message


@every_style
def test_wrong_solutions_get_their_own_verdicts(style):
    def verdict(moves):
        row = graded(style.print(moves, 3), disks=3, goal="C")
        return row.verdict, row.moves, row.illegal_move or row.first_detour or row.remaining

    right = hanoi(3)
    assert verdict(hanoi(3, 0, 1, 2)) == ("unfinished", 7, 7)
    assert verdict(right[:5]) == ("unfinished", 5, 2)
    assert verdict([(1, 0, 1), (1, 1, 2), *right[1:]]) == ("longer", 8, 1)
    assert verdict([right[0], (2, 0, 2), *right[2:]]) == ("illegal", 7, 2)
    assert verdict([(disk, 0, 2) for disk, _, _ in right]) == ("illegal", 7, 2)


@every_style
def test_lines_past_the_head_read_like_those_in_it(style, monkeypatch):
    for module in (chooser, sentences):
        monkeypatch.setattr(module, "HEAD_LINES", 61)
    row = graded(style.print(hanoi(7), 7))
    assert (row.verdict, row.moves) == ("optimal", 127), row.message
    assert_no_warning_but_of_a_missing_newline(style, row)


@settings(max_examples=400)
@given(st.sampled_from(STYLES), legal_walks(), st.sampled_from([str, str.upper, str.lower]))
def test_any_walk_reads_back_in_any_style_and_letter_case(style, moves, case):
    text = style.print(moves, 3)
    text = case(text) if text.isascii() and "\x1b" not in text else text
    # A few bare rows such as "1 0 2" may as well be boards, and a lone wording may be a remark.
    may_be_unclear = style.base or (
        style.pegs[0].isdigit() and "{d}" in style.move and not says(style)
    )
    read = read_back(text)
    assert read == [move[1:] for move in moves] or (read is None and may_be_unclear)


@given(st.sampled_from(sorted(BOARDS)), legal_walks())
def test_any_walk_reads_back_from_its_states(name, moves):
    text = "\n".join(map(BOARDS[name], stacks_after(moves, 3)))
    assert read_back(text) == [move[1:] for move in moves]


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 2), st.integers(0, 2)), min_size=1))
def test_illegal_moves_read_back_too(moves):
    assert read_back(Style(USUAL).print(moves, 3)) == [move[1:] for move in moves]


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("first", [0, 1])
def test_states_read_with_or_without_the_start(name, first):
    row = graded("\n".join(map(BOARDS[name], stacks_after(hanoi(4), 4)[first:])))
    assert (row.verdict, row.disks, row.moves) == ("optimal", 4, 15)


@pytest.mark.parametrize("form", ["({s},{t}) : Move from {s} to {t}", "From {s} to {t} [{t}, {s}]"])
@pytest.mark.parametrize("pegs", ["1 2 3", "0 1 2"])
@pytest.mark.parametrize("disks", [2, 3, 5])
def test_pegs_that_a_line_names_twice_are_no_step_and_no_disk(form, pegs, disks):
    row = graded(Style(form, pegs).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
