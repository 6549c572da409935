"""Skipped lines that take turns with the moves, as a base case does with a general case.

In a right list the two alternate exactly, and both are read. A fault upsets that, so one of them
may be taken for remarks. The verdict would then rest on half of the list.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from explorer.grading.reading.claims import A_LIST, Doubt
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.outlines import Outline, Skipped, names_by_line
from explorer.grading.reading.sequences import out_of_turn
from explorer.grading.reading.textbook import is_textbook_length
from explorer.grading.reading.transcript import Transcript

_SLACK = 2  # a base case has one move more than the general case, and a slip may add another
_MOST_VALUES = 4  # a disk and three pegs
_LONG_NUMBER = re.compile(r"\d(?:\.?\d)+")  # a time or a count, whose digits are no pegs


def doubts(transcript: Transcript) -> Iterator[Doubt]:
    """A doubt about each print statement that may hold the other half of the list."""
    moves = transcript.moves
    are_enough = A_LIST <= len(moves) <= transcript.remarks.kinds.total() + _SLACK
    if not are_enough or transcript.reading.form == "between":  # which has no order to echo
        return
    texts = dict(transcript.remarks.listed)
    statements: dict[Outline, list[int]] = defaultdict(list)
    for line, outline in Skipped(transcript).outlines.items():
        if line in texts:  # or else a move goes on there
            statements[outline].append(line)
    for lines in statements.values():
        if len(lines) > 1 and _may_be_halves(lines, moves.lines):
            said = names_by_line({n: _LONG_NUMBER.sub(" ", texts[n]) for n in lines}, moves.names())
            # A disk and one peg make a move too, but are a common remark. Those must fit exactly.
            are_even = len({len(pegs) for pegs in said.values()}) == 1
            fewest = 1 if are_even and _fill_every_other(lines, moves) else 2
            if _are_other_moves(list(said.values()), moves, fewest):
                yield Doubt.unread(lines[0], texts[lines[0]])


def _fill_every_other(skipped: Sequence[int], moves: Moves) -> bool:
    """Whether some lines and the moves of one case take turns, and add up to a solution."""
    disks = {move.disk for move in moves.kinds}
    is_one_case = not disks > {1}
    in_turn = not out_of_turn(moves.lines, skipped)
    return is_one_case and in_turn and is_textbook_length(len(skipped) + len(moves))


def _may_be_halves(skipped: Sequence[int], read: Sequence[int]) -> bool:
    """Whether two kinds of line take turns but for one slip, or add up to a solution in any order.

    A trace does neither.
    """
    if abs(len(skipped) - len(read)) > _SLACK:
        return False
    return out_of_turn(read, skipped) <= 1 or is_textbook_length(len(read) + len(skipped))


def _are_other_moves(said: list[tuple[str, ...]], moves: Moves, fewest: int) -> bool:
    """Whether lines name a few pegs, not always alike, and echo neither end of the moves."""
    columns = list(zip(*said, strict=False))
    varying = sum(len(set(column)) > 1 for column in columns)  # the others are a part of the words
    if not 0 < varying <= _MOST_VALUES or any(len(set(pegs)) < fewest for pegs in said):
        return False
    alike = ({*move[1:]} <= {*pegs} for move, pegs in zip(moves, said, strict=False))
    if len(said) == len(moves) and all(alike):  # in any order, as in "between A and B"
        return False
    columns += zip(*map(reversed, said), strict=False)  # a disk's number may pass for a peg
    columns += [column[1:] for column in columns]  # the start may have such a line as well
    _, *ends = zip(*moves, strict=True)
    return set(columns).isdisjoint(ends)
