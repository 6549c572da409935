"""What all sheets of a class have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.space.frontier import Conventions

QUESTIONS = ("path", "gaps", "illegal", "trace")
SEARCHES = ("astar", "greedy", "bfs", "dfs", "ucs")  # those with one frontier and no rounds


class Setting(NamedTuple):
    """If the class `is_anonymous`, its sheets have numbers, and a line for the name."""

    questions: Sequence[str]
    algorithm: str
    conventions: Conventions
    seed: int
    paper: str
    title: str
    is_anonymous: bool
