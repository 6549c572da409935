"""The solver's calls, for `scripts/recursion.js`. Each different call is listed once."""

from dataclasses import replace
from itertools import permutations

from explorer.hanoi.plan import Task
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.solvers.catalogue import usual_plan


def recursion_data(puzzle: Puzzle) -> dict[str, object] | None:
    """`roots` has the outermost call from each tower to each other. None if no solver applies.

    A part of a call is the number of another call, or a move as its two pegs.
    """
    numbers: dict[Task, int] = {}
    calls: list[dict[str, object]] = []
    roots: dict[str, int] = {}
    for source, target in permutations(puzzle.pegs if puzzle.disks else "", 2):
        plan = usual_plan(replace(puzzle, start=source * puzzle.disks, goal=target * puzzle.disks))
        if plan is None:
            return None
        for task in plan.recursion.bottom_up(plan.root, numbers):
            parts = plan.recursion.parts(task)
            numbers[task] = len(calls)
            calls.append(
                {
                    "disks": len(task.before),
                    "smallest": task.smallest,
                    "pegs": task.before[0] + task.after[0] + task.spares,
                    "parts": [
                        numbers[part] if isinstance(part, Task) else part.source + part.target
                        for part in parts
                    ],
                }
            )
        roots[source + target] = numbers[plan.root]
    return {"calls": calls, "roots": roots} if roots else None
