"""Finding the boards in a file, before anything looks for moves.

Each module offers *layouts*: readings that claim boards and hand on what is left of each line. The
`evidence` tells which is real.
"""

from collections.abc import Callable, Iterable, Sequence

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.boards import cells, heights, periods, pictures, stacks, words
from explorer.grading.reading.boards.evidence import Evidence
from explorer.grading.reading.claims import Board, Line, Reading

Offer = Callable[[Sequence[Line], Flags], Iterable[Reading]]
_Kind = tuple[Offer, ...]  # a file may show each board once in every kind

_LONGEST = 5_000  # characters of a line that a layout is learned from


def claim(head: list[Line], flags: Flags) -> tuple[list[Reading], list[Board], list[Line]]:
    """The layouts of a file, the boards in the best of them, and the text without any boards."""
    layouts: list[Reading] = []
    shown: list[Board] = []
    text = head
    of_pegs = (stacks.layouts, heights.layouts, periods.layouts, cells.layouts)
    written = (*of_pegs, words.of_places, words.of_tuples)
    kinds: list[_Kind] = [(pictures.layouts,), written, (words.layouts,)]
    while best := _best(kinds, text, flags):
        kind, layout = best
        kinds.remove(kind)
        claims = list(layout.recognise(text))
        found = [claim for claim in claims if isinstance(claim, Board)]
        if not shown or _come_again(shown, found):
            layouts.append(layout)
            shown, text = shown or found, [claim for claim in claims if isinstance(claim, tuple)]
    return layouts, shown, text


def removed(layouts: Iterable[Reading], lines: Iterable[Line]) -> Iterable[Line]:
    """The lines without their boards."""
    for layout in layouts:
        lines = (claim for claim in layout.recognise(lines) if isinstance(claim, tuple))
    return lines


def _come_again(shown: list[Board], found: list[Board]) -> bool:
    """Whether a further layout only shows the same boards in turn, however it numbers the disks."""
    first, again = ((list(map(len, board.stacks)) for board in some) for some in (shown, found))
    return all(heights in first for heights in again)  # each search goes on from the last


def _best(kinds: list[_Kind], text: list[Line], flags: Flags) -> tuple[_Kind, Reading] | None:
    sample = [(line, said[:_LONGEST]) for line, said in text[:LAYOUT_LINES]]
    offered = (
        (kind, layout) for kind in kinds for offer in kind for layout in offer(sample, flags)
    )
    fits = {(kind, layout): Evidence(layout, sample).fit() for kind, layout in offered}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else None
