"""The claims about a file, gathered: its moves in its own words, and what stood around them."""

import re
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter

from explorer.grading.limits import HEAD_LINES, LISTED_LINES, MAX_KINDS, REMEMBERED
from explorer.grading.reading import commentary
from explorer.grading.reading.claims import (
    Board,
    Call,
    Claim,
    Doubt,
    Gap,
    Line,
    Move,
    Reading,
    Written,
)
from explorer.grading.refusal import Unreadable


def as_a_remark(text: str) -> str:
    """A line with 0 for every number, so that remarks of one kind can be counted."""
    return re.sub(r"\d+", "0", text.strip())


class Moves:
    """A list of moves at six bytes each: an index into `kinds`, and a line number."""

    def __init__(self, moves: Iterable[tuple[int, Written]] = ()) -> None:
        self.kinds: dict[Written, int] = {}
        self.codes, self.lines = array("H"), array("I")
        self.fault: tuple[int, str] | None = None  # the first move known to be wrong, and why
        for line, move in moves:
            self.add(line, move)

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[Written]:
        return map(list(self.kinds).__getitem__, self.codes)

    def add(self, line: int, move: Written, fault: str = "") -> None:
        if len(self.kinds) >= MAX_KINDS:
            raise Unreadable("too_large", "The list has more different moves than any puzzle.")
        if fault and not self.fault:
            self.fault = len(self), fault
        self.codes.append(self.kinds.setdefault(move, len(self.kinds)))
        self.lines.append(line)

    def names(self) -> set[str]:
        return {peg for kind in self.kinds for peg in kind[1:] if peg}


class Transcript:
    """What one reading makes of one file."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.moves = reading, Moves()
        self.head: list[Line] = []  # the first lines, less source code away from the moves
        self.text: list[Line] = []  # the head as the reading was given it, without its boards
        self.captions: list[Line] = []  # for a list of states, the head without its boards
        self.tail: list[Line] = []  # the last lines without their boards, if the file goes on
        self.code: set[int] = set()  # the lines of the head that belong to a program
        self.wordings: list[tuple[str, ...]] = []  # of each move, as far as the head goes
        self.boards: list[Board] = []  # the same; a list of states has only the one it opens with
        self.by_boards: Transcript | None = None  # those boards, read as a list of their own
        self.gap: tuple[int, int] | None = None  # the moves before the first "...", and its line
        self.doubts: list[Doubt] = []
        self.is_plain = False  # `plain` sees the same moves in the head, and no room for others
        self.skipped = 0
        self.listed: list[Line] = []  # the first of the skipped lines
        self.remarks: Counter[str] = Counter()  # all that have text, with 0 for every number
        self.examples: dict[tuple[str, int], Line] = {}  # the first three of each, and the last
        self.calls: set[str] = set()  # the remarks that trace the recursion
        self.at_missing_steps: list[Line] = []  # the listed lines where the numbering jumps
        self._step: int | None = None

    @property
    def opening(self) -> Board | None:
        """The first of a list of states."""
        return self.boards[0] if self.reading.family == "states" and self.boards else None

    def text_on(self, line: int) -> str:
        """A line of the head without its boards; or nothing, if it is past the head."""
        return dict(self.text).get(line, "")

    def spelt(self, name: str) -> str:
        """The name of a peg in the letter case that the file gives it, after any heading."""
        if len(name) < 2 and name.isascii():
            return name.upper()
        find = re.compile(rf"(?<![a-z]){re.escape(name)}(?![a-z])", re.I).search
        first = self.moves.lines[0] if self.moves and not self.opening else 0
        texts = (text[:2_000] for line, text in self.text[:300] if line >= first)
        return next((match[0] for match in map(find, texts) if match), name)

    def from_move(self, first: int) -> "Transcript":
        """The end of a long file, as if it were a file of its own."""
        part, lines = Transcript(self.reading), self.moves.lines[first:]
        part.moves = Moves(zip(lines, islice(self.moves, first, None), strict=True))
        part.head = part.text = [line for line in self.tail if line[0] >= lines[0]]
        return part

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
                    self._skip(line, text.strip()[:300], isinstance(claim, Call))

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
                between = bisect_right(self.listed, self.moves.lines[-1], key=itemgetter(0))
                self.at_missing_steps += self.listed[between:]

    def _skip(self, line: int, text: str, is_a_call: bool) -> None:
        self.record(commentary.claims(line, text, self.listed[-1:]))
        self.skipped += 1
        if len(self.listed) < LISTED_LINES:
            self.listed.append((line, text))
        remark = as_a_remark(text)
        if text and (remark in self.remarks or len(self.remarks) < REMEMBERED):
            self.remarks[remark] += 1
            self.examples[remark, min(self.remarks[remark], 4)] = line, text
            if is_a_call:
                self.calls.add(remark)
