"""Telling a plain list at a glance: one print statement has filled every line with one move.

Such a text has no room for a board, for other names of pegs or for further moves. Looking for
those is most of the work on a short file, so a plain list is spared it.
"""

import re
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import permutations

from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.claims import Line, take_turns

_Column = tuple[str, ...]

_PART = re.compile(r"\d{1,9}|[^\W\d_]+|[\W_]+")
_FEWEST = 7  # moves; fewer may take turns by chance
_FEW = 2  # lines on either end, such as a title and a total, and the numbers and pegs in them
_LONGEST = 100  # characters of a line


def pegs(head: Sequence[Line]) -> Set[str]:
    """The names of the pegs if a text opens as a plain list, and else none.

    >>> moves = ["A to C", "A to B", "C to B", "A to C", "B to A", "B to C", "A to C"]
    >>> sorted(pegs(list(enumerate(["Solution:", *moves]))))
    ['A', 'B', 'C']
    """
    texts = tuple(text for _, text in head[:LAYOUT_LINES])
    return _pegs(texts) if len(texts) >= _FEWEST and max(map(len, texts)) <= _LONGEST else set()


@lru_cache(maxsize=1)  # each stage asks about the same text
def _pegs(texts: tuple[str, ...]) -> Set[str]:
    parts = {text: _PART.findall(text) for text in set(texts)}
    width = len(parts[texts[len(texts) // 2]])
    alike = [k for k, text in enumerate(texts) if len(parts[text]) == width]
    rows = [parts[text] for text in texts[alike[0] : alike[-1] + 1]]
    if not _FEWEST <= len(alike) == len(rows):
        return set()
    names = _in_columns([column for column in zip(*rows, strict=True) if len(set(column)) > 1])
    ends = texts[: alike[0]], texts[alike[-1] + 1 :]
    return names if all(_are_remarks(end, names) for end in ends) else set()


def _in_columns(varying: list[_Column]) -> Set[str]:
    """The names in two columns that take turns, if no more varies than the step and the disk."""
    varying = [column for column in varying if not _is_the_step(column)]
    numbers = [list(map(int, column)) for column in varying if all(map(str.isdecimal, column))]
    sums = {sum(row) for row in zip(*numbers, strict=True)}  # a board has the same each time
    if len(varying) not in (2, 3) or len(sums) == 1:
        return set()
    for source, target, *disk in permutations(varying):
        if take_turns(zip(source, target, strict=True)) and all(map(_may_be_disks, disk)):
            return {*source, *target}
    return set()


def _is_the_step(column: _Column) -> bool:
    return any(column == tuple(map(str, range(k, k + len(column)))) for k in (0, 1, 2))


def _may_be_disks(column: _Column) -> bool:
    """Whether a column has numbers that are too small to be states such as 112."""
    return all(value.isdecimal() and int(value) <= len(column).bit_length() for value in column)


def _are_remarks(lines: Sequence[str], names: Set[str]) -> bool:
    """Whether some lines say too little to show a board or two moves."""
    text = " ".join(lines)
    numbers, mentions = len(re.findall(r"\d+", text)), sum(map(text.count, names))
    return max(len(lines), numbers, mentions) <= _FEW
