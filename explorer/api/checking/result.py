"""What `check` hands back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from explorer.api.checking import report
from explorer.api.checking.report import Batch
from explorer.api.checking.summary import GradeBook, by_student, mark_of, passes
from explorer.api.result import Tabular, cut_short, preformatted
from explorer.arguments import as_integer, whole_number
from explorer.errors import InputError
from explorer.export.figure import Figure
from explorer.export.tables import FORMATS, Table
from explorer.figures.canvas.options import StyleOptions, make_style
from explorer.grading.verdict import Grade
from explorer.spelling import option
from explorer.wording import choose, count, quoted

if TYPE_CHECKING:
    from explorer.api.checking.feedback import Feedback


@dataclass(frozen=True, repr=False)
class Check(Tabular[Batch]):
    """The verdicts, a row per file, or per program and size."""

    rows: tuple[Grade, ...]
    accept_longer: bool = False

    @property
    def by_size(self) -> bool:
        """Whether the rows are the runs of one program."""
        return self._batch.kind == "one program"

    @property
    def ok(self) -> bool:
        """Whether every row is optimal, or longer where that is accepted."""
        return all(passes(row, self.accept_longer) for row in self.rows)

    @property
    def notes(self) -> tuple[str, ...]:
        """What in the folders was passed over."""
        return self._batch.notes

    def summary(self) -> GradeBook:
        """The grade book: a row per student, with the first failure and its likely cause."""
        students = by_student(self.rows).items()
        return GradeBook(tuple(mark_of(*student, self.accept_longer) for student in students))

    def feedback(self, paper: str = "a4") -> "Feedback":
        """A page for each student, which `save(folder)` writes as PDFs."""
        from explorer.api.checking.feedback import Feedback

        return Feedback(self.rows, self.accept_longer, self._batch, paper)

    def draw(self, row: int = 0, *, steps: bool = False, **style: Unpack[StyleOptions]) -> Figure:
        """A row's attempt on the state graph, beside a shortest path; in `steps`, move by move."""
        grade, look = self._row(row), make_style(**style)
        from explorer.api.attempt import attempt_figure

        return attempt_figure(grade, look, bool(steps))

    def lines(self, format: str = "text", *, skipped: bool = False) -> Iterator[str]:
        """The report as its command prints it; if `skipped`, with the lines that were no moves."""
        format = choose("format", format, FORMATS)
        if format == "text":
            return report.text(self.rows, self._batch, skipped)
        return report.data(self.rows, self._batch, self.ok, format, skipped).lines(format)

    @property
    def conclusion(self) -> str:
        """How many rows got each verdict."""
        return report.tally(self.rows, self._batch)

    @property
    def _batch(self) -> Batch:
        return self._context or Batch()

    def _brief_lines(self) -> Iterable[str]:
        return cut_short(list(self.lines())) if len(self.rows) == 1 else super()._brief_lines()

    def _brief_html(self) -> str:
        details = preformatted(self._brief_lines()) if len(self.rows) == 1 else ""
        return super()._brief_html() + details

    def _table(self, format: str) -> Table:
        return report.overview(self.rows, self._batch)

    def _row(self, given: object) -> Grade:
        """As in a list, -1 is the last."""
        row = as_integer(given)
        if row is None:
            row = whole_number(given, option("row"), 0)
        if not -len(self.rows) <= row < len(self.rows):
            rows = count(len(self.rows), "row")
            raise InputError(f"There is no row {quoted(row)} among {rows}. Count from 0.")
        return self.rows[row]
