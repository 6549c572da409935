"""What the other recognisers found: the same moves told again, or a list that differs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from explorer.grading.flags import Flags
from explorer.grading.reading import sentences
from explorer.grading.reading.claims import A_LIST, Doubt, Effect, Move, Reading
from explorer.grading.reading.sentences.shapes import same_moves
from explorer.grading.reading.transcript import Transcript
from explorer.grading.reading.trials import Trial
from explorer.limits import MIN_PEGS
from explorer.wording import count


def add_doubts(
    transcript: Transcript, winner: Trial, trials: list[Trial], flags: Flags, cut_off: bool
) -> None:
    """Hold the winner against the other trials. `cut_off` means that the file goes on."""
    if not cut_off and (second := _second_list(winner, trials, flags)):
        told = {move.line for move in second.moves}  # one doubt then explains all these lines
        transcript.doubts = [doubt for doubt in transcript.doubts if doubt.line not in told]
        trials = [second, *trials]
    for other in (trial for trial in trials if trial is not winner):
        transcript.doubts += _disagreements(winner, other, cut_off)
    transcript.doubts += _stray_boards(winner, trials[-1])
    transcript.doubts += _two_layouts(winner)


def _second_list(winner: Trial, trials: list[Trial], flags: Flags) -> Trial | None:
    """A list in other words before or after the winner's, which its sentences took for prose.

    A trace of the calls has lines there too, but goes on between the moves.
    """
    taken = {move.line for trial in trials for move in trial.moves}
    span = range(winner.moves[0].line, winner.moves[-1].line)
    outside = [line for line in winner.left_over if line[0] not in taken and line[0] not in span]
    if len(outside) < A_LIST or not (reading := sentences.learn(outside, flags)):
        return None
    trial = Trial(reading, outside)
    repeats = len({move.wording for move in trial.moves}) * 2 < len(trial.moves)
    if not repeats or len(trial.transcript.moves.names()) != MIN_PEGS:
        return None
    between = Trial(reading, [line for line in winner.left_over if line[0] in span])
    return trial if len(between.moves) < A_LIST else None


def _disagreements(winner: Trial, other: Trial, cut_off: bool) -> Iterator[Doubt]:
    """The doubts about another reading, unless it only tells the same moves again."""
    listed, first, last = winner.moves, winner.moves[0].line, winner.moves[-1].line
    told = [move for move in other.moves if not move.fault and (move.line <= last or not cut_off)]
    ours, theirs = ([move.written[1:] for move in moves] for moves in (listed, told))
    is_a_count = other.weight == 1 < len({*theirs}) and not _say_move(other.reading, told)
    lacks_the_start = other.transcript.opening and not other.transcript.opening.is_tower
    if is_a_count or same_moves(ours[1:] if lacks_the_start else ours, theirs, cut_off):
        return
    if other.reading.family == "data" and not cut_off:
        # A bracket that is left open swallows lines.
        yield from (replace(d, effect="spares") for d in other.transcript.doubts if d.fix)
    is_apart = len(told) >= A_LIST and (told[-1].line < first or last < told[0].line)
    if other.reading.family == "states" and not is_apart:  # a wrong one only gets a warning
        if len(told) > len(listed) + cut_off:
            problem = f"The boards show {count(len(told), 'move')}, but {len(listed)} were read."
            yield Doubt(told[0].line, problem, fix="Print every move, or only the boards.")
    elif len(told) >= A_LIST:
        yield _another_list(winner, told, is_apart)
    else:
        lines = [m.line for m in told if other.reading.labelled or first < m.line < last]
        yield from (Doubt.about(line, text) for line, text in other.text if line in lines)


def _say_move(reading: Reading, moves: list[Move]) -> bool:
    return reading.labelled or _name_disks(moves) or "move" in moves[0].wording


def _name_disks(moves: list[Move]) -> bool:
    """Whether some moves name one disk and then another, as a title does not."""
    return len({move.written.disk for move in moves}) > 1


def _another_list(winner: Trial, told: list[Move], is_apart: bool) -> Doubt:
    """The doubt about a list that differs. If it may be the answer, there is no verdict."""
    line, is_as_long = told[0].line, len(told) >= len(winner.moves) - 1
    stands_alone = is_apart or winner.reading.nameless
    is_among_boards = winner.transcript.opening and not is_apart
    may_be_the_answer = stands_alone or (is_among_boards and _name_disks(told))
    effect: Effect = "refuses" if is_as_long and may_be_the_answer else "spares"
    if is_among_boards:
        problem = f"From line {line} on, the moves differ from the boards among them."
        return Doubt(line, problem, effect, fix="Print only the moves, or only the boards.")
    tells = f"{count(len(told), 'move')} differ from the list on line {winner.moves[0].line}"
    return Doubt.restart(line, tells, effect)


def _stray_boards(winner: Trial, last: Trial) -> Iterator[Doubt]:
    """Bare boards that are no list of their own may have taken lines from moves as bare as they."""
    shown, layout = winner.found.shown, winner.found.layout
    text = dict(winner.text)[winner.moves[0].line]
    is_list = last.reading.family == "states" and len(last.moves) * 2 > len(winner.moves)
    if not layout or is_list or re.search(r"[^\W\d]|>", text):
        return
    are_unlike = len({board.disks for board in shown}) > 1
    is_alone = len(shown) == 1 and winner.moves[0].line < shown[0].line < winner.moves[-1].line
    if not layout.labelled or are_unlike or is_alone:
        yield Doubt(shown[0].line, f"Line {shown[0].line} may be a board or a move.")


def _two_layouts(winner: Trial) -> Iterator[Doubt]:
    """Boards that come twice must agree. Beside moves they are only remarks."""
    if line := winner.found.at_odds:
        first = winner.found.shown[0].line  # a fault in either may be a mere misprint
        problem = f"From line {first} on, boards come in two forms, which differ on line {line}."
        effect: Effect = "spares" if winner.transcript.opening else "warns"
        yield Doubt(first, problem, effect, fix="Mend it, or print only one form.")
