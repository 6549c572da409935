"""A recursion seen as a tree of calls, in the order in which a program makes them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Protocol

from explorer.errors import LimitError
from explorer.hanoi.describe import puzzle_text, route_text
from explorer.hanoi.model import Move
from explorer.hanoi.plan import Part, Plan, Task
from explorer.hanoi.puzzle import Puzzle
from explorer.spelling import option
from explorer.wording import count

ILLEGAL, CRASHES, CUT_OFF = "illegal move", "crashes", "cut off"


class Call(NamedTuple):
    """A call begins. Its moves are those from number `first` on; if `folded`, they are not shown.

    `number` counts all calls from 1, folded ones included. The outermost call has depth 0.
    `task` is what it does to the board. `fault` is what goes wrong in it: some of the above.
    """

    number: int
    depth: int
    name: str
    arguments: tuple[str, ...]
    task: Task
    first: int
    moves: int
    folded: bool = False
    fault: str = ""


class Made(NamedTuple):
    """The open call at `depth` makes a move. Its pegs are named as people are to read them.

    `move` is what it does to the board: nothing, from the first that `is_illegal` on.
    """

    number: int
    depth: int
    disk: int | None
    source: str
    target: str
    move: Move | None
    is_illegal: bool = False


class Calls(Protocol):
    """A tree of calls: the plan of a built-in solver, or what a user's function did."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def caption(self) -> str: ...

    @property
    def conclusion(self) -> str: ...

    @property
    def ok(self) -> bool: ...

    def events(self, deepest: int | None) -> Iterator[Call | Made]:
        """Every call and move in order. Calls at depth `deepest` are folded, if not leaves."""

    def levels(self) -> Iterator[int]:
        """How many calls there are at each depth."""


@dataclass(frozen=True)
class PlannedCalls:
    """The calls of a plan, which may be far too many to list."""

    puzzle: Puzzle
    plan: Plan
    ok: bool = True

    @property
    def caption(self) -> str:
        spare = "spare" if len(self.puzzle.pegs) == 3 else "spares"
        return (
            f"{self._subject}. A call reads hanoi(n,from,to,{spare}) and moves the top n disks of "
            "a peg. Moves are numbered as they are made."
        )

    @property
    def conclusion(self) -> str:
        return f"{self._subject}, makes {count(self.plan.length, 'move')}."

    @property
    def _subject(self) -> str:
        return f"The recursion for {puzzle_text(self.puzzle)}, {route_text(self.puzzle)}"

    def events(self, deepest: int | None) -> Iterator[Call | Made]:
        recursion, name = self.plan.recursion, self.puzzle.name
        sizes: dict[Task, int] = {}  # the calls in each task, its own included
        for task in recursion.bottom_up(self.plan.root, sizes):
            sizes[task] = 1 + sum(sizes[p] for p in recursion.parts(task) if isinstance(p, Task))
        waiting: list[tuple[Part, int]] = [(self.plan.root, 0)]
        calls = moves = 0
        while waiting:
            part, depth = waiting.pop()
            if isinstance(part, Move):
                moves += 1
                yield Made(moves, depth - 1, part.disk, name(part.source), name(part.target), part)
                continue
            pegs = part.before[:1] + part.after[:1] + part.spares if part.before else ""
            arguments = str(len(part.before)), *map(name, pegs)
            length, folded = recursion.length(part), depth == deepest and sizes[part] > 1
            yield Call(calls + 1, depth, "hanoi", arguments, part, moves + 1, length, folded)
            if folded:
                calls, moves = calls + sizes[part], moves + length
            else:
                calls += 1
                waiting += [(inner, depth + 1) for inner in reversed(recursion.parts(part))]

    def levels(self) -> Iterator[int]:
        level = Counter([self.plan.root])
        while level:
            yield level.total()
            below: Counter[Task] = Counter()
            for task, times in level.items():
                for part in self.plan.recursion.parts(task):
                    if isinstance(part, Task):
                        below[part] += times
            level = below


def depth_instead(calls: Calls, depth: int | None, most_calls: int) -> int | None:
    """The greatest depth that fits, if this one shows more than so many calls."""
    shown = enumerate(accumulate(calls.levels()))
    fits = next((level - 1 for level, total in shown if total > most_calls), None)
    return fits if fits is not None and (depth is None or depth > fits) else None


def require_calls(calls: Calls, depth: int | None, most_calls: int, what: str) -> None:
    """Refuse a tree that shows more than so many calls."""
    if (fits := depth_instead(calls, depth, most_calls)) is not None:
        raise LimitError(
            f"This tree has more than {count(most_calls, 'call')}, the limit for {what}.\n"
            f"Fold the deep calls with {option('depth', min(fits, 3))}; at most {fits} fits."
        )


def unfolded(plan: Plan, depth: int) -> Iterator[Part]:
    """The plan as its moves and, where `depth` levels down they still hold several disks, tasks."""
    waiting: list[tuple[Part, int]] = [(part, depth) for part in [plan.root] if plan.length]
    while waiting:
        part, levels = waiting.pop()
        if isinstance(part, Move) or (levels <= 0 and len(part.before) > 1):
            yield part
        else:
            waiting += [(inner, levels - 1) for inner in reversed(plan.recursion.parts(part))]
