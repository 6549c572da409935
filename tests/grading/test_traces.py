"""A program may say when its calls begin and end. Those lines are no moves and no other list."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import USUAL, traced
from tests.grading.rows import graded

CALLS = [
    "Moving {d} disks from {s} to {t}",
    "Move tower of height {d} from {s} to {t}",
    "hanoi({d}, {s}, {t}, {u})",
    "Enter hanoi n={d} src={s} dst={t} aux={u}",
    "[DEBUG] n={d}, from={s}, to={t}",
    "Calling towers with {d} disks, source {s}, target {t}, spare {u}",
]
ENDS = ["", "return", "Moved {d} disks from {s} to {t}", "Exit hanoi({d}, {s}, {t}, {u})"]
MOVES = [USUAL, "{s} -> {t}"]
PEGS = ["ABC", "123", ("left", "middle", "right")]

TRACES = st.fixed_dictionaries(
    {
        "call": st.sampled_from(CALLS),
        "end": st.sampled_from(ENDS),
        "move": st.sampled_from(MOVES),
        "pegs": st.sampled_from(PEGS),
        "n": st.integers(3, 5),
        "least": st.integers(0, 1),
    }
)


@given(TRACES)
def test_a_right_list_in_a_trace_passes_with_no_warning(trace):
    row = graded("\n".join(traced(**trace)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", trace["n"], ()), row.message


@given(TRACES, st.data())
def test_a_trace_that_lacks_a_move_is_one_attempt_and_does_not_pass(trace, data):
    lines, moves = traced(**trace), set(traced(**trace | {"call": "", "end": ""}))
    del lines[data.draw(st.sampled_from([k for k, line in enumerate(lines) if line in moves]))]
    row = graded("\n".join(lines))
    assert row.verdict != "optimal" and row.reason != "two_attempts", row.message


@pytest.mark.parametrize("call", CALLS)
def test_a_slip_is_named_though_the_second_half_is_a_whole_solution(call):
    lines = traced(call, n=4)
    slip = lines.index("Move disk 2 from C to B")
    lines[slip] = "Move disk 2 from C to A"
    row = graded("\n".join(lines))
    assert (row.verdict, row.line) == ("illegal", slip + 1), row.message


@pytest.mark.parametrize("call", CALLS[2:])  # the others are worded like moves, and may be some
@pytest.mark.parametrize(
    ("lost", "verdict"),
    [("Move disk 2 from C to B", "illegal"), ("Move disk 4 from A to C", "unfinished")],
)
def test_a_traced_call_does_not_stand_in_for_a_lost_move(call, lost, verdict):
    lines = traced(call, n=4)
    lines.remove(lost)
    row = graded("\n".join(lines), disks=4)
    assert row.verdict == verdict, row.message


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("least", [0, 1])
def test_a_base_case_that_is_not_read_fails_no_trace(call, least):
    lines = traced(call, n=4, least=least)
    text = re.sub(r"Move disk 1 from (.) to (.)", r"the tiny one hops \1 ~ \2", "\n".join(lines))
    row = graded(text, disks=4)
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize("pause", ["", "Second try:"])
def test_a_pause_still_parts_two_traces(pause):
    whole = traced(CALLS[2])
    assert graded("\n".join([*whole[:7], pause, *whole])).reason == "two_attempts"


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("least", [0, 1, 2])
@pytest.mark.parametrize("end", ["", "Moved {d} disks from {s} to {t}"])
def test_the_move_between_two_traced_calls_counts(disks, least, end):
    row = graded("\n".join(traced(CALLS[0], n=disks, end=end, least=least)), disks=disks)
    assert (row.verdict, row.disks) == ("optimal", disks), row.message
