"""The move counts that the literature gives. They are claims to be checked, never evidence."""

from itertools import count, islice
from math import comb
from typing import NamedTuple

from explorer.hanoi.puzzle import Puzzle
from explorer.prose import formula


class Formula(NamedTuple):
    """A closed form as a phrase, and its value for one puzzle."""

    text: str
    value: int


def recursive_formula(puzzle: Puzzle) -> Formula | None:
    """The count for the recursive solver under classic, linear or cyclic rules."""
    n, rules = puzzle.disks, puzzle.rules
    if puzzle.start == puzzle.goal:
        return Formula("0 moves", 0)
    if rules.classic:
        return Formula(_moves("2^n - 1"), 2**n - 1)
    direct = rules.allows(puzzle.start[0], puzzle.goal[0])
    if not rules.directed:  # three pegs in a row
        if direct:
            return Formula(_moves("(3^n - 1)/2"), (3**n - 1) // 2)
        return Formula(_moves("3^n - 1"), 3**n - 1)
    if len(rules.pairs) > 3:
        return None
    # A cycle. With (1 + sqrt 3)^n = a + b sqrt 3, the counts are a + b - 1 and a + 2b - 1.
    a, b = 1, 0
    for _ in range(n):
        a, b = a + 3 * b, a + b
    root = f" ({formula('r = sqrt 3')})"
    if direct:
        return Formula(_moves("((1+r)^(n+1) - (1-r)^(n+1))/(2r) - 1") + root, a + b - 1)
    return Formula(_moves("((1+r)^(n+2) - (1-r)^(n+2))/(4r) - 1") + root, a + 2 * b - 1)


def _moves(text: str) -> str:
    return f"{formula(text)} moves"


def frame_stewart_formula(puzzle: Puzzle) -> Formula:
    """The Frame-Stewart number: on p pegs, C(t + p - 3, t) of the disks cost 2^t moves each."""
    if puzzle.start == puzzle.goal:
        return Formula("0 moves", 0)
    pegs = len(puzzle.pegs)
    costs = (2**t for t in count() for _ in range(comb(t + pegs - 3, t)))
    return Formula("the Frame-Stewart number of moves", sum(islice(costs, puzzle.disks)))
