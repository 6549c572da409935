"""Other meanings of the values in each move, under which a failing list would pass."""

from collections.abc import Iterator, Set
from itertools import chain, pairwise, product

from explorer.grading.judging.hints import turned_round, upside_down
from explorer.grading.judging.replay import disks_moved, replay
from explorer.grading.judging.review.case import Case
from explorer.grading.judging.setting import Attempt
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, PRINT_MOVES, Doubt, Written
from explorer.grading.reading.tokens import is_number
from explorer.spelling import option

_Rows = list[list[str]]  # the values of each move, whatever they were taken for


def in_another_order(case: Case) -> Iterator[Doubt]:
    """The order that the reading has guessed may be the other one."""
    guessed, attempt = case.transcript.reading.guessed, case.attempt
    if guessed == "direction" and _is_legal(turned_round(attempt)):
        problem = "The wording does not tell source from target; only target first is legal."
        yield _unclear(case, problem, f"Say which it is with {option('pattern')}.")
    if guessed == "sizes" and _is_legal(upside_down(attempt)):
        problem = "The states are legal only if their words name the smallest disk first."
        yield _unclear(case, problem, "Print the largest first, or print the moves.")
    if guessed == "sequence":
        problem = "The moves stand in several lists, which may not be in the order of play."
        yield _unclear(case, problem, "Print them as one list.")


def with_other_values(case: Case) -> Iterator[Doubt]:
    """What was taken for a disk or a peg may be something else."""
    rows = [[str(value) for value in move if value not in (None, "")] for move in case.moves]
    yield from _in_other_columns(case, rows)
    yield from _as_sides(case, rows)
    yield from _from_the_largest(case)
    yield from _without_the_disks(case)


def with_a_value_cut(case: Case) -> Iterator[Doubt]:
    """Other text may lengthen a value at either end: a total of 7 makes 17 of disk 1."""
    moves, made = case.transcript.moves, case.made
    if not moves or made not in (0, len(moves) - 1):
        return
    failed, pegs = list(moves.kinds)[moves.codes[made]], moves.names()
    used: list[Set[object]] = [{kind.disk for kind in moves.kinds}, pegs, pegs]
    holds = str.startswith if made + 1 == len(moves) else str.endswith
    cuts = (
        [value, *(cut for cut in known if holds(str(value), str(cut)))]
        for value, known in zip(failed, used, strict=True)
    )
    for move in set(map(Written._make, product(*cuts))) - {failed}:
        if case.passes([*case.moves[:made], move, *case.moves[made + 1 :]], case.flags.disks):
            problem = f"Other text may run into the move on line {moves.lines[made]}."
            yield Doubt(moves.lines[made], problem, fix="Put a newline between them.")


def _is_legal(attempt: Attempt) -> bool:
    return replay(attempt).made == len(attempt.codes)


def _unclear(case: Case, problem: str, fix: str) -> Doubt:
    return Doubt(case.attempt.lines[0], problem, reason="unclear_order", fix=fix)


def _in_other_columns(case: Case, rows: _Rows) -> Iterator[Doubt]:
    """Among numbers without labels, any may be the disk."""
    wording = set(case.transcript.wordings[0])
    has_its_disk = wording & lexicon.DISK and case.moves[0].disk is not None
    is_open = "0" in wording and not (wording & lexicon.FROM or has_its_disk)
    if is_open and all(map(_is_a_count, chain(*rows))):
        for place in range(min(map(len, rows))):
            moves = [_with_disk_at(place, row) for row in rows]
            if case.passes(moves, case.flags.disks, None if moves[0].source else "target"):
                problem = "The numbers pass only with another as the disk."
                yield _unclear(case, problem, PRINT_MOVES)


def _is_a_count(value: str) -> bool:
    return value.isdecimal() and is_number(value)


def _with_disk_at(place: int, row: list[str]) -> Written:
    *_, source, target = "", *row[:place], *row[place + 1 :]
    return Written(int(row[place]), source, target)


def _as_sides(case: Case, rows: _Rows) -> Iterator[Doubt]:
    """Two values that take turns after the disk may be left and right, as 1 and -1 are."""
    sides = {row[-1] for row in rows}
    may_be_sides = len(sides) == 2 and not sides <= set("abc") and not case.transcript.opening
    has_disks = all(len(row) == 2 and _is_a_count(row[0]) for row in rows)
    if not (may_be_sides and has_disks) or case.transcript.reading.form == "side":
        return
    for right in sides:
        moves = [Written(int(d), "", "right" if side == right else "left") for d, side in rows]
        if case.passes(moves, case.flags.disks, "side"):
            problem = "The moves pass only if each names a disk and a direction."
            yield _unclear(case, problem, "Print 'left' and 'right', or the two pegs.")


def _from_the_largest(case: Case) -> Iterator[Doubt]:
    """A move that names no source is found by its disk, so the numbering decides what it is."""
    disks = [move.disk for move in case.moves if move.disk is not None and not move.source]
    if len(disks) == len(case.moves):
        ends = min(disks) + max(disks)
        moves = [m._replace(disk=ends - d) for m, d in zip(case.moves, disks, strict=True)]
        if case.passes(moves, case.flags.disks):
            problem = f"The moves pass only if disk {min(disks)} is the largest."
            yield _unclear(case, problem, "Number the disks from the smallest.")


def _without_the_disks(case: Case) -> Iterator[Doubt]:
    """A number that no word calls a disk may be a depth, a height or a count of the moves.

    If it is the disk in over two moves of three, the others are slips. Beside a strange word, or
    where it would make the puzzle smaller, it must also name each disk once. "Player 1" and
    "Player 2" in turn do not.
    """
    named = [case.attempt.kinds[code].disk for code in case.attempt.codes]
    numbers = {disk for disk in named if disk is not None}
    if not (numbers and case.moves[0].source) or len(named) < A_LIST:
        return
    rises = [after - before for before, after in pairwise(sorted(numbers))]
    may_be_widths = len(rises) > 1 and set(rises) == {2}  # as in 1, 3, 5
    if case.transcript.reading.says_disk and not may_be_widths:
        return
    if rival := case.passes([m._replace(disk=None) for m in case.moves], case.flags.disks):
        moved = list(disks_moved(rival, len(named)))
        right = [disk for disk, number in zip(moved, named, strict=True) if disk == number]
        words = {word for word in case.transcript.wordings[0] if word.isalpha()} - lexicon.FILLER
        must_name_all = words or rival.puzzle.disks > case.attempt.puzzle.disks
        if len(right) * 3 <= len(moved) * 2 or (must_name_all and set(right) != set(moved)):
            problem = f"From line {rival.lines[0]} on, the moves pass only without their numbers."
            yield _unclear(case, problem, "If those are disks, say so; or else leave them out.")
