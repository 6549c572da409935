"""The books' searches, written out plainly, against ours under the flags that the manual gives."""

import json
from collections import deque
from itertools import count, pairwise

import pytest
from hypothesis import given

import explorer
from explorer import limits
from tests import simulator
from tests.spaces import CONVENTIONS


@pytest.mark.parametrize(
    ("flags", "published"),
    [
        ("dfs --seen expanded", [(4, 4), (14, 18), (40, 40)]),
        ("dfs --ties newest", [(5, 6), (9, 9), (29, 42)]),
        ("bfs --goal-test generated", [(3, 4), (7, 18), (15, 60)]),
        ("astar", [(3, 5), (7, 17), (15, 53)]),
    ],
)
def test_lengths_and_expansions_are_those_of_the_books(run, flags, published):
    for disks, expected in zip((2, 3, 4), published, strict=True):
        (row,) = json.loads(run(f"search {disks} --json --algorithm {flags}").out)["rows"]
        assert (row["length"], row["expanded"]) == expected


def by_recursion(start, goal, expand):
    visited = set()

    def visit(path):
        if path[-1] == goal:
            return path
        visited.add(path[-1])
        for child in expand(path[-1]):
            if child not in visited and (found := visit([*path, child])):
                return found
        return None

    return visit([start])


def by_stack(start, goal, expand):
    stack, met = [[start]], {start}
    while stack:
        if (path := stack.pop())[-1] == goal:
            return path
        new = [child for child in expand(path[-1]) if child not in met]
        met.update(new)
        stack += [[*path, child] for child in new]
    return None


def by_queue_with_early_test(start, goal, expand):
    queue, met = deque([[start]]), {start}
    while queue and start != goal:
        path = queue.popleft()
        for child in expand(path[-1]):
            if child == goal:
                return [*path, child]
            if child not in met:
                met.add(child)
                queue.append([*path, child])
    return [start] if start == goal else None


def by_closed_list(start, goal, expand):
    """A* with a list that is sorted by f and then by name, and may hold a state twice."""
    fringe, closed = [[start]], set()
    while fringe:
        fringe.sort(key=lambda path: (len(path) + misplaced(path[-1], goal), path[-1]))
        if (path := fringe.pop(0))[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            fringe += [[*path, child] for child in expand(path[-1])]
    return None


def misplaced(state, goal):
    return sum(here != there for here, there in zip(state, goal, strict=True))


def by_depth_limits(start, goal, expand):
    def visit(path, left):
        if path[-1] == goal:
            return path
        children = [child for child in expand(path[-1]) if child not in path] if left else []
        return next(filter(None, (visit([*path, child], left - 1) for child in children)), None)

    return next(filter(None, (visit([start], limit) for limit in count())))


def by_contours(start, goal, expand):
    def visit(path, bound, over):
        if (f := len(path) - 1 + misplaced(path[-1], goal)) > bound:
            return over.append(f)
        if path[-1] == goal:
            return path
        children = [child for child in expand(path[-1]) if child not in path]
        return next(filter(None, (visit([*path, x], bound, over) for x in children)), None)

    over = [0]
    while not (path := visit([start], min(over), over := [])):
        pass
    return path


BOOKS = {
    by_recursion: {"algorithm": "dfs", "seen": "expanded"},
    by_stack: {"algorithm": "dfs", "ties": "newest"},
    by_queue_with_early_test: {"algorithm": "bfs", "goal_test": "generated"},
    by_closed_list: {"algorithm": "astar", "seen": "expanded", "ties": "alphabetical"},
    by_depth_limits: {"algorithm": "ids"},
    by_contours: {"algorithm": "idastar"},
}


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.__name__)
@given(case=simulator.puzzles(most_states=30))
def test_the_order_and_the_path_are_the_books(book, case):
    disks, options = case
    pegs, pairs, order = options["pegs"], options["rules"].split(","), []
    if book in (by_depth_limits, by_contours):  # these two copies never give up
        options, pairs = options | {"rules": "classic"}, None

    def expand(state):
        order.append(state)
        return list(simulator.neighbours(state, pegs, pairs))

    path = book(options["start"], options["goal"], expand)
    (row,) = explorer.search(disks, **options, **BOOKS[book]).rows
    assert (list(row.path), list(row.order)) == (path or [], order)


@given(simulator.puzzles(pegs=(3,), most_states=27), CONVENTIONS)
def test_under_any_conventions_paths_are_real_and_values_are_true(case, conventions):
    disks, options = case
    pairs, goal = options["rules"].split(","), options["goal"]
    truth = simulator.explore(options["start"], 3, pairs)
    every = "bfs,dfs,bidirectional,greedy,astar,ucs,ids,idastar"
    for row in explorer.search(disks, algorithm=every, trace=True, **options, **conventions).rows:
        assert bool(row.path) == (goal in truth)
        assert all(b in simulator.neighbours(a, 3, pairs) for a, b in pairwise(row.path))
        if row.algorithm in ("bfs", "ucs", "ids") and row.path:
            assert row.length == truth[goal][0]
        for state, (g, h, f) in zip(row.order, row.values, strict=True):
            assert h == (misplaced(state, goal) if row.heuristic else None)
            assert f == {"greedy": h, "dfs": -g}.get(row.algorithm, g + (h or 0))
            assert row.algorithm not in ("bfs", "ucs", "astar") or g == truth[state][0]


def test_deepening_gives_up_at_its_limit_and_says_so(monkeypatch):
    assert explorer.search(4, algorithm="ids").rows[0].expanded == 8_533
    monkeypatch.setattr(limits, "MAX_EXPANSIONS", 500)
    result = explorer.search(4, algorithm="ids,idastar,bfs")
    assert [row.gave_up for row in result.rows] == [True, True, False]
    assert "IDA* (misplaced) gave up after 500 expansions" in result.conclusion
