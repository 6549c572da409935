"""Knowing the textbook solution by sight, in a file's own names for the pegs.

Its moves are known by their numbers alone, so this needs no puzzle and no order of the pegs. It
only finds signs of a misreading: no verdict rests on it.
"""

from collections.abc import Iterator

_Pegs = tuple[str, ...]


def textbook_move(k: int, pegs: _Pegs) -> _Pegs:
    """Move k, whatever the size. Move 6 leaves peg 0b110 & 0b101 = 4, which is 1 modulo 3."""
    return pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]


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
