"""Which column of some phrases is the step, the disk, the source and the target."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sentences.columns import LEADS, Columns, is_ruler
from explorer.grading.reading.sentences.directions import SAYS_FROM, SAYS_TO
from explorer.grading.reading.textbook import has_its_disks, has_one_of_its_ends
from explorer.grading.reading.tokens import BACKWARD


def find_frame(table: Columns) -> Frame | None:
    """The frame of phrases that share a shape, if any."""
    pair = max(table.pairs(), key=lambda pair: _signs_of_pegs(table, *pair), default=None)
    return _disk_and_target(table) or (_two_pegs(table, *pair) if pair else None)


def often_stay(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether over a third of some pairs have one value twice."""
    return sum(source == target for source, target in pairs) * 3 > len(pairs)


def _signs_of_pegs(table: Columns, first: int, second: int) -> tuple[int, ...]:
    """The signs that two columns are the pegs of a move, the plainest first."""
    pair, words = (first, second), table.link(first, second)
    link = words.strength()
    names = not set(pair) <= set(table.numbers) or table.spares(*pair)
    varying = sum(place in table.varying for place in pair)
    is_labelled = any(table.labels[place] for place in pair)
    return (
        table.columns[first] != table.columns[second] or (link == varying == 2 and not is_labelled),
        not any(has_its_disks(table.columns[place]) for place in pair),
        varying == 2 or (varying == 1 and link == 2),
        link == 2,
        len(table.rows) > 3 and table.take_turns(first, second),
        not is_labelled,
        link,
        not words.says_between(),  # a direction says more
        varying == 2,  # in "de A para a base B" the word "a" is no peg
        sum(set(table.columns[place]) <= set("abc") for place in pair),
        # Numbers before the pegs are steps or disks, and names after them are remarks.
        -first if names else first - second,
        -second if names else second,
    )


def _two_pegs(table: Columns, first: int, second: int) -> Frame | None:
    """The frame with these pegs, unless the rows are rather counts or states."""
    link, spares = table.link(first, second), table.spares(first, second)
    linked, crowded = link.strength() > 0, bool(spares)
    pairs = table.side_by_side(first, second)
    # Data often has one value twice. A misprinted move has too, but its other peg gives it away.
    stay = often_stay(pairs) and not (table.is_terse() and has_one_of_its_ends(pairs))
    is_data = crowded or stay or (table.bare and first > 2)
    is_a_series = table.bare and len(table.words) > max(5, len(table.rows))
    are_disks = table.labels[first] == table.labels[second] == "disk"  # "smaller(d1, d2)"
    # In "disk 1 from red to blue, 1 move" the word "to" does not lead to the last number.
    is_led = table.before(second) in LEADS or link.strength() == 2
    are_equal = stay and table.columns[first] == table.columns[second]
    are_counts = second in table.numbers and not is_led and are_equal
    both_vary = first in table.varying and second in table.varying
    are_counts |= not both_vary and any(map(table.counts_the_rows, (first, second)))  # "2 of 3"
    if is_a_series or ((is_data or are_disks) and not linked) or are_counts:
        return None
    disk, step = _disk_and_step(table, first, second, spares)
    others = (p for p in table.columns if p < first or p not in table.numbers)
    stuck = len(table.rows) > 2 and any(map(table.is_stuck, {*others} - {first, second}))
    frame = Frame(first, second, disk, step, linked, crowded=crowded, stuck=stuck)
    says_disk = disk is not None and table.says_disk(disk)
    # Without a word for each peg, only values that come and go for a while are surely pegs.
    are_pegs = both_vary or (has_one_of_its_ends(pairs) and table.are_named(first, second))
    says_move = link.strength() == 2 or (link.joins() and are_pegs and len(table.rows) > A_LIST)
    frame = replace(frame, says_disk=says_disk, says_move=says_move)
    if link.is_backward():
        return replace(frame, source=second, target=first, sure=True)
    sure = link.leaves() or link.arrives()
    if not sure and link.says_between():
        return replace(frame, sure=True, form="between")
    return replace(frame, sure=sure)


def _disk_and_target(table: Columns) -> Frame | None:
    """The frame of "disk 2 to B", "2B" or "2 left"."""
    free = [p for p in table.columns if table.labels[p] in ("", "disk")]
    free = [p for p in free if not (table.is_an_article(p) or table.is_a_preposition(p))]
    if len(free) != 2 or not set(free).intersection(table.numbers):
        return None
    disk, target = sorted(free, key=lambda p: (p not in table.numbers, not table.labels[p]))
    link = table.link(*free)
    gap = link.gap
    arrives = BACKWARD in gap if target < disk else not SAYS_TO.isdisjoint(gap)
    is_where_it_was = SAYS_FROM.intersection(gap) or link.leaves()
    is_worded = arrives and "is" not in gap
    is_worded |= disk < target and (table.bare or not lexicon.MOVE.isdisjoint(table.fixed))
    is_a_move = is_worded or table.opens_like_disks(disk)
    if not is_a_move or is_where_it_was or _may_be_pegs(table, disk, target):
        return None
    _, step = _disk_and_step(table, disk, target, table.spares(disk, target))
    says_move = arrives and table.says_disk(disk)
    frame = Frame(None, target, disk, step, arrives, sure=True, says_move=says_move)
    if not set(table.columns[target]) <= lexicon.SIDES.keys():
        return replace(frame, form="target")
    # "To the left" may be a peg as well as a side, until a third peg would have been named.
    return None if len(table.rows) < (7 if arrives else 3) else replace(frame, form="side")


def _may_be_pegs(table: Columns, disk: int, target: int) -> bool:
    """Whether both are numbers, with fewer than two signs that the first is a disk."""
    signs = (
        table.labels[disk] == "disk",
        is_ruler(table.columns[disk]),
        table.before(target) in lexicon.PEG and table.before(disk) not in lexicon.PEG,
        any(row[disk] == row[target] for row in table.rows),
    )
    return target in table.numbers and sum(signs) < 2


def _disk_and_step(
    table: Columns, first: int, second: int, spares: list[int]
) -> tuple[int | None, int | None]:
    """The columns beside the pegs that name the disk and that number the moves."""
    others = _other_numbers(table, first, second, spares)
    # A number that never changes is a count ("move 1 disk"), or the mark of a list ("1.").
    live = [place for place in others if place in table.varying or len(table.rows) == 1]
    free = [p for p in live if not table.labels[p] and (p in table.varying or table.bare)]
    leading = [place for place in free if place < second]
    step = next(_steps(table, live, leading), None)
    widths = [p for p in live if min(map(int, table.columns[p])) >= 10]  # as in 10, 20, 30
    disks = chain(_disks(table, others, live, free), reversed(leading))
    return next((place for place in disks if place != step and place not in widths), None), step


def _other_numbers(table: Columns, first: int, second: int, spares: list[int]) -> list[int]:
    """The numbers that belong to the move, but are no pegs."""
    others = [place for place in table.numbers if place not in (first, second, *spares)]
    pegs = {table.columns[first], table.columns[second]}
    if pegs <= {table.columns[place] for place in others} and table.take_turns(first, second):
        others = [p for p in others if table.columns[p] not in pegs]  # "(1, 3): from 1 to 3"
    if _names_more_pegs(table, first, second, spares):  # "A -> C, and disk 2 is on B"
        others = [place for place in others if place < second]
    return others


def _steps(table: Columns, live: list[int], leading: list[int]) -> Iterator[int]:
    """The columns that may number the moves, the likeliest first."""
    yield from (p for p in live if table.labels[p] == "step" or table.counts_the_rows(p))
    yield from (p for p in leading[:-1] if table.columns[p] != table.columns[leading[-1]])


def _disks(table: Columns, others: list[int], live: list[int], free: list[int]) -> Iterator[int]:
    """The columns whose values or words show a disk, the likeliest first."""
    named = [p for p in live if table.labels[p] == "disk"]
    # Of two numbers that are called disks, the one before "from" is the one that moves.
    called = sorted(filter(table.says_disk, others), key=table.is_before_from, reverse=True)
    likely = [*(p for p in called if p in named), *free]
    yield from (p for p in likely if is_ruler(table.columns[p], slips=len(table.rows) > 6))
    yield from (p for p in called if table.before(p) in lexicon.DISK)
    yield from named


def _names_more_pegs(table: Columns, first: int, second: int, spares: list[int]) -> bool:
    """Whether a remark on another peg follows the move."""
    known = [table.columns[place] for place in (first, second, *spares, *table.numbers)]
    return any(place > second and table.columns[place] not in known for place in table.varying)
