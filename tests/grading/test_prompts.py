"""A prompt with no newline is no part of the first board."""

import pytest

from explorer import check
from tests.grading.printing import BOARDS, PICTURES, Style, hanoi, stacks_after

STATES = stacks_after(hanoi(4), 4)


def a_peg_a_line(board):
    pegs = zip("ABC", board, strict=True)
    return "".join(f"{name}: {' '.join(map(str, disks))}\n" for name, disks in pegs)


LAYOUTS = BOARDS | PICTURES | {"bare pegs": a_peg_a_line}


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("prompt", ["Input n: ", "Cuantos discos? ", "Input n: -----\n"])
def test_boards_read_as_they_do_without_it(name, prompt):
    row = check(text=prompt + "\n".join(map(LAYOUTS[name], STATES))).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message
    assert not any("leaves out the start" in note for note in row.assumptions)


def test_a_board_with_one_more_peg_fails_no_list():
    boards = list(map(a_peg_a_line, STATES))
    boards[5] += "D:\n"
    for start in (None, "A"):
        assert check(text="\n".join(boards), start=start).rows[0].verdict == "unreadable"


def test_a_prompt_may_name_numbers_in_brackets():
    moves = Style("move {s} to {t}", "0 1 2", before="How many disks (from 0 to 2):")
    (row,) = check(text=moves.print(hanoi(3), 3)).rows
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("name", ["peg a line", "labelled strings", "bars"])
def test_a_prompt_needs_no_colon(name):
    row = check(text="Enter number of discs" + "\n".join(map(LAYOUTS[name], STATES))).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message
    assert not any("leaves out the start" in note for note in row.assumptions)


def test_a_program_may_ask_again_when_it_is_done():
    prompt = "Input the height of the tower:"
    text = Style("move {s} -> {t}", before=prompt, after=f"\n{prompt}").print(hanoi(3), 3)
    row = check(text=text).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize(
    "style",
    [
        Style("Переложить диск {d} с {s} на {t}", before="Первый шаг:\n"),
        Style("원반 {d}: {s}에서 {t}로", before="원반 개수를 입력하세요:\n"),
    ],
)
def test_a_prompt_is_no_torn_move_for_sharing_its_first_letters(style):
    row = check(text=style.print(hanoi(3), 3)).rows[0]
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


def test_the_total_counts_the_move_before_the_first_board():
    text = "\n".join(map(a_peg_a_line, STATES[1:]))
    assert check(text=f"{text}\nTotal moves: 15").rows[0].warnings == ()
    (warning,) = check(text=f"{text}\nTotal moves: 14").rows[0].warnings
    assert "says 14, but the list has 15" in warning


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_long_banner_may_run_into_the_first_move(disks):
    style = Style("{s}->{t}", "a b c", before="hanoi of {n} floors, solved in {m} goes as below:")
    row = check(text=style.print(hanoi(disks), disks)).rows[0]
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_a_long_prompt_may_run_into_two_moves():
    base = "第{i}次:{s}->{t}"
    style = Style(base + "\n", joint="", base=base, before="请你先告诉我一共有多少层")
    row = check(text=style.print(hanoi(3), 3)).rows[0]
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


def test_a_prompt_in_chinese_hides_no_line_of_a_move():
    style = Style("Disk: {d}\nFrom: {s}\nTo: {t}", before="请输入层数:")
    assert check(text=style.print(hanoi(3), 3)).rows[0].verdict == "optimal"


def test_a_banner_that_ends_like_a_move_fails_no_list():
    style = Style("{s}->{t}", before="We move the whole tower with the help of B:A->C\n")
    assert check(text=style.print(hanoi(3), 3)).rows[0].verdict in ("optimal", "unreadable")


def test_a_total_that_runs_into_the_last_board_fails_no_list():
    text = "\n".join(map(BOARDS["strings between bars"], STATES)) + "Total: 15"
    assert check(text=text).rows[0].reason == "unclear_line"


def test_a_prompt_may_end_in_a_wide_colon_and_come_again():
    prompt = "请输入层数\uff1a"
    text = Style("{s} ==> {t}", before=prompt).print(hanoi(3), 3) + f"\n{prompt}"
    (row,) = check(text=text).rows
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("total", ["Total: 7", " Total: 7\nBye", "done", "7 moves", "\n7"])
def test_no_layout_fails_for_a_total_that_runs_into_it(name, total):
    text = "\n".join(map(LAYOUTS[name], stacks_after(hanoi(3), 3))).rstrip() + total
    (row,) = check(text=text).rows
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize(
    ("name", "total"), [*((name, "Total moves: 6") for name in BOARDS), ("lists", "6 moves")]
)
def test_a_total_on_its_own_line_excuses_no_missing_board(name, total):
    text = "\n".join(map(BOARDS[name], stacks_after(hanoi(3), 3)[:-1])) + f"\n{total}"
    assert check(text=text).rows[0].remaining == 1


@pytest.mark.parametrize("name", BOARDS)
def test_boards_without_the_first_and_the_last_are_unfinished(name):
    text = "\n".join(map(BOARDS[name], stacks_after(hanoi(3), 3)[1:-1]))
    assert check(text=text).rows[0].remaining == 1


def test_a_total_in_the_last_board_of_a_longer_solution_fails_no_list():
    boards = stacks_after(hanoi(3, 0, 1, 2) + hanoi(3, 1, 2, 0), 3)
    text = "\n".join(map(BOARDS["strings between bars"], boards)) + "Total: 14"
    assert check(text=text, goal="C").rows[0].reason == "unclear_line"


@pytest.mark.parametrize("size", ["n = {}", "N: {}", "Test case 1: N={}", "--- n = {} ---"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_the_number_of_disks_is_no_part_of_a_board(name, size):
    text = "\n".join([size.format(4), *map(LAYOUTS[name], STATES)])
    row = check(text=text).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


@pytest.mark.parametrize("move", ["{s} , {t}", "{s} ↔ {t}", "D{d} => {t}", "{d}{t}", "{d} {s} {t}"])
@pytest.mark.parametrize("disks", [2, 3])
def test_the_number_of_disks_is_no_torn_move(move, disks):
    style = Style(move, before="n = {n}\n", after="\nIt took {m} moves")
    row = check(text=style.print(hanoi(disks), disks)).rows[0]
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_an_n_that_the_moves_belie_gets_a_warning():
    row = check(text="n = 4\n" + Style("{s} -> {t}").print(hanoi(3), 3)).rows[0]
    assert row.warnings == ("Line 1 speaks of 4 disks, but the list is graded for 3.",)


def test_an_n_with_each_move_is_its_disk():
    text = Style("n = {d}\nfrom = {s}\nto = {t}").print(hanoi(3), 3)
    assert check(text=text).ok
    assert check(text=text.replace("n = 3", "n = 2"), disks=3).rows[0].reason == "wrong_disk"


@pytest.mark.parametrize("disks", [2, 4, 12])
@pytest.mark.parametrize("echo", ["{n}", "{m}"])
def test_a_number_that_runs_into_the_first_disk_fails_no_solution(echo, disks):
    text = Style("{d}:{s}->{t}", before=echo).print(hanoi(disks), disks)
    row = check(text=text).rows[0]
    assert (row.verdict, row.line) == ("unreadable", 1), row.message


def test_a_first_disk_that_ends_in_no_other_is_just_wrong():
    text = Style("{d}:{s}->{t}").print([(17, 0, 2), *hanoi(3)[1:]], 3)
    assert check(text=text).rows[0].reason == "wrong_disk"


@pytest.mark.parametrize("prompt", ["Wie hoch? ", "원반의 수는: ", "Tower height (0 ends): "])
@pytest.mark.parametrize("form", ["Disk {d} from {s} to {t}", "{d}: {s} --> {t}"])
def test_a_prompt_that_comes_again_at_the_end_is_no_torn_move(prompt, form):
    text = Style(form, before=prompt, after=f"\n{prompt}").print(hanoi(3), 3)
    row = check(text=text).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ())


@pytest.mark.parametrize("name", PICTURES)
def test_a_bare_sign_may_prompt_for_the_first_picture(name):
    row = check(text="How many disks?\n> " + "\n".join(map(PICTURES[name], STATES))).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


# Where bare numbers make a board, a menu may be one.
MARKED = [
    name for name in LAYOUTS if name not in ("unlabelled lines", "numbered pegs with no mark")
]


@pytest.mark.parametrize("name", MARKED)
@pytest.mark.parametrize("item", ["[{}] {}", "{}) {}", "  ({}) - {}"])
def test_a_menu_is_no_torn_board(name, item):
    menu = "\n".join(item.format(*entry) for entry in enumerate(["Quit", "Play", "Solve it"]))
    row = check(text="\n\n".join([menu, *map(LAYOUTS[name], STATES), menu])).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


@pytest.mark.parametrize("prompt", ["Tower height (0 ends): ", "Disks [3]: ", "Choice (1/2): "])
@pytest.mark.parametrize("move", ["{s} -> {t}", "{s} {t}"])
@pytest.mark.parametrize("pegs", ["A B C", "1 2 3"])
def test_a_prompt_that_ends_in_its_limits_may_run_into_a_terse_move(prompt, move, pegs):
    style = Style(move, pegs, before=prompt)
    row = check(text=style.print(hanoi(3), 3)).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message
    assert check(text=style.print(hanoi(3)[1:], 3), disks=3).rows[0].verdict != "optimal"


@pytest.mark.parametrize("prompt", ["Enter number of disks= ", "How tall "])
def test_a_prompt_does_not_make_a_row_of_a_picture_of_a_bare_move(prompt):
    text = Style("{s}-{t}", "1 2 3", before=prompt).print(hanoi(3)[:-2], 3)
    row = check(text=text, disks=3).rows[0]
    assert (row.verdict, row.remaining) == ("unfinished", 2), row.message


@pytest.mark.parametrize("mark", [".", "=", ", ", "x"])
def test_a_very_long_run_of_one_sign_may_stand_beside_the_moves(mark):
    run = f"{mark * 100_000} 1"
    style = Style("Move disk {d} from {s} to {t}", before=f"Enter {run}\n", after=f"\nDone {run}")
    (row,) = check(text=style.print(hanoi(3), 3)).rows
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
