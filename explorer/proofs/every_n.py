"""The proof that a recursion on three pegs is optimal for every n, as far as it is computed.

One lemma is taken from mathematics: on a shortest way between towers the largest disk never
returns to a peg. So it goes directly or by the third peg, and `ways` lists what each must cost.
If the recursion is legal, and for no n longer than either way, it is optimal by induction.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from explorer.hanoi.fast.problem import FastHanoi
from explorer.hanoi.model import Rules
from explorer.hanoi.plan import Plan, Recursion
from explorer.hanoi.puzzle import Puzzle
from explorer.proofs.recurrence import Journey, Recurrences, Split, reach, steps_of, task, third_peg
from explorer.proofs.sums import ONE, Sum, combined, substituted, value
from explorer.proofs.verification import Candidate, VerificationRow, judge

SEARCHED = 10  # up to this n, the steps are read and a search is held against the result
_DEEPEST = 100  # substitutions, and then disks, before the proof gives up
_FAR = 400  # an n at which the ratio of two lengths has settled to all digits of a float


class Margin(NamedTuple):
    """How much longer than the recursion one `way` of a journey is at least, with n disks.

    `excess` is in terms of the lengths for n - 1. For the first few n its values are `early`.
    After those it equals `later`, in terms of the lengths for n - 1 - len(early), where no
    coefficient is negative. `later` is None if no such form was found.
    """

    journey: Journey
    way: Sequence[Journey]
    excess: Sum
    early: Sequence[int]
    later: Sum | None

    @property
    def holds(self) -> bool:
        return self.later is not None and min(self.early, default=0) >= 0


class Verdict(NamedTuple):
    """The recursion held against a search, on one puzzle."""

    puzzle: Puzzle
    row: VerificationRow


@dataclass(frozen=True)
class Findings:
    """All that was computed. The claim is about the `journeys`, which need each other."""

    puzzle: Puzzle
    recurrences: Recurrences
    journeys: Sequence[Journey]
    margins: Sequence[Margin]
    uniform: bool  # whether the steps were the same for every n that was read
    searched: Sequence[int]  # the distances that the search found, from n = 1 on
    failure: Verdict | None  # on the smallest puzzle that shows one

    @property
    def ok(self) -> bool:
        return self.uniform and not self.failure and all(margin.holds for margin in self.margins)

    @property
    def growth(self) -> float:
        """By what factor the length grows with each disk, in the long run."""
        name = self.recurrences.name
        before, after = (x[name] for x in islice(self.recurrences.values(), _FAR, _FAR + 2))
        return after / before if before else 0.0


def ways(rules: Rules, journey: Journey) -> Iterator[list[Journey]]:
    """The least that must happen if the largest disk goes directly, and if by the third peg."""
    source, target, third = journey.source, journey.target, third_peg(rules, journey)
    if rules.allows(source, target):
        yield [Journey(source, third), Journey(source, target, True), Journey(third, target)]
    if rules.allows(source, third) and rules.allows(third, target):
        yield [
            Journey(source, target),
            Journey(source, third, True),
            Journey(target, source),
            Journey(third, target, True),
            Journey(source, target),
        ]


def prove(puzzle: Puzzle, split: Split) -> Findings:
    """Examine the recursion that `split` describes, between this puzzle's towers."""
    rules, asked = puzzle.rules, Journey(puzzle.start[0], puzzle.goal[0])
    recurrences = Recurrences(rules, split, asked)
    steps = recurrences.steps
    journeys = reach([asked], lambda j: [*steps[j], *(x for way in ways(rules, j) for x in way)])
    sizes = range(2, SEARCHED + 1)
    uniform = all(steps_of(rules, split, j, n) == steps[j] for j in journeys for n in sizes)
    margins = [_margin(recurrences, j, way) for j in journeys for way in ways(rules, j)]
    recursion = Recursion(partial(split, rules))

    @cache
    def verdict(journey: Journey, disks: int) -> Verdict:
        """With one disk and with two, this replays each step: the one is the block of the rest."""
        plan = Plan(recursion, task(rules, journey, disks))
        sized = replace(puzzle, start=plan.root.before, goal=plan.root.after)
        problem = FastHanoi(sized)
        survey = problem.survey("induction")
        return Verdict(sized, judge(problem, Candidate(lambda _: plan), survey))

    def first_failure(among: Sequence[Journey], most: int) -> Verdict | None:
        verdicts = (verdict(journey, n) for n in range(1, most + 1) for journey in among)
        return next((found for found in verdicts if not found.row.optimal), None)

    failure = first_failure(journeys, SEARCHED)
    if failure or not uniform or not all(margin.holds for margin in margins):
        failure = first_failure([asked], _DEEPEST) or first_failure(journeys, _DEEPEST)
    searched = [verdict(asked, n).row.shortest or 0 for n in range(1, SEARCHED + 1)]
    return Findings(puzzle, recurrences, journeys, margins, uniform, searched, failure)


def _margin(recurrences: Recurrences, journey: Journey, way: Sequence[Journey]) -> Margin:
    """Put the equations into the excess until no length counts against it. None is negative."""
    own = recurrences.equations[recurrences.names[journey]]
    excess = later = combined([(1, recurrences.length(way)), (-1, own)])
    early: list[int] = []
    for lengths in islice(recurrences.values(), _DEEPEST):
        if min(later.values(), default=0) >= 0:
            return Margin(journey, way, excess, early, later)
        early.append(value(excess, lengths))
        later = substituted(later, recurrences.equations)
    return Margin(journey, way, excess, early, None)


def closed_form(recurrences: Recurrences) -> str | None:
    """The solution of T(n) = aT(n-1) + b with T(0) = 0, which is b(a^n - 1)/(a - 1)."""
    if not (reduced := recurrences.reduced()):
        return None
    a, b = reduced[0].get(recurrences.name, 0), reduced[0].get(ONE, 0)
    if a < 2:
        return None
    top, bottom = Fraction(b, a - 1).as_integer_ratio()
    if top == bottom:
        return f"{a}^n - 1"
    return f"{top if top != 1 else ''}({a}^n - 1){f'/{bottom}' if bottom != 1 else ''}"
