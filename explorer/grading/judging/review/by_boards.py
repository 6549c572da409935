"""What the boards in a file say against the way in which a failing list was read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from explorer.grading.judging.review.case import Case
from explorer.grading.reading.claims import Doubt, Line
from explorer.grading.reading.commentary import totals
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.sequences import out_of_turn
from explorer.grading.reading.textbook import is_textbook_length
from explorer.grading.reading.transcript import Transcript

_WORD = re.compile(r"[^\W\d_]{2,}")
_FITTING = 0.7  # of the pegs that the moves name; about half fit the boards by chance
_FIX = "Print only the moves of the solution, or only its boards."


def doubts(case: Case) -> Iterator[Doubt]:
    """The signs in a list that fails."""
    transcript, attempt, made = case.transcript, case.attempt, case.made
    line = transcript.moves.lines[0]
    if not case.is_misprinted and (row := _row_of_a_picture(transcript)):
        yield Doubt(row, f"Near line {row}, rows of a board may stand among the moves.")
    lacks_one_move = made > 0 and is_textbook_length(made + 1) and len(attempt.lines) <= made + 1
    if transcript.opening and lacks_one_move:
        yield from _run_into_a_board(transcript.excerpt.head, attempt.lines[made - 1], made)
    if (not transcript.reading.says_move or _runs_ahead(transcript)) and case.has_right_boards:
        problem = f"The boards pass, and from line {line} on, their captions may be no moves."
        yield Doubt(line, problem, fix=_FIX)
    is_a_list = case.is_misprinted or _tells_each_step(transcript)
    may_be_a_search = made * 8 < len(transcript.moves) and not is_a_list
    if may_be_a_search and _is_at_odds_with_the_boards(transcript, len(attempt.puzzle.pegs)):
        yield Doubt(line, f"From line {line} on, most moves do not fit the boards.", fix=_FIX)


def _matching_steps(transcript: Transcript) -> Moves | None:
    """The steps of the boards, if there is a move for each. The first board may be missing."""
    steps = transcript.by_boards.moves if transcript.by_boards else None
    return steps if steps and len(transcript.moves) - len(steps) in (0, 1) else None


def _runs_ahead(transcript: Transcript) -> bool:
    """Whether there is a line for each step of the boards, but not in turn, as with the calls."""
    steps = _matching_steps(transcript)
    return steps is not None and out_of_turn(transcript.moves.lines, steps.lines) > 1


def _tells_each_step(transcript: Transcript) -> bool:
    """Whether there is a move in plain words for each step of the boards, so that it counts."""
    steps = _matching_steps(transcript)
    return steps is not None and not steps.fault and transcript.reading.is_explicit


def _row_of_a_picture(transcript: Transcript) -> int | None:
    """Only their layout tells bare moves from the rows of a picture, whose top is mostly zeros."""
    lines, wordings = transcript.moves.lines, transcript.wordings
    blank = [list(map(str, move)).count("0") > 1 for move in transcript.moves]
    has_own_lines = len(set(lines)) == len(lines)
    first = 2 if any(map(str.isalpha, wordings[0])) else 1  # a prompt may run into the first line
    for k in () if transcript.reading.labelled else range(first, len(lines)):
        if (has_own_lines and wordings[k] != wordings[k - 1]) or (blank[k] and blank[k - 1]):
            return lines[k]
    return None


def _run_into_a_board(head: Sequence[Line], last: int, made: int) -> Iterator[Doubt]:
    """The lines after the `last` good board on which a new word follows a number.

    Also a bare total at the end: under a stack with a line for each disk, it passes for one more.
    """
    usual = {word for line, text in head if line <= last for word in _WORD.findall(text)}
    for line, text in head:
        new = next((word for word in _WORD.finditer(text) if word[0] not in usual), None)
        is_joined = new and re.search(r"\d", text[: new.start()]) and made not in totals(text)
        if is_joined or (text == str(made + 1) and last < line == head[-1][0]):
            yield Doubt.about(line, text, "may be a board that other text runs into")


def _is_at_odds_with_the_boards(transcript: Transcript, pegs: int) -> bool:
    """A slip spoils a move or two. A search that lists what it tries spoils most."""
    boards = pairwise(board.places for board in transcript.boards)
    steps = [(old - new, new - old) for old, new in boards if old != new]
    if transcript.reading.form != "whole" or len(steps) <= max(3, len(transcript.moves) / 3 - 1):
        return False  # too few to tell
    # The first board may be missing, so the two are lined up at their ends.
    fits = Counter(
        (peg, name)
        for (left, reached), move in zip(steps[::-1], list(transcript.moves)[::-1], strict=False)
        if len(left) == 1
        for (_, peg), name in zip(chain(left, reached), move[1:], strict=False)
    )
    return sum(times for _, times in fits.most_common(pegs)) < _FITTING * 2 * len(steps)
