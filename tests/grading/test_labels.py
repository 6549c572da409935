"""How a stack is labelled and how its disks are spelt changes nothing."""

import pytest

from explorer.grading.limits import LAYOUT_LINES
from tests.grading.printing import hanoi, stacks_after
from tests.grading.rows import graded

STACKS = [
    "Pile[{k}]: {bare}",
    "rods[{j}] = {list}",
    "pegs['{a}'] = {list}",
    "Tower <{a}> -> {bare}",
    "Peg ({k}): {bare}",
    "{list} {a}",
    "{list} <- the {role} rod",
    "{bare} : tower {k}",
    "{floats}",
    "{floats} ({role})",
    "Stack {{ items: {list} }}",
    "Rod(name='{a}', disks={list})",
    "&{{9 [{bare}]}}",
]
ROLES = ["source", "spare", "target"]


def lines_of(form, board):
    for j, peg in enumerate(board):
        disks = {"list": peg, "bare": " ".join(map(str, peg)), "floats": list(map(float, peg))}
        yield form.format(j=j, k=j + 1, a="ABC"[j], role=ROLES[j], **disks)


def printed(form, boards):
    return "\n\n".join("\n".join(lines_of(form, board)) for board in boards)


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("form", STACKS)
def test_right_boards_pass(form, disks):
    row = graded(printed(form, stacks_after(hanoi(disks), disks)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize("lost", [1, 3, 6])
@pytest.mark.parametrize("form", STACKS)
def test_a_lost_board_is_found(form, lost):
    boards = stacks_after(hanoi(3), 3)
    row = graded(printed(form, boards[:lost] + boards[lost + 1 :]), disks=3)
    assert (row.verdict, row.illegal_move, row.line) == ("illegal", lost, 4 * lost + 1), row.message


@pytest.mark.parametrize("disks", [3, LAYOUT_LINES.bit_length()])
@pytest.mark.parametrize("heading", ["Final position", "The last tower"])
def test_a_heading_that_reads_like_a_label_is_no_further_peg(heading, disks):
    boards, form = stacks_after(hanoi(disks), disks), "Tower {k} holds {bare}"
    row = graded(f"{printed(form, boards)}\n{heading}\n{printed(form, boards[-1:])}")
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize(
    "form", ["[{d}] -> {t}", "Step[{i}]: {s} {t}", "Peg({s}) -> Peg({t})", "Disk {d}.0: {s} to {t}"]
)
@pytest.mark.parametrize("pegs", ["ABC", "123"])
def test_moves_that_are_spelt_so_stay_moves(form, pegs):
    moves = enumerate(hanoi(4), 1)
    lines = (form.format(i=i, d=d, s=pegs[s], t=pegs[t]) for i, (d, s, t) in moves)
    row = graded("\n".join(lines))
    assert (row.verdict, row.moves) == ("optimal", 15), row.message


@pytest.mark.parametrize(("moves", "verdict"), [(15, "optimal"), (12, "unfinished")])
def test_stacks_of_words_are_no_list_of_moves(moves, verdict):
    names = dict(enumerate(["pea", "plum", "pear", "melon"], 1))
    steps = zip(hanoi(4)[:moves], stacks_after(hanoi(4), 4)[1:], strict=False)
    lines = (
        f"Move from {'ABC'[s]} to {'ABC'[t]}\n{[[names[d] for d in peg] for peg in board]}"
        for (_, s, t), board in steps
    )
    row = graded("\n".join(lines), disks=4)
    assert (row.verdict, row.moves, row.warnings) == (verdict, moves, ()), row.message


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize("lead", ["", " > "])
@pytest.mark.parametrize("letters", ["abcd", "dcba"])
def test_stacks_of_bare_letters_are_no_illegal_moves(letters, lead, disks):
    names = [letter for letter in letters if letter in "abcd"[:disks]]
    rows = (
        f"#{step}\n" + "".join(f"{lead}{' '.join(names[d - 1] for d in peg)}\n" for peg in board)
        for step, board in enumerate(stacks_after(hanoi(disks), disks))
    )
    assert graded("\n".join(rows)).verdict == "unreadable"


def test_labels_that_the_moves_do_not_use_may_change_their_order():
    lines = []
    for (_, s, t), board in zip(hanoi(4), stacks_after(hanoi(4), 4)[1:], strict=True):
        order = (s, 3 - s - t, t) if lines else range(3)
        lines += [
            f"Move from {ROLES[s]} to {ROLES[t]}",
            *(f"{'ABC'[k]}: {board[k]}" for k in order),
        ]
    row = graded("\n".join(lines))
    assert (row.verdict, row.warnings) == ("optimal", ())
