"""Where a file pauses between two moves, as it does between two lists.

What a program prints again and again between its moves is no pause: a board, a blank line, or a
trace of its calls, however many of those come in a row.
"""

from collections import Counter
from functools import cached_property
from itertools import chain, pairwise

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading.claims import A_LIST
from explorer.grading.reading.outlines import Outline, Skipped
from explorer.grading.reading.transcript import Transcript

_Filler = Outline | int  # the outline of a remark, or k for the k-th line break beside the remarks
_LONGEST = 200  # lines of a gap that are looked at


class Pauses:
    """Tells the gaps between moves that are longer than others, and hold something unusual."""

    def __init__(self, transcript: Transcript) -> None:
        self._skipped, self._lines = Skipped(transcript), transcript.moves.lines

    def before(self, move: int) -> bool:
        """Whether the file pauses before a move, counted from 0."""
        first, last = self._lines[move - 1 : move + 1]
        if last - first <= self._shortest:
            return False
        times = Counter(chain(*self._gaps[: move - 1], *self._gaps[move:]))
        return any(times[filler] < 2 for filler in self._fillers(first, last))

    @cached_property
    def _shortest(self) -> int:
        """Three moves are too few to show how they are spaced, so each is taken to have a line."""
        steps = (last - first for first, last in pairwise(self._lines[:HEAD_LINES]))
        return min(steps) if len(self._lines) > A_LIST else 1

    @cached_property
    def _gaps(self) -> list[list[_Filler]]:
        return [self._fillers(*lines) for lines in pairwise(self._lines[:HEAD_LINES])]

    def _fillers(self, first: int, last: int) -> list[_Filler]:
        """Boards count as blank lines, and so does all that lies past the head."""
        gap, outlines = range(first, last)[:_LONGEST], self._skipped.outlines
        remarks = [outlines[line] for line in gap if line in outlines]
        return [*remarks, *range(len(gap) - len(remarks))]
