"""Boards drawn as pictures: a disk is a number, or a figure as wide as it is large.

       #       |       |          1  .  .          | 1 |   |   |
      ###      |       |          2  .  .          | 2 |   |   |
    ---------------------         A  B  C          +---+---+---+

Each row is cut into a cell for each peg. A cell that stands twice in a row is a pole, and the
others are disks. A picture ends when it has shown every disk, so it needs no base or blank line.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from explorer.grading.flags import Flags
from explorer.grading.reading import lexicon
from explorer.grading.reading.boards.cuts import WIDEST, Cut, Row, likely_cuts, travellers_in
from explorer.grading.reading.claims import Board, Claim, Doubt, Line, Reading
from explorer.limits import MAX_PEGS, MIN_PEGS

WORD = re.compile(r"([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]")  # three different letters
_LEAD = re.compile(
    rf"^(?:\D{{,80}}{WORD.pattern}\w*+(?: ?\d+ ?[:|]|[.:?]*+(?=  ))|\s*\d+:|>+ )(?=.)"
)
_LEVEL = re.compile(r"\W{,9}?\d++[^\w\s]?(?: \|(?= ))?(?= \D*$)")
_SYMMETRIC = re.compile(r"(.)(?:.*\1)?|[\[({</\\].*[\])}>/\\]")
_BASE = re.compile(r"\s*(([^\d\s|])\2+)(?:\s+\1){2,}")  # one for each peg
_RULE = re.compile(r"[-+_\s|\u2500-\u256c]*")  # between the rows of a table
_SERIES = {"abc", "abcd", "xyz", "012", "123", *lexicon.PLACE_INITIALS, *lexicon.ROLE_INITIALS}
_COMMONEST_ROWS = 40  # the cut is learned from so many
_TORN = "begins a picture that does not show every disk once"
_AFLOAT = "begins a picture with a disk in the air, so its columns may not line up"


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """A layout for each cut that explains the sample."""
    yield from _layouts(sample, flags, _unlabelled)
    if any(_LEVEL.match(text) for _, text in sample):
        yield from _layouts(sample, flags, _unnumbered)


def _layouts(sample: Sequence[Line], flags: Flags, bare: Callable[[str], str]) -> Iterator[Reading]:
    numberings = sum(_caption(text).isdigit() for _, text in sample)
    texts = [bare(text) for _, text in sample if len(text) < WIDEST]
    texts = [text for text in texts if not WORD.search(text)]
    texts = [text for text in texts if not _caption(text) and not _BASE.fullmatch(text)]
    common = dict(Counter(map(str.expandtabs, texts)).most_common(_COMMONEST_ROWS))
    for pegs in [flags.pegs] if flags.pegs else range(MIN_PEGS, MAX_PEGS + 1):
        for cut in likely_cuts(common, pegs):
            picture = _Picture(lru_cache(maxsize=1_000)(cut), texts, numberings)
            if picture.explains(common):
                yield Reading("states", partial(picture.recognise, bare), labelled=False)


def _caption(text: str) -> str:
    """The names of the pegs, if a line gives them in order and no more: "Peg A  Peg B  Peg C"."""
    words = re.findall(r"[^\W\d_]+|\d+|[<>]", text[:WIDEST].casefold())
    names = [word for word in words if words.count(word) < MIN_PEGS]
    are_named = {*names} <= lexicon.NAMES and {*words} - {*names} <= lexicon.PEG
    are_pegs = "".join(names) in _SERIES or are_named
    return "".join(names) if are_pegs and len(names) > 2 else ""


def _unlabelled(text: str) -> str:
    """A row without a prompt, and with spaces in place of its level, as in "Layer 3 | ### |"."""
    return _LEAD.sub(lambda lead: " " * len(lead[0]) if re.search(r"\d", lead[0]) else "", text)


def _unnumbered(text: str) -> str:
    """A row of figures with spaces in place of a bare level. Among numbers that would be a disk."""
    level = _LEVEL.match(text)
    return text[level.end() :].rjust(len(text)) if level else _unlabelled(text)


def _number(cell: str) -> int:
    """The number on a disk. Where its digit is repeated, as in 222, that keeps the sizes' order."""
    return int("".join(re.findall(r"[0-9]", cell)) or 0)


def _has_words(text: str, drawn: set[str]) -> bool:
    """Whether a line is more than drawing. The pegs I, II and III may look like disks or poles."""
    letters = set(filter(str.isalpha, text))
    return not letters <= drawn if letters else bool(re.search(r"\w", text))


def _pole(rows: list[Row]) -> str:
    """The cell that most often stands twice in a row."""
    twice = Counter(cell for row in rows for cell in set(row) if row.count(cell) > 1)
    return next((cell for cell, _ in twice.most_common() if not re.match("[1-9]", cell)), "")


def _numbers(cells: set[str]) -> dict[str, int]:
    return {cell: _number(cell) for cell in cells if re.search("[0-9]", cell)}


def _widths(cells: set[str], ink: set[str], pole: str) -> dict[str, int]:
    """The sizes of the figures that are drawn as disks are."""
    drawn = (cell for cell in cells if ink >= set(cell) and _SYMMETRIC.fullmatch(cell))
    return {cell: len(cell.strip(pole) or cell) for cell in drawn}


def _torn(rows: Collection[Line]) -> list[Claim]:
    """The rows of a picture that ends too soon are handed on, with a doubt."""
    return [Doubt.about(*next(iter(rows)), _TORN), *rows] if rows else []


def _floats(rows: Iterable[dict[int, int]]) -> bool:
    """Whether stacks share no floor and no ceiling, though the disks do not have a row each."""
    levels = [set(row.values()) for row in rows]
    pegs = set().union(*levels)
    return pegs not in (levels[0], levels[-1]) and max(map(len, levels)) > 1


class _Picture:
    def __init__(self, cut: Cut, texts: list[str], numberings: int) -> None:
        rows = [row for row in map(cut, texts) if len(set(row)) > 1]
        self.cut, self.pole = cut, _pole(rows)
        filled = {row: [cell for cell in row if cell != self.pole] for row in rows}
        rows = [row for row in rows if len(set(filled[row])) == len(filled[row])]  # no base
        times, moving = Counter(c for row in rows for c in filled[row]), travellers_in(rows)
        # Each disk comes once in each picture. One that never moves is made like those that do.
        pictures = max((times[cell] for cell in moving), default=0)
        usual = {cell for cell in times if cell and times[cell] * 2 > pictures}
        ink = set("".join(usual & moving))
        numbered = any(map(_number, ink))
        self.sizes = _numbers(usual) if numbered else _widths(usual, ink, self.pole)
        used = {peg for disks in map(self._disks_in, rows) if disks for peg in disks.values()}
        self.pegs = sorted(used) if len(used) == MIN_PEGS else None  # other cells are then walls
        if len(used) == 2 <= len(self.sizes) and not any(map(self._has_poles, set(texts))):
            self.pegs = [min(used), -1, max(used)]  # a start and an end do not show the spare
        # "1 2 3" may be a row of disks. It names the pegs if it comes with every picture.
        self.has_captions = numbered and numberings * 2 > pictures

    def explains(self, texts: Collection[str]) -> bool:
        """Whether most of the different lines that are drawn with its disks' ink are rows."""
        ink = set("".join(self.sizes)) - {" "}
        rows = {text for text in texts if self._disks_in(self.cut(text))}
        inked = (text for text in {*texts} - rows if ink & {*text})
        strays = [text for text in inked if not _has_words(text, ink | {*self.pole})]
        is_a_lone_figure = len(self.sizes) == 1 and all(text.strip() in self.sizes for text in rows)
        return len(strays) < len(rows) and not is_a_lone_figure

    def _has_poles(self, text: str) -> bool:
        """Whether a line is a row that shows more than its disks."""
        disks = [cell for cell in self.cut(text) if cell in self.sizes]
        return bool(disks) and text.split() != " ".join(disks).split()

    def _disks_in(self, row: Row) -> dict[int, int] | None:
        """The peg of each disk in a line, or None if the line is no row of a picture."""
        disks = {self.sizes[cell]: peg for peg, cell in enumerate(row) if cell in self.sizes}
        is_row = row and len(disks) == len(row) - row.count(self.pole)
        return disks if is_row else None

    def recognise(self, bare: Callable[[str], str], lines: Iterable[Line]) -> Iterator[Claim]:
        held: dict[Line, dict[int, int]] = {}  # the rows so far, each with the pegs of its disks
        shown: dict[int, int] = {}  # the peg of each disk so far, from the top down
        caption_is_due = True
        for line, text in lines:
            disks = self._disks_in(row := self.cut(bare(text)))
            is_caption = caption_is_due and (disks is None or self.has_captions) and _caption(text)
            if is_caption or _BASE.fullmatch(text):
                disks, row, text, caption_is_due = {}, (), "", caption_is_due and not is_caption
            is_rule = disks is None and _RULE.fullmatch(text)
            if held and not is_rule and (disks is None or shown.keys() & disks.keys()):
                yield from _torn(held)
                held, shown = {}, {}
            if not disks:
                are_poles = disks == {} and (any(row) or text.count("|") == len(row))
                yield line, "" if are_poles else text
                continue
            held[line, text] = disks
            shown |= disks
            if len(shown) == len(self.sizes):
                pegs = self.pegs or range(len(row))
                stacks = tuple(tuple(d for d in reversed(shown) if shown[d] == peg) for peg in pegs)
                top = next(iter(held))
                yield from [Doubt.about(*top, _AFLOAT)] if _floats(held.values()) else ()
                yield Board(top[0], stacks)
                yield from ((number, "") for number, _ in held)
                held, shown, caption_is_due = {}, {}, True
        yield from _torn(held)
