"""Warnings that name another puzzle or convention under which an attempt would pass."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from explorer.grading.judging import replay
from explorer.grading.judging.setting import Attempt
from explorer.grading.reading.claims import Written
from explorer.hanoi.model import is_tower
from explorer.hanoi.notation import RULE_NAMES, parse_rules
from explorer.spelling import option
from explorer.wording import count


def outcome(attempt: Attempt) -> str | None:
    """How an attempt passes: "optimal", "legal, though longer", or not at all."""
    end = replay.replay(attempt)
    puzzle = replay.with_built_tower_as_goal(attempt, end).puzzle
    if end.made < len(attempt.codes) or end.state != puzzle.goal or not replay.is_quick(puzzle):
        return None
    is_shortest = replay.distance(puzzle, puzzle.start) == end.made
    return "optimal" if is_shortest else "legal, though longer,"


def turned_round(attempt: Attempt) -> Attempt:
    """Source and target swapped."""
    return replace(attempt, kinds=[Written(disk, b, a) for disk, a, b in attempt.kinds])


def upside_down(attempt: Attempt) -> Attempt:
    """The disks numbered from the largest."""
    top = attempt.puzzle.disks + 1
    return replace(attempt, kinds=[Written(d and top - d, a, b) for d, a, b in attempt.kinds])


def from_its_first_peg(attempt: Attempt) -> Attempt | None:
    """The tower on the peg that the first move leaves, if there are such a tower and such a peg."""
    puzzle, first = attempt.puzzle, attempt.kinds[attempt.codes[0]].source
    can_move = puzzle.disks and first in tuple(puzzle.pegs) and is_tower(puzzle.start)
    return _under(attempt, start=first * puzzle.disks) if can_move else None


def hints(attempt: Attempt, legal: bool, disks_moved: int) -> Iterator[str]:
    """A sentence for each other puzzle that passes. `legal` is about the one that was assumed."""
    puzzle = attempt.puzzle
    for name in RULE_NAMES if legal or not puzzle.rules.classic else ():  # others only forbid more
        rules = parse_rules(name, puzzle.pegs)
        if rules.pairs != puzzle.rules.pairs and outcome(_under(attempt, rules=rules)) == "optimal":
            yield f"It is optimal under {option('rules', name)}."
            break
    if puzzle.disks and puzzle.between_towers and 0 < disks_moved != puzzle.disks:
        start, goal = puzzle.start[0] * disks_moved, puzzle.goal[0] * disks_moved
        result = outcome(_under(attempt, start=start, goal=goal))
        if result == "optimal" or (result and not legal):
            yield f"It is {result} for {count(disks_moved, 'disk')}."
    for other, convention in () if legal else _conventions(attempt):
        if result := outcome(other):
            yield f"It would be {result} {convention}."
            break


def _under(attempt: Attempt, **changes: Any) -> Attempt:
    return replace(attempt, puzzle=replace(attempt.puzzle, **changes))


def _conventions(attempt: Attempt) -> Iterator[tuple[Attempt, str]]:
    """The attempt as its author may have meant it, and the words for that."""
    puzzle, kinds = attempt.puzzle, attempt.kinds
    yield turned_round(attempt), "with source and target swapped"
    yield upside_down(attempt), f"if disk {attempt.lowest} were the largest"
    unnumbered = [kind._replace(disk=None) for kind in kinds]
    yield replace(attempt, kinds=unnumbered), "without its disk numbers"
    if moved := from_its_first_peg(attempt):
        yield moved, f"with {option('start', puzzle.name(moved.puzzle.start[0]))}"
