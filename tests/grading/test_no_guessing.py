"""What stands around and among the moves never turns into a wrong verdict."""

from pathlib import Path

import pytest

from explorer import check
from tests import simulator
from tests.grading.printing import ONE, USUAL, Style, hanoi, stacks_after, traced


def lines(form, pegs="A B C", moves=None, **more):
    return Style(form, pegs, **more).print(moves or hanoi(3), 3).split("\n")


SENTENCES, ARROWS, PAIRS = lines(USUAL), lines("{s} -> {t}"), lines("{s} {t}", ONE)
NUMBERED, TRIPLES = lines("{i}. " + USUAL), lines("{d},{s},{t}", ONE)
RECORDS = lines('{{"from": "{s}", "to": "{t}"}}')
TABLE = lines("| {i} | {d} | {s} | {t} |", before="| Step | Disk | From | To |\n|-|-|-|-|\n")
BOARDS = stacks_after(hanoi(3), 3)
STATES = list(map(str, BOARDS))
PLAN = (Path(__file__).parents[1] / "data/move-lists/pddl-plan.txt").read_text().splitlines()


def graded(text, **options):
    return check(text="\n".join(text), **({"disks": 3, "goal": "C"} | options)).rows[0]


def replaced(text, index, *new):
    return [*text[:index], *new, *text[index + 1 :]]


def drawing(board):
    return [" ".join(str(peg[k]) if k < len(peg) else "0" for peg in board) for k in (2, 1, 0)]


@pytest.mark.parametrize(
    "text",
    [
        traced("hanoi({d}, {s}, {t})"),
        traced("Moving tower of height {d} from {s} to {t}"),
        traced("Move {d} disks from {s} to {t}", "{s} -> {t}"),
        traced("move({d},{s},{t},{u})", "{s} {t}", "123"),
        traced("toh {d} {s} {t} {u}", "{s} {t}", "123"),
        ["3 7", *PAIRS],
        ["0: 3", "1: 2", "2: 1", *lines("move({s},{t}).", "a b c")],
        ["Source: A, Destination: C", *ARROWS],
        ["n=3 (A -> C)", *ARROWS],
        ["The key step: move disk 3 from A to C", *SENTENCES],
        ["Move disk n from source to target", *SENTENCES],
        ["For example moves = [[1, 0, 2], [2, 0, 1], ...]", *SENTENCES],
        [*SENTENCES, "Note that the largest disk moves only once, from A to C."],
        [*NUMBERED, "Summary: " + ", ".join(ARROWS)],
        [*TABLE[:2], "| 0 | - | - | - | all on A |", *TABLE[2:]],
        [*TABLE, "| Total | 7 | | |"],
        replaced(SENTENCES, 3, "Now move the largest disk from A to C"),
        replaced(SENTENCES, 3, "**Step 2: Move the largest disk from A to C**", SENTENCES[3]),
        replaced(NUMBERED, 3, "### Step 2: Move disk 3 from A to C", NUMBERED[3]),
        [
            x
            for move, board in zip(SENTENCES, BOARDS[1:], strict=True)
            for x in (move, *drawing(board))
        ],
        ["Goal: [] [] [3, 2, 1]", *STATES, "Final: " + STATES[-1]],
        replaced(ARROWS, 2, "C -> B (2 disks are done)"),
        replaced(NUMBERED, 6, NUMBERED[6] + ", and all disks are there"),
        [" ".join(NUMBERED[:4]), " ".join(NUMBERED[4:])],
        [" ".join(PLAN)],
        [f"{step}.000: {action}  [1.000]" for step, action in enumerate(PLAN)],
    ],
)
def test_banners_traces_and_prose_are_no_moves(text):
    row = graded(text)
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (replaced(SENTENCES, 3, "Move disk 3 from A to"), 4),
        (replaced(SENTENCES, 0, "Move disk 1 from to C"), 1),
        (replaced(SENTENCES, 6, "Move disk 1 fr"), 7),
        (replaced(SENTENCES, 3, "A -> C"), 4),
        (replaced(ARROWS, 3, "A -> ?"), 4),
        (replaced(lines("Verplaats schijf {d} van {s} naar {t}"), 3, "Verplaats schij"), 4),
        (replaced(PAIRS, 3, "1"), 4),
        (replaced(TRIPLES, 0, "n/a,1,3"), 1),
        (replaced(RECORDS, 3, '{"from": "A"}'), 4),
        (replaced(RECORDS, 3, "Move A to C"), 4),
        (replaced(TABLE, 5, "| 4 | 3 | A | |"), 6),
        (replaced(TABLE, 2, "| 1 | 1 | A | |"), 3),
        (replaced(PLAN, 3, "(move d3 peg1)"), 4),
        (["[[1,0,2], [2,0,1],", "[1,2], [3,0,2], [1,1,0], [2,1,2], [1,0,2]]"], 2),
    ],
)
def test_a_damaged_move_is_refused_with_its_line(text, line):
    row = graded(text)
    assert (row.verdict, row.reason, row.line) == ("unreadable", "unclear_line", line), row.message


def test_a_remark_that_may_be_a_move_is_named_when_the_rest_passes():
    row = graded(replaced(SENTENCES, 3, "So disk 3 is free to go from A to C.", SENTENCES[3]))
    assert row.verdict == "optimal"
    assert row.warnings[0].startswith("Line 4 looks like a move but was skipped")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ([""], "empty"),
        (["I could not work out how to get from A to C, sorry. Please be kind."], "no_moves"),
        (["x y z"] * 3, "no_moves"),
        (["Name: Jo", "ID: 12 34"], "no_moves"),
        (["def h(n):", "  # move disk from A to C", '  print("Move", n)'], "source_code"),
        (traced("hanoi({d}, '{s}', '{t}', '{u}')", ""), "no_moves"),
        (lines("Move disk {d} from {a} to {c}"), "no_moves"),
        (["[(0,0,0), (0,0,2), (0,1,2), (0,1,1), (2,1,1), (2,1,0), (2,2,0), (2,2,2)]"], "no_moves"),
        ([*SENTENCES, "Traceback (most recent call last):"], "crashed"),
        ([*PAIRS, 'Exception in thread "main" java.lang.StackOverflowError'], "crashed"),
        (NUMBERED + NUMBERED, "two_attempts"),
        (TABLE + TABLE, "two_attempts"),
        (SENTENCES + SENTENCES, "two_attempts"),
        ([*lines(USUAL, moves=hanoi(3, 0, 1, 2)), "Wait, again:", *SENTENCES], "two_attempts"),
        (["[[1, 3], [1, 2]]", "No:", "[[1, 2], [1, 3], [2, 3]]"], "two_attempts"),
        ([*SENTENCES, "..."], "left_out"),
        (lines("Weka {t} diski {d} iliyo {s}"), "unclear_order"),
        (lines("Place on {t} the disk that is on {s}"), "unclear_order"),
        (["AAA CAA CBA BBA BBC ABC ACC CCC"], "unclear_order"),
        (lines(USUAL, "red green blue"), "unknown_pegs"),
        (lines(USUAL, "A H Z"), "unknown_pegs"),
        (STATES[2:], "other_puzzle"),
    ],
)
def test_what_cannot_be_known_is_refused(text, reason):
    row = graded(text)
    assert (row.verdict, row.reason) == ("unreadable", reason), row.message


@pytest.mark.parametrize(
    "text",
    [
        replaced(SENTENCES, 3, "..."),
        replaced(TABLE, 5, "| ... | ... | ... | ... |"),
        ["moves = [[1,0,2], [2,0,1], [1,2,1], ...]"],
        ["[", "[ 1, 3 ], [ 1, 2 ], [ 3, 2 ],", "... 4 more items", "]"],
        ["A->C, A->B, C->B, ..., A->C"],
        [*ARROWS[:2], ARROWS[2] + " ..."],
        replaced(SENTENCES, 3, ".", ".", "."),
        replaced(SENTENCES, 3, "(the remaining moves are similar)"),
        [*STATES[:4], "⋮", STATES[-1]],
    ],
)
def test_only_the_moves_before_a_gap_count(text):
    row = graded(text)
    assert (row.verdict, row.moves, row.remaining) == ("unfinished", 3, 4), row.message
    assert "left out" in row.warnings[0]
    assert graded(text, disks=None, goal=None).verdict != "optimal"


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        (replaced(SENTENCES, 3, "Move disk 3 from A to None"), 4, "unknown_peg"),
        (replaced(SENTENCES, 3, "Move disk 3 from A to D"), 4, "unknown_peg"),
        (replaced(PAIRS, 3, "1 0"), 4, "unknown_peg"),
        (replaced(STATES, 3), 3, "not_one_move"),
        (replaced(STATES, 3, STATES[2], STATES[3]), 3, "not_one_move"),
        (replaced(STATES, 2, "[[3], [], [1, 2]]"), 2, "larger_on_smaller"),
        (replaced(STATES, 1, "[[3, 1], [2], []]"), 1, "wrong_disk"),
        (["AAA AAC ABC CBB CBA CCA CCC"], 3, "not_one_move"),
        (replaced(PLAN, 1, "(move d2 d3 d1)"), 2, "larger_on_smaller"),
        (replaced(PLAN, 0, "(move d1 d3 peg3)"), 1, "wrong_disk"),
    ],
)
def test_each_family_finds_its_illegal_moves(text, move, reason):
    row = graded(text)
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", move, reason), row.message


def test_unknown_names_need_no_order_until_it_matters():
    colours = lines(USUAL, "red green blue")
    assert graded(colours, goal=None).verdict == "optimal"
    assert graded(colours, goal="BLUE").verdict == "optimal"
    assert graded(colours, goal="green").verdict == "unfinished"
    assert graded(colours, peg_names="red,green,blue").verdict == "optimal"
    assert "`peg_names`" in graded(colours[:5], goal=None).message


def test_own_names_come_before_our_letters():
    to_centre = lines(USUAL, "L C R", hanoi(3, 0, 1, 2))
    assert graded(to_centre, goal="C").verdict == "optimal"
    assert graded(lines("{s} {t}", "0 1 2"), goal="2").verdict == "optimal"
    assert graded(PAIRS, goal="2").verdict == "unfinished"
    assert graded(lines(USUAL, "peg1 peg2 peg3"), start="peg1", goal="Peg 3").verdict == "optimal"


@pytest.mark.parametrize("pegs", ["A B C D", "0 1 2 3", "src aux1 aux2 dst", "S A B D"])
def test_a_fourth_peg_is_inferred(pegs):
    names = pegs.split()
    text = [f"({names[a]}, {names[b]})" for a, b in ((0, 1), (0, 2), (0, 3), (2, 3), (1, 3))]
    row = graded(text, disks=None, goal=None)
    assert (row.verdict, row.moves, len(row.puzzle.pegs)) == ("optimal", 5, 4)


def test_names_of_several_words_are_read():
    names = "Tower of Brahma,spare one,goal post"
    text = lines("Shift disk {d} from {s} to {t}", names)
    assert graded(text).verdict == "optimal"
    assert graded(text, peg_names=names).verdict == "optimal"


def test_words_of_two_letters_are_states_if_they_start_with_a_tower():
    assert graded(["AA AB CB CC"], disks=2).family == "states"
    assert graded(["AB AC BC"], disks=2).verdict == "optimal"


def test_a_peg_named_like_a_destination_is_the_goal():
    row = graded(lines(USUAL, "src aux dest", hanoi(3, 0, 1, 2)), goal=None)
    assert row.verdict == "unfinished"
    assert "The tower ended on aux, but the goal is dest." in row.warnings


def test_data_beats_prose_with_a_warning():
    row = graded([*lines(USUAL, moves=hanoi(3, 0, 1, 2))[:5], str([m[1:] for m in hanoi(3)])])
    assert row.verdict == "optimal"
    assert "differ from the list on line 6" in row.warnings[0]


def test_a_start_on_another_peg_is_only_a_hint():
    row = graded(lines(USUAL, moves=hanoi(3, 1, 2, 0)))
    assert (row.reason, row.warnings) == ("empty_peg", ("It would be optimal with start='B'.",))


def test_a_pattern_settles_the_order():
    text = lines("Weka {t} diski {d} iliyo {s}")
    assert graded(text, pattern="weka {to} {} {disk} iliyo {from}").verdict == "optimal"
    assert (
        graded(replaced(text, 2, "Weka B diski"), pattern="{to} diski {disk} iliyo {from}").line
        == 3
    )
    assert graded(["13", "12", "32"], pattern="{from}{to}").remaining == 4
    assert graded(text, pattern="{from} => {to}").reason == "no_moves"


def test_boards_of_the_aim_and_of_a_summary_fail_no_list_of_states():
    row = graded([STATES[0], "We want " + STATES[-1], *STATES[1:]])
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
    for again, line in (([STATES[0], STATES[-1]], 9), (STATES, 10)):
        row = graded([*STATES, *again])
        assert (row.reason, row.line) == ("two_attempts", line), row.message
    assert "starts on line 9" in graded([*STATES, STATES[0]]).warnings[0]


def test_states_that_come_again_after_a_pause_are_graded_once():
    row = graded([*STATES, "Without recursion:", *STATES])
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
    assert ["graded once" in warning for warning in row.warnings] == [True]


def test_a_program_may_show_a_board_again_now_and_then():
    row = graded([*STATES[:4], STATES[3], STATES[4], *STATES[4:]])
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_what_a_search_tries_is_no_faulty_list():
    seen, boards, moves = ["AAA"], [], []
    for word in seen:
        moves.append(str(list(simulator.stacks_of(word, 3).values())))
        for near in simulator.neighbours(word, 3):
            boards.append(str(list(simulator.stacks_of(near, 3).values())))
            moves += [f"{a} -> {b}" for a, b in zip(word, near, strict=True) if a != b]
            seen += [near] * (near not in seen)
    assert graded(moves).verdict == graded([STATES[0], *boards]).verdict == "unreadable"


def test_a_prompt_may_run_into_each_of_several_lists():
    ask = "Enter the disks to take from peg 1 to 3: "
    text = [Style("{s} -> {t}", ONE, before=ask).print(hanoi(n), n) for n in (3, 4, 2)]
    assert graded(text, disks=None, goal=None).reason == "two_attempts"


def test_a_plan_for_ranges_of_disks_is_no_list_of_moves():
    text = traced("Shifting rings 1 through {d} from {s} to {t}", "")
    assert graded(text).reason == "no_moves"


def test_roles_that_every_move_names_are_not_its_pegs():
    form = "Next, from start to target: {s} {t}"
    assert graded(lines(form, ONE)).verdict == "optimal"
    assert graded(["Move disk 1 from start to target"] * 3).verdict == "illegal"


@pytest.mark.parametrize("base", ["take ring 1 from {s} {t} {u}", "take ring from {s} {t} via {u}"])
def test_a_base_case_that_names_the_spare_peg_is_no_trace(base):
    row = graded(lines("take ring from {s} {t}", base=base), disks=None, goal=None)
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize(
    ("form", "base", "pegs"),
    [
        ("carry disk {d} from{s} to {t}", "carry disk 1 from {s} to {t}", "s h d"),
        (USUAL, "Move disk 1from {s}to {t}", "Source Spair Finnish"),
        ("disk {d} fromrod{s}torod{t}", "", "x y z"),
        ("disk {d} from{s}to{t}", "disk 1 from {s} to {t}", "src aux dest"),
        ("Ring {d} from peg {s} to the {t} peg", "Ring 1 from the {s} peg to {t}", "red tan blue"),
        (
            "Ring {d} from peg {s} to peg {t}",
            "Ring 1 from the {s} peg to {t}",
            "orignal extra goal",
        ),
    ],
)
def test_a_name_is_found_whatever_it_runs_into(form, base, pegs):
    row = graded(lines(form, pegs, base=base), goal=None)
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}", "({s},{t})", "{i}. " + USUAL])
@pytest.mark.parametrize("before", ["", "How many rings lie on peg 1? ", "type the size n"])
@pytest.mark.parametrize("after", ["", "Total number of moves: 7", "that took 7 steps", "Done"])
def test_a_prompt_and_a_total_may_run_into_the_moves(form, before, after):
    row = graded(lines(form, before=before, after=after))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_a_prompt_may_run_into_a_base_case_in_other_words():
    text = lines(USUAL, base="Lifting disc 1 from {s} to {t}", before="Cuantos discos? ")
    assert graded(text).verdict == "optimal"


def test_a_total_hides_no_fault():
    row = graded(lines(USUAL, moves=hanoi(3)[:6], after="Total moves: 6"))
    assert (row.verdict, row.remaining) == ("unfinished", 1), row.message
    assert graded(lines(USUAL, after="Segmentation fault")).verdict == "unreadable"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (lines("{s} to {t}", before="The solution of Hanoi is:"), 1),
        (lines("from {s} to {t}", ONE, after="15"), 7),
        (replaced(SENTENCES, 3, "a/c"), 4),
    ],
)
def test_a_list_does_not_fail_if_its_lines_name_the_pegs_of_a_solution(text, line):
    row = graded(text)
    assert (row.reason, row.line) == ("unclear_line", line), row.message


@pytest.mark.parametrize(
    "form", ["Taken from disc {s} to {t}", "disk {d} from disk {s} to disk {t}"]
)
def test_pegs_may_be_called_disks(form):
    row = graded(["Tell me the number of discs", *lines(form, ONE)])
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize(("pegs", "start"), [("A B D", None), ("4 3 2", "4")])
def test_three_names_with_a_gap_are_three_pegs(pegs, start):
    row = graded(lines(USUAL, pegs), start=start, goal=None)
    assert (row.verdict, len(row.puzzle.pegs)) == ("optimal", 3), row.message


def test_an_estimate_of_the_time_is_no_move():
    text = ["It needs 1023 moves to bring 10 disks from rod A to rod C."]
    text += ["That is about 17 minutes if you move one disk every second."]
    assert graded(text, disks=None, goal=None).reason == "no_moves"


def test_a_faulty_list_after_a_right_one_is_a_second_attempt():
    row = graded([*PAIRS, "", *["1 3"] * 7])
    assert (row.reason, row.line) == ("two_attempts", 9), row.message
    assert graded([*PAIRS, *["1 3"] * 7]).verdict == "illegal"


@pytest.mark.parametrize(
    "head",
    [
        ["const count = (n) => {", "  return 2 ** n - 1;", "}"],
        ["let game = new Game(3);", "game.run();"],
        ["// #include <stdio.h>", "// int n;"],
        ["let solve = n => {", "  return n", "}"],
        ["from game import Game", "Game(3).run()"],
    ],
)
def test_a_program_that_prints_nothing_is_still_source_code(head):
    assert graded([*head, "// count(2) -> 3", "// count(3) -> 7"]).reason == "source_code"


@pytest.mark.parametrize("form", ["Move disks from {s} to {t}", "Перенос диска с {s} на {t}"])
def test_a_plural_without_a_count_is_one_disk(form):
    assert graded(lines(form)).verdict == "optimal"
    assert graded(traced(form, "{s} -> {t}")).verdict == "optimal"


def test_a_board_may_stand_above_the_move_that_leads_to_it():
    row = graded([*lines("{a} {b} {c}\n" + USUAL), STATES[-1]])
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("call", ["Entering: disk {d} from {s} to {t}", "n={d}, src={s}, dest={t}"])
@pytest.mark.parametrize("move", [USUAL, "{s} -> {t}"])
def test_a_trace_that_counts_down_is_no_list(call, move):
    row = graded(traced(call, move, "123"))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_moves_that_count_down_are_a_list_if_there_is_no_other():
    row = graded(traced(USUAL, ""))
    assert (row.illegal_move, row.reason) == (1, "wrong_disk")


def test_a_target_may_be_called_the_spare():
    assert graded(lines("Move disk {d} from source {s} to auxiliary {t}")).verdict == "optimal"


def test_a_disk_may_look_like_the_number_of_an_item():
    row = graded(lines("{d}) {s} => {t}"))
    assert (row.verdict, row.warnings) == ("optimal", ())


def test_moves_with_a_name_that_is_not_understood_are_not_dropped():
    text = lines("{s} -> {t}", "Start A1 Dest")
    assert graded(text, disks=None, goal=None).reason == "unclear_line"


@pytest.mark.parametrize("form", ["{} {} {}", "[{}, {}, {}]", "A: {}  B: {}  C: {}"])
def test_the_heights_of_the_pegs_tell_the_moves(form):
    def heights(boards):
        return [form.format(*map(len, board)) for board in boards]

    row = graded(heights(BOARDS))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message
    assert "heights" in row.assumptions[-1]
    assert graded(heights(BOARDS[:6])).remaining == 2
    assert graded(heights(BOARDS[:1] + BOARDS[2:])).verdict == "unreadable"
    piled = stacks_after([(1, 0, 2), (2, 0, 2), (3, 0, 2)], 3)
    assert graded(heights(piled)).reason == "larger_on_smaller"


def test_a_search_that_also_shows_its_frontier_is_no_faulty_list():
    seen, text = ["AAA"], []
    for word in seen:
        for near in (word, *simulator.neighbours(word, 3)):
            text += [f"Trying {a} -> {b}" for a, b in zip(word, near, strict=True) if a != b]
            text.append(str(list(simulator.stacks_of(near, 3).values())))
            seen += [near] * (near not in seen)
    assert graded(text).verdict == "unreadable"


def test_a_sentence_about_a_count_is_no_solution_for_one_disk():
    row = graded(["O total mínimo de jogadas é 15 e chega"], disks=None, goal=None)
    assert row.verdict == "unreadable"


def test_the_row_quotes_a_move_from_none():
    row = graded(["Move disk 1 from None to A", *SENTENCES])
    assert "'Move disk 1 from None to A'" in row.message


@pytest.mark.parametrize("title", ["After {} moves:", "{}"])
def test_a_counter_above_each_state_is_no_total(title):
    row = graded([f"{title.format(k)}\n{state}" for k, state in enumerate(STATES)])
    assert (row.verdict, row.warnings) == ("optimal", ())
