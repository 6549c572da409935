"""A move over several lines: `From: A` and then `To: C`. Joined, they are a sentence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import sentences
from explorer.grading.reading.claims import Line, Move, Reading

_OPENING = re.compile(r"\s*</|\W*([^\W\d]+|\d?)")  # a closing tag opens nothing
_MOST_LINES = 6  # of one move


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of lines whose first words come round in turn, if none is a move by itself."""
    sample = [line for line in head[:LAYOUT_LINES] if _opening(line[1])]
    times = Counter(_opening(text) for _, text in sample)
    most = max(times.values(), default=0)
    cycle = [word for word in times if times[word] >= max(most - 1, min(most, 2))]
    if not 1 < len(cycle) <= _MOST_LINES:
        return None
    if any(_are_moves([x for x in sample if _opening(x[1]) == word], flags) for word in cycle):
        return None
    reading = sentences.learn(list(_joined(head, cycle)), flags)
    if not reading or reading.guessed or not reading.labelled:
        return None
    return replace(reading, recognise=lambda lines: reading.recognise(_joined(lines, cycle)))


def _are_moves(lines: list[Line], flags: Flags) -> bool:
    """Whether lines join two pegs by themselves. In "pop 1 from 1" the first number is no peg."""
    reading = sentences.learn(lines, flags)
    if not reading or reading.form == "target":
        return False
    moves = (claim.written for claim in reading.recognise(lines) if isinstance(claim, Move))
    return all(move.source != move.target for move in moves)


def _opening(text: str) -> str:
    word = _OPENING.findall(text[:100])[0].casefold()
    return "0" if word.isdigit() else str(word)


def _joined(lines: Iterable[Line], cycle: list[str]) -> Iterator[Line]:
    """The lines, with each whole round of the cycle as one."""
    held: list[Line] = []
    for line in lines:
        word = _opening(line[1])
        if word and held and word != cycle[len(held)]:
            yield from held
            held = []
        if word != cycle[len(held)]:
            yield line
            continue
        held.append(line)
        if len(held) == len(cycle):
            yield held[0][0], " ".join(text.strip() for _, text in held)
            held = []
    yield from held
