"""A move over several lines: `From: A` and then `To: C`. Joined, they are a sentence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import mode

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import sentences
from explorer.grading.reading.claims import Claim, Doubt, Line, Move, Reading, take_turns

_OPENING = re.compile(r"\s*</|\W*([^\W\d]+|\d?)")  # a closing tag opens nothing
_MOST_LINES, _LONGEST = 6, 60  # of one move, and the characters of each


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of lines that come in groups with one first word, if none is a move by itself."""
    sample = [line for line in head[:LAYOUT_LINES] if _opening(line[1])]
    openings = [_opening(text) for _, text in sample]
    times = Counter(openings)
    most = max((times[word] for word in times if word != "0"), default=0)
    first = next((word for word in times if times[word] >= max(most - 1, min(most, 2))), "")
    starts = [place for place, word in enumerate(openings) if word == first]
    sizes = [b - a for a, b in pairwise([*starts, len(sample)])]
    size = mode(sizes or [0])
    if not 1 < size <= _MOST_LINES or sum(other < size for other in sizes[:-1]) > 1:
        return None
    alike = ([sample[at + k] for at in starts if at + k < len(sample)] for k in range(size))
    if any(_are_moves(lines, flags) for lines in alike):
        return None
    joined = partial(_joined, first, size)
    reading = sentences.learn(list(joined(head)), flags)
    if not reading:
        return None
    pairs = _pairs(reading, joined(sample))
    is_sure = reading.labelled and not reading.guessed
    is_vague = not is_sure and (reading.family == "columns" or not take_turns(pairs))
    if is_vague or not 0 < len(pairs) <= len(starts) + 1:
        return None
    return replace(
        reading, recognise=lambda lines: _audited(first, reading.recognise(joined(lines)))
    )


def _audited(first: str, claims: Iterable[Claim]) -> Iterator[Claim]:
    """Once the moves have begun, a group that opens as they do and is none is in doubt."""
    has_begun = False
    for claim in claims:
        yield claim
        has_begun = has_begun or isinstance(claim, Move)
        if has_begun and isinstance(claim, tuple) and _opening(claim[1][:_LONGEST]) == first:
            yield Doubt.about(*claim)


def _are_moves(lines: Sequence[Line], flags: Flags) -> bool:
    """Whether lines join two pegs. In "pop 1 from 1" and "src = left" the first value is none."""
    reading = sentences.learn(lines, flags)
    if not reading or reading.form == "target":
        return False
    pairs = _pairs(reading, lines)
    return (reading.labelled or len(dict(pairs)) > 1) and all(a != b for a, b in pairs)


def _pairs(reading: Reading, lines: Iterable[Line]) -> list[tuple[str, str]]:
    return [claim.written[1:] for claim in reading.recognise(lines) if isinstance(claim, Move)]


def _opening(text: str) -> str:
    word = _OPENING.findall(text)[0].casefold() if len(text.strip()) <= _LONGEST else ""
    return "0" if word.isdigit() else str(word)


def _joined(first: str, size: int, lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with each whole group as one."""
    held: list[Line] = []
    for line in lines:
        word = _opening(line[1])
        if word == first:
            yield from held
            held = [line]
        elif word and held:
            held.append(line)
        else:
            yield line
        if len(held) == size:
            yield held[0][0], " ".join(text.strip() for _, text in held)
            held = []
    yield from held
