"""Boards as a line of stacks with a mark or tabs between them, where an empty stack is blank.

Space at the end of a line is lost, and with it the tabs of empty stacks. So `321` alone is a tower
on the first peg, but `15` above boards of four disks is a count.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from statistics import mode

from explorer.grading.flags import Flags
from explorer.grading.reading.boards.periods import DISKS, NUMBERS, is_a_game
from explorer.grading.reading.claims import Board, Claim, Line, Reading
from explorer.limits import MIN_PEGS

_SEPARATOR = re.compile(r"(?<=\d) *+(\W{1,9}?) *+(?=\d)")
_STACK = re.compile(r"[\d ,]*")


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layouts in which most lines of numbers follow from each other by one move."""
    rows = [text for _, text in sample if NUMBERS.fullmatch(text)]
    separators = Counter(mark for text in rows for mark in _SEPARATOR.findall(text))
    for (separator, _), disk in product(separators.most_common(2), DISKS):  # one may part the disks
        tower = mode(frozenset(disk.findall(text)) for text in rows)
        recognise = partial(_recognise, separator, disk, tower)
        if is_a_game(recognise(sample)):
            yield Reading("states", recognise, labelled=False)


def _recognise(
    separator: str, disk: re.Pattern[str], tower: frozenset[str], lines: Iterable[Line]
) -> Iterator[Claim]:
    for line, text in lines:
        cells = text.split(separator)
        are_stacks = len(cells) <= MIN_PEGS and all(map(_STACK.fullmatch, cells))
        is_board = are_stacks and (len(cells) > 1 or set(disk.findall(text)) == tower)
        if is_board:
            cells += [""] * (MIN_PEGS - len(cells))
            yield Board(line, tuple(tuple(map(int, disk.findall(cell))) for cell in cells))
        yield line, "" if is_board else text
