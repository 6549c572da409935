"""Boards with a line for each peg and no labels, where an empty peg may be a blank line.

Only its place tells which peg a line is. If a board comes every five lines, so does each peg.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, product

from explorer.grading.flags import Flags
from explorer.grading.reading.claims import Board, Claim, Doubt, Line, Reading
from explorer.limits import MIN_PEGS

NUMBERS = re.compile(r"\W*+\d[\W\d]*")  # a line of them, with no word
DISKS = re.compile(r"\d{1,20}"), re.compile(r"\d")
_LONGEST_PERIOD = 20  # lines
_COUNTS = 2  # of the disks before the boards, and of the moves after them


def layouts(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The layouts in which the lines of numbers keep to three places."""
    numbered = [line for line, text in sample if NUMBERS.fullmatch(text)]
    for period in range(MIN_PEGS, _LONGEST_PERIOD + 1):
        places = dict(Counter(line % period for line in numbered).most_common(MIN_PEGS))
        if len(places) == MIN_PEGS and sum(places.values()) >= len(numbered) - _COUNTS:
            for top, disk in product(places, DISKS):
                pegs = sorted((place - top) % period for place in places)
                recognise = partial(_recognise, period, top, pegs, disk)
                if is_a_game(recognise(sample)):
                    yield Reading("states", recognise, labelled=False)


def is_a_game(claims: Iterable[Claim]) -> bool:
    """Whether most boards are a step on. Bare moves such as "1 3" are that only now and then."""
    boards = [claim for claim in claims if isinstance(claim, Board)]
    return sum(map(_is_step, boards, boards[1:])) > max(1, len(boards) / 2)


def _is_step(before: Board, after: Board) -> bool:
    return before.disks == after.disks and len(after.places - before.places) == 1


def _recognise(
    period: int, top: int, pegs: list[int], disk: re.Pattern[str], lines: Iterable[Line]
) -> Iterator[Claim]:
    before = None
    for _, group in groupby(lines, lambda line: (line[0] - top) // period):
        texts = dict(group)
        rows = {(n - top) % period: n for n in texts if NUMBERS.fullmatch(texts[n])}
        disks = {place: tuple(map(int, disk.findall(texts[n]))) for place, n in rows.items()}
        if sum(map(len, disks.values())) > 1:  # one number is a count
            board = Board(min(rows.values()), tuple(disks.get(peg, ()) for peg in pegs))
            if before and before.stacks != board.stacks and not _is_step(before, board):
                problem = f"Near line {board.line} a move is wrong, or a line is out of place."
                yield Doubt(board.line, problem, fix="Print its name before each peg.")
            yield (before := board)
            texts |= {rows[peg]: "" for peg in pegs if peg in rows}
        yield from texts.items()
