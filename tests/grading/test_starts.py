"""A list that starts on another peg fails only where nothing above it may show that start."""

import pytest

from tests.grading.printing import PICTURES, hanoi
from tests.grading.rows import graded

SHOWS = {
    **PICTURES,
    "heights": lambda board: " ".join(str(len(peg)) for peg in board) + "\n",
    "digit strings": lambda board: "|".join("".join(map(str, peg)) for peg in board) + "\n",
    "a line for each disk": lambda board: "".join(
        f"Disk {disk} on {name}\n" for name, peg in zip("ABC", board, strict=True) for disk in peg
    ),
}


def moves(source, names="ABC"):
    """A solution for three disks that ends on the first peg."""
    said = (
        f"Move disk {d} from {names[s]} to {names[t]}\n"
        for d, s, t in hanoi(3, source, 0, 3 - source)
    )
    return "".join(said)


def tower(peg):
    return [[3, 2, 1] if k == peg else [] for k in range(3)]


@pytest.mark.parametrize("with_the_end", [False, True])
@pytest.mark.parametrize("source", [1, 2])
@pytest.mark.parametrize("layout", SHOWS)
def test_a_start_that_one_board_shows_fails_no_list(layout, source, with_the_end):
    show = SHOWS[layout]
    row = graded(show(tower(source)) + moves(source) + show(tower(0)) * with_the_end)
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize("names", ["ABC", "123", ["left", "middle", "right"]])
@pytest.mark.parametrize(
    "remark",
    ["Moving 3 disks from {1} to {0}:", "All disks start on peg {1}.", "hanoi(3, {1}, {0})"],
)
def test_a_start_in_words_is_left_to_the_flag(remark, names):
    text = f"Tower of Hanoi\n{remark.format(*names)}\n{moves(1, names)}"
    row = graded(text)
    assert (row.verdict, row.reason, row.line) == ("unreadable", "other_puzzle", 2)
    assert f"Give start='{names[1]}' or start='{names[0]}'." in row.message
    assert graded(text, start=names[1]).verdict == "optimal"
    assert graded(text, start=names[0]).verdict == "illegal"


@pytest.mark.parametrize(
    "above",
    [
        "",
        "*** Tower of Hanoi ***\n----------\n",
        "Enter the number of disks: 3\n",
        "n = 3\n",
        "7\n",
        "Moving 3 disks from 1 to 3:\n",
        "[3, 2, 1] [] []\n",
    ],
)
def test_the_wrong_start_fails_if_nothing_shows_it(above):
    row = graded(above + moves(2, "123"))
    assert (row.verdict, row.reason, row.illegal_move) == ("illegal", "empty_peg", 1), row.message


def test_a_list_that_fails_from_either_start_keeps_its_verdict():
    text = "From B:\n" + moves(1).replace("disk 3 from B to A", "disk 3 from B to C")
    assert graded(text).verdict == "illegal"
