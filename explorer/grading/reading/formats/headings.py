"""What the heading of a column, or the key of a record, says that a value is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, NO_DISK, Claim, Doubt, Form, Move, Written
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sequences import count_on
from explorer.grading.reading.tokens import Tokenizer, fold, is_number, is_word

_SOURCE = lexicon.FROM - {"of", "do"} | lexicon.SOURCES | {"frm", "fr", "f", "移動元", "元"}
_TARGET = lexicon.TO | lexicon.DESTINATIONS | {"t", "移動先", "先"}
_STEP = lexicon.STEP | lexicon.MOVE | {"number", "no", "nr", "index", "i", "turn", "#"}
_VAGUE = {"n", "num"}  # the disk, unless it counts up
_DISK = lexicon.DISK | _VAGUE | {"size", "d"}
_OPEN = (None, "step")  # a heading such as "action" may stand over numbers or over words
_LABEL = re.compile(r"(?![A-J]+$)[^\W\d]{2,}(?:[ -][^\W\d]+)?")  # a word or two, but no state
_LEAD_IN = re.compile(r"^.*[\[(](?=[^\])]*$)")  # as in "Each move is [disk, from, to]"
_split = Tokenizer()


@lru_cache(maxsize=1_000)
def meaning(heading: str) -> str | None:
    """One of step, disk, source, target and spare, or None.

    >>> [meaning(text) for text in ("Move #", "**Disk moved**", "fromPeg", "dest_rod", "State")]
    ['step', 'disk', 'source', 'target', None]
    """
    heading = _LEAD_IN.sub("", heading[:200])
    spaced = re.sub(r"(?i)(?<=[a-z]{2})(?=peg|rod|tower|pole|stack|id\b|index)", " ", heading[:60])
    words = set(filter(is_word, _split(spaced))) or {heading.strip()}
    if len(words) > 3 or words & {"state", "before", "after"} or any(map(is_number, words)):
        return None
    if len(words) > 1:  # "Peg A" is no preposition, and "stack size" no disk
        words = {w for w in words if len(w) > 1 or not w.isascii()} - {"size", "num"}
    if words & _SOURCE and words & _TARGET:  # "from → to" is neither, "torre de destino" is one
        words &= lexicon.SOURCES | lexicon.DESTINATIONS
    known = {"source": _SOURCE, "target": _TARGET, "spare": lexicon.SPARES, "disk": _DISK}
    return next((name for name, some in (known | {"step": _STEP}).items() if words & some), None)


@lru_cache(maxsize=100)
def frame_of(headings: tuple[str, ...]) -> Frame | None:
    """Where the parts of a move stand, if the headings name a target and a source or disk."""
    meanings = list(map(meaning, headings))
    initials_last = sorted(range(len(headings)), key=lambda place: len(headings[place]) == 1)
    places = {meanings[place]: place for place in reversed(initials_last) if meanings[place]}
    plain = {heading.strip(" *").casefold(): place for place, heading in enumerate(headings)}
    if "spare" in places and not ({"from", "to"} <= plain.keys() or lexicon.DISK & plain.keys()):
        return None  # the arguments of a call, or the three stacks of a board
    source, target = plain.get("from", places.get("source")), plain.get("to", places.get("target"))
    disk = plain.get("disk", plain.get("disc", places.get("disk")))
    if target is None or (source is None and (disk is None or len(places) < len(headings))):
        return None
    form: Form = "target" if source is None else "whole"
    frame = Frame(source, target, disk, places.get("step"), True, True, "spare" in places, form)
    says_disk = disk is not None and not lexicon.DISK.isdisjoint(_split(headings[disk]))
    return replace(frame, says_disk=says_disk)


class Row(NamedTuple):
    """A row of a table, or the values of a record."""

    frame: Frame
    headings: Sequence[str]
    cells: Sequence[str]
    names: tuple[str, ...] = ()  # of a record, as in Call(...) or {"call": {...}}

    def wording(self) -> tuple[str, ...]:
        """What tells one kind of row from another: headings, names, and a cell such as "call"."""
        cells = zip(map(meaning, self.headings), self.cells, strict=False)
        labels = (cell for part, cell in cells if part in _OPEN and _LABEL.fullmatch(cell))
        return " ".join(self.headings), *self.names, *map(fold, labels)


class Cells:
    """Reads the values in cells: "Peg A" is the peg a, and "disk 2" the number 2."""

    def __init__(self, names: Sequence[str]) -> None:
        self._tokenizer = Tokenizer(names)
        self.peg = lru_cache(maxsize=1_000)(self._peg)
        self._counts = False  # a vague heading stands over the step

    def learn(self, claims: Sequence[Claim]) -> None:
        """Tell steps from disks, given the claims about the first rows."""
        numbers = [claim.written.disk for claim in claims if isinstance(claim, Move)]
        self._counts = len(numbers) >= A_LIST and count_on(numbers)

    def _peg(self, cell: str) -> str | None:
        if fold(cell) in self._tokenizer.given:
            return fold(cell)
        words = self._tokenizer.name_words(cell)
        return " ".join(words) if 0 < len(words) <= 3 else None

    def claims(self, line: int, text: str, row: Row) -> list[Move | Doubt]:
        """The move in a row unless a peg is missing, and a doubt if its disk is."""
        frame, cells = row.frame, row.cells
        if self._counts and frame.form == "whole" and fold(row.headings[frame.disk or 0]) in _VAGUE:
            frame = replace(frame, disk=None, step=frame.disk)
        if len(cells) <= max(frame.source or 0, frame.target, frame.disk or 0, frame.step or 0):
            return []
        source = "" if frame.source is None else self.peg(cells[frame.source])
        target = self.peg(cells[frame.target])
        disk, step = (None if p is None else _number(cells[p]) for p in (frame.disk, frame.step))
        if source is None or target is None or (not source and disk is None):
            return []
        lacks = tuple(part for part, value in (("disk", disk), ("step", step)) if value is None)
        move = Move(line, Written(disk, source, target), step, wording=(*lacks, *row.wording()))
        is_whole = disk is not None or frame.disk is None
        return [move] if is_whole else [move, Doubt.about(line, text, NO_DISK, "warns")]


def _number(cell: str) -> int | None:
    """The one number in a cell."""
    found = [cell] if is_number(cell) else re.findall(r"((?:(?<!\S)-)?\d+)(?:\.0+\b)?", cell)
    is_plain = len(found) == 1 and is_number(found[0]) and "!" not in cell  # not #DIV/0!
    return int(found[0]) if is_plain else None
