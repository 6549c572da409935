"""Edges led round the states that lie in their way, in a layout that keeps no lanes for them.

An edge is cut into *stations* along its chord, and at each it may swerve to either side. The
cheapest choice of swerves that keeps clear of all other states is a shortest path in a grid, which
dynamic programming finds. That path zigzags, so it is then eased into a smooth curve.
"""

import numpy as np
from numpy.typing import NDArray

from explorer.figures.canvas.curves import Curves, Outline, left_of, lengths, unit
from explorer.figures.canvas.scene import Points, points
from explorer.space.arrays import Ints

_MOST_CELLS = 12_000_000  # in the grids of all edges together: about a second's work
_STEEPEST = 3  # swerves from one station to the next
_BLOCKED = 1e9
_EASING_ROUNDS = 60


class _Surroundings:
    """A fine map of the page: at each spot, the nearest state and how far off it is.

    An edge must stay `clearance` away from the states, and likes to have twice as much.
    """

    def __init__(self, places: Points, outline: Outline, clearance: float, margin: float) -> None:
        self.clearance, self._cell = clearance, clearance / 3
        self._between = places[:, 0].min() - margin, places[:, 0].max() + margin
        half = points([outline.width, outline.height]) / 2 + 2.2 * clearance
        self._origin = places.min(axis=0) - half - self._cell
        cells = self._cell_of(places.max(axis=0) + half) + 2
        self._distance = np.full(cells, 2 * clearance, np.float32)
        self._nearest = np.full(cells, -1, np.int32)
        for state, place in enumerate(places):
            (left, low), (right, high) = self._cell_of(place - half), self._cell_of(place + half)
            window = np.s_[left : right + 1, low : high + 1]
            centres = self._origin + self._cell * np.moveaxis(np.mgrid[window], 0, -1)
            distance = outline.distance(centres - place)
            nearer = distance < self._distance[window]
            self._distance[window][nearer] = distance[nearer]
            self._nearest[window][nearer] = state

    def _cell_of(self, spots: Points) -> Ints:
        return np.asarray(np.rint((spots - self._origin) / self._cell), np.int64)

    def air(self, spots: Points, ends: Ints) -> Points:
        """For the spots of each edge, how many clearances they keep from states not its `ends`."""
        cells = self._cell_of(spots).clip(0, np.array(self._nearest.shape) - 1)
        where, shape = (cells[..., 0], cells[..., 1]), (-1, *[1] * (spots.ndim - 2))
        nearest = self._nearest[where]
        own = (nearest == ends[:, 0].reshape(shape)) | (nearest == ends[:, 1].reshape(shape))
        on_page = (spots[..., 0] >= self._between[0]) & (spots[..., 0] <= self._between[1])
        return points(np.where(own, 2, self._distance[where] / self.clearance) * on_page)


def weave(
    places: Points, ends: Ints, outline: Outline, clearance: float, margin: float, effort: int = 1
) -> Curves | None:
    """An edge for each pair of states in `ends`; None if they are too many, or one finds no way.

    No edge reaches more than `margin` beyond the leftmost or the rightmost state. The work may
    take `effort` times the usual.
    """
    edges = Curves.straight(places[ends[:, 0]], places[ends[:, 1]])
    step = clearance / 2  # so short that no corner of a state fits between two stations
    reach = int(np.ceil((outline.width + 5 * clearance) / step))
    # Edges of about one length get one number of stations, so that they can be led together.
    stations = 2 ** np.ceil(np.log2(np.maximum(lengths(edges.chords) / step, 8))).astype(int) + 1
    if np.prod(np.ptp(places, axis=0) / step + 1) + stations.sum() > effort * _MOST_CELLS / 4:
        return None
    surroundings = _Surroundings(places, outline, clearance, margin)
    blocked = np.zeros(len(edges), bool)
    for count in set(stations.tolist()):
        alike = stations == count
        blocked[alike] = surroundings.air(edges[alike].sampled(count), ends[alike]).min(axis=1) < 1
    if not blocked.any():
        return edges
    if stations[blocked].sum() * (2 * reach + 1) > effort * _MOST_CELLS:
        return None
    swerves, shares = (
        step * np.arange(-reach, reach + 1),
        np.linspace(0, 1, stations[blocked].max()),
    )
    offsets = np.zeros((len(edges), len(shares)))
    for count in set(stations[blocked].tolist()):
        alike = blocked & (stations == count)
        led = _lead(edges[alike], ends[alike], count, points(swerves), surroundings)
        if led is None:
            return None
        offsets[alike] = [np.interp(shares, np.linspace(0, 1, count), row) for row in led]
    return Curves(edges.tails, edges.heads, offsets)


def _lead(
    edges: Curves, ends: Ints, count: int, swerves: Points, surroundings: _Surroundings
) -> Points | None:
    """Each edge's offset at `count` stations, or None if some edge finds no way."""
    on_chords, left = edges.sampled(count), left_of(unit(edges.chords))
    sideways = swerves[:, None] * left[:, None]
    air = np.stack([surroundings.air(on_chords[:, [k]] + sideways, ends) for k in range(count)], 1)
    rise = (
        (swerves[1] - swerves[0]) * (count - 1) / lengths(edges.chords)
    )  # the slope of one swerve
    chosen = _cheapest_ways(np.where(air < 1, _BLOCKED, 0.15 * (2 - air) ** 2), rise)
    if chosen is None:
        return None
    # At each station the edge may slide until it would lose much of the air that it has now.
    tighter = air < np.maximum(0.7 * np.take_along_axis(air, chosen[..., None], axis=2), 1)
    index, last = np.arange(len(swerves), dtype=np.int16), len(swerves) - 1
    lowest = np.where(tighter & (index < chosen[..., None]), index + 1, 0).max(axis=2)
    highest = np.where(tighter & (index > chosen[..., None]), index - 1, last).min(axis=2)
    low, high = swerves[lowest], swerves[highest]
    low[:, [0, -1]] = high[:, [0, -1]] = 0
    return _eased(swerves[chosen], low, high)


def _cheapest_ways(costs: Points, rise: Points) -> Ints | None:
    """For each edge and station, the index of its swerve. Every way starts and ends mid-grid.

    `costs` has the shape (edges, stations, swerves). A slope costs its square, as in a string.
    """
    edges, stations, swerves = costs.shape
    turns = np.arange(-_STEEPEST, _STEEPEST + 1)
    slopes = (rise[:, None, None] * turns) ** 2
    best = np.full((edges, swerves + 2 * _STEEPEST), _BLOCKED)  # with a wall on either side
    best[:, _STEEPEST + swerves // 2] = 0
    came: NDArray[np.int8] = np.zeros(costs.shape, np.int8)
    for station in range(1, stations):
        options = np.lib.stride_tricks.sliding_window_view(best, len(turns), axis=1) + slopes
        came[:, station] = turns[options.argmin(axis=2)]
        best[:, _STEEPEST:-_STEEPEST] = options.min(axis=2) + costs[:, station]
    if (best[:, _STEEPEST + swerves // 2] >= _BLOCKED).any():
        return None
    chosen = np.full((edges, stations), swerves // 2)
    for station in range(stations - 1, 0, -1):
        here = chosen[:, station]
        chosen[:, station - 1] = here + came[np.arange(edges), station, here]
    return chosen


def _eased(offsets: Points, low: Points, high: Points) -> Points:
    """The offsets that bend least and stay within their bounds.

    Smoothing and clipping take turns, and each round makes up for what was clipped before: the
    alternating direction method of multipliers.
    """
    identity = np.eye(offsets.shape[1])
    bending = np.diff(identity, 2, axis=0)
    smoothing = np.linalg.inv(identity + 2000 * bending.T @ bending)
    clipped = np.zeros_like(offsets)
    for _ in range(_EASING_ROUNDS):
        smooth = (offsets - clipped) @ smoothing + clipped
        offsets = smooth.clip(low, high)
        clipped = smooth - offsets
    return offsets
