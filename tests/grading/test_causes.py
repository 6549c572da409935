"""A list that does not pass is told why, and the reason is the true one."""

import pytest

from tests.grading.printing import BOARDS, PICTURES, USUAL, Style, hanoi, stacks_after
from tests.grading.rows import graded


def all_to_one_peg(n, source=0, target=2, spare=1):
    """The recursion whose first call keeps the target."""
    if n == 0:
        return []
    first, second = (source, target, spare), (spare, target, source)
    return [*all_to_one_peg(n - 1, *first), (n, source, target), *all_to_one_peg(n - 1, *second)]


def named(style):
    return style.move


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize(
    "style",
    [
        Style("{d} {s} {t}", "1 2 3"),
        Style("{d}: #{s} -> #{t}", "1 2 3"),
        Style("{i} {d} {s} {t}", "T0 T1 T2"),
        Style("{s} {t} ({d})", "peg1 peg2 peg3"),
        Style("[{d}, {s}, {t}]", "0 1 2"),
        Style(USUAL, "red green blue"),
    ],
    ids=named,
)
def test_a_target_that_never_changes_is_still_a_peg(style, disks):
    row = graded(style.print(all_to_one_peg(disks), disks))
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "larger_on_smaller", 2)


@pytest.mark.parametrize("move", ["{d} {u} {u}", "{u} - {u}", "({u}, {u})"])
def test_lines_that_are_not_understood_are_quoted(move):
    text = Style(move, before="Towers of Hanoi\n").print(hanoi(3), 3)
    row = graded(text)
    assert (row.verdict, row.reason, row.line) == ("unreadable", "no_moves", 2)
    assert f"6 like it were not understood as moves: '{text.splitlines()[1]}'" in row.message


@pytest.mark.parametrize("pegs", ["None B C", "A None C", "A B None"])
@pytest.mark.parametrize("move", [USUAL, "{s} {t}", '{{"from": "{s}", "to": "{t}"}}'])
def test_a_peg_that_is_none_throughout_is_named_as_the_cause(move, pegs):
    text = Style(move, pegs).print(hanoi(3), 3)
    row = graded(text)
    assert row.verdict == "unreadable" and "no peg, such as None" in row.message
    assert "None" in text.splitlines()[row.line - 1]


def test_a_last_record_with_no_target_gets_a_warning():
    moves = Style('{{"from": "{s}", "to": "{t}"}}').print(hanoi(3), 3)
    row = graded(moves + '\n{"from": "C", "to": null}')
    assert (row.verdict, row.reason) == ("illegal", "unknown_peg")
    assert row.warnings == ("Line 8 has a move to or from no peg, such as None.",)


def test_a_closing_tag_is_no_further_move():
    moves = hanoi(3)
    moves[3], moves[4] = moves[4], moves[3]
    style = Style("<move><from>{s}</from><to>{t}</to></move>", before='<?xml version="1.0"?>\n')
    assert graded(style.print(moves, 3)).verdict == "illegal"


@pytest.mark.parametrize("draw", [BOARDS["peg a line"], next(iter(PICTURES.values()))])
def test_boards_with_a_disk_that_never_moves_are_not_called_wrong(draw):
    lines = Style(USUAL).print(hanoi(2), 2).splitlines()
    boards = map(draw, stacks_after(hanoi(2), 3)[1:])
    row = graded("\n".join(f"{line}\n{board}" for line, board in zip(lines, boards, strict=True)))
    assert row.warnings == ("The boards show 3 disks, but the list is graded for 2.",)


def test_boards_that_show_only_the_top_disks_are_not_called_wrong():
    moves = Style(USUAL).print(hanoi(3), 3)
    row = graded(f"A: [1] B: [] C: []\n{moves}\nA: [] B: [] C: [1]")
    assert row.warnings == ("The boards show 1 disk, but the list is graded for 3.",)


@pytest.mark.parametrize(
    "text", ["Start peg: 1\nEnd peg: 3\nSolved: True", "Source peg: A\nTarget peg: C"]
)
def test_the_ends_of_the_puzzle_do_not_pass_in_silence_for_one_move(text):
    assert graded(text).warnings == ("Only one move was read, on line 1.",)
    assert graded("Move from source to target").warnings == ()


@pytest.mark.parametrize("label, is_in_doubt", [("totalSteps: 15", False), ("1: 4 3 x", True)])
def test_the_right_count_after_the_boards_is_no_torn_stack(label, is_in_doubt):
    boards = stacks_after(hanoi(4), 4)
    lines = [f"{k}: {' '.join(map(str, peg))}" for board in boards for k, peg in enumerate(board)]
    row = graded("\n".join([*lines, label]))
    assert bool(row.warnings) == is_in_doubt, row.warnings
