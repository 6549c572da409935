"""A damaged list never passes in silence."""

import json

import pytest

from tests.grading.printing import ONE, ONE_A_LINE, USUAL, Style, hanoi, stacks_after
from tests.grading.rows import graded

HEADER = "number,disk,from,to,state"


def printed(form, pegs="A B C"):
    return Style(form, pegs).print(hanoi(3), 3)


def names_line(row, line):
    return row.verdict == "unreadable" or any(f"ine {line}" in text for text in row.warnings)


def is_symmetric(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]]


@pytest.mark.parametrize("style", ONE_A_LINE, ids=lambda style: ascii(style.move))
def test_half_a_move_among_the_moves_is_never_dropped_in_silence(style):
    lines = style.print(hanoi(3), 3).split("\n")
    middle = style.before.count("\n") + 3
    for half in is_symmetric(lines[middle]):
        row = graded("\n".join([*lines[:middle], half, *lines[middle + 1 :]]), disks=3, goal="C")
        is_whole = row.moves == 7
        assert is_whole or names_line(row, middle + 1) or not any(map(str.isalnum, half)), half


@pytest.mark.parametrize(
    ("form", "pegs"),
    [
        ("{s} => {t}", ONE),
        ("Disk {d} moved from {s} to {t}", "Source Auxiliary Destination"),
        ("Siirrä kiekko {d} tangosta {s} tankoon {t}", "A B C"),
        ('{{"step": {i}, "disk": {d}, "from": "{s}", "to": "{t}"}}', "A B C"),
    ],
)
def test_half_of_the_last_move_is_refused(form, pegs):
    *lines, last = printed(form, pegs).split("\n")
    for half in is_symmetric(last):
        row = graded("\n".join([*lines, half]), disks=3, goal="C")
        assert (row.reason, row.line) == ("unclear_line", 7), half


def test_half_a_state_is_refused():
    lines = [str(tuple(map(tuple, board))) for board in stacks_after(hanoi(3), 3)]
    for half in is_symmetric(lines[4]):
        assert graded("\n".join([*lines[:4], half, *lines[5:]])).reason == "unclear_line"


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        (printed("{s} -> {t}", ONE).replace("2 -> 1", "2 -> -1"), 5, "unknown_peg"),
        (printed("{s} {t}", ONE).replace("2 1", "2 -1"), 5, "unknown_peg"),
        (str([move[1:] for move in hanoi(3)]).replace("(1, 0)", "(-1, 0)"), 5, "unknown_peg"),
        (printed(USUAL).replace("disk 3", "disk -3"), 4, "wrong_disk"),
    ],
)
def test_a_minus_sign_counts(text, move, reason):
    row = graded(text, disks=3, goal="C")
    assert (row.illegal_move, row.reason) == (move, reason)


def test_a_minus_sign_counts_in_a_pattern():
    text = printed("{s} {t}", ONE).replace("2 1", "-2 1")
    assert graded(text, pattern="{from} {to}").reason == "unknown_peg"


@pytest.mark.parametrize("form", ["{s} -{d}-> {t}", "{i} - {s} - {t}", "Rod-{s} to Rod-{t}"])
def test_a_dash_is_no_minus_sign(form):
    assert graded(printed(form, ONE)).verdict == "optimal"


@pytest.mark.parametrize(
    "line",
    ["Move disk 3.5 from A to C", "Move disk 3 from A to C B", "Cannot move disk 3 from A to C"],
)
def test_a_move_that_says_more_than_the_others_is_refused(line):
    row = graded(printed(USUAL).replace("Move disk 3 from A to C", line), disks=3)
    assert (row.reason, row.line) == ("unclear_line", 4)


@pytest.mark.parametrize("text", [HEADER, json.dumps({"length": 0, "moves": []})])
def test_an_empty_listing_passes_only_where_the_flags_need_no_move(text):
    for flags in ({}, {"goal": "C"}, {"start": "B"}, {"pegs": 4}):
        assert graded(text, **flags).reason == "no_moves"
    for flags in ({"disks": 3}, {"start": "AB"}):
        assert graded(text, **flags).verdict == "unfinished"
    for flags in ({"disks": 0}, {"goal": "A"}, {"start": "b", "goal": "B"}):
        assert graded(text, **flags).verdict == "optimal"


def test_two_counts_are_no_move():
    assert graded("3 7").reason == "no_moves"


def test_a_cut_may_run_through_the_first_word():
    row = graded(printed("move({s},{t}).", "a b c").replace("move(b,a)", "ve(b,a)"), disks=3)
    assert (row.reason, row.line) == ("unclear_line", 5)


def test_data_with_a_bracket_left_open_is_refused():
    text = "[" + printed("[{d}, {s}, {t}],", ONE) + "]"
    for damaged in (text.replace("[1, 2, 1],", "[1,"), text[:-1]):
        assert "never closes" in graded(damaged).message


def test_moves_that_all_lack_a_peg_are_not_passed_over():
    text = Style("{d} goes from to {t}", base="1 goes from {s} to {t}").print(hanoi(3), 3)
    assert (graded(text).reason, graded(text).line) == ("unclear_line", 2)


def test_a_prompt_that_swallows_a_peg_is_cut_off():
    row = graded("give the count of discs" + printed("{s} -> {t}", "a b c"))
    assert (row.verdict, row.moves) == ("optimal", 7)


def test_other_moves_of_the_same_pattern_are_no_echo():
    style = Style("Then move disk {d} from {s} to {t}", base="Shift disk 1 from {s} to {t}")
    assert graded(style.print([(1, 0, 1), (2, 0, 2), (2, 2, 0), (1, 1, 0)], 2)).moves == 4


def test_a_bracket_left_open_makes_no_record_of_the_moves_after_it():
    first, *rest = printed("{i}: Move disc from {s} to {t}").split("\n")
    text = "\n".join([first, "[ from =", *rest[:5], "=", rest[5]])
    assert graded(text, disks=3).verdict == "optimal"


def test_moves_that_an_open_bracket_swallows_are_accounted_for():
    lines = printed(USUAL).split("\n")
    noisy = [*lines[:2], "[ number is [", *lines[2:4], "hanoi(2, A, B, C)", lines[4], "[1, 3]"]
    row = graded("\n".join([*noisy, *lines[5:]]), disks=3)
    assert row.verdict in ("optimal", "unreadable"), row.message


def test_a_spoilt_move_in_a_list_on_one_line_does_not_leave_one_move_to_pass():
    moves = printed(USUAL, "source spare target").split("\n")
    moves[3] = moves[3].replace("target", "tar]get")
    assert graded(" ".join(moves)).verdict == "unreadable"


def test_a_failing_list_may_have_fewer_moves_than_the_head_has_lines_and_go_on_past_it():
    lines = Style("{s} {t}\nok\nok\nok\nok", ONE).print(hanoi(10), 10).split("\n")
    row = graded("\n".join(lines[:-5]), disks=10, goal="last")
    assert (row.verdict, row.remaining) == ("unfinished", 1)


@pytest.mark.parametrize(
    ("form", "base"),
    [
        (USUAL, "Move disk 1 from  to "),
        (USUAL, "Move disk 1"),
        (USUAL, "Move disk 1 from {s}"),
        ("Move disk {d}", USUAL),
        ("Move from {s} to {t}", "Move from to"),
        ("Take a ring from rod {s} to rod {t}", "Move the top ring"),
        ("{s} -> {t}", " -> "),
        ("{s} -> {t}", "Move disk 1"),
        ("{s} {t}", "1 -"),
    ],
)
@pytest.mark.parametrize("disks", [3, 4, 7])
@pytest.mark.parametrize("prompt", ["", "How many disks? "])
def test_a_list_with_every_other_move_torn_is_refused(form, base, disks, prompt):
    row = graded(Style(form, base=base, before=prompt).print(hanoi(disks), disks))
    assert row.reason == "unclear_line", row.message
    assert "every other move" in row.message


@pytest.mark.parametrize("heading", ["Move {i}", "Move {i}:", "Disk {d}"])
def test_a_heading_for_each_move_and_for_the_start_is_no_torn_move(heading):
    text = Style(f"{heading}\n{USUAL}", before="Move 0\n").print(hanoi(4), 4)
    assert graded(text).verdict == "optimal"


@pytest.mark.parametrize("word", ["tower", "stack", "done"])
def test_a_word_of_a_banner_does_not_hide_a_spoilt_move(word):
    lines = printed("{d} {s} {t}", ONE).split("\n")
    lines[3] = f"3 1 {word} x y"
    row = graded("\n".join(lines), disks=3)
    assert (row.reason, row.line) == ("unclear_line", 4)


@pytest.mark.parametrize("move", [4_001, 6_144, 8_191])
def test_damage_far_past_the_head_is_found_on_its_line(move):
    moves = hanoi(13)
    disk, source, target = moves[move - 1]
    moves[move - 1] = disk, target, source
    row = graded(Style(USUAL, joint="\n\n").print(moves, 13), disks=13)
    assert (row.verdict, row.moves) == ("illegal", 8_191)
    assert (row.illegal_move, row.line) == (move, 2 * move - 1)


@pytest.mark.parametrize("pegs", ["A B C", "Source Helper Sink"])
def test_a_last_move_that_is_joined_to_a_total_is_not_lost(pegs):
    style = Style(
        "step: {i}\nto: {t}\nfrom: {s}", pegs, "\nPress enter\n", after="\nTotal moves: {m}"
    )
    assert graded(style.print(hanoi(4), 4)).verdict in ("optimal", "unreadable")
