"""`tree`: the calls that a solver's recursion makes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Unpack

from explorer import limits
from explorer.api.problems import ProblemOptions, Subject, read_puzzle
from explorer.api.result import SHOWN, Shown
from explorer.arguments import names_a_file, whole_number
from explorer.errors import InputError, LimitError
from explorer.export.figure import Figure
from explorer.figures.canvas.options import StyleOptions, make_style
from explorer.hanoi import calls
from explorer.hanoi.calls import Call, Calls, Made, PlannedCalls
from explorer.hanoi.fast.premise import require_standard_rule
from explorer.hanoi.fast.problem import FastHanoi
from explorer.hanoi.problem import Hanoi
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.solvers.catalogue import SOLVERS, usual_solver
from explorer.spelling import option, or_your_own
from explorer.wording import choose, count, number


@dataclass(frozen=True, repr=False)
class CallTree(Shown[str]):
    """The recursion for a puzzle. Calls `depth` levels below the first are folded.

    `assumptions` says how a solver of your own was called, and where its moves were found.
    """

    puzzle: Puzzle
    depth: int | None
    _calls: Calls = field(compare=False)
    assumptions: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether the calls come to an end, and their moves are legal and reach the goal."""
        return self._calls.ok

    def lines(self) -> Iterator[str]:
        """The calls and moves as an indented trace."""
        calls.require_calls(self._calls, self.depth, limits.MAX_MOVES, "a trace")
        return map(_line, self._calls.events(self.depth))

    def draw(self, *, steps: bool = False, **style: Unpack[StyleOptions]) -> Figure:
        """The tree as a figure, which also comes as DOT. In `steps`, a call or a move is one."""
        look = make_style(**style)
        from explorer.figures.tree_picture import TreePicture

        depth = "" if self.depth is None else f"-depth-{self.depth}"
        name = Hanoi(self.puzzle).words.file_stem(f"tree-{self._context or ''}{depth}")
        picture = TreePicture(self._calls, self.depth, look, bool(steps))
        return Figure(name, look, picture, steps=bool(steps))

    @property
    def conclusion(self) -> str:
        """What the calls add up to, or what goes wrong in them."""
        return self._calls.conclusion

    def _closing(self) -> list[str]:
        return [*self.assumptions, *super()._closing()]

    def _brief_lines(self) -> list[str]:
        events = list(islice(self._calls.events(self.depth), SHOWN + 1))
        return [*map(_line, events[:SHOWN]), *(["..."] if len(events) > SHOWN else [])]


def _line(event: Call | Made) -> str:
    if isinstance(event, Made):
        disk = "a disk" if event.disk is None else f"disk {event.disk}"
        text = f"{event.number}. Move {disk} from {event.source} to {event.target}"
        return f"{'  ' * (event.depth + 1)}{text}{'  <- illegal' if event.is_illegal else ''}"
    text = f"{'  ' * event.depth}{event.name}({', '.join(event.arguments)})"
    if event.folded:
        span = f": {event.first} to {event.first + event.moves - 1}" if event.moves else ""
        text += f"  [{event.moves} move{'' if event.moves == 1 else 's'}{span}]"
    return f"{text}  <- {event.fault}" if event.fault else text


def tree(
    disks: Subject = None,
    *,
    depth: int | str | None = None,
    solver: str | Callable[..., object] | None = None,
    **puzzle: Unpack[ProblemOptions],
) -> CallTree:
    """The call tree of the recursive solver, or on more pegs of Frame-Stewart.

    >>> for line in tree(2).lines():
    ...     print(line)
    hanoi(2, A, C, B)
      hanoi(1, A, B, C)
        1. Move disk 1 from A to B
      2. Move disk 2 from A to C
      hanoi(1, B, C, A)
        3. Move disk 1 from B to C

    With a `solver` of your own, as `verify` takes it, these are the calls that it really makes.
    """
    made = read_puzzle("tree", disks, puzzle)
    require_standard_rule(made, "tree")
    if depth is not None:
        depth = min(whole_number(depth, option("depth"), 3), limits.MAX_DISKS)
    if callable(solver) or names_a_file(solver):
        return _own_tree(made, depth, solver)
    names = [name for name in SOLVERS if SOLVERS[name].plan]
    ours = usual_solver(made)
    if solver is not None:
        ours = SOLVERS[choose("solver", solver, names, or_your_own())]
    if not ours.plan or not ours.applies(made):
        raise InputError(
            f"No recursion solves this puzzle: {ours.lacks(made)}.\n"
            "Use `solve` for a path found by search."
        )
    name = "" if ours is usual_solver(made) else ours.name
    return CallTree(made, depth, PlannedCalls(made, ours.plan(made)), context=name)


def _own_tree(puzzle: Puzzle, depth: int | None, given: object) -> CallTree:
    from explorer.usercode.script import function_of
    from explorer.usercode.solver import OwnSolver
    from explorer.usercode.tree import recorded_calls

    moves = 2**puzzle.disks - 1 if len(puzzle.pegs) > 3 else FastHanoi(puzzle).distance or 0
    if moves > limits.MAX_RECORDED_MOVES:
        raise LimitError(
            f"The calls of your own solver are recorded up to {number(limits.MAX_RECORDED_MOVES)} "
            f"moves, and {count(puzzle.disks, 'disk')} need {number(moves)}.\nUse fewer disks."
        )
    solver = OwnSolver(function_of(given), is_trusted=False)
    name, run = solver.function.name.strip("<>"), solver.run(puzzle, moves, follow_calls=True)
    if not run.recording.calls:
        why = run.failure[1] if run.failure else "It is not written in Python."
        raise InputError(f"There are no calls of {name} to draw. {why}")
    return CallTree(puzzle, depth, recorded_calls(name, run), solver.assumptions, context=name)
