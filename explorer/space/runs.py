"""One search run and watched: what it expanded, and what it found."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from explorer import limits, progress
from explorer.space.budget import Budget, OverBudgetError
from explorer.space.frontier import Conventions, Node
from explorer.space.heuristics import Heuristic, estimator
from explorer.space.model import State
from explorer.space.problem import Problem
from explorer.space.searches import ALGORITHMS, Search, Waiting
from explorer.space.trace import Trace, Tracer, Values
from explorer.wording import count


@dataclass(frozen=True)
class SearchRow:
    """One run. `length` is None if there is no path; `heuristic` if the algorithm uses none.

    `order` lists the states as they were expanded. With `trace`, `values` holds g, h and f for
    each, and `frontiers` the frontier after it, next state first. `optimal` compares with the
    distance from a separate search. A run that met too many states `gave_up`, as depth-first
    search does in an infinite space.

    A run that failed has a `reason`, and a `problem` in words: gave_up; or for a search of your
    own crashed, endless, no_path, wrong_start, illegal or wrong_end. Its frontier is unknown.
    """

    algorithm: str
    heuristic: str | None
    length: int | None
    expanded: int
    largest_frontier: int | None
    optimal: bool | None
    path: tuple[State, ...] = field(repr=False)
    order: tuple[State, ...] = field(repr=False)
    frontiers: tuple[tuple[State, ...], ...] = field(repr=False)
    gave_up: bool = field(default=False, repr=False)
    values: tuple[Values, ...] = field(default=(), repr=False)
    reason: str | None = field(default=None, repr=False)
    problem: str | None = field(default=None, repr=False)
    _trace: Trace | None = field(default=None, repr=False, compare=False)

    @property
    def title(self) -> str:
        """The algorithm's full name, with its heuristic."""
        name = self.algorithm if is_own(self) else ALGORITHMS[self.algorithm].title
        return name + (f" ({self.heuristic})" if self.heuristic else "")


def is_own(row: SearchRow) -> bool:
    """Whether the row is that of a user's own search."""
    return row.largest_frontier is None


def trace_of(row: SearchRow) -> Trace | None:
    return row._trace


def most_states(trace: bool) -> int:
    """How many states a run may meet."""
    return limits.MAX_TRACE_STATES if trace else limits.MAX_TEXTBOOK_STATES


def most_expansions(trace: bool) -> int:
    """How often a search that comes back to its states may expand one."""
    return limits.MAX_TRACE_EXPANSIONS if trace else limits.MAX_EXPANSIONS


def run(
    problem: Problem,
    name: str,
    heuristic: tuple[str | None, Heuristic],
    conventions: Conventions,
    shortest: int | None,
    trace: bool,
) -> SearchRow:
    """Run an algorithm with a named heuristic, until it ends or is past its limit."""
    algorithm, estimate = ALGORITHMS[name], estimator(heuristic[1], problem)
    tracer = Tracer(None if name == "bidirectional" else conventions, algorithm.f, estimate)
    order: list[State] = []
    largest = len({problem.start, *problem.goals}) if name == "bidirectional" else 1
    limit = most_expansions(trace) if algorithm.deepens else most_states(trace)
    # A space that is known to be within the limit needs no watching, however often A* reopens.
    is_small = problem.known_size and problem.known_size <= limit and not algorithm.deepens
    budget = None if is_small else Budget(limit)
    with progress.task(algorithm.title, problem.known_size if is_small else None) as advance:

        def watch(node: Node, frontier: Waiting, bound: float | None) -> None:
            nonlocal largest
            order.append(node.state)
            largest = max(largest, len(frontier))
            if trace:
                tracer.watch(node, frontier, bound)
            if budget:
                budget.spend(len(order) + (1 if algorithm.deepens else len(frontier)), node.state)
            advance(1)

        try:
            path, why = algorithm.search(Search(problem, estimate, conventions, watch)), None
        except OverBudgetError:
            path, why = None, _gave_up(name, len(order), limit)
    row = make_row(name, path or (), order, shortest)
    row = replace(row, heuristic=heuristic[0], largest_frontier=largest)
    if why:
        row = replace(row, optimal=None, gave_up=True, reason="gave_up", problem=why)
    return with_trace(row, tracer.finish(problem.start, row.path)) if trace else row


def _gave_up(name: str, expanded: int, limit: int) -> str:
    if ALGORITHMS[name].deepens:
        return f"It gave up after {count(expanded, 'expansion')}: each round begins anew."
    return (
        f"It gave up after expanding {count(expanded, 'state')}: a search stops once it has met "
        f"{count(limit, 'state')}, or sooner if they are large."
    )


def make_row(
    name: str, path: Sequence[State], order: Sequence[State], shortest: int | None
) -> SearchRow:
    """What can be said of any search from outside."""
    length = len(path) - 1 if path else None
    optimal = None if shortest is None else length == shortest
    return SearchRow(name, None, length, len(order), None, optimal, tuple(path), tuple(order), ())


def with_trace(row: SearchRow, trace: Trace) -> SearchRow:
    """The row with its frontiers and values."""
    nodes, steps = trace.nodes, trace.expansions
    frontiers = tuple(tuple(nodes[place].state for place in step.frontier) for step in steps)
    values = tuple(nodes[step.node].values for step in steps)
    return replace(row, frontiers=() if is_own(row) else frontiers, values=values, _trace=trace)
