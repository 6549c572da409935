"""Boards as a line of stacks, where an empty one is blank. Marks, tabs or columns part them.

Space at the end of a line is lost, and with it the tabs of empty stacks. So `321` alone is a tower
on the first peg, but `15` above boards of four disks is a count.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import product, zip_longest
from statistics import mode

from explorer.grading.flags import Flags
from explorer.grading.reading.boards.cuts import WIDEST
from explorer.grading.reading.boards.periods import DISKS, NUMBERS, is_a_game
from explorer.grading.reading.claims import Board, Claim, Line, Reading
from explorer.limits import MIN_PEGS

_Split = Callable[[str], list[str]]

_SEPARATOR = re.compile(r"(?<=\d) *+(\W{1,9}?) *+(?=\d)")
_STACK = re.compile(r"[\d ,]*")


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layouts in which most lines of numbers follow from each other by one move."""
    rows = [text for _, text in sample if NUMBERS.fullmatch(text)]
    separators = Counter(mark for text in rows for mark in _SEPARATOR.findall(text))
    marks = (mark for mark, _ in separators.most_common(2))  # one may part the disks
    splits: list[_Split] = [partial(str.split, sep=mark) for mark in marks]
    for split, disk in product([*splits, *_in_columns(rows)], DISKS):
        tower = mode(frozenset(disk.findall(text)) for text in rows)
        recognise = partial(_recognise, split, disk, tower)
        if is_a_game(recognise(sample)):
            yield Reading("states", recognise, labelled=False)


def _in_columns(rows: Sequence[str]) -> Iterator[_Split]:
    """The split at the two widest stretches that are blank in every row, if there are such."""
    columns = zip_longest(*(text[:WIDEST] for text in rows if len(text.strip()) > 2), fillvalue=" ")
    inked = "".join("#" if "".join(column).strip() else " " for column in columns)
    gaps = nlargest(MIN_PEGS - 1, re.finditer("(?<=#) +", inked), key=lambda gap: len(gap[0]))
    if len(gaps) == MIN_PEGS - 1:
        yield partial(_cells, sorted(map(_middle, gaps)))


def _cells(borders: Sequence[int], text: str) -> list[str]:
    """A stack belongs where its middle is: a later one may be longer than any in the sample."""
    cells = [""]
    for stack in re.finditer(r"\S+(?: \S+)*", text):
        cells += [""] * (bisect(borders, _middle(stack)) + 1 - len(cells))
        cells[-1] += f" {stack[0]}"
    return cells


def _middle(found: re.Match[str]) -> int:
    return sum(found.span()) // 2


def _recognise(
    split: _Split, disk: re.Pattern[str], tower: frozenset[str], lines: Iterable[Line]
) -> Iterator[Claim]:
    for line, text in lines:
        cells = split(text)
        are_stacks = len(cells) <= MIN_PEGS and all(map(_STACK.fullmatch, cells))
        is_board = are_stacks and (len(cells) > 1 or set(disk.findall(text)) == tower)
        if is_board:
            cells += [""] * (MIN_PEGS - len(cells))
            yield Board(line, tuple(tuple(map(int, disk.findall(cell))) for cell in cells))
        yield line, "" if is_board else text
