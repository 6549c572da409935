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
from explorer.grading.sources.program import (
    Output,
    grade_outputs,
    output_of,
    read_alike,
    same_moves,
)
from explorer.grading.sources.project import may_be_a_program
from explorer.grading.verdict import Grade
from explorer.wording import count, printable


class Job(NamedTuple):
    """A hand-in, and the puzzles that it is to solve."""

    hand_in: HandIn
    sizes: Sequence[int]
    flags: Flags


def grade_programs(
    jobs: Sequence[Job], languages: Collection[Language], allowed: Allowance
) -> list[list[Grade]]:
    """The rows of each job, in the order of the jobs."""
    with ThreadPoolExecutor(_processors()) as pool:
        futures = [pool.submit(copy_context().run, _grade, x, languages, allowed) for x in jobs]
        try:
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
    hand_in, sizes, flags = job
    try:
        with built(hand_in, languages, allowed) as (program, start):
            outputs = {disks: output_of(program, disks, allowed, flags) for disks in sizes}
            tried = dict(outputs)
            if len(sizes) == 1 and not outputs[sizes[0]].error:  # one run cannot show what n does
                other = sizes[0] - 1 if sizes[0] > 1 else 2
                tried[other] = output_of(program, other, allowed, flags)
    except InputError as error:
        why = Failure("no_compiler", str(error)) if isinstance(error, CannotRunError) else error
        return [failed(hand_in.path, why, disks) for disks in sizes]
    if transcript := _always_printed(tried):
        rows = [_at_its_own_size(hand_in.path, transcript, flags)]
    else:
        rows = grade_outputs(hand_in.path, read_alike(outputs), flags)
    if sum(map(may_be_a_program, hand_in.files)) < 2:
        return rows
    note = f"The program starts in {printable(start.as_posix())}."
    return [replace(row, assumptions=(*row.assumptions, note)) for row in rows]


def _always_printed(outputs: Mapping[int, Output]) -> Transcript | None:
    """The moves, if every run made the same. A time or an echo of n may differ."""
    first, *others = (None if each.error else each.transcript for each in outputs.values())
    if not first or not first.moves:
        return None
    return first if all(other and same_moves(first, other) for other in others) else None


def _at_its_own_size(name: str, transcript: Transcript, flags: Flags) -> Grade:
    (row,) = grade_outputs(name, {None: Output(transcript)}, flags)
    size = "" if row.disks is None else f", for {count(row.disks, 'disk')}"
    warning = f"The output does not depend on n, so it was graded once{size}."
    return replace(row, warnings=(*row.warnings, warning))
