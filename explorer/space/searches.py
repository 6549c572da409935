"""The searches of a first AI course, written to be read.

problem  A space that is ready to be searched: it has `start`, `is_goal` and `successors`, which
         come in the order in which the space gives its moves.
node     A state and a way to it.
g, h, f  The moves made so far, an estimate of those left, and a node's priority.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from explorer.space.frontier import Conventions, Frontier, Node, Priority
from explorer.space.model import State
from explorer.space.problem import Problem

Estimate = Callable[[State], float]
Path = list[State] | None
Waiting = Frontier | deque[Node]


class Search(NamedTuple):
    """What a search is given. It tells `watch` each expanded node, the frontier, and any bound."""

    problem: Problem
    h: Estimate
    conventions: Conventions
    watch: Callable[[Node, Waiting, float | None], None]

    def frontier(self, priority: Priority, root: Node) -> Frontier:
        frontier = Frontier(priority, self.conventions.ties, self.problem.words.state)
        frontier.add(root)
        return frontier

    def expand(
        self, node: Node, frontier: Frontier, add: Callable[[Node], None], bound: float | None
    ) -> Path:
        """Offer a node's children to `add`. Under an early goal test, one may end the search."""
        found = None
        for child in map(node.child, self.problem.successors(node.state)):
            if self.conventions.goal_test == "generated" and self.problem.is_goal(child.state):
                found = child.path()
                break
            add(child)
        self.watch(node, frontier, bound)
        return found


def breadth_first(search: Search) -> Path:
    return best_first(search, lambda node: node.g)


def depth_first(search: Search) -> Path:
    return best_first(search, lambda node: -node.g)


def uniform_cost(search: Search) -> Path:
    return best_first(search, lambda node: node.g, reopen=True)


def greedy(search: Search) -> Path:
    return best_first(search, lambda node: search.h(node.state))


def a_star(search: Search) -> Path:
    return best_first(search, lambda node: node.g + search.h(node.state), reopen=True)


def best_first(search: Search, priority: Priority, reopen: bool = False) -> Path:
    """Always expand the node of least priority. With `reopen`, a shorter way replaces a longer."""
    root = Node(search.problem.start)
    frontier, reached, closed = search.frontier(priority, root), {root.state: root}, set()

    def add_unless_generated(child: Node) -> None:
        old = reached.setdefault(child.state, child)
        if old is child or (reopen and child.g < old.g):
            reached[child.state] = child
            frontier.discard(old)
            frontier.add(child)

    def add_unless_expanded(child: Node) -> None:
        if child.state not in closed:
            frontier.add(child)

    repeats = search.conventions.seen == "expanded"
    add = add_unless_expanded if repeats else add_unless_generated
    while frontier:
        node = frontier.pop()
        if search.problem.is_goal(node.state):
            return node.path()
        if repeats and node.state in closed:
            continue
        closed.add(node.state)
        if path := search.expand(node, frontier, add, None):
            return path
    return None


def iterative_deepening(search: Search) -> Path:
    """A node at the depth limit is tested but not expanded: IDA*, guessing one move at least."""
    return deepening(search, lambda node: node.g + (not search.problem.is_goal(node.state)))


def ida_star(search: Search) -> Path:
    return deepening(search, lambda node: node.g + search.h(node.state))


def deepening(search: Search, cost: Priority) -> Path:
    """Depth-first up to a bound on the cost, again and again, each time with the next bound."""
    root, on_path = Node(search.problem.start), list[State]()

    def add_unless_on_path(child: Node) -> None:
        if child.state not in on_path:
            frontier.add(child)

    bound = cost(root)
    while bound < math.inf:
        frontier, next_bound = search.frontier(lambda node: -node.g, root), math.inf
        while frontier:
            node = frontier.pop()
            on_path[node.g :] = [node.state]
            if cost(node) > bound:
                next_bound = min(next_bound, cost(node))
            elif search.problem.is_goal(node.state):
                return node.path()
            elif path := search.expand(node, frontier, add_unless_on_path, bound):
                return path
        bound = next_bound
    return None


def bidirectional(search: Search) -> Path:
    """Breadth-first from both ends, a whole layer in turn, until the two searches touch."""
    problem = search.problem
    if problem.is_goal(problem.start):
        return [problem.start]
    forward = {problem.start: Node(problem.start)}
    backward = {goal: Node(goal) for goal in problem.goals}
    frontier = deque([*forward.values(), *backward.values()])  # one queue, so the layers take turns
    while frontier:
        node = frontier.popleft()
        own, other = (forward, backward) if node.state in forward else (backward, forward)
        for state in (problem.successors if own is forward else problem.predecessors)(node.state):
            if state in other:
                search.watch(node, frontier, None)
                path = node.path() + other[state].path()[::-1]
                return path if own is forward else path[::-1]
            if state not in own:
                own[state] = node.child(state)
                frontier.append(own[state])
        search.watch(node, frontier, None)
    return None


class Algorithm(NamedTuple):
    """A search, and the value `f` that it goes by. One that `deepens` starts again and again."""

    title: str
    search: Callable[[Search], Path]
    f: str = "g"
    deepens: bool = False

    @property
    def informed(self) -> bool:
        return "h" in self.f


ALGORITHMS = {
    "bfs": Algorithm("Breadth-first", breadth_first),
    "dfs": Algorithm("Depth-first", depth_first, "-g"),
    "bidirectional": Algorithm("Bidirectional", bidirectional),
    "greedy": Algorithm("Greedy", greedy, "h"),
    "astar": Algorithm("A*", a_star, "g + h"),
    "ucs": Algorithm("Uniform-cost", uniform_cost),
    "ids": Algorithm("Iterative deepening", iterative_deepening, deepens=True),
    "idastar": Algorithm("IDA*", ida_star, "g + h", deepens=True),
}
USUAL = ("bfs", "dfs", "bidirectional", "greedy", "astar")
