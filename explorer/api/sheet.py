"""`sheet`: a worksheet of their own for each student, with the keys and the roster."""

import os
from collections.abc import Iterable, Sequence

from explorer import limits
from explorer.api.problems import require_hanoi
from explorer.api.search import plain_name, read_conventions
from explorer.api.sheets.questions import drawn_disks
from explorer.api.sheets.result import Sheets
from explorer.api.sheets.setting import QUESTIONS, SEARCHES, Setting
from explorer.arguments import as_integer, listed, whole_number, words_of
from explorer.errors import InputError, LimitError
from explorer.figures.canvas.options import PAPERS, make_style
from explorer.grading.students.names import Names, checked, read_names
from explorer.hanoi.fast.premise import require_standard_rule
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.hanoi.notation import GivenRules, make_puzzle
from explorer.hanoi.puzzle import Puzzle
from explorer.spelling import option
from explorer.wording import choose, number

__all__ = ["Sheets", "sheet"]

Students = int | str | os.PathLike[str] | Iterable[str]


def sheet(
    disks: int | str | Puzzle | None = None,
    students: Students | None = None,
    *,
    questions: str | Iterable[str] | None = None,
    distance: int | str | None = None,
    seed: int | str = 0,
    algorithm: str | None = None,
    seen: str | None = None,
    goal_test: str | None = None,
    ties: str | None = None,
    paper: str = "a4",
    title: str | None = None,
    pegs: int | str | None = None,
    rules: GivenRules | None = None,
    peg_names: str | Sequence[str] | None = None,
    notation: str | None = None,
    smallest_first: bool | None = None,
    top: str | None = None,
) -> Sheets:
    """A sheet for each of `students`: a number of them, their names, or a file of names.

    All tasks differ, and have the same `distance`. `questions` picks from path, gaps, illegal and
    trace. The same seed gives the same sheets.

    >>> sheet(3, ["Ann Lee", "Bo Chen"], seed=1).tasks[0]
    Task(student='Ann Lee', start='BBB', goal='ACB', shortest=5)
    """
    require_hanoi("sheet", disks, None)
    if disks is None:
        raise InputError("Missing the number of disks. Try 3.")
    puzzle = make_puzzle(
        disks,
        pegs=pegs,
        rules=rules,
        peg_names=peg_names,
        notation=notation,
        smallest_first=smallest_first,
        top=top,
    )
    require_standard_rule(puzzle, "sheet")
    if not puzzle.disks:
        raise InputError("A sheet needs at least one disk. Try 3.")
    hanoi_problem(puzzle).require_states(limits.MAX_SHEET_STATES, "a sheet")
    asked, names = _questions(questions, puzzle), _names(students)
    if "trace" in asked:
        hanoi_problem(puzzle).require_states(limits.MAX_TRACE_STATES, "a trace")
    elif any(said is not None for said in (algorithm, seen, goal_test, ties)):
        raise InputError(
            f"A search is for the trace. Add it, as in {option('questions', 'path,trace')}."
        )
    search = "astar" if algorithm is None else str(plain_name(algorithm))
    setting = Setting(
        questions=asked,
        algorithm=choose("algorithm for a sheet", search, SEARCHES),
        conventions=read_conventions(seen=seen, goal_test=goal_test, ties=ties),
        seed=whole_number(seed, option("seed"), 1),
        paper=choose("paper", paper, PAPERS),
        title=make_style(title=title).title or "The Tower of Hanoi",
        is_anonymous=_is_a_number(students),
    )
    moves = _distance(distance)
    from explorer.api.sheets.dealing import deal

    return Sheets(puzzle, deal(puzzle, names.students, moves, setting.seed), setting, names.notes)


def _questions(given: object, puzzle: Puzzle) -> list[str]:
    has_gaps = drawn_disks(puzzle) >= 2
    if given is None:
        return ["path", "gaps"] if has_gaps else ["path"]
    asked = list(dict.fromkeys(choose("question", x, QUESTIONS) for x in words_of(given) or [""]))
    if "gaps" in asked and not has_gaps:
        raise InputError("Gaps need at least 2 disks, and at most 5 pegs. Leave that question out.")
    return asked


def _is_a_number(students: object) -> bool:
    is_digits = isinstance(students, str) and students.strip().lstrip("-").isdecimal()
    return is_digits or as_integer(students) is not None


def _names(students: object) -> Names:
    if students is None:
        examples = f"{option('students', 30)} or {option('students', 'names.csv')}"
        raise InputError(f"Missing the students. Try {examples}.")
    if _is_a_number(students):
        size = min(whole_number(students, option("students"), 30), limits.MAX_SHEETS + 1)
        names = Names([f"Student {k}" for k in range(1, size + 1)], [])
    elif isinstance(students, str | bytes) or not isinstance(students, Iterable):
        names = read_names(students)
    else:
        tidy = (" ".join(str(name).split()) for name in listed(students))
        names = Names(checked(tidy, option("students")), [])
    if not 0 < len(names.students) <= limits.MAX_SHEETS:
        raise LimitError(
            f"A class has 1 to {number(limits.MAX_SHEETS)} students. Give a number or names."
        )
    return names


def _distance(given: object) -> int | None:
    moves = None if given is None else whole_number(given, option("distance"), 5)
    if moves is not None and not 1 <= moves <= limits.MAX_SHEET_MOVES:
        raise LimitError(f"{option('distance')} takes 1 to {limits.MAX_SHEET_MOVES} moves. Try 5.")
    return moves
