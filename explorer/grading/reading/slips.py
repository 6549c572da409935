"""What the lines of the moves say against them, whichever recogniser read those lines."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain, islice

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import A_LIST, Doubt, Effect
from explorer.grading.reading.tokens import RUN_TOGETHER, fold
from explorer.grading.reading.transcript import Transcript

_OPENING = 5  # characters, by which the beginning of a move is known again
_FUSED = re.compile(r"(?<=\b[A-Z\d])[A-Z][a-z]{2}.*")  # what follows the C in "to CMove disk"
_NAMES = sorted(lexicon.NAMES | lexicon.SPARES, key=len, reverse=True)
_VALUE = re.compile("|".join([*_NAMES, r"[\da-cx-z]|\b\w\b"]))  # even where it runs into a word
_ALIKE = 0.75  # two moves in one wording, or a base case in nearly that
_LINES, _LONGEST = 100, 300  # that are looked at for two moves, and the characters of each
_SAMPLE = 2_000  # characters of a line
_ROW = 6  # values: the most that one row of a table of moves is expected to hold


def doubts(transcript: Transcript) -> Iterator[Doubt]:
    """The first complaint among the moves, and the first line on which they run together."""
    per_line = Counter(transcript.moves.lines[:HEAD_LINES])
    first = min(per_line)
    are_denied = not lexicon.DENIAL.isdisjoint(transcript.wordings[0])
    for line, text in transcript.head:
        if line >= first and (are_denied or commentary.COMPLAINT_IN_A_LINE.search(text)):
            yield commentary.not_made(line, text)
            break
    yield from islice(chain(_two_in_one(transcript, per_line), _run_on(transcript, per_line)), 1)


def _glued(line: int, text: str, effect: Effect) -> Doubt:
    doubt = Doubt.about(line, text, "runs moves together, with no newline", effect)
    return replace(doubt, fix="Print each move on a line of its own.")


def _two_in_one(transcript: Transcript, per_line: Counter[int]) -> Iterator[Doubt]:
    """If one of two print statements lacks its newline, line after line is two moves."""
    texts = dict(transcript.head)
    lines = [line for line, text in transcript.text[:_LINES] if text and line in texts]
    doubles = [line for line in lines if per_line[line] < 2 and _is_double(texts[line][:_LONGEST])]
    if doubles and len(doubles) * 2 >= len(per_line.keys() & lines) and not transcript.opening:
        yield _glued(doubles[0], texts[doubles[0]], "refuses")


def _is_double(text: str) -> bool:
    """Whether a text begins again with no space, and its two parts are alike but for their values.

    >>> _is_double("1 32 3"), _is_double("C <- AB <- A"), _is_double("Peg A, Peg C")
    (True, True, False)
    """
    outline = _VALUE.sub("0", fold(text))
    cuts = [(outline[:at], outline[at:]) for at in _seams(outline[:2], outline)]
    if not re.search(r"[^\W\d]{2}", outline):  # "[1][1][A][C]" has such a seam after each value
        return any(
            a == b and a.count("0") > 1 and outline.count(a[-1] + a[:2]) < 2 for a, b in cuts
        )
    return any(a.count("0") > 1 and SequenceMatcher(None, a, b).ratio() >= _ALIKE for a, b in cuts)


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
    for line, text in transcript.text:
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
