"""Rules of the reader that no sample file happens to need."""

import json

import pytest

from explorer import check
from tests.grading.printing import BOARDS, USUAL, Style, hanoi, places, stacks_after

MOVES = Style(USUAL).print(hanoi(3), 3).splitlines()
PAIRS = [("ABC"[source], "ABC"[target]) for _, source, target in hanoi(3)]
STATES = stacks_after(hanoi(3), 3)
LISTS = list(map(BOARDS["lists"], STATES))


def graded(*lines, **options):
    return check(text="\n".join(lines), **options).rows[0]


def passes(row, moves=7):
    return (row.verdict, row.moves, row.warnings) == ("optimal", moves, ())


def test_a_plan_cannot_put_a_disk_on_a_covered_place():
    row = graded(
        *(f"(move {a})" for a in ("d1 d2 peg3", "d2 d3 peg2", "d1 peg3 peg2", "d3 peg1 peg3"))
    )
    assert (row.illegal_move, row.reason) == (3, "wrong_disk")
    assert "another disk lies on peg2" in row.message


def test_a_comment_in_a_plan_is_no_action():
    plan = ["(move d1 d2 peg2)", "(move d2 peg1 peg3)", "(move d1 peg2 d2)"]
    row = graded("; tried (move d1 d2 peg3)", *plan)
    assert (row.verdict, row.moves) == ("optimal", 3), row.message


def test_an_optimal_list_among_as_many_complaints_gets_no_verdict():
    assert graded(*(f"{move}\nInvalid move" for move in MOVES)).reason == "unclear_line"


def test_letters_stand_for_the_given_names_but_other_names_do_not():
    assert passes(graded(*MOVES, peg_names="red,green,blue", goal="blue"))
    others = Style(USUAL, "X Y Z").print(hanoi(3), 3)
    assert graded(others, peg_names="red,green,blue").reason == "unknown_pegs"


def test_a_disk_and_its_target_need_the_start_among_unordered_pegs():
    text = Style("Move disk {d} to {t}", "red green blue").print(hanoi(3), 3)
    assert graded(text).reason == "unknown_pegs"
    assert passes(graded(text, start="red"))


def test_boards_may_start_on_any_peg():
    row = graded(*(BOARDS["lists"]([b, a, c]) for a, b, c in STATES))
    assert passes(row)
    assert "The start is B, as first shown." in row.assumptions


def test_boards_of_another_size_are_another_puzzle():
    row = graded(*LISTS, disks=4)
    assert (row.reason, row.line) == ("other_puzzle", 1)


def test_boards_from_elsewhere_than_the_given_start_fail_at_once():
    row = graded(*LISTS[3:], start="A")
    assert (row.illegal_move, row.reason) == (1, "not_one_move")


def test_a_first_board_with_a_disk_on_a_smaller_one_is_refused():
    row = graded("[3, 1, 2] [] []", "[3, 1] [2] []", "[3] [2, 1] []", "[] [2, 1] [3]")
    assert (row.verdict, row.line) == ("unreadable", 1)


@pytest.mark.parametrize("disks", [1, 3])
def test_a_board_that_shows_the_goal_is_no_step(disks):
    first, *rest = map(BOARDS["lists"], stacks_after(hanoi(disks), disks))
    assert passes(graded("Start:", first, "Goal:", rest[-1], first, *rest), 2**disks - 1)


def test_labelled_stacks_may_come_in_any_order():
    boards = [[f"{name}: {peg}" for name, peg in zip("ABC", b, strict=True)] for b in STATES]
    turned = [" ".join(board[k % 3 :] + board[: k % 3]) for k, board in enumerate(boards)]
    assert passes(graded(*turned, goal="C"))
    assert graded(*turned, goal="B").verdict == "unfinished"


def test_moves_that_the_boards_outnumber_do_not_fail():
    lines = [line for pair in zip(MOVES, LISTS[1:], strict=True) for line in pair]
    assert graded(LISTS[0], *lines[:-2], lines[-1]).verdict == "unreadable"


def test_a_board_that_lacks_a_line_fails_no_list():
    lines = "".join(map(BOARDS["a line a disk"], STATES)).splitlines()
    for lost in range(len(lines)):
        row = graded(*lines[:lost], *lines[lost + 1 :])
        assert row.verdict in ("optimal", "unreadable"), (lost, row.message)


def test_a_comment_in_a_program_is_not_its_output():
    program = ["def hanoi(n, a, b, c):", '    """', *MOVES[:3], '    """', "    print(n)"]
    assert graded(*program).reason == "source_code"


def test_output_may_stand_beside_its_fenced_program():
    program = ["```python", "def hanoi(n, a, b, c):", "    print((a, c))", "```"]
    assert passes(graded(*program, "```", *map(str, PAIRS), "```"))


def test_a_quoted_cell_may_hold_the_delimiter():
    rows = (f'"first, this",{source},{target}' for source, target in PAIRS)
    assert passes(graded("note,from,to", *rows))


@pytest.mark.parametrize("heading", ["Peg A", "Target state", "Stack size"])
def test_a_further_heading_is_no_part_of_a_move(heading):
    rows = (f"9,{source},{target}" for source, target in PAIRS)
    assert passes(graded(f"{heading},Source peg,Target peg", *rows))


def test_a_comment_in_data_holds_no_move():
    assert passes(graded("[", *(f"    {pair},  # not ('C', 'A')" for pair in PAIRS), "]"))


def test_other_data_may_follow_the_list():
    moves = json.dumps([{"from": source, "to": target} for source, target in PAIRS])
    assert passes(graded(moves, json.dumps({"to": "teacher", "seconds": 0.1})))


def test_a_record_of_a_call_is_no_move():
    records = (f"move(from={source}, to={target})" for source, target in PAIRS)
    row = graded("solve(from=A, to=C)", *records)
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_a_tuple_that_lacks_its_bracket_does_not_pass_in_silence():
    assert not passes(graded(str([*PAIRS, ("C", "A")]).replace("('C', 'A')", "('C', 'A', ('x')")))


def test_names_are_spelt_as_the_moves_spell_them():
    text = Style(USUAL, "Red Green Blue").print(hanoi(3), 3)
    assert "from Red to Blue" in graded("RED AND BLUE", text).message


@pytest.mark.parametrize("names", [range(11), range(5, 60, 5), "klmnopqrstu"])
def test_a_series_of_more_pegs_than_a_puzzle_may_have_is_refused(names):
    pairs = [*zip(names, [*names[1:], names[0]], strict=True)]
    row = graded("\n".join(f"Move the disk from {a} to {b}" for a, b in pairs))
    assert row.reason == "unknown_pegs"
    assert "more than 10 pegs" in row.message


RIGHT = {
    "statements outside the fence of their program": "```\ndef f(n):\n    print('x')\n```\n"
    + Style("move({s},{t});").print(hanoi(3), 3),
    "one import is no program": "import math\n" + Style("{s} {t}").print(hanoi(3), 3),
    "braces of TeX": Style(r"\move{{{s}}}{{{t}}}", "a b c").print(hanoi(3), 3),
    "pairs of digits on one line": Style("{s}{t}", "1 2 3", " ").print(hanoi(3), 3),
    "a column for the spare": Style("{s},{t},{u}", before="from,to,via\n").print(hanoi(3), 3),
    "a level that stays": Style("level 2: move from {s} to {t}").print(hanoi(3), 3),
    "a numbered tower": Style("tower 5: move from {s} to {t}").print(hanoi(3), 3),
    "escapes of JSON": Style(
        '{{"from": "{s}", "to": "{t}"}}', r"Z\u00fcrich Gen\u00e8ve K\u00f6ln"
    ).print(hanoi(3), 3),
    "a disk and its numbered peg": "\n".join(
        f"Disk {disk} {peg + 1}" for board in STATES for disk, peg in places(board)
    ),
    "each move over the state that it is made in": "\n".join(
        [*(f"{move}\n{board}" for move, board in zip(MOVES, LISTS[:-1], strict=True)), LISTS[-1]]
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_lists_pass_with_no_warning(name):
    row = graded(RIGHT[name])
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


def test_the_boards_at_either_end_are_too_few_to_excuse_an_early_slip():
    moves = Style(USUAL).print(hanoi(4)[1:], 4)
    row = graded("[4, 3, 2, 1] [] []", moves, "[] [] [4, 3, 2, 1]")
    assert (row.verdict, row.illegal_move) == ("illegal", 1)


def test_a_title_with_a_colon_is_no_first_move():
    moves = Style("Move disk from {s} to {t}").print(hanoi(4), 4)
    row = graded("Move from A to C:", moves)
    assert (row.verdict, row.moves) == ("optimal", 15)


def test_a_given_name_that_says_destination_is_the_goal():
    moves = Style("{s} -> {t}", "src aux dest").print(hanoi(3, 0, 1, 2), 3)
    row = graded(moves, peg_names="src,aux,dest")
    assert (row.verdict, row.remaining) == ("unfinished", 7)


def test_a_longer_solution_for_another_size_is_pointed_out():
    row = graded("Move disk 1 from A to B", "Move disk 1 from B to C", *MOVES[1:], disks=2)
    assert (row.verdict, row.warnings) == ("illegal", ("It is legal, though longer, for 3 disks.",))
