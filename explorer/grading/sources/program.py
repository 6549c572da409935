"""Grading a program: one run per size, all held to one order of pegs and one goal."""

import io
import shutil
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from explorer.errors import InputError
from explorer.grading.diagnosis import Evidence, is_explained, with_likely_cause
from explorer.grading.flags import Flags
from explorer.grading.judging.grade import grade
from explorer.grading.judging.pegs import LAST, Pegs, order_pegs
from explorer.grading.reading import audit, chooser
from explorer.grading.reading.claims import NO_MOVES
from explorer.grading.reading.transcript import Transcript
from explorer.grading.refusal import Unreadable
from explorer.grading.sources import failures, process, text
from explorer.grading.verdict import Grade
from explorer.hanoi.describe import state_text
from explorer.spelling import option
from explorer.wording import count

Size = TypeVar("Size", bound=int | None)  # None leaves the number of disks to the list

_IN_MEMORY = 2**20  # bytes of output; more go to a temporary file
_SHORT = 2**15  # bytes
_ENTERS = 1_000  # few enough to fit a pipe on any system
_SILENT = "The program printed nothing. If it only defines a function, call that with {}."
_NO_LAST_PEG = "The names of the pegs do not tell which is the last, so either counts as the goal."


@dataclass(frozen=True)
class Program:
    """The command for each number of disks. `ending` may correct how a run seems to have ended."""

    name: str
    command: Callable[[int], list[str]]
    gets_input: bool = True
    folder: Path | None = None
    ending: Callable[[process.Run], process.Run] = lambda run: run


class Output(NamedTuple):
    """What a run printed, as far as that can be read, and why it gets no verdict if so.

    A short text is kept in `printed`, in case it needs a second reading.
    """

    transcript: Transcript | None
    error: InputError | None = None
    printed: bytes = b""


def output_of(program: Program, disks: int, allowed: process.Allowance, flags: Flags) -> Output:
    """Run a program, and read what it prints. If it asks for more than n, Enter is pressed."""
    given, flags = f"{disks}\n".encode() if program.gets_input else b"", replace(flags, disks=disks)
    run, output = _run(program, given, allowed, flags)
    if failures.ran_out_of_input(run):
        again, more = _run(program, given + b"\n" * _ENTERS, allowed, flags)
        return more if again.status == 0 else output
    if (run.status or 0) < 0 and not run.printed and (unbuffer := shutil.which("stdbuf")):
        # A signal has taken with it what C had not yet written out, and that may tell the cause.
        by_lines = replace(program, command=lambda n: [unbuffer, "-oL", *program.command(n)])
        return output._replace(transcript=_run(by_lines, given, allowed, flags)[1].transcript)
    return output


def _run(
    program: Program, given: bytes, allowed: process.Allowance, flags: Flags
) -> tuple[process.Run, Output]:
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as printed:
        run = process.run(
            program.command(flags.disks or 0), given, printed, allowed, program.folder
        )
        failure = failures.of_a_run(program.ending(run), allowed, program.folder)
        if failure:  # what it printed before a crash may still tell the cause
            transcript = _read(printed, flags).transcript if failure.reason == "crashed" else None
            return run, Output(transcript, failure)
        is_short, output = run.printed <= _SHORT, _read(printed, flags)
        printed.seek(0)
        return run, output._replace(printed=printed.read() if is_short else b"")


def _read(printed: IO[bytes], flags: Flags) -> Output:
    printed.seek(0)
    try:
        return Output(chooser.read(text.lines(printed), flags))
    except InputError as error:
        if not isinstance(error, Unreadable) or error.reason not in ("empty", "no_moves"):
            return Output(None, error)
        why = (
            Unreadable("empty", _SILENT.format(option("call")))
            if error.reason == "empty"
            else error
        )
        return Output(Transcript(NO_MOVES), why if flags.disks else None)


def _read_like(output: Output, model: Transcript) -> Output:
    """A move or three may be too few to learn their wording from, and the longest list knows it."""
    own, lent = output.transcript, Transcript(model.reading)
    if not output.printed or model.reading.family == "states":
        return output
    try:
        lines = list(text.lines(io.BytesIO(output.printed)))
        lent.record(model.reading.recognise(lines))
    except InputError:
        return output
    if not lent.moves or (own and same_moves(own, lent)):
        return output
    lent.doubts += audit.doubts(lent, lines)
    lent.spelling, lent.text = model.spelling, lines
    is_worse = own and own.moves and len(lent.doubts) > len(own.doubts)
    return output if is_worse else Output(lent)


def same_moves(one: Transcript, other: Transcript) -> bool:
    return list(one.moves.kinds) == list(other.moves.kinds) and one.moves.codes == other.moves.codes


def read_alike(outputs: Mapping[int, Output]) -> Mapping[int, Output]:
    """The outputs of one program, with the short ones read as the longest is."""
    largest = max(outputs)
    model, error, _ = outputs[largest]
    if not model or not model.moves or error or not is_explained(model):
        return outputs
    return {n: _read_like(each, model) if 0 < n < largest else each for n, each in outputs.items()}


def grade_outputs(name: str, outputs: Mapping[Size, Output], flags: Flags) -> list[Grade]:
    """One row for each number of disks."""
    read = [each.transcript for each in outputs.values() if each.transcript and not each.error]
    try:  # what may have been misread at one size is not to name the pegs for the others
        pegs = order_pegs(list(filter(is_explained, read)) or read, flags)
    except InputError as error:
        return [failures.failed(name, error, disks) for disks in outputs]
    has_no_last = not pegs.basis and flags.goal is not None and flags.goal.casefold() == LAST
    flags = replace(flags, goal=None) if has_no_last else flags
    runs = _graded(name, outputs, flags, pegs)
    solved = (x.row for x in runs if x.flags.disks and x.row.verdict in ("optimal", "longer"))
    if flags.goal is None and not pegs.destination and (first := next(solved, None)):
        runs = _with_the_goal_of(first, outputs, flags, pegs)
    warnings = (_NO_LAST_PEG,) if has_no_last else ()
    return [replace(row, warnings=row.warnings + warnings) for row in with_likely_cause(runs)]


def _graded(name: str, outputs: Mapping[Size, Output], flags: Flags, pegs: Pegs) -> list[Evidence]:
    runs = []
    for disks, (transcript, error, _) in outputs.items():
        sized = replace(flags, disks=disks)
        if transcript and not error:
            row = grade(name, transcript, sized, pegs)
        else:
            row = failures.failed(name, error or InputError(), disks)
        runs.append(Evidence(row, transcript, sized))
    return runs


def _with_the_goal_of(
    model: Grade, outputs: Mapping[Size, Output], flags: Flags, pegs: Pegs
) -> list[Evidence]:
    """The rows again, with the peg on which the smallest solved size ends as the goal of all."""
    puzzle = model.puzzle
    assert puzzle, "a list that was solved has its puzzle"
    goal = pegs.names[puzzle.pegs.index(puzzle.goal[0])]
    note = (
        f"The goal is {state_text(puzzle, puzzle.goal)} for every size, "
        f"where the tower ends for {count(puzzle.disks, 'disk')}."
    )

    def noted(row: Grade) -> Grade:
        notes = () if row.verdict == "unreadable" else (*row.assumptions, note)
        return replace(row, assumptions=notes)

    return [
        Evidence(noted(row), transcript, replace(sized, goal=None))  # a mistake may mean either peg
        for row, transcript, sized in _graded(model.file, outputs, replace(flags, goal=goal), pegs)
    ]
