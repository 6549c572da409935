"""Any names of pegs go with any wording, whether or not the list is plain."""

from itertools import product

import pytest

from tests.grading.printing import USUAL, Style, hanoi
from tests.grading.rows import graded

NAMES = [
    "I II III",
    "11 12 13",
    "101 102 103",
    "t1 t2 t3",
    "P0 P1 P2",
    "AA BB CC",
    "peg1 peg2 peg3",
]
WORDINGS = [
    USUAL,
    "{s} {t}",
    "{s}-{t}",
    "{d} {s} {t}",
    "{d}: {s}:{t}",
    "{i},{d},{s},{t}",
    "{d} {s} -> {t}",
    "({d}, '{s}', '{t}')",
]
LONG_TITLE = "Hanoi\n=====\nby me\n"


def assert_passes(style, disks):
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), style


@pytest.mark.parametrize(("pegs", "move"), list(product(NAMES, WORDINGS)))
def test_a_right_list_passes(pegs, move):
    for disks, before in product((3, 4), ("", LONG_TITLE)):
        assert_passes(Style(move, pegs, before=before, after="\n{m}"), disks)


@pytest.mark.parametrize(("pegs", "move"), list(product(NAMES, WORDINGS)))
def test_a_move_to_the_wrong_peg_is_found(pegs, move):
    moves = hanoi(4)
    moves[9] = (2, 1, 2)  # onto disk 1
    row = graded(Style(move, pegs).print(moves, 4), disks=4)
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 10, "larger_on_smaller")


@pytest.mark.parametrize("move", ["{s} {t}", "{s}->{t}"])
def test_pegs_of_two_digits_are_no_pairs_of_pegs(move):
    assert_passes(Style(move, "11 12 13", joint=", "), 3)


def test_a_pair_that_stays_on_its_peg_is_still_a_move():
    row = graded("AC AB CC AC BA BC AC")
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 3, "same_peg")


@pytest.mark.parametrize("disks", [1, 2])
def test_few_moves_between_roman_numerals_pass(disks):
    assert_passes(Style(USUAL, "I II III", base="Move top disk from {s} to {t}"), disks)


def test_a_step_and_a_disk_may_have_arrows_too():
    assert_passes(Style("{i} -> {d} -> {s} -> {t}"), 3)


@pytest.mark.parametrize("title", ["3 disks", "3 levels", "7 moves"])
def test_a_word_of_the_title_does_not_oust_a_peg_that_comes_once(title):
    row = graded(Style("{d} {t}", before=f"{title}\n").print(hanoi(3), 3))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("link", ["hacia", "nach", "para", "vers", "naar", "onto"])
@pytest.mark.parametrize("pegs", ["A B C", "a b c", "X Y Z"])
def test_a_letter_may_run_into_any_word_for_to(link, pegs):
    style = Style(f"Disk {{d}}: {{s}}{link} {{t}}", pegs)
    row = graded(style.print(hanoi(3), 3))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 3, ()), row.message
    assert graded(style.print(hanoi(3)[1:], 3)).verdict == "illegal"


@pytest.mark.parametrize("pegs", ["1 2 3", "A B C"])
@pytest.mark.parametrize(
    ("full", "short"),
    [
        ("Mover disco de la torre {s} a la torre {t}", "Mover disco de la {s} a la {t}"),
        ("Scheibe von dem Stab {s} zu dem Stab {t}", "Scheibe von dem {s} zu dem {t}"),
        ("Disque de la tour {s} vers la tour {t}", "Disque de la {s} vers la {t}"),
    ],
)
def test_an_article_is_no_peg_where_one_case_leaves_out_the_noun(full, short, pegs):
    for style in (Style(full, pegs, base=short), Style(short, pegs, base=full)):
        assert_passes(style, 3)
        assert_passes(style, 4)


@pytest.mark.parametrize("wording", [USUAL, "{s} -> {t}"])
@pytest.mark.parametrize(
    "pegs", ["Al Bob Cy", "Till Tom Tim", "Al Ain,Dubai,Abu Dhabi", "pole post pin"]
)
def test_a_name_may_be_a_word_for_to_or_for_peg(pegs, wording):
    for disks in (2, 3, 4):
        assert_passes(Style(wording, pegs), disks)
