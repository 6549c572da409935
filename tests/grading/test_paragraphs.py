"""A move over several lines is read whole, and a disk on a line beside it is checked."""

import pytest

from explorer import check
from tests.grading.printing import BOARDS, ONE, Style, hanoi, stacks_after

FORMS = [
    "From: {s}\nTo: {t}",
    "Disk {d}\nfrom {s}\nto {t}",
    "Move disk {d} from {s} via {u}\n  to {t}",
    "Take disk {d} from {s}\n  and carry it through {u} to {t}",
    "Move disk {d}\n  from {s} to {t}",
]
DISK_APART = [
    "Disk {d}:\n{s} -> {t}",
    "{i}. Moving disk {d}\n  from {s} to {t}",
    "{s} => {t}\ndisc #{d}",
]


def graded(style, moves, disks=3):
    return check(text=style.print(moves, disks)).rows[0]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("prompt", ["", "How tall? ", "n = ", "Quantos?"])
@pytest.mark.parametrize("pegs", ["A B C", "left middle right"])
def test_any_prompt_may_run_into_the_first_line(form, prompt, pegs):
    style = Style(form, pegs, before=prompt)
    row = graded(style, hanoi(3))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 3, ()), row.message
    assert graded(style, hanoi(3)[:-2]).remaining == 2


@pytest.mark.parametrize("form", DISK_APART)
@pytest.mark.parametrize("pegs", ["A B C", ONE])
@pytest.mark.parametrize("disks", [3, 8])
def test_a_disk_on_a_line_of_its_own_is_checked(form, pegs, disks):
    style, moves = Style(form, pegs), hanoi(disks)
    row = graded(style, moves, disks)
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
    moves[2] = (2, *moves[2][1:])
    (warning,) = graded(style, moves, disks).warnings
    assert warning.endswith(("as line 5 shows.", "as line 6 shows."))


@pytest.mark.parametrize("form", DISK_APART)
@pytest.mark.parametrize("numbers", [(0, 1, 2), (3, 2, 1), (3, 5, 7)])
def test_such_disks_may_be_numbered_in_any_way(form, numbers):
    row = graded(Style(form), [(numbers[disk - 1], a, b) for disk, a, b in hanoi(3)])
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 3, ()), row.message


@pytest.mark.parametrize("form", DISK_APART)
@pytest.mark.parametrize("field", ["None", "{{n}}", "3"])
def test_a_line_that_names_no_disk_is_doubted(form, field):
    assert graded(Style(form.replace("{d}", field)), hanoi(3)).warnings


@pytest.mark.parametrize(
    "form",
    ["depth {z}\n{s} -> {t}", "Move disk {i}\n{s} -> {t}", "Disks left: {z}\nfrom {s} to {t}"],
)
@pytest.mark.parametrize("prompt", ["", "How tall? "])
def test_no_other_number_is_taken_for_the_disk(form, prompt):
    row = graded(Style(form, before=prompt), hanoi(3))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


def test_a_bare_total_opens_no_group():
    banner = "Moving 3 disks from A to C via B\n"
    style = Style("#{i}\ndisk {d}\nfrom {s}\nto {t}", before=banner, after="\n{m}")
    row = graded(style, hanoi(3))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


def test_the_disks_of_a_board_are_no_remarks():
    boards = map(BOARDS["named disks"], stacks_after(hanoi(3), 3))
    assert not check(text="\n".join(boards)).rows[0].warnings


@pytest.mark.parametrize("move", ["disk: {d}\nfrom: {s}\nto: {t}", "Source: {s}\nDestination: {t}"])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_half_a_move_is_no_label_of_a_stack(move, n):
    lines = []
    for (d, s, t), board in zip(hanoi(n), stacks_after(hanoi(n), n)[1:], strict=True):
        lines += [move.format(d=d, s="ABC"[s], t="ABC"[t]), "state:"]
        for name, peg in zip("ABC", board, strict=True):
            lines += [f"  {name}:", *(f"  - {disk}" for disk in peg)] if peg else [f"  {name}: []"]
    (row,) = check(text="\n".join(lines)).rows
    assert (row.verdict, row.disks) == ("optimal", n), row.message


@pytest.mark.parametrize("noun", ["peg", "rod"])
def test_a_peg_that_is_called_the_spare_is_still_the_peg_of_the_move(noun):
    names = ",".join(f"the {role} {noun}" for role in ("source", "spare", "target"))
    row = graded(Style("Move disk {d}\n  from {s}\n  to {t}", names), hanoi(3))
    assert (row.verdict, row.disks) == ("optimal", 3), row.message


@pytest.mark.parametrize(
    "form",
    [
        "Enter source tower: {s}\nEnter destination tower: {t}",
        "Move from which peg? {s}\nMove to which peg? {t}",
        "Move disk {d}\nMove from {s}\nMove to {t}",
        "Peg to: {t}\nPeg from: {s}",
    ],
)
@pytest.mark.parametrize("prompt", ["", "Enter the number of disks: "])
@pytest.mark.parametrize("pegs", ["A B C", ONE])
def test_the_lines_of_a_move_may_open_with_the_same_word(form, prompt, pegs):
    style = Style(form, pegs, before=prompt)
    row = graded(style, hanoi(4), 4)
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 4, ()), row.message
    assert graded(style, hanoi(4)[:-2], 4).remaining == 2
    assert graded(style, [(1, 0, 1), (2, 0, 1), *hanoi(4)[2:]], 4).illegal_move == 2


def test_a_banner_that_opens_like_a_line_of_the_moves_starts_none():
    banner = "Move 3 disks from the first peg to the last one.\n"
    row = graded(Style("Step {i}:\nMove disk {d}\nfrom {s}\nto {t}", before=banner), hanoi(3))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
