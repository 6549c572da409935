"""Small spaces for the tests, and random ones that networkx can hold against them."""

import networkx as nx
from hypothesis import strategies as st

import explorer


def jugs(large=5, small=3, wanted=4, **more):
    def moves(state):
        a, b = state
        yield from [("fill a", (large, b)), ("fill b", (a, small))]
        yield from [("empty a", (0, b)), ("empty b", (a, 0))]
        yield "a to b", (max(0, a + b - small), min(small, a + b))
        yield "b to a", (min(large, a + b), max(0, a + b - large))

    return explorer.Space((0, 0), moves, lambda state: wanted in state, **more)


def counter(goal=100, **more):
    """An infinite space."""
    return explorer.Space(1, lambda n: [("add", n + 1), ("double", 2 * n)], goal, **more)


@st.composite
def spaces(draw, most=14, **more):
    """A space on the numbers, with loops and repeated moves; its graph; and its goals."""
    states = st.integers(0, draw(st.integers(0, most)))
    arcs = draw(st.lists(st.tuples(states, states), max_size=3 * most))
    arcs += [(draw(st.integers(0, n - 1)), n) for n in range(1, draw(states) + 1)]
    if draw(st.booleans()):
        arcs += [(b, a) for a, b in arcs]
    goals = draw(st.sets(states, min_size=1, max_size=3))
    whole = nx.DiGraph([(a, b) for a, b in arcs if a != b])
    whole.add_node(0)
    graph = whole.subgraph({0} | nx.descendants(whole, 0))
    goal = min(goals) if len(goals) == 1 else goals.__contains__
    space = explorer.Space(0, lambda s: [(f"{a}>{b}", b) for a, b in arcs if a == s], goal, **more)
    return space, graph, goals


CONVENTIONS = st.fixed_dictionaries(
    {
        "seen": st.sampled_from(["generated", "expanded"]),
        "goal_test": st.sampled_from(["expanded", "generated"]),
        "ties": st.sampled_from(["oldest", "newest", "alphabetical"]),
    }
)
