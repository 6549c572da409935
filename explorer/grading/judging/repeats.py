"""A list that a program prints again, as one does that solves the puzzle in two ways."""

import re
from copy import copy
from itertools import islice, pairwise

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading.claims import Doubt, Written, is_textbook_length
from explorer.grading.reading.transcript import Moves, Transcript

_COPIES = (2, 3)  # a loop that is stuck repeats itself more often


def told_once(transcript: Transcript) -> Transcript:
    """The transcript with only the first copy of its list, and a warning about the others."""
    moves = transcript.moves
    for copies in () if transcript.gap or moves.fault else _COPIES:
        length, rest = divmod(len(moves), copies)
        if length and not rest and all(map(_agree, moves, islice(moves, length, None))):
            starts = range(length, len(moves), length)
            if all(_is_set_apart(transcript, start, length) for start in starts):
                return _first_copy(transcript, length)
    return transcript


def _agree(one: Written, other: Written) -> bool:
    """Whether two moves are the same. One of them may leave out its disk."""
    return one == other or (one[1:] == other[1:] and None in (one.disk, other.disk))


def _is_set_apart(transcript: Transcript, start: int, length: int) -> bool:
    """Whether a copy follows a pause, or is worded or spaced otherwise than the one before it."""
    lines, texts = transcript.moves.lines, dict(transcript.text)
    longest_step = max((b - a for a, b in pairwise(lines[start - length : start])), default=1)
    pause = [text for line, text in texts.items() if lines[start - 1] < line < lines[start]]
    title = [text for line, text in texts.items() if line < lines[0]]
    is_pasted_twice = pause and pause == title
    may_be_moves = any(lines[start - 1] < doubt.line < lines[start] for doubt in transcript.doubts)
    if lines[start] - lines[start - 1] > longest_step and not is_pasted_twice:
        return length > 1 or not may_be_moves
    wordings = [re.sub(r"\d+", "0", texts[line]) for line in lines[:HEAD_LINES] if line in texts]
    pairs = zip(wordings[start - length : start], wordings[start:], strict=False)
    # A prompt may run into the first move, and a total into the last.
    is_reworded = any(a not in b and b not in a for a, b in pairs)
    return is_reworded and is_textbook_length(length)  # or else a base case may be worded so


def _first_copy(transcript: Transcript, length: int) -> Transcript:
    once, lines = copy(transcript), transcript.moves.lines
    once.moves = Moves(zip(lines[:length], transcript.moves, strict=False))
    once.wordings = transcript.wordings[:length]
    once.text = [line for line in transcript.text if line[0] < lines[length]]
    once.tail = []
    once.boards = [board for board in transcript.boards if board.line <= lines[length - 1]]
    once.examples = {key: x for key, x in transcript.examples.items() if x[0] < lines[length]}
    last = lines[length - 1]  # after it, the steps and the boards are meant to start again
    once.doubts = [d for d in transcript.doubts if d.line <= last or d.reason != "two_attempts"]
    again = f"The same moves come again from line {lines[length]} on; they were graded once."
    once.doubts.append(Doubt(lines[length], again, "warns"))
    return once
