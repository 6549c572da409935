"""Boards as stacks of numbers: `[3, 2] [] [1]`, `A: 3 2 | B: | C: 1`, `32||1`.

Floats, a label in brackets and other `spellings` of the disks are first written so.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain

from explorer.grading.flags import Flags
from explorer.grading.reading.boards.runs import Runs, Stack
from explorer.grading.reading.boards.spellings import Rewrite, rewrites
from explorer.grading.reading.boards.syntaxes import NOUN, Syntax, syntaxes
from explorer.grading.reading.claims import Line, Reading
from explorer.grading.reading.tokens import fold

_FRILLS = re.compile(  # the ".0" of "3.0", and the brackets of "peg[1]:"
    r"""\.0\b(?<=\d\.0)|(?<=[^\W\d])(?: ?[\[(<]['"]?)(\w+)['"]?[\])>](?= ?(?:[:=]|-+>))"""
)
# A disk is a number, or a digit. A 0 may be an empty place, as -1 always is.
_NO_MINUS = r"(?<![\[ ,]-)"
_DISKS = [re.compile(_NO_MINUS + disk) for disk in (r"\d{1,20}", r"\d")]
_BUT_0 = [re.compile(_NO_MINUS + disk) for disk in (r"[1-9]\d{,19}", "[1-9]")]


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """Every way of writing stacks that the sample might use."""
    text = "\n".join(text for _, text in sample)
    yield from _layouts(text, flags, str, are_numbers=True)
    if _FRILLS.search(text):
        yield from _layouts(text, flags, lru_cache(maxsize=1)(_without_frills), are_numbers=True)
    for rewrite, assumed in rewrites(text):  # every syntax asks for the same text
        found = _layouts(text, flags, lru_cache(maxsize=1)(rewrite), are_numbers=False)
        yield from (replace(layout, assumptions=assumed) for layout in found)


def _layouts(text: str, flags: Flags, rewrite: Rewrite, are_numbers: bool) -> Iterator[Reading]:
    for syntax in syntaxes(rewrite(text), flags.names):
        find = lru_cache(maxsize=1)(partial(_stacks, syntax, rewrite))
        usual = _usual_labels(find(text))
        for disk in _disk_patterns([stack.disks for stack in find(text)]):
            for runs in (Runs(find, disk, height, usual) for height in syntax.heights):
                yield Reading("states", runs.recognise, labelled=syntax.is_marked and are_numbers)


def _usual_labels(stacks: Sequence[Stack]) -> frozenset[str]:
    """The labels that come with most boards. The busiest peg has disks in nearly all."""
    times = Counter(stack.label for stack in stacks)
    filled = Counter(stack.label for stack in stacks if re.search(r"\d", stack.disks))
    boards = max(filled.values(), default=0)
    return frozenset(label for label in times if times[label] * 2 > boards)


def _without_frills(text: str) -> str:
    return _FRILLS.sub(lambda found: (found[1] or "").rjust(len(found[0])), text)


def _disk_patterns(stacks: Sequence[str]) -> list[re.Pattern[str]]:
    """The patterns that find different disks."""
    patterns = _DISKS + _BUT_0
    found = [list(map(pattern.findall, stacks)) for pattern in patterns]
    found = found[: len(_DISKS)] if any(map(_has_disk_0, found)) else found
    return [patterns[k] for k, disks in enumerate(found) if any(disks) and disks not in found[:k]]


def _has_disk_0(stacks: list[list[str]]) -> bool:
    """A 0 is a disk if it comes as often as 1, and beside it. The last board may be cut short."""
    times = Counter(chain(*stacks))
    are_alike = times["1"] > 2 and abs(times["0"] - times["1"]) <= 1
    return are_alike and any({"0", "1"} <= set(stack) for stack in stacks)


def _stacks(syntax: Syntax, rewrite: Rewrite, text: str) -> list[Stack]:
    found = syntax.matches(rewrite(text))
    return [Stack(*m.span(), _name(m.groupdict().get("label", "")), m["disks"]) for m in found]


def _name(label: str) -> str:
    return re.sub(f"^the |^{NOUN}[ _#]*(?=.)|(?<=.)[ _]?{NOUN}$", "", fold(label))
