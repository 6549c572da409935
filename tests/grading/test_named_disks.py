"""Boards may call their disks by names, whose sizes only the tower tells."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.grading.reading.boards.spellings import rewrites
from tests.grading.printing import hanoi, legal_walks, stacks_after
from tests.grading.rows import graded

NAMES = ["tiny small medium large", "S M L XL", "z y x w", "красный синий белый серый"]
LAYOUTS = {
    "nested": str,
    "a record": lambda board: str(dict(zip("ABC", board, strict=True))),
    "Lisp": lambda board: " ".join(f"({' '.join(peg)})" for peg in board),
    "Java": lambda board: "\n".join(f"Peg {k} = [{', '.join(p)}]" for k, p in enumerate(board, 1)),
    "bare": lambda board: "\n".join(f"{'ABC'[k]}: {' '.join(p)}" for k, p in enumerate(board)),
}


def printed(moves, disks, names=NAMES[0], layout="nested", order=1, move=""):
    """The start, and then each move with its board."""
    name = ["", *names.split()].__getitem__
    boards = [[[*map(name, peg)][::order] for peg in b] for b in stacks_after(moves, disks)]
    said = ["", *(move.format(name(d), "ABC"[s], "ABC"[t]) for d, s, t in moves)]
    return [f"{text}{LAYOUTS[layout](board)}\n" for text, board in zip(said, boards, strict=True)]


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("move", ["", "Move {} from {} to {}\n", "{1} -> {2}\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_right_boards_pass_alone_and_beside_moves(layout, move, disks):
    row = graded("".join(printed(hanoi(disks), disks, layout=layout, move=move)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@settings(max_examples=60)
@given(legal_walks(4), st.sampled_from(NAMES), st.sampled_from([*LAYOUTS]), st.booleans())
def test_no_legal_walk_is_illegal_whichever_end_is_the_top(moves, names, layout, top_first):
    row = graded("".join(printed(moves, 4, names, layout, -1 if top_first else 1)))
    assert row.verdict in ("unfinished", "optimal", "longer"), row.message
    assert (row.disks, row.moves) == (4, len(moves))


def test_a_name_may_have_two_words():
    text = "".join(printed(hanoi(3), 3, "little_one big_one bigger_one")).replace("_", " ")
    assert (graded(text).verdict, graded(text).disks) == ("optimal", 3)


def test_the_row_says_what_the_names_were_taken_for():
    row = graded("".join(printed(hanoi(3), 3)))
    assert any(note.endswith("lists them: medium, small, tiny.") for note in row.assumptions)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_larger_disk_on_a_smaller_one_is_illegal(layout, order):
    moves = [*hanoi(4)[:4], (4, 0, 2)]
    row = graded("".join(printed(moves, 4, layout=layout, order=order)))
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "larger_on_smaller", 5)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_disk_that_no_tower_shows_still_counts(layout, order):
    row = graded("".join(printed(hanoi(3), 3, layout=layout, order=order)[1:-1]))
    assert (row.verdict, row.disks, row.remaining) == ("unfinished", 3, 1), row.message


def test_ten_disks_may_have_names():
    row = graded("".join(printed(hanoi(10), 10, "aa bb cc dd ee ff gg hh ii jj")))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 10, ()), row.message


@pytest.mark.parametrize("layout", LAYOUTS)
def test_ten_letters_have_no_room_for_their_numbers_but_do_not_fail(layout):
    row = graded("".join(printed(hanoi(10), 10, " ".join("zyxwvutsrq"), layout)))
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_letter_may_grow_when_its_case_changes(layout):
    row = graded("".join(printed(hanoi(3), 3, "İ ß Ç", layout)))
    assert (row.verdict, row.disks) == ("optimal", 3), row.message


@given(st.lists(st.text("aAjJİßﬁ#=o<> ", min_size=1, max_size=3), min_size=3, max_size=3))
def test_every_rewrite_keeps_the_places_in_the_text(names):
    text = "\n".join(
        str([[names[d - 1] for d in peg] for peg in b]) for b in stacks_after(hanoi(3), 3)
    )
    assert {len(rewrite(text)) for rewrite, _ in rewrites(text)} <= {len(text)}
