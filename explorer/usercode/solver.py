"""A user's solver for the Tower of Hanoi, as people write it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer import limits
from explorer.errors import InputError
from explorer.hanoi.mistakes import Printed, Suspects, is_the_textbook_puzzle, usual_pegs
from explorer.hanoi.plan import Plan
from explorer.hanoi.puzzle import Puzzle, shown_names
from explorer.proofs.verification import SolverError, patience
from explorer.space import faults
from explorer.spelling import option
from explorer.usercode.moves import Output, output_of
from explorer.usercode.recording import Recording
from explorer.usercode.script import Function
from explorer.usercode.signatures import (
    PEG_ROLES,
    Signature,
    is_named,
    meant_roles,
    parameters,
    warning,
)
from explorer.usercode.trials import Fit, find_signature
from explorer.wording import printable, shortened

_SECONDS_PER_STEP = 0.0005  # a move; or for a solver that may search, a state
_NEEDS_MORE = " If it needs more than n and the pegs, name a function of n that sets that up."
_LINES_PER_MOVE = 50  # for a solver that also prints boards
_GETS_THE_PUZZLE = " It was given the Puzzle, since with a number it makes no move."
_RUNAWAY = " Its calls go ever deeper: no base case ends them."


class NamedMove(NamedTuple):
    """A move with the puzzle's names for its pegs, and the item of the output that told it."""

    item: int
    disk: int | None
    source: str
    target: str

    @property
    def plain(self) -> tuple[object, ...]:
        return self[2:] if self.disk is None else self[1:]


@dataclass(frozen=True)
class Run:
    """What a solver did on one puzzle. `failure` is a reason and a sentence."""

    puzzle: Puzzle
    recording: Recording
    output: Output
    told: Sequence[str]
    lowest_disk: int
    failure: tuple[str, str] | None

    def moves(self) -> Iterator[NamedMove]:
        names = shown_names(self.puzzle)
        pegs = dict(zip((name.casefold() for name in self.told), names, strict=True))
        start = reversed(self.puzzle.start)
        places = {disk: self.puzzle.name(peg) for disk, peg in enumerate(start, 1)}
        for item, told_disk, *ends in self.output.moves:
            disk = None if told_disk is None else told_disk + 1 - self.lowest_disk
            source, target = (pegs.get(peg) or f"'{printable(shortened(peg))}'" for peg in ends)
            source = source if ends[0] else places.get(disk or 0, source)
            places[disk or 0] = target
            yield NamedMove(item, disk, source, target)


class OwnSolver:
    """A function of one argument gets the `Puzzle`. Any other is tried, to see how to call it.

    A function of the puzzle that a program hands in `is_trusted` to take as long as it likes.
    """

    def __init__(self, function: Function, is_trusted: bool) -> None:
        self.function, self._is_trusted = function, is_trusted
        self._signature: Signature | None = None
        self._is_untried, self._has_hung = True, False
        self._said = {"file": function.note, "call": "", "moves": ""}  # in the order of telling
        self._suspects: Suspects | None = None

    @property
    def assumptions(self) -> tuple[str, ...]:
        """What has been taken for granted in the runs so far."""
        return tuple(filter(None, self._said.values()))

    def likely_cause(self, disks: int | None) -> str | None:
        """A usual mistake that makes just the moves of this run, and of all others so far."""
        suspects = self._suspects
        return suspects.likely_cause if suspects and disks in suspects.sizes else None

    def moves(self, puzzle: Puzzle, shortest: int | None) -> Iterable[object]:
        """The moves for a replay. If the solver fails, a `SolverError` follows the last."""
        run = self.run(puzzle, shortest or 0)
        self._narrow_the_suspects(run)
        value, yielded = run.recording.outcome.value, run.recording.yielded.items
        if isinstance(value, Plan):
            return value
        listed = value if isinstance(value, list | tuple) else yielded
        is_text = run.output.moves and all(isinstance(x, str) and len(x) > 2 for x in listed)
        if listed and not self._signature and not is_text:
            return _then(listed, run.failure)  # the rules read these, and pass over none
        return _then((move.plain for move in run.moves()), run.failure)

    def run(self, puzzle: Puzzle, shortest: int, follow_calls: bool = False) -> Run:
        if self._is_untried:
            self._is_untried, self._signature = False, self._choose(puzzle)
        recording = self._record(puzzle, shortest, follow_calls)
        if not self._signature and recording.outcome.error:  # it may want n after all
            self._signature = self._if_it_fits(puzzle, Fit.BEGINS)
            if self._signature:
                recording = self._record(puzzle, shortest, follow_calls)
        return self._read(puzzle, recording)

    def _narrow_the_suspects(self, run: Run) -> None:
        puzzle, outcome = run.puzzle, run.recording.outcome
        overflowed = isinstance(outcome.error, RecursionError)
        if not is_the_textbook_puzzle(puzzle) or (outcome.failure("") and not overflowed):
            return
        if self._suspects is None:
            pegs = dict(zip(PEG_ROLES, map(puzzle.name, usual_pegs(puzzle)), strict=True))
            orders = meant_roles(self.function, self._signature) if self._signature else [PEG_ROLES]
            self._suspects = Suspects([tuple(pegs[role] for role in order) for order in orders])

        def printed() -> Iterator[Printed]:
            return ((move.disk, move.source, move.target) for move in run.moves())

        self._suspects.narrow(puzzle.disks, printed, overflowed)

    def _choose(self, puzzle: Puzzle) -> Signature | None:
        """None is for a function that gets the puzzle."""
        names, needed = parameters(self.function.call)
        if needed > 1 or not names:
            return self._find_signature(puzzle)
        if is_named("n", names[0]):
            return self._if_it_fits(puzzle, Fit.RUNS)
        return self._if_it_fits(puzzle, Fit.BEGINS) if len(names) > 2 else None

    def _if_it_fits(self, puzzle: Puzzle, least: Fit) -> Signature | None:
        if not _carries_a_tower(puzzle):
            return None
        signature, fit = find_signature(self.function, puzzle)
        return signature if fit >= least else None

    def _record(self, puzzle: Puzzle, shortest: int, follow_calls: bool) -> Recording:
        signature = self._signature
        steps = shortest if signature else max(shortest, min(puzzle.size, limits.MAX_GRAPH_STATES))
        steps = 0 if self._has_hung else steps  # or a range would take all day
        is_timed = signature or not self._is_trusted
        seconds = limits.PATIENCE + _SECONDS_PER_STEP * steps if is_timed else None
        most = patience(shortest)
        recording = Recording(self.function.call, most, most + _LINES_PER_MOVE * shortest, seconds)
        recording.run(
            signature.arguments(puzzle, recording) if signature else [puzzle], follow_calls
        )
        self._has_hung |= bool(recording.outcome.stopped)
        if signature:
            self._said["call"] = signature.described(self.function, puzzle)
            self._said["warning"] = warning(self.function, signature)
        return recording

    def _find_signature(self, puzzle: Puzzle) -> Signature:
        name = self.function.name
        if not _carries_a_tower(puzzle):
            raise InputError(
                f"{name} carries a tower from one peg to another. Give pegs as the start and the "
                "goal, or write a function of one argument, which gets the whole puzzle."
            )
        if signature := find_signature(self.function, puzzle)[0]:
            return signature
        raise InputError(
            f"{faults.place_of_definition(self.function.call)}{name} takes no number of disks. "
            "Name the function that does, such as hanoi(n, source, target, spare)."
        )

    def _read(self, puzzle: Puzzle, recording: Recording) -> Run:
        signature, outcome = self._signature, recording.outcome
        told = signature.told if signature else tuple(shown_names(puzzle))
        output, failure = output_of(recording, told), outcome.failure("The solver")
        if failure and isinstance(outcome.error, RecursionError):
            failure = failure[0], f"{failure[1]}.{_RUNAWAY}"
        elif failure and failure[0] == "crashed" and signature and not signature.seen:
            failure = failure[0], f"{failure[1].removesuffix('.')}.{_NEEDS_MORE}"
        elif failure and not signature and "'Puzzle'" in failure[1]:
            failure = failure[0], f"{failure[1]}.{_GETS_THE_PUZZLE}"
        if output.moves and (signature or output.channel is recording.printed):
            self._said["moves"] = f"Its moves are those that it {output.channel.verb}."
        if output.doubt:
            self._said.setdefault("doubt", f"Its output may have been misread. {output.doubt}")
        has_moved = signature and signature.seen and not any(recording.printed.items)
        is_silent = not isinstance(outcome.value, Iterable) and not has_moved
        if is_silent and not (failure or output.moves) and puzzle.start != puzzle.goal:
            failure = "crashed", _no_moves(recording)
        return Run(
            puzzle, recording, output, told, signature.lowest_disk if signature else 1, failure
        )


def _carries_a_tower(puzzle: Puzzle) -> bool:
    return puzzle.between_towers and (puzzle.start != puzzle.goal or not puzzle.disks)


def _no_moves(recording: Recording) -> str:
    text = f"The solver returned {faults.shown(recording.outcome.value)}"
    if printed := next(filter(str.strip, recording.printed.items), None):
        text += f" and printed {faults.shown(printed)}, in which no move was found"
        text += f" (other names of pegs may need {option('peg_names')})"
    return f"{text}. It must print, return or yield its moves, as in 'A -> C' or ('A', 'C')."


def _then(moves: Iterable[object], failure: tuple[str, str] | None) -> Iterator[object]:
    yield from moves
    if failure:
        raise SolverError(*failure)
