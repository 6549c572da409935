"""All that a search did, as plain data: its tree, and the frontier after each expansion."""

import math
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from explorer.space.frontier import Conventions, Node
from explorer.space.model import State
from explorer.space.searches import Estimate


class Values(NamedTuple):
    """A node's moves so far, its estimate and its priority. What is not used or known is None."""

    g: int | None = None
    h: float | None = None
    f: float | None = None


class TreeNode(NamedTuple):
    """A node of the search tree. Nodes go by their places in `Trace.nodes`."""

    state: State
    parent: int | None
    values: Values


class Expansion(NamedTuple):
    """One step: the node, the frontier after it with the next node first, and the bound if any."""

    node: int
    frontier: tuple[int, ...]
    bound: float | None


class Trace(NamedTuple):
    """`conventions` is None if they do not apply, and `f` if the search does not show it."""

    conventions: Conventions | None
    f: str | None
    nodes: list[TreeNode]
    expansions: list[Expansion]
    found: list[int]  # the nodes on the path that was returned

    def passed_over(self, turn: int) -> tuple[int, ...]:
        """The nodes that leave the frontier unexpanded, right after the expansion at this place."""
        frontier, later = self.expansions[turn].frontier, self.expansions[turn + 1 : turn + 2]
        if later:
            return tuple(takewhile(lambda node: node != later[0].node, frontier))
        tests_late = self.conventions and self.conventions.goal_test == "expanded"
        ended = tests_late and not set(frontier).isdisjoint(self.found)
        return tuple(takewhile(lambda node: node not in self.found, frontier)) if ended else ()


class Tracer:
    """Writes a trace while a search runs."""

    def __init__(self, conventions: Conventions | None, f: str | None, h: Estimate) -> None:
        self._trace, self._h = Trace(conventions, f, [], [], []), h
        self._places: dict[Node, int] = {}

    def watch(self, node: Node, frontier: Iterable[Node], bound: float | None) -> None:
        if bound is not None and node.parent is None:  # a new round has a new tree
            self._places.clear()
        place, waiting = self.place(node), list(frontier)
        for child in sorted((x for x in waiting if x.parent is node), key=lambda x: x.serial):
            self.place(child)
        step = Expansion(place, tuple(map(self.place, waiting)), bound and tidy(bound))
        self._trace.expansions.append(step)

    def place(self, node: Node) -> int:
        """Where a node stands in the trace, which it joins if it is new."""
        if node not in self._places:
            parent = self._places[node.parent] if node.parent else None
            self._places[node] = len(self._trace.nodes)
            self._trace.nodes.append(TreeNode(node.state, parent, self._values(node)))
        return self._places[node]

    def finish(self, start: State, path: Sequence[State]) -> Trace:
        """The trace, with the path marked from whichever of its ends a tree grows."""
        if not self._places:
            self.place(Node(start))
        last = self._trace.expansions[-1].node if self._trace.expansions else None
        children = {(node.parent, node.state): node for node in self._places}
        for states in (path, path[::-1]):
            parent = None
            for state in states:
                node = children.get((parent, state))
                if not node and parent and self._places[parent] == last:
                    node = parent.child(state)  # it ended the search, and joined no frontier
                if not node:
                    break
                if (place := self.place(node)) not in self._trace.found:
                    self._trace.found.append(place)
                parent = node
        return self._trace

    def _values(self, node: Node) -> Values:
        g, f = node.g, self._trace.f
        if f is None:
            return Values()
        if "h" not in f:
            return Values(g, None, -g if f == "-g" else g)
        h = tidy(self._h(node.state))
        return Values(g, h, h if f == "h" else tidy(g + h))


def tidy(value: float) -> float:
    """A whole number as an integer."""
    return int(value) if math.isfinite(value) and value == int(value) else value
