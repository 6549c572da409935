"""What is said to `check` about running programs: how, and within which limits."""

import math
import os
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from explorer.arguments import listed, whole_number
from explorer.errors import InputError, LimitError
from explorer.grading import limits
from explorer.grading.sources.languages import LANGUAGES, Language
from explorer.grading.sources.process import Allowance, split_command
from explorer.grading.sources.runs import Program
from explorer.spelling import option
from explorer.wording import number, quoted

File = str | os.PathLike[str]
Command = File | Sequence[File]

_MAX_TIMEOUT = 86_400


def allowance(timeout: float | str | None, max_output: int | str | None) -> Allowance:
    try:
        seconds = float(limits.TIMEOUT if timeout is None else timeout)
    except (ValueError, TypeError, OverflowError):
        seconds = math.nan
    if not 0 < seconds <= _MAX_TIMEOUT:
        raise InputError(
            f"{option('timeout')} takes seconds, more than 0 and up to a day, "
            f"not {quoted(timeout)}. Try 10."
        )
    cap = limits.MAX_OUTPUT_MB if max_output is None else max_output
    megabytes, most = whole_number(cap, option("max_output"), 64), limits.MAX_BYTES // 2**20
    if not 0 < megabytes <= most:
        raise LimitError(f"{option('max_output')} takes 1 to {number(most)} megabytes. Try 64.")
    return Allowance(seconds, megabytes)


def one_program(run: Command) -> Program:
    """A command that gets n in place of {n}, or else on standard input."""
    words = split_command(_command(run))
    if "{file}" in words:  # inside a longer word it may be the program's own text
        raise InputError(
            f"{option('run')} has {{file}}. Name the files or folders that it stands for."
        )
    return Program(
        run if isinstance(run, str) else " ".join(words),
        lambda disks: [word.replace("{n}", str(disks)) for word in words],
        gets_input=not any("{n}" in word for word in words),
    )


def languages(run: Command | None, call: str | None) -> Collection[Language]:
    """The ways in which the hand-ins of a class are run."""
    if run is not None and call is not None:
        raise InputError(f"{option('run')} and {option('call')} both say how to run. Drop one.")
    if call is not None:
        from explorer.usercode.call import language_of

        return [language_of(str(call))]
    if run is None:
        return LANGUAGES.values()
    words = split_command(_command(run))
    if not any("{file}" in word for word in words):
        raise InputError(
            f"Give one thing to grade: files or folders, or a program to {option('run')}. To run "
            'each file, put {file} into the command, as in "ruby {file} {n}".'
        )
    # The command runs in each student's copy, so the lecturer's own files need their full paths.
    first, *rest = words
    is_local = Path(first).name != first
    return [
        Language(
            (),
            [_found_from_anywhere(first) if is_local else first, *map(_found_from_anywhere, rest)],
        )
    ]


def _found_from_anywhere(word: str) -> str:
    return str(Path(word).absolute()) if os.path.isfile(word) else word  # noqa: PTH113


def _command(given: Command) -> str | list[str]:
    """A path is a program, not a line to be split or a name to be looked up on the PATH."""
    if isinstance(given, os.PathLike):
        path = Path(given)
        # A Python file is seldom marked as a program, and on Windows it cannot be.
        return [sys.executable, str(path)] if path.suffix == ".py" else [str(path.absolute())]
    if isinstance(given, str):
        return given
    return [os.fsdecode(word) if isinstance(word, bytes) else str(word) for word in listed(given)]
