"""Notes and source code in the file of a right list never make it fail."""

import pytest

from tests.grading.printing import PICTURES, USUAL, Style, hanoi, stacks_after
from tests.grading.rows import graded

PROGRAM = """def solve(n, here, there, spare):
    if n:
        solve(n - 1, here, spare, there)
        report(n, here, there)
        solve(n - 1, spare, there, here)
"""


@pytest.mark.parametrize("title_lines", range(5))
@pytest.mark.parametrize("disks", [8, 12])
def test_a_disk_0_that_moves_late_counts_wherever_the_boards_begin(title_lines, disks):
    boards = stacks_after(hanoi(disks)[:600], disks)
    lines = ["A title"] * title_lines
    for board in boards:
        lines += ["Now:", *(str([disks - disk for disk in stack]) for stack in board)]
    row = graded("\n".join(lines))
    assert (row.disks, row.moves) == (disks, len(boards) - 1), row.message
    assert row.verdict == ("optimal" if disks == 8 else "unfinished")


@pytest.mark.parametrize("place", [0, 6, 14])
@pytest.mark.parametrize("like_code", ["n = {}", "{};", "{} print(total)"])
@pytest.mark.parametrize("form", ["{program}\n{moves}", "{moves}\n\n{program}"])
def test_a_move_that_looks_like_code_fails_no_list(place, like_code, form):
    lines = Style(USUAL).print(hanoi(4), 4).splitlines()
    lines[place] = like_code.format(lines[place])
    row = graded(form.format(program=PROGRAM, moves="\n".join(lines)))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 4), row.message


def test_a_faulty_list_under_its_program_still_fails():
    moves = hanoi(4)
    moves[5] = (2, 0, 1)
    row = graded(f"{PROGRAM}solve(4, 'A', 'C', 'B')\n{Style(USUAL).print(moves, 4)}")
    assert (row.verdict, row.illegal_move) == ("illegal", 6)


def test_a_sentence_with_from_and_to_is_no_header():
    note = "move from helper to target once the smaller ones have all been cleared out of the way"
    boards, lines = stacks_after(hanoi(3), 3), [note]
    for (disk, source, target), board in zip(hanoi(3), boards[1:], strict=True):
        lines.append(f"Move disk {disk} from {board[source]} to {board[target]}")
    row = graded("\n".join(lines))
    assert (row.verdict, row.disks) == ("optimal", 3), row.message


@pytest.mark.parametrize(
    "pegs, note",
    [
        ("1 2 3", "Notes\nTop disk of pole1 > top disk of pole2\nThe end"),
        ("A B C", "Allowed:\nTowerA -> B\nTowerA -> C\nand\nTowerB -> A\nTowerB -> C"),
    ],
)
def test_a_note_after_a_pause_digs_up_no_further_disk(pegs, note):
    moves = Style("{s} -> {t}", pegs).print(hanoi(3), 3)
    row = graded(f"{moves}\n\n{note}")
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 3), row.message


@pytest.mark.parametrize("title", ["-- step --", "# step", "done = False"])
@pytest.mark.parametrize(("indent", "name"), [("", "on a letter"), ("  ", "no poles, centred")])
def test_a_picture_under_a_title_that_looks_like_code_is_no_code(title, indent, name):
    draw = PICTURES[name]
    boards = "".join(f"{indent}{title}\n{draw(board)}" for board in stacks_after(hanoi(3), 3))
    row = graded(f"{PROGRAM}\nOutput:\n{boards}")
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
