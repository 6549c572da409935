"""Choosing the reading that explains a file.

Of the `trials` on its head, one is the list. That reading goes on to the end of the file. What the
others found, and what nobody claimed, goes to the `audit`.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from explorer.errors import LimitError
from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES, MAX_LINE, TAIL_LINES
from explorer.grading.reading import audit, boards, code, no_moves, plain, prompts, shortcut, waits
from explorer.grading.reading.audit import other_lists
from explorer.grading.reading.batches import Batches
from explorer.grading.reading.claims import A_LIST, NO_MOVES, Line
from explorer.grading.reading.sentences.shapes import same_moves
from explorer.grading.reading.transcript import Transcript
from explorer.grading.reading.trials import Trial, try_all
from explorer.grading.refusal import Unreadable
from explorer.limits import MAX_MOVES
from explorer.wording import number, shortened


def read(lines: Iterator[Line], flags: Flags) -> Transcript:
    """The moves in a file, and the doubts about them. Raises `Unreadable` if it has none."""
    head = list(_head(lines))
    if not head:
        raise Unreadable("empty", "There is no text at all. Print one move per line.")
    texts = dict(head)  # skipped lines are listed with their boards and prompts
    if wait := waits.find(head, flags.pattern):
        head, lines = list(waits.without(wait, head)), waits.without(wait, lines)
    program = set() if flags.pattern else code.lines_of_code(head)
    said = prompts.with_size_in_words(prompts.without_prompts(head))
    output = [(line, "" if line in program else text) for line, text in said]
    at_a_glance = plain.pairs(output)
    trials = list(try_all(output, flags, is_plain=bool(at_a_glance)))
    winner = _winner(trials, among_code=bool(program) and not code.fences(head))
    if winner is None:
        raise no_moves.refusal(trials, output, program, flags)
    if winner.reading.family == NO_MOVES.family:
        return winner.transcript

    transcript = winner.transcript
    if following := next(lines, None):
        transcript = _read_whole(winner, output, Batches(chain([following], lines)))
    if not transcript.moves:  # what looked like one was cut short by the end of the head
        raise no_moves.refusal(trials, output, program, flags)

    _keep_text(transcript, head, winner.text, program)
    if trials[-1] is not winner and trials[-1].transcript.opening:
        transcript.by_boards = trials[-1].transcript
    transcript.is_plain = same_moves(at_a_glance, [move.written[1:] for move in winner.moves])
    transcript.doubts += list(audit.doubts(transcript, winner.moves))
    other_lists.add_doubts(transcript, winner, trials, flags, cut_off=bool(following))
    transcript.listed = [(n, shortened(texts.get(n, t).strip(), 200)) for n, t in transcript.listed]
    return transcript


def _head(lines: Iterator[Line]) -> Iterator[Line]:
    size = 0
    for taken, line in enumerate(lines, 1):
        yield line
        size += len(line[1])
        if taken == HEAD_LINES or size > MAX_LINE:
            return


def _winner(trials: list[Trial], among_code: bool) -> Trial | None:
    """The strictest reading wins, unless a looser one finds more than twice as many moves."""
    most = max((trial.weight for trial in trials), default=0)
    best = next((trial for trial in trials if trial.weight * 2 >= most), None)
    if best is None or best.reading.family == NO_MOVES.family:
        return best
    # Outside a code fence, only a labelled list of moves can be told from the program beside it.
    is_a_list = best.reading.labelled and len(best.moves) > A_LIST
    return best if most and (is_a_list or not among_code) else None


def _read_whole(winner: Trial, head: list[Line], rest: Batches) -> Transcript:
    """Read a file that goes on, from its beginning, since the head may end inside a move."""
    transcript, texts = Transcript(winner.reading), dict(head)
    transcript.captions = winner.transcript.captions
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
    tail = [*head, *rest.last()][-TAIL_LINES:]
    transcript.tail = list(boards.removed(winner.layouts, tail))
    return transcript


def _keep_text(
    transcript: Transcript, head: list[Line], text: list[Line], program: set[int]
) -> None:
    """What was taken for code among the moves or next to them stays open to a second look."""
    near = range(transcript.moves.lines[0] - 1, transcript.moves.lines[-1] + 2)
    doubtful = {line: said for line, said in head if line in program and line in near}
    transcript.head = [line for line in head if line[0] not in program or line[0] in doubtful]
    transcript.text = [(line, doubtful.get(line, said)) for line, said in text]
    transcript.code = program
