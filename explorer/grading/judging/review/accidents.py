"""Signs that a failing list is other text, which was taken for moves by accident.

Unlike a rival reading, such a sign counts whether or not any part of the text passes.
"""

from collections.abc import Iterator
from itertools import pairwise

from explorer.grading.judging.review.case import Case
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, PRINT_MOVES, Doubt
from explorer.grading.reading.sequences import take_turns
from explorer.grading.reading.transcript import Transcript
from explorer.limits import MIN_PEGS
from explorer.spelling import option


def doubts(case: Case) -> Iterator[Doubt]:
    """The signs in a list that fails."""
    transcript, made = case.transcript, case.made
    line = transcript.moves.lines[0]
    if _is_inside_a_program(transcript):
        problem, fix = f"Line {line} seems to be a part of a program.", option("programs")
        yield Doubt(line, problem, reason="source_code", fix=f"Run it with {fix}.")
    is_slight = _fails_at_once(case) or _is_lost_in_remarks(transcript, made)
    if (is_slight and not case.is_misprinted) or _is_a_table(case):
        problem = f"Line {line} is like a move, but opens no list."
        yield Doubt(line, problem, reason="no_moves", fix=PRINT_MOVES)
    if _has_too_many_names(case):
        yield Doubt(line, f"From line {line} on, moves name several pegs that there are not.")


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
    gaps = pairwise([0, *transcript.moves.lines, max(transcript.excerpt.code, default=0) + 1])
    return all(not transcript.excerpt.code.isdisjoint(range(*gap)) for gap in gaps)


def _is_vague(transcript: Transcript) -> bool:
    """Whether the wording says little, or varies much, or may be half of each move."""
    reading, moves = transcript.reading, transcript.moves
    unread = max((n for kind, n in transcript.remarks.kinds.items() if "0" in kind), default=0)
    may_be_halves = unread == len(moves) and next(iter(moves)).target.isdigit()
    wording = transcript.wordings[0]
    are_numbers = not reading.labelled and wording.count("0") > 2
    is_crowded = len(moves) == 1 and wording.count("@") > 2 and lexicon.FROM.isdisjoint(wording)
    says_little = are_numbers or is_crowded or bool(reading.guessed) or reading.form == "target"
    return says_little or may_be_halves or len(set(transcript.wordings)) > 2


def _is_lost_in_remarks(transcript: Transcript, made: int) -> bool:
    """Whether a move or two, or bare values that fail early, are the least part of the text."""
    moves = len(transcript.moves)
    is_slight = moves < A_LIST or (made < A_LIST and not transcript.reading.labelled)
    return is_slight and transcript.remarks.kinds.total() > 2 * moves
