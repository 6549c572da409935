"""Choosing the reading that explains a file.

Boards claim their lines first. Then each recogniser of moves gets what the ones before it left,
from the strictest format to the loosest. One of them is the list. What the others found, and what
nobody claimed, must be accounted for, or it becomes a doubt.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from explorer.errors import LimitError
from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES, MAX_LINE, TAIL_LINES
from explorer.grading.reading import (
    audit,
    boards,
    code,
    commentary,
    newlines,
    plain,
    sentences,
    shortcut,
    turns,
)
from explorer.grading.reading.batches import Batches
from explorer.grading.reading.boards import states
from explorer.grading.reading.claims import (
    A_LIST,
    NO_MOVES,
    PRINT_MOVES,
    Doubt,
    Effect,
    Line,
    Move,
    Reading,
    is_unclaimed,
)
from explorer.grading.reading.formats import EXACT, STRICT, listings
from explorer.grading.reading.prompts import with_size_in_words, without_prompts
from explorer.grading.reading.sentences.shapes import same_moves
from explorer.grading.reading.transcript import Transcript
from explorer.grading.refusal import Unreadable
from explorer.limits import MAX_MOVES, MIN_PEGS
from explorer.spelling import option
from explorer.wording import count, number, shortened


class _Trial:
    """What a reading makes of `text`: the head, less the boards in these layouts."""

    def __init__(self, reading: Reading, text: list[Line], layouts: Sequence[Reading] = ()) -> None:
        claims = list(reading.recognise(text))
        self.reading, self.text, self.layouts = reading, text, layouts
        self.moves = [claim for claim in claims if isinstance(claim, Move)]
        self.left_over = list(filter(is_unclaimed, claims))
        self.transcript = Transcript(reading)
        self.transcript.record(claims)
        # A title that comes again and again may pass for moves, but its pegs do not take turns.
        is_varied = all(len({move.written[k] for move in self.moves}) > 1 for k in (1, 2))
        self.weight = len(self.moves if is_varied or reading.form != "whole" else self.moves[:1])


def read(lines: Iterator[Line], flags: Flags) -> Transcript:
    """The moves in a file, and the doubts about them. Raises `Unreadable` if it has none."""
    head = list(_head(lines))
    if not head:
        raise Unreadable("empty", "There is no text at all. Print one move per line.")
    program = set() if flags.pattern else code.lines_of_code(head)
    said = with_size_in_words(without_prompts(head))
    output = [(line, "" if line in program else text) for line, text in said]
    at_a_glance = plain.pairs(output)
    trials = list(_trials(output, flags, is_plain=bool(at_a_glance)))
    most = max((trial.weight for trial in trials), default=0)
    # The strictest reading wins, unless a looser one finds more than twice as many moves.
    winner = next((trial for trial in trials if trial.weight * 2 >= most), None)
    if winner and winner.reading.family == NO_MOVES.family:
        return winner.transcript
    # Outside a code fence, only a labelled list of moves can be told from the program beside it.
    is_a_list = winner and winner.reading.labelled and len(winner.moves) > A_LIST
    if not winner or not most or (program and not is_a_list and not code.fences(head)):
        raise _refusal(trials, output, program, flags)
    transcript = winner.transcript
    if following := next(lines, None):
        rest = Batches(chain([following], lines))
        transcript = _read_whole(winner, output, rest)
        tail = [*output, *rest.last()][-TAIL_LINES:]
        transcript.tail = list(boards.removed(winner.layouts, tail))
    if not transcript.moves:  # what looked like one was cut short by the end of the head
        raise _refusal(trials, output, program, flags)
    # What was taken for code among the moves or next to them stays open to a second look.
    near = range(transcript.moves.lines[0] - 1, transcript.moves.lines[-1] + 2)
    doubtful = {line: text for line, text in head if line in program and line in near}
    transcript.head = [line for line in head if line[0] not in program or line[0] in doubtful]
    transcript.text = [(line, doubtful.get(line, text)) for line, text in winner.text]
    transcript.code = program
    transcript.is_plain = same_moves(at_a_glance, [move.written[1:] for move in winner.moves])
    onward = (line for line in transcript.head if line[0] >= transcript.moves.lines[0])
    complaint = commentary.complaint(onward, ((m.line, m.wording) for m in winner.moves))
    transcript.doubts += [*audit.doubts(transcript), *complaint, *newlines.doubts(transcript)]
    transcript.doubts += turns.doubts(transcript)
    if not following and (second := _second_list(winner, trials, flags)):
        told = {move.line for move in second.moves}
        transcript.doubts = [doubt for doubt in transcript.doubts if doubt.line not in told]
        trials.insert(0, second)
    for other in trials:
        transcript.doubts += _disagreements(winner, other, cut_off=bool(following))
    transcript.doubts += _stray_boards(winner, trials[-1])
    texts = dict(head)  # skipped lines are listed with their boards and prompts
    transcript.listed = [(n, shortened(texts.get(n, t).strip(), 200)) for n, t in transcript.listed]
    return transcript


def _head(lines: Iterator[Line]) -> Iterator[Line]:
    size = 0
    for taken, line in enumerate(lines, 1):
        yield line
        size += len(line[1])
        if taken == HEAD_LINES or size > MAX_LINE:
            return


def _trials(head: list[Line], flags: Flags, is_plain: bool) -> Iterator[_Trial]:
    """Every reading that claims a part of the head; that of its boards comes last."""
    if reading := next(filter(None, (learn(head, flags) for learn in EXACT)), None):
        trial = _Trial(reading, head)
        trial.transcript.boards += listings.boards(head, flags) if reading.exact else ()
        yield trial
        return
    layouts, shown, text = ([], [], head) if is_plain else boards.claim(head, flags)
    by_boards = states.learn(layouts[0], shown, text) if layouts else None
    for learn in (*STRICT, sentences.learn):
        reading = learn(text, flags)
        if reading and (trial := _Trial(reading, text, layouts)).moves:
            trial.transcript.boards = shown
            yield trial
            text = trial.left_over
    if by_boards:
        yield _Trial(by_boards, head)


def _second_list(winner: _Trial, trials: list[_Trial], flags: Flags) -> _Trial | None:
    """A list in other words before or after the winner's, which its sentences took for prose.

    A trace of the calls has lines there too, but goes on between the moves.
    """
    taken = {move.line for trial in trials for move in trial.moves}
    span = range(winner.moves[0].line, winner.moves[-1].line)
    outside = [line for line in winner.left_over if line[0] not in taken and line[0] not in span]
    if len(outside) < A_LIST or not (reading := sentences.learn(outside, flags)):
        return None
    trial = _Trial(reading, outside)
    repeats = len({move.wording for move in trial.moves}) * 2 < len(trial.moves)
    if not repeats or len(trial.transcript.moves.names()) != MIN_PEGS:
        return None
    between = _Trial(reading, [line for line in winner.left_over if line[0] in span])
    return trial if len(between.moves) < A_LIST else None


def _refusal(tried: list[_Trial], head: list[Line], source: set[int], flags: Flags) -> Unreadable:
    said = (claim for line, text in head for claim in commentary.claims(line, text.strip()[:300]))
    if crash := next((c for c in said if isinstance(c, Doubt) and c.reason == "crashed"), None):
        return crash.refusal()
    if source:
        message = f"This is a program, not its output. Run it with {option('programs')}."
        return Unreadable("source_code", message, min(source))
    if flags.pattern is not None:
        message = f"No line matches {option('pattern')}. Compare it with a line of the file."
        return Unreadable("no_moves", message)
    causes = chain(sentences.why_no_moves(head), *(trial.transcript.doubts for trial in tried))
    if cause := next(causes, None):
        return cause.refusal()
    fix = f"Or describe them with {option('pattern')} and {option('peg_names')}."
    if alike := audit.commonest(head):
        doubt = Doubt.about(*alike[0], f"and {len(alike) - 1} like it were not understood as moves")
        return Unreadable("no_moves", f"{doubt.problem} {PRINT_MOVES} {fix}", doubt.line)
    return Unreadable("no_moves", f"No moves were found. {PRINT_MOVES} {fix}")


def _read_whole(winner: _Trial, head: list[Line], rest: Batches) -> Transcript:
    """Read a file that goes on, from its beginning, since the head may end inside a move."""
    transcript, texts = Transcript(winner.reading), dict(head)
    passages: Iterable[Iterable[Line]] = [chain(head, rest.lines())]
    if winner.reading.family != "states":
        transcript.boards = winner.transcript.boards
        # No line may be kept from a recogniser that needs the lines before it.
        has_board_lines = {b.line for b in transcript.boards[2:]} - {m.line for m in winner.moves}
        if not has_board_lines and not winner.reading.nameless:
            new = shortcut.new_lines(rest, [(texts[m.line], m) for m in winner.moves], transcript)
            passages = chain([head], zip(new))
    lines = (line for passage in passages for line in boards.removed(winner.layouts, passage))
    taken = texts.keys() - dict(winner.text).keys()  # by stricter recognisers
    transcript.record(winner.reading.recognise(line for line in lines if line[0] not in taken))
    if len(transcript.moves) > MAX_MOVES:
        raise LimitError(f"The list has more than {number(MAX_MOVES)} moves.")
    return transcript


def _disagreements(winner: _Trial, other: _Trial, cut_off: bool) -> Iterator[Doubt]:
    """The doubts about another reading, unless it only tells the same moves again."""
    listed, first, last = winner.moves, winner.moves[0].line, winner.moves[-1].line
    told = [move for move in other.moves if not move.fault and (move.line <= last or not cut_off)]
    is_a_title = other.weight == 1 < len(told) and not (other.reading.labelled or _name_disks(told))
    ours, theirs = ([move.written[1:] for move in moves] for moves in (listed, told))
    lacks_the_start = other.transcript.opening and not other.transcript.opening.is_tower
    if is_a_title or same_moves(ours[1:] if lacks_the_start else ours, theirs, cut_off):
        return
    if other is not winner and other.reading.family == "data" and not cut_off:
        # A bracket that is left open swallows lines.
        yield from (replace(d, effect="spares") for d in other.transcript.doubts if d.fix)
    is_apart = len(told) >= A_LIST and (told[-1].line < first or last < told[0].line)
    if other.reading.family == "states" and not is_apart:  # a wrong one only gets a warning
        if len(told) > len(listed) + cut_off and other is not winner:
            problem = f"The boards show {count(len(told), 'move')}, but {len(listed)} were read."
            yield Doubt(told[0].line, problem, fix="Print every move, or only the boards.")
    elif len(told) >= A_LIST:
        yield _another_list(winner, told, is_apart)
    else:
        lines = [m.line for m in told if other.reading.labelled or first < m.line < last]
        yield from (Doubt.about(line, text) for line, text in other.text if line in lines)


def _name_disks(moves: list[Move]) -> bool:
    """Whether some moves name one disk and then another, as a title does not."""
    return len({move.written.disk for move in moves}) > 1


def _another_list(winner: _Trial, told: list[Move], is_apart: bool) -> Doubt:
    """The doubt about a list that differs. If it may be the answer, there is no verdict."""
    line, is_as_long = told[0].line, len(told) >= len(winner.moves) - 1
    stands_alone = is_apart or winner.reading.nameless
    if winner.transcript.opening and not stands_alone:
        problem = f"From line {line} on, the moves differ from the boards among them."
        effect: Effect = "refuses" if is_as_long and _name_disks(told) else "spares"
        return Doubt(line, problem, effect, fix="Print only the moves, or only the boards.")
    tells = f"{count(len(told), 'move')} differ from the list on line {winner.moves[0].line}"
    return Doubt.restart(line, tells, "refuses" if is_as_long and stands_alone else "spares")


def _stray_boards(winner: _Trial, last: _Trial) -> Iterator[Doubt]:
    """Bare boards that are no list of their own may have taken lines from moves as bare as they."""
    shown, text = winner.transcript.boards, dict(winner.text)[winner.moves[0].line]
    is_list = last.reading.family == "states" and len(last.moves) * 2 > len(winner.moves)
    if not (shown and winner.layouts) or is_list or re.search(r"[^\W\d]|>", text):
        return
    are_unlike = len({board.disks for board in shown}) > 1
    is_alone = len(shown) == 1 and winner.moves[0].line < shown[0].line < winner.moves[-1].line
    if not winner.layouts[0].labelled or are_unlike or is_alone:
        yield Doubt(shown[0].line, f"Line {shown[0].line} may be a board or a move.")
