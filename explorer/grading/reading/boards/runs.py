"""Stacks that follow each other are a board, on one line or over several."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from explorer.grading.reading.claims import Board, Claim, Line
from explorer.limits import MAX_PEGS, MIN_PEGS

_PASSAGE = 1_000  # lines that are searched at a time; no board has more
_BESIDE = re.compile(r"[ \t,;|'\"`*/)]*")
_LINE_END = re.compile(r"[^\w\n\[]*+$", re.M)


class Stack(NamedTuple):
    """Where a stack stands in a passage, its label if any, and its disks as text."""

    start: int
    end: int
    label: str
    disks: str


def _opening(stack: Stack, text: str) -> str:
    """What stands before a stack on its line."""
    return text[text.rfind("\n", 0, stack.start) + 1 : stack.start]


def _spans(run: Sequence[Stack], text: str) -> Iterator[tuple[int, int]]:
    """Where a board stands: its stacks, and the step wherever a further line repeats it."""
    yield run[0][:2]
    for above, stack in pairwise(run):
        step = _opening(above, text) if text.find("\n", above.end, stack.start) >= 0 else ""
        is_repeated = text.endswith(step, above.end, stack.start)
        yield stack.start - len(step) if is_repeated else stack.start, stack.end


@dataclass(frozen=True)
class Runs:
    """One way to make boards of the stacks that `find` sees."""

    find: Callable[[str], list[Stack]]
    disk: re.Pattern[str]
    height: int  # stacks under each other that make a board at most; 1 if they share a line
    labels: Set[str]  # the usual ones; another word with no disks is a heading: "Final position"

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        rest, held = iter(lines), list[Line]()
        while held := held + (more := list(islice(rest, _PASSAGE))):
            text = "\n".join(text for _, text in held)
            starts = list(accumulate((len(text) + 1 for _, text in held), initial=0))
            boards, left = defaultdict(list), list(text)
            for run in self._runs(text):
                row = bisect_right(starts, run[0].start) - 1
                if board := self._board(held[row][0], run):
                    boards[row].append(board)
                    for start, end in _spans(run, text):
                        left[start:end] = (c if c == "\n" else "" for c in text[start:end])
            # The last board may go on in the next passage, so it waits for that.
            done = (len(more) == _PASSAGE and max(boards, default=0)) or len(held)
            for row, remainder in enumerate("".join(left).split("\n")[:done]):
                yield from boards[row]
                yield held[row][0], remainder
            held = held[done:]

    def _runs(self, text: str) -> Iterator[list[Stack]]:
        run: list[Stack] = []
        for stack in self.find(text):
            is_strange = len(stack.label) > 1 and stack.label not in self.labels
            if is_strange and not self.disk.search(stack.disks):
                continue
            if run and not self._goes_on(run, stack, text):
                yield run
                run = []
            run.append(stack)
        yield from [run] if run else ()

    def _goes_on(self, run: Sequence[Stack], stack: Stack, text: str) -> bool:
        if stack.label and any(stack.label == other.label for other in run[:MAX_PEGS]):
            return False
        gap = text[run[-1].end : stack.start]
        if self.height == 1:
            return bool(_BESIDE.fullmatch(gap))
        if stack.label and "\n" in gap:  # each line may open with the step
            gap = gap.removesuffix(_opening(run[-1], text))
        # Labelled stacks may have words between them: "(empty)", "Disks on".
        is_below = "\n" in gap and not re.search(r"\d" if stack.label else r"[^\W_]", gap)
        end_lines = (_LINE_END.match(text, each.end) for each in (run[-1], stack))
        return is_below and len(run) < self.height and all(end_lines)

    def _board(self, line: int, run: Sequence[Stack]) -> Board | None:
        """The board that some stacks make up. Moves such as [1, 0, 2] [2, 0, 1] make none."""
        if not MIN_PEGS <= len(run) <= MAX_PEGS:
            return None
        stacks = tuple(tuple(map(int, self.disk.findall(stack.disks))) for stack in run)
        board = Board(line, stacks, tuple(stack.label for stack in run if stack.label))
        disks = board.disks
        are_moves = not board.labels and len(set(disks)) < len(disks) and min(map(len, stacks)) > 1
        is_a_count = len(disks) == 1 and disks[0] > 1  # or several digits: "321 - -"
        return board if disks and not (are_moves or is_a_count) else None
