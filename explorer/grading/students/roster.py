"""The roster: each student's own task, as a CSV file. This is a stored format.

Version 1 has the columns `student`, `start`, `goal` and `shortest`, with states as words. Columns
for `pegs`, `rules` and `peg_names` follow only where these are not the usual ones.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from explorer.arguments import path_text
from explorer.errors import InputError
from explorer.grading.students.names import checked
from explorer.grading.students.spreadsheet import Row, read_rows
from explorer.hanoi.model import State
from explorer.hanoi.notation import make_puzzle
from explorer.hanoi.puzzle import Puzzle
from explorer.limits import MIN_PEGS
from explorer.wording import printable, series

_NEEDED = ("student", "start", "goal")
_SETTING = ("pegs", "rules", "peg_names")


class Task(NamedTuple):
    """What one student is set. `shortest` was found by a search."""

    student: str
    start: State
    goal: State
    shortest: int


def roster_rows(tasks: Sequence[Task], puzzle: Puzzle) -> list[dict[str, object]]:
    setting: dict[str, object] = {}
    if len(puzzle.pegs) != MIN_PEGS:
        setting["pegs"] = len(puzzle.pegs)
    if not puzzle.rules.classic:
        setting["rules"] = puzzle.rules.name
    if puzzle.peg_names != tuple(puzzle.pegs):
        setting["peg_names"] = ",".join(puzzle.peg_names)
    return [task._asdict() | setting for task in tasks]


def read_roster(given: object) -> dict[str, Puzzle]:
    """Each student's puzzle. `shortest` is for people: a verdict rests on a search of its own."""
    file = printable(path_text(given))
    rows, _ = read_rows(given)
    top = next((at for at, row in enumerate(rows) if set(_NEEDED) <= _columns(row).keys()), None)
    if top is None:
        raise InputError(
            f"{file} is no roster: it lacks the columns {series(_NEEDED, 'and')}. "
            "Give the -roster.csv that `sheet` wrote."
        )
    columns = _columns(rows[top])
    body = [row for row in rows[top + 1 :] if _columns(row) != columns]
    while body and not any(body[-1].cell(columns[end]) for end in ("start", "goal")):
        body.pop()  # a total or a note below the table
    if not body:
        raise InputError(f"{file} lists no students. Make it again with `sheet`.")
    puzzles = [_puzzle(row, columns, file) for row in body]
    students = checked([row.cell(columns["student"]) for row in body], file)
    return dict(zip(students, puzzles, strict=True))


def _columns(row: Row) -> dict[str, int]:
    return {
        cell.casefold().replace(" ", "_"): at for at, cell in reversed(list(enumerate(row.cells)))
    }


def _puzzle(row: Row, columns: Mapping[str, int], file: str) -> Puzzle:
    cells = {key: row.cell(at) for key, at in columns.items()}
    try:
        if empty := next((key for key in _NEEDED if not cells[key]), None):
            raise InputError(f"It has no {empty}. Add that, or remove the line.")
        start, goal = cells["start"].upper(), cells["goal"].upper()
        pegs, rules, names = (cells.get(key) or None for key in _SETTING)
        puzzle = make_puzzle(len(start), pegs=pegs, rules=rules, peg_names=names)
        if len(start) != len(goal) or not set(start + goal) <= set(puzzle.pegs):
            raise InputError(
                f"Its start and goal must each have one of the letters {puzzle.pegs} for each disk."
            )
    except InputError as error:
        raise InputError(f"Line {row.line} of {file} is damaged. {error}") from None
    return Puzzle(puzzle.rules, start, goal, puzzle.peg_names)
