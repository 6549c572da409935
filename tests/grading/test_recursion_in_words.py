"""The three steps of the recursion are no moves, alone or beside a solution."""

import pytest

from tests.grading.printing import USUAL, Style, hanoi
from tests.grading.rows import graded

PLANS = [
    (
        "Move the top n-1 disks from A to B.",
        "Move disk n from A to C.",
        "Move n-1 disks from B to C.",
    ),
    ("Move 2 disks from A to B", "Move disk 3 from A to C", "Move 2 disks from B to C"),
    (
        "Carry the smaller discs from the source to the spare.",
        "Carry the largest disc from the source to the target.",
        "Carry the smaller discs from the spare to the target.",
    ),
    ("Shift (N - 1) from 1 to 2 via 3", "Shift one from 1 to 3", "Shift (N - 1) from 2 to 3 via 1"),
    ("Mover n-1 discos de A a B", "Mover el disco n de A a C", "Mover n-1 discos de B a C"),
    ("把n-1个圆盘从A移到B", "把第n个圆盘从A移到C", "把n-1个圆盘从B移到C"),
]
MARKS = ["{text}", "- {text}", "{k}. {text}", "Step {k}: {text}"]
STYLES = [Style(USUAL), Style("{s} -> {t}"), Style("{d},{s},{t}", before="Disk,From,To\n")]


def listed(plan, mark):
    return "\n".join(mark.format(k=k, text=text) for k, text in enumerate(plan, 1))


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("disks", [None, 2, 3])
def test_alone_it_has_no_moves(plan, mark, disks):
    row = graded(f"To move n disks from A to C:\n{listed(plan, mark)}", disks=disks)
    assert (row.verdict, row.reason, row.line) == ("unreadable", "no_moves", 2), row.message
    assert "several disks at once" in row.message


@pytest.mark.parametrize("plan", PLANS)
def test_its_base_case_is_no_solution_for_one_disk(plan):
    text = f"If n is 1:\nMove the disk from A to C\nOr else:\n{listed(plan, '{text}')}"
    assert graded(text).reason == "no_moves"
    assert graded(text, disks=1).verdict == "optimal"


def test_beside_it_a_list_that_never_changes_its_pegs_is_illegal():
    moves = Style(USUAL).print([(disk, 0, 2) for disk, _, _ in hanoi(3)], 3)
    assert graded(f"{listed(PLANS[0], '{text}')}\n\n{moves}").verdict == "illegal"


@pytest.mark.parametrize("remark", ["Recurse on n-1 first.", "This is needed while n > 1."])
def test_a_lone_move_beside_a_formula_gets_a_warning(remark):
    assert "Only one move was read" in graded(f"{remark}\nMove a disk from A to C").warnings[0]


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.move)
@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("form", ["{plan}\n\n{moves}", "{moves}\n\nHow it works:\n{plan}"])
def test_beside_a_list_it_changes_no_verdict(plan, style, disks, form):
    def verdict(moves):
        row = graded(form.format(plan=listed(plan, "- {text}"), moves=style.print(moves, disks)))
        return row.verdict, row.disks, row.moves

    moves = hanoi(disks)
    assert verdict(moves) == ("optimal", disks, len(moves))
    assert verdict([*moves, moves[-1]])[0] in ("illegal", "unreadable")


def test_a_program_may_call_one_disk_disks():
    for base in ("Move 1 disks from {s} to {t}", "Move disks from {s} to {t}"):
        assert graded(Style(base).print(hanoi(2), 2)).verdict == "optimal"
    text = "Move 1 disks from A to B\nMove disk 2 from A to C\nMove 1 disks from B to C"
    assert graded(text).verdict == "optimal"


@pytest.mark.parametrize(
    "style",
    [Style(USUAL, "N-1 N-2 N-3"), Style(USUAL, "Posición-1 Posición-2 Posición-3")],
    ids=lambda style: style.pegs,
)
def test_n_minus_1_may_be_part_of_a_name(style):
    assert graded(style.print(hanoi(3), 3)).verdict == "optimal"


@pytest.mark.parametrize("disk", ["disk n-1", "n-1"])
def test_n_minus_1_as_every_disk_does_not_pass_in_silence(disk):
    row = graded(Style(f"Move {disk} from {{s}} to {{t}}").print(hanoi(3), 3))
    assert row.verdict != "optimal" or row.warnings


def test_a_call_for_n_equal_to_1_moves_one_disk():
    row = graded("solve n=1 from A to B\nMove disk 2 from A to C\nsolve n=1 from B to C")
    assert "several disks" not in row.message


def test_a_russian_word_is_a_plural_only_after_a_number():
    moves = Style("Перенос диска {d} с {s} на {t}").print(hanoi(3), 3)
    row = graded(f"Перенос 3 диска с A на C\n{moves}")
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


PLURALS = [
    "Move disks {d} from {s} to {t}",
    "Move {d} disk(s) from {s} to {t}",
    "{i}. Mover {d} discos de {s} a {t}",
]


@pytest.mark.parametrize("pegs", ["A B C", "1 2 3"])
@pytest.mark.parametrize("wording", PLURALS)
def test_a_list_may_say_disks_of_each_one(wording, pegs):
    style, moves = Style(wording, pegs), hanoi(4)
    for disks in (2, 3, 4):
        row = graded(style.print(hanoi(disks), disks))
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(style.print(moves[:9] + moves[10:], 4))
    assert (row.verdict, row.illegal_move) == ("illegal", 11), row.message


@pytest.mark.parametrize("wording", PLURALS)
@pytest.mark.parametrize("counts", ["3211211", "1121123"], ids=["calls", "returns"])
def test_a_trace_that_says_disks_is_no_list(wording, counts):
    pairs = {"3211211": "AC AB AC CB BC BA AC", "1121123": "AC CB AB BA AC BC AC"}[counts].split()
    steps = enumerate(zip(counts, pairs, strict=True), 1)
    row = graded("\n".join(wording.format(i=i, d=d, s=s, t=t) for i, (d, (s, t)) in steps))
    assert row.verdict == "unreadable", row.message
