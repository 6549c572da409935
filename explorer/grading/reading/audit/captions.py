"""Lines among a list of boards that are its moves, but with one peg printed for both.

No recogniser takes "A A" or "move 1 1" for a move, since other data looks like that. The boards
show what such lines are: one of their two values is the source or the target of each step.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from explorer.grading.limits import LISTED_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, Doubt, count_on
from explorer.grading.reading.outlines import Skipped
from explorer.grading.reading.transcript import Transcript

_VALUE = re.compile(r"\d+|(?<![^\W\d])[^\W\d](?![^\W\d])")  # a number or a lone letter
_TERSE = lexicon.MOVE | lexicon.STEP | lexicon.DISK | lexicon.PEG


def doubts(transcript: Transcript) -> Iterator[Doubt]:
    """A doubt about each print statement that seems to tell the steps, and tells them wrongly."""
    if not transcript.opening or len(transcript.moves) < A_LIST - 1:
        return
    _, sources, targets = zip(*islice(transcript.moves, LISTED_LINES), strict=True)
    unseen = int(not transcript.opening.is_tower)  # the move that leads to the first board
    for outline, texts in Skipped(transcript).by_statement().items():
        said = {line: _VALUE.findall(text)[-2:] for line, text in texts.items()}
        stays = [line for line, pair in said.items() if pair[:1] == pair[1:] != []]
        is_terse = all(part in _TERSE for part in outline if part.isalpha())
        if not (stays and is_terse and len(said) >= A_LIST) or min(map(len, said.values())) < 2:
            continue
        first, second = zip(*islice(said.values(), unseen, None), strict=True)
        are_pegs = len({*first, *second}) <= len(transcript.opening.stacks) and not count_on(
            first, [1 + unseen]
        )
        if are_pegs and (_is_renamed(first, sources) or _is_renamed(second, targets)):
            what = "may be a move to the peg that it leaves"
            yield Doubt.about(stays[0], texts[stays[0]], what, "refuses")


def _is_renamed(column: Sequence[str], pegs: Sequence[str]) -> bool:
    """Whether some values name these pegs, one for one."""
    names = set(zip(column, pegs, strict=False))
    return len(names) == len(dict(names)) == len({peg for _, peg in names})
