"""Tables with a header: Markdown, CSV, TSV, LaTeX, or columns set with spaces.

The header says which column is which. A table without one is bare columns, for `sentences`.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES, REMEMBERED
from explorer.grading.reading import plain
from explorer.grading.reading.claims import A_LIST, Call, Claim, Doubt, Line, Move, Reading
from explorer.grading.reading.formats.headings import Cells, Row, frame_of, meaning
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sequences import count_on
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.traces import calls_among

Splitter = Callable[[str], list[str]]

_HEADER_WITHIN = 200  # lines
_NO_HEADING = re.compile(r"^\W*(?:\d+|[bc])\W*$|[:=] ?\S|(?<=\w)</\w+><\w", re.I)  # it has a value
_VALUE = re.compile(r"\w|\d+")
_TEX_LETTER = re.compile(
    r"\{\\ifcsname.{,60}?\{(\w)\}\\else.{,99}?\\fi\}|\\(?:\W|[a-zH]+)\{(\w)\}|\{\\(\w\w?)\}"
)


def _bars(text: str) -> list[str]:
    return re.split(r"(?<!\\)[|│┃║]", re.sub(r"^[|│┃║]|(?<!\\)[|│┃║]$", "", text))


def _tabular(text: str) -> list[str]:
    """A letter that is spelled for TeX becomes a plain one, so that its word stays whole."""
    row = _TEX_LETTER.sub(lambda spelt: "".join(spelt.groups("")), text.partition(r"\\")[0])
    return re.split(r"(?<!\\)&", row)


def _delimited(delimiter: str, text: str) -> list[str]:
    if '"' in text and len(text) < csv.field_size_limit():
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return text.split(delimiter)


_SPLITTERS: tuple[Splitter, ...] = (
    _bars,
    *(partial(_delimited, delimiter) for delimiter in "\t,;"),
    _tabular,
    re.compile(r"\s{2,}").split,
    str.split,
)


def _row(split: Splitter, text: str) -> list[str]:
    return [cell.strip() for cell in split(text.strip())]


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of a table whose header names a source and a target."""
    texts = [text.strip()[:5_000] for _, text in head[: _HEADER_WITHIN + 50]]
    for index, text in enumerate(texts[: plain.REMARKS if plain.pairs(head) else _HEADER_WITHIN]):
        for split in _as_a_header(text) if len(text) < 500 and text not in texts[:index] else ():
            rows = [_row(split, text) for text in texts[: index + 50]]
            headings = rows[index]
            if _has_index(len(headings), rows[index + 1 : index + 5]):
                headings = ["#", *headings]
            if frame := frame_of(tuple(headings)):
                table = _Table(head[index][0], split, headings, frame, Cells(flags.names))
                if not table.has_a_header(rows, index):
                    continue
                table.cells.learn(claims := list(table.recognise(head[:LAYOUT_LINES])))
                table.calls = calls_among(claims)
                if table.has_moves(rows[index + 1 :]):
                    reading = Reading("table", table.recognise, form=frame.form)
                    return replace(reading, says_disk=frame.says_disk)
    return None


@lru_cache(maxsize=REMEMBERED)  # the students of a class print the same lines
def _as_a_header(text: str) -> list[Splitter]:
    """The ways to split a line into headings, among them a target."""
    rows = {} if _NO_HEADING.search(text) else {split: _row(split, text) for split in _SPLITTERS}
    return [
        split
        for split, row in rows.items()
        if len(row) > 1 and not any(map(_NO_HEADING.search, row)) and frame_of(tuple(row))
    ]


def _has_index(width: int, below: Sequence[list[str]]) -> bool:
    """Whether the rows open with a number that has no heading, as a data frame's do."""
    rows = [row for row in below if row and row[0][:1].isdigit()]
    return {len(row) for row in rows} == {width + 1} and count_on([row[0] for row in rows])


@dataclass
class _Table:
    line: int
    split: Splitter
    headings: list[str]
    frame: Frame
    cells: Cells
    calls: Set[tuple[str, ...]] = frozenset()  # the wordings of rows that only trace the calls

    def has_a_header(self, rows: Sequence[list[str]], index: int) -> bool:
        """Whether this is a header, and not itself a move such as "Src,Dst" or "from A to C"."""
        places = (self.frame.source or 0, self.frame.target)
        full = [row for row in rows if len(row) == len(self.headings) and row != self.headings]
        pegs = {fold(row[place]) for row in full for place in places}
        links = {"from", "to"}.intersection(re.findall(r"\w+", " ".join(pegs)))
        if links or any(fold(self.headings[place]) in pegs for place in places):
            return False
        is_wider = all(len(row) < len(self.headings) for row in rows[index + 1 :])
        has_other_words = not all(map(meaning, self.headings[: places[1]]))
        are_values = len(full) >= A_LIST and all(map(_VALUE.fullmatch, chain(*full)))
        is_sentence = self.split is str.split and (is_wider or (has_other_words and not are_values))
        return not (is_sentence or re.search(r"\d", self.headings[0]))

    def has_moves(self, rows: Sequence[list[str]]) -> bool:
        """Whether enough of the rows under the header are moves."""
        claims = (claim for row in rows for claim in self._claims(0, "", row))
        moves = [claim for claim in claims if isinstance(claim, Move)]
        disks = [move.written.disk or 0 for move in moves if move.wording not in self.calls]
        are_calls = self.frame.crowded and disks and disks[0] > 1  # moves begin with the smallest
        return len(moves) >= max(1, min(3, (len(rows) + 1) // 4)) and not are_calls

    def _claims(self, line: int, text: str, row: list[str]) -> list[Move | Doubt]:
        cells = Row(self.frame, self.headings, row)
        claims = [] if row == self.headings else self.cells.claims(line, text, cells)
        # A last column may hold the delimiter, but prose has no numbers where rows do.
        is_counted = any(cell.isdigit() for cell in row[: self.frame.target])
        return claims if len(row) == len(self.headings) or is_counted else []

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        pegs: set[str] = set()
        for line, text in lines:
            row = _row(self.split, text) if line > self.line else []
            claims = self._claims(line, text, row)
            move = claims[0] if claims else None
            # Prose may happen to split like a row, but then it has no step and other pegs.
            if isinstance(move, Move) and (move.step or not pegs or pegs & {*move.written[1:]}):
                pegs.update(move.written[1:])
                yield from [Call(line, text)] if move.wording in self.calls else claims
            else:
                yield line, "" if line == self.line else text
