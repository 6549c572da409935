"""The regularities by which a column of values shows what it is, whatever its words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from explorer.limits import MIN_PEGS


def take_turns(moves: Iterable[tuple[str, str]]) -> bool:
    """Whether three names are paired as pegs are: in three ways or more, and none with itself."""
    pairs = set(moves)
    names = {name for pair in pairs for name in pair}
    return len(pairs) >= len(names) == MIN_PEGS and all(a != b for a, b in pairs)


def out_of_turn(one: Iterable[int], other: Iterable[int]) -> int:
    """How often either of two kinds comes twice in a row, given the places of each."""
    kinds = sorted([*((place, 0) for place in one), *((place, 1) for place in other)])
    return sum(before == after for (_, before), (_, after) in pairwise(kinds))


def correspond(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two sequences are the same but for their names, as "AAB" and "CCA" are."""
    return len(set(zip(one, other, strict=False))) == len(set(one)) == len(set(other))


def count_on(numbers: Sequence[object], firsts: Iterable[int] = (0, 1)) -> bool:
    """Whether numbers, or their digits, go up by one from any of `firsts`, as steps do."""
    return any(all(str(n) == str(k) for k, n in enumerate(numbers, first)) for first in firsts)
