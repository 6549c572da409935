"""`search`: textbook search algorithms side by side, and `check_heuristic`."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Unpack

from explorer import limits
from explorer.api.comparison import Comparison, Named, Setup
from explorer.api.problems import ProblemOptions, Subject, read_problem
from explorer.arguments import listed, names_a_file
from explorer.errors import InputError, LimitError
from explorer.hanoi.heuristics import HEURISTICS
from explorer.hanoi.problem import Hanoi
from explorer.space.frontier import CHOICES, Conventions
from explorer.space.heuristics import Heuristic, HeuristicCheck, estimator, examine, zero
from explorer.space.problem import Problem
from explorer.space.runs import SearchRow, most_states, run
from explorer.space.searches import ALGORITHMS, USUAL
from explorer.spelling import option, or_your_own
from explorer.usercode.script import Function, function_of
from explorer.usercode.search import run_own
from explorer.wording import choose, one_line, series

GivenAlgorithm = str | Callable[[Any], object]


def search(
    disks: Subject = None,
    *,
    algorithm: GivenAlgorithm | Iterable[GivenAlgorithm] | None = None,
    heuristic: str | Heuristic | Iterable[str | Heuristic] | None = None,
    seen: str | None = None,
    goal_test: str | None = None,
    ties: str | None = None,
    trace: bool = False,
    **puzzle: Unpack[ProblemOptions],
) -> Comparison:
    """Run bfs, dfs, bidirectional, greedy and astar; or those named, or ucs, ids or idastar.

    A heuristic is a name, or any function of a state and the puzzle. By default it is `misplaced`,
    and for a `Space` its own, or else `zero`.

    >>> [(row.algorithm, row.length) for row in search(3, algorithm="bfs,astar").rows]
    [('bfs', 7), ('astar', 7)]

    Books differ on `seen`, `goal_test` and `ties`. This is depth-first search by recursion:

    >>> search(2, algorithm="dfs", seen="expanded").rows[0].path
    ('AA', 'AB', 'CB', 'CA', 'CC')

    An algorithm of your own is a function of a problem, which has `start`, `goal`,
    `is_goal(state)`, `successors(state)` and `heuristic(state)`. It returns the states of its
    path. If no other is named, the usual five run beside it.

    >>> search(1, algorithm=lambda problem: ["A", "B"]).rows[0].problem
    'Its path ends at B, which is no goal.'
    """
    problem, trace = read_problem(disks, puzzle), bool(trace)
    conventions = read_conventions(seen=seen, goal_test=goal_test, ties=ties)
    heuristics = _heuristics(heuristic, problem)
    asked = [] if algorithm is None else _algorithms(algorithm)
    own = [each for each in asked if isinstance(each, Function)]
    is_usual = len(own) == len(asked)
    algorithms = [*asked, *USUAL] if is_usual else asked
    most, left_out = limits.MAX_TEXTBOOK_STATES, []
    if isinstance(problem, Hanoi):  # its size is known, so it need not wait to give up
        problem.require_states(most, "a textbook search", "`stats`")
        problem.require_states(most_states(trace), option("trace"))
    elif is_usual and not problem.has_at_most(most):
        algorithms.remove("bidirectional")
        left_out = ["bidirectional"]
    elif "bidirectional" in algorithms:  # only the whole space tells which moves lead into a state
        problem.require_states(most, "bidirectional search", "another algorithm")
    shortest, refusal = _distance(problem)
    rows: list[SearchRow] = []
    for each in algorithms:
        if isinstance(each, Function):
            name, estimate = _own_name(each, rows), estimator(heuristics[0][1], problem)
            rows.append(run_own(problem, name, each.call, estimate, shortest, trace))
        else:
            named = heuristics if ALGORITHMS[each].informed else [(None, zero)]
            rows += [run(problem, each, h, conventions, shortest, trace) for h in named]
    if refusal and all(row.length is None for row in rows):
        raise refusal
    used = heuristics if any(row.heuristic for row in rows) else []
    notes = list(dict.fromkeys(function.note for function in own if function.note))
    setup = Setup(problem, used, conventions, trace, left_out, refusal is None, notes)
    return Comparison(problem.given, shortest, tuple(rows), context=setup)


def read_conventions(**said: str | None) -> Conventions:
    given = {key: value for key, value in said.items() if value is not None}
    return Conventions(
        **{key: choose(f"value for {option(key)}", given[key], CHOICES[key]) for key in given}
    )


def _own_name(function: Function, rows: list[SearchRow]) -> str:
    """Its name, set apart from those of the other searches."""
    name = function.name.strip("<>")
    name = f"own {name}" if name in ALGORITHMS else name
    return f"{name} {len(rows) + 1}" if any(row.algorithm == name for row in rows) else name


def _distance(problem: Problem) -> tuple[int | None, LimitError | None]:
    """The true distance, or why it is unknown. A heuristic may still find a way out there."""
    if isinstance(problem, Hanoi):
        return problem.distance, None
    try:
        path = problem.nearest(
            problem.is_goal, "the search for the goal", limits.MAX_TEXTBOOK_STATES
        )
    except LimitError as refusal:
        return None, refusal
    return None if path is None else len(path) - 1, None


def check_heuristic(
    disks: Subject = None,
    heuristic: str | Heuristic | None = None,
    **puzzle: Unpack[ProblemOptions],
) -> HeuristicCheck:
    """Test a heuristic on every state, for admissibility and for consistency.

    >>> check_heuristic(3, "misplaced").admissible
    True
    >>> check_heuristic(3, lambda state, puzzle: 2 * state.count("A")).overestimate
    ('CCA', 2.0, 1)
    """
    problem = read_problem(disks, puzzle)
    name, function = _heuristic(heuristic, problem)
    problem.require_states(limits.MAX_TEXTBOOK_STATES, "the check of a heuristic")
    return examine(name, function, problem)


def _words(given: str) -> Iterator[str]:
    return (word for word in given.split(",") if word.strip() or not given.strip(", "))


def _algorithms(given: object) -> list[str | Function]:
    return [_algorithm(each) for each in dict.fromkeys(map(plain_name, _parts(given)))]


def _parts(given: object) -> list[object]:
    """Functions and words, from one of them, a list, or text with commas."""
    items = listed(given) or [""]
    return [part for item in items for part in (_words(item) if isinstance(item, str) else [item])]


def plain_name(given: object) -> object:
    """A built-in search may also be named by its title, as in "breadth-first" or "A*"."""
    if callable(given) or names_a_file(given):
        return given if callable(given) else str(given)
    spellings = {re.sub("[-_ ]", "", each.title.lower()): name for name, each in ALGORITHMS.items()}
    key = re.sub("[-_ ]", "", str(given).lower())
    return choose("algorithm", spellings.get(key, key), ALGORITHMS, or_your_own())


def _algorithm(given: object) -> str | Function:
    return given if isinstance(given, str) and given in ALGORITHMS else function_of(given)


def _heuristics(given: object, problem: Problem) -> list[Named]:
    return list(dict.fromkeys(_heuristic(part, problem) for part in _parts(given)))


def _heuristic(given: object, problem: Problem) -> Named:
    """A function, or one of those that the problem knows by name; by default the first of them."""
    if callable(given):
        return one_line(getattr(given, "__name__", "custom").strip("<>")), given
    known = HEURISTICS
    if not isinstance(problem, Hanoi):
        known = dict(_heuristic(own, problem) for own in (problem.space.heuristic, zero) if own)
    if given is None:
        return next(iter(known.items()))
    spellings = {name.lower(): name for name in known}
    asked = str(given).strip().lower()
    if asked in HEURISTICS and asked not in spellings:
        raise InputError(f"The heuristic {asked} is for the Tower of Hanoi. Use {series(known)}.")
    name = spellings[choose("heuristic", str(given), spellings)]
    return name, known[name]
