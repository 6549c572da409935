"""Several lists in one file: a solution for each size, or the same one found in two ways."""

import re
from dataclasses import replace
from itertools import islice, pairwise

from explorer.grading.judging.pauses import Pauses
from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading.claims import Doubt, Written
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.textbook import agreement, is_textbook_length
from explorer.grading.reading.transcript import Transcript

_COPIES = (2, 3)  # a loop that is stuck repeats itself more often
_MOST_LISTS = 30  # in one file


def second_solution(transcript: Transcript, pauses: Pauses) -> int:
    """Where the second begins, if a list is nothing but solutions; or else 0.

    Each starts on the first one's peg, or has pegs of its own: a faulty recursion holds them too.
    """
    moves = transcript.moves
    if moves.fault or transcript.reading.form == "between":
        return 0  # their pegs are stand-ins, or in no order
    kinds, starts = list(moves.kinds), [0]
    while starts[-1] < len(moves):
        start = starts[-1]
        code = moves.codes[start]  # the kinds before it were all used earlier
        is_new = all({*kind[1:]}.isdisjoint(kinds[code][1:]) for kind in kinds[:code])
        if not (kinds[code].source == kinds[0].source or is_new) or len(starts) > _MOST_LISTS:
            return 0
        rest = (move[1:] for move in islice(moves, start, None))
        disks = (agreement(rest) + 1).bit_length() - 1
        starts.append(start + (1 << disks) - 1)
    solutions = sum(end - start > 1 for start, end in pairwise(starts))
    if len(starts) < 3 or not solutions:
        return 0
    # A lone move solves the puzzle of one disk, but without a pause it is rather a slip.
    return starts[1] if solutions > 1 or all(map(pauses.before, starts[1:-1])) else 0


def told_once(transcript: Transcript) -> Transcript:
    """The transcript with only the first copy of its list, and a warning about the others."""
    moves = transcript.moves
    for copies in () if transcript.gap or moves.fault else _COPIES:
        length, rest = divmod(len(moves), copies)
        if length and not rest and all(map(_agree, moves, islice(moves, length, None))):
            starts, pauses = range(length, len(moves), length), Pauses(transcript)
            if all(_is_set_apart(transcript, pauses, start, length) for start in starts):
                return _first_copy(transcript, length)
    return transcript


def _agree(one: Written, other: Written) -> bool:
    """Whether two moves are the same. One of them may leave out its disk."""
    return one == other or (one[1:] == other[1:] and None in (one.disk, other.disk))


def _is_set_apart(transcript: Transcript, pauses: Pauses, start: int, length: int) -> bool:
    """Whether a copy follows a pause, or is worded or spaced otherwise than the one before it."""
    lines, texts = transcript.moves.lines, dict(transcript.excerpt.text)
    pause = [text for line, text in texts.items() if lines[start - 1] < line < lines[start]]
    title = [text for line, text in texts.items() if line < lines[0]]
    is_pasted_twice = pause and pause == title
    may_be_moves = any(lines[start - 1] < doubt.line < lines[start] for doubt in transcript.doubts)
    if pauses.before(start) and not is_pasted_twice:
        return length > 1 or not may_be_moves
    wordings = [re.sub(r"\d+", "0", texts[line]) for line in lines[:HEAD_LINES] if line in texts]
    pairs = zip(wordings[start - length : start], wordings[start:], strict=False)
    # A prompt may run into the first move, and a total into the last.
    is_reworded = any(a not in b and b not in a for a, b in pairs)
    return is_reworded and is_textbook_length(length)  # or else a base case may be worded so


def _first_copy(transcript: Transcript, length: int) -> Transcript:
    last, again = transcript.moves.lines[length - 1 : length + 1]
    text = [line for line in transcript.excerpt.text if line[0] < again]
    examples = {key: line for key, line in transcript.remarks.examples.items() if line[0] < again}
    # After the first copy, the steps and the boards are meant to start again.
    doubts = [d for d in transcript.doubts if d.line <= last or d.reason != "two_attempts"]
    warning = f"The same moves come again from line {again} on; they were graded once."
    return replace(
        transcript,
        moves=Moves(zip(transcript.moves.lines[:length], transcript.moves, strict=False)),
        wordings=transcript.wordings[:length],
        boards=[board for board in transcript.boards if board.line <= last],
        doubts=[*doubts, Doubt(again, warning, "warns")],
        remarks=replace(transcript.remarks, examples=examples),
        excerpt=transcript.excerpt._replace(text=text, tail=()),
    )
