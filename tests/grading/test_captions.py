"""Right boards with a line for each step: a misprinted move, or a remark that is no move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.misprinting import MISPRINTS, captioned, first_illegal
from tests.grading.printing import BOARDS, PICTURES, Style, hanoi, stacks_after
from tests.grading.rows import graded

DRAWINGS = [
    *(BOARDS[name] for name in ("lists", "nested", "dictionary", "peg a line", "bars")),
    PICTURES["hashes"],
]
EXPLICIT = [
    "Move disk {d} from {s} to {t}",
    "Moving a disk from peg {s} to peg {t}",
    "Mover disco de {s} a {t}",
    "Déplacer le disque {d} du pillier {s} vers le pillier {t}",
    "Перемістити диск з {s} на {t}: {d}",
]
ARROWS = ["Step {i}: {s} --> {t}", "{s} -> {t}", "{t} <- {s}"]
TERSE = ["{s} {t}", "({s}, {t})", "move {s} {t}", "{i}. {s} {t}"]


@pytest.mark.parametrize("form", EXPLICIT)
@pytest.mark.parametrize("name", MISPRINTS)
def test_explicit_moves_count_whatever_the_boards_show(form, name):
    row = graded(captioned(form, misprint=MISPRINTS[name]), disks=3)
    assert row.verdict == "illegal"
    assert "{d}" in form or row.illegal_move == first_illegal(3, MISPRINTS[name])


def test_they_count_where_they_are_another_list_and_the_first_board_is_missing():
    moves = [f"from {s} to {t}" for _, s, t in hanoi(4, 1, 2, 0)[::-1]]
    boards = stacks_after(hanoi(4), 4)[1:]
    row = graded("\n".join(map("{}\n{}".format, moves, boards)), disks=4)
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 2, "empty_peg")


@pytest.mark.parametrize("form", ARROWS[:2])
@pytest.mark.parametrize("name", ["source twice", "spare for source", "swapped"])
def test_so_do_arrows_between_pegs_that_change(form, name):
    row = graded(captioned(form, misprint=MISPRINTS[name]), disks=3)
    assert (row.verdict, row.illegal_move) == ("illegal", first_illegal(3, MISPRINTS[name]))


@given(
    st.sampled_from(EXPLICIT + ARROWS + TERSE),
    st.integers(3, 4),
    st.sampled_from(["ABC", "123", "012"]),
    st.sampled_from(DRAWINGS),
    st.sampled_from(list(MISPRINTS.values())),
)
def test_right_boards_pass_no_misprinted_moves(form, disks, pegs, draw, misprint):
    assert graded(captioned(form, disks, pegs, draw, misprint)).verdict in ("illegal", "unreadable")


@pytest.mark.parametrize("form", TERSE)
def test_a_bare_line_with_one_peg_twice_is_illegal(form):
    row = graded(captioned(form, misprint=MISPRINTS["source twice"]))
    assert (row.verdict, row.reason, row.line) == ("illegal", "same_peg", 2)


def test_a_bare_number_that_never_changes_may_be_no_peg_so_the_line_is_quoted():
    row = graded(captioned("{s} {t}", pegs="123", misprint=MISPRINTS["one source"]))
    assert row.verdict == "unreadable" and "may be a move with a wrong peg: '1 1'" in row.message


@pytest.mark.parametrize(
    ("form", "pegs"),
    [("Disk {d}: {s} -> {t}", "ABC"), ("{s} to {t}", "ABC"), ("Tower {s} -> Tower {t}", "123")],
)
@pytest.mark.parametrize("draw", DRAWINGS)
@pytest.mark.parametrize("name", ["one source", "one target"])
def test_a_name_that_never_changes_is_a_peg_if_the_other_is_right(form, pegs, draw, name):
    row = graded(captioned(form, pegs=pegs, draw=draw, misprint=MISPRINTS[name]))
    assert (row.verdict, row.illegal_move) == ("illegal", first_illegal(3, MISPRINTS[name]))


@pytest.mark.parametrize("board", ["\n{a} {b} {c}", "\nA: {as}\nB: {bs}\nC: {cs}"])
@pytest.mark.parametrize("form", ["Move disk {d} from A to C", "{d} A C"])
def test_right_boards_do_not_save_moves_whose_pegs_never_change(form, board):
    row = graded(Style(form + board).print(hanoi(3), 3))
    assert row.verdict == "unreadable" and "differ from the boards" in row.message


@pytest.mark.parametrize("board", ["\n{a} {b} {c}", "\nA: {as}\nB: {bs}\nC: {cs}"])
def test_nor_moves_with_one_target_where_the_first_board_is_missing(board):
    row = graded(Style("Disk {d}: {s} -> C" + board).print(hanoi(3), 3))
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 2, "larger_on_smaller")


def test_without_their_disks_they_may_be_titles_and_get_a_warning():
    row = graded(Style("A -> C\n{a} {b} {c}").print(hanoi(3), 3))
    assert row.warnings == ("From line 1 on, the moves differ from the boards among them.",)


@pytest.mark.parametrize("form", ["A -> C", "move A C", "Solving from A to C", "A C", "1 3"])
def test_a_line_that_never_changes_may_be_a_title_and_gets_a_warning(form):
    row = graded(captioned(form))
    assert row.verdict == "optimal"
    assert row.warnings == ("From line 2 on, the moves differ from the boards among them.",)


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("pegs", ["ABC", "123", "012"])
@pytest.mark.parametrize(
    "form",
    [
        "Disks on goal: {k} of {n}",
        "{k} -> {n}",
        "Score {k} to {n}",
        "Player 1 to {t}",
        "pop({s}) = {d}",
        "push({t}, {d})",
        "Popped from {s}; {s} has fewer",
        "{d} {k}",
    ],
)
def test_other_numbers_do_not_fail_right_boards(form, pegs, disks):
    assert graded(captioned(form, disks, pegs)).verdict in ("optimal", "unreadable")


@pytest.mark.parametrize("form", ["Done {k}/{n}", "push({t}, {d})"])
def test_two_numbers_that_are_equal_by_chance_are_no_misprint(form):
    row = graded(captioned(form, pegs="123"))
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("form", ["{s} -> 1: {a} {b} {c}", "The {i} Times: {s}==>2\n{a} {b} {c}"])
def test_a_misprinted_arrow_is_found_on_any_line_and_among_any_words(form):
    row = graded(Style(form, "0 1 2").print(hanoi(4), 4))
    assert row.verdict == "unreadable" and "a wrong peg" in row.message


def test_a_misprint_in_unknown_words_gets_a_warning():
    row = graded(captioned("Symud disg {d} o {s} i {t}", misprint=MISPRINTS["in the base case"]))
    assert "may be a move with a wrong peg" in row.warnings[0]


def test_bare_pairs_that_do_not_fit_the_boards_may_be_misread():
    row = graded(captioned("{t} {s}", 4))
    assert row.verdict == "unreadable" and "do not fit the boards" in row.message


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("pegs", ["ABC", "123"])
@pytest.mark.parametrize(
    "form",
    [
        "Put a disk on {t}",
        "Take a small disk from {s}",
        "A disk lands on {t}",
        "Move 1 disk to {t}",
        "1 move to {t}",
        "Move {i} of {m}",
        "Step {i} -> {t}",
    ],
)
def test_an_article_or_a_count_is_no_peg(form, pegs, disks):
    row = graded(captioned(form, disks, pegs))
    assert (row.verdict, row.family, row.warnings) == ("optimal", "states", ())


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("pegs", ["ABC", "123"])
@pytest.mark.parametrize(
    "form",
    ["from {s} using {u}", "Disk {d} leaves {s}", "Move {i} to {t}", "Moved {i} disks to {t}"],
)
def test_words_that_tell_no_move_do_not_fail_right_boards(form, pegs, disks):
    assert graded(captioned(form, disks, pegs)).verdict in ("optimal", "unreadable")


def test_such_words_fail_where_the_boards_fail_too():
    moves = [(1, 0, 2), (2, 0, 2), (3, 0, 1), (2, 2, 1), (1, 2, 0)]
    text = Style("Symud disg {d} o {s} i {t}\n{a} {b} {c}").print(moves, 3)
    assert graded(text).reason == "larger_on_smaller"


def test_moves_among_stacks_that_change_places_are_no_second_attempt():
    def draw(board):
        return " ".join(map(str, sorted(board, key=len)))

    row = graded(captioned("Moved disk from tower1 to tower3", draw=draw))
    assert (row.verdict, row.reason) == ("unreadable", "unclear_line")
    assert "differ from the boards" in row.message


BOARDS_ARE_RIGHT = "Its boards alone are a legal solution, so the moves may be misprinted."


@pytest.mark.parametrize("form", [EXPLICIT[0], *ARROWS[:2], "Peg {s} to peg {t}"])
@pytest.mark.parametrize("name", ["source twice", "spare for source", "one target"])
def test_moves_that_fail_beside_right_boards_say_so(form, name):
    row = graded(captioned(form, misprint=MISPRINTS[name]), disks=3)
    assert row.verdict == "illegal" and BOARDS_ARE_RIGHT in row.warnings


def test_boards_that_fail_with_their_moves_are_not_called_right():
    row = graded(Style(EXPLICIT[0] + "\n{a} {b} {c}").print(hanoi(3)[:-1], 3), disks=3)
    assert (row.verdict, row.warnings) == ("unfinished", ())
