"""The rows of a small table, as a text editor or a spreadsheet has saved it."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from explorer.arguments import path_of
from explorer.errors import InputError
from explorer.grading.refusal import Unreadable
from explorer.grading.sources import text
from explorer.wording import printable

_DELIMITERS = "\t;,|"
_MAX_BYTES = 2**22


class Row(NamedTuple):
    """A line with its cells. Empty ones at its end are left out."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(given: object) -> tuple[list[Row], str]:
    """The rows that are not empty, and the character between their cells."""
    path = path_of(given)
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError(printable(f"{path} is too large for a list of students. Check it."))
        numbered = list(text.lines(io.BytesIO(data)))
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise InputError(printable(f"Cannot read {path}: {cause}. Check its path.")) from None
    except Unreadable:
        raise InputError(printable(f"{path} is no plain text. Save it as CSV.")) from None
    numbered = [(line, words) for line, words in numbered if not _is_remark(words)]
    lines = [words + "\n" for _, words in numbered]
    delimiter = max(_DELIMITERS, key=lambda each: _regularity(lines, each))
    reader, rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), []
    try:
        for cells in reader:
            tidy = list(map(_tidied, cells))
            while tidy and not tidy[-1]:
                tidy.pop()
            rows += [Row(numbered[reader.line_num - 1][0], tidy)] if tidy else []
    except csv.Error as error:
        raise InputError(printable(f"{path} is no table: {error}. Save it as CSV.")) from None
    return rows, delimiter


def _is_remark(line: str) -> bool:
    """A comment, or Excel's hint at the delimiter."""
    return bool(re.fullmatch(r'#[ #][^\t;,]*(?:, [^\t;,]*)*|"?sep=.?"?', line))


def _regularity(lines: list[str], delimiter: str) -> int:
    """How many lines have the most usual number of these outside quotes."""
    counts = Counter(re.sub(r'"[^"]*"', "", line).count(delimiter) for line in lines)
    return max((times for number, times in counts.items() if number), default=0)


def _tidied(cell: str) -> str:
    """Without the marks that keep a spreadsheet from reading it as a formula or a number."""
    cell = " ".join(cell.split())
    if guarded := re.fullmatch(r"""'([=+@-].*)|="(.*)\"""", cell):
        return guarded[1] or guarded[2]
    return cell
