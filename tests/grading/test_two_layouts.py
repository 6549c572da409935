"""Each board twice, as a picture and in writing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.grading.limits import HEAD_LINES
from tests.grading.printing import BOARDS, PICTURES, hanoi, hashes, picture, stacks_after
from tests.grading.rows import graded

DRAWN = ["hashes", "in a box", "on shading"]
WRITTEN = ["lists", "nested", "peg a line", "unlabelled lines"]
RIGHT = stacks_after(hanoi(4), 4)


def twice(drawn, written, boards):
    return "".join(f"{BOARDS[written](b).rstrip()}\n{PICTURES[drawn](b)}\n" for b in boards)


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("written", WRITTEN)
@pytest.mark.parametrize("drawn", DRAWN)
def test_a_board_may_be_written_and_drawn(drawn, written, disks):
    row = graded(twice(drawn, written, stacks_after(hanoi(disks), disks)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize("written", BOARDS)
@pytest.mark.parametrize("drawn", ["hashes", "with a hole"])
def test_no_written_form_takes_the_rows_of_a_picture(drawn, written):
    row = graded(twice(drawn, written, RIGHT))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 4, ()), row.message


@pytest.mark.parametrize("disks", [3, 4])
def test_digits_in_other_lines_make_no_pegs_of_walls(disks):
    row = graded(twice("between walls", "coded disks", stacks_after(hanoi(disks), disks)))
    assert (row.verdict, row.disks, row.puzzle.pegs) == ("optimal", disks, "ABC"), row.message


@settings(max_examples=30)
@given(st.sampled_from(DRAWN), st.sampled_from(WRITTEN), st.integers(1, 14))
def test_a_step_that_both_lack_is_illegal(drawn, written, lost):
    boards = stacks_after(hanoi(4), 4)
    row = graded(twice(drawn, written, boards[:lost] + boards[lost + 1 :]), disks=4)
    assert (row.verdict, row.illegal_move) == ("illegal", lost), row.message


def test_both_go_on_past_the_head():
    draw = picture(hashes, width=21)
    text = "".join(f"{board}\n{draw(board)}\n" for board in stacks_after(hanoi(9), 9))
    assert text.count("\n") > HEAD_LINES
    row = graded(text)
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 9, ()), row.message


def printed(forms, with_moves=False):
    """Each board of four disks in every form; `forms` gives each form its own boards."""
    said = [f"Move disk {d} from {'ABC'[s]} to {'ABC'[t]}\n" for d, s, t in hanoi(4)]
    return "".join(
        (move if with_moves else "")
        + "".join(f"{form(boards[k]).rstrip()}\n" for form, boards in forms)
        for k, move in enumerate(["", *said])
    )


WRONG = {
    "two disks swapped": [[4, 2], [3], [1]],
    "two pegs swapped": [[4, 1], [2], [3]],
    "a later board": RIGHT[9],
    "the start": RIGHT[0],
}


@pytest.mark.parametrize("with_moves", [False, True])
@pytest.mark.parametrize("wrong", WRONG.values(), ids=WRONG)
@pytest.mark.parametrize("written", [*WRITTEN, "a line a disk", "largest is 1"])
def test_a_wrong_board_in_either_form_gets_a_warning(written, wrong, with_moves):
    forms, faulty = [BOARDS[written], PICTURES["hashes"]], [*RIGHT[:5], wrong, *RIGHT[6:]]
    assert not graded(printed([(form, RIGHT) for form in forms], with_moves)).warnings
    for boards in ([RIGHT, faulty], [faulty, RIGHT]):
        row = graded(printed(list(zip(forms, boards, strict=True)), with_moves))
        assert row.verdict != "illegal", row.message
        assert any("two forms" in warning for warning in row.warnings), row.warnings


def test_the_warning_names_the_wrong_board():
    faulty = [*RIGHT[:5], WRONG["two disks swapped"], *RIGHT[6:]]
    text = printed([(PICTURES["hashes"], RIGHT), (BOARDS["lists"], faulty)])
    line = text.splitlines().index("[4, 2] [3] [1]") + 1
    warning = f"From line 1 on, boards come in two forms, which differ on line {line}."
    assert graded(text).warnings == (warning,)


@pytest.mark.parametrize(("before", "after"), [([0], []), ([0], [15]), ([0, 15], [15])])
def test_the_start_and_the_goal_may_be_written_around_the_pictures(before, after):
    opening, closing = ("".join(f"{RIGHT[k]}\n" for k in some) for some in (before, after))
    row = graded(opening + printed([(PICTURES["hashes"], RIGHT)]) + closing)
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 4, ()), row.message


def test_a_written_start_that_is_no_tower_gets_a_warning():
    text = f"[[4, 3, 1], [2], []]\n{printed([(PICTURES['hashes'], RIGHT)])}{RIGHT[-1]}"
    assert "differ on line 1." in graded(text).warnings[0]


def test_a_written_end_on_another_peg_gets_a_warning():
    text = f"{RIGHT[0]}\n{printed([(PICTURES['hashes'], RIGHT)])}[[], [4, 3, 2, 1], []]"
    assert "two forms" in graded(text).warnings[0]


def test_a_doubt_inside_the_board_that_fails_holds_the_verdict_back():
    row = graded(twice("digits alone", "numbered pegs", stacks_after(hanoi(2), 2)))
    assert row.verdict in ("optimal", "unreadable"), row.message
