"""A start and a goal for each student: no two alike, and all equally far apart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count as counting

import networkx as nx

from explorer.api.seeded import shuffled
from explorer.errors import LimitError
from explorer.grading.students.roster import Task
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.hanoi.model import State
from explorer.hanoi.puzzle import Puzzle
from explorer.limits import MAX_SHEET_STATES
from explorer.spelling import option
from explorer.wording import count

_USUAL_MOST = 23  # moves: the usual distance with five disks, and enough to ask of anyone


def deal(puzzle: Puzzle, students: Sequence[str], distance: int | None, seed: int) -> list[Task]:
    """Students who are added at the end of the list change nobody else's task."""
    tasks = _tasks(puzzle, students, distance, seed)
    if len(tasks) == len(students):
        return tasks
    larger = (replace(puzzle, start="A" * n, goal="A" * n) for n in counting(puzzle.disks + 1))
    fix = f"Try another {option('distance')}, or split the class."
    while (other := next(larger)).size <= MAX_SHEET_STATES:
        if len(_tasks(other, students, distance, seed)) == len(students):
            fix = f"Use {count(other.disks, 'disk')}."
            break
    moves = count(distance or _usual_distance(puzzle), "move")
    found = f"only {count(len(tasks), 'task')}" if tasks else "no task"
    raise LimitError(
        f"{count(puzzle.disks, 'disk')} give{'s' * (puzzle.disks == 1)} {found} of {moves}, "
        f"for {count(len(students), 'student')}. {fix}"
    )


def _tasks(puzzle: Puzzle, students: Sequence[str], distance: int | None, seed: int) -> list[Task]:
    """As many as there are."""
    moves = distance or _usual_distance(puzzle)
    pairs = _pairs(puzzle, moves, seed)
    return [Task(student, *pair, moves) for student, pair in zip(students, pairs, strict=False)]


def _usual_distance(puzzle: Puzzle) -> int:
    """Three quarters of the way from a tower to the farthest state: 5 moves with three disks.

    That is too far to go without moving the largest disk, and leaves many pairs to choose from.
    """
    distances = nx.shortest_path_length(hanoi_problem(puzzle).graph(), "A" * puzzle.disks)
    return int(min(max(round(0.75 * max(distances.values())), 1), _USUAL_MOST))


def _pairs(puzzle: Puzzle, distance: int, seed: int) -> Iterator[tuple[State, State]]:
    """Every start takes a turn before any has its next. Tasks that undo another come last."""
    graph = hanoi_problem(puzzle).graph()

    @cache
    def goals(start: State) -> list[State]:
        return shuffled(nx.descendants_at_distance(graph, start, distance), f"{seed} {start}")

    starts, dealt, backwards = shuffled(graph, seed), set(), []
    for turn in counting():
        for start in starts:
            for goal in goals(start)[turn : turn + 1]:
                if (goal, start) in dealt:
                    backwards.append((start, goal))
                else:
                    dealt.add((start, goal))
                    yield start, goal
        if not (starts := [start for start in starts if len(goals(start)) > turn + 1]):
            break
    yield from backwards
