"""The search trees of some runs on one page, as large as they fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from explorer.errors import LimitError
from explorer.figures import search_tree
from explorer.figures.canvas.diagram import Diagram, Link, Node
from explorer.figures.canvas.frame import Body, Frame, column, framed
from explorer.figures.canvas.options import CM, MAX_WIDTH, Style
from explorer.figures.canvas.scene import Panel, Scene, during, shifted
from explorer.figures.canvas.typography import SMALLEST_TEXT, text_width
from explorer.figures.graph.searches import search_steps
from explorer.figures.lettering import HEADING_LINE, changing_line
from explorer.figures.search_tree import Measures, Tree
from explorer.figures.steps import SteppedPicture
from explorer.limits import MAX_DRAWN_NODES
from explorer.space.problem import Problem
from explorer.space.runs import SearchRow, is_own, trace_of
from explorer.space.searches import ALGORITHMS
from explorer.spelling import option
from explorer.wording import count, series

_GAP = 1.5  # between two trees, in font sizes
_SHRINK = 0.97  # from one font size to the next that is tried


class _Plot(NamedTuple):
    """A tree under its heading. Its width is in font sizes."""

    tree: Tree
    measures: Measures
    heading: Sequence[str]

    @property
    def width(self) -> float:
        words = max(text_width(text, 1, "bold") for text in self.heading)
        return max(self.measures.size_of(self.tree)[0], min(words, 20))


def _width(row: Sequence[_Plot]) -> float:
    return sum(plot.width + _GAP for plot in row) - _GAP


def _height(row: Sequence[_Plot]) -> float:
    trees = max(plot.measures.size_of(plot.tree)[1] for plot in row)
    return trees + HEADING_LINE * max(len(plot.heading) for plot in row)


def search_trees(
    problem: Problem, runs: Sequence[SearchRow], style: Style, steps: bool
) -> "SearchTrees":
    """The picture for runs that have their traces."""
    plots: list[_Plot] = []
    for run in runs:
        trace = trace_of(run)
        if trace is None or len(trace.nodes) > MAX_DRAWN_NODES:
            raise LimitError(
                f"{run.title} has {count(run.expanded, 'expansion')}, too many to draw as a tree.\n"
                f"Use a smaller puzzle, a nearer {option('goal')} or another {option('algorithm')}."
            )
        trees = search_tree.trees_of(trace, problem.words)
        measures = Measures(trees, levels=trace.f is not None and "+" not in trace.f)
        plots += [
            _Plot(tree, measures, [run.title, *_subtitle(run, trees, tree)]) for tree in trees
        ]
    return SearchTrees(style, search_steps(runs, steps), plots, _caption(problem, runs), len(runs))


def _subtitle(run: SearchRow, trees: Sequence[Tree], tree: Tree) -> list[str]:
    if tree.bound is not None:
        return [f"limit {tree.bound:g}"]
    if run.algorithm == "bidirectional":
        return ["from the start" if tree is trees[0] else "from the goal"]
    return [f"failed: {run.reason}".replace("_", " ")] if run.reason else []


def _caption(problem: Problem, runs: Sequence[SearchRow]) -> str:
    words, traces = problem.words, [trace for run in runs if (trace := trace_of(run))]
    sentences = [
        f"Searching {words.mention}, {words.route}.",
        words.how_to_read,
        "The number above a node is its turn to be expanded.",
        "A sum is g+h=f." if any(trace.f == "g + h" for trace in traces) else "",
        "Successors that did not join the frontier are left out.",
        _conventions(runs),
    ]
    if own := [run.title for run in runs if is_own(run)]:
        sentences.append(
            f"For {series(own, 'and')} the tree is inferred: off the path, a state hangs under "
            "the first that listed it."
        )
    return " ".join(filter(None, sentences))


def _conventions(runs: Sequence[SearchRow]) -> str:
    """Those that the runs heed, which are the same for all that do."""
    heeded = {
        run.algorithm: x.conventions for run in runs if (x := trace_of(run)) and x.conventions
    }
    if not heeded:
        return ""
    seen, goal_test, ties = next(iter(heeded.values()))
    memory = "" if all(ALGORITHMS[name].deepens for name in heeded) else f"seen when {seen}, "
    return f"Conventions: {memory}goal test when {goal_test}, ties {ties} first."


@dataclass(frozen=True)
class SearchTrees(SteppedPicture):
    """Trees in rows. They build up in step with each other."""

    plots: Sequence[_Plot]
    caption: str
    runs: int

    def _scene(self, steps: int) -> Scene:
        def lay_out(frame: Frame) -> Body:
            size = self._size(frame)
            rows = self._rows(frame.width / size)
            self._explain(frame, steps > 1)
            panels = [_row(plots, frame, size, steps > 1) for plots in rows]
            return Body(column(panels, _GAP * size), self.caption, steps)

        return framed(self.style, lay_out, upright=self.runs == 1 and self._is_upright)

    @property
    def _is_upright(self) -> bool:
        return _width(self.plots) < 1.2 * _height(self.plots)

    def _size(self, frame: Frame) -> float:
        """The largest text with which the trees fit the page, or else at least its width."""
        sizes = [1.25 * frame.text_size]
        while sizes[-1] > SMALLEST_TEXT:
            sizes.append(max(_SHRINK * sizes[-1], SMALLEST_TEXT))
        widest = max(plot.width for plot in self.plots)
        if not (sizes := [size for size in sizes if widest * size <= frame.width]):
            needed = math.ceil(1.04 * widest * SMALLEST_TEXT / CM)
            raise self._illegible(f"use {option('width', f'{needed}cm')}")
        for size in sizes:
            if self._tall(frame, size) <= frame.height:
                return size
        if self.style.height:
            raise self._illegible(f"raise {option('height')}")
        size = next((size for size in sizes if size <= frame.text_size), sizes[-1])
        if self._tall(frame, size) > MAX_WIDTH:
            raise self._illegible(f"print it with {option('trace')}")
        frame.notes.append(f"This figure is taller than a page. {self._fewer}.")
        return size

    def _tall(self, frame: Frame, size: float) -> float:
        return size * (sum(_height(row) + _GAP for row in self._rows(frame.width / size)) - _GAP)

    def _rows(self, width: float) -> list[list[_Plot]]:
        """The plots in reading order."""
        rows: list[list[_Plot]] = [[]]
        for _, group in groupby(self.plots, lambda plot: plot.heading[0]):
            run = list(group)  # its trees stay together if one row can hold them
            for plots in [run] if _width(run) <= width else ([plot] for plot in run):
                if rows[-1] and _width(rows[-1] + plots) > width:
                    rows.append([])
                rows[-1] += plots
        return rows

    @property
    def _fewer(self) -> str:
        if self.runs > 1:
            return f"Pick one search with {option('algorithm')}"
        return f"Use a smaller puzzle or a nearer {option('goal')}"

    def _illegible(self, fix: str) -> LimitError:
        return LimitError(f"This search tree would not be legible.\n{self._fewer}, or {fix}.")

    def _explain(self, frame: Frame, builds_up: bool) -> None:
        boxes = [box for plot in self.plots for box in plot.tree.boxes]
        shown = {
            role for box in boxes for role in (box.roles.values() if builds_up else [box.role])
        }
        for role, look in search_tree.looks(frame.theme, frame.text_size).items():
            if role in shown:
                frame.legend.box(look.fill, look.pen, role)

    def diagram(self) -> Diagram:
        """The trees side by side, as wide as they need to be."""
        size, theme, left = 9.0, Frame(self.style).theme, 0.0
        nodes, links = list[Node](), list[Link]()
        for plot in self.plots:
            name = f"{', '.join(plot.heading)} ({len(nodes)})"
            more, lines, left = search_tree.diagram_parts(plot.tree, name, left, theme, size)
            nodes += [
                more[0]._replace(remark=", ".join(plot.heading), remark_above=True),
                *more[1:],
            ]
            links += lines
        notes = ("DOT leaves out the steps.",) if self.steps.asked else ()
        return Diagram(nodes, links, True, size, size, theme.ink, self.caption, notes=notes)


def _row(plots: Sequence[_Plot], frame: Frame, size: float, builds_up: bool) -> Panel:
    """Plots side by side, with their headings level."""
    height, x, shapes = _height(plots) * size, 0.0, []
    lines = max(len(plot.heading) for plot in plots)
    for plot in plots:
        heading = [
            changing_line([text], plot.width * size, size, frame.theme.ink, bold=not index)
            for index, text in enumerate([*plot.heading, ""][:lines])
        ]
        tree = search_tree.panel(plot.tree, plot.measures, frame.theme, size, builds_up)
        whole = column([*heading, tree], 0)
        born = plot.tree.boxes[0].born if builds_up else 1
        shapes += during(shifted(whole.shapes, x, height - whole.height), born)
        x += whole.width + _GAP * size
    return Panel(x - _GAP * size, height, shapes)
