"""Boards that only count the disks on each peg: `3 0 0`, `2 0 1`, `1 1 1`.

From a tower on, that tells all: the top disk goes from the peg that shrinks to the one that grows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from explorer.grading.flags import Flags
from explorer.grading.reading.claims import Board, Claim, Doubt, Line, Reading

_LABEL = "[A-Z] ?[:=] ?"
_THREE = r"\W+".join([rf"(?:{_LABEL})?(\d{{1,2}})"] * 3)
_HEIGHTS = re.compile(rf"(?:^\W*|[ (\[](?={_LABEL})){_THREE}\W*$")  # with labels, also after a move
_NOTE = "Three numbers are taken for the heights of the pegs."


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layout, if rows of three numbers always have one sum, and open at or next to a tower."""
    found = [match for _, text in sample if (match := _search(text))]
    rows, marks = list(map(_heights, found)), {re.sub(r"[\d\s]", "", match[0]) for match in found}
    are_alike = len(rows) > 3 and len(marks) < 3  # around disks, brackets would move
    if are_alike and len(set(map(sum, rows))) == 1 and 0 < sum(rows[0]) < max(rows[0]) + 2:
        yield Reading("states", _recognise, (_NOTE,))


def _search(text: str) -> re.Match[str] | None:
    return _HEIGHTS.search(text[:100])


def _heights(match: re.Match[str]) -> list[int]:
    return list(map(int, match.groups()))


def _recognise(lines: Iterable[Line]) -> Iterator[Claim]:
    stacks: list[list[int]] = []
    for line, text in lines:
        if not (match := _search(text)):
            yield line, text
            continue
        heights = _heights(match)
        if not stacks:
            stacks = [[], [], []]
            stacks[heights.index(max(heights))] += range(sum(heights), 0, -1)
        changes = [height - len(stack) for height, stack in zip(heights, stacks, strict=True)]
        if sorted(changes) == [-1, 0, 1]:
            stacks[changes.index(1)].append(stacks[changes.index(-1)].pop())
        elif any(changes):
            yield Doubt.about(line, text, "shows heights that no single move leads to", "refuses")
        yield Board(line, tuple(map(tuple, stacks)))
        yield line, text[: match.start()]
