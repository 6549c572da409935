"""Filling in what a short move leaves unsaid, by following the disks from the start.

Nothing is guessed: a disk leaves the peg that it is on, and between two pegs only the smaller top
disk can move. Once a move is impossible the rest are only counted, since the replay stops there.
"""

from collections.abc import Mapping, Sequence

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Form, Written
from explorer.grading.reading.formats.plans import support_disk
from explorer.grading.reading.moves import Moves

Stacks = dict[str, list[int]]  # by the file's names for the pegs and numbers for the disks


def completed(moves: Moves, form: Form, start: Mapping[str, Sequence[int]]) -> Moves:
    """The moves, each with its source and its target."""
    if form == "whole":
        return moves
    complete = {"between": _smaller_disk, "side": _to_the_side}.get(form, _located)
    stacks = {peg: list(disks) for peg, disks in start.items()}
    whole = Moves()
    for line, written in zip(moves.lines, moves, strict=True):
        move = complete(written, stacks)
        here, there = stacks.get(move.source, []), stacks.get(move.target, [])
        is_on_top = bool(here) and move.disk in (here[-1], None)
        wrong = _wrong_support(written, here, there) if form == "supports" else ""
        whole.add(line, move, wrong if is_on_top else "")
        if is_on_top:
            there.append(here.pop())
    return whole


def _peg_of(disk: int | None, stacks: Stacks) -> str | None:
    return next((peg for peg, disks in stacks.items() if disk in disks), None)


def _located(move: Written, stacks: Stacks) -> Written:
    """A disk in place of a peg stands for the peg that it is on, and so does a missing source."""
    source, target = (_peg_of(support_disk(place), stacks) or place for place in move[1:])
    others = (peg for peg in stacks if peg != target and stacks[peg])
    return Written(move.disk, source or _peg_of(move.disk, stacks) or next(others, target), target)


def _to_the_side(move: Written, stacks: Stacks) -> Written:
    pegs = list(stacks)
    source = _peg_of(move.disk, stacks) or pegs[0]
    place = pegs.index(source) + lexicon.SIDES.get(move.target, -1)
    return Written(move.disk, source, pegs[place % len(pegs)])


def _smaller_disk(move: Written, stacks: Stacks) -> Written:
    named, one, other = move
    here, there = stacks.get(one, []), stacks.get(other, [])
    if there and (not here or there[-1] < here[-1]):
        one, other, here = other, one, there
    return Written(here[-1] if named is None and here else named, one, other)


def _wrong_support(move: Written, here: list[int], there: list[int]) -> str:
    if (here[-2] if len(here) > 1 else None) != support_disk(move.source):
        return f"the disk does not lie on {move.source}"
    is_covered = (there[-1] if there else None) != support_disk(move.target)
    return f"another disk lies on {move.target}" if is_covered else ""
