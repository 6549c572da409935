"""Over many sizes and options: no text on text, nothing off the page, no edge behind a state."""

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import explorer
from explorer.figures.canvas.options import CM
from tests import simulator
from tests.figures.scenes import (
    assert_readable,
    edges,
    extent,
    ink_of,
    scene,
    strays,
    texts,
    words,
)
from tests.spaces import jugs, spaces

STYLES = st.fixed_dictionaries(
    {
        "width": st.sampled_from([7, 10, 15, 24]),
        "height": st.sampled_from([None, None, 6, 8, 12]),
        "theme": st.sampled_from(["light", "dark", "print"]),
        "title": st.sampled_from([None, "A title of some length for a slide"]),
        "steps": st.booleans(),
    }
)
NOTATIONS = st.fixed_dictionaries(
    {"notation": st.sampled_from(["letters", "012", "stacks"]), "smallest_first": st.booleans()}
)


def assert_fits(make, style):
    """A figure is refused for its size or its steps, or else it is readable and within its room."""
    try:
        figure = make(**style)
        page = scene(figure)
    except explorer.InputError as error:
        assert isinstance(error, explorer.LimitError) or "no move to show" in str(error)
        reject()
    assert page.width == pytest.approx(style["width"] * CM)
    assert page.height <= (style["height"] or 99) * CM
    if any("too small to read" in note for note in page.notes):  # an exercise cannot use dots
        reject()
    assert_readable(figure)
    return figure


@st.composite
def marks(draw, graph):
    """Any of the marks that suit any space."""
    states = st.sampled_from(list(graph))

    def walk():
        path = [draw(states)]
        while len(path) < 12 and graph[path[-1]] and (len(path) < 2 or draw(st.integers(0, 6))):
            path.append(draw(st.sampled_from(list(graph[path[-1]]))))
        return path

    paths = {f"way {k}": walk() for k in range(draw(st.integers(0, 3)))}
    return {
        "path": {name: path for name, path in paths.items() if len(path) > 1} or True,
        "mark": {
            f"kind {k}": draw(st.lists(states, max_size=4)) for k in range(draw(st.integers(0, 2)))
        },
        "labels": draw(st.sampled_from([None, "to-goal", lambda state: f"h={len(str(state))}"])),
        "color_by": draw(st.sampled_from([None, "distance", lambda state: str(state)[-1]])),
        "edge_labels": draw(st.sampled_from([None, None, "move"])),
    }


@settings(max_examples=40)
@given(simulator.puzzles(pegs=(3, 3, 3, 4, 5), most_states=130), STYLES, NOTATIONS, st.data())
def test_a_tower_of_hanoi_with_any_marks(case, style, notation, data):
    puzzle = explorer.puzzle(explorer.puzzle(case[0], **case[1]), **notation)
    shown = data.draw(marks(explorer.graph(puzzle)))
    if puzzle.notation.smallest_first:
        for groups in (shown["path"], shown["mark"]):
            for name in groups if isinstance(groups, dict) else ():
                groups[name] = [state[::-1] for state in groups[name]]
    shown["layout"] = data.draw(st.sampled_from(["auto", "auto", "layers"]))
    figure = assert_fits(lambda **look: explorer.draw(puzzle, **shown, **look), style)
    assert list(strays(figure)) == []


@settings(max_examples=50)
@given(spaces(most=20), STYLES, st.data())
def test_any_space_with_any_marks(case, style, data):
    shown = data.draw(marks(explorer.graph(case[0])))
    figure = assert_fits(lambda **look: explorer.draw(case[0], **shown, **look), style)
    assert list(strays(figure)) == []


OTHERS = {
    "growth": lambda **look: explorer.draw("1..5", color_by="copy", **look),
    "growth of a space": lambda **look: explorer.draw("1..2", space="double", **look),
    "exercise": lambda **look: explorer.exercise(2, 3, labels="distance", **look)[1],
    "attempt": lambda **look: explorer.check(text="A B, B A, A C, A B, A B", disks=3).draw(**look),
    "solution": lambda **look: explorer.solve(3, notation="stacks").draw(**look),
    "some moves": lambda **look: explorer.solve(5).draw(moves="15,16,31", **look),
    "far moves": lambda **look: explorer.solve(12).draw(1000, 1002, **look),
    "blocks": lambda **look: explorer.solve(7, pegs=4).draw(depth=2, **look),
    "jugs": lambda **look: explorer.solve(jugs()).draw(**look),
    "london": lambda **look: explorer.solve(space="london").draw(**look),
    "tree": lambda **look: explorer.tree(3).draw(**look),
    "cyclic tree": lambda **look: explorer.tree(2, rules="cyclic").draw(**look),
    "folded tree": lambda **look: explorer.tree(20, depth=2).draw(**look),
    "searches": lambda **look: explorer.search(3).draw(**look),
    "one search": lambda **look: explorer.search(jugs(), algorithm="bfs").draw(**look),
    "search tree": lambda **look: explorer.search(3, algorithm="astar").draw(tree=True, **look),
    "search trees": lambda **look: explorer.search(2, algorithm="ids,bidirectional").draw(
        tree=True, **look
    ),
    "plot": lambda steps, **look: explorer.stats("1..9").draw(**look),
    "bars": lambda steps, **look: explorer.stats(4, pegs=4).draw(**look),
    "boards": lambda steps, **look: explorer.board("AAAB", "ABCD", "DDDD", labels="a,b,c", **look),
}


@pytest.mark.parametrize("kind", OTHERS)
@settings(max_examples=8)
@given(style=STYLES)
def test_every_other_kind_fits_its_room(kind, style):
    assert_fits(OTHERS[kind], style)


@pytest.mark.parametrize(
    ("disks", "options"),
    [
        (2, {"pegs": 4}),
        (3, {"pegs": 4}),
        (3, {"pegs": 4, "top": "A", "all_paths": True}),
        (4, {"pegs": 4}),
        (5, {"pegs": 4}),
        (3, {"pegs": 5}),
        (2, {"pegs": 8}),
        (3, {"layout": "layers"}),
        (3, {"pegs": 4, "layout": "layers"}),
        (2, {"pegs": 4, "layout": "neato"}),
        (3, {"layout": "dot"}),
        (None, {"space": "london", "layout": "sfdp"}),
    ],
)
def test_no_edge_passes_behind_a_state_that_it_does_not_join(program, disks, options):
    if options.get("layout") in ("neato", "dot", "sfdp"):
        program("dot")
    figure = explorer.draw(disks, **options)
    assert list(strays(figure)) == []
    assert (
        len(list(edges(figure)))
        >= explorer.stats(disks, **{k: options[k] for k in options.keys() & {"pegs", "space"}})
        .rows[0]
        .edges
    )


def test_edges_that_cannot_be_led_round_come_with_a_note():
    figure = explorer.draw(3, pegs=8, nodes="dots")
    assert any(strays(figure))
    assert "pass behind states" in figure.notes[0]


@pytest.mark.parametrize("theme", ["light", "print"])
def test_a_tour_of_all_states_keeps_every_number_and_no_line_strikes_one(theme):
    tour = "\n".join(explorer.solve(3, rules="linear").lines()) + "\nMove disk 1 from C to B"
    figure = explorer.check(text=tour, disks=3, goal="C").draw(theme=theme, caption=False)
    assert sorted(int(word) for word in words(figure) if word.isdigit()) == list(range(1, 28))
    x, y = np.concatenate([ink_of(line) for line in edges(figure)]).T
    for left, right, low, high in (extent(t) for t in texts(figure) if t.text.isdigit()):
        assert not ((left < x) & (x < right) & (low < y) & (y < high)).any()


def test_paths_that_share_an_edge_keep_off_the_states_beside_it():
    rules = "AB,AC,AD,AE,BA,BC,BD,BE,CA,CD,DA,DC,DE,EB,ED"
    puzzle = explorer.puzzle(3, pegs=5, rules=rules, start="EBE", goal="EAB")
    paths = {"there and back": "CCB CCA CCC CCA CCB CCD CCC CCA CDA CCA CCB CAB"}
    figure = explorer.draw(puzzle, path=paths, layout="layers", width=24, height=7)
    assert list(strays(figure)) == []
