"""A personal puzzle has a start and a goal that are no towers, so its solution shows no pattern."""

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from explorer import check
from tests import simulator

ENDS = st.integers(3, 5).flatmap(lambda n: st.tuples(*[st.text("ABC", min_size=n, max_size=n)] * 2))
WRITINGS = {
    "words": "\n".join,
    "words and arrows": " -> ".join,
    "digits": lambda path: "\n".join(path).translate(str.maketrans("ABC", "012")),
    "lists": lambda path: "\n".join(
        " ".join(map(str, simulator.stacks_of(word, 3).values())) for word in path
    ),
}


@pytest.mark.parametrize("writing", WRITINGS)
@settings(max_examples=100)
@example(("BBB", "ABB"))  # these words also look like a picture of one disk
@example(("CCC", "BCC"))
@example(("CABAB", "CABBA"))  # no peg is ever empty
@given(ENDS)
def test_the_states_of_a_shortest_way_pass(writing, ends):
    start, goal = ends
    *_, path = simulator.explore(start, 3)[goal]
    assume(len(path) > 2)
    row = check(text=WRITINGS[writing](path), start=start, goal=goal).rows[0]
    assert (row.verdict, row.moves) == ("optimal", len(path) - 1), row.message


@pytest.mark.parametrize("form", ["(move d{} peg{} peg{})", "Flytta skiva {} från {} till {}"])
def test_a_disk_may_happen_to_have_the_number_of_the_third_peg(form):
    moves = ["132", "213", "123", "312", "132", "231"]
    text = "\n".join(form.format(*move) for move in moves)
    row = check(text=text, start="AAC", goal="BAB").rows[0]
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
