"""Boards that give a peg for each disk: `AAC`, `002`, `(3, 2, 1, 1)`, or `Disk 1: C`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, starmap
from statistics import mode
from typing import NamedTuple

from explorer.grading.flags import Flags
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Board, Claim, Doubt, Line, Reading
from explorer.hanoi.model import LETTERS, is_tower
from explorer.limits import MIN_PEGS

_DIRECTIONS = {word for word in lexicon.FROM | lexicon.SURELY_TO | lexicon.MOVE if len(word) > 1}
_NO_PLACE = _DIRECTIONS | lexicon.DISKS  # such a line is a move, or states the size
_PEG = re.compile(r"\w")
_VALUE = r"""['"]?[a-j\d]['"]?"""
_NO_MOVE = r"(?!\W?\d\W+\d\W+\d\W?[)\]])"  # which three numbers may be, or any two values
_OPENING = r"(?<!\w)[(\[] ?"  # but not of a call
_TUPLE = re.compile(rf"{_OPENING}{_NO_MOVE}(?:{_VALUE}[, ] ?){{2,}}+{_VALUE} ?[)\]]", re.I)
_NEARLY_ALL = 0.8  # a faulty list has a jump or two


class _Place(NamedTuple):
    disk: int
    peg: str
    wording: frozenset[str]  # the other words of its line


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layouts in which the sample has states that change a peg at a time."""
    text = "\n".join(text for _, text in sample).lower()
    for alphabet in ("[a-j]", "[0-9]"):
        words = [w for w in re.findall(rf"\b{alphabet}{{2,}}\b", text) if w not in lexicon.NAMES]
        size = mode(map(len, words)) if words else 0
        words = [word for word in words if len(word) == size]
        pegs = _pegs("".join(words))
        if pegs and _are_states(words, text):
            word = re.compile(rf"\b{alphabet}{{{size}}}\b", re.I)
            note = "A state word names the largest disk first."
            yield Reading("states", partial(_words, word, pegs, -1), (note,), guessed="sizes")


def of_tuples(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layout, if nearly every tuple differs from the one before it in one place.

    Programs list either end first, so the end that changes more often is the smallest disk.
    """
    text = "\n".join(text for _, text in sample)
    words = ["".join(_PEG.findall(found)) for found in _TUPLE.findall(text.lower())]
    # The start and the goal may come first.
    steps = [(old, new) for old, new in pairwise(words) if not (is_tower(old) and is_tower(new))]
    pegs = _pegs("".join(words))
    if len(set(map(len, words))) != 1 or len(steps) < 2 or len(pegs) != (flags.pegs or MIN_PEGS):
        return
    if sum(starmap(are_near, steps)) > _NEARLY_ALL * len(steps):
        first, last = (sum(old[end] != new[end] for old, new in steps) for end in (0, -1))
        order, which = (1, "smallest") if first > last else (-1, "largest")
        note = f"A tuple gives the peg of each disk, the {which} first."
        yield Reading("states", partial(_words, _TUPLE, pegs, order), (note,))


def of_places(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layout, if most lines place a disk, and each has its turn before one comes again."""
    places = [place for _, text in sample if (place := _place(text))]
    wording = mode(place.wording for place in places) if places else frozenset()
    places = [place for place in places if place.wording >= wording]
    disks = [place.disk for place in places]
    size, names = len(set(disks)), list(dict.fromkeys(place.peg for place in places))
    pegs = _pegs("".join(names)) or (names if len(names) == MIN_PEGS else ())
    rounds = (disks[start : start + size] for start in range(0, len(disks), size or 1))
    come_round = all(len(set(some)) == len(some) for some in rounds)
    if pegs and come_round and len(sample) < 2 * len(disks) and 1 < size < len(disks) - 1:
        yield Reading("states", partial(_a_line_each, wording, size, pegs))


def _place(text: str) -> _Place | None:
    """The disk and the peg, if a line names no more: `Disk 1: C`, `on(1,c)`, `peg[1] = 2`."""
    words = re.findall(r"\d{1,4}|(?!d\d)[a-z]+=?", text.lower())
    values = sorted(
        (w for w in words if w.isdigit() or len(w) == 1 or w in lexicon.NAMES), key=str.isalpha
    )
    if len(values) != 2 or not values[0].isdigit() or _NO_PLACE.intersection(words):
        return None
    is_told = values[1].isalpha() or lexicon.DISK & {*words} or re.search(r"[:=](?!=*>)", text)
    is_named = values[1].isdigit() and words[-1] == values[1] and words[-2] in lexicon.DISK
    disk, peg = values[::-1] if is_named else values  # "Peg 1: disk 3"
    return _Place(int(disk), peg, frozenset(words).difference(values)) if is_told else None


def _pegs(used: str) -> str:
    """All the pegs, given the letters or digits that were used for some."""
    for row in (LETTERS.lower(), "1234", "0123"):
        if used and set(used) <= set(row):
            return row[: max(MIN_PEGS, row.index(max(used)) + 1)]
    return ""


def are_near(one: str, other: str) -> bool:
    """Whether two state words differ in the peg of one disk."""
    return sum(map(str.__ne__, one, other)) == 1


def _are_states(words: Sequence[str], text: str) -> bool:
    near = sum(map(are_near, words, words[1:]))
    # Three words all but fill a list whose pegs are 11, 12 and 13. The others are its counts.
    others = sum(times for _, times in Counter(words).most_common()[MIN_PEGS:])
    are_pegs = others * 10 < len(words) >= 2 * MIN_PEGS
    is_binary = len(words) > MIN_PEGS and set("".join(words)) == {"0", "1"}  # a solver's Gray code
    if not near or near * 2 < len(words) - 1 or are_pegs or is_binary:
        return False
    # AB AC BC are moves, unless they open with a tower or stand beside moves that are spelt out.
    beside = words[0].isalpha() and len(re.findall(r"\b[a-j]\b", text)) >= 2 * len(words)
    return beside or (len(words) > 2 and (len(words[0]) > 2 or is_tower(words[0])))


def board_of(line: int, places: dict[int, str], pegs: Sequence[str]) -> Board:
    disks = sorted(places, reverse=True)
    stacks = tuple(tuple(disk for disk in disks if places[disk] == peg) for peg in pegs)
    return Board(line, stacks, () if pegs[0] == "a" else tuple(pegs))


def _words(word: re.Pattern[str], pegs: str, order: int, lines: Iterable[Line]) -> Iterator[Claim]:
    for line, text in lines:
        for found in word.findall(text.lower()):
            yield board_of(line, dict(enumerate(_PEG.findall(found)[::order], 1)), pegs)
        yield line, word.sub("", text)


def _a_line_each(
    wording: frozenset[str], size: int, pegs: Sequence[str], lines: Iterable[Line]
) -> Iterator[Claim]:
    """Boards are told apart by counting, so one line too few may spoil every one of them."""
    places: dict[int, str] = {}
    first = 0
    for line, text in lines:
        if (place := _place(text)) and place.wording >= wording:
            places[place.disk] = place.peg
            first = first or line
            yield line, ""
        else:
            yield line, text
        if len(places) == size:
            yield board_of(line, places, pegs)
            places = {}
    if places:
        yield Doubt(first, f"One of the boards from line {first} on lacks a disk.", fix="Mend it.")
