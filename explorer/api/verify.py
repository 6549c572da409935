"""`verify`: prove by search that a solver is optimal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, Unpack, overload

from explorer import progress
from explorer.api.problems import ProblemOptions, Subject, read_problems
from explorer.api.result import Tabular, for_people
from explorer.arguments import Sizes, names_a_file
from explorer.errors import InputError, LimitError
from explorer.export import paragraphs
from explorer.export.tables import Table, pick
from explorer.hanoi.fast.problem import FastHanoi
from explorer.hanoi.problem import Hanoi
from explorer.hanoi.solvers.catalogue import SOLVERS, Solver, usual_solver
from explorer.limits import MAX_MOVES
from explorer.proofs import argument
from explorer.proofs.verification import Candidate, SolverFunction, VerificationRow, judge
from explorer.prose import Paragraph, plain
from explorer.space.memory import no_collections
from explorer.space.problem import Problem
from explorer.space.survey import Survey
from explorer.spelling import option, or_your_own
from explorer.wording import choose, count, number

if TYPE_CHECKING:
    from explorer.api.proof import Proof

COLUMNS = (
    "disks",
    "states",
    "solution_moves",
    "shortest",
    "formula",
    "shortest_paths",
    "method",
    "optimal",
)
_ONLY_IN_JSON = ("checked_by", "reason", "problem", "likely_cause")
_HEADINGS = {
    "solution_moves": "moves_by_solver",
    "shortest": "moves_by_search",
    "formula": "moves_by_formula",
    "method": "search_method",
}
_INSTEAD = "Use `stats` for the shortest distance, or `solve` for a shortest path."


@dataclass(frozen=True, repr=False)
class Verification(Tabular[argument.Claim]):
    """The verdicts on one solver, a row per size."""

    solver: str
    rows: tuple[VerificationRow, ...]

    @property
    def ok(self) -> bool:
        """Whether the solver is optimal in every row."""
        return all(row.optimal for row in self.rows)

    @property
    def conclusion(self) -> str:
        """What this run showed, in words that can be quoted."""
        return plain(argument.conclusion(self._context, self.rows))

    @property
    def counterexample(self) -> str | None:
        """What went wrong in the first row that failed: the bad move, or a shorter path."""
        return argument.counterexample(self._context, self.rows)

    @property
    def assumptions(self) -> tuple[str, ...]:
        """How a solver of your own was called, and where its moves were found."""
        return self._context.assumptions

    def explain(self, format: str = "text") -> str:
        """The argument step by step, with the numbers of this run.

        Typeset for markdown or latex, it stands between the table and the conclusion.
        """
        format = choose("format", format, paragraphs.FORMATS)
        told = argument.explanation(self._context, self.rows)
        if format == "text":
            return "\n".join(paragraphs.lines(told, format))
        closing = [" ".join(self.assumptions), self.counterexample]
        closing.append(argument.conclusion(self._context, self.rows))
        told += [Paragraph("", x.strip()) for x in "\n".join(filter(None, closing)).split("\n")]
        table = list(self.lines(format))
        if format == "latex":  # narrow enough for the line of a plain article
            table = [r"{\centering\setlength{\tabcolsep}{3pt}", *table, r"\par}"]
        return "\n".join([*table, "", *paragraphs.lines(told, format)])

    def _closing(self) -> list[str]:
        return [*self.assumptions, *(self.counterexample or "").splitlines(), *super()._closing()]

    def _table(self, format: str) -> Table:
        rows = [pick(row, COLUMNS + _ONLY_IN_JSON) for row in self.rows]
        if format in ("json", "csv"):
            said = {"assumptions": self.assumptions} if self.assumptions else {}
            return Table(COLUMNS, rows, {"ok": self.ok, "solver": self.solver, **said})
        keys = [key for key in COLUMNS if key != "formula" or self._context.solver]
        table = for_people(Table(keys, rows), self._context.problems[0])
        headed = [{_HEADINGS.get(key, key): row[key] for key in table.keys} for row in table.rows]
        return Table([_HEADINGS.get(key, key) for key in table.keys], headed)


@overload
def verify(  # type: ignore[overload-overlap]  # "all" is a `str`, like any range
    disks: Literal["all"], *, solver: str | None = ..., **puzzle: Unpack[ProblemOptions]
) -> "Proof": ...


@overload
def verify(
    disks: Sizes | Subject = ...,
    *,
    solver: str | SolverFunction | None = ...,
    method: str = ...,
    **puzzle: Unpack[ProblemOptions],
) -> Verification: ...


def verify(
    disks: Sizes | Subject = None,
    *,
    solver: str | SolverFunction | None = None,
    method: str = "auto",
    **puzzle: Unpack[ProblemOptions],
) -> "Verification | Proof":
    """Hold a solver against a shortest-path search, for each number of disks.

    >>> result = verify("1..5")
    >>> result.ok, [row.shortest for row in result.rows]
    (True, [1, 3, 7, 15, 31])

    On three pegs, "all" proves the recursion optimal for every number of disks.

    >>> verify("all", rules="linear").closed_form
    '3^n - 1'

    `solver` is a name, FILE.py:NAME, or a function that prints, returns or yields its moves.

    >>> def hanoi(n, source, spare, target):
    ...     if n > 0:
    ...         hanoi(n - 1, source, target, spare)
    ...         print("Move disk", n, "from", source, "to", target)
    ...         hanoi(n - 1, spare, source, target)
    >>> verify("1..5", solver=hanoi).ok
    True

    A function of one argument gets the `Puzzle`, or the `Space` whose moves it is to name.

    >>> verify(1, solver=lambda puzzle: [("A", "B"), ("B", "C")]).rows[0].problem
    'The solver takes 2 moves, but the search found 1.'
    """
    if isinstance(disks, str) and disks.strip().lower() == "all":
        from explorer.api.proof import prove

        return prove(puzzle, solver, method)
    problems = read_problems(disks, puzzle)
    largest = problems[-1]
    largest.choose_method(method)
    if callable(solver) or names_a_file(solver):
        return _verify_own(problems, solver, method)
    ours = _our_solver(solver, largest)
    candidates = {problem: _candidate(problem, ours) for problem in problems}
    if not candidates[largest].plan:
        _require_replayable(largest)
    rows = _rows(problems, method, lambda problem, survey: candidates[problem])
    name = ours.name if ours else getattr(candidates[largest].moves, "__name__", "custom")
    return Verification(name, rows, context=argument.Claim(problems, ours))


def _verify_own(problems: list[Problem], given: object, method: str) -> Verification:
    from explorer.usercode.script import function_of
    from explorer.usercode.solver import OwnSolver

    _require_replayable(problems[-1])
    function = function_of(given)
    solver = OwnSolver(function, is_trusted=callable(given))

    def candidate(problem: Problem, survey: Survey) -> Candidate:
        if not isinstance(problem, Hanoi):
            return Candidate(function.call)
        moves = solver.moves(problem.puzzle, survey.shortest)
        return Candidate(lambda puzzle: moves)

    rows = _rows(problems, method, candidate)
    rows = tuple(
        x if x.optimal else replace(x, likely_cause=solver.likely_cause(x.disks)) for x in rows
    )
    claim = argument.Claim(problems, None, solver.assumptions)
    return Verification(function.name, rows, context=claim)


def _rows(
    problems: list[Problem], method: str, candidate: Callable[[Problem, Survey], Candidate]
) -> tuple[VerificationRow, ...]:
    rows = []
    for problem in progress.track(problems, "Verifying", len(problems)):
        with no_collections():
            survey = problem.survey(method)
            rows.append(judge(problem, candidate(problem, survey), survey))
            del survey  # with its graph, before the next is built
    return tuple(rows)


def _our_solver(name: str | None, problem: Problem) -> Solver | None:
    """The named or the usual solver for the Tower of Hanoi. Another space must bring its own."""
    if not isinstance(problem, Hanoi):
        if name is not None:
            raise InputError(f"{option('solver', name)} is for the Tower of Hanoi. Leave it out.")
        return None
    puzzle, usual = problem.puzzle, usual_solver(problem.puzzle)
    solver = usual if name is None else SOLVERS[choose("solver", name, SOLVERS, or_your_own())]
    if solver.applies(puzzle):
        return solver
    if usual.applies(puzzle):
        raise InputError(
            f"The {solver.name} solver needs {solver.needs}. Leave out {option('solver')}."
        )
    raise InputError(
        f"No solver applies, so there is nothing to verify: {solver.lacks(puzzle)}.\n{_INSTEAD}"
    )


def _candidate(problem: Problem, ours: Solver | None) -> Candidate:
    if ours:
        formula = ours.formula(problem.given)
        plan = ours.plan(problem.given) if ours.plan else None
        return Candidate(ours.moves, plan, formula.value if formula else None)
    if function := problem.space.solver:
        return Candidate(function)
    raise InputError(
        f"{problem.words.title} has no solver, so there is nothing to verify. Give the Space a "
        f"`solver` that yields the names of its moves.\n{_INSTEAD}"
    )


def _require_replayable(problem: Problem) -> None:
    """Only on three pegs can a search find a path that is too long to replay."""
    if not isinstance(problem, FastHanoi) or len(problem.puzzle.pegs) > 3:
        return
    if (problem.distance or 0) > MAX_MOVES:
        raise LimitError(
            f"This solver is replayed move by move, up to {number(MAX_MOVES)} moves, and "
            f"{count(problem.puzzle.disks, 'disk')} need {number(problem.distance or 0)}.\n"
            "Use fewer disks, or the recursive solver, which is checked without a replay."
        )
