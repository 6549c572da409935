"""Telling a plain list at a glance: one print statement has filled every line with one move.

Such a text has no room for a board, for other names of pegs or for further moves. Looking for
those is most of the work on a short file, so a plain list is spared it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, permutations

from explorer.grading.reading.claims import Line
from explorer.grading.reading.sequences import count_on, take_turns

_Column = tuple[str, ...]
_Pair = tuple[str, str]

_PART = re.compile(r"\d{1,9}|[^\W\d_]+|[\W_]+")
_FEWEST = 6  # moves, as for three disks if one is lost; fewer may take turns by chance
REMARKS = 2  # lines on either end, such as a title and a total, and the numbers in them
_LONGEST = 100  # characters of a line


def pairs(head: Sequence[Line]) -> list[_Pair]:
    """The two pegs of each line as they are printed, if a text is a plain list; or else none.

    >>> moves = ["A to C", "A to B", "C to B", "A to C", "B to A", "B to C", "A to C"]
    >>> pairs(list(enumerate(["Solution:", *moves])))[:2]
    [('A', 'C'), ('A', 'B')]
    """
    return _pairs_in(tuple(text for _, text in head))


@lru_cache(maxsize=1)  # the chooser asks, and then the recognisers do
def _pairs_in(texts: tuple[str, ...]) -> list[_Pair]:
    if len(texts) < _FEWEST or max(map(len, texts)) > _LONGEST:
        return []
    parts = {text: _PART.findall(text) for text in set(texts)}
    width = len(parts[texts[len(texts) // 2]])
    alike = [k for k, text in enumerate(texts) if len(parts[text]) == width]
    rows = [parts[text] for text in texts[alike[0] : alike[-1] + 1]]
    if not _FEWEST <= len(alike) == len(rows):
        return []
    found = _in_columns([column for column in zip(*rows, strict=True) if len(set(column)) > 1])
    ends, names = (texts[: alike[0]], texts[alike[-1] + 1 :]), set(chain(*found))
    return found if all(_are_remarks(end, names) for end in ends) else []


def _in_columns(varying: list[_Column]) -> list[_Pair]:
    """Two columns that take turns, if no more varies than the step and the disk."""
    varying = [column for column in varying if not count_on(column, (0, 1, 2))]
    numbers = [list(map(int, column)) for column in varying if all(map(str.isdecimal, column))]
    sums = {sum(row) for row in zip(*numbers, strict=True)}  # a board has the same each time
    if len(varying) not in (2, 3) or len(sums) == 1:
        return []
    for first, second, *disk in permutations(varying):
        if take_turns(found := list(zip(first, second, strict=True))) and _may_be_disks(*disk):
            return found
    return []


def _may_be_disks(column: _Column = ()) -> bool:
    """Whether a column has numbers that are too small to be states such as 112."""
    return all(v.isdecimal() and int(v) <= len(column).bit_length() for v in set(column))


def _are_remarks(lines: Sequence[str], names: set[str]) -> bool:
    """Whether some lines say too little to show a board or a move."""
    text = " ".join(lines)
    numbers = re.findall(r"\d+", text)
    # A count may run into a peg: 7 and "1 3" make "71 3".
    pegs = tuple(names)
    mentions = sum(number.startswith(pegs) or number.endswith(pegs) for number in numbers)
    mentions += sum(text.count(name) for name in names if not name.isdecimal())
    return max(len(lines), len(numbers)) <= REMARKS and mentions < 2
