"""Disks that are bars, letters or names, written as numbers in the room that they take up."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

Rewrite = Callable[[str], str]

_INK = r"""[^\w\s'",.:;|()\[\]{}<>]|[oOxX_]|\(\)"""  # any sign but those that set things apart
_BAR = re.compile(
    rf"""(?:['"] *+|(?<=(?P<end><))|(?<!\w))(?P<bar>(?P<ink>{_INK})(?P=ink)*+(?:\|(?P=ink)++)?)"""
    r"""(?: *+['"]|(?(end)(?!\w)|(?![\w>])))"""  # "<==>" is a bar, but "==>" is an arrow
)
_LETTERS = re.compile(r"""(['"])[a-j]++\1(?! ?:)|(?<=\[)[a-j][a-j, ]*+(?=])""", re.I | re.A)
_AS_DIGITS = str.maketrans("abcdefghij", "0123456789")
_EMPTY = re.compile(r"""''|""|\[]""")
# Words in brackets, or from a label to the end of its line or cell.
_WORDS = re.compile(r"""(?<=[\[({:=])(?:[^\W\d]|[ ,'"]){1,300}+(?=[\])}|;]|$)""", re.M)
_NAMES = (re.compile(r"\w+(?: \w+)*"), re.compile(r"\w+"))  # that commas set apart, or spaces


def rewrites(text: str) -> Iterator[tuple[Rewrite, tuple[str, ...]]]:
    """Those that a text might need, each with what it assumes."""
    bars = {found.group("bar", "ink") for found in _BAR.finditer(text)}
    for ink, _ in Counter(ink for _, ink in sorted(bars)).most_common(1):  # has the most widths
        yield partial(_BAR.sub, partial(_width, ink)), ()
    if _LETTERS.search(text) and _EMPTY.search(text):
        yield partial(_LETTERS.sub, lambda letters: letters[0].lower().translate(_AS_DIGITS)), ()
    lists = dict.fromkeys(_WORDS.findall(text))
    for name in _NAMES:
        if tower := _tower([name.findall(words) for words in lists]):
            note = f"Named disks are numbered as the tower lists them: {', '.join(tower)}."
            yield partial(_WORDS.sub, partial(_numbered, name, tower)), (note,)


def _width(ink: str, bar: re.Match[str]) -> str:
    """A bar as a number, so that `A: ### #` is `A: 3   1`."""
    return str(len(bar["bar"])).ljust(len(bar[0])) if bar["ink"] == ink else bar[0]


def _tower(lists: Sequence[list[str]]) -> list[str]:
    """Names have no size but their place in the tower: the longest list that is taken apart.

    It may lack a disk that left before the first board. That one keeps the end at which it shows.

    >>> _tower([["big", "mid"], ["wee"], ["big"], ["mid"], ["mid", "wee"], ["well", "done"]])
    ['big', 'mid', 'wee']
    """
    alone = {names[0] for names in lists if len(names) == 1}
    stacks = [names for names in lists if 1 < len(set(names)) == len(names)]
    towers = (names for names in stacks if alone & {*names})
    tower = max(towers, key=lambda names: (len(alone & {*names}) > 1, len(names)), default=[])
    for first, *_, last in stacks:
        if len({first, last} & alone - {*tower}) == 1 == len({first, last} & {*tower}):
            tower = [*tower, last] if first in tower else [first, *tower]
    has_room = all(len(str(number)) <= len(name) for number, name in enumerate(tower, 1))
    return tower if has_room else []


def _numbered(name: re.Pattern[str], tower: list[str], words: re.Match[str]) -> str:
    """Some names as numbers, so that `[big, wee]` is `[1  , 2  ]`."""
    if not set(name.findall(words[0])) <= set(tower):
        return words[0]
    return name.sub(lambda found: str(tower.index(found[0]) + 1).ljust(len(found[0])), words[0])
