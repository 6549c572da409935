"""What the lines of the moves say against them, whichever recogniser read those lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import Doubt, Effect, Line
from explorer.grading.reading.tokens import RUN_TOGETHER, fold
from explorer.grading.reading.transcript import Transcript

# It stands by itself: not as the end of a sentence about such moves, nor as a label for a value.
_COMPLAINT = re.compile(
    r"(?:(?<![A-Za-z] )|(?=I))(?i:(?<!\bno )\b(?:invalid|illegal)[ _]move\b"
    r"(?!\W*(?:false|no|none|null|0|count)\b))"
)
_OPENING = 5  # characters, by which the beginning of a move is known again
_SAMPLE = 2_000  # characters of a line
_ROW = 6  # values: the most that one row of a table of moves is expected to hold
_A_LIST = 3  # the moves of two disks


def doubts(transcript: Transcript, head: Sequence[Line]) -> Iterator[Doubt]:
    """The first complaint among the moves, and the first line on which they run together."""
    moves = Counter(transcript.moves.lines[:HEAD_LINES])
    first = min(moves)
    are_denied = not lexicon.DENIAL.isdisjoint(transcript.wordings[0])
    for line, text in head:
        if line >= first and (are_denied or _COMPLAINT.search(text)):
            yield commentary.not_made(line, text)
            break
    is_short = moves.total() < _A_LIST
    crowded = (line for line in transcript.text if moves[line[0]] > (0 if is_short else 1))
    glued = (_run_together(line, text, moves[line], transcript) for line, text in crowded)
    yield from islice(filter(None, glued), 1)


def _run_together(line: int, text: str, moves: int, transcript: Transcript) -> Doubt | None:
    """Moves that lack their newline show as a line whose opening comes again, with no separator.

    Words fuse there and may be misread, so only a move for each opening explains such a line.
    """
    names = sorted(map(re.escape, transcript.moves.names()), key=len, reverse=True)
    outline = re.sub("|".join([r"\d+", *names]), "0", fold(text[:_SAMPLE]))
    opening, values = outline[:_OPENING], len(re.findall("0+", outline))
    openings = 1 + len(re.findall(rf"[^\s,;|/:=<>(\[{{-](?={re.escape(opening)})", outline))
    effect: Effect = "spares"
    if moves == 1 and outline.count(opening) >= _A_LIST and values > _ROW:
        effect = "refuses"
    elif moves == 1 or not (openings * 2 > min(moves, 10) or RUN_TOGETHER.search(text[:_SAMPLE])):
        return None
    elif transcript.reading.labelled and (openings == moves or len(text) > _SAMPLE):
        effect = "warns"
    doubt = Doubt.about(line, text, "runs moves together, with no newline", effect)
    return replace(doubt, fix="Print each move on a line of its own.")
