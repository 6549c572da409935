"""The page put together: `page.html` with its blanks filled in."""

import html
import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template

from explorer.hanoi.describe import setting_text
from explorer.hanoi.fast.edges import count_edges
from explorer.hanoi.puzzle import Puzzle
from explorer.page.data import page_data
from explorer.space.describe import edges_text
from explorer.wording import count

STYLES = ("theme", "layout", "controls", "legend", "board")

# The scripts share one scope. The first group never touches the screen.
_GAME = ("puzzle", "search", "recursion", "game", "words", "link", "actions")
_PAGE = ("elements", "storage", "theme")
_GRAPH = (
    "camera",
    "gestures",
    "routes",
    "pens",
    "layer",
    "edges",
    "states",
    "marks",
    "tags",
    "graph",
)
_CONTROLS = ("board", "hand", "panels", "address", "clipboard", "keys", "buttons")
SCRIPTS = (*_GAME, *_PAGE, *_GRAPH, *_CONTROLS, "main")


def document(puzzle: Puzzle, title: str, hints: bool) -> str:
    """The whole page. The same puzzle and title give the same text."""
    script = _joined("scripts", SCRIPTS, "js")
    edges = edges_text(count_edges(puzzle), puzzle.rules.directed)
    facts = (setting_text(puzzle), count(puzzle.size, "state"), edges)
    return Template(_read("page.html")).substitute(
        title=html.escape(title),
        facts=" &middot; ".join(f"<span>{fact}</span>" for fact in facts),
        policy=_policy(script),
        style=_joined("styles", STYLES, "css"),
        # Only a "<" can end a script element early, and JSON has another way to write it.
        data=json.dumps(page_data(puzzle, hints)).replace("<", r"\u003c"),
        # The policy vouches for the element's exact text, so no indent may come between.
        script=f'<script type="module">{script}</script>',
    )


def _policy(script: str) -> str:
    """A Content-Security-Policy under which nothing is fetched and only this script runs."""
    digest = b64encode(sha256(script.encode()).digest()).decode("ascii")
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _joined(folder: str, names: tuple[str, ...], ending: str) -> str:
    paths = [f"{folder}/{name}.{ending}" for name in names]
    return "".join(f"\n/* ---- {path} ---- */\n\n{_read(path)}" for path in paths)


def _read(path: str) -> str:
    return files(__package__).joinpath(path).read_text(encoding="utf-8")
