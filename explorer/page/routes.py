"""Edges led round the states that lie in their way, by the same code as in the figures."""

from typing import NamedTuple

import numpy as np

from explorer.figures.canvas.curves import Outline, narrowest_gap
from explorer.figures.canvas.polylines import simplified
from explorer.figures.canvas.scene import Points
from explorer.figures.graph.weaving import weave
from explorer.hanoi.puzzle import Puzzle
from explorer.space.arrays import Ints

# Lengths are in steps of the layout: the closest states are 1 apart.
_WIDE, _NARROW = Outline(0.8, 0.4), Outline(0.68, 0.36)  # the latter leaves room for the edges
_MOST_CLEARANCE, _MARGIN, _TOLERANCE = 0.12, 0.3, 0.004
_ALWAYS_ROUTED, _EFFORT_FOR_THOSE = 256, 8  # states; that takes up to two seconds


class Routes(NamedTuple):
    """The most `room` that a state may take, and the points of each edge that bends.

    If they are `tangled`, the edges were too many to lead round, and are all straight.
    """

    room: Outline
    bent: dict[tuple[int, int], Points]
    tangled: bool = False


def find_routes(puzzle: Puzzle, places: Points, ends: Ints) -> Routes:
    if len(puzzle.pegs) == 3 or not len(ends):  # in the triangle no edge meets another state
        return Routes(_NARROW if puzzle.rules.directed else _WIDE, {})
    clearance = min(0.3 * narrowest_gap(places, _NARROW), _MOST_CLEARANCE)
    effort = _EFFORT_FOR_THOSE if puzzle.size <= _ALWAYS_ROUTED else 1
    curves = weave(places, ends, _NARROW, clearance, _MARGIN, effort)
    if curves is None:
        return Routes(_NARROW, {}, tangled=True)
    bending = np.flatnonzero(curves.offsets.any(axis=1))
    lines = curves[bending].sampled(curves.offsets.shape[1])
    pairs = zip(ends[bending].tolist(), lines, strict=True)
    return Routes(_NARROW, {(a, b): simplified(line, _TOLERANCE) for (a, b), line in pairs})
