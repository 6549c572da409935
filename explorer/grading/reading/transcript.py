"""The claims about a file, gathered: its moves in its own words, and what stood around them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from explorer.grading.limits import HEAD_LINES, LISTED_LINES
from explorer.grading.reading import commentary
from explorer.grading.reading.claims import Board, Call, Claim, Doubt, Gap, Line, Move, Reading
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.remarks import Remarks


class Excerpt(NamedTuple):
    """The lines of a file that are kept for a second look."""

    head: Sequence[Line] = ()  # the first lines, less source code away from the moves
    text: Sequence[Line] = ()  # the head as the reading was given it, without its boards
    tail: Sequence[Line] = ()  # the last lines without their boards, if the file goes on
    code: Set[int] = frozenset()  # the lines of the head that belong to a program

    def text_on(self, line: int) -> str:
        """A line of the head without its boards; or nothing, if it is past the head."""
        return dict(self.text).get(line, "")


@dataclass
class Transcript:
    """What one reading makes of one file. `record` takes in its claims."""

    reading: Reading
    moves: Moves = field(default_factory=Moves)
    wordings: list[tuple[str, ...]] = field(default_factory=list)  # of each move of the head
    boards: list[Board] = field(default_factory=list)  # of the head; of states, only the first
    gap: tuple[int, int] | None = None  # the moves before the first "...", and its line
    doubts: list[Doubt] = field(default_factory=list)
    remarks: Remarks = field(default_factory=Remarks)
    _step: int | None = None

    # The chooser adds these to the reading that it takes.
    excerpt: Excerpt = field(default_factory=Excerpt)
    by_boards: "Transcript | None" = None  # the boards among the moves, as a list of their own
    is_plain: bool = False  # `plain` sees the same moves in the head, and no room for others

    @property
    def opening(self) -> Board | None:
        """The first of a list of states."""
        return self.boards[0] if self.reading.family == "states" and self.boards else None

    def spelt(self, name: str) -> str:
        """The name of a peg in the letter case that the file gives it, after any heading."""
        if len(name) < 2 and name.isascii():
            return name.upper()
        find = re.compile(rf"(?<![a-z]){re.escape(name)}(?![a-z])", re.I).search
        first = self.moves.lines[0] if self.moves and not self.opening else 0
        texts = (text[:2_000] for line, text in self.excerpt.text[:300] if line >= first)
        return next((match[0] for match in map(find, texts) if match), name)

    def from_move(self, first: int) -> "Transcript":
        """The end of a long file, as if it were a file of its own."""
        lines = self.moves.lines[first:]
        moves = Moves(zip(lines, islice(self.moves, first, None), strict=True))
        text = [line for line in self.excerpt.tail if line[0] >= lines[0]]
        return Transcript(self.reading, moves, excerpt=Excerpt(text, text))

    def record(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            match claim:
                case Move():
                    if claim.step is not None:
                        self.count_step(claim.line, claim.step)
                    self.moves.add(claim.line, claim.written, claim.fault)
                    if len(self.wordings) <= HEAD_LINES:
                        self.wordings.append(claim.wording)
                case Board():
                    self.boards.append(claim)
                case Gap() if self.moves:  # before the first move, dots are small talk
                    self.gap = self.gap or (len(self.moves), claim.line)
                case Doubt() if len(self.doubts) < LISTED_LINES or claim.effect == "refuses":
                    self.doubts.append(claim)
                case (line, text):
                    text = text.strip()[:300]
                    self.record(commentary.claims(line, text, self.remarks.listed[-1:]))
                    self.remarks.add(line, text, isinstance(claim, Call))

    def count_step(self, line: int, step: int) -> None:
        """Follow the file's own numbering. A number that goes back begins another attempt."""
        last, self._step = self._step, step
        if last is None and step > 1 and not self.moves:
            self.doubts.append(Doubt(line, f"The steps start at {step}, on line {line}."))
        elif last is not None and step < last:
            self.record([Doubt.restart(line, f"the step numbers go from {last} back to {step}")])
        elif last is not None and step != last + 1 and not self.gap:
            jump = f"The step numbers go from {last} to {step} on line {line}."
            self.record([Doubt(line, jump, "warns")])
            if step > last:
                between = bisect_right(self.remarks.listed, self.moves.lines[-1], key=itemgetter(0))
                self.remarks.at_missing_steps += self.remarks.listed[between:]
