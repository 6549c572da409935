"""A search often prints its path as tuples, with a peg for each disk."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import hanoi, legal_walks, stacks_after
from tests.grading.rows import graded

PEGS = [(0, 1, 2), (1, 2, 3), "ABC"]
LAYOUTS = {
    "one list": str,
    "JSON": json.dumps,
    "a line each": lambda path: "\n".join(map(str, path)),
    "with steps": lambda path: "\n".join(f"Step {k}: {state}" for k, state in enumerate(path)),
    "with arrows": lambda path: " -> ".join(map(str, path)),
    "an array": lambda path: "\n".join(str(list(state)).replace(",", "") for state in path),
}


def path(moves, n, pegs, order=1):
    """The states, with the smallest disk first if `order` is 1."""
    return [
        tuple(pegs[k] for disk in range(1, n + 1)[::order] for k in range(3) if disk in board[k])
        for board in stacks_after(moves, n)
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("pegs", PEGS)
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("n", "first"), [(4, 0), (4, 1), (5, 0), (5, 1)])
def test_a_shortest_path_passes(layout, pegs, order, n, first):
    row = graded(LAYOUTS[layout](path(hanoi(n), n, pegs, order)[first:]))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", n, ()), row.message
    assert f"the {'smallest' if order == 1 else 'largest'} first" in " ".join(row.assumptions)


@given(*map(st.sampled_from, [list(LAYOUTS), PEGS, (1, -1), range(1, 16)]))
def test_a_path_that_lacks_a_state_does_not_pass(layout, pegs, order, lost):
    states = path(hanoi(4), 4, pegs, order)
    del states[lost]
    assert graded(LAYOUTS[layout](states)).verdict in ("illegal", "unfinished")


@given(st.sampled_from(PEGS), st.sampled_from([1, -1]), legal_walks(4))
def test_no_legal_walk_is_illegal(pegs, order, moves):
    row = graded(str(path(moves, 4, pegs, order)))
    assert row.verdict != "illegal", row.message


def test_a_disk_that_leaves_from_under_another_is_illegal():
    states = path(hanoi(4), 4, (1, 2, 3))
    states[4] = (3, 3, 1, 2)
    row = graded(str(states))
    assert (row.verdict, row.illegal_move) == ("illegal", 4), row.message


@pytest.mark.parametrize("order", [1, -1])
def test_tuples_beside_moves_are_compared_with_them(order):
    moves, states = hanoi(4), path(hanoi(4), 4, "ABC", order)[1:]
    lines = [f"Move disk {d} from {'ABC'[s]} to {'ABC'[t]}: " for d, s, t in moves]
    row = graded("\n".join(f"{line}{state}" for line, state in zip(lines, states, strict=True)))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
    states[4] = states[2]
    row = graded("\n".join(f"{line}{state}" for line, state in zip(lines, states, strict=True)))
    assert "The state given after move 5 is wrong" in row.warnings[0]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("pegs", PEGS)
@pytest.mark.parametrize("order", [1, -1])
def test_three_numbers_may_be_a_move_and_three_letters_may_not(layout, pegs, order):
    row = graded(LAYOUTS[layout](path(hanoi(3), 3, pegs, order)))
    assert row.verdict == ("optimal" if pegs == "ABC" else "unreadable"), row.message


@pytest.mark.parametrize("n", [4, 5])
def test_the_start_and_the_goal_may_come_before_the_path(n):
    states = path(hanoi(n), n, (0, 1, 2))
    row = graded(f"Start: {states[0]}\nGoal: {states[-1]}\n" + LAYOUTS["a line each"](states))
    assert (row.verdict, row.disks) == ("optimal", n), row.message
