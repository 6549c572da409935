"""A list that fails only by the start that was assumed, below lines that may show another.

Boards show their layout by coming again. So one that is printed once is often skipped or misread.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from explorer.grading.judging.hints import from_its_first_peg, outcome
from explorer.grading.judging.review.case import Case
from explorer.grading.reading import commentary, prompts
from explorer.grading.reading.boards.pictures import WORD
from explorer.grading.reading.claims import Doubt
from explorer.grading.reading.tokens import fold
from explorer.spelling import option

_RULE = re.compile(r"([\W_])\1*|")


def doubts(case: Case) -> Iterator[Doubt]:
    """A doubt about each line above an illegal first move that may tell the start."""
    transcript, puzzle = case.transcript, case.attempt.puzzle
    first, pegs = transcript.moves.lines[0], list(map(fold, puzzle.peg_names))
    shown = (board.state(pegs) for board in transcript.boards if board.line < first)
    if case.made or case.flags.start or puzzle.start in shown:
        return
    if not ((rival := from_its_first_peg(case.attempt)) and outcome(rival)):
        return
    assumed, other = (puzzle.name(some.start[0]) for some in (puzzle, rival.puzzle))
    counts = {str(puzzle.disks), str(len(transcript.moves))}
    for line, text in prompts.with_size_in_words(transcript.excerpt.head):
        if line < first and text not in counts and _may_tell(text[:300], other, assumed):
            doubt = Doubt.about(line, text, f"may show a start on {other}, and not on {assumed}")
            fix = f"Give {option('start', other)} or {option('start', assumed)}."
            yield replace(doubt, reason="other_puzzle", fix=fix)


def _may_tell(text: str, other: str, assumed: str) -> bool:
    """Whether a line is drawn, or names the other peg before it names the assumed one.

    >>> _may_tell("Move 3 disks from 2 to 1", "2", "1"), _may_tell("3 disks from 1 to 3", "3", "1")
    (True, False)
    """
    if not WORD.search(text):
        return not _RULE.fullmatch(text)
    peg = rf"(?<![^\W_])(?:{re.escape(fold(other))}|{re.escape(fold(assumed))})(?![^\W_])"
    return re.findall(peg, commentary.without_counts(fold(text)))[:1] == [fold(other)]
