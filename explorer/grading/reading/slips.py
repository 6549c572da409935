"""What the lines of the moves say against them, whichever recogniser read those lines."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import A_LIST, Doubt, Effect
from explorer.grading.reading.tokens import RUN_TOGETHER, fold
from explorer.grading.reading.transcript import Transcript

_OPENING = 5  # characters, by which the beginning of a move is known again
_FUSED = re.compile(r"(?<=\b[A-Z\d])[A-Z][a-z]{2}.*")  # what follows the C in "to CMove disk"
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
    yield from islice(_run_together(transcript, per_line), 1)


def _run_together(transcript: Transcript, per_line: Counter[int]) -> Iterator[Doubt]:
    """Moves that lack their newline show as a line whose opening comes again, with no separator.

    Words fuse there and may be misread, so only a move for each opening explains such a line.
    """
    names = sorted(map(re.escape, transcript.moves.names()), key=len, reverse=True)
    value = re.compile("|".join([r"\d+", *names]))
    least = 1 if len(transcript.moves) < A_LIST else 2  # moves on a line that is looked at
    for line, text in transcript.text:
        if (moves := per_line[line]) < least:
            continue
        sample = text[:_SAMPLE]
        outline = value.sub("0", fold(sample))
        fused = _FUSED.search(sample)  # then a title or a prompt may open the line
        opening = value.sub("0", fold(fused[0] if fused else sample))[:_OPENING]
        effect: Effect
        if moves == 1:
            is_glued = outline.count(opening) >= A_LIST and len(re.findall("0+", outline)) > _ROW
            effect = "refuses"
        else:
            seams = re.findall(rf"[^\s,;|/:=<>(\[{{-](?={re.escape(opening)})", outline)
            openings = len(seams) + 1
            is_glued = openings * 2 > min(moves, 10) or bool(RUN_TOGETHER.search(sample))
            is_explained = transcript.reading.labelled and (openings == moves or sample != text)
            effect = "warns" if is_explained else "spares"
        if is_glued:
            doubt = Doubt.about(line, text, "runs moves together, with no newline", effect)
            yield replace(doubt, fix="Print each move on a line of its own.")
