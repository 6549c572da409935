"""Finding the boards in a file, before anything looks for moves.

Each module offers *layouts*: readings that claim boards and hand on what is left of each line. One
test tells which is real: boards show the same disks again and again, each once. Moves do not.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from operator import itemgetter

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.boards import cells, heights, periods, pictures, stacks, words
from explorer.grading.reading.claims import Board, Doubt, Line, Reading
from explorer.limits import MIN_PEGS

Offer = Callable[[Sequence[Line], Flags], Iterable[Reading]]
_Kind = tuple[Offer, ...]  # a file has at most one layout of each

_LONGEST = 5_000  # characters of a line that a layout is learned from


def claim(head: list[Line], flags: Flags) -> tuple[list[Reading], list[Board], list[Line]]:
    """The layouts of a file, the boards in the first of them, and the text without any boards."""
    layouts: list[Reading] = []
    shown: list[Board] = []
    text = head
    marked = (pictures.layouts, stacks.layouts, heights.layouts)
    whole = (*marked, periods.layouts, cells.layouts, words.of_places, words.of_tuples)
    kinds: list[_Kind] = [whole, (words.layouts,)]  # a word may stand beside a board
    while best := _best(kinds, text, flags):
        kind, layout = best
        kinds.remove(kind)
        layouts.append(layout)
        claims = list(layout.recognise(text))
        shown = shown or [claim for claim in claims if isinstance(claim, Board)]
        text = [claim for claim in claims if isinstance(claim, tuple)]
    return layouts, shown, text


def removed(layouts: Iterable[Reading], lines: Iterable[Line]) -> Iterable[Line]:
    """The lines without their boards."""
    for layout in layouts:
        lines = (claim for claim in layout.recognise(lines) if isinstance(claim, tuple))
    return lines


def _best(kinds: list[_Kind], text: list[Line], flags: Flags) -> tuple[_Kind, Reading] | None:
    sample = [(line, said[:_LONGEST]) for line, said in text[:LAYOUT_LINES]]
    offered = (
        (kind, layout) for kind in kinds for offer in kind for layout in offer(sample, flags)
    )
    fits = {(kind, layout): _fit(layout, sample) for kind, layout in offered}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else None


def _fit(layout: Reading, sample: Sequence[Line]) -> tuple[int, ...]:
    """The signs that a layout is real, the plainest first; none if it finds no boards.

    The pegs of moves may pass for labels, but come in no one order. A square grid that is read
    sideways opens with no tower. A cut through the disks finds fewer steps of one disk, and a whole
    tower may pass for a disk that moves once. A piece of the base may pass for a further disk,
    which never moves, and a rule for a further peg. Indented moves can add up to a board by chance,
    but leave torn ones between.
    """
    claims = list(layout.recognise(sample))
    boards = [claim for claim in claims if isinstance(claim, Board)]
    torn = sum(isinstance(claim, Doubt) for claim in claims)
    proper = Counter(board.disks for board in boards if len(set(board.disks)) == len(board.disks))
    disks, alike = max(proper.items(), key=itemgetter(1), default=((), 0))
    sizes = [len(stack) for board in boards for stack in board.stacks]
    places = [board.places for board in boards]
    moves = [new - old for old, new in pairwise(places) if len(new - old) == len(old - new) == 1]
    # Sooner or later a peg is empty and a disk lies on another, though not in every short game.
    may_name_pegs = alike > 2 and disks == (1, 2) and max(sizes) == 1  # "from: 0, via: 1, to: 2"
    if not alike or ((all(sizes) or may_name_pegs) and not len(boards) - 1 == len(moves) > 1):
        return ()
    moving = {disk for move in moves for disk, _ in move}
    has_tower, steps = boards[0].is_tower and len(disks) > 1, len(moves) * len(moving)
    in_one_order = layout.labelled or len({board.labels for board in boards}) == 1
    size = len(disks) + len(boards[0].stacks)
    fit = (in_one_order, max(steps * (1 + has_tower), 1), has_tower, steps, alike, -size)
    are_most = alike * 2 > len(boards)
    if layout.labelled:  # then they are boards even if the program loses a disk on the way
        may_be_fields = boards[0].labels and max(sizes) == 1  # as in "from: 0, to: 2, depth: 2"
        return fit if are_most or not (all(boards[0].stacks) or may_be_fields) else ()
    is_stacked = max(sizes) > 1 or (len(disks) == 1 and alike <= MIN_PEGS and in_one_order)
    is_a_game = (moves or has_tower) and torn * 2 <= len(boards)
    return fit if is_stacked and is_a_game and alike > 1 and are_most else ()
