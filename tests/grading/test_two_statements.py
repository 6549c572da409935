"""A base case and a general case print in their own ways, and other text may run into either."""

from itertools import chain, cycle, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.grading.printing import ONE, USUAL, Style, hanoi
from tests.grading.rows import graded

WORDINGS = st.sampled_from(
    [
        USUAL,
        "{s}->{t}",
        "{s} {t}",
        "Disk {d} moved to {t} from {s}",
        "Flytta bricka {d} ur {s} in i {t}",
        "Lift [{d}] off #{s}, down at #{t}",
        "고리 {d}: {s}에서 {t}로",
        "{s} から {t} へ",
        "slide the top one {s} yonder {t} now",
    ]
)
ENDS = st.sampled_from([("", "\n"), ("\n", ""), ("", ""), ("\n", "\n")])
PROMPTS = st.sampled_from(["", "n = ", "Höhe des Turms ->", "Here is how 4 go:"])
TOTALS = st.sampled_from(["", "{m}", "Bye", "That took {m} moves"])


def printed(moves, base, general, ends, pegs="ABC"):
    turns = zip(moves, cycle([base, general]), cycle(ends))
    return "".join(form.format(d=d, s=pegs[s], t=pegs[t]) + end for (d, s, t), form, end in turns)


@settings(max_examples=400)
@given(
    WORDINGS, WORDINGS, ENDS, PROMPTS, TOTALS, st.sampled_from(["ABC", "123"]), st.integers(3, 5)
)
def test_right_moves_never_fail(base, general, ends, prompt, total, pegs, disks):
    moves = printed(hanoi(disks), base, general, ends, pegs).removesuffix("\n")
    row = graded(prompt + moves + total.format(m=2**disks - 1))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


@pytest.mark.parametrize("disks", [2, 13])
@pytest.mark.parametrize("is_told", [True, False])
@pytest.mark.parametrize(
    ("base", "general", "ends"),
    [
        (USUAL, "{s} から {t} へ", ("", "\n")),
        ("{s} から {t} へ", "{s}->{t}", ("\n", "")),
        (USUAL, "고리 {d}: {s}에서 {t}로", ("\n", "")),
    ],
)
def test_neither_do_three_moves_or_more_than_the_head_holds(base, general, ends, is_told, disks):
    row = graded(printed(hanoi(disks), base, general, ends), disks=disks if is_told else None)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


@pytest.mark.parametrize("disks", [2, None])
@pytest.mark.parametrize("ends", [("\n", "\n"), ("\n", ""), ("", "\n")])
@pytest.mark.parametrize(
    ("base", "general"),
    [
        *permutations([USUAL, "Take disk {d} off {s}\nPut it on {t}"]),
        *permutations(["Disk {d} moved to {t} from {s}", "Flytta bricka {d} ur {s} in i {t}"]),
        ("{s}{t}", USUAL),
    ],
)
def test_nor_three_moves_in_either_order_or_over_several_lines(base, general, ends, disks):
    row = graded(printed(hanoi(2), base, general, ends), disks=disks)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 2)


@pytest.mark.parametrize("place", range(15))
def test_a_wrong_move_is_found_though_the_others_spell_the_solution(place):
    moves = hanoi(4)
    disk, source, target = moves[place]
    moves[place] = disk, target, source
    row = graded(printed(moves, "Move the top disk from {s} to {t}", USUAL, "\n"), disks=4)
    assert (row.verdict, row.illegal_move) == ("illegal", place + 1)


def test_the_refusal_names_the_line_that_other_text_runs_into():
    row = graded(Style("{s} -> {t}", before="{m}", after="합계 {m}").print(hanoi(3), 3))
    assert (row.verdict, row.line) == ("unreadable", 1)
    assert "on a line of its own" in row.message


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_disks_count_from_0_if_a_base_case_without_a_number_is_followed_by_disk_1(disks):
    moves = [(disk - 1, source, target) for disk, source, target in hanoi(disks)]
    text = printed(moves, "Move from {s} to {t}", USUAL, "\n")
    row = graded(text)
    assert (row.verdict, row.disks) == ("optimal", disks), row.message
    assert "Disks are numbered from 0." in row.assumptions
    assert graded(text.replace("disk 1", "disk 3", 1)).reason == "wrong_disk"


@pytest.mark.parametrize("place", ["before", "after"])
def test_a_count_that_looks_like_a_move_does_not_fail_the_list(place):
    style = Style("{s}{t}", ONE, **{place: "\n{m}\n"})
    row = graded(style.print(hanoi(5), 5))
    assert row.verdict == "unreadable"
    assert "'31'" in row.message


@settings(max_examples=300)
@given(WORDINGS, WORDINGS, st.integers(0, 14), st.sampled_from([0, 2]))
def test_a_lost_or_doubled_move_gets_no_silent_verdict_on_half_the_list(base, general, k, times):
    moves = hanoi(4)
    moves[k : k + 1] *= times
    row = graded(Style(general, base=base).print(moves, 4), disks=4)
    assert row.verdict == "unreadable" or row.moves == len(moves) or row.warnings, row.message


@pytest.mark.parametrize("lost", range(1, 5))
def test_disk_1_tells_the_base_case_where_the_two_no_longer_take_turns(lost):
    moves = hanoi(3)
    del moves[lost]
    style = Style("Disk {d}: {s} {t}", base=USUAL)
    row = graded(style.print(moves, 3), disks=3)
    assert (row.moves, row.verdict) == (6, graded(Style(USUAL).print(moves, 3), disks=3).verdict)


@pytest.mark.parametrize("pegs", ["A B C", ONE])
@pytest.mark.parametrize("echo", ["hanoi({d}, {s}, {t}, {u})", "disk {d} now on {t}", "{i}.12 s"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_line_beside_each_move_is_no_other_half(pegs, echo, disks):
    row = graded(Style(f"{echo}\n{USUAL}", pegs).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize("disks", [3, 4])
def test_nor_is_a_line_that_names_the_two_pegs_in_their_own_order(disks):
    lines = []
    for step, (d, *pegs) in enumerate(hanoi(disks), 1):
        s, t = ("ABC"[peg] for peg in pegs)
        lines += [f"Turn {step}: {min(s, t)} and {max(s, t)}", USUAL.format(d=d, s=s, t=t)]
    row = graded("\n".join(lines))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


def out_of_order(is_first, n, source=0, target=2, spare=1):
    """The moves of a recursion that prints before both of its calls, or after them."""
    if n == 0:
        return []
    calls = out_of_order(is_first, n - 1, source, spare, target)
    calls += out_of_order(is_first, n - 1, spare, target, source)
    return [(n, source, target), *calls] if is_first else [*calls, (n, source, target)]


@given(WORDINGS, WORDINGS, st.booleans(), st.integers(3, 4))
def test_neither_case_is_skipped_in_silence_where_they_do_not_take_turns(base, general, first, n):
    row = graded(Style(general, base=base).print(out_of_order(first, n), n), disks=n)
    assert row.verdict == "unreadable" or row.moves == 2**n - 1 or row.warnings, row.message


SHORT = ["Move disk {d} to {t}", "Disk {d} goes to {t}", "Put disk {d} on {t}"]
WHOLE = [USUAL, "{s} -> {t}", "Disk {d}: {s} -> {t}"]
MIXED = [*product(SHORT, WHOLE), *product(WHOLE, SHORT)]


@pytest.mark.parametrize(("base", "general"), MIXED)
@pytest.mark.parametrize("disks", [3, 4])
def test_either_case_may_leave_out_the_source(base, general, disks):
    row = graded(Style(general, base=base).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@given(st.sampled_from(MIXED), st.integers(0, 14))
def test_a_wrong_target_in_either_of_those_does_not_pass(wordings, place):
    (base, general), moves = wordings, hanoi(4)
    disk, source, target = moves[place]
    moves[place] = disk, source, 3 - source - target
    row = graded(Style(general, base=base).print(moves, 4), disks=4)
    assert row.verdict != "optimal"


@pytest.mark.parametrize("disks", [3, 4])
def test_a_base_case_that_only_says_where_its_disk_is_does_not_vanish(disks):
    row = graded(Style("{s} -> {t}", base="Disk 1 is now on {t}").print(hanoi(disks), disks))
    assert any("Disk 1 is now on" in warning for warning in row.warnings), row.message


def test_a_remark_on_each_move_but_one_does_not_spare_a_doubled_move():
    moves = hanoi(3)
    moves.insert(2, moves[2])
    text = Style(USUAL).print(moves, 3).splitlines()
    remarks = [f"via {'ABC'[3 - source - target]}" for _, source, target in moves]
    row = graded("\n".join([*chain(*zip(text, remarks, strict=True))][:-1]))
    assert (row.verdict, row.illegal_move) == ("illegal", 4), row.message


def test_nor_does_a_heading_whose_step_and_disk_look_like_pegs():
    moves = hanoi(3)
    moves.insert(3, moves[3])
    style = Style("{i}., Move disk {d}\nsrc={s}, dst={t}", ONE, before="How tall? ", after="\n{m}")
    row = graded(style.print(moves, 3))
    assert (row.verdict, row.illegal_move) == ("illegal", 5), row.message


@pytest.mark.parametrize(
    "other", ["Put {s} on {t}", "{s} から {t} へ", "Lift [{d}] off #{s}, to #{t}"]
)
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("ends", [("", "\n"), ("\n", "")])
@pytest.mark.parametrize("disks", [3, None])
def test_either_statement_may_name_its_target_first(other, order, ends, disks):
    forms = ["Disk {d} moved to {t} from {s}", other][::order]
    row = graded(printed(hanoi(3), *forms, ends), disks=disks)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 3), row.message
