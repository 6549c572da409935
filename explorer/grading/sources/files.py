"""Grading a file. One that cannot be read gets a row like any other."""

import io
import os
import sys
from pathlib import Path
from typing import IO

from explorer.errors import InputError
from explorer.grading.diagnosis import diagnosed
from explorer.grading.flags import Flags
from explorer.grading.judging.grade import refusal
from explorer.grading.reading.chooser import read
from explorer.grading.refusal import Unreadable
from explorer.grading.sources import text
from explorer.grading.sources.handins import STDIN
from explorer.grading.verdict import Grade


def grade_stream(name: str, stream: IO[bytes], flags: Flags) -> Grade:
    """The verdict on the bytes of a stream."""
    try:
        transcript = read(text.lines(stream), flags)
    except InputError as error:
        return refusal(name, error, flags.disks)
    return diagnosed(name, transcript, flags)


def grade_file(path: str, flags: Flags) -> Grade:
    """The verdict on a file, or on standard input."""
    try:
        if path == STDIN:
            return grade_stream(path, _standard_input(), flags)
        with Path(path).open("rb") as stream:
            text.require_size(os.fstat(stream.fileno()).st_size)
            return grade_stream(path, stream, flags)
    except Unreadable as error:
        return refusal(path, error, flags.disks)
    except (OSError, ValueError) as error:
        return refusal(path, cannot_open(error), flags.disks)


def cannot_open(error: OSError | ValueError) -> Unreadable:
    cause = getattr(error, "strerror", None) or "That is no file name"
    return Unreadable("cannot_open", f"Cannot read the file: {cause}. Check its path.")


def _standard_input() -> IO[bytes]:
    if sys.stdin is None:
        return io.BytesIO()
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())
