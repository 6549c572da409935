"""Making the moves of an attempt, and measuring how far the goal is. O(1) a move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from explorer.grading.judging.setting import Attempt
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.hanoi.model import Move, State, apply, is_tower, move_between, stack, top
from explorer.hanoi.puzzle import Puzzle

_QUICK_STATES = 4**10  # a sweep of so many takes no time worth noticing


class Replay(NamedTuple):
    """How many moves could be made, and the state after them."""

    made: int
    state: State


def replay(attempt: Attempt) -> Replay:
    """Make the moves, stopping before the first illegal one.

    This is a shortcut: stacks find that move fast. `Rules.fault` says what is wrong with it.
    """
    puzzle = attempt.puzzle
    floor = puzzle.disks + 1  # under every stack, and larger than any disk
    stacks = {peg: [floor, *stack(puzzle.start, peg)] for peg in puzzle.pegs}
    never = [floor]  # as a source it is always empty, so a forbidden move stops the replay
    kinds = [
        (stacks[source], stacks[target], disk)
        if puzzle.rules.allows(source, target)
        else (never, never, None)
        for disk, source, target in attempt.kinds
    ]
    limit = attempt.fault[0] if attempt.fault else None
    made = 0
    for source, target, named in map(kinds.__getitem__, islice(attempt.codes, limit)):
        disk = source[-1]
        if disk >= target[-1] or (named != disk and named is not None):
            break
        target.append(source.pop())
        made += 1
    places = {disk: peg for peg, disks in stacks.items() for disk in disks}
    return Replay(made, "".join(places[disk] for disk in range(puzzle.disks, 0, -1)))


def states(attempt: Attempt, moves: int) -> Iterator[State]:
    """The start, and the state after each of so many legal moves."""
    state = attempt.puzzle.start
    yield state
    for code in islice(attempt.codes, moves):
        _, source, target = attempt.kinds[code]
        state = apply(state, Move(top(state, source) or 0, source, target))
        yield state


def disks_moved(attempt: Attempt, moves: int) -> Iterator[int]:
    """The disk that each of so many legal moves takes, whichever it names."""
    return (move_between(*step).disk for step in pairwise(states(attempt, moves)))


def is_quick(puzzle: Puzzle) -> bool:
    """Whether a distance is cheap enough to find when the verdict does not depend on it."""
    return len(puzzle.pegs) == 3 or puzzle.size <= _QUICK_STATES


def distance(puzzle: Puzzle, state: State) -> int | None:
    """The fewest moves from a state to the goal, or None if it cannot be reached."""
    if state == puzzle.goal:
        return 0
    return hanoi_problem(replace(puzzle, start=state)).distance


def first_detour(attempt: Attempt, shortest: int, made: int) -> int:
    """The number of the first move that does not come closer, in a solution that is too long.

    A move comes one closer at best. So after k moves the goal is shortest - k away exactly if all
    of them came closer, and once that fails it fails for good: a binary search finds the place.
    """
    puzzle = attempt.puzzle
    good, state = 0, puzzle.start  # so many moves came closer, and led here
    bad = min(made, shortest + 1)  # so many did not all come closer
    while bad - good > 1:
        middle = min((good + bad) // 2, 2 * good + 1)  # doubling first keeps an early detour cheap
        onward = replace(puzzle, start=state)
        reached = replay(replace(attempt, puzzle=onward, codes=attempt.codes[good:middle])).state
        if distance(puzzle, reached) == shortest - middle:
            good, state = middle, reached
        else:
            bad = middle
    return bad


def with_built_tower_as_goal(attempt: Attempt, end: Replay) -> Attempt:
    """The attempt with the tower that it built as its goal, if any tower will do."""
    puzzle, state = attempt.puzzle, end.state
    built = is_tower(state) and state != puzzle.start and end.made == len(attempt.codes)
    if attempt.any_tower and built:
        return replace(attempt, puzzle=replace(puzzle, goal=state))
    return attempt
