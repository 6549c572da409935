"""The lines past the head, a batch at a time: any work for each line slows a long list down."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from explorer.grading.limits import TAIL_LINES
from explorer.grading.reading.claims import Line


class Batches:
    """Can be gone through once, and then knows how the file ends."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._latest: deque[dict[int, str]] = deque(maxlen=2)  # the last may be short

    def __iter__(self) -> Iterator[dict[int, str]]:
        while batch := dict(islice(self._lines, TAIL_LINES)):
            self._latest.append(batch)
            yield batch

    def lines(self) -> Iterator[Line]:
        return chain.from_iterable(batch.items() for batch in self)

    def last(self) -> list[Line]:
        return [line for batch in self._latest for line in batch.items()]
