"""A user's own search: watched through `successors`, and its path checked move by move."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from itertools import islice, pairwise

from explorer import limits, progress
from explorer.space import faults
from explorer.space.frontier import Node
from explorer.space.model import State, is_hashable
from explorer.space.problem import Problem
from explorer.space.runs import SearchRow, make_row, with_trace
from explorer.space.searches import Estimate
from explorer.space.trace import Trace, Tracer, tidy
from explorer.usercode.watchdog import Watchdog
from explorer.wording import count, number, shortened

_SECONDS_PER_STATE = 0.002  # enough for a search that keeps its visited states in a list
_RETURN = "It must return the states of its path, from the start to the goal."


class SearchProblem:
    """What a search of your own is given. `goal` is None if the space has a test in its place."""

    def __init__(self, problem: Problem, h: Estimate, expanded: Callable[[State], None]) -> None:
        self.start = problem.start
        self.goal = None if callable(problem.space.goal) else problem.space.goal
        self._problem, self._h, self._expanded = problem, h, expanded
        self._listed = {problem.start}

    def heuristic(self, state: State) -> float:
        """The estimate of the moves that are left."""
        return tidy(self._h(self._known(state, "heuristic")))

    def is_goal(self, state: State) -> bool:
        return self._problem.is_goal(self._known(state, "is_goal"))

    def successors(self, state: State) -> list[State]:
        """The states that are one move away. Each call counts as an expansion."""
        states = self._problem.successors(self._known(state, "successors"))
        self._expanded(state)
        self._listed.update(states)
        return states

    def _known(self, state: State, method: str) -> State:
        """A path or a node in place of its state is a common slip, and would fail obscurely."""
        if not is_hashable(state) or not (state in self._listed or self._problem.holds(state)):
            raise TypeError(
                f"`{method}` takes a state like {faults.shown(self.start)}, "
                f"not {faults.shown(state)}"
            )
        return state


OwnSearch = Callable[[SearchProblem], object]


def run_own(
    problem: Problem, name: str, search: OwnSearch, h: Estimate, shortest: int | None, trace: bool
) -> SearchRow:
    """The row of a search that may do anything."""
    watchdog, order, met = Watchdog(limits.PATIENCE), list[State](), set[State]()
    with progress.task(name) as advance:

        def expanded(state: State) -> None:
            if len(order) == limits.MAX_EXPANSIONS:
                watchdog.stop(f"had not ended after {count(len(order), 'expansion')}")
            watchdog.allow(0 if state in met else _SECONDS_PER_STATE)
            order.append(state)
            met.add(state)
            advance(1)

        outcome = watchdog.run(lambda: _listed(search(SearchProblem(problem, h, expanded))))
    failure = outcome.failure("It") or _false_path(problem, outcome.value, shortest)
    path = outcome.value if isinstance(outcome.value, list) and not failure else ()
    row = make_row(name, path, order, shortest)
    if failure:
        reason, why = failure
        if (outcome.error or outcome.stopped) and (hint := _circles(order) or _hint(outcome.error)):
            why = f"{why.removesuffix('.')}. {hint}"
        row = replace(row, optimal=False, reason=reason, problem=why)
    return with_own_trace(problem, row) if trace else row


def _listed(path: object) -> object:
    """Any sequence or iterator as a list."""
    is_path = isinstance(path, Iterable) and not isinstance(path, str | Mapping | Set)
    return list(islice(path, limits.MAX_MOVES)) if is_path else path  # type: ignore[call-overload]


def _circles(order: Sequence[State]) -> str:
    different = len(set(order))
    if len(order) < 10 * different or not order:
        return ""
    return (
        f"It expanded only {count(different, 'different state')}, again and again. "
        "Does it remember where it has been?"
    )


def _hint(error: BaseException | None) -> str:
    if isinstance(error, RecursionError):
        return "Python allows only so many open calls. For a long path, keep the stack in a list."
    if re.search("SearchProblem|positional argument", str(error)):
        return "It gets one argument, with start, goal, is_goal, successors and heuristic."
    return ""


def _false_path(problem: Problem, path: object, shortest: int | None) -> tuple[str, str] | None:
    """Why what was returned is not the answer: a reason and a sentence."""
    if path is None or path is False or (isinstance(path, list) and not path):
        if shortest is None:
            return None
        there_is = f"there is a path of {count(shortest, 'move')}"
        return "no_path", f"It returned {faults.shown(path)}, but {there_is}."
    if not isinstance(path, list) or not all(map(is_hashable, path)):
        return "crashed", f"It returned {faults.shown(path)}. {_RETURN}"

    def named(state: State) -> str:
        known = problem.holds(state)
        return shortened(problem.words.state(state)) if known else faults.shown(state)

    if path[0] != problem.start:
        hint = " It runs backwards." if path[-1] == problem.start else f" {_RETURN}"
        return "wrong_start", f"Its path begins with {named(path[0])}, not with the start.{hint}"
    for step, (before, after) in enumerate(pairwise(path), 1):
        if after not in problem.successors(before):
            why = problem.words.why_no_move(before, after) if problem.holds(after) else ""
            way = f"Step {number(step)} of its path, from {named(before)} to {named(after)},"
            return "illegal", f"{way} is no legal move{f': {why}' if why else ''}."
    if not problem.is_goal(path[-1]):
        return "wrong_end", f"Its path ends at {named(path[-1])}, which is no goal."
    return None


def with_own_trace(problem: Problem, row: SearchRow) -> SearchRow:
    """The row with the tree that its expansions suggest."""
    return with_trace(row, _trace(problem, row))


def _trace(problem: Problem, row: SearchRow) -> Trace:
    """A state hangs where the returned path has it, or else under the first that listed it."""
    tracer = Tracer(None, None, lambda state: 0)
    nodes = {problem.start: Node(problem.start)}
    before = {after: state for state, after in reversed(list(pairwise(row.path)))}
    for state in row.order[: limits.MAX_TRACE_EXPANSIONS]:
        node = nodes.setdefault(state, Node(state))
        tracer.watch(node, (), None)
        for after in problem.successors(state):
            if after not in nodes and before.get(after, state) == state:
                nodes[after] = node.child(after)
                tracer.place(nodes[after])
    return tracer.finish(problem.start, row.path)
