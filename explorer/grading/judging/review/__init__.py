"""Withholding a verdict that rests on a guess.

Some of a reading is only the likelier of two. If the list fails, and would pass had the guess gone
the other way, then it is the reader that may be wrong. So the list gets no verdict, not a pass.

- `statements`: it may only state the puzzle.
- `parts`: it may be several lists, have lines that are no moves, or stand beside the true list.
- `rivals`: the values in its moves may mean something else.
- `starts`: it may show that its tower starts on another peg.
- `by_lines` and `by_words`: its text may hold moves that were not read.
- `by_boards`: its boards may tell another story.
- `accidents`: it may be other text altogether.
"""

from collections.abc import Iterator

from explorer.grading.judging.review import (
    accidents,
    by_boards,
    by_lines,
    by_words,
    parts,
    rivals,
    starts,
    statements,
)
from explorer.grading.judging.review.case import Case
from explorer.grading.reading.claims import Doubt
from explorer.grading.reading.textbook import is_textbook_length
from explorer.grading.verdict import Verdict

FAILS = ("illegal", "unfinished")


def doubts(case: Case, verdict: Verdict) -> Iterator[Doubt]:
    """The reasons to hold a verdict back. The one with the clearest cause comes first."""
    transcript, moves = case.transcript, len(case.transcript.moves)
    fails, is_in_the_head = verdict in FAILS, 0 < moves == len(transcript.wordings)
    yield from statements.facts(transcript)
    if fails and moves and not transcript.gap:
        yield from parts.several_lists(case)
    if verdict == "illegal":
        yield from rivals.in_another_order(case)
        yield from starts.doubts(case)
    if fails and is_in_the_head:
        yield from rivals.with_other_values(case)
    is_in_doubt = verdict != "optimal" or (moves == 1 and _is_size_open(case))
    if is_in_doubt and is_in_the_head and _may_hide_moves(case) and not transcript.is_plain:
        yield from by_lines.in_the_text(case.without_closing_words)
        yield from by_lines.among_the_links(case.without_closing_words)
    if fails and is_in_the_head:
        yield from parts.without_some_lines(case)
        yield from accidents.doubts(case)
        yield from by_boards.doubts(case)
        yield from parts.in_the_skipped_lines(case)


def last_doubts(case: Case, verdict: Verdict) -> Iterator[Doubt]:
    """Signs of a misreading that can name no cause, and so come after all others."""
    transcript, passes = case.transcript, verdict == "optimal"
    if not _may_hide_moves(case):
        return
    if transcript.moves and not transcript.is_plain and (not passes or _is_size_open(case)):
        yield from by_words.doubts(case.without_closing_words, passes)
    if verdict in FAILS:
        yield from _in_the_tail(case)
        yield from rivals.with_a_value_cut(case)


def _may_hide_moves(case: Case) -> bool:
    return not (case.transcript.opening or case.transcript.reading.exact)


def _is_size_open(case: Case) -> bool:
    """Then even a pass may be misread: every other move of a solution solves one disk fewer."""
    return case.flags.disks is None and case.attempt.puzzle.between_towers


def _in_the_tail(case: Case) -> Iterator[Doubt]:
    """A long list may fail only at its end. The last moves of a solution solve three disks."""
    first = case.made - case.made % 8
    is_at_the_end = 0 < len(case.transcript.moves) - first <= 8 and is_textbook_length(first + 7)
    if is_at_the_end and (end := case.transcript.from_move(first)).excerpt.text:
        yield from by_lines.in_the_text(end)
        yield from by_words.doubts(end, passes=False)
