"""A file with several lists gets the verdict of the one that it repeats, or none."""

import pytest

from explorer import check
from tests.grading.printing import USUAL, Style, hanoi, stacks_after, traced

FORMS = [USUAL, "{i}. " + USUAL, "{s} -> {t}", "{s} {t}"]
STATES = "{a} {b} {c}"


def printed(form, disks=4, moves=None, **more):
    return Style(form, **more).print(moves or hanoi(disks), disks)


def graded(*parts, **options):
    return check(text="\n".join(parts), **options).rows[0]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("pause", ["", "Without recursion:", "=" * 20])
@pytest.mark.parametrize("disks", [1, 2, 4])
def test_a_list_that_comes_again_after_a_pause_is_graded_once(form, pause, disks):
    row = graded(printed(form, disks), pause, printed(form, disks), disks=disks, goal="C")
    assert (row.verdict, row.moves) == ("optimal", 2**disks - 1), row.message
    assert ["graded once" in warning for warning in row.warnings] == [True]


@pytest.mark.parametrize("form", ["Move disk  {d} from  {s} to  {t}", "Disk {d}: {s} => {t}"])
@pytest.mark.parametrize("base", ["", "Lift the small one from {s} to {t}"])
def test_other_spacing_or_wording_sets_a_copy_apart(form, base):
    row = graded(printed(USUAL), printed(form, base=base))
    assert (row.verdict, row.moves) == ("optimal", 15), row.message


def test_a_fault_in_every_copy_is_a_fault():
    faulty = printed(USUAL, moves=hanoi(4)[:5] + hanoi(4)[6:])
    assert graded(faulty, "Again:", faulty).illegal_move == graded(faulty).illegal_move == 7


def test_a_loop_that_is_stuck_prints_no_copies():
    assert graded(*["A -> B\nA -> C\nB -> C\n"] * 5).verdict != "optimal"


@pytest.mark.parametrize("form", [*FORMS, STATES])
@pytest.mark.parametrize("sizes", [(1, 2, 3, 4), (3, 2, 1), (2, 5), (4, 3)])
@pytest.mark.parametrize("title", ["", "\n", "For {n} disks:\n"])
def test_solutions_of_several_sizes_are_several_attempts(form, sizes, title):
    start = "" if form != STATES else "{tower} [] []\n"
    parts = [
        printed(form, n, before=title + start.format(tower=list(range(n, 0, -1)))) for n in sizes
    ]
    assert graded(*parts).reason == "two_attempts"


@pytest.mark.parametrize("first", [USUAL, "{s} {t}", STATES])
@pytest.mark.parametrize("other", [hanoi(4, 0, 1, 2), hanoi(4)[:5] + hanoi(4)[6:]])
def test_a_right_list_does_not_hide_another_in_other_words(first, other):
    row = graded(printed(first, moves=other), "Or else:", printed("{s} -> {t}"), goal="C")
    assert row.verdict == "unreadable" or (first == STATES and row.warnings), row.message


def test_a_way_back_after_a_pause_is_another_attempt():
    there, back = printed(USUAL), printed(USUAL, moves=hanoi(4, 2, 0, 1))
    assert graded(there, "And back:", back).reason == "two_attempts"
    assert graded(there, back).verdict == "unfinished"


def test_a_doubled_move_is_no_solution_of_its_own():
    moves = hanoi(3)
    for slip in ([moves[0], *moves], [*moves, moves[-1]]):
        assert graded(printed(USUAL, 3, slip)).verdict == "illegal"


def test_a_line_for_each_size_is_several_attempts_whatever_follows():
    lines = [printed("{s} to {t}", n, joint=", ") for n in (1, 2, 3)]
    assert graded(*lines, "A to D, A to B, D to B").reason == "two_attempts"


def test_boards_after_the_moves_need_not_show_the_start():
    row = graded(printed(USUAL), printed(STATES))
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message
    assert graded(printed(USUAL), printed(STATES, moves=hanoi(4, 0, 1, 2))).reason == "two_attempts"


def test_a_base_case_in_other_words_makes_no_copy():
    others = (f"move disk {step}from A to {peg}" for step, peg in enumerate("CBC", 2))
    row = graded("move disk1 from A to B", *others)
    assert (row.verdict, row.illegal_move) == ("illegal", 3), row.message


@pytest.mark.parametrize("board", ["{} {} {}", "A: {}\nB: {}\nC: {}\n"])
def test_boards_in_a_trace_are_no_pause(board):
    boards = (board.format(*stacks) for stacks in stacks_after(hanoi(4), 4)[1:])
    lines = traced("hanoi({d}, {s}, {t}, {u})", n=4)
    lines = [f"{line}\n{next(boards)}" if line.startswith("Move") else line for line in lines]
    row = graded("\n".join(lines).replace("Move disk 2 from C to B", "Move disk 2 from C to A"))
    assert (row.verdict, row.illegal_move) == ("illegal", 6), row.message


def test_a_spoilt_board_is_no_pause():
    lines = printed(USUAL + "\n{a} {b} {c}").splitlines()
    lines[6], lines[15] = "Move disk 3 from A to C", "[,] [3; 2; 1 [4]"
    row = graded(*lines)
    assert (row.verdict, row.illegal_move) == ("illegal", 4), row.message


@pytest.mark.parametrize("form", ["{s} to {t}", "{s}->{t}"])
def test_a_solution_on_each_line_is_not_illegal_whatever_follows(form):
    on_four_pegs = ", ".join(form.format(s=s, t=t) for s, t in ["AD", "AB", "AC", "BC", "DC"])
    lines = [Style(form, joint=", ").print(hanoi(n), n) for n in (1, 2, 3)]
    row = graded(*lines, on_four_pegs)
    assert (row.verdict, row.reason) == ("unreadable", "two_attempts")


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_second_solution_may_have_pegs_of_its_own(form, disks):
    row = graded(printed(form, 3), printed(form, disks, pegs="D E F"))
    assert (row.reason, row.line) == ("two_attempts", 8), row.message
