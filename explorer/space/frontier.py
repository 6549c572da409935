"""The nodes of a search, the queue in which they wait, and the points on which books differ."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from explorer.space.model import State


class Conventions(NamedTuple):
    """What a trace by hand must agree on. `CHOICES` has the values of each.

    seen       from when on a state may not join the frontier again
    goal_test  when a state is tested for being the goal
    ties       which of two nodes with the same priority leaves the frontier first
    """

    seen: str = "generated"
    goal_test: str = "expanded"
    ties: str = "oldest"


CHOICES = {
    "seen": ("generated", "expanded"),
    "goal_test": ("expanded", "generated"),
    "ties": ("oldest", "newest", "alphabetical"),
}


@dataclass(eq=False, slots=True)
class Node:
    """A state and a way to it, of `g` moves."""

    state: State
    parent: "Node | None" = None
    g: int = 0
    serial: int = field(default_factory=count().__next__)  # orders nodes as they were generated

    def child(self, state: State) -> "Node":
        return Node(state, self, self.g + 1)

    def path(self) -> list[State]:
        """The states from the root of its tree down to it."""
        node, states = self, [self.state]
        while node.parent:
            node = node.parent
            states.append(node.state)
        return states[::-1]


Priority = Callable[[Node], float]


class Frontier:
    """A priority queue of nodes: the least comes first. `label` spells a state, for the ties."""

    def __init__(self, priority: Priority, ties: str, label: Callable[[State], str]) -> None:
        self._priority, self._ties, self._label = priority, ties, label
        self._heap: list[tuple[Any, Node]] = []
        self._ranks: dict[Node, Any] = {}
        self._arrivals = count()

    def add(self, node: Node) -> None:
        arrival = next(self._arrivals) * (-1 if self._ties == "newest" else 1)
        name = self._label(node.state) if self._ties == "alphabetical" else ""
        self._ranks[node] = (self._priority(node), name, arrival)
        heappush(self._heap, (self._ranks[node], node))

    def discard(self, node: Node) -> None:
        self._ranks.pop(node, None)

    def pop(self) -> Node:
        while True:
            _, node = heappop(self._heap)
            if self._ranks.pop(node, None):  # or else it has been discarded
                return node

    def __len__(self) -> int:
        return len(self._ranks)

    def __iter__(self) -> Iterator[Node]:
        """The nodes in the order in which they would leave."""
        return iter(sorted(self._ranks, key=self._ranks.__getitem__))
