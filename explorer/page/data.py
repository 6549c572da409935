"""What the page is told about a puzzle. `scripts/puzzle.js` is the reader of this."""

import re
import shlex
from base64 import b64encode
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from explorer.figures.graph.layouts import recursive
from explorer.hanoi.fast.arrays import graph_arrays, moved_disks
from explorer.hanoi.puzzle import Puzzle, shown_names, written
from explorer.page.recursion import recursion_data
from explorer.page.routes import find_routes
from explorer.space.arrays import GraphArrays, Ints


def page_data(puzzle: Puzzle, hints: bool) -> dict[str, object]:
    """The puzzle, its graph and the places of its states, ready for JSON."""
    graph, places = graph_arrays(puzzle), recursive(puzzle)
    ends = np.column_stack([graph.sources, graph.targets])
    routes = find_routes(puzzle, places, ends)
    return {
        "hints": hints,
        "disks": puzzle.disks,
        "pegs": puzzle.pegs,
        "symbols": puzzle.notation.symbols(puzzle.pegs),
        "names": list(shown_names(puzzle)),
        "labels": _labels(puzzle),
        "howToType": _how_to_type(puzzle),
        "pairs": [source + target for source, target in puzzle.rules.pairs],
        "start": puzzle.number(puzzle.start),
        "goal": puzzle.number(puzzle.goal),
        "flags": _flags(puzzle),
        "shellNames": [_shell_word(name) for name in shown_names(puzzle)],
        "places": _packed(places, "<f4"),
        "edges": _edge_groups(puzzle, graph, ends),
        "room": [routes.room.width, routes.room.height],
        "routes": [[*edge, _packed(line, "<f4")] for edge, line in routes.bent.items()],
        "tangled": routes.tangled,
        "recursion": recursion_data(puzzle),
    }


def _labels(puzzle: Puzzle) -> list[str] | None:
    """Each state in the notation. The page makes the plain words itself."""
    if puzzle.notation.writes_words:
        return None
    return [written(puzzle, state) for state in puzzle.states()]


def _how_to_type(puzzle: Puzzle) -> str:
    first = "smallest" if puzzle.notation.smallest_first else "largest"
    if puzzle.notation.name == "stacks":
        return f"each peg's disks, {first} first"
    return f"a peg for each disk, {first} first"


def _edge_groups(puzzle: Puzzle, graph: GraphArrays, ends: Ints) -> list[dict[str, object]]:
    """The edges that are drawn alike: those of one disk, with or without an arrow."""
    disks = moved_disks(puzzle, graph.sources, graph.targets)
    groups: list[dict[str, object]] = []
    for disk, one_way in product(range(puzzle.disks, 0, -1), (False, True)):
        chosen = ends[(disks == disk) & (graph.one_way == one_way)]
        if len(chosen):
            # The page's limit keeps every state's number within 16 bits.
            groups.append({"oneWay": one_way, "ends": _packed(chosen, "<u2")})
    return groups


def _packed(values: ArrayLike, kind: str) -> str:
    """An array's bytes in Base64, which is half as long as its numbers in digits."""
    return b64encode(np.asarray(values).astype(kind).tobytes()).decode("ascii")


def _flags(puzzle: Puzzle) -> list[str]:
    """The flags for `check` that a player cannot change. The page adds the start and the goal."""
    flags = ["--disks", str(puzzle.disks)]
    if len(puzzle.pegs) > 3:
        flags += ["--pegs", str(len(puzzle.pegs))]
    if not puzzle.rules.classic:
        flags += ["--rules", puzzle.rules.name]
    if tuple(shown_names(puzzle)) != tuple(puzzle.pegs):
        flags += ["--peg-names", _shell_word(",".join(shown_names(puzzle)))]
    return flags


def _shell_word(text: str) -> str:
    """Text as one argument. Double quotes work on Windows too, so they serve where they are safe.

    >>> print(_shell_word("Src,Aux"), _shell_word("the left"), _shell_word("$5"))
    Src,Aux "the left" '$5'
    """
    if re.fullmatch(r"[\w,.-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
