"""What is printed beside the moves may look like a board, a disk or a further move."""

import json

import pytest

from tests.grading.printing import ONE, USUAL, ZERO, Style, hanoi, stacks_after
from tests.grading.rows import graded

BESIDE = [
    '{{"disk": {d}, "from": {s}, "to": {t}, "depth": {depth}}}',
    "INFO move disk={d} src={s} dst={t} depth={depth}",
    "Move {i} of {m}: {s} -> {t}",
    "(np.int64({s}), np.int64({t}))",
    "Move {{ from: Peg({s}), to: Peg({t}) }}",
    "Gray code {gray:04b}: move disk {d} from {s} to {t}",
    "Move disk {d} from {s} to {t} (A={a}, B={b}, C={c})",
]


def lines_of(form, n, names=range(3)):
    lines, moves = [], hanoi(n)
    for i, ((d, s, t), board) in enumerate(zip(moves, stacks_after(moves, n)[1:], strict=True), 1):
        facts = dict(zip("abc", map(len, board), strict=True), depth=n - d, gray=i ^ i >> 1)
        lines.append(form.format(i=i, d=d, s=names[s], t=names[t], m=len(moves), **facts))
    return lines


@pytest.mark.parametrize("form", BESIDE)
@pytest.mark.parametrize("n", [3, 4])
def test_a_right_list_passes_and_one_that_stops_early_does_not(form, n):
    lines = lines_of(form, n)
    row = graded("\n".join(lines))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", n, ()), row.message
    assert graded("\n".join(lines[:-1])).verdict == "unfinished"


def test_a_table_set_with_spaces_may_have_a_column_of_its_own():
    rows = lines_of("{i} {gray:03b} {d} {s} {t}", 3)
    row = graded("\n".join(["Step Binary Disk From To", *rows]))
    assert (row.verdict, row.family, row.warnings) == ("optimal", "table", ()), row.message


def test_a_disk_with_no_text_of_its_own_gets_a_warning():
    names = {1: "1b6d3586", 2: "4554617c", 3: "74a14482"}
    row = graded("\n".join(f"Moving Disk@{names[d]} from {s} to {t}" for d, s, t in hanoi(3)))
    assert (row.verdict, row.disks) == ("optimal", 3) and "for the disk" in row.warnings[0]


@pytest.mark.parametrize("widths", [(1, 3, 5), (2, 4, 6)])
def test_disks_that_are_named_by_their_widths_fail_no_list(widths):
    moves = [USUAL.format(d=widths[d - 1], s="ABC"[s], t="ABC"[t]) for d, s, t in hanoi(3)]
    assert graded("\n".join(moves)).reason == "unclear_order"


def test_a_count_within_a_round_is_no_disk():
    moves = enumerate(lines_of("{s} -> {t}", 3, "ABC"))
    text = "\n".join(f"Round {k // 3 + 1}, move {k % 3 + 1}: {move}" for k, move in moves)
    assert graded(text).verdict == "unreadable"


@pytest.mark.parametrize(("before", "after"), [("{n} 3\n", ""), ("", "\n{n} {m}")])
@pytest.mark.parametrize("n", [3, 4])
def test_two_counts_at_an_end_fail_no_bare_list(before, after, n):
    row = graded(Style("{s} {t}", ONE, before=before, after=after).print(hanoi(n), n))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", n)


def test_moves_in_other_words_that_the_list_lacks_fail_it_not():
    lines = []
    for (d, _, t), board in zip(hanoi(3), stacks_after(hanoi(3), 3), strict=False):
        support = f"disk {board[t][-1]}" if board[t] else "the base"
        lines.append(f"Place disk {d} on {support} at peg {'ABC'[t]}")
    assert graded("\n".join(lines)).verdict in ("optimal", "unreadable")


@pytest.mark.parametrize("other", [{"pegs": [0, 1, 2]}, {"goal": ["A", "C"]}, {"disks": [3, 2, 1]}])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_tuple_with_a_key_of_its_own_is_no_move(other, indent):
    moves = [move[1:] for move in hanoi(3)]
    for data in (other | {"moves": moves}, {"moves": moves} | other):
        row = graded(json.dumps(data, indent=indent))
        assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message
        row = graded(json.dumps(data | {"moves": moves[:-1]}, indent=indent))
        assert (row.verdict, row.moves) == ("unfinished", 6), row.message


@pytest.mark.parametrize("indent", [None, 2])
def test_a_goal_in_the_pegs_of_the_moves_stands_in_for_no_lost_move(indent):
    moves = [move[1:] for move in hanoi(3)]
    row = graded(json.dumps({"moves": moves[:-1], "goal": moves[-1]}, indent=indent))
    assert (row.verdict, row.moves) == ("unfinished", 6), row.message


def test_the_start_may_be_shown_after_the_list():
    first, *_, last = stacks_after(hanoi(3), 3)
    row = graded(Style(USUAL, ZERO).print(hanoi(3), 3) + f"\nInitial: {first}\nFinal: {last}")
    assert (row.verdict, row.warnings) == ("optimal", ())


def test_stacks_under_their_roles_are_compared_on_whichever_pegs():
    def printed(boards):
        return "\n".join(
            f"{USUAL.format(d=d, s='ABC'[s], t='ABC'[t])}\n"
            f"source: {board[s]} target: {board[t]} aux: {board[3 - s - t]}"
            for (d, s, t), board in zip(hanoi(3), boards, strict=True)
        )

    boards = stacks_after(hanoi(3), 3)[1:]
    assert graded(printed(boards)).warnings == ()
    boards[2] = boards[1]
    assert "after move 3 is wrong" in graded(printed(boards)).warnings[0]
