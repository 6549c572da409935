"""A program that leaves out its last newline prints its closing words into its last move."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import check
from tests.grading.printing import ONE, STYLES, USUAL, Style, hanoi

CLOSING_WORDS = ["{m}", "done", "That took {m} moves", "student@lab:~$ "]
LONG = [  # each has more lines than the head
    (Style(USUAL), 12),
    (Style("{s}{t}"), 12),
    (Style("({s}, {t})", ONE), 12),
    (Style("dst={t} src={s}"), 12),
    (Style("{a} {b} {c}\n\nStep {i}\n----\n{s} {t}", "left middle right"), 10),
]


def graded(style, moves, disks, closing):
    return check(text=style._replace(after=style.after + closing).print(moves, disks)).rows[0]


@settings(max_examples=300)
@given(st.sampled_from(STYLES), st.sampled_from(CLOSING_WORDS), st.integers(3, 5))
def test_a_right_list_does_not_fail(style, closing, disks):
    row = graded(style, hanoi(disks), disks, closing)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


@pytest.mark.parametrize("closing", CLOSING_WORDS)
@pytest.mark.parametrize(("style", "disks"), LONG)
def test_nor_does_one_that_ends_past_the_head(style, disks, closing):
    row = graded(style, hanoi(disks), disks, closing)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


@pytest.mark.parametrize(("style", "disks"), LONG[:4])
def test_a_long_list_still_fails_for_its_last_move(style, disks):
    *moves, (disk, source, target) = hanoi(disks)
    turned = graded(style, [*moves, (disk, target, source)], disks, "\nThat took {m} moves")
    assert (turned.verdict, turned.illegal_move) == ("illegal", len(moves) + 1)
    assert graded(style, moves, disks, "\nThat took {m} moves").remaining == 1


@pytest.mark.parametrize("disks", [2, 3, 12])
def test_the_refusal_names_the_move_whose_disk_a_total_lengthens(disks):
    row = graded(Style("From {s} to {t} move disk {d}"), hanoi(disks), disks, "{m}")
    assert (row.verdict, row.line) == ("unreadable", 2**disks - 1)
    assert "newline" in row.message


def test_a_disk_that_no_other_one_begins_is_just_wrong():
    row = graded(Style("From {s} to {t} move disk {d}"), [*hanoi(3)[:-1], (71, 0, 2)], 3, "")
    assert (row.verdict, row.reason) == ("illegal", "wrong_disk")


def test_closing_words_that_name_the_pegs_backwards_are_no_move():
    row = graded(Style(USUAL), hanoi(3)[:-1], 3, "\nTower C now holds what B and A held")
    assert (row.verdict, row.remaining) == ("unfinished", 1)
