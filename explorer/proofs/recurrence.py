"""The recurrences of a recursion on three pegs, read off its own steps.

A *journey* carries a tower from one peg to another, so there are six. The recursion makes each of
moves of the largest disk and of journeys of the others. Counting those gives an equation for each
journey's length, and journeys that obey the same equation share one name.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from explorer.hanoi.model import Move, Peg, Rules, is_tower
from explorer.hanoi.plan import Part, Task
from explorer.proofs.sums import ONE, Sum, combined, substituted, value

Split = Callable[[Rules, Task], Sequence[Part]]


class Journey(NamedTuple):
    """Of the largest disk alone if it is `single`, and otherwise of a tower."""

    source: Peg
    target: Peg
    single: bool = False


def third_peg(rules: Rules, journey: Journey) -> Peg:
    return next(peg for peg in rules.pegs if peg not in (journey.source, journey.target))


def task(rules: Rules, journey: Journey, disks: int) -> Task:
    return Task(journey.source * disks, journey.target * disks, third_peg(rules, journey))


def steps_of(rules: Rules, split: Split, journey: Journey, disks: int) -> list[Journey] | None:
    """What `split` makes of a journey; None unless each part is the largest disk or all others."""
    steps = []
    for part in split(rules, task(rules, journey, disks)):
        if isinstance(part, Move) and part.disk == disks:
            steps.append(Journey(part.source, part.target, single=True))
        elif isinstance(part, Task) and _is_rest(part, disks):
            steps.append(Journey(part.before[0], part.after[0]))
        else:
            return None
    return steps


def _is_rest(part: Task, disks: int) -> bool:
    towers = is_tower(part.before) and is_tower(part.after) and part.before != part.after
    return towers and (part.smallest, part.largest) == (1, disks - 1)


class Recurrences:
    """The equations for all six journeys. That of `asked` gets the first name."""

    def __init__(self, rules: Rules, split: Split, asked: Journey) -> None:
        self.asked = asked
        journeys = [Journey(*pair) for pair in permutations(rules.pegs, 2)]
        self.steps = {each: steps_of(rules, split, each, 2) or [] for each in journeys}
        order = [*reach([asked], self.steps.__getitem__), *journeys]
        kinds = _alike(self.steps)
        letters = "MUVWXY" if rules.classic else "TUVWXY"
        named = dict(zip(dict.fromkeys(kinds[each] for each in order), letters, strict=False))
        self.names = {each: named[kinds[each]] for each in order}
        self.equations = {self.names[each]: self.length(self.steps[each]) for each in self.names}

    @property
    def name(self) -> str:
        """That of the asked length."""
        return self.names[self.asked]

    def length(self, steps: Iterable[Journey]) -> Sum:
        """The moves of some steps, in terms of the lengths for n - 1 disks."""
        return dict(Counter(ONE if step.single else self.names[step] for step in steps))

    def names_of(self, journeys: Iterable[Journey]) -> list[str]:
        return sorted({self.names[journey] for journey in journeys})

    @property
    def used(self) -> list[Journey]:
        """The journeys that the recursion makes on its way, from the asked one on."""
        return reach([self.asked], self.steps.__getitem__)

    def values(self) -> Iterator[Mapping[str, int]]:
        """The lengths for 0, 1, 2, ... disks."""
        lengths = dict.fromkeys(self.equations, 0)
        while True:
            yield lengths
            lengths = {name: value(total, lengths) for name, total in self.equations.items()}

    def reduced(self) -> tuple[Sum, dict[str, int]] | None:
        """One equation for the asked length, if each that it needs is a multiple of it.

        The multiples for one disk hold for every n if they survive the equations.
        """
        first, *others = self.names_of(self.used)
        one_disk = {name: self.equations[name].get(ONE, 0) for name in (first, *others)}
        factors = {name: one_disk[name] // (one_disk[first] or 1) for name in others}
        meanings = {name: {first: k} for name, k in {first: 1, **factors}.items()}
        single = substituted(self.equations[first], meanings)
        for name, factor in factors.items():
            if substituted(self.equations[name], meanings) != combined([(factor, single)]):
                return None
        return single, factors


def reach(first: list[Journey], steps: Callable[[Journey], Iterable[Journey]]) -> list[Journey]:
    """Some journeys, those of towers among their steps, and so on."""
    found = list(first)
    for journey in found:
        found += [x for x in dict.fromkeys(steps(journey)) if not x.single and x not in found]
    return found


def _alike(steps: Mapping[Journey, Sequence[Journey]]) -> dict[Journey, int]:
    """A number for each journey, the same for those whose lengths obey the same equation.

    All begin as alike. Two are told apart if they count different steps, until nothing changes.
    Those that are still alike have equal lengths for n if they had for n - 1.
    """
    kinds = dict.fromkeys(steps, 0)
    for _ in steps:
        counts = {j: sorted(-1 if x.single else kinds[x] for x in steps[j]) for j in steps}
        kinds = {journey: list(counts.values()).index(counts[journey]) for journey in steps}
    return kinds
