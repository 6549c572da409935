"""Running a program for several sizes, and reading what it prints."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from explorer.errors import InputError
from explorer.grading.diagnosis import is_explained
from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import chooser, prompts, waits
from explorer.grading.reading.audit import skipped
from explorer.grading.reading.claims import NO_MOVES, Doubt, Line, Reading
from explorer.grading.reading.transcript import Excerpt, Transcript
from explorer.grading.refusal import Unreadable
from explorer.grading.sources import failures, process, text
from explorer.spelling import option

_IN_MEMORY = 2**20  # bytes of output; more go to a temporary file
_ENTERS = 1_000  # few enough to fit a pipe on any system
_SILENT = "The program printed nothing. If it only defines a function, call that with {}."
# An empty answer may have spoilt the moves, so they can pass, but get no verdict if they fail.
_ENTER_MATTERED = Doubt(
    1,
    "The program asked for more input than n, and got Enter.",
    reason="crashed",
    fix="Ask for n alone.",
)


@dataclass(frozen=True)
class Program:
    """The command for each number of disks. `ending` may correct how a run seems to have ended."""

    name: str
    command: Callable[[int], list[str]]
    gets_input: bool = True
    folder: Path | None = None
    ending: Callable[[process.Run], process.Run] = lambda run: run


class Output(NamedTuple):
    """What a run printed, as far as that can be read, and why it gets no verdict if so."""

    transcript: Transcript | None
    error: InputError | None = None


def same_moves(one: Transcript, other: Transcript) -> bool:
    ours, theirs = one.moves, other.moves
    return list(ours.kinds) == list(theirs.kinds) and ours.codes == theirs.codes


class Runs:
    """The runs of one program. The largest size goes first, and lends its reading to the others.

    A move or three may be too few to learn their wording from, and learning takes most of the time.
    """

    def __init__(self, program: Program, allowed: process.Allowance, flags: Flags) -> None:
        self._program, self._allowed, self._flags = program, allowed, flags
        self._model: Transcript | None = None

    def outputs(self, largest_first: Iterable[int]) -> dict[int, Output]:
        """The output for each size, the smallest first."""
        outputs = {disks: self.output(disks) for disks in largest_first}
        return dict(reversed(outputs.items()))

    def output(self, disks: int) -> Output:
        """If the program asks for more than n, Enter is pressed."""
        words = self._program.command(disks)
        given = f"{disks}\n".encode() if self._program.gets_input else b""
        run, output = self._run(words, given, disks)
        if failures.ran_out_of_input(run):
            _, more = self._run(words, given + b"\n" * _ENTERS, disks)
            if more.error or not more.transcript:
                return output
            if not (output.transcript and same_moves(output.transcript, more.transcript)):
                more.transcript.doubts.append(_ENTER_MATTERED)
            return more
        if (run.status or 0) < 0 and not run.printed and shutil.which("stdbuf"):
            # A signal has taken with it what C had not yet written, and that may tell the cause.
            _, by_lines = self._run(["stdbuf", "-oL", *words], given, disks)
            return output._replace(transcript=by_lines.transcript)
        return output

    def _run(self, words: list[str], given: bytes, disks: int) -> tuple[process.Run, Output]:
        program, flags = self._program, replace(self._flags, disks=disks)
        with tempfile.SpooledTemporaryFile(_IN_MEMORY) as printed:
            run = process.run(words, given, printed, self._allowed, program.folder)
            failure = failures.of_a_run(program.ending(run), self._allowed, program.folder)
            if failure:  # what it printed before a crash may still tell the cause
                read = _read(printed, flags).transcript if failure.reason == "crashed" else None
                return run, Output(read, failure)
            if self._model and disks:
                return run, _read_like(self._model, printed, flags)
            output = _read(printed, flags)
        found = output.transcript
        if found and found.moves and is_explained(found) and found.reading.family != "states":
            self._model = found
        return run, output


def _read(printed: IO[bytes], flags: Flags) -> Output:
    printed.seek(0)
    try:
        return Output(chooser.read(text.lines(printed), flags))
    except InputError as error:
        if not isinstance(error, Unreadable) or error.reason not in ("empty", "no_moves"):
            return Output(None, error)
        silent = Unreadable("empty", _SILENT.format(option("call")))
        why = silent if error.reason == "empty" else error
        return Output(Transcript(NO_MOVES), why if flags.disks else None)


def _read_like(model: Transcript, printed: IO[bytes], flags: Flags) -> Output:
    """In the model's reading, unless the text's own gives the same moves or leaves fewer doubts."""
    printed.seek(0)
    try:
        head = list(islice(text.lines(printed), HEAD_LINES))
    except InputError:
        head = []
    if not 0 < len(head) < HEAD_LINES:
        return _read(printed, flags)
    lines = prompts.without_prompts(list(waits.without(waits.find(head, flags.pattern), head)))
    lent = _read_as(model.reading, lines)
    is_alike = lent and lent.remarks.kinds.keys() <= model.remarks.kinds.keys()
    if lent and is_alike and not (lent.doubts or model.boards):
        return Output(lent)  # it has no line of a kind that the model lacks
    output = _read(printed, flags)
    lent = _read_as(_learned_together(lines, model, flags), lines)
    own = output.transcript
    if lent and own and own.moves and (same_moves(own, lent) or len(own.doubts) < len(lent.doubts)):
        return output
    return Output(lent) if lent else output


def _learned_together(lines: Sequence[Line], model: Transcript, flags: Flags) -> Reading:
    """A reading for a text that goes on with the model's moves. It knows the text's own too."""
    moves = set(model.moves.lines[1:-1])
    more = [(lines[-1][0] + line, words) for line, words in model.excerpt.text if line in moves]
    try:
        return chooser.read(iter([*lines, *more]), flags).reading
    except InputError:
        return NO_MOVES


def _read_as(reading: Reading, lines: list[Line]) -> Transcript | None:
    """What a reading makes of a short text, if that is any moves."""
    transcript = Transcript(reading)
    try:
        transcript.record(reading.recognise(lines))
    except InputError:
        return None
    if not transcript.moves:
        return None
    transcript.excerpt = Excerpt(lines, lines)
    transcript.doubts += skipped.doubts(transcript)
    return transcript
