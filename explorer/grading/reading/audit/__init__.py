"""Accounting for all that the chosen reading leaves over. What stays unexplained is a doubt.

- `skipped`: a line may be a torn move.
- `newlines`: a line may hold several moves.
- `turns`: the lines of one print statement may be every other move.
- `captions`: the lines among boards may be misprinted moves.
- `other_lists`: another recogniser may have found other moves.
"""

from collections.abc import Iterator

from explorer.grading.reading import commentary
from explorer.grading.reading.audit import captions, newlines, skipped, turns
from explorer.grading.reading.claims import Doubt
from explorer.grading.reading.transcript import Transcript
from explorer.grading.reading.trials import Trial


def doubts(transcript: Transcript, winner: Trial) -> Iterator[Doubt]:
    """The doubts about the lines of the head, given the trial that was made on them."""
    yield from skipped.doubts(transcript)
    onward = (line for line in transcript.excerpt.head if line[0] >= transcript.moves.lines[0])
    yield from commentary.complaints(onward, ((move.line, move.wording) for move in winner.moves))
    yield from newlines.doubts(transcript)
    yield from turns.doubts(transcript)
    yield from captions.doubts(transcript, winner.found.text)
