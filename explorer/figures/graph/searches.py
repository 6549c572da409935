"""Searches side by side, each on a graph of its own."""

from collections.abc import Sequence

from explorer.figures.canvas.options import Style
from explorer.figures.graph import layouts
from explorer.figures.graph.marks.colors import backdrop
from explorer.figures.graph.marks.search import search
from explorer.figures.graph.picture import PanelsPicture
from explorer.figures.graph.view import View
from explorer.figures.steps import Steps
from explorer.limits import MAX_STEPS
from explorer.space.problem import Problem
from explorer.space.runs import SearchRow, is_own
from explorer.spelling import option
from explorer.wording import count

_KINDS = ("words", "spots", "none")


def searches_picture(
    problem: Problem, runs: Sequence[SearchRow], style: Style, steps: bool
) -> PanelsPicture:
    """A panel per run. They expand their states in step with each other."""
    graph, number, words = problem.arrays(), problem.number, problem.words
    layout = layouts.usual(problem, graph, list(map(number, max(runs, key=_has_path).path)))
    views = []
    for run in runs:
        waiting = [[graph.start]] + [list(map(number, states)) for states in run.frontiers]
        # A user's search may expand a state that it has made up.
        order = filter(set(problem.states).__contains__, run.order) if is_own(run) else run.order
        found = (
            list(map(number, order)),
            waiting if run.frontiers else [],
            list(map(number, run.path)),
        )
        marks = [*backdrop(problem, layout), *search(graph.size, *found)]
        heading = [[run.title], _progress(run)]
        names_states = len(runs) <= 2 and bool(run.frontiers)
        heading += [_frontiers(problem, run)] if names_states else []
        views.append(View(problem, graph, layout, marks, _KINDS, False, heading, names_states))
    caption = f"Searching the {count(problem.size, 'state')} of {words.mention}, {words.route}."
    return PanelsPicture(style, search_steps(runs, steps), views, caption, narrowest=115)


def search_steps(runs: Sequence[SearchRow], asked: bool) -> Steps:
    """The start, and a step for each expansion of the longest run."""
    brief = [run.algorithm for run in runs if run.expanded < MAX_STEPS and not is_own(run)]
    fewer = option("algorithm", brief[0]) if brief else f"a nearer {option('goal')}"
    total = 1 + max(run.expanded for run in runs)
    return Steps(asked, total, f"Use {fewer}, or a smaller puzzle.")


def _has_path(run: SearchRow) -> bool:
    return bool(run.path)


def _progress(run: SearchRow) -> list[str]:
    found = f"path of {len(run.path) - 1:,}" if run.path else "no path"
    found = "gave up" if run.gave_up else "failed" if run.reason else found
    so_far = [f"{done:,} expanded" for done in range(min(run.expanded, MAX_STEPS))]
    return [*so_far, f"{run.expanded:,} expanded, {found}"]


def _frontiers(problem: Problem, run: SearchRow) -> list[str]:
    """Each frontier as its trace lists it: the next state first."""
    lists = [[problem.start], *run.frontiers]
    return [
        "frontier: " + (", ".join(map(problem.words.state, states[:40])) or "empty")
        for states in lists
    ]
