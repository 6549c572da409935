"""Signs that a failing list is other text, which was taken for moves by accident.

Unlike a rival reading, such a sign counts whether or not any part of the text passes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from explorer.grading.judging.review.case import Case
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import (
    A_LIST,
    PRINT_MOVES,
    Doubt,
    Line,
    is_textbook_length,
    take_turns,
)
from explorer.grading.reading.commentary import totals
from explorer.grading.reading.transcript import Transcript
from explorer.limits import MIN_PEGS
from explorer.spelling import option

_WORD = re.compile(r"[^\W\d_]{2,}")
_FITTING = 0.7  # of the pegs that the moves name; about half fit the boards by chance


def doubts(case: Case) -> Iterator[Doubt]:
    """The signs in a list that fails."""
    transcript, attempt, made = case.transcript, case.attempt, case.made
    line, pegs = transcript.moves.lines[0], attempt.puzzle.pegs
    if _is_inside_a_program(transcript):
        problem, fix = f"Line {line} seems to be a part of a program.", option("programs")
        yield Doubt(line, problem, reason="source_code", fix=f"Run it with {fix}.")
    if _fails_at_once(case) or _is_a_table(case) or _is_lost_in_remarks(transcript, made):
        problem = f"Line {line} is like a move, but opens no list."
        yield Doubt(line, problem, reason="no_moves", fix=PRINT_MOVES)
    if _has_too_many_names(case):
        yield Doubt(line, f"From line {line} on, moves name several pegs that there are not.")
    if row := _row_of_a_picture(transcript):
        yield Doubt(row, f"Near line {row}, rows of a board may stand among the moves.")
    lacks_one_move = made > 0 and is_textbook_length(made + 1) and len(attempt.lines) <= made + 1
    if transcript.opening and lacks_one_move:
        yield from _run_into_a_board(transcript.head, attempt.lines[made - 1], made)
    fails_early = made * 8 < len(transcript.moves)
    if fails_early and _is_at_odds_with_the_boards(transcript, len(pegs)):
        problem = f"From line {line} on, most moves do not fit the boards."
        yield Doubt(line, problem, fix="Print only the moves of the solution, or only its boards.")


def _strangers(case: Case) -> set[str]:
    """The pegs that the moves name and the puzzle lacks."""
    return {peg for move in case.attempt.kinds for peg in move[1:]} - set(case.attempt.puzzle.pegs)


def _has_more_pegs(case: Case) -> bool:
    return len(case.attempt.puzzle.pegs) > (case.flags.pegs or MIN_PEGS)


def _fails_at_once(case: Case) -> bool:
    """Whether the first move fails, and neither the pegs nor the words show a list."""
    is_orderly = not _strangers(case) and take_turns(move[1:] for move in case.attempt.kinds)
    return not (case.made or is_orderly) and (_has_more_pegs(case) or _is_vague(case.transcript))


def _is_a_table(case: Case) -> bool:
    """A table has its pairs once each and in order. So have the three moves of two disks."""
    pairs = [move[1:] for move in case.moves]
    is_long = len(pairs) > A_LIST or (len(pairs) == A_LIST and _strangers(case) and not case.made)
    return bool(is_long) and not case.transcript.opening and pairs == sorted(set(pairs))


def _has_too_many_names(case: Case) -> bool:
    """One strange peg is a slip. Further pegs need a sure direction, and disks that leave them."""
    sources, targets = ({move[end] for move in case.moves} for end in (1, 2))
    never_leave = len(case.moves) > A_LIST and sources.isdisjoint(targets)
    is_unsure = bool(case.transcript.reading.guessed) or never_leave
    return len(_strangers(case)) > 1 or (_has_more_pegs(case) and is_unsure)


def _is_inside_a_program(transcript: Transcript) -> bool:
    """Whether there is code before and after each move. Output stands beside its program."""
    gaps = pairwise([0, *transcript.moves.lines, max(transcript.code, default=0) + 1])
    return all(not transcript.code.isdisjoint(range(*gap)) for gap in gaps)


def _is_vague(transcript: Transcript) -> bool:
    """Whether the wording says little, or varies much, or may be half of each move."""
    reading, moves = transcript.reading, transcript.moves
    unread = max((times for text, times in transcript.remarks.items() if "0" in text), default=0)
    may_be_halves = unread == len(moves) and next(iter(moves)).target.isdigit()
    wording = transcript.wordings[0]
    are_numbers = not reading.labelled and wording.count("0") > 2
    is_crowded = len(moves) == 1 and wording.count("@") > 2 and lexicon.FROM.isdisjoint(wording)
    says_little = are_numbers or is_crowded or bool(reading.guessed) or reading.form == "target"
    return says_little or may_be_halves or len(set(transcript.wordings)) > 2


def _is_lost_in_remarks(transcript: Transcript, made: int) -> bool:
    """Whether a move or two, or bare values that fail at once, are the least part of the text."""
    moves = len(transcript.moves)
    is_slight = moves < A_LIST or not (made or transcript.reading.labelled)
    return is_slight and transcript.remarks.total() > 2 * moves


def _row_of_a_picture(transcript: Transcript) -> int | None:
    """Only their layout tells bare moves from the rows of a picture, whose top is mostly zeros."""
    lines, wordings = transcript.moves.lines, transcript.wordings
    blank = [list(map(str, move)).count("0") > 1 for move in transcript.moves]
    has_own_lines = len(set(lines)) == len(lines)
    for k in () if transcript.reading.labelled else range(1, len(lines)):
        if (has_own_lines and wordings[k] != wordings[k - 1]) or (blank[k] and blank[k - 1]):
            return lines[k]
    return None


def _run_into_a_board(head: list[Line], last: int, made: int) -> Iterator[Doubt]:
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
