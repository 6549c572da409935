"""A program may say when its calls begin and end. Those lines are no moves and no other list."""

import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import check
from tests.grading.printing import USUAL, Style, hanoi, stacks_after, traced
from tests.grading.rows import graded

CALLS = [
    "Moving {d} disks from {s} to {t}",
    "Move tower of height {d} from {s} to {t}",
    "hanoi({d}, {s}, {t}, {u})",
    "Enter hanoi n={d} src={s} dst={t} aux={u}",
    "[DEBUG] n={d}, from={s}, to={t}",
    "Calling towers with {d} disks, source {s}, target {t}, spare {u}",
]
# No word of these says that they are calls.
LIKE_MOVES = ["n={d} from {s} to {t}", "depth {d} from {s} to {t}", "level {d}: {s} => {t}"]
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


@pytest.mark.parametrize("call", LIKE_MOVES)
@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(("n", "least"), [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (5, 0), (5, 1)])
def test_calls_that_are_worded_like_moves_are_known_by_their_order(call, move, n, least):
    row = graded("\n".join(traced(call, move, n=n, least=least)), disks=n)
    assert (row.verdict, row.moves) == ("optimal", 2**n - 1), row.message


@pytest.mark.parametrize("call", LIKE_MOVES)
def test_so_are_the_calls_of_a_faulty_recursion(call):
    def unswapped(n, s, t, u):
        fields = {"d": n, "s": s, "t": t}
        first, second = (
            unswapped(n - 1, *pegs) if n > 1 else [] for pegs in (s + t + u, u + t + s)
        )
        return [call.format(**fields), *first, USUAL.format(**fields), *second]

    row = graded("\n".join(unswapped(3, *"ACB")), disks=3)
    assert (row.verdict, row.illegal_move, row.line) == ("illegal", 2, 5), row.message


@pytest.mark.parametrize("call", [*LIKE_MOVES, *CALLS[:2]])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_calls_for_one_disk_that_may_be_its_only_moves_fail_no_list(call, n):
    lines = [line for line in traced(call, n=n) if not line.startswith("Move disk 1 ")]
    row = graded("\n".join(lines), disks=n)
    assert row.verdict == "unreadable", row.message


@pytest.mark.parametrize("n", [3, 4])
def test_a_trace_of_more_disks_than_are_moved_gets_a_warning(n):
    lines = traced(CALLS[0], "{d}|{s} -> {t}", n=n)
    row = graded("\n".join(line.split("|")[-1] for line in lines if not line.startswith("1|")))
    assert row.warnings == (f"Line 1 speaks of {n} disks, but the list is graded for {n - 1}.",)


def test_a_remark_amid_the_moves_makes_no_trace_of_them():
    lines = Style(USUAL).print(hanoi(3), 3).splitlines()
    lines.insert(4, "The largest went from A to C")
    row = graded("\n".join(lines))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("call", LIKE_MOVES)
def test_a_program_lends_what_it_shows_of_its_trace_to_its_smaller_sizes(call, tmp_path):
    outputs = ["\n".join(traced(call, n=n, least=0)) for n in range(5)]
    program = tmp_path / "hanoi.py"
    program.write_text(f"print({outputs!r}[int(input())])")
    rows = check(run=f'"{sys.executable}" "{program}"', disks="1..4").rows
    assert [row.verdict for row in rows] == ["optimal"] * 4


@pytest.mark.parametrize("move", ["('move', '{s}', 'to', '{t}')", '"{s} -> {t}"', "[{s} to {t}]"])
@pytest.mark.parametrize("order", [1, -1])
def test_moves_in_quotes_or_brackets_are_not_lost_to_the_source_beside_them(move, order):
    source = "def hanoi(n, a, c, b):\n    print(n, a, c, b)\n\nhanoi(3, 'A', 'C', 'B')"
    output = "\n".join(traced("height: {d}, start: {s}, end: {t}, via: {u}", move, least=0))
    row = graded("\n\n".join([source, output][::order]))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("n", [1, 3])
def test_calls_that_are_named_move_are_no_moves(n):
    row = graded("\n".join(traced("move({d}, from {s}, to {t}, via {u})", "", n=n)))
    assert (row.verdict, row.reason) == ("unreadable", "no_moves")


@pytest.mark.parametrize("call", LIKE_MOVES)
@pytest.mark.parametrize(("n", "least"), [(2, 1), (3, 0), (3, 2), (4, 1), (4, 2)])
def test_returns_that_are_worded_like_moves_are_known_by_their_order(call, n, least):
    row = graded("\n".join(traced("", n=n, end=call, least=least)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", n, ()), row.message


@pytest.mark.parametrize("call", LIKE_MOVES)
def test_the_first_seven_moves_show_a_trace_whatever_follows(call):
    lines = traced(call, n=4)
    lines.remove("Move disk 2 from B to A")
    row = graded("\n".join(lines))
    assert (row.verdict, row.illegal_move) == ("illegal", 11), row.message


@pytest.mark.parametrize("call", LIKE_MOVES)
@pytest.mark.parametrize("move", MOVES)
def test_a_single_call_fails_no_list(call, move):
    row = graded("\n".join(traced(call, move, n=2, least=2)))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 2)


@pytest.mark.parametrize(
    "moves",
    [[(1, 0, 1), (2, 0, 2), (1, 1, 0), (1, 0, 2)], [(1, 0, 2), (1, 2, 1), (2, 0, 2), (1, 1, 0)]],
)
def test_moves_of_a_base_case_are_no_trace_of_a_lone_move(moves):
    row = graded(Style(USUAL, base="Move to {t} from {s} disk 1").print(moves, 2))
    assert (row.disks, row.moves) == (2, 4), row.message


@pytest.mark.parametrize("disks", [3, 4])
def test_calls_that_are_worded_as_moves_do_not_fail_right_boards(disks):
    boards = iter(stacks_after(hanoi(disks), disks))

    def solve(n, a, c, b):
        if n:
            yield f"Move {n} from {a} to {c}"
            yield from solve(n - 1, a, b, c)
            yield str(next(boards))
            yield from solve(n - 1, b, c, a)

    lines = [str(next(boards)), *solve(disks, "A", "C", "B")]
    (row,) = check(text="\n".join(lines)).rows
    assert (row.verdict, row.line) == ("unreadable", 2), row.message
