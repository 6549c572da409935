"""Knowing the textbook solution by sight, in a file's own names for the pegs.

Its moves are known by their numbers alone, so this needs no puzzle and no order of the pegs. It
only tells which lines are moves, and whether some are missing: no verdict rests on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from explorer.grading.reading.sequences import correspond

_Pegs = tuple[str, ...]

NO_CHANCE = 7  # moves; fewer may be those of the solution by chance


def textbook_move(k: int, pegs: _Pegs) -> _Pegs:
    """Move k, whatever the size. Move 6 leaves peg 0b110 & 0b101 = 4, which is 1 modulo 3."""
    return pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]


def is_textbook_length(moves: int) -> bool:
    """Whether a number is 2^n - 1. It is a sign in reading, and no evidence of a shortest way."""
    return (moves + 1).bit_count() == 1


def has_its_disks(disks: Sequence[object]) -> bool:
    """Whether move k has the disk of the lowest bit of k, as it has even if its pegs are wrong.

    >>> has_its_disks("1213121"), has_its_disks("1231231")
    (True, False)
    """
    are_due = (str(disk) == str((k & -k).bit_length()) for k, disk in enumerate(disks, 1))
    return len(disks) >= NO_CHANCE and all(are_due)


def has_one_of_its_ends(pairs: Iterable[_Pegs]) -> bool:
    """Whether the first moves have its sources or its targets. One wrong variable spares the other.

    >>> has_one_of_its_ends(zip("AACABBA", "CCCCCCC"))
    True
    >>> has_one_of_its_ends(zip("ABCABCA", "BCABCAB"))
    False
    """
    first = list(islice(pairs, NO_CHANCE))
    due = (textbook_move(k + 1, ("A", "B", "C")) for k in range(NO_CHANCE))
    ends = (zip(*moves, strict=True) for moves in (first, due))
    return len(first) == NO_CHANCE and any(map(correspond, *ends))


def agreement(moves: Iterator[_Pegs]) -> int:
    """For how many moves a list follows the solution that its first two begin."""
    first, second = next(moves), next(moves, None)
    pegs = (first[0], second[1], first[1]) if second else ()
    if len(set(pegs)) < 3 or second != textbook_move(2, pegs):
        return 1
    made = 2
    while next(moves, None) == textbook_move(made + 1, pegs):
        made += 1
    return made
