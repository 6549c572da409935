"""Moves that show what their pegs hold."""

import re
from itertools import permutations

import pytest
from hypothesis import given

from explorer import check
from explorer.grading.reading import chooser
from tests.grading.printing import hanoi, legal_walks, stacks_after

USUAL = "Move disk {d} from {s} to {t}"
BEFORE, AFTER, IN_THE_AIR = (0, 0), (1, 1), (1, 0)


def printed(moves, disks, form=USUAL, when=BEFORE, order=1):
    boards = stacks_after(moves, disks)
    lines = []
    for k, (disk, a, b) in enumerate(moves):
        source, target = boards[k + when[0]][a][::order], boards[k + when[1]][b][::order]
        lines.append(form.format(i=k + 1, d=disk, s=source, t=target, a="ABC"[a], b="ABC"[b]))
    return lines


def graded(lines, **options):
    return check(text="\n".join(lines), **options).rows[0]


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}", "{i}. Mover disco {d} de {s} a {t}"])
@pytest.mark.parametrize("when", [BEFORE, AFTER])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("disks", [1, 2, 3, 4])
def test_the_disks_are_followed(form, when, order, disks):
    row = graded(printed(hanoi(disks), disks, form, when, order), goal="last")
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert any("only by what they hold" in note for note in row.assumptions)


@pytest.mark.parametrize("form", [USUAL, "Move disk {d} from {a} {s} to {b} {t}"])
@pytest.mark.parametrize("when", [BEFORE, AFTER])
@pytest.mark.parametrize("made", [1, 3, 7])
def test_a_list_that_stops_early_does_not_pass_for_fewer_disks(form, when, made):
    row = graded(printed(hanoi(4)[:made], 4, form, when))
    assert (row.verdict, row.disks, row.remaining) == ("unfinished", 4, 15 - made)


def test_a_disk_in_the_air_must_be_named():
    assert graded(printed(hanoi(4), 4, when=IN_THE_AIR)).verdict == "optimal"
    assert graded(printed(hanoi(4), 4, "{s} -> {t}", IN_THE_AIR)).reason == "unclear_line"


@given(legal_walks())
def test_any_walk_is_legal(moves):
    row = graded(printed(moves, 3, when=AFTER))
    assert row.verdict != "illegal"
    assert row.moves in (len(moves), None)


def test_a_detour_may_end_on_either_peg():
    moves = [(1, 0, 1), (1, 1, 2), *hanoi(3)[1:]]
    for goal in "BC":
        assert graded(printed(moves, 3), goal=goal).extra == 1


def test_an_illegal_move_is_found():
    row = graded(printed([(1, 0, 2), (2, 0, 2), (3, 0, 1)], 3))
    assert (row.illegal_move, row.reason) == (2, "larger_on_smaller")


def test_a_lost_line_is_refused():
    lines = printed(hanoi(4), 4)
    row = graded(lines[:5] + lines[6:])
    assert (row.reason, row.line) == ("unclear_line", 6)


def test_names_beside_the_stacks_count():
    lines = printed(hanoi(3, 0, 1, 2), 3, "Move {d} from {a} {s} to {b} {t}")
    assert graded(lines, goal="B").verdict == "optimal"
    assert graded(lines, goal="C").verdict == "unfinished"


def test_the_same_line_may_be_another_move_past_the_head(monkeypatch):
    monkeypatch.setattr(chooser, "HEAD_LINES", 20)
    assert graded(printed(hanoi(7), 7)).verdict == "optimal"


def test_two_stacks_among_ordinary_moves_are_a_remark():
    lines = printed(hanoi(3), 3, "Move disk {d} from {a} to {b}")
    row = graded([*lines[:2], "[3, 2] [1]", *lines[2:]], goal="B")
    assert (row.verdict, row.moves) == ("unfinished", 7)


def by_role(moves, disks):
    """The boards as a recursion prints its arguments: source, spare and target."""
    boards = stacks_after(moves, disks)[1:]
    orders = [(a, 3 - a - b, b) for _, a, b in moves]
    return [str([board[peg] for peg in order]) for board, order in zip(boards, orders, strict=True)]


@pytest.mark.parametrize("disks", [3, 4, 6])
def test_pegs_that_change_places_are_followed(disks):
    row = graded(by_role(hanoi(disks), disks), goal="last")
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert any("only by what they hold" in note for note in row.assumptions)


@pytest.mark.parametrize("disks", [3, 4, 5])
def test_the_distance_that_such_boards_leave_does_not_depend_on_parity(disks):
    start = str(stacks_after([], disks)[0])
    assert graded([start, *by_role(hanoi(disks), disks)[:-1]]).remaining == 1


def test_such_boards_hide_no_fault():
    lines = by_role(hanoi(4), 4)
    assert graded(lines[:-1]).remaining == 1
    assert graded(lines[:5] + lines[6:]).reason == "no_moves"
    assert graded([f"Move from A to C\n{line}" for line in lines]).verdict == "unreadable"


@given(legal_walks(4))
def test_a_walk_with_such_boards_keeps_its_length_or_is_refused(moves):
    row = graded(by_role(moves, 4))
    assert row.verdict == "unreadable" or (row.verdict != "illegal" and row.moves == len(moves))


@pytest.mark.parametrize("disks", [3, 4, 5])
@pytest.mark.parametrize("lowest", [0, 1])
def test_such_boards_may_come_again_with_a_warning(disks, lowest):
    lines = [line for line in by_role(hanoi(disks), disks) for _ in range(2)]
    row = graded(re.sub(r"\d", lambda disk: str(int(disk[0]) - 1 + lowest), x) for x in lines)
    assert (row.verdict, row.disks) == ("optimal", disks), row.message
    assert ["comes again" in warning for warning in row.warnings] == [True]


@pytest.mark.parametrize(("labels", "reason"), [("ABC", "no_moves"), (("src", "aux", "dst"), None)])
def test_only_roles_may_change_places(labels, reason):
    form = "{}: {{}}  {}: {{}}  {}: {{}}".format(*labels)
    row = graded(form.format(*re.findall(r"\[[\d, ]*\]", line)) for line in by_role(hanoi(3), 3))
    assert (row.verdict, row.reason) == ("unreadable" if reason else "optimal", reason), row.message


def test_a_warning_quotes_the_line_with_its_stacks():
    text = "Move disk None from [2, 1] to []\nMove disk None from [2] to []\n"
    (row,) = check(text=text + "Move disk None from [1] to [2]").rows
    assert "'Move disk None from [2, 1] to []'" in row.warnings[0]


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_two_disks_whose_pegs_change_places_are_not_illegal(order):
    boards = stacks_after(hanoi(2), 2)
    lines = [str(boards[0])]
    for (_, a, b), before, after in zip(hanoi(2), boards, boards[1:], strict=False):
        lines += [str([board[(a, 3 - a - b, b)[k]] for k in order]) for board in (before, after)]
    row = graded([*lines, str(boards[-1])])
    assert row.verdict in ("optimal", "longer"), row.message
