"""Moves that run together for want of a newline, whichever recogniser read those lines."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain, islice

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, Doubt, Effect
from explorer.grading.reading.tokens import RUN_TOGETHER, fold
from explorer.grading.reading.transcript import Transcript

_OPENING = 5  # characters, by which the beginning of a move is known again
_FUSED = re.compile(r"(?<=\b[A-Z\d])[A-Z][a-z]{2}.*")  # what follows the C in "to CMove disk"
_NAMES = sorted(lexicon.NAMES | lexicon.SPARES, key=len, reverse=True)
_VALUE = re.compile("|".join([*_NAMES, r"[\da-cx-z]|\b\w\b"]))  # even where it runs into a word
_ALIKE = 0.75  # two moves in one wording, or a base case in nearly that
_LINES, _LONGEST = 50, 300  # that are looked at on either end, and the characters of each
_WORDING = 20  # characters of a move; a board may follow them, and differ
_SAMPLE = 2_000  # characters of a line
_ROW = 6  # values: the most that one row of a table of moves is expected to hold


def doubts(transcript: Transcript) -> Iterator[Doubt]:
    """The first line on which moves run together."""
    if transcript.reading.exact or transcript.is_plain:
        return
    per_line = Counter(transcript.moves.lines[:HEAD_LINES])
    yield from islice(chain(_two_in_one(transcript, per_line), _run_on(transcript, per_line)), 1)


def _glued(line: int, text: str, effect: Effect) -> Doubt:
    doubt = Doubt.about(line, text, "runs moves together, with no newline", effect)
    return replace(doubt, fix="Print each move on a line of its own.")


def _two_in_one(transcript: Transcript, per_line: Counter[int]) -> Iterator[Doubt]:
    """If one of two print statements lacks its newline, line after line is two moves.

    The first or the last move is left alone. That tells such lines from moves like "(1,A)(1,C)".
    """
    if transcript.opening:  # a board's halves may be alike
        return
    head, said = transcript.excerpt.head, dict(transcript.excerpt.text)
    texts = dict([*head[:_LINES], *head[-_LINES:]])
    outlines = {line: _VALUE.sub("0", fold(text[:_LONGEST])) for line, text in texts.items()}
    halves = {line: _halves(outline) for line, outline in outlines.items()}
    doubles = [line for line in texts if halves[line] and said.get(line) and per_line[line] < 2]
    if doubles and len(doubles) * 2 >= len(per_line.keys() & texts):
        double = outlines[doubles[0]]  # a line that holds all of it is not the lone move
        lone = (outlines[line] for line in texts if not halves[line])
        others = "\n".join(outline for outline in lone if double not in outline)
        if any(half[:_WORDING] in others for line in doubles for half in halves[line]):
            yield _glued(doubles[0], texts[doubles[0]], "refuses")


def _halves(outline: str) -> tuple[str, ...]:
    """The two parts of a line that begins again with no space, if they are alike.

    >>> _halves("0 00 0"), _halves("peg 0, peg 0")
    (('0 0', '0 0'), ())
    """
    cuts = [(outline[:at], outline[at:]) for at in _seams(outline[:2], outline)]
    if not re.search(r"[^\W\d]{2}", outline):  # "[1][1][A][C]" has such a seam after each value
        cuts = [(a, b) for a, b in cuts if a == b and outline.count(a[-1] + a[:2]) == 1]
    cuts = [cut for cut in cuts if cut[0].count("0") > 1]
    return next((cut for cut in cuts if SequenceMatcher(None, *cut).ratio() >= _ALIKE), ())


def _seams(opening: str, outline: str) -> list[int]:
    """Where the opening of a line comes again, with no separator before it."""
    seams = re.finditer(rf"[^\s,;|/:=<>→(\[{{-](?={re.escape(opening)})", outline)
    return [seam.end() for seam in seams]


def _run_on(transcript: Transcript, per_line: Counter[int]) -> Iterator[Doubt]:
    """Moves that lack their newline show as a line whose opening comes again, with no separator.

    Words fuse there and may be misread, so only a move for each opening explains such a line.
    """
    names = sorted(map(re.escape, transcript.moves.names()), key=len, reverse=True)
    value = re.compile("|".join([r"\d+", *names]))
    least = 1 if len(transcript.moves) < A_LIST else 2  # moves on a line that is looked at
    is_regular = transcript.reading.labelled and len(set(transcript.wordings)) == 1
    for line, text in transcript.excerpt.text:
        if (moves := per_line[line]) < least:
            continue
        sample = text[:_SAMPLE]
        outline = value.sub("0", fold(sample))
        fused = _FUSED.search(sample)  # then a title or a prompt may open the line
        opening = value.sub("0", fold(fused[0] if fused else sample))[:_OPENING]
        most_are_unread = outline.count(opening) > 2 * moves
        effect: Effect
        if moves == 1:
            is_glued = most_are_unread and len(re.findall("0+", outline)) > _ROW
            effect = "refuses"
        else:
            openings = len(_seams(opening, outline)) + 1
            is_glued = openings * 2 > min(moves, 10) or bool(RUN_TOGETHER.search(sample))
            is_explained = is_regular and (openings == moves or sample != text)
            effect = "warns" if is_explained else "refuses" if most_are_unread else "spares"
        if is_glued:
            yield _glued(line, text, effect)
