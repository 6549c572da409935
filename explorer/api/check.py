"""`check`: grade solutions as their programs printed them."""

import io
import math
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from explorer import progress
from explorer.api import check_report
from explorer.api.check_flags import read_flags
from explorer.api.problems import require_hanoi
from explorer.api.result import Tabular, cut_short, preformatted
from explorer.arguments import Sizes, as_integer, listed, path_text, whole_number
from explorer.errors import InputError, LimitError
from explorer.export.figure import Figure
from explorer.export.tables import FORMATS, Table
from explorer.figures.canvas.options import StyleOptions, make_style
from explorer.grading import limits
from explorer.grading.flags import Flags
from explorer.grading.judging.grade import refusal
from explorer.grading.refusal import Unreadable
from explorer.grading.sources import files as grading_files
from explorer.grading.sources import process
from explorer.grading.sources.program import Program, grade_program
from explorer.grading.verdict import Grade
from explorer.hanoi.fast.premise import require_standard_rule
from explorer.hanoi.notation import GivenRules, PuzzleOptions, make_puzzle
from explorer.hanoi.puzzle import Puzzle
from explorer.limits import MAX_MOVES
from explorer.spelling import option, spelled
from explorer.wording import choose, count, number, quoted

__all__ = ["Check", "Grade", "check"]

File = str | os.PathLike[str]

_MAX_TIMEOUT = 86_400


@dataclass(frozen=True, repr=False)
class Check(Tabular[bool]):
    """The verdicts, a row per file or per run of a program."""

    rows: tuple[Grade, ...]
    accept_longer: bool = False

    @property
    def by_size(self) -> bool:
        """Whether the rows are the runs of one program."""
        return bool(self._context)

    @property
    def ok(self) -> bool:
        """Whether every row is optimal, or longer where that is accepted."""
        passing = ("optimal", "longer") if self.accept_longer else ("optimal",)
        return all(row.verdict in passing for row in self.rows)

    def draw(self, row: int = 0, *, steps: bool = False, **style: Unpack[StyleOptions]) -> Figure:
        """A row's attempt on the state graph, beside a shortest path; in `steps`, move by move."""
        grade, look = self._row(row), make_style(**style)
        from explorer.api.attempt import attempt_figure

        return attempt_figure(grade, look, bool(steps))

    def lines(self, format: str = "text", *, skipped: bool = False) -> Iterator[str]:
        """The report as its command prints it; if `skipped`, with the lines that were no moves."""
        format = choose("format", format, FORMATS)
        if format == "text":
            return check_report.text(self.rows, self.by_size, skipped)
        return check_report.data(self.rows, self.ok, format, skipped).lines(format)

    @property
    def conclusion(self) -> str:
        """How many rows got each verdict."""
        return check_report.tally(self.rows, self.by_size)

    def _brief_lines(self) -> Iterable[str]:
        return cut_short(list(self.lines())) if len(self.rows) == 1 else super()._brief_lines()

    def _brief_html(self) -> str:
        details = preformatted(self._brief_lines()) if len(self.rows) == 1 else ""
        return super()._brief_html() + details

    def _table(self, format: str) -> Table:
        return check_report.overview(self.rows, self.by_size)

    def _row(self, given: object) -> Grade:
        """As in a list, -1 is the last."""
        row = as_integer(given)
        if row is None:
            row = whole_number(given, option("row"), 0)
        if not -len(self.rows) <= row < len(self.rows):
            rows = count(len(self.rows), "row")
            raise InputError(f"There is no row {quoted(row)} among {rows}. Count from 0.")
        return self.rows[row]


def check(
    files: File | Iterable[File] = (),
    *,
    text: str | bytes | None = None,
    moves: Iterable[object] | None = None,
    run: File | Sequence[File] | None = None,
    disks: Sizes | Puzzle | None = None,
    pegs: int | str | None = None,
    rules: GivenRules | None = None,
    start: str | None = None,
    goal: str | None = None,
    peg_names: str | Sequence[str] | None = None,
    notation: str | None = None,
    smallest_first: bool | None = None,
    top: str | None = None,
    pattern: str | None = None,
    accept_longer: bool = False,
    timeout: float | str | None = None,
    max_output: int | str | None = None,
    space: object = None,
) -> Check:
    """Grade files and folders, a `text`, a list of `moves`, or what the command `run` prints.

    What is left at None is inferred from each list. A bad list is a row, never an exception.
    `goal="last"` is the last peg, whatever a list calls it.

    >>> row = check(text="A to B, B to C, A to B, C to B, A to C").rows[0]
    >>> row.verdict, row.disks, row.remaining
    ('unfinished', 3, 3)
    >>> check(text="1 -> 3, 1 -> 3").rows[0].message
    'Move 2, on line 1, is illegal: disk 2 cannot lie on the smaller disk 1.'

    >>> check(moves=[("A", "B"), ("A", "C"), ("B", "C")]).ok
    True

    `run` is called for each of `disks`. It is no sandbox.
    One run may take `timeout` seconds and print `max_output` megabytes.
    """
    require_hanoi("check", disks, space)
    paths = [] if files is None else list(map(path_text, listed(files)))
    if bool(paths) + (text is not None) + (moves is not None) + (run is not None) != 1:
        choices = spelled(
            'files or folders, - for standard input, or a program as in --run "python hanoi.py" '
            "--disks 1..8",
            "`files`, a `text`, `moves`, or a program to `run`",
        )
        raise InputError(f"Give one thing to grade: {choices}.")
    require_standard_rule(disks if isinstance(disks, Puzzle) else make_puzzle(3), "check")
    said = PuzzleOptions(pegs=pegs, rules=rules, start=start, goal=goal, peg_names=peg_names)
    said |= PuzzleOptions(notation=notation, smallest_first=smallest_first, top=top)
    sizes, flags = read_flags(disks, said, pattern)
    if run is not None:
        if not sizes:
            raise InputError(
                f"{option('run')} needs the numbers of disks. Add {option('disks', '1..8')}."
            )
        rows = grade_program(_program(run, timeout, max_output), sizes, flags)
        return Check(tuple(rows), accept_longer, context=True)
    if len(sizes) > 1:
        raise InputError(
            f"A range of disks goes with {option('run')}. For files, give one number or none."
        )
    if timeout is not None or max_output is not None:
        raise InputError(
            f"{option('timeout')} and {option('max_output')} limit a program. "
            f"Add {option('run')}, or drop them."
        )
    if moves is not None:
        return Check((_grade_moves(moves, flags),), accept_longer)
    if text is not None:
        if not isinstance(text, str | bytes):
            raise InputError("`text` must be a str or bytes. Give a list as `moves`.")
        data = text if isinstance(text, bytes) else text.encode(errors="replace")
        return Check((grading_files.grade_stream("text", io.BytesIO(data), flags),), accept_longer)
    paths = grading_files.list_files(paths)
    watched = progress.track(paths, "Grading", len(paths))
    return Check(tuple(grading_files.grade_file(path, flags) for path in watched), accept_longer)


def _grade_moves(moves: object, flags: Flags) -> Grade:
    """Each move is a line, so a row's `line` is the number of the move."""
    if isinstance(moves, str | bytes | Mapping | Set) or not isinstance(moves, Iterable):
        raise InputError("`moves` must be a list, as in [('A', 'C')]. Give text as `text`.")
    data = io.BytesIO()
    for made, move in enumerate(moves):
        if made == MAX_MOVES:
            raise LimitError(f"`moves` has more than {number(MAX_MOVES)} moves. Give fewer.")
        data.write(f"{_as_line(move)}\n".encode(errors="replace"))
    data.seek(0)
    row = grading_files.grade_stream("moves", data, flags)
    if row.reason == "empty":
        return refusal("moves", Unreadable("empty", "The list has no moves."), flags.disks)
    if row.skipped_lines:  # a file may have small talk, but a list has none
        place, text = row.skipped_lines[0]
        why = f"Item {place} of the list, {quoted(text)}, is no move. Write it as ('A', 'C')."
        return refusal("moves", Unreadable("unclear_line", why, place), flags.disks)
    return row


def _as_line(move: object) -> str:
    """A pair or a triple says which of its parts is which, so it is written out in words."""
    parts = list(move) if isinstance(move, Iterable) and not isinstance(move, str | Mapping) else []
    if len(parts) == 2 or (len(parts) == 3 and as_integer(parts[0]) is not None):
        *disk, source, target = parts
        move = f"Move {f'disk {disk[0]} ' if disk else ''}from {source} to {target}"
    return " ".join(str(move).splitlines())


def _program(
    command: File | Sequence[File], timeout: float | str | None, max_output: int | str | None
) -> Program:
    try:
        seconds = float(limits.TIMEOUT if timeout is None else timeout)
    except (ValueError, TypeError, OverflowError):
        seconds = math.nan
    if not 0 < seconds <= _MAX_TIMEOUT:
        raise InputError(
            f"{option('timeout')} takes seconds, more than 0 and up to a day, "
            f"not {quoted(timeout)}. Try 10."
        )
    cap = limits.MAX_OUTPUT_MB if max_output is None else max_output
    megabytes, most = whole_number(cap, option("max_output"), 64), limits.MAX_BYTES // 2**20
    if not 0 < megabytes <= most:
        raise LimitError(f"{option('max_output')} takes 1 to {number(most)} megabytes. Try 64.")
    words = process.split_command(_command(command))
    return Program(
        command if isinstance(command, str) else " ".join(words), words, seconds, megabytes
    )


def _command(given: File | Sequence[File]) -> str | list[str]:
    """A path is a program, not a line to be split or a name to be looked up on the PATH."""
    if isinstance(given, os.PathLike):
        path = Path(given)
        # A Python file is seldom marked as a program, and on Windows it cannot be.
        return [sys.executable, str(path)] if path.suffix == ".py" else [str(path.absolute())]
    if isinstance(given, str):
        return given
    return [os.fsdecode(word) if isinstance(word, bytes) else str(word) for word in listed(given)]
