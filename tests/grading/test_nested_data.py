"""Data may have more around its moves than one list."""

import json
from functools import partial
from pprint import pformat

import pytest

from tests.grading.printing import hanoi, stacks_after
from tests.grading.rows import graded

LAYOUTS = [json.dumps, partial(json.dumps, indent=2), partial(pformat, sort_dicts=False)]
ITEMS = {
    "records": lambda d, s, t: {"disk": d, "from": s, "to": t},
    "records with fewer keys": lambda d, s, t: {"from": s, "to": t},
    "pairs": lambda d, s, t: [s, t],
    "sentences": "Move disk {} from {} to {}".format,
}
WRAPPINGS = {
    "the puzzle": lambda n, moves: {"n": n, "from": "A", "to": "C", "steps": moves},
    "the input": lambda n, moves: {"input": {"n": n, "src": "A", "dst": "C"}, "output": moves},
    "a result": lambda n, moves: {"result": {"n": n, "from": "A", "to": "C", "steps": moves}},
}


def listed(item, moves):
    return [ITEMS[item](d, "ABC"[s], "ABC"[t]) for d, s, t in moves]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("item", ITEMS)
@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("n", [2, 4])
def test_a_record_around_the_moves_is_no_move(layout, item, wrapping, n):
    row = graded(layout(WRAPPINGS[wrapping](n, listed(item, hanoi(n)))))
    assert (row.verdict, row.disks) == ("optimal", n), row.message


@pytest.mark.parametrize("item", ["records", "pairs"])
def test_nor_is_it_where_it_closes_past_the_head(item):
    row = graded(json.dumps(WRAPPINGS["the puzzle"](11, listed(item, hanoi(11))), indent=1))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 2047, ()), row.message


@pytest.mark.parametrize("item", ["records", "records with fewer keys", "pairs"])
def test_it_does_not_stand_in_for_a_lost_last_move(item):
    row = graded(json.dumps(WRAPPINGS["the puzzle"](3, listed(item, hanoi(3)[:-1]))))
    assert (row.verdict, row.moves) in [("unfinished", 6), ("unreadable", None)], row.message


def tree(n, node, source="A", target="C", spare="B"):
    below = ((source, spare, target), (spare, target, source)) if n > 1 else ()
    return node(n, source, target, [tree(n - 1, node, *pegs) for pegs in below])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("item", ["records", "records with fewer keys"])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_a_call_tree_gets_no_verdict(layout, item, n):
    row = graded(layout(tree(n, lambda d, s, t, calls: ITEMS[item](d, s, t) | {"calls": calls})))
    assert (row.verdict, row.reason) == ("unreadable", "unclear_order"), row.message


@pytest.mark.parametrize("layout", LAYOUTS)
def test_nested_lists_in_the_order_of_play_pass(layout):
    row = graded(layout(tree(3, lambda d, s, t, calls: [*calls[:1], [s, t], *calls[1:]])))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_for_each_disk_gets_no_verdict(layout):
    lists = {f"disk{k}": listed("pairs", [m for m in hanoi(3) if m[0] == k]) for k in (1, 2, 3)}
    assert graded(layout(lists)).reason == "unclear_order"


@pytest.mark.parametrize("item", ["records", "pairs"])
def test_steps_as_keys_pass_in_order_and_do_not_fail_when_sorted_as_text(item):
    steps = {f"step{k}": move for k, move in enumerate(listed(item, hanoi(4)), 1)}
    assert graded(json.dumps(steps, indent=2)).warnings == ()
    assert graded(json.dumps(steps, indent=2, sort_keys=True)).verdict == "unreadable"


@pytest.mark.parametrize("layout", LAYOUTS[:2])
def test_moves_in_a_wrapping_each_are_one_list(layout):
    steps = [{"step": k, "move": move} for k, move in enumerate(listed("pairs", hanoi(3)), 1)]
    row = graded(layout(steps))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
    steps[2]["move"] = ["A", "B"]
    row = graded(layout(steps))
    assert (row.verdict, row.illegal_move) == ("illegal", 3), row.message


def test_a_key_for_errors_is_no_complaint():
    row = graded(json.dumps([move | {"error": None} for move in listed("records", hanoi(3))]))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("n", [2, 3])
def test_each_end_of_a_move_may_be_a_record_with_its_stack(layout, n):
    def printed(moves):
        def end(board, peg):
            return {"peg": "ABC"[peg], "disks": board[peg]}

        steps = zip(moves, stacks_after(moves, n)[1:], strict=True)
        return layout([{"from": end(b, s), "to": end(b, t)} for (_, s, t), b in steps])

    row = graded(printed(hanoi(n)))
    assert (row.verdict, row.disks) == ("optimal", n), row.message
    assert graded(printed(hanoi(n)[:-1]), disks=n).remaining == 1


@pytest.mark.parametrize("form", ["[{}, {}, {}]", "{}, {}, {}"])
@pytest.mark.parametrize(
    "legend", ["Each move is [disk id, from peg, to peg].", "The moves are (disk, from, to):"]
)
def test_a_legend_within_a_sentence_names_its_first_column_too(legend, form):
    rows = [form.format(*move) for move in hanoi(3)]
    assert graded("\n".join([legend, *rows])).verdict == "optimal"
    rows[3] = form.format(2, 0, 2)
    row = graded("\n".join([legend, *rows]), disks=3)
    assert (row.reason, row.illegal_move) == ("wrong_disk", 4)
