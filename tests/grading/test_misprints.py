"""A right recursion whose print statement has a wrong variable. The verdict is `illegal`."""

import pytest

from tests.grading.misprinting import MISPRINTS, captioned, first_illegal
from tests.grading.printing import USUAL, Style, hanoi
from tests.grading.rows import graded

STAYS = ["source twice", "target twice", "in the base case", "in the general case"]
TERSE = [
    Style("{s} {t}"),
    Style("{s} - {t}"),
    Style("({s}, {t})"),
    Style("{d} {s} {t}"),
    Style("{s},{t}", "Src Aux Dst"),
    Style("move({s},{t}).", "a b c"),
    Style("{s} to {t}", "a b c"),
    Style("<move>{s},{t}</move>", "0 1 2"),
    Style("('{s}', '{t}')", joint=", ", before="[", after="]"),
]


def misprinted(disks, name):
    return [(d, *MISPRINTS[name](d, s, t)) for d, s, t in hanoi(disks)]


@pytest.mark.parametrize("style", TERSE, ids=lambda style: style.move)
@pytest.mark.parametrize("name", STAYS)
@pytest.mark.parametrize("disks", [3, 4])
def test_bare_values_that_name_one_peg_twice_are_moves(style, name, disks):
    row = graded(style.print(misprinted(disks, name), disks), disks=disks)
    assert (row.verdict, row.reason, row.moves) == ("illegal", "same_peg", 2**disks - 1)
    assert row.illegal_move == first_illegal(disks, MISPRINTS[name])


def test_equal_values_in_another_order_are_still_no_moves():
    assert graded("\n".join(f"{peg} {peg}" for peg in "ABCABCA")).reason == "no_moves"


@pytest.mark.parametrize("name", MISPRINTS)
@pytest.mark.parametrize("heading", ["Towers, turn {i}:", "Estado de los postes:"])
def test_a_move_is_not_joined_to_the_heading_before_it(name, heading):
    form = "Moving the top ring from pile {s} to pile {t}\n" + heading
    text = f"{heading.format(i=0)}\n{captioned(form, misprint=MISPRINTS[name])}"
    row = graded(text, disks=3)
    move = first_illegal(3, MISPRINTS[name])
    assert (row.verdict, row.illegal_move, row.line, row.moves) == ("illegal", move, 3 * move, 7)


def announced(moves):
    """Each move after a line that names the two pegs between which a right one is made."""
    pairs = (sorted("ABC"[peg] for peg in move[1:]) for move in hanoi(4))
    lines = Style(USUAL).print(moves, 4).splitlines()
    said = ("Now one between {} and {}".format(*pair) for pair in pairs)
    return "\n".join(map("{}\n{}".format, said, lines))


@pytest.mark.parametrize("name", MISPRINTS)
def test_other_lines_hide_no_move_if_the_disks_are_all_there(name):
    row = graded(announced(misprinted(4, name)), disks=4)
    assert (row.verdict, row.moves) == ("illegal", 15)


def test_they_may_if_a_disk_is_missing():
    assert graded(announced(misprinted(4, "swapped")[1:]), disks=4).verdict == "unreadable"


@pytest.mark.parametrize("name", MISPRINTS)
def test_an_arrow_that_ends_a_line_is_no_move(name):
    style = Style("Turn: {s} -> {t}\n|-0-0->\n|-0-0->\n|-0-0->", before="|-0-0->\n" * 3)
    row = graded(style.print(misprinted(4, name), 4), disks=4)
    assert (row.verdict, row.illegal_move) == ("illegal", first_illegal(4, MISPRINTS[name]))


@pytest.mark.parametrize(
    "remark", ["from {u} to {t}", "Next: disk {d} from {u} to {t}", "{t} {t}", "Peg {s} to peg {s}"]
)
@pytest.mark.parametrize(
    "move", ["{s}->{t}", "{s} {t}", "Take disk {d} off {s}\nPut it on {t}", "slide {s} yonder {t}"]
)
@pytest.mark.parametrize("disks", [3, 4])
def test_a_remark_that_looks_misprinted_fails_no_right_moves_beside_it(move, remark, disks):
    row = graded(Style(f"{move}\n{remark}").print(hanoi(disks), disks), disks=disks)
    assert row.verdict in ("optimal", "unreadable"), row.message
