"""Facts with a source and a target are no moves, and moves between the same two pegs are."""

import json

import pytest

from tests.grading.printing import ONE, USUAL, ZERO, Style, hanoi
from tests.grading.rows import graded


def as_csv(rows):
    return "\n".join(",".join(map(str, cells)) for cells in [rows[0], *map(dict.values, rows)])


def with_fields(field, joint, around="{}"):
    def line(row):
        return around.format(joint.join(field.format(*item) for item in row.items()))

    return lambda rows: "\n".join(map(line, rows))


FORMS = {
    "json lines": lambda rows: "\n".join(map(json.dumps, rows)),
    "indented json": lambda rows: json.dumps(rows, indent=2),
    "csv": as_csv,
    "yaml": with_fields("{}: {}", "\n"),
    "assignments": with_fields("{}={}", " "),
    "objects": with_fields("{}={!r}", ", ", "Puzzle({})"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("size", ["n", "num_disks", "height", "disk_count", "Anzahl"])
@pytest.mark.parametrize("source, target", ["AC", (1, 3)])
@pytest.mark.parametrize("disks", [None, 3])
def test_a_statement_of_the_puzzle_is_no_move(form, size, source, target, disks):
    row = graded(FORMS[form]([{size: 3, "source": source, "target": target}]), disks=disks)
    assert (row.verdict, row.reason) == ("unreadable", "no_moves"), row.message


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("sizes", [range(1, 6), range(3, 9)], ids=str)
def test_a_table_of_the_fewest_moves_is_no_list(form, sizes):
    rows = [{"n": n, "from": "A", "to": "C", "total": 2**n - 1} for n in sizes]
    row = graded(FORMS[form](rows))
    assert (row.verdict, row.reason) == ("unreadable", "no_moves"), row.message


@pytest.mark.parametrize("text", ["3 A C", "Hanoi(3): A to C", "Disks: 3\nSource: A, Target: C"])
def test_the_input_is_no_move(text):
    assert graded(text, disks=3).reason == "no_moves"


STYLES = [
    Style(USUAL),
    Style("Step {i} of {m}: disk {d} from {s} via {u} to {t}", ONE),
    Style("2024-03-14 10:15:30 {s} -> {t} (0.25 ms)"),
    Style("[[{d}, {s}, {t}]]  # from peg {s} to peg {t}", ZERO),
    Style('{{"disk": {d}, "from": {s}, "to": {t}}}', ONE),
    Style("{d},{s},{t}", before="Disk,From,To\n"),
    Style("将盘子{d}从{s}移动到{t}"),
]


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.move)
def test_the_solution_of_one_disk_is_a_move(style):
    assert graded(style.print(hanoi(1), 1)).verdict == "optimal"


@pytest.mark.parametrize("style", STYLES[:1] + STYLES[-3:], ids=lambda style: style.move)
@pytest.mark.parametrize("disks", [[3], [1, 2, 3], [1, 2, 1, 3, 1, 2, 1]], ids=str)
def test_a_recursion_that_never_changes_its_pegs_is_illegal(style, disks):
    assert graded(style.print([(disk, 0, 2) for disk in disks], 3)).verdict == "illegal"


def test_the_flags_may_say_that_one_move_is_due():
    text = '{"id": 42, "from": "A", "to": "C"}'
    assert graded(text).reason == "no_moves"
    assert graded(text, disks=1).verdict == "optimal"
    assert graded('{"n": 2, "from": "A", "to": "C"}', start="AB", goal="CB").verdict == "optimal"


@pytest.mark.parametrize("roles", ["origin destination aux", "Source_Peg Target_Peg Spare_Peg"])
@pytest.mark.parametrize("joint", [",", "\t", " | ", " "])
@pytest.mark.parametrize("sizes", [[3], [1, 2, 3]], ids=str)
def test_the_three_roles_in_a_header_are_no_move(roles, joint, sizes):
    rows = [["n", *roles.split()], *([str(size), *"ACB"] for size in sizes)]
    row = graded("\n".join(map(joint.join, rows)))
    assert (row.verdict, row.reason) == ("unreadable", "no_moves"), row.message


@pytest.mark.parametrize("text", ["source target", "dst=target src=source"])
def test_two_roles_are_a_move(text):
    assert graded(text).verdict == "optimal"


def test_an_article_that_comes_twice_is_no_move_to_the_same_peg():
    assert graded("Mova o disco 1 do pino vermelho para o pino azul").reason == "no_moves"
    for peg in ("A", "1", "source"):
        assert graded(f"Move disk 1 from {peg} to {peg}").reason == "same_peg"


@pytest.mark.parametrize("text", ["0 0 3", "1 3", "x©z"])
def test_a_lone_move_that_no_word_or_arrow_directs_gets_a_warning(text):
    (warning,) = graded(text).warnings
    assert "Only one move was read" in warning


def test_a_lone_pair_of_pegs_needs_no_warning_for_one_disk():
    row = graded("1 3", disks=1)
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("text", ["A->BA->C", "A to BB to C"])
def test_two_moves_that_run_together_are_no_silent_solution_for_one_disk(text):
    assert "Only one move was read" in graded(text).warnings[0]


@pytest.mark.parametrize(
    "fact", ["To move {n} disk{s} from A to C takes {m} move{s}", "{n} disk{s} -> {m} move{s}"]
)
def test_the_first_of_several_facts_is_no_move_for_being_in_the_singular(fact):
    facts = (fact.format(n=n, m=2**n - 1, s="s" * (n > 1)) for n in range(1, 6))
    row = graded("\n".join(facts))
    assert (row.verdict, row.reason) == ("unreadable", "no_moves"), row.message
