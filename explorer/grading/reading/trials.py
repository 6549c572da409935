"""Trying each recogniser on the head of a file.

Boards claim their lines first. Then each recogniser of moves gets what the ones before it left,
from the strictest format to the loosest.
"""

from collections.abc import Iterable, Iterator

from explorer.grading.flags import Flags
from explorer.grading.reading import boards, sentences
from explorer.grading.reading.boards import Found, states
from explorer.grading.reading.claims import Line, Move, Reading, is_unclaimed
from explorer.grading.reading.formats import EXACT, STRICT, listings
from explorer.grading.reading.transcript import Transcript


class Trial:
    """What a reading makes of `text`, in a file in which these boards were `found`."""

    def __init__(self, reading: Reading, text: list[Line], found: Found | None = None) -> None:
        claims = list(reading.recognise(text))
        self.reading, self.text, self.found = reading, text, found or Found(text, [])
        self.moves = [claim for claim in claims if isinstance(claim, Move)]
        self.left_over = list(filter(is_unclaimed, claims))
        self.transcript = Transcript(reading)
        self.transcript.record(claims)
        # A title that comes again and again may pass for moves, but its pegs do not take turns.
        # Where the words are plain, one peg that changes is enough: the other is misprinted.
        enough = any if reading.is_explicit else all
        is_varied = enough(len({move.written[k] for move in self.moves}) > 1 for k in (1, 2))
        self.weight = len(self.moves if is_varied or reading.form != "whole" else self.moves[:1])

    def given(self, lines: Iterable[Line]) -> Iterable[Line]:
        """What its reading gets of further lines. Only a list of states gets the boards."""
        layout = self.found.layout
        return layout.left_over(lines) if layout and self.reading.family != "states" else lines


def try_all(head: list[Line], flags: Flags, is_plain: bool) -> Iterator[Trial]:
    """Every reading that claims a part of the head; that of its boards comes last."""
    if reading := next(filter(None, (learn(head, flags) for learn in EXACT)), None):
        trial = Trial(reading, head)
        trial.transcript.boards += listings.boards(head, flags) if reading.exact else ()
        yield trial
        return
    found = Found(head, []) if is_plain else boards.find(head, flags)
    text = found.text
    for learn in (*STRICT, sentences.learn):
        reading = learn(text, flags)
        if reading and (trial := Trial(reading, text, found)).moves:
            trial.transcript.boards = found.shown
            yield trial
            text = trial.left_over
    if found.layout and (reading := states.learn(found.layout, found.shown, found.text)):
        yield Trial(reading, head, found)
