"""What all results share: the command's table, its closing sentence, and a look in a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, InitVar, dataclass
from html import escape
from typing import Generic, TypeVar, cast

from explorer.export.tables import FORMATS, WIDEST_NUMBER, Row, Table
from explorer.space.problem import Problem
from explorer.space.survey import SHOWN_AS
from explorer.wording import choose, count, number, shortened

C = TypeVar("C")

SHOWN = 20  # rows or lines, before a notebook's display is cut short
_LAST = 4  # of them from the end, where a table is known that far


@dataclass(frozen=True, repr=False, eq=False)
class Shown(Generic[C]):
    """A result that shows as a few lines and a closing sentence, never as its insides.

    Its `context` is what it was made from. That is no field, so that the fields stay plain data.
    """

    _: KW_ONLY
    context: InitVar[C | None] = None

    def __post_init__(self, context: C | None) -> None:
        vars(self)["context"] = context

    @property
    def _context(self) -> C:
        return cast(C, vars(self).get("context"))

    @property
    def conclusion(self) -> str:
        """What the command says below its table."""
        raise NotImplementedError

    def _brief_lines(self) -> Iterable[str]:
        raise NotImplementedError

    def _brief_html(self) -> str:
        return preformatted(self._brief_lines())

    def _closing(self) -> list[str]:
        return [line for line in self.conclusion.split("\n") if line]

    def __repr__(self) -> str:
        closing = "\n".join(shortened(line, 600) for line in cut_short(self._closing()))
        body = "\n".join(shortened(line, 300) for line in self._brief_lines())
        return f"{body}\n\n{closing}".strip("\n")

    def _repr_html_(self) -> str:
        closing = (f"<p>{escape(shortened(line, 600))}</p>" for line in cut_short(self._closing()))
        # The classes keep a notebook from reading a user's $ as mathematics.
        body = self._brief_html() + "".join(closing)
        return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x: auto">{body}</div>'


class Tabular(Shown[C]):
    """A result that is a table."""

    def lines(self, format: str = "text") -> Iterator[str]:
        """The whole table as its command prints it: text, json, csv, markdown or latex."""
        format = choose("format", format, FORMATS)
        return self._table(format).lines(format)

    def _table(self, format: str) -> Table:
        raise NotImplementedError

    def _brief_table(self) -> Table:
        return brief(self._table("text"))

    def _brief_lines(self) -> Iterable[str]:
        return self._brief_table().lines("text")

    def _brief_html(self) -> str:
        return "".join(self._brief_table().lines("html"))


def for_people(table: Table, problem: Problem) -> Table:
    """The table with its sizes headed as this puzzle names them, or left out; and its methods."""
    name = problem.words.size_name
    rows = [
        {**row, "method": SHOWN_AS.get(str(row["method"]), row["method"])} for row in table.rows
    ]
    others = [key for key in table.keys if key != "disks"]
    keys = others if problem.n is None else [name, *others]
    return Table(keys, [{**row, name: row["disks"]} for row in rows])


def brief(table: Table) -> Table:
    """A table without its middle rows, and without the middle of what is long in a cell."""
    rows: list[Row] = list(table.rows)
    if len(rows) > SHOWN:
        rows[SHOWN - _LAST : -_LAST] = [dict.fromkeys(table.keys, "...")]
    return Table(table.keys, [{key: _brief(row[key]) for key in table.keys} for row in rows])


def _brief(value: object) -> object:
    if isinstance(value, int) and value >= 10**WIDEST_NUMBER:
        return number(value)
    return shortened(value, 160) if isinstance(value, str) else value


def cut_short(lines: Sequence[str]) -> Sequence[str]:
    if len(lines) <= SHOWN:
        return lines
    return [*lines[: SHOWN - 1], more(len(lines) - SHOWN, "line"), lines[-1]]


def more(left_out: int, noun: str) -> str:
    """The line that stands for what was cut."""
    return f"... and {count(left_out, f'more {noun}')}"


def preformatted(lines: Iterable[str]) -> str:
    text = "\n".join(shortened(line, 300) for line in lines)
    return f"<pre>{escape(text)}</pre>"
