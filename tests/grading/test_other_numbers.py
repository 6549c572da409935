"""A program may print any number beside a move. It is not failed for one that is no disk."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import Style, hanoi, stacks_after
from tests.grading.rows import graded

# From the number of disks, the step, the disk, and the stacks that it has left and reached.
NUMBERS = {
    "depth": lambda n, step, disk, left, reached: n - disk,
    "remaining": lambda n, step, disk, left, reached: 2**n - 1 - step,
    "left": lambda n, step, disk, left, reached: len(left),
    "height": lambda n, step, disk, left, reached: len(reached),
    "on disk": lambda n, step, disk, left, reached: [0, *reached][-2],
    "on top of disk": lambda n, step, disk, left, reached: ["-", *reached][-2],
    "below": lambda n, step, disk, left, reached: [None, *reached][-2],
    "width": lambda n, step, disk, left, reached: 2 * disk + 1,
    "binary": lambda n, step, disk, left, reached: f"{step:0{n}b}",
}
PLACES = ["{move} ({label} {x})", "{label}: {x} | {move}", "{move} ({x})", "[{x}] {move}"]
MOVES = ["{s} -> {t}", "Move from {s} to {t}", "Move disk {d} from {s} to {t}"]


def printed(label, place, move, n, pegs="ABC"):
    lines, boards = [], stacks_after(hanoi(n), n)
    for step, (d, s, t) in enumerate(hanoi(n), 1):
        x = NUMBERS[label](n, step, d, boards[step][s], boards[step][t])
        lines.append(place.format(label=label, x=x, move=move.format(d=d, s=pegs[s], t=pegs[t])))
    return lines


@pytest.mark.parametrize("label", NUMBERS)
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("move", MOVES)
def test_a_right_list_is_not_failed(label, place, move):
    for n, pegs in [(2, "ABC"), (3, "123"), (4, "ABC")]:
        row = graded("\n".join(printed(label, place, move, n, pegs)))
        assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", n)


@given(*map(st.sampled_from, [list(NUMBERS), PLACES, MOVES, range(15)]))
def test_a_list_that_lacks_a_move_does_not_pass(label, place, move, lost):
    lines = printed(label, place, move, 4)
    del lines[lost]
    assert graded("\n".join(lines), disks=4).verdict != "optimal"


def test_the_refusal_says_that_the_numbers_are_the_cause():
    row = graded("\n".join(printed("height", PLACES[1], MOVES[0], 3)))
    assert (row.reason, row.line) == ("unclear_order", 1)
    assert "pass only without their numbers" in row.message


def test_one_wrong_number_among_disks_is_a_slip():
    lines = [f"{d}: {'ABC'[s]} -> {'ABC'[t]}" for d, s, t in hanoi(3)]
    lines[5] = "3: B -> C"
    row = graded("\n".join(lines))
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "wrong_disk", 6)


@pytest.mark.parametrize("form", ["Move disk {} from {} to {}", "Move {} from {} to {}"])
def test_a_number_that_is_called_the_disk_is_held_to_that(form):
    row = graded("\n".join(form.format(d + 1, "ABC"[s], "ABC"[t]) for d, s, t in hanoi(3)))
    assert (row.verdict, row.reason) == ("illegal", "wrong_disk")


def test_the_number_that_is_called_the_disk_comes_before_one_that_runs_like_it():
    row = graded("disk 1 from A to B - 2\ndisk 2 from A to C - 1\ndisk 1 from B to C - 2")
    assert (row.verdict, row.disks) == ("optimal", 2), row.message


@pytest.mark.parametrize("form", ["Player {}: {} -> {}", "Worker {} moves from {} to {}"])
@pytest.mark.parametrize("n", [3, 4])
def test_two_who_take_turns_are_no_disks(form, n):
    lines = (form.format(k % 2 + 1, "ABC"[s], "ABC"[t]) for k, (_, s, t) in enumerate(hanoi(n)))
    assert graded("\n".join(lines)).reason == "unclear_order"


@pytest.mark.parametrize("form", ["{s} --> {t}, {d}", "{d} {s} {t}", "[{d}] {s} to {t}"])
@pytest.mark.parametrize("n", [3, 4])
def test_a_number_for_each_print_statement_does_not_shrink_the_puzzle(form, n):
    lines = [form.format(d=min(d, 2), s="ABC"[s], t="ABC"[t]) for d, s, t in hanoi(n)]
    assert graded("\n".join(lines)).reason == "unclear_order"


@pytest.mark.parametrize("n", [2, 3, 4])
def test_of_two_disks_the_one_before_from_moves(n):
    form = "Disk {} is freed by moving disk {} from {} to {}"
    row = graded("\n".join(form.format(d + 1, d, "ABC"[s], "ABC"[t]) for d, s, t in hanoi(n)))
    assert (row.verdict, row.disks) == ("optimal", n), row.message


@pytest.mark.parametrize("step", ["{i}", "{j}"])
@pytest.mark.parametrize(
    ("form", "header"),
    [
        ('{{"n": STEP, "from": "{s}", "to": "{t}"}}', ""),
        ('{{"num": STEP, "move": {{"src": "{s}", "dst": "{t}"}}}}', ""),
        ("STEP,{s},{t}", "n,from,to\n"),
    ],
)
def test_a_vague_heading_over_numbers_that_count_up_is_the_step(step, form, header):
    style = Style(form.replace("STEP", step), before=header)
    row = graded(style.print(hanoi(3), 3))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 3, ()), row.message
    assert graded(style.print(hanoi(3)[:-1], 3)).remaining == 1


def test_a_disk_that_is_named_twice_is_no_step():
    detour = [(1, 0, 1), (1, 1, 2), *hanoi(3)[1:]]
    assert graded(Style("Pop {d} from {s}\nPush {d} to {t}").print(detour, 3)).extra == 1


@pytest.mark.parametrize("limit", ["more than 1000", "up to 20", "over 64", "at most 9"])
def test_a_limit_is_not_the_number_of_disks(limit):
    row = graded(Style("{s} -> {t}", before=f"A note on {limit} disks\n").print(hanoi(3), 3))
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("heading", ["disk", "size", "d"])
def test_a_disk_that_counts_up_does_not_pass_in_silence(heading):
    row = graded(Style("{i},{s},{t}", before=f"{heading},from,to\n").print(hanoi(3), 3))
    assert row.verdict != "optimal" or row.warnings
