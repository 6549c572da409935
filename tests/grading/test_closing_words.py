"""What follows the last move, on lines of its own or, with no newline, run into that move."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import check
from tests.grading.printing import BOARDS, ONE, PICTURES, STYLES, USUAL, Style, hanoi, stacks_after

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


FOOTERS = [
    "Press any key to continue.",
    "Time: 0.0012 s",
    "Process returned 0 (0x0)   execution time : 1.204 s",
    "BUILD SUCCESSFUL (total time: 2 seconds)",
]


@pytest.mark.parametrize("footer", FOOTERS)
@pytest.mark.parametrize("style", [Style("Step {i}: {s} -> {t}"), Style("{s} {t}", "0 1 2")])
@pytest.mark.parametrize("disks", [3, 4])
def test_letters_and_digits_inside_closing_words_are_no_last_move(style, footer, disks):
    row = graded(style, hanoi(disks)[:-1], disks, f"\n{footer}")
    assert (row.verdict, row.remaining) == ("unfinished", 1), row.message


@pytest.mark.parametrize("last", ["Finally A goes on C, well", "Step 7: AC", "A -> CTotal"])
def test_a_garbled_last_move_is_no_closing_word(last):
    row = graded(Style("Step {i}: {s} -> {t}"), hanoi(3)[:-1], 3, f"\n{last}")
    assert row.verdict in ("optimal", "unreadable")


def test_nor_are_the_unread_moves_after_the_first():
    style = Style("Flytta bricka {d} ur {s} in i {t}", joint="", base="{s}->{t}\n")
    assert graded(style, hanoi(3), 3, "").verdict == "unreadable"


@pytest.mark.parametrize("footer", [*FOOTERS, "Solved (the least is 2^n - 1)."])
@pytest.mark.parametrize("draw", [BOARDS["lists"], PICTURES["hashes"]])
def test_a_remark_in_brackets_is_no_piece_of_a_stack(draw, footer):
    boards = "\n".join(map(draw, stacks_after(hanoi(3), 3)))
    row = check(text=f"{boards}\n{footer}").rows[0]
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("disk", [str, lambda disk: "*" * (2 * disk - 1)])
@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        (hanoi(4), "optimal"),
        (hanoi(4)[:-1], "unfinished"),
        ([(1, 0, 2), (1, 2, 1), *hanoi(4)[1:]], "longer"),
    ],
)
def test_a_total_under_the_last_stack_is_no_disk(disk, moves, verdict):
    lines = []
    for board in stacks_after(moves, 4):
        for name, stack in zip("ABC", board, strict=True):
            lines += [f"Rod {name}:", *map(disk, stack[::-1])]
    row = check(text="\n".join([*lines, str(len(moves))])).rows[0]
    assert (row.verdict, row.warnings) == (verdict, ()), row.message


@pytest.mark.parametrize(
    "remark", ["Number of moves: 2^3 - 1 = 7", "A minimum of 2**n - 1 = 7", "Due: 2^n-1 -> 7"]
)
@pytest.mark.parametrize("form", ["{}\n{}", "{1}\n{0}"])
def test_the_formula_is_no_move_from_peg_2_to_peg_1(remark, form):
    moves = "\n".join(f"Move disk {d} from {s + 1} to {t + 1}" for d, s, t in hanoi(3))
    (row,) = check(text=form.format(moves, remark)).rows
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ())
