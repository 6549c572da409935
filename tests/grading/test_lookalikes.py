"""Text that has the form of a move list and gets no verdict by guessing."""

import pytest

import explorer
from tests.grading.printing import BOARDS, hanoi, stacks_after


@pytest.mark.parametrize(
    ("text", "pattern"),
    [("-1 -> 2\n-1 -> 3\n-2 -> 3", "-{from} -> {to}"), ("1 -2\n1 -3\n2 -3", "{from} -{to}")],
)
def test_a_dash_before_a_peg_in_every_move_needs_a_pattern(text, pattern):
    assert explorer.check(text=text).rows[0].reason == "unclear_line"
    assert explorer.check(text=text, pattern=pattern).rows[0].verdict == "optimal"


def test_one_negative_peg_is_still_an_unknown_peg():
    assert explorer.check(text="1 -> 2\n1 -> 3\n2 -> -1").rows[0].reason == "unknown_peg"


@pytest.mark.parametrize("times", [1, 7])
def test_an_unfilled_template_is_no_solution(times):
    (row,) = explorer.check(text="Move disk {n} from {source} to {target}\n" * times).rows
    assert (row.verdict, row.reason) == ("unreadable", "no_moves")


def test_text_must_be_text():
    with pytest.raises(explorer.InputError, match="str"):
        explorer.check(text=[("A", "C")])
    assert explorer.check(text=str([("A", "C")])).ok


@pytest.mark.parametrize(("heading", "peg"), [("Towers:", "Tower"), ("State of the pegs:", "Peg")])
def test_a_plural_heading_is_no_peg_s(heading, peg):
    states = [("2 1", "", ""), ("2", "1", ""), ("", "1", "2"), ("", "", "2 1")]
    rows = (f"{heading}\n{peg} A: {a}\n{peg} B: {b}\n{peg} C: {c}\n" for a, b, c in states)
    (row,) = explorer.check(text="".join(rows)).rows
    assert (row.verdict, row.puzzle.pegs) == ("optimal", "ABC")


def test_a_solution_from_each_peg_is_several_lists():
    lines = ["A->B A->C B->C", "B->C B->A C->A", "B->A B->C A->C"]
    assert explorer.check(text="\n".join(lines)).rows[0].reason == "two_attempts"
    assert explorer.check(text=" ".join(lines)).rows[0].verdict == "illegal"


@pytest.mark.parametrize("tower", ["3 2 1", "4 3 2 1"])
def test_a_lone_tower_is_no_move(tower):
    assert explorer.check(text=f"{tower}\n-\n-").rows[0].reason == "no_moves"


@pytest.mark.parametrize(
    "source",
    [
        '<?php\n$go = 3;\nsolve($go, "A", "C");\n// from A to C',
        'let rec go n a c b =\n  if n > 0 then step n a c\ngo 3 "A" "C" "B"',
        "module Towers where\nmain = go 3\ngo n = do\n  move 1 a c",
        "go <- function(k, a, b, c) {\n  go(k-1, a, c, b)\n  cat(a, '->', c)\n}",
        "Sub Go(k, a, b, c)\n  Go k - 1, a, c, b\n  Debug.Print a & c\nEnd Sub",
        "go 0 _ _ _ = []\ngo k a b c = go (k-1) a c b ++ [(a, c)] ++ go (k-1) b a c",
        "TO SOLVE n, A, B, C\n  SOLVE(n - 1, A, C, B)\n  move a disk from A to C",
        'show() {\n  echo "$1 to $2"\n}\nshow A C',
    ],
)
def test_source_code_in_other_languages(source):
    assert explorer.check(text=source).rows[0].reason == "source_code"


@pytest.mark.parametrize("pegs", ["from_rod,aux_rod,to_rod", "from_pole,pivot,to_pole"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_pegs_named_like_parameters(disks, pegs):
    lines = explorer.solve(disks, peg_names=pegs).lines()
    (row,) = explorer.check(text="\n".join(lines), goal="last").rows
    assert (row.verdict, ",".join(row.puzzle.peg_names)) == ("optimal", pegs)


def test_the_number_of_moves_beside_each_step_is_no_disk():
    (row,) = explorer.check(text="Move 1 / 3: A -> B\nMove 2 / 3: A -> C\nMove 3 / 3: B -> C").rows
    assert (row.verdict, row.warnings) == ("optimal", ())


def test_a_rule_of_control_characters_makes_no_binary_file():
    assert explorer.check(text="\x0f" * 60 + "\nA -> B\nA -> C\nB -> C").ok


@pytest.mark.parametrize(
    "text",
    [
        "A->B: 2\nA->C: 3\nB->A: 1\nB->C: 2\nC->A: 0\nC->B: 1",
        "Allowed:\n1 to 2\n2 to 1\n2 to 3\n3 to 2",
        "1 -> 1\n2 -> 3\n3 -> 7",
    ],
)
def test_a_table_in_order_is_no_list(text):
    assert explorer.check(text=text).rows[0].reason == "no_moves"


def test_a_title_alone_does_not_pass_in_silence():
    text = "From A -> C\nhop, skip, jump"
    (warning,) = explorer.check(text=text).rows[0].warnings
    assert warning == "Only one move was read, on line 1."
    assert explorer.check(text="Hello\nA -> C", disks=1).rows[0].warnings == ()
    for text in ("Disks: 1\nA -> C", "Hello\nMove disk 1 from A to C"):
        assert explorer.check(text=text).rows[0].warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "Source: A\nSpare: B\nTarget: C\nMoves: 7",
        "The task is to move the tower from peg 1 to peg 3.",
        "Disk\tSource\tSpare\tTarget\n2\tA\tB\tC\n1\tA\tC\tB\n1\tB\tA\tC",
    ],
)
@pytest.mark.parametrize("disks", [None, 3])
def test_the_setting_and_the_calls_are_no_moves(text, disks):
    assert explorer.check(text=text, disks=disks).rows[0].reason == "no_moves"


def test_a_prompt_and_a_line_of_moves_are_no_move_over_two_lines():
    text = "How many disks? 2\nMove disk 1 to BMove disk 2 to CMove disk 1 to C"
    (warning,) = explorer.check(text=text).rows[0].warnings
    assert "runs moves together" in warning


def test_pieces_of_boards_that_were_not_read_are_no_illegal_moves():
    text = "".join(map(BOARDS["a row under its peg"], stacks_after(hanoi(3), 3)))
    assert explorer.check(text=f"How tall? {text}").rows[0].verdict in ("optimal", "unreadable")


def test_one_move_made_out_of_larger_boards_does_not_pass_in_silence():
    (row,) = explorer.check(text="000\n002\n012\n011\n211\n210\n200\n202Total: 7").rows
    assert row.verdict != "optimal" or row.warnings


@pytest.mark.parametrize("name", ["go{}to{}", "shift_{}_to_{}"])
def test_functions_that_are_named_like_moves_are_source_code(name):
    lines = ["import Data.List (unfoldr)"]
    for source, target in ("AC", "AB", "BC", "BA", "CA", "CB"):
        lines += [f"{name.format(source, target)} k", "  | k == 0 = []", "  | otherwise = rest k"]
    assert explorer.check(text="\n".join(lines)).rows[0].reason == "source_code"
