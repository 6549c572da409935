"""Marks on states: the ends, states that stand out, tags, and gaps to fill in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from explorer.figures.canvas.legend import Key
from explorer.figures.canvas.options import CM, more_room
from explorer.figures.canvas.scene import Pen, Points, Shape, circles, points
from explorer.figures.graph.marks.mark import Mark
from explorer.figures.graph.painting import Name, Painting
from explorer.hanoi.problem import Hanoi
from explorer.space.arrays import Ints
from explorer.spelling import option
from explorer.wording import count

_LONGEST_NAME = 16  # characters of a label that fit beside a dot
_HANDWRITING = 0.3 * CM, 0.6 * CM  # the width of a letter, and the height of a box for it


@dataclass(frozen=True)
class Ends(Mark):
    """The start and the goals. One goal is named: `reached`, if that is one.

    In a `quiet` figure, which is about something else, they get nothing but their names.
    """

    reached: int | None = None
    quiet: bool = False
    towers: bool = False  # whether the other corners are named too, where nodes have no labels

    def paint(self, painting: Painting) -> None:
        graph, theme, problem = painting.graph, painting.theme, painting.network.problem
        names = {graph.start: "start"}
        for goal in [goal for goal in graph.goals if goal == self.reached] or graph.goals[:1]:
            names[goal] = "start and goal" if goal == graph.start else "goal"
        if self.quiet:
            painting.names += [
                Name(state, text, theme.muted, "sans") for state, text in names.items()
            ]
            return
        if self.towers and isinstance(problem, Hanoi):
            towers = (problem.number(peg * problem.puzzle.disks) for peg in problem.puzzle.pegs)
            names |= {tower: "" for tower in towers if tower not in names}
        for state, name in names.items():
            label = problem.words.state(problem.state_numbered(state))
            hidden = painting.fit.lettered or len(label) > _LONGEST_NAME
            if text := f"{name} {'' if hidden else label}".strip():
                painting.names.append(Name(state, text, theme.ink, "bold" if name else "sans"))
        if painting.fit.boxed:
            self._outline(painting)
        else:
            self._targets(painting)

    def _outline(self, painting: Painting) -> None:
        graph, pen = painting.graph, _heavy(painting, 1.7)
        painting.outlines.add(np.array([graph.start, *graph.goals]), pen)
        if len(graph.goals) > 1:
            painting.legend.box(None, pen, f"start and {count(len(graph.goals), 'goal')}")

    def _targets(self, painting: Painting) -> None:
        """Among dots, a goal is a target and the start a larger dot."""
        graph, theme, places = painting.graph, painting.theme, painting.network.places

        def targets(centres: Points, radius: float) -> list[Shape]:
            rim = circles(centres, radius, theme.background, _heavy(painting, 1.3))
            return [rim, circles(centres, 0.5 * radius, theme.ink)]

        radius = max(0.5 * painting.network.outline.width, 2.1 * painting.unit)
        painting.over += targets(places[list(graph.goals)], radius)
        painting.over.append(circles(places[graph.start], radius, theme.ink))
        if len(graph.goals) > 1:
            small = 3.5 * painting.unit
            sample = targets(points([[small, 0]]), small)
            painting.legend.add(Key(2 * small, sample, count(len(graph.goals), "goal")))


def _heavy(painting: Painting, times: float) -> Pen:
    return Pen(painting.theme.ink, times * max(painting.stroke, 0.6 * painting.unit))


@dataclass(frozen=True, eq=False)
class Marked(Mark):
    """States that stand out by a ring in the pen number `look`."""

    meaning: str
    states: Ints
    look: int

    def paint(self, painting: Painting) -> None:
        theme, unit = painting.theme, painting.unit
        width = float(np.clip(0.035 * painting.fit.spacing, 0.9 * unit, 1.7 * unit))
        pen = theme.mark_pen(self.look, width)
        fill = None if painting.shaded else theme.mark_fill(self.look)
        if fill:
            painting.fills.add(self.states, fill if painting.fit.boxed else pen.color)
        if fill and painting.fit.boxed:
            painting.outlines.add(
                self.states, Pen(fill if pen.dash else pen.color, painting.stroke)
            )
        painting.ring(self.states, pen)
        painting.legend.box(fill, theme.mark_pen(self.look, 1.3 * unit), self.meaning)


@dataclass(frozen=True, eq=False)
class Tags(Mark):
    """A text in each of some states, from the state's step `first` on.

    If they are `wanted` and have no room, a note says so. Otherwise they are quietly left out.
    """

    meaning: str
    texts: Mapping[int, str]
    wanted: bool = True
    first: Ints | None = None

    def tags(self) -> Mapping[int, str]:
        return self.texts

    def paint(self, painting: Painting) -> None:
        if not self.texts:
            return
        if not (painting.fit.boxed and painting.network.nodes.tags):
            if self.wanted:
                larger = more_room(painting.network.frame.style)
                painting.notes.append(f"The labels have no room and are left out. Raise {larger}.")
            return
        if self.first is not None:
            everything = np.arange(painting.graph.size)
            painting.tagged.add(everything, False)
            painting.tagged.add(everything, True, self.first)
        if self.meaning:
            samples = sorted(set(self.texts.values()), key=lambda text: (len(text), text))
            painting.legend.text(samples[min(2, len(samples) - 1)], f"in a state: {self.meaning}")


@dataclass(frozen=True)
class Unnamed(Mark):
    """States that show no label, and are not asked for either."""

    states: Sequence[int]

    def paint(self, painting: Painting) -> None:
        states, theme = np.array(self.states, np.int64), painting.theme
        painting.blank.add(states, True)
        painting.fills.add(states, theme.pale(theme.faint, 0.5))
        painting.outlines.add(states, Pen(theme.faint, painting.stroke))


@dataclass(frozen=True)
class Gaps(Mark):
    """States that are left empty, or in the key to that sheet stand out as the `answers`."""

    states: Sequence[int]
    answers: bool

    needs_gaps = True

    def paint(self, painting: Painting) -> None:
        theme, network, states = painting.theme, painting.network, np.array(self.states, np.int64)
        pen = Pen(theme.attempt, 1.6 * max(painting.stroke, 0.8), (1.5, 2))
        fill = theme.pale(theme.attempt) if self.answers else theme.background
        painting.outlines.add(states, pen)
        if not painting.shaded or not self.answers:
            painting.fills.add(states, fill)
        painting.legend.box(fill, pen, "answer" if self.answers else "state to fill in")
        if self.answers:
            return
        painting.blank.add(states, True)
        letters = max(
            len(line) for s in self.states for line in network.nodes.labels[s].split("\n")
        )
        needs = points([letters * _HANDWRITING[0], _HANDWRITING[1]])
        times = float(max(needs / (network.outline.width, network.outline.height)))
        if times > 1 and painting.fit.kind == "words":
            painting.notes.append(
                "The gaps are small to write in; for that they need "
                f"{option('width')} {np.ceil(times * network.frame.style.width / CM):.0f}."
            )
