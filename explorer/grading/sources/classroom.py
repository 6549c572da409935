"""Grading the programs of a class, side by side. One student's trouble is that student's row."""

import os
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextvars import copy_context
from dataclasses import replace
from typing import NamedTuple

from explorer import progress
from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.reading.transcript import Transcript
from explorer.grading.sources.build import built
from explorer.grading.sources.failures import Failure, failed
from explorer.grading.sources.handins import HandIn
from explorer.grading.sources.languages import Language
from explorer.grading.sources.process import Allowance, CannotRunError
from explorer.grading.sources.process_tree import tidy_before_dying
from explorer.grading.sources.program import grade_outputs
from explorer.grading.sources.runs import Output, Runs, same_moves
from explorer.grading.verdict import Grade
from explorer.wording import count, printable

_MOST_STARTS = 3


class Job(NamedTuple):
    """A hand-in, and the puzzles that it is to solve."""

    hand_in: HandIn
    sizes: Sequence[int]
    flags: Flags


def grade_programs(
    jobs: Sequence[Job], languages: Collection[Language], allowed: Allowance
) -> list[list[Grade]]:
    """The rows of each job, in the order of the jobs."""
    with tidy_before_dying(), ThreadPoolExecutor(_processors()) as pool:
        try:
            futures = [pool.submit(copy_context().run, _grade, x, languages, allowed) for x in jobs]
            for future in progress.track(as_completed(futures), "Running programs", len(jobs)):
                future.result()
        except BaseException:
            allowed.cancelled.set()
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]


def _processors() -> int:
    """With more programs at a time than these, a right one might run out of time."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _grade(job: Job, languages: Collection[Language], allowed: Allowance) -> list[Grade]:
    """The likeliest start may be an editor's stub. If it prints no moves, the next is tried."""
    first, starts = _grade_from(0, job, languages, allowed)
    rows = first
    for rank in range(1, min(starts, _MOST_STARTS)):
        if _has_no_moves(rows):
            rows, _ = _grade_from(rank, job, languages, allowed)
    return rows if any(row.moves for row in rows) else first


def _has_no_moves(rows: Sequence[Grade]) -> bool:
    return all(row.reason in ("empty", "no_moves") for row in rows)


def _grade_from(
    rank: int, job: Job, languages: Collection[Language], allowed: Allowance
) -> tuple[list[Grade], int]:
    """The rows for one of the files in which a program may start, and how many those are."""
    hand_in, sizes, flags = job
    try:
        with built(hand_in, languages, allowed, rank) as (program, project):
            runs = Runs(program, allowed, flags)
            outputs = runs.outputs(reversed(sizes))
            tried = dict(outputs)
            if len(sizes) == 1 and not outputs[sizes[0]].error:  # one run cannot show what n does
                other = sizes[0] - 1 if sizes[0] > 1 else 2
                tried[other] = runs.output(other)
    except InputError as error:
        why = Failure("no_compiler", str(error)) if isinstance(error, CannotRunError) else error
        return [failed(hand_in.path, why, disks) for disks in sizes], 0
    if transcript := _always_printed(tried):
        rows = [_at_its_own_size(hand_in.path, transcript, flags)]
    else:
        rows = grade_outputs(hand_in.path, outputs, flags)
    if project.starts > 1:
        rows = [
            _noted(row, f"Of its files, {printable(project.start.as_posix())} was run.")
            for row in rows
        ]
    return rows, project.starts


def _noted(row: Grade, note: str) -> Grade:
    """A choice that may have caused a failure must show in the grade book."""
    if row.verdict == "optimal":
        return replace(row, assumptions=(*row.assumptions, note))
    return replace(row, warnings=(*row.warnings, note))


def _always_printed(outputs: Mapping[int, Output]) -> Transcript | None:
    """The moves, if every run made the same. A time or an echo of n may differ.

    One move alone comes from a broken recursion, and not from a fixed n.
    """
    first, *others = (None if each.error else each.transcript for each in outputs.values())
    if not first or len(first.moves) < 2:
        return None
    return first if all(other and same_moves(first, other) for other in others) else None


def _at_its_own_size(name: str, transcript: Transcript, flags: Flags) -> Grade:
    (row,) = grade_outputs(name, {None: Output(transcript)}, flags)
    size = "" if row.disks is None else f", for {count(row.disks, 'disk')}"
    warning = f"The output does not depend on n, so it was graded once{size}."
    return replace(row, warnings=(warning, *row.warnings))  # it explains those about the size
