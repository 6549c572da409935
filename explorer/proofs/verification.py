"""A solver's answer held against a search.

The solver is trusted for nothing. Its moves are replayed under the rules; where there are too
many, each step of its recursion is replayed once instead, which is a proof by induction.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from explorer import progress
from explorer.errors import IllegalMoveError
from explorer.hanoi.plan import Plan
from explorer.limits import MAX_MOVES
from explorer.proofs.recursion import illegal_step
from explorer.proofs.routes import shortest_route
from explorer.space import faults
from explorer.space.model import State
from explorer.space.problem import Problem
from explorer.space.survey import Survey
from explorer.wording import count, number, quoted

SolverFunction = Callable[..., Any]

WITNESS_MOVES = 1_024


class SolverError(Exception):
    """A solver has failed in a way that its moves do not show: a reason, and a sentence."""


def patience(shortest: int) -> int:
    """Moves enough for any honest detour, and still a quick end to a solver that circles."""
    return min(MAX_MOVES, max(100_000, 4 * shortest))


class Candidate(NamedTuple):
    """A solver for one problem. One of our own also brings its `plan` and its `formula`'s value."""

    moves: SolverFunction
    plan: Plan | None = None
    formula: int | None = None


@dataclass(frozen=True)
class VerificationRow:
    """The verdict for one size. `disks` is N, or None for a space that has one size only.

    `method` found `shortest`. `checked_by` found `solution_moves`: "replay" of every move, or the
    solver's own "recursion". A failure has a `reason` (illegal, off_graph, wrong_end, endless,
    crashed, longer, unreachable or mismatch) and a `problem` in words. If the solver's path is too
    long, `shorter_path` holds a shortest one, up to its first 1,024 moves. `likely_cause` names
    a mistake in the recursion that makes just the moves of your own solver.
    """

    disks: int | None
    states: int
    solution_moves: int | None
    shortest: int | None
    formula: int | None
    shortest_paths: int | None
    method: str
    optimal: bool
    checked_by: str
    reason: str | None = None
    problem: str | None = None
    shorter_path: tuple[Any, ...] = ()
    likely_cause: str | None = None


class _Outcome(NamedTuple):
    """How many moves a solver made, if it came to an end, and what was wrong with them."""

    moves: int | None
    reason: str | None = None
    problem: str | None = None


def judge(problem: Problem, solver: Candidate, survey: Survey) -> VerificationRow:
    """Run a solver and compare it with a `survey`: what a finished search has found."""
    checked_by, (moves, reason, why) = _run(problem, solver, survey)
    shortest, formula = survey.shortest, solver.formula
    if shortest is None:
        reason, why = "unreachable", problem.words.unreachable
    elif reason is None and moves is not None:
        takes = f"The solver takes {count(moves, 'move')}"
        if moves > shortest:
            reason, why = "longer", f"{takes}, but the search found {number(shortest)}."
        elif moves < shortest:
            reason, why = "mismatch", f"{takes}; the search wrongly found {number(shortest)}."
        elif formula is not None and moves != formula:
            reason, why = "mismatch", f"{takes}, but its formula gives {number(formula)}."
    witness = shortest_route(problem, shortest) if reason in ("longer", "endless") else None
    return VerificationRow(
        disks=problem.n,
        states=problem.size,
        solution_moves=moves,
        shortest=shortest,
        formula=formula,
        shortest_paths=survey.shortest_paths,
        method=survey.method,
        optimal=reason is None,
        checked_by=checked_by,
        reason=reason,
        problem=why,
        shorter_path=tuple(islice(witness or (), WITNESS_MOVES)),
    )


def _replay(problem: Problem, moves: Iterable[object], survey: Survey, most: int) -> _Outcome:
    """Make the moves one by one, and at `most` so many."""
    state, made = problem.start, 0

    def bad(reason: str, move: str, why: str) -> _Outcome:
        noun, position = problem.words.position(state)
        text = f"Move {made} ({move}) {why}. The {noun} before it: {position}"
        return _Outcome(None, reason, text)

    for move in progress.track(moves, "Replaying moves", survey.shortest, every=4096):
        made += 1
        if made > most:
            why = f"The solver had not stopped after {count(most, 'move')}."
            return _Outcome(None, "endless", why)
        try:
            after = problem.make(state, move)
        except IllegalMoveError as illegal:
            return bad("illegal", illegal.move, illegal.why)
        if survey.has_edge and after != state and not survey.has_edge(state, after):
            arc = f"from {problem.words.state(state)} to {problem.words.state(after)}"
            return bad("off_graph", arc, "is legal but is no edge of the graph")
        state = after
    return _ending(problem, state, made)


def _ending(problem: Problem, state: State, moves: int) -> _Outcome:
    if problem.is_goal(state):
        return _Outcome(moves)
    _, position = problem.words.position(state)
    why = f"After {count(moves, 'move')} the solver stops away from the goal, at {position}"
    return _Outcome(moves, "wrong_end", why)


def _run(problem: Problem, solver: Candidate, survey: Survey) -> tuple[str, _Outcome]:
    """How the solver was checked, and what came of it. It is anybody's code, and may crash."""
    try:
        return _check(problem, solver.moves(problem.given), solver.plan, survey)
    except SolverError as error:
        return "replay", _Outcome(None, *error.args)
    except faults.FAULTS as error:
        why = f"The solver raised {faults.summary(error)}{faults.in_brackets(error)}"
        return "replay", _Outcome(None, "crashed", why)


def _check(
    problem: Problem, moves: object, plan: Plan | None, survey: Survey
) -> tuple[str, _Outcome]:
    """Replay the moves, unless they are too many to list and their recursion can be proved."""
    if not isinstance(moves, Iterable):
        why = f"The solver returned {quoted(moves)}. It must return or yield its moves."
        return "replay", _Outcome(None, "crashed", why)
    if isinstance(moves, Plan):
        plan = moves
    if plan and (survey.method == "induction" or plan.length > MAX_MOVES):
        return "recursion", _prove(problem, plan)
    most = patience(plan.length if plan else survey.shortest or 0)
    return "replay", _replay(problem, moves, survey, most)


def _prove(problem: Problem, plan: Plan) -> _Outcome:
    if why := illegal_step(problem.given, plan):
        return _Outcome(None, "illegal", why)
    return _ending(problem, plan.root.after, plan.length)
