"""`verify all`: the proof that the recursion is optimal for every number of disks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from explorer.api.problems import read_puzzle
from explorer.api.result import Shown
from explorer.errors import InputError
from explorer.export import paragraphs
from explorer.export.tables import FORMATS, Table, pick
from explorer.hanoi.fast.premise import require_standard_rule
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.solvers import recursive
from explorer.hanoi.solvers.catalogue import usual_solver
from explorer.hanoi.states import parse_peg
from explorer.proofs import every_n, model_answer
from explorer.proofs.counting import equation
from explorer.proofs.recurrence import Recurrences
from explorer.proofs.sums import ONE
from explorer.prose import Paragraph, plain
from explorer.spelling import option, spelled
from explorer.wording import choose

_SOME_SIZES = "Give a range such as 1..8"


@dataclass(frozen=True)
class Recurrence:
    """The moves for n disks from `source` to `target`, in terms of those for n - 1. It is 0 at 0.

    `terms` gives the coefficient of each recurrence, by its name.
    """

    name: str
    source: str
    target: str
    terms: dict[str, int]
    constant: int

    def __str__(self) -> str:
        return equation(self.name, {**self.terms, ONE: self.constant})


@dataclass(frozen=True, repr=False)
class Proof(Shown[every_n.Findings]):
    """Whether the recursion is optimal for every n, and how its length grows.

    The first of the `recurrences` is the one that was asked for. If they are only one, it has a
    `closed_form`. `fails_at` is the smallest number of disks that shows a fault.
    """

    ok: bool
    recurrences: tuple[Recurrence, ...]
    closed_form: str | None
    growth: float
    fails_at: int | None

    @property
    def conclusion(self) -> str:
        """What was proved, or the smallest case that fails."""
        return plain(model_answer.conclusion(self._context))

    def explain(self, format: str = "text") -> str:
        """The proof as a model answer: as text, or typeset for markdown or latex."""
        return "\n".join(self.lines(choose("format", format, paragraphs.FORMATS)))

    def lines(self, format: str = "text") -> Iterator[str]:
        """What the command prints: the proof, or as json or csv its recurrences."""
        format = choose("format", format, FORMATS)
        if format in paragraphs.FORMATS:
            closing = Paragraph("", model_answer.conclusion(self._context))
            return paragraphs.lines([*model_answer.proof(self._context), closing], format)
        head = pick(self, ("ok", "closed_form", "growth"))
        rows = [
            {"name": x.name, "from": x.source, "to": x.target}
            | {"terms": x.terms, "constant": x.constant, "equation": str(x)}
            for x in self.recurrences
        ]
        columns = ("name", "from", "to", "equation")
        head |= {"fails_at": self.fails_at, "problem": None if self.ok else self.conclusion}
        return Table(columns, rows, head, "recurrences").lines(format)

    def _brief_lines(self) -> Iterable[str]:
        return map(str, self.recurrences)


def prove(options: Mapping[str, Any], solver: object, method: object) -> Proof:
    """The proof for the puzzle that these options describe."""
    puzzle = _puzzle(options)
    if solver is not None and str(solver).strip().lower() != "recursive":
        raise InputError(
            "The proof for every n reads the steps of the built-in recursive solver. Of any "
            f"other, only single sizes can be checked.\n{_SOME_SIZES}, or drop {option('solver')}."
        )
    if str(method).strip().lower() != "auto":
        raise InputError(f"The proof for every n is no search. Leave out {option('method')}.")
    findings = every_n.prove(puzzle, recursive.split)
    recurrences, failure = findings.recurrences, findings.failure
    return Proof(
        findings.ok,
        tuple(_listed(recurrences)),
        every_n.closed_form(recurrences),
        findings.growth,
        failure.puzzle.disks if failure else None,
        context=findings,
    )


def _puzzle(options: Mapping[str, Any]) -> Puzzle:
    """A puzzle of one disk, which stands for all sizes."""
    job = spelled("verify all", 'verify("all")')
    board = read_puzzle(job, 0, {**options, "start": None, "goal": None})
    for end in ("start", "goal"):
        given = options.get(end)
        if given is not None and not parse_peg(given, board.pegs, board.peg_names, board.notation):
            raise InputError(
                f"The proof for every n goes between towers. Give {option(end)} a peg."
            )
    puzzle = read_puzzle(job, 1, options)
    require_standard_rule(read_puzzle(job, 3, options), job)
    if len(puzzle.pegs) > 3:
        raise InputError(
            "The proof for every n needs three pegs: on more, the smaller disks need not form a "
            "tower while the largest moves.\nThat Frame-Stewart is shortest under classic rules is "
            "a theorem for four pegs (Bousch 2014), and an unproved conjecture for five and more."
            f"\n{_SOME_SIZES} to search some sizes."
        )
    if puzzle.start == puzzle.goal:
        raise InputError(
            f"The start is the goal, so there is nothing to prove. Change {option('goal')}."
        )
    if not usual_solver(puzzle).applies(puzzle):
        raise InputError(
            "Under these rules not every peg can reach every other, so no recursion moves a tall "
            "tower.\nUse `stats` for the sizes that can be solved."
        )
    return puzzle


def _listed(recurrences: Recurrences) -> Iterator[Recurrence]:
    """Those that the asked length depends on, or the one to which they reduce."""
    used = recurrences.used
    equations = {name: recurrences.equations[name] for name in recurrences.names_of(used)}
    if reduced := recurrences.reduced():
        equations = {recurrences.name: reduced[0]}
    for name, total in equations.items():
        source, target, _ = next(each for each in used if recurrences.names[each] == name)
        terms = {other: total[other] for other in sorted(total.keys() - {ONE})}
        yield Recurrence(name, source, target, terms, total.get(ONE, 0))
