"""Finding the boards in a file, before anything looks for moves.

Each module offers *layouts*: readings that claim boards and hand on what is left of each line. The
`evidence` tells which is real. A file may also show its boards `twice`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.boards import cells, heights, periods, pictures, stacks, twice, words
from explorer.grading.reading.boards.evidence import Evidence
from explorer.grading.reading.claims import Board, Line, Reading, is_unclaimed

Offer = Callable[[Sequence[Line], Flags], Iterable[Reading]]
_Kind = tuple[Offer, ...]  # a file may show each board once in every kind

_LONGEST = 5_000  # characters of a line that a layout is learned from


class Found(NamedTuple):
    """The boards in the head of a file."""

    text: list[Line]  # what is left without them
    shown: list[Board]
    layout: Reading | None = None
    at_odds: int | None = None  # the first line on which a further layout differs


def find(head: list[Line], flags: Flags) -> Found:
    """Let the best layout claim its boards, and then the best of each other kind."""
    found = Found(head, [])
    of_pegs = (stacks.layouts, heights.layouts, periods.layouts, cells.layouts)
    written = (*of_pegs, words.of_places, words.of_tuples)
    kinds: list[_Kind] = [(pictures.layouts,), written, (words.layouts,)]
    while best := _best(kinds, found.text, flags):
        kind, layout = best
        kinds.remove(kind)
        claims = list(layout.recognise(found.text))
        boards = [claim for claim in claims if isinstance(claim, Board)]
        text = list(filter(is_unclaimed, claims))
        if not found.layout:
            found = Found(text, boards, layout)
        elif twice.are_alike(found.shown, boards):
            at_odds = found.at_odds or twice.disagreement(found.shown, boards)
            found = Found(text, found.shown, twice.joined(found.layout, layout), at_odds)
    return found


def _best(kinds: list[_Kind], text: list[Line], flags: Flags) -> tuple[_Kind, Reading] | None:
    sample = [(line, said[:_LONGEST]) for line, said in text[:LAYOUT_LINES] if said]
    offered = (
        (kind, layout) for kind in kinds for offer in kind for layout in offer(sample, flags)
    )
    fits = {(kind, layout): Evidence(layout, sample).fit() for kind, layout in offered}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else None
