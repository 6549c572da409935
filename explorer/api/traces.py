"""A search step by step, to mark a student's trace with: as text, Markdown, LaTeX or CSV."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from explorer.export import paragraphs
from explorer.export.tables import Row, Table
from explorer.hanoi.model import Move
from explorer.hanoi.problem import Hanoi
from explorer.prose import Paragraph, formula, plain
from explorer.space.frontier import Conventions
from explorer.space.model import State
from explorer.space.problem import Problem
from explorer.space.runs import SearchRow, is_own, trace_of
from explorer.space.searches import ALGORITHMS
from explorer.space.trace import Expansion, Trace, Values
from explorer.wording import count, series

_G, _H, _F = map(formula, ("g", "h", "f = g + h"))
_MEANINGS = {
    ("seen", "generated"): "A state is seen once it is generated, and joins the frontier only once",
    ("seen", "expanded"): "A state is seen once it is expanded: until then it may join the "
    "frontier again, and after that it is passed over",
    ("goal_test", "expanded"): "The goal test comes when a state leaves the frontier",
    ("goal_test", "generated"): "The goal test comes when a state is generated",
    ("ties", "oldest"): "Of equals, the oldest leaves first",
    ("ties", "newest"): "Of equals, the newest leaves first",
    ("ties", "alphabetical"): "Of equals, the first in alphabetical order leaves first",
}
_REOPENS = "As an exception, a state joins again by a shorter way, which replaces the longer."
_ON_PATH = "It keeps no states as seen, and skips only those on the current path."
_BOTH_ENDS = (
    f"The start and the goal share one queue, so the two sides take turns by layers, and {_G} "
    "counts from a state's own end. It stops when a successor belongs to the other side, whatever "
    "the conventions."
)
_METHODS = {
    "bfs": f"The least {_G} leaves the frontier first.",
    "dfs": f"The greatest {_G} leaves the frontier first.",
    "ucs": f"The least {_G} leaves the frontier first.",
    "greedy": f"The least {formula('f = h')} leaves the frontier first.",
    "astar": f"The least {_F} leaves the frontier first.",
    "bidirectional": _BOTH_ENDS,
    "ids": f"Depth-first, in rounds. A state whose {_G} is the limit is tested but not expanded, "
    + f"so the limit 0 shows nothing. {_ON_PATH}",
    "idastar": f"Depth-first, in rounds. A state whose {_F} is over the limit is dropped as it "
    + f"leaves the frontier, and the least of those is the next limit. {_ON_PATH}",
}
_OWN = "Each call of successors counts as an expansion. The frontier cannot be seen from outside."


def conventions_text(conventions: Conventions) -> str:
    """The three conventions in words."""
    return "Conventions: " + " ".join(f"{_MEANINGS[x]}." for x in conventions._asdict().items())


def as_keys(values: Values) -> dict[str, object]:
    """g, h and f for a file of data, where infinity must be text."""
    pairs = values._asdict().items()
    return {key: value if math.isfinite(value or 0) else str(value) for key, value in pairs}


def as_data(problem: Problem, rows: Sequence[SearchRow]) -> Table:
    """One table for all runs, with a row for each expansion."""
    keys = ("algorithm", "heuristic", *Conventions._fields, "step", "limit", "state", *"ghf")
    return Table(
        (*keys, "frontier", "frontier_f"), [x for row in rows for x in _data_rows(problem, row)]
    )


def _data_rows(problem: Problem, row: SearchRow) -> Iterator[Row]:
    trace, key = _trace(row), problem.words.key
    conventions = trace.conventions._asdict() if trace.conventions else {}
    if conventions and ALGORITHMS[row.algorithm].deepens:
        conventions["seen"] = "on the path"
    run = {"algorithm": row.algorithm, "heuristic": row.heuristic}
    run |= dict.fromkeys(Conventions._fields) | conventions
    for number, step in enumerate(trace.expansions, 1):
        node, waiting = trace.nodes[step.node], [trace.nodes[place] for place in step.frontier]
        found = {"step": number, "limit": step.bound, "state": key(node.state)}
        frontier = None if is_own(row) else [key(each.state) for each in waiting]
        f = None if is_own(row) else [each.values.f for each in waiting]
        yield {**run, **found, **node.values._asdict(), "frontier": frontier, "frontier_f": f}


def for_people(
    problem: Problem, rows: Sequence[SearchRow], conventions: Conventions, format: str
) -> Iterator[str]:
    """How to read a trace, and then each run. An empty line follows every part."""

    def say(heading: str, text: str) -> Iterator[str]:
        yield from paragraphs.lines([Paragraph(heading, text)], format)
        yield ""

    yield from say("", _how_to_read(problem))
    if any(_trace(row).conventions for row in rows):
        yield from say("", conventions_text(conventions))
    for row in rows:
        trace = _trace(row)
        yield from say(
            f"{row.title}.", _OWN if is_own(row) else _method(row.algorithm, conventions)
        )
        if format == "text":
            yield from _text(problem, trace)
        elif trace.expansions:
            yield from [r"\nopagebreak\smallskip\noindent"] if format == "latex" else []
            yield from (*as_table(problem, trace).lines(format), "")
        yield from say("", _ending(problem, row))
    yield from [r"\medskip\noindent"] if format == "latex" else []


def _trace(row: SearchRow) -> Trace:
    return trace_of(row) or Trace(None, None, [], [], [])


def instructions(problem: Hanoi, algorithm: str, trace: Trace) -> str:
    """All that a student must be told to come to the same trace by hand."""
    conventions = trace.conventions or Conventions()
    values = f"{_G} counts the moves made"
    values += f", and {_H} the disks that are not on their goal peg" if "h" in _shown(trace) else ""
    rules = conventions_text(conventions).partition(": ")[2]
    successors = f"Successors are generated {_order(problem)}."
    return plain(f"{values}. {successors} {rules} {_method(algorithm, conventions)}")


def _order(problem: Problem) -> str:
    order = "in the order in which the space gives its moves"
    if isinstance(problem, Hanoi):
        moves = (_move(problem, Move(1, *pair)) for pair in problem.puzzle.rules.pairs)
        order = f"in the order of the moves {series(moves, 'and')}"
    return order


def _how_to_read(problem: Problem) -> str:
    return (
        f"{problem.words.how_to_read} Successors are generated {_order(problem)}. "
        f"{_G} counts the moves "
        f"that led to a state, and {_H} estimates those that are left. A frontier is listed after "
        "the expansion, with the next state first."
    ).strip()


def _move(problem: Problem, name: object) -> str:
    """A move in words, so that it cannot be taken for a state."""
    if isinstance(problem, Hanoi) and isinstance(name, Move):
        return f"{problem.puzzle.name(name.source)} to {problem.puzzle.name(name.target)}"
    return problem.words.move(name)


def _method(algorithm: str, conventions: Conventions) -> str:
    text = _METHODS[algorithm]
    reopens = algorithm == "astar" and conventions.seen == "generated"
    return f"{text} {_REOPENS}" if reopens else text


def _ending(problem: Problem, row: SearchRow) -> str:
    if row.length is None:
        return row.problem or "There is no path."
    states = _gap(problem, row.path).join(map(problem.words.state, row.path))
    moves = [_move(problem, problem.move_between(*pair)) for pair in pairwise(row.path)]
    by = f" The moves: {'; '.join(moves)}." if moves else ""
    found = ""
    if conventions := _trace(row).conventions:
        early = conventions.goal_test == "generated" and moves
        when = "is generated" if early else "leaves the frontier"
        found = f"{problem.words.state(row.path[-1])} {when}, and is the goal. "
    return f"{found}A path of {count(row.length, 'move')}: {states}.{by}"


def _gap(problem: Problem, states: Sequence[State]) -> str:
    """Labels that have spaces in them need more than a space between them."""
    return "; " if any(" " in problem.words.state(state) for state in states) else " "


def priority(trace: Trace) -> str:
    """The value to show at the states of a frontier."""
    return "f" if "h" in (trace.f or "") else "g"


def _shown(trace: Trace) -> str:
    """The values to show at an expanded state."""
    return "" if trace.f is None else "ghf" if "h" in trace.f else "g"


def _text(problem: Problem, trace: Trace) -> Iterator[str]:
    """Two lines to a step: the states, and under each its value."""
    labels = [problem.words.state(node.state) for node in trace.nodes]
    gap, key = _gap(problem, [node.state for node in trace.nodes]), priority(trace)
    digits = len(str(len(trace.expansions)))
    widest = max(map(len, labels), default=0)

    def lines(number: int, step: Expansion) -> Iterator[str]:
        top = f"  {number:>{digits}}. expand {labels[step.node]:<{widest}}"
        if trace.f is None:
            yield top.rstrip()
            return
        values = trace.nodes[step.node].values._asdict()
        own = " " * (digits + 4) + " ".join(f"{name}={values[name]:g}" for name in _shown(trace))
        cells = [(labels[x], f"{getattr(trace.nodes[x].values, key):g}") for x in step.frontier]
        widths = [max(map(len, cell)) for cell in cells]
        sized = list(zip(cells, widths, strict=True))
        left = max(len(top) + len("   frontier:"), len(own) + len("  f:"))
        states = gap.join(label.ljust(width) for (label, _), width in sized) or "empty"
        under = (" " * len(gap)).join(value.rjust(width) for (_, value), width in sized)
        yield f"{top}{'frontier:':>{left - len(top)}} {states}".rstrip()
        yield f"{own}{f'{key}:':>{left - len(own)}} {under}" if cells else own

    for bound, steps in groupby(enumerate(trace.expansions, 1), lambda pair: pair[1].bound):
        yield from [] if bound is None else [f"  With the limit {bound:g}:"]
        for number, step in steps:
            yield from lines(number, step)
            if passed := [labels[node] for node in trace.passed_over(number - 1)]:
                yield f"{' ' * (digits + 4)}not expanded: {gap.join(passed)}"
    yield from [""] if trace.expansions else []


def as_table(problem: Problem, trace: Trace) -> Table:
    label, key = problem.words.state, priority(trace)
    frontier = f"frontier({key})"
    rows = []
    for number, step in enumerate(trace.expansions, 1):
        node, waiting = trace.nodes[step.node], [trace.nodes[place] for place in step.frontier]
        states = [f"{label(x.state)}({getattr(x.values, key):g})" for x in waiting]
        row = {"step": number, "limit": step.bound, "expanded": label(node.state)}
        passed = [label(trace.nodes[place].state) for place in trace.passed_over(number - 1)]
        text = ", ".join(states) or "empty"
        text += f"; not expanded: {', '.join(passed)}" if passed else ""
        rows.append(row | node.values._asdict() | {frontier: text})
    limit = ["limit"] if trace.expansions[0].bound is not None else []
    keys = ["step", *limit, "expanded", *_shown(trace), *([frontier] if trace.f else [])]
    return Table(keys, rows, wraps=trace.f is not None)
