"""The result of grading one list."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from explorer.hanoi.model import State
from explorer.hanoi.puzzle import Puzzle

if TYPE_CHECKING:
    from explorer.grading.judging.setting import Attempt

Verdict = Literal["optimal", "longer", "unfinished", "illegal", "unreadable"]


@dataclass(frozen=True)
class Grade:
    """The verdict on one list of moves. What does not apply is None. Moves count from 1.

    `line` is where the file shows the illegal move, the first detour or the cause of `unreadable`.
    `state` is the board before an illegal move, and otherwise at the end. `warnings` include the
    other readings that would pass. `skipped_lines` has the first thousand of `skipped`.
    `likely_cause` names a mistake in the recursion that prints just these moves.
    """

    file: str
    verdict: Verdict
    message: str
    disks: int | None = None
    moves: int | None = None
    shortest: int | None = None
    extra: int | None = None
    remaining: int | None = None
    first_detour: int | None = None
    illegal_move: int | None = None
    reason: str | None = None
    line: int | None = None
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    family: str | None = None
    state: State | None = None
    board: str | None = None
    skipped: int | None = None
    skipped_lines: tuple[tuple[int, str], ...] = field(default=(), repr=False)
    puzzle: Puzzle | None = field(default=None, repr=False)
    _attempt: "Attempt | None" = field(default=None, repr=False, compare=False)
    likely_cause: str | None = None
    student: str | None = field(default=None, repr=False, compare=False)
    _errors: tuple[str, ...] = field(default=(), repr=False)  # of a compiler or a crash
