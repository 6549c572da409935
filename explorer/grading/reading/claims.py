"""What a recogniser can say about some lines: a move, a call, a board, a gap or a doubt.

A line that it does not claim, it hands on as it is. So every line is accounted for: the next
recogniser sees it, and in the end `audit` does.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeGuard

from explorer.grading.refusal import Unreadable
from explorer.hanoi.model import LETTERS, State
from explorer.spelling import option
from explorer.wording import printable, shortened

Line = tuple[int, str]  # its number in the file, and its text

# What a move tells: a source and a target; a disk and where it goes; a disk and "left" or "right";
# two pegs and no direction; or, as in a plan, what the disk lies on before and after.
Form = Literal["whole", "target", "side", "between", "supports"]

# An order that a text does not tell: of source and target, of the disks, or of the moves.
Guess = Literal["direction", "sizes", "sequence"]

# What a doubt does: it only warns; it also spares a failing list its verdict; or it refuses any.
Effect = Literal["warns", "spares", "refuses"]


class Written(NamedTuple):
    """A move as the file gives it: its own number for the disk, if any, and its own peg names."""

    disk: int | None
    source: str  # empty if the move only says where the disk goes
    target: str


@dataclass(slots=True)
class Move:
    line: int
    written: Written
    step: int | None = None
    wording: tuple[str, ...] = ()  # tells apart the ways in which a file words its moves
    fault: str = ""  # in a list of states: why this step is no single move


class Call(NamedTuple):
    """A line that is known to trace the recursion. It is skipped, and nobody else may claim it."""

    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Board:
    """A state as the file gives it: the disks of each peg as printed, and the pegs' labels."""

    line: int
    stacks: tuple[tuple[int, ...], ...]
    labels: tuple[str, ...] = ()

    @property
    def disks(self) -> tuple[int, ...]:
        return tuple(sorted(disk for stack in self.stacks for disk in stack))

    @property
    def places(self) -> set[tuple[int, int | str]]:
        """Each disk with the label of its peg, or else its number."""
        pegs: Sequence[int | str] = self.labels or range(len(self.stacks))
        return {(disk, peg) for peg, stack in zip(pegs, self.stacks, strict=True) for disk in stack}

    @property
    def is_tower(self) -> bool:
        return sum(map(bool, self.stacks)) == 1

    def state(self, pegs: Sequence[str]) -> State:
        """The board as a word. Its stacks go by their labels if those are pegs, else by place."""
        is_labelled = self.labels and set(self.labels) <= set(pegs)
        order = map(pegs.index, self.labels) if is_labelled else range(len(self.stacks))
        places = {disk: k for k, disks in zip(order, self.stacks, strict=True) for disk in disks}
        return "".join(LETTERS[places[disk]] for disk in reversed(self.disks))


@dataclass(frozen=True, slots=True)
class Gap:
    line: int  # here moves are left out


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something in the text that the reading does not explain."""

    line: int
    problem: str
    effect: Effect = "spares"
    reason: str = "unclear_line"
    fix: str = ""

    @classmethod
    def about(cls, line: int, text: str, what: str = "", effect: Effect = "spares") -> "Doubt":
        """The doubt about a line that may be a move, unless `what` says more."""
        what = what or "looks like a move but was skipped"
        return cls(line, f"Line {line} {what}: '{printable(shortened(text.strip(), 70))}'.", effect)

    @classmethod
    def unread(cls, line: int, text: str) -> "Doubt":
        return replace(cls.about(line, text, "may hold a move that was not read"), fix=PRINT_MOVES)

    @classmethod
    def restart(cls, line: int, sign: str, effect: Effect = "spares") -> "Doubt":
        problem = f"There seem to be two attempts; the second starts on line {line}, where {sign}."
        return cls(line, problem, effect, "two_attempts", "Keep only one.")

    def refusal(self) -> Unreadable:
        fix = self.fix or f"Mend or remove it, or describe the moves with {option('pattern')}."
        return Unreadable(self.reason, f"{self.problem} {fix}", self.line)


Claim = Move | Call | Board | Gap | Doubt | Line
Recogniser = Callable[[Iterable[Line]], Iterator[Claim]]


def is_unclaimed(claim: Claim) -> TypeGuard[Line]:
    """Whether a recogniser has only handed a line on."""
    return isinstance(claim, tuple) and not isinstance(claim, Call)


@dataclass(frozen=True)
class Reading:
    """One way to read a file, with what it takes for granted."""

    family: str
    recognise: Recogniser
    assumptions: tuple[str, ...] = ()
    form: Form = "whole"
    guessed: Guess | None = None
    labelled: bool = True  # words, arrows, keys or brackets say what its values are
    says_disk: bool = True  # a word says which number is the disk
    says_move: bool = True  # its values are surely a move, and no remark on a board
    disks: int | None = None  # where the format itself tells
    exact: bool = False  # each line of the head is just as `solve` prints it
    nameless: bool = False  # its pegs are told apart only by following the disks

    @property
    def is_explicit(self) -> bool:
        """Whether its lines can mean nothing but these moves."""
        return self.labelled and self.says_move and not self.guessed

    def left_over(self, lines: Iterable[Line]) -> Iterator[Line]:
        """What it hands on of some lines."""
        return filter(is_unclaimed, self.recognise(lines))


A_LIST = 3  # the moves of two disks; fewer may be a remark or an example
NO_MOVES = Reading("no moves", lambda lines: iter(()))
PRINT_MOVES = "Print each move on a line of its own, like 'Move disk 1 from A to C'."
NO_DISK = "has a place for the disk, but what stands there does not tell it"
