"""Build, search and draw the state space of the Tower of Hanoi.

>>> import explorer
>>> explorer.verify("1..4").ok
True
>>> explorer.solve(64).length
18446744073709551615

The names in `__all__` are the public API; every submodule is private. Each name is imported when
it is first used, so `import explorer` loads nothing heavy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from explorer.api.board import board
    from explorer.api.check import Check, Grade, check
    from explorer.api.comparison import Comparison
    from explorer.api.exercise import exercise
    from explorer.api.explore import Page, explore
    from explorer.api.graph import draw, graph
    from explorer.api.problems import puzzle
    from explorer.api.proof import Proof
    from explorer.api.search import check_heuristic, search
    from explorer.api.sheet import Sheets, sheet
    from explorer.api.solve import Solution, solve
    from explorer.api.stats import Stats, stats
    from explorer.api.tree import CallTree, tree
    from explorer.api.verify import Verification, verify
    from explorer.errors import ExplorerError, InputError, LimitError, OutputError, UnreachableError
    from explorer.export.figure import Figure
    from explorer.hanoi.model import Move
    from explorer.hanoi.puzzle import Puzzle
    from explorer.space.model import Space

_HOMES = {
    "api.board": ("board",),
    "api.check": ("Check", "Grade", "check"),
    "api.comparison": ("Comparison",),
    "api.exercise": ("exercise",),
    "api.explore": ("Page", "explore"),
    "api.graph": ("draw", "graph"),
    "api.problems": ("puzzle",),
    "api.proof": ("Proof",),
    "api.search": ("check_heuristic", "search"),
    "api.sheet": ("Sheets", "sheet"),
    "api.solve": ("Solution", "solve"),
    "api.stats": ("Stats", "stats"),
    "api.tree": ("CallTree", "tree"),
    "api.verify": ("Verification", "verify"),
    "errors": ("ExplorerError", "InputError", "LimitError", "OutputError", "UnreachableError"),
    "export.figure": ("Figure",),
    "hanoi.model": ("Move",),
    "hanoi.puzzle": ("Puzzle",),
    "space.model": ("Space",),
}

__all__ = [
    "CallTree",
    "Check",
    "Comparison",
    "ExplorerError",
    "Figure",
    "Grade",
    "InputError",
    "LimitError",
    "Move",
    "OutputError",
    "Page",
    "Proof",
    "Puzzle",
    "Sheets",
    "Solution",
    "Space",
    "Stats",
    "UnreachableError",
    "Verification",
    "board",
    "check",
    "check_heuristic",
    "draw",
    "exercise",
    "explore",
    "graph",
    "puzzle",
    "search",
    "sheet",
    "solve",
    "stats",
    "tree",
    "verify",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"explorer.{home}"), name)
    raise AttributeError(f"module 'explorer' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
