"""Boards as stacks of numbers: `[3, 2] [] [1]`, `A: 3 2 | B: | C: 1`, `32||1`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from explorer.grading.flags import Flags
from explorer.grading.reading.boards.runs import Runs, Stack
from explorer.grading.reading.boards.syntaxes import NOUN, Syntax, syntaxes
from explorer.grading.reading.claims import Line, Reading
from explorer.grading.reading.tokens import fold

_BAR = re.compile(
    r"""(?:['"] *+|(?<!\w))(([*#=+@oOxX█▓-]|\(\))\2*+(?:\|\2++)?)(?: *+['"]|(?![\w>]))"""
)
# A disk is a number, or a digit. A 0 may be an empty place, as -1 always is.
_NO_MINUS = r"(?<![\[ ,]-)"
_DISKS = [re.compile(_NO_MINUS + disk) for disk in (r"\d{1,20}", r"\d")]
_BUT_0 = [re.compile(_NO_MINUS + disk) for disk in (r"[1-9]\d{,19}", "[1-9]")]


def layouts(sample: Sequence[Line], flags: Flags, ink: str = "") -> Iterator[Reading]:
    """Every way of writing stacks that the sample might use. `ink` draws disks as bars."""
    text = "\n".join(text for _, text in sample)
    for syntax in syntaxes(_as_numbers(ink, text), flags.names):
        find = lru_cache(maxsize=1)(partial(_stacks, syntax, ink))
        texts, seen = [stack.disks for stack in find(text)], []
        for disk in _DISKS if _has_disk_0(texts) else _DISKS + _BUT_0:
            if any(disks := list(map(disk.findall, texts))) and disks not in seen:
                seen.append(disks)
                for runs in (Runs(find, disk, height) for height in syntax.heights):
                    yield Reading("states", runs.recognise, labelled=syntax.is_marked and not ink)


def of_bars(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The same with disks as bars, of the character whose runs have the most different widths."""
    bars = {bar for _, text in sample for bar in _BAR.findall(text)}
    for ink, _ in Counter(ink for _, ink in sorted(bars)).most_common(1):
        yield from layouts(sample, flags, ink)


def _has_disk_0(stacks: Sequence[str]) -> bool:
    """Whether 0 comes as often as 1 does, and shares a stack with it at times."""
    digits = Counter("".join(stacks))
    return digits["0"] == digits["1"] > 2 and any({"0", "1"} <= set(stack) for stack in stacks)


def _stacks(syntax: Syntax, ink: str, text: str) -> list[Stack]:
    found = syntax.matches(_as_numbers(ink, text))
    return [Stack(*m.span(), _name(m.groupdict().get("label", "")), m["disks"]) for m in found]


def _as_numbers(ink: str, text: str) -> str:
    """The text with the width of each bar in its place: `A: ### #` is `A: 3   1`."""

    def width(bar: re.Match[str]) -> str:
        return str(len(bar[1])).ljust(len(bar[0])) if bar[2] == ink else bar[0]

    return _BAR.sub(width, text) if ink else text


def _name(label: str) -> str:
    return re.sub(f"^the |^{NOUN}[ _#]*(?=.)|(?<=.)[ _]?{NOUN}$", "", fold(label))
