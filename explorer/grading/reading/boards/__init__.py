"""Finding the boards in a file, before anything looks for moves.

Each module offers *layouts*: readings that claim boards and hand on what is left of each line. The
`evidence` tells which is real.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.boards import cells, heights, periods, pictures, stacks, twice, words
from explorer.grading.reading.boards.evidence import Evidence
from explorer.grading.reading.claims import Board, Line, Reading

Offer = Callable[[Sequence[Line], Flags], Iterable[Reading]]
_Kind = tuple[Offer, ...]  # a file may show each board once in every kind

_LONGEST = 5_000  # characters of a line that a layout is learned from


@dataclass
class Found:
    """The boards in the head of a file."""

    text: list[Line]  # what is left without them
    layouts: list[Reading] = field(default_factory=list)  # the best comes first
    shown: list[Board] = field(default_factory=list)  # in the best layout
    at_odds: int | None = None  # the first line on which another layout disagrees with it


def find(head: list[Line], flags: Flags) -> Found:
    """Let the best layout claim its boards, and then the best of each other kind."""
    found = Found(head)
    of_pegs = (stacks.layouts, heights.layouts, periods.layouts, cells.layouts)
    written = (*of_pegs, words.of_places, words.of_tuples)
    kinds: list[_Kind] = [(pictures.layouts,), written, (words.layouts,)]
    while best := _best(kinds, found.text, flags):
        kind, layout = best
        kinds.remove(kind)
        claims = list(layout.recognise(found.text))
        boards = [claim for claim in claims if isinstance(claim, Board)]
        if not found.shown:
            found.shown = boards
        elif twice.are_alike(found.shown, boards):
            found.at_odds = found.at_odds or twice.disagreement(found.shown, boards)
        else:
            continue
        found.layouts.append(layout)
        found.text = [claim for claim in claims if isinstance(claim, tuple)]
    return found


def removed(layouts: Iterable[Reading], lines: Iterable[Line]) -> Iterable[Line]:
    """The lines without their boards."""
    for layout in layouts:
        lines = (claim for claim in layout.recognise(lines) if isinstance(claim, tuple))
    return lines


def _best(kinds: list[_Kind], text: list[Line], flags: Flags) -> tuple[_Kind, Reading] | None:
    sample = [(line, said[:_LONGEST]) for line, said in text[:LAYOUT_LINES] if said]
    offered = (
        (kind, layout) for kind in kinds for offer in kind for layout in offer(sample, flags)
    )
    fits = {(kind, layout): Evidence(layout, sample).fit() for kind, layout in offered}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else None
