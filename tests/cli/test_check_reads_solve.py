"""Whatever `solve` prints, `check` reads back."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

STORED = Path(__file__).parents[1] / "grading" / "stored"
FORMATS = ["", "--states", "--json", "--csv", "--markdown", "--latex"]
PUZZLES = [
    "1",
    "2",
    "4",
    "0",
    "3 --start C",
    "3 --start B --goal B",
    "3 --start B --goal A",
    "3 --start BAA --goal ABB",
    "3 --start CCA --goal CCB",
    "2 --start AB",
    "3 --rules linear",
    "3 --rules cyclic",
    "2 --rules AB,BC,CA,BA --goal B",
    "1 --pegs 4",
    "4 --pegs 4 --rules star",
    "3 --pegs 10",
    "3 --peg-names Src,Dst,Aux",
    "3 --peg-names C,A,B --goal A",
    "1 --peg-names 3,2,1",
    "3 --peg-names 0,B,7",
    "3 --peg-names from,disk,to",
    "3 --peg-names 'Old Town,peg 2,to 3' --start 'peg 2'",
    "3 --peg-names 'a,a b,a to b'",
    "3 --peg-names '=1+1,-,@x'",
    "3 --peg-names 'a|b,$x_1$,50% & more'",
    """2 --peg-names '"q",[1],{b\\}'""",
    "2 --peg-names 'café,中,...'",
    # The start and the goal may pass for states of the list, and digits for one another.
    "2 --goal AC --rules linear",
    "3 --start CBB --goal CCA --peg-names 1,2,3",
    "3 --start ABB --goal ACA --peg-names 1,2,3",
    "3 --start CCC --goal ADB --pegs 4",
    "6 --start ACCBCB --goal ACABCB --rules cyclic",
    "11 --start BBBABABCBBC --goal BBBABABCCCC --rules star",
    "1 --start B --goal C --notation 012",
    "3 --start BBB --goal ABB --rules linear --notation stacks",
    "2 --start AD --goal AA --pegs 4 --notation 123",
    "1 --start B --goal A --peg-names to,AA,中",
]


def graded(run, text, flags=""):
    Path("listing").write_text(text, encoding="utf-8")
    (row,) = json.loads(run(f"check listing --json {flags}").out)["rows"]
    return row


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("format", FORMATS)
def test_a_listing_reads_back_under_the_same_flags(run, puzzle, format):
    disks, _, flags = puzzle.partition(" ")
    length = int(run(f"solve {puzzle} --count").out)
    listing = run(f"solve {puzzle} {format}").out
    # A table's bare header does not say that there are no disks.
    bare = puzzle == "0" and format in ("--csv", "--markdown", "--latex")
    for more in ("", f"--disks {disks}")[bare:]:
        row = graded(run, listing, f"{flags} {more}")
        assert (row["verdict"], row["moves"], row["warnings"]) == ("optimal", length, [])


@st.composite
def any_puzzle(draw):
    pegs, disks = draw(st.integers(3, 5)), draw(st.integers(1, 4))
    start, goal = (draw(st.text("ABCDE"[:pegs], min_size=disks, max_size=disks)) for _ in "sg")
    rules = draw(st.sampled_from(["classic", "linear", "cyclic", "star"]))
    names = f"--peg-names {','.join('01234'[:pegs])}"
    notations = [f"--notation {name}" for name in ("012", "123", "stacks")]
    spelling = draw(st.sampled_from(["", names, "--smallest-first", *notations]))
    return disks, f"--pegs {pegs} --start {start} --goal {goal} --rules {rules} {spelling}"


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(any_puzzle(), st.sampled_from(FORMATS))
def test_the_listing_of_any_puzzle_reads_back(run, puzzle, format):
    disks, flags = puzzle
    row = graded(run, run(f"solve {disks} {flags} {format}").out, flags)
    assert (row["verdict"], row["warnings"]) == ("optimal", [])


@pytest.mark.parametrize("indent", [None, 2])
def test_the_goal_in_a_header_is_no_state_of_the_list(run, indent):
    flags = "--start CBB --goal CCA"
    listing = json.loads(run(f"solve 3 {flags} --json").out)
    row = graded(run, json.dumps(listing, indent=indent), flags)
    assert (row["verdict"], row["moves"], row["warnings"]) == ("optimal", 2, [])


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("puzzle", ["0", "1", "3 --pegs 4"])
def test_json_reads_in_any_layout(run, puzzle, indent):
    listing = json.loads(run(f"solve {puzzle} --json").out)
    row = graded(run, json.dumps(listing, indent=indent, sort_keys=True))
    assert (row["verdict"], row["moves"]) == ("optimal", listing["length"])


@pytest.mark.parametrize("format", FORMATS)
def test_a_listing_longer_than_the_head_reads_back(run, format):
    row = graded(run, run(f"solve 13 {format}").out)
    assert (row["verdict"], row["disks"], row["warnings"]) == ("optimal", 13, [])


@pytest.mark.parametrize("path", sorted(STORED.glob("v1-*")), ids=lambda path: path.name)
def test_stored_listings_still_read(run, path):
    """These files are as version 1 of each format printed them. Never write them again."""
    (row,) = json.loads(run("check --json", path).out)["rows"]
    assert (row["verdict"], row["moves"]) == ("optimal", 0 if "empty" in path.name else 7)
    assert row["skipped"] == {".csv": 1, ".md": 2, ".tex": 6}.get(path.suffix, 0)


def test_no_moves_do_not_solve_a_puzzle_that_needs_some(run):
    row = graded(run, run("solve 0").out, "--disks 3")
    assert (row["verdict"], row["remaining"]) == ("unfinished", 7)


@pytest.mark.parametrize("format", ["--json", "--csv", "--markdown", "--latex"])
def test_a_wrong_state_word_is_a_warning(run, format):
    row = graded(run, run(f"solve 3 {format}").out.replace("ABC", "ABA"))
    assert row["verdict"] == "optimal"
    assert row["warnings"][0].startswith("The state given after move 2 is wrong")


@pytest.mark.parametrize(
    ("format", "flags"),
    [
        *((format, "--start A") for format in FORMATS),
        ("--states", "--pegs 4"),
        ("--json", "--pegs 4"),
    ],
)
def test_no_move_is_lost_where_two_lines_of_a_listing_run_together(run, format, flags):
    lines = run(f"solve 3 {flags} {format}").out.splitlines()
    middle = len(lines) // 2
    lines[middle : middle + 2] = ["".join(lines[middle : middle + 2])]
    assert graded(run, "\n".join(lines), flags)["verdict"] in ("optimal", "unreadable")


@pytest.mark.parametrize("format", FORMATS)
def test_a_move_that_comes_twice_in_a_listing_is_illegal(run, format):
    lines = run(f"solve 3 {format}").out.splitlines()
    lines.insert(-4, lines[-4])
    assert graded(run, "\n".join(lines))["verdict"] == "illegal"


@pytest.mark.parametrize("format", FORMATS)
def test_states_on_more_pegs_than_were_given_are_not_called_wrong(run, format):
    row = graded(run, run(f"solve 2 --pegs 4 {format}").out, "--disks 2")
    assert (row["verdict"], row["warnings"]) == ("optimal", [])


def test_a_wrong_board_is_a_warning(run):
    row = graded(run, run("solve 3 --states").out.replace("B:[2] C:[1]", "B:[1] C:[2]"))
    assert row["warnings"][0].startswith("The state given after move 2 is wrong")
