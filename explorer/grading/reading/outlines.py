"""Telling which lines come from one print statement, by what is left of them without values."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading.claims import A_LIST
from explorer.grading.reading.tokens import fold, unglued
from explorer.grading.reading.transcript import Transcript

Outline = tuple[str, ...]  # a line as words and marks, with 0 for each number, letter and peg

# Once each number is 0: a fraction, a Latin, Greek, Cyrillic or Korean word, or one character.
_PART = r"0\.0|[a-z\u00df-\u024f]+|[\u0370-\u052f\uac00-\ud7af]+|\S"
_WHOLE = re.compile(r"\d+\.\d+|\w+")  # a fraction or a word
_CLOSING_LINES = 10  # a program and its terminal add no more


def outline_of(text: str, names: set[str]) -> Outline:
    """What lines from one print statement have in common, given the names of the pegs."""
    parts = re.findall(_PART, re.sub(r"\d+", "0", text.casefold()))
    return tuple("0" if re.fullmatch(r"[a-z]|none|null", p) or p in names else p for p in parts)


def names_by_line(text: Mapping[int, str], names: Iterable[str]) -> dict[int, tuple[str, ...]]:
    """The names on each line that stand at the edge of a word, and have no minus sign."""
    peg = f"(?:{'|'.join(map(re.escape, names))})"
    find = re.compile(rf"(?<!(?<!\S)-)(?:(?:(?<![a-z])|(?<=to)){peg}|{peg}(?![a-z]))").findall
    return {line: tuple(find(fold(text[line][:300]))) for line in text}


def closing_words(transcript: Transcript) -> set[int]:
    """The lines after the last move that hold no other, such as "Press any key to continue".

    A last move may be garbled. But then it opens as some other line does, or names its pegs.
    """
    moves, names = transcript.moves, transcript.moves.names()
    if len(moves) < A_LIST:
        return set()
    whole = "\n".join(text for _, text in transcript.excerpt.head)
    after = [line for line in transcript.excerpt.text if line[0] > moves.lines[-1]]
    closing = set()
    for line, text in after[-_CLOSING_LINES:]:
        words, opening = _WHOLE.findall(fold(unglued(text[:300]))), text.strip()[:3]
        is_new = opening.isalpha() and whole.count(opening) == 1 and {*fold(opening[:2])} - names
        if is_new and sum(word in names for word in words) < 2:
            closing.add(line)
    return closing


class Skipped:
    """The lines of the head that say something, and hold no move and no board."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript

    @cached_property
    def outlines(self) -> dict[int, Outline]:
        transcript, moves = self._transcript, self._transcript.moves
        names, taken = moves.names(), set(moves.lines[:HEAD_LINES])
        # A list of states has its boards in its text.
        lines = transcript.remarks.listed if transcript.opening else transcript.excerpt.text
        return {n: outline_of(t[:200], names) for n, t in lines if t.strip() and n not in taken}

    def mostly_elsewhere(self, suspects: Iterable[int]) -> set[int]:
        """The lines of each print statement that gives some suspects, but more other lines.

        A statement prints moves always or never. So these are none, as in a trace of the calls.
        """
        here = Counter(self.outlines[line] for line in suspects if line in self.outlines)
        anywhere = Counter(self.outlines.values())
        return {line for line, kind in self.outlines.items() if 0 < here[kind] * 2 < anywhere[kind]}
