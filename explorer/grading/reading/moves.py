"""A list of moves in a file's own words, packed so that millions of them fit in memory."""

from array import array
from collections.abc import Iterable, Iterator

from explorer.grading.limits import MAX_KINDS
from explorer.grading.reading.claims import Written
from explorer.grading.refusal import Unreadable


class Moves:
    """Six bytes for each move: an index into `kinds`, and a line number."""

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
