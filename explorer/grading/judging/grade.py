"""From a transcript to its verdict."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging import contradictions, hints, replay, review
from explorer.grading.judging.pegs import Pegs, order_pegs
from explorer.grading.judging.repeats import told_once
from explorer.grading.judging.replay import Replay
from explorer.grading.judging.review import statements
from explorer.grading.judging.review.case import Case
from explorer.grading.judging.setting import Attempt, count_disks, set_up, unknown_order
from explorer.grading.reading.claims import Doubt
from explorer.grading.reading.transcript import Transcript
from explorer.grading.refusal import Unreadable
from explorer.grading.verdict import Grade
from explorer.hanoi import describe
from explorer.hanoi.model import is_tower
from explorer.hanoi.puzzle import board_text, fault_text
from explorer.spelling import option
from explorer.wording import count, number, printable

_KEPT_MOVES = 2**16  # a longer attempt cannot be drawn, so a class need not hold it in memory


def refusal(file: str, error: InputError, disks: int | None = None) -> Grade:
    """The row of a list that gets no verdict."""
    reason = error.reason if isinstance(error, Unreadable) else "too_large"
    line = error.line if isinstance(error, Unreadable) else None
    message = str(error).replace("\n", " ")
    return Grade(file, "unreadable", message, disks, reason=reason, line=line, warnings=(message,))


def grade(file: str, transcript: Transcript, flags: Flags, pegs: Pegs | None = None) -> Grade:
    """The verdict on a list. `pegs` is given where several lists share one order."""
    transcript = told_once(transcript)
    try:
        _refuse(doubt for doubt in transcript.doubts if doubt.effect == "refuses")
        result = _grade(file, transcript, flags, pegs or order_pegs([transcript], flags))
    except InputError as error:
        result = refusal(file, error, flags.disks)
    return replace(
        result,
        family=transcript.reading.family,
        skipped=transcript.remarks.count,
        skipped_lines=tuple(transcript.remarks.listed),
    )


def _grade(file: str, transcript: Transcript, flags: Flags, pegs: Pegs) -> Grade:
    attempt = _before_the_gap(set_up(transcript, pegs, flags), transcript)
    end = replay.replay(attempt)
    if not transcript.gap:
        attempt = replay.with_built_tower_as_goal(attempt, end)
    if end.made < len(attempt.codes):
        result = _illegal(file, attempt, end, flags, is_state=bool(transcript.opening))
    elif end.state != attempt.puzzle.goal:
        if attempt.any_tower and not pegs.basis:
            raise unknown_order(attempt.puzzle.peg_names, "the distance to the last peg")
        result = _unfinished(file, attempt, end)
    else:
        result = _finished(file, attempt, end)
    case = Case(transcript, attempt, flags, end.made)
    _refuse(islice(case.unsettled(review.doubts(case, result.verdict)), 1))
    grave = case.unsettled(_grave_doubts(transcript, result))
    _refuse([*statements.doubts(transcript, attempt, flags), *grave])
    _refuse(islice(case.unsettled(review.last_doubts(case, result.verdict)), 1))
    return replace(
        result,
        disks=attempt.puzzle.disks,
        moves=len(attempt.codes),
        assumptions=attempt.assumptions + _assumed_goal(attempt, flags, result),
        warnings=tuple(_warnings(case, result, pegs)),
        state=end.state,
        board=board_text(attempt.puzzle, end.state),
        puzzle=attempt.puzzle,
        _attempt=attempt if len(attempt.codes) <= _KEPT_MOVES else None,
    )


def _before_the_gap(attempt: Attempt, transcript: Transcript) -> Attempt:
    """The moves up to a line such as "...", unless it seems to stand for none."""
    if not transcript.gap:
        return attempt
    shown, line = transcript.gap
    shown += len(attempt.codes) - len(transcript.moves)
    part = replace(attempt, codes=attempt.codes[:shown], lines=attempt.lines[:shown])
    if hints.outcome(attempt) or replay.replay(part) == (shown, attempt.puzzle.goal):
        problem = f"Line {line} says that moves were left out, yet those listed finish a tower."
        fix = f"Give {option('disks')} and {option('goal')}, or list every move without that line."
        raise Unreadable("left_out", f"{problem} {fix}", line)
    return part


def _refuse(doubts: Iterable[Doubt]) -> None:
    """Give no verdict if there is such a doubt. A crash explains the others."""
    if doubt := min(doubts, key=lambda d: (d.reason != "crashed", d.line), default=None):
        raise doubt.refusal()


def _grave_doubts(transcript: Transcript, result: Grade) -> list[Doubt]:
    """Only a reading that explains the file may fail a list. One with few doubts may pass it."""
    doubts = [doubt for doubt in transcript.doubts if doubt.effect == "spares"]
    in_doubt, moves = len({doubt.line for doubt in doubts}), len(transcript.moves)
    if result.verdict == "optimal":
        return doubts if in_doubt > moves // 2 + 1 else []
    if result.verdict != "illegal" or not transcript.reading.labelled or in_doubt > moves // 4 + 1:
        return doubts
    # What follows an illegal move cannot have caused it, though it may take it back.
    last = result.line or 0
    if transcript.opening:  # its board may go on until the next begins
        last = next((line - 1 for line in transcript.moves.lines if line > last), last)
    return [d for d in doubts if d.line <= last or d.reason == "two_attempts"]


def _warnings(case: Case, result: Grade, pegs: Pegs) -> Iterator[str]:
    """What was in doubt, what else would pass, and what the text says against its moves."""
    transcript, attempt, verdict = case.transcript, case.attempt, result.verdict
    yield from _doubt_warnings(transcript)
    yield from result.warnings
    if verdict != "optimal" and attempt.codes and not transcript.gap:
        first = pegs.names[attempt.puzzle.pegs.index((attempt.puzzle.start or "A")[0])]
        yield from hints.hints(attempt, verdict != "illegal", count_disks(transcript, first))
    if verdict in review.FAILS and case.has_right_boards:
        yield "Its boards alone are a legal solution, so the moves may be misprinted."
    if case.flags.disks is None:
        yield from statements.lone_move(transcript)
    yield from contradictions.warnings(transcript, attempt, case.made)


def _doubt_warnings(transcript: Transcript) -> Iterator[str]:
    """The first doubt of each kind, and how many more there are."""
    if transcript.gap:
        yield f"Moves were left out on line {transcript.gap[1]}; only those before it were graded."
    kinds = defaultdict(list)
    for doubt in sorted(set(transcript.doubts), key=lambda doubt: (doubt.line, doubt.problem)):
        kinds[re.sub(r"\d+|'.*", "", doubt.problem)].append(doubt.problem)
    for first, *others in kinds.values():
        yield f"{first} The like holds for {count(len(others), 'more line')}." if others else first


def _assumed_goal(attempt: Attempt, flags: Flags, result: Grade) -> tuple[str, ...]:
    goal = describe.state_text(attempt.puzzle, attempt.puzzle.goal)
    if flags.goal is not None or not attempt.puzzle.disks:
        return ()
    if not attempt.any_tower:
        return (f"The goal is {goal}, going by its name.",)
    if result.verdict in ("optimal", "longer"):
        unless = f"without {option('goal')} any other peg counts"
        return (f"The goal is {goal}, where the tower ends; {unless}.",)
    place = "first" if attempt.puzzle.goal[0] == "A" else "last"
    return (f"Distances are measured to {goal}, the {place} peg.",)


def _illegal(file: str, attempt: Attempt, end: Replay, flags: Flags, is_state: bool) -> Grade:
    puzzle, move, line = attempt.puzzle, end.made + 1, attempt.lines[end.made]
    disk, source, target = attempt.kinds[attempt.codes[end.made]]
    reason = puzzle.rules.fault(end.state, source, target, disk)
    if attempt.fault and attempt.fault[0] == end.made and (is_state or not reason):
        reason = "not_one_move" if is_state else "wrong_disk"
        why = printable(attempt.fault[1])
    else:
        why = fault_text(puzzle, end.state, reason or "", source, target, disk)
        if attempt.lowest == 0 and reason in ("wrong_disk", "larger_on_smaller"):
            why += " (counting the disks from 1)"
    if end.made == 0 and flags.start is None and puzzle.disks:
        start = describe.state_text(puzzle, puzzle.start)
        why += f". The start was taken to be a tower on {start}; {option('start')} names another"
    message = f"Move {number(move)}, on line {line}, is illegal: {why}."
    shortest = replay.distance(puzzle, puzzle.start) if replay.is_quick(puzzle) else None
    return Grade(
        file, "illegal", message, shortest=shortest, illegal_move=move, reason=reason, line=line
    )


def _unfinished(file: str, attempt: Attempt, end: Replay) -> Grade:
    puzzle = attempt.puzzle
    remaining = replay.distance(puzzle, end.state)
    away = "cannot be reached" if remaining is None else f"is still {count(remaining, 'move')} away"
    message = f"After {count(end.made, 'legal move')} the goal {away}."
    warnings: tuple[str, ...] = ()
    if end.made and is_tower(end.state):
        here, there = (describe.state_text(puzzle, state) for state in (end.state, puzzle.goal))
        warnings = (f"The tower ended on {here}, but the goal is {there}.",)
    shortest = replay.distance(puzzle, puzzle.start)
    return Grade(
        file, "unfinished", message, shortest=shortest, remaining=remaining, warnings=warnings
    )


def _finished(file: str, attempt: Attempt, end: Replay) -> Grade:
    puzzle = attempt.puzzle
    shortest = replay.distance(puzzle, puzzle.start) or 0
    result = partial(Grade, file, shortest=shortest, extra=end.made - shortest, remaining=0)
    solves = f"{count(end.made, 'move')} for {describe.puzzle_text(puzzle)}"
    solves += f" {describe.route_text(puzzle)}"
    if end.made == shortest:
        return result("optimal", f"{solves}; no solution is shorter.")
    detour = replay.first_detour(attempt, shortest, end.made)
    line = attempt.lines[detour - 1]
    message = (
        f"{solves}, {number(end.made - shortest)} more than the shortest. Move {number(detour)}, "
        f"on line {line}, is the first that does not come closer to the goal."
    )
    return result("longer", message, first_detour=detour, line=line)
