"""Reading a long list fast. A solution says the same few things over and over.

So past the head, a line that was one move before is that move again, and no recogniser sees it.
Its step number and its state differ every time, and are cut out first.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat

from explorer.grading.limits import REMEMBERED
from explorer.grading.reading.batches import Batches
from explorer.grading.reading.claims import Line, Move
from explorer.grading.reading.transcript import Moves, Transcript

Examples = Sequence[tuple[str, Move]]  # the moves of the head, each with the text of its line

_STATE = re.compile(r"[A-J]{5,}|\[[\d, ]*\]")
_MOST_NUMBERS = 6  # on a line, before its step number


def new_lines(rest: Batches, examples: Examples, transcript: Transcript) -> Iterator[Line]:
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


def _unknown(rest: Batches, known: dict[str, int], moves: Moves) -> Iterator[Line]:
    """Where there is nothing to cut out, a batch of known lines is recorded at once."""
    for batch in rest:
        codes = list(map(known.get, batch.values(), repeat(-1)))
        if -1 in codes:
            yield from batch.items()
        else:
            moves.codes.fromlist(codes)
            moves.lines.fromlist(list(batch))


def _at_step(examples: Examples) -> Callable[[str], re.Match[str] | None] | None:
    """A way to split a line at its step number, if that always has the same place."""
    for earlier in range(_MOST_NUMBERS):
        split = re.compile(rf"(\D*(?:\d+\D+){{{earlier}}})(\d{{1,11}})(.*)").match
        if all((parts := split(text)) and int(parts[2]) == m.step for text, m in examples[1:200]):
            return split
    return None
