"""Choosing the reading that explains a file.

Of the `trials` on its head, one is the list. That reading goes on to the end of the file. What the
others found, and what nobody claimed, goes to the `audit`.
"""

from collections.abc import Iterator
from itertools import chain

from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES, MAX_LINE
from explorer.grading.reading import audit, code, no_moves, plain, prompts, streaming, waits
from explorer.grading.reading.audit import other_lists
from explorer.grading.reading.claims import A_LIST, NO_MOVES, Line
from explorer.grading.reading.sentences.shapes import same_moves
from explorer.grading.reading.transcript import Excerpt, Transcript
from explorer.grading.reading.trials import Trial, try_all
from explorer.grading.refusal import Unreadable
from explorer.wording import shortened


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
        transcript = streaming.read_whole(winner, output, chain([following], lines))
    if not transcript.moves:  # what looked like one was cut short by the end of the head
        raise no_moves.refusal(trials, output, program, flags)

    transcript.excerpt = _excerpt(transcript, head, winner.text, program)
    if trials[-1] is not winner and trials[-1].transcript.opening:
        transcript.by_boards = trials[-1].transcript
    transcript.is_plain = same_moves(at_a_glance, [move.written[1:] for move in winner.moves])
    transcript.doubts += list(audit.doubts(transcript, winner))
    other_lists.add_doubts(transcript, winner, trials, flags, cut_off=bool(following))
    listed = transcript.remarks.listed
    listed[:] = [(line, shortened(texts.get(line, text).strip(), 200)) for line, text in listed]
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


def _excerpt(
    transcript: Transcript, head: list[Line], text: list[Line], program: set[int]
) -> Excerpt:
    """What was taken for code among the moves or next to them stays open to a second look."""
    near = range(transcript.moves.lines[0] - 1, transcript.moves.lines[-1] + 2)
    doubtful = {line: said for line, said in head if line in program and line in near}
    head = [line for line in head if line[0] not in program or line[0] in doubtful]
    text = [(line, doubtful.get(line, said)) for line, said in text]
    return Excerpt(head, text, transcript.excerpt.tail, program)
