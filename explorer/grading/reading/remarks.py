"""The lines that no recogniser has claimed, kept in bounded memory however long the file is."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field

from explorer.grading.limits import LISTED_LINES, REMEMBERED
from explorer.grading.reading.claims import Line


def kind_of(text: str) -> str:
    """A line with 0 for every number, so that remarks of one kind can be counted."""
    return re.sub(r"\d+", "0", text.strip())


@dataclass
class Remarks:
    """All are counted, the first are listed, and each kind keeps its first three and its last."""

    count: int = 0
    listed: list[Line] = field(default_factory=list)
    kinds: Counter[str] = field(default_factory=Counter)  # of those that have text
    examples: dict[tuple[str, int], Line] = field(default_factory=dict)
    calls: set[str] = field(default_factory=set)  # the kinds that trace the recursion
    at_missing_steps: list[Line] = field(default_factory=list)  # where the numbering jumps

    def add(self, line: int, text: str, is_a_call: bool) -> None:
        self.count += 1
        if len(self.listed) < LISTED_LINES:
            self.listed.append((line, text))
        kind = kind_of(text)
        if text and (kind in self.kinds or len(self.kinds) < REMEMBERED):
            self.kinds[kind] += 1
            self.examples[kind, min(self.kinds[kind], 4)] = line, text
            if is_a_call:
                self.calls.add(kind)

    def sample(self, kinds: Container[str] | None = None) -> list[Line]:
        """The examples of some kinds, or else of all, in the order of the file."""
        examples = self.examples.items()
        return sorted(line for (kind, _), line in examples if kinds is None or kind in kinds)
