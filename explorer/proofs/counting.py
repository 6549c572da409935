"""A solver's recurrences in words: what each length is, its equation, and some of its values."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from explorer.hanoi.model import Move, Rules
from explorer.hanoi.plan import Part, Plan
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.solvers import recursive
from explorer.hanoi.solvers.catalogue import Solver
from explorer.proofs.every_n import closed_form
from explorer.proofs.recurrence import Journey, Recurrences
from explorer.proofs.sums import ONE, Sum, combined, written
from explorer.prose import Paragraph, formula
from explorer.wording import count, number, series

_WORKED = 12  # lines of arithmetic, at most
_LOOP = (
    "The loop moves disk 1 one peg round a circle, then makes the only other legal move, and "
    "repeats; disk 1 heads for the goal first if n is odd, for the spare peg if n is even. "
    "These are the very moves of the recursion. "
)


def way_text(puzzle: Puzzle, journey: Journey) -> str:
    return f"from {puzzle.name(journey.source)} to {puzzle.name(journey.target)}"


def equation(name: str, total: Sum) -> str:
    return f"{name}(n) = {written(total, 'n-1')}"


def heading(names: Sequence[str]) -> str:
    return "The recurrence." if len(names) == 1 else "The recurrences."


def definitions(
    puzzle: Puzzle, recurrences: Recurrences, journeys: Sequence[Journey]
) -> list[Paragraph]:
    """Introduce the lengths of these journeys, each in a paragraph, and give their equations."""
    names = recurrences.names_of(journeys)
    told: list[Paragraph] = []
    for name in names:
        first, *others = (each for each in journeys if recurrences.names[each] == name)
        steps = ", then ".join(_step(puzzle, step) for step in recurrences.steps[first])
        text = (
            f"Let {formula(f'{name}(n)')} be the number of moves in which the recursion carries "
            f"{formula('n')} disks {way_text(puzzle, first)}. It does so by moving {steps}."
        )
        if others:
            alike = series((way_text(puzzle, each) for each in sorted(others)), "and")
            alike = "between any other two pegs" if len(others) == 5 else alike
            text += f" Its steps {alike} give the same equation, so by induction the same number."
        told.append(Paragraph("" if told else heading(names), text))
    none = formula(" = ".join([*(f"{name}(0)" for name in names), "0"]))
    equations = [equation(name, recurrences.equations[name]) for name in names]
    return [*told, Paragraph("", f"So {none}, and for {formula('n >= 1')}:", equations)]


def _step(puzzle: Puzzle, step: Journey) -> str:
    what = f"disk {formula('n')}" if step.single else f"{formula('n - 1')} disks"
    return f"{what} {way_text(puzzle, step)}"


def solution(recurrences: Recurrences) -> str | None:
    """Sentences that lead to the closed form, if there is one."""
    reduced, solved = recurrences.reduced(), closed_form(recurrences)
    if not reduced or not solved:
        return None
    (single, factors), name = reduced, recurrences.name
    text = "".join(_multiple(recurrences, other, k, single) for other, k in factors.items())
    a, b = single[name], single.get(ONE, 0)
    powers = f"1 + {a} + ... + {a}^(n-1)"
    unrolled = powers if b == 1 else f"{b}({powers})"
    return f"{text}Unrolled, that is {formula(f'{name}(n) = {unrolled} = {solved}')}."


def _multiple(recurrences: Recurrences, other: str, factor: int, single: Sum) -> str:
    """Why one length is a multiple of the asked one."""
    name = recurrences.name
    multiple = formula(f"{other}(n) = {factor}{name}(n)")
    both = (equation(name, single), equation(other, combined([(factor, single)])))
    return (
        f"Here {multiple}, by induction: it holds for 0, and if for {formula('n - 1')}, then "
        f"{series(map(formula, both), 'and')}. "
    )


def explanation(puzzle: Puzzle, solver: Solver) -> list[Paragraph]:
    """How the solver's count comes about, with the numbers of this puzzle."""
    if puzzle.start == puzzle.goal:
        return []
    if solver.plan and solver.name == "frame-stewart" and len(puzzle.pegs) > 3:
        return [_one_level(puzzle, solver.plan(puzzle))]
    asked = Journey(puzzle.start[0], puzzle.goal[0])
    recurrences = Recurrences(_on_three_pegs(puzzle), recursive.split, asked)
    first, *defined = definitions(puzzle, recurrences, recurrences.used)
    text = f"{solution(recurrences) or ''} Step by step:".strip()
    return [
        first._replace(text=("" if solver.plan else _LOOP) + first.text),
        *defined,
        Paragraph("", text, _worked(recurrences, puzzle.disks)),
    ]


def _on_three_pegs(puzzle: Puzzle) -> Rules:
    """The rules for the start, the goal, and the one spare peg that the recursion uses."""
    pegs = puzzle.start[0] + puzzle.goal[0] + recursive.whole_task(puzzle).spares[0]
    pairs = tuple(pair for pair in puzzle.rules.pairs if set(pair) <= set(pegs))
    return replace(puzzle.rules, pegs="".join(sorted(pegs)), pairs=pairs)


def _worked(recurrences: Recurrences, disks: int) -> list[str]:
    """The equations with numbers in them, from one disk up as far as there is room."""
    names, first = recurrences.names_of(recurrences.used), recurrences.name
    values = list(islice(recurrences.values(), disks + 1))
    lines: list[str] = []
    for n in range(1, disks + 1):
        now = [first] if n == disks else names
        if len(lines) + len(now) > _WORKED:
            return [*lines, "...", f"{first}({disks}) = {number(values[disks][first])}"]
        for name in now:
            total = recurrences.equations[name]
            terms = [
                f"{f'{total[x]} x ' if total[x] > 1 else ''}{number(values[n - 1][x])}"
                for x in sorted(total.keys() - {ONE})
            ]
            added = " + ".join([*terms, str(total[ONE])])
            lines.append(f"{name}({n}) = {added} = {number(values[n][name])}")
    return lines


def _one_level(puzzle: Puzzle, plan: Plan) -> Paragraph:
    """On more pegs the steps differ from size to size, so only those of this one are told."""

    def told(part: Part) -> str:
        if isinstance(part, Move):
            return f"disk {part.disk} {way_text(puzzle, Journey(part.source, part.target))}"
        way = way_text(puzzle, Journey(part.before[0], part.after[0]))
        moves = count(plan.recursion.length(part), "move")
        return f"{count(len(part.before), 'disk')} {way} on {len(part.spares) + 2} pegs in {moves}"

    parts = plan.recursion.parts(plan.root)
    added = " + ".join(number(plan.recursion.length(part)) for part in parts)
    return Paragraph(
        "The recurrence.",
        f"To move {count(puzzle.disks, 'disk')} the solver moves "
        f"{', then '.join(map(told, parts))}. That makes "
        f"{formula(f'{added} = {number(plan.length)}')}.",
    )
