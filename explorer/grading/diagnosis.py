"""The likely cause of a failure: a usual mistake that prints just what a program has printed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging.grade import grade
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.setting import Attempt, set_up
from explorer.grading.reading.transcript import Transcript
from explorer.grading.verdict import Grade
from explorer.hanoi.mistakes import Printed, Suspects, is_the_textbook_puzzle, usual_pegs

_OVERFLOW = re.compile(r"RecursionError|stack ?overflow|Maximum call stack", re.I)


class Evidence(NamedTuple):
    """A row, with what was read for it and the flags under which it was graded."""

    row: Grade
    transcript: Transcript | None
    flags: Flags


def diagnosed(name: str, transcript: Transcript, flags: Flags) -> Grade:
    """The verdict on one list, with its likely cause."""
    return with_likely_cause([Evidence(grade(name, transcript, flags), transcript, flags)])[0]


def with_likely_cause(runs: Sequence[Evidence]) -> list[Grade]:
    """The rows of one program. A cause must explain every output that was read to its end."""
    whole = [run for run in runs if _is_whole(run)]
    failed = [run.row for run in whole if run.row.verdict != "optimal"]
    cause = None
    if failed:
        with suppress(InputError):  # the flags do not fit, and the rows say so
            cause = _cause(whole)
    return [replace(row, likely_cause=cause) if row in failed else row for row, _, _ in runs]


def _is_whole(run: Evidence) -> bool:
    if not run.transcript or run.transcript.gap or run.flags.disks == 0:
        return False
    if run.row.reason == "crashed":
        return _overflowed(run)
    return is_explained(run.transcript)


def is_explained(transcript: Transcript) -> bool:
    """Whether nothing in it may be a move that was not read."""
    return all(doubt.effect == "warns" for doubt in transcript.doubts)


def _overflowed(run: Evidence) -> bool:
    traces = [doubt.problem for doubt in run.transcript.doubts] if run.transcript else []
    return run.row.reason == "crashed" and any(map(_OVERFLOW.search, [run.row.message, *traces]))


def _cause(runs: Sequence[Evidence]) -> str | None:
    transcripts = [run.transcript for run in runs if run.transcript]
    pegs = order_pegs(transcripts, runs[0].flags)
    attempts = [set_up(text, pegs, run.flags) for text, run in zip(transcripts, runs, strict=True)]
    if not is_the_textbook_puzzle(attempts[0].puzzle):
        return None
    suspects = Suspects([usual_pegs(attempts[0].puzzle)], either_target=attempts[0].any_tower)
    for run, attempt in zip(runs, attempts, strict=True):
        suspects.narrow(attempt.puzzle.disks, partial(_moves, attempt), _overflowed(run))
    return suspects.likely_cause


def _moves(attempt: Attempt) -> Iterator[Printed]:
    return map(attempt.kinds.__getitem__, attempt.codes)
