"""Reading a long file fast. A solution says the same few things over and over.

So past the head, a line that was one move before is that move again, and no recogniser sees it.
Its step number and its state differ every time, and are cut out first.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat

from explorer.errors import LimitError
from explorer.grading.limits import REMEMBERED, TAIL_LINES
from explorer.grading.reading.claims import Line, Move
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.transcript import Excerpt, Transcript
from explorer.grading.reading.trials import Trial
from explorer.limits import MAX_MOVES
from explorer.wording import number

_Examples = Sequence[tuple[str, Move]]  # the moves of the head, each with the text of its line

_STATE = re.compile(r"[A-J]{5,}|\[[\d, ]*\]")
_MOST_NUMBERS = 6  # on a line, before its step number


def read_whole(winner: Trial, head: list[Line], following: Iterator[Line]) -> Transcript:
    """Read a file again from its beginning, since the head may end inside a move."""
    transcript, texts, rest = Transcript(winner.reading), dict(head), _Batches(following)
    passages: Iterable[Iterable[Line]] = [chain(head, rest.lines())]
    if winner.reading.family != "states":
        transcript.boards = winner.transcript.boards
        # No line may be kept from a recogniser that needs the lines before it.
        has_board_lines = {b.line for b in transcript.boards[2:]} - {m.line for m in winner.moves}
        if not has_board_lines and not winner.reading.nameless:
            new = _new_lines(rest, [(texts[m.line], m) for m in winner.moves], transcript)
            passages = chain([head], zip(new))
    lines = (line for passage in passages for line in winner.given(passage))
    taken = texts.keys() - dict(winner.text).keys()  # by stricter recognisers
    transcript.record(winner.reading.recognise(line for line in lines if line[0] not in taken))
    if len(transcript.moves) > MAX_MOVES:
        raise LimitError(f"The list has more than {number(MAX_MOVES)} moves.")
    tail = [*head, *rest.last()][-TAIL_LINES:]
    transcript.excerpt = Excerpt(tail=list(winner.given(tail)))
    return transcript


class _Batches:
    """The lines past the head, once and in batches: any work for each line slows a list down."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._latest: deque[dict[int, str]] = deque(maxlen=2)  # the last may be short

    def __iter__(self) -> Iterator[dict[int, str]]:
        while batch := dict(islice(self._lines, TAIL_LINES)):
            self._latest.append(batch)
            yield batch

    def lines(self) -> Iterator[Line]:
        return chain.from_iterable(batch.items() for batch in self)

    def last(self) -> list[Line]:
        return [line for batch in self._latest for line in batch.items()]


def _new_lines(rest: _Batches, examples: _Examples, transcript: Transcript) -> Iterator[Line]:
    """Record the lines that are known to be a move, and hand on the others."""
    split = _at_step(examples)
    # Without its state a line must still tell its move, which "[1] -> [3]" does not.
    meanings = {(_STATE.sub("", text), move.written) for text, move in examples}
    has_states = _STATE.search(examples[-1][0]) and len(dict(meanings)) == len(meanings)
    known: dict[str, int] = {}
    codes, numbers = transcript.moves.codes, transcript.moves.lines
    lines = rest.lines() if split or has_states else _unknown(rest, known, transcript.moves)
    for line, text in lines:
        parts = split(text) if split else None
        key = parts[1] + parts[3] if parts else text
        if has_states:
            key = _STATE.sub("", key)
        if key in known:
            if parts:
                transcript.count_step(line, int(parts[2]))
            codes.append(known[key])
            numbers.append(line)
            continue
        before = len(codes)
        yield line, text  # by the time the next line is asked for, this one is recorded
        if len(codes) == before + 1 and numbers[-1] == line and len(known) < REMEMBERED:
            known[key] = codes[-1]


def _unknown(rest: _Batches, known: dict[str, int], moves: Moves) -> Iterator[Line]:
    """Where there is nothing to cut out, a batch of known lines is recorded at once."""
    for batch in rest:
        codes = list(map(known.get, batch.values(), repeat(-1)))
        if -1 in codes:
            yield from batch.items()
        else:
            moves.codes.fromlist(codes)
            moves.lines.fromlist(list(batch))


def _at_step(examples: _Examples) -> Callable[[str], re.Match[str] | None] | None:
    """A way to split a line at its step number, if that always has the same place."""
    for earlier in range(_MOST_NUMBERS):
        split = re.compile(rf"(\D*(?:\d+\D+){{{earlier}}})(\d{{1,11}})(.*)").match
        if all((parts := split(text)) and int(parts[2]) == m.step for text, m in examples[1:200]):
            return split
    return None
