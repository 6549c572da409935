"""The solvers by name, and which one goes with which puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from explorer.hanoi.model import Move, Rules
from explorer.hanoi.plan import Plan
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.solvers import recursive
from explorer.hanoi.solvers.formulas import Formula, frame_stewart_formula, recursive_formula
from explorer.hanoi.solvers.frame_stewart import frame_stewart
from explorer.hanoi.solvers.iterative import iterative


@dataclass(frozen=True)
class Solver:
    """A way to move a tower, with the rules that it needs and the count that it claims.

    `moves` lists the moves. A recursion also has them as a `plan`, which need not be listed.
    """

    name: str
    moves: Callable[[Puzzle], Iterable[Move]]
    plan: Callable[[Puzzle], Plan] | None
    formula: Callable[[Puzzle], Formula | None]
    accepts: Callable[[Rules], bool]
    needs: str

    def applies(self, puzzle: Puzzle) -> bool:
        return puzzle.between_towers and self.accepts(puzzle.rules)

    def lacks(self, puzzle: Puzzle) -> str:
        """Why the solver does not apply, as a clause."""
        needs = self.needs if puzzle.between_towers else "a tower as start and as goal"
        return f"the {self.name} solver needs {needs}"


def _classic(rules: Rules) -> bool:
    return rules.classic


SOLVERS = {
    solver.name: solver
    for solver in (
        Solver(
            "recursive",
            recursive.moves,
            recursive.plan,
            recursive_formula,
            recursive.applies,
            "classic rules, or three pegs that can all reach each other",
        ),
        Solver("iterative", iterative, None, recursive_formula, _classic, "classic rules"),
        Solver(
            "frame-stewart",
            frame_stewart,
            frame_stewart,
            frame_stewart_formula,
            _classic,
            "classic rules",
        ),
    )
}


def usual_solver(puzzle: Puzzle) -> Solver:
    """The solver for this many pegs. It may not apply to the puzzle's rules and states."""
    return SOLVERS["recursive" if len(puzzle.pegs) == 3 else "frame-stewart"]


def usual_plan(puzzle: Puzzle) -> Plan | None:
    """That solver's recursion, if it applies."""
    solver = usual_solver(puzzle)
    return solver.plan(puzzle) if solver.plan and solver.applies(puzzle) else None


def known_result(puzzle: Puzzle) -> str:
    """What is known, for every number of disks on more than three pegs, of the shortest way."""
    claim = f"That Frame-Stewart is shortest on {len(puzzle.pegs)} pegs for every number of disks"
    if len(puzzle.pegs) == 4:
        return f"{claim} is a theorem (Bousch 2014)."
    return f"{claim} is an unproved conjecture."
