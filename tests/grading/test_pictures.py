"""Boards drawn as pictures, alone or between moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.grading.printing import ONE, PICTURES, USUAL, Style, hanoi, hashes, picture, stacks_after
from tests.grading.rows import graded

every_picture = pytest.mark.parametrize("draw", PICTURES.values(), ids=PICTURES)


def film(draw, boards, title=""):
    return "\n".join(title.format(k) + draw(board) for k, board in enumerate(boards))


@every_picture
@pytest.mark.parametrize("title", ["", "Step {}:\n"])
def test_pictures_alone_are_a_solution(draw, title):
    for disks in (2, 3, 5):
        row = graded(film(draw, stacks_after(hanoi(disks), disks), title), goal="last")
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@every_picture
def test_wrong_pictures_get_their_own_verdicts(draw):
    boards = stacks_after(hanoi(3), 3)
    assert graded(film(draw, boards[:6]), goal="C").remaining == 2
    assert graded(film(draw, boards[:3] + boards[4:])).reason == "not_one_move"
    piled = stacks_after([(1, 0, 1), (1, 1, 2), (2, 0, 2), (2, 2, 1), (1, 2, 1)], 3)
    row = graded(film(draw, piled))
    assert (row.illegal_move, row.reason) == (3, "larger_on_smaller")


@every_picture
def test_a_picture_that_lost_a_row_is_refused(draw):
    pictures = [draw(board) for board in stacks_after(hanoi(3), 3)]
    rows = pictures[4].split("\n")
    lowest = max(k for k, row in enumerate(rows) if row != pictures[0].split("\n")[k])
    pictures[4] = "\n".join(rows[:lowest] + rows[lowest + 1 :])
    assert graded("\n".join(pictures)).verdict == "unreadable"


@every_picture
@pytest.mark.parametrize("style", [Style(USUAL), Style("{s} {t}", ONE), Style("{s}->{t}", ONE)])
def test_pictures_between_moves_are_no_moves(draw, style):
    def printed(moves):
        first, *boards = map(draw, stacks_after(moves, 3))
        lines = style.print(moves, 3).split("\n")
        return "\n".join([first, *(f"{a}\n{b}" for a, b in zip(lines, boards, strict=True))])

    row = graded(printed(hanoi(3)), goal="C")
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message
    assert graded(printed(hanoi(3)[:6]), goal="C").verdict == "unfinished"


def test_the_names_of_the_pegs_under_each_picture_are_no_moves():
    draw = picture(str, base="Source  Helper  Target")
    lines = Style(USUAL, "Source Helper Target").print(hanoi(4), 4).split("\n")
    first, *boards = map(draw, stacks_after(hanoi(4), 4))
    row = graded("\n".join([first, *(f"{a}\n{b}" for a, b in zip(lines, boards, strict=True))]))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


def under_each_other(board):
    pegs = ("".join(f"{hashes(disk):^9}\n" for disk in peg[::-1]) for peg in board)
    return "".join(f"Tower {name}:\n{peg}" for name, peg in zip("ABC", pegs, strict=True))


def on_their_sides(board):
    pegs = (" ".join("*" * disk for disk in peg) for peg in board)
    return "".join(f"{name}: {peg}\n" for name, peg in zip("ABC", pegs, strict=True))


def on_bases(board):
    pegs = ("".join(f"{'()' * disk:^12}\n" for disk in peg[::-1]) for peg in board)
    return "".join(f"ROD {name}\n{peg}{'=' * 12}\n" for name, peg in zip("ABC", pegs, strict=True))


@pytest.mark.parametrize("draw", [under_each_other, on_their_sides, on_bases])
def test_pegs_need_not_stand_side_by_side(draw):
    boards = stacks_after(hanoi(4), 4)
    row = graded(film(draw, boards), goal="C")
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message
    assert graded(film(draw, boards[:3] + boards[4:])).reason == "not_one_move"


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("figure", [hashes, str])
def test_the_name_of_such_a_peg_may_stand_below_it(disks, figure):
    def draw(board):
        pegs = ("".join(f"{figure(disk)}\n" for disk in peg[::-1]) for peg in board)
        return "".join(f"{peg}Peg {name}\n" for name, peg in zip("ABC", pegs, strict=True))

    first, *rest = boards = stacks_after(hanoi(disks), disks)
    lines = Style(USUAL).print(hanoi(disks), disks).split("\n")
    between = [f"{line}\n{draw(board)}" for line, board in zip(lines, rest, strict=True)]
    for text in (film(draw, boards), "\n".join([draw(first), *between])):
        row = graded(text, goal="C")
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert graded(film(draw, boards[:-1]), goal="C").remaining == 1


@pytest.mark.parametrize("label", ["Level {} | ", "{}: "])
@pytest.mark.parametrize("name", ["no poles", "around the pole", "digits and zeros"])
def test_the_rows_of_a_picture_may_be_numbered(label, name):
    def draw(board):
        rows = enumerate(PICTURES[name](board).splitlines())
        return "".join(f"{label.format(6 - k)}{row}\n" for k, row in rows)

    row = graded(film(draw, stacks_after(hanoi(4), 4)))
    assert (row.verdict, row.moves) == ("optimal", 15), row.message


@pytest.mark.parametrize("pegs", [4, 5, 6, 8])
@pytest.mark.parametrize("figure", [hashes, str])
@pytest.mark.parametrize("pole", ["|", ""])
def test_a_picture_may_have_more_pegs(pegs, figure, pole):
    stacks, last = [[3, 2, 1], *([] for _ in range(pegs - 1))], pegs - 1
    draw = picture(figure, pole, row="{}" * pegs)
    pictures = [draw(stacks)]
    for source, target in [(0, 1), (0, 2), (0, last), (2, last), (1, last)]:
        stacks[target].append(stacks[source].pop())
        pictures.append(draw(stacks))
    row = graded("\n".join(pictures))
    assert (row.verdict, row.moves, len(row.puzzle.pegs)) == ("optimal", 5, pegs), row.message


@pytest.mark.parametrize("name", ["hashes", "with a hole", "underscores"])
def test_a_prompt_may_run_into_each_picture(name):
    text = film(PICTURES[name], stacks_after(hanoi(4), 4), "Hit a key to continue")
    assert graded(text, goal="C").verdict == "optimal"


def test_traced_calls_among_pictures_are_no_moves():
    first, *boards = map(PICTURES["digits"], stacks_after(hanoi(3), 3))
    calls = Style("move({s}, {u}, {d}) call #{i}", "0 1 2").print(hanoi(3), 3).split("\n")
    row = graded("\n".join([first, *(f"{a}\n{b}" for a, b in zip(calls, boards, strict=True))]))
    assert (row.verdict, row.family, row.warnings) == ("optimal", "states", ()), row.message


@pytest.mark.parametrize("disks", [3, 4, 5])
@pytest.mark.parametrize("style", [Style("{s} {t}", ONE), Style("{s}{t}", "0 1 2")])
def test_bare_moves_that_are_indented_by_depth_are_no_picture(disks, style):
    moves = hanoi(disks)
    lines = zip(moves, style.print(moves, disks).split("\n"), strict=True)
    row = graded("\n".join("  " * (disks - disk) + line for (disk, _, _), line in lines))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", len(moves), ()), row.message


@st.composite
def drawings(draw):
    """A way to draw four disks at most, put together from the habits that programs have."""
    ink, pole = draw(st.sampled_from("#=*@oX█-")), draw(st.sampled_from(["|", "||", "", ".", "!"]))
    shapes = [
        lambda d: ink * (2 * d - 1),
        lambda d: ink * d,
        lambda d: ink * d + (pole or "|") + ink * d,
        lambda d: f"[{ink * 2 * d}]",
        lambda d: f"{ink * d}{d}{ink * d}",
    ]
    disk = draw(st.sampled_from(shapes))
    width = len(disk(4)) + draw(st.integers(0, 4))
    base = draw(st.sampled_from(["", "=" * 3 * width, f"{ink * (width - 1)} " * 3]))
    row = draw(st.sampled_from(["{}{}{}", "    {} {} {}", "|{}|{}|{}|", "{}\t{}\t{}"]))
    return picture(disk, pole, width, draw(st.sampled_from("^<>")), base, row=row)


@settings(max_examples=150)
@given(drawings(), st.integers(3, 4), st.integers(1, 6))
def test_any_drawing_is_read_and_a_missing_board_is_seen(draw, disks, missing):
    boards = stacks_after(hanoi(disks), disks)
    row = graded(film(draw, boards, "Step {}\n"))
    assert (row.verdict, row.disks) == ("optimal", disks), row.message
    del boards[missing]
    assert graded(film(draw, boards)).verdict in ("illegal", "unreadable")


def test_places_under_each_picture_are_no_second_list():
    draw = picture(str, width=8, base="  Left   Middle  Right")
    row = graded(film(draw, stacks_after(hanoi(3), 3)))
    assert (row.verdict, row.warnings) == ("optimal", ())


def test_a_caption_is_not_blamed_for_pictures_that_stop_early():
    draw = picture(lambda d: "-" * (2 * d + 1), base="A".center(13) + "B".center(13) + "C")
    assert graded(film(draw, stacks_after(hanoi(4), 4)[:-1]), goal="C").remaining == 1


def test_a_move_that_names_the_pegs_in_order_is_no_caption():
    first, *_, last = map(PICTURES["hashes"], stacks_after(hanoi(3), 3))
    moves = Style("{s} -> ({u}) -> {t}").print(hanoi(3), 3)
    row = graded(f"{first}\n{moves}\n{last}")
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("caption", ["L    M    R", "L    C    R", "S    A    D"])
def test_initials_under_a_picture_are_no_move(caption):
    draw = picture(str, pole=" ", width=5, align="<")
    rows = "\n".join(f"{draw(board)}\n{caption}" for board in stacks_after(hanoi(3), 3))
    row = graded("\n".join(map(str.rstrip, rows.splitlines())))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("disks", [3, 4])
def test_a_smallest_disk_that_looks_like_the_pole_gets_a_warning(disks):
    draw = picture(hashes, pole="#", height=disks + 1)
    (warning,) = graded(film(draw, stacks_after(hanoi(disks), disks))).warnings
    assert "Each board comes twice" in warning


@pytest.mark.parametrize("noun", ["Tower", "peg"])
@pytest.mark.parametrize("disks", [1, 2, 3])
def test_each_name_in_a_caption_may_have_its_word_for_peg(noun, disks):
    caption = "".join(f"{name} {noun}".center(13) for name in ("Left", "Middle", "Right"))
    boards = stacks_after(hanoi(disks), disks)
    row = graded(film(picture(hashes, base=caption), boards), goal="last")
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


# The two halves of a lone disk with a hole look like poles.
@pytest.mark.parametrize("name", [name for name in PICTURES if name != "with a hole"])
@pytest.mark.parametrize("target", [1, 2])
def test_the_pictures_of_one_disk_do_not_fail_its_move(name, target):
    boards = stacks_after(hanoi(1, 0, target), 1)
    row = graded(film(PICTURES[name], boards), disks=1, goal="ABC"[target])
    assert row.verdict in ("optimal", "unreadable"), row.message


def test_columns_that_shift_with_the_disks_before_them_fail_no_list():
    def row(board, k):
        return "".join(f" {peg[k]}" if k < len(peg) else " " for peg in board)

    boards = stacks_after(hanoi(3), 3)
    text = "".join("".join(f"{row(b, k)}\n" for k in (2, 1, 0)) + "-----\n" for b in boards)
    result = graded(text)
    assert result.verdict == "unreadable"
    assert "in the air" in result.message


def test_each_disk_may_keep_a_row_of_its_own():
    def row(board, disk):
        return "".join((hashes(disk) if disk in peg else "|").center(9) for peg in board)

    boards = stacks_after(hanoi(3), 3)
    text = "\n\n".join("\n".join(row(board, disk) for disk in (1, 2, 3)) for board in boards)
    result = graded(text)
    assert (result.verdict, result.warnings) == ("optimal", ())


def with_levels(level, boards, disks):
    def row(board, k):
        cells = ("=" * (2 * peg[k] - 1) if k < len(peg) else "|" for peg in board)
        return level.format(k + 1) + "".join(cell.center(2 * disks + 1) for cell in cells)

    return "\n\n".join("\n".join(row(b, k) for k in reversed(range(disks))) for b in boards)


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize("level", ["{:2} ", "{} | ", "[{}] "])
def test_the_rows_of_a_picture_may_have_a_bare_number(level, disks):
    boards = stacks_after(hanoi(disks), disks)
    row = graded(with_levels(level, boards, disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(with_levels(level, boards[:2] + boards[3:], disks))
    assert (row.verdict, row.illegal_move) == ("illegal", 2), row.message
