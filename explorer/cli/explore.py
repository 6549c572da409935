"""`explorer explore`."""

from pathlib import Path
from typing import Annotated

import explorer
from explorer.cli import terminal
from explorer.cli.figure_options import say_what_was_replaced
from explorer.cli.options import Disks, NoSpace, PuzzleFlags, option
from explorer.export import files
from explorer.wording import printable


def explore(
    *,
    disks: Disks = None,
    puzzle: PuzzleFlags,
    space: NoSpace = None,
    output: Annotated[
        str | None,
        option("-o", "--output", metavar="FILE", help="Where to write (default: into output/)."),
    ] = None,
    title: Annotated[
        str | None, option("--title", metavar="TEXT", help="The heading of the page.")
    ] = None,
    no_hints: Annotated[
        bool,
        option("--no-hints", help="For homework: no hint, path or distance until it is solved."),
    ] = False,
    then_open: Annotated[bool, option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Write a web page on which to play the puzzle and walk its graph.

    \b
    explorer explore 4 --open
    explorer explore 3 --rules cyclic
    explorer explore 3 --pegs 4 --title "Week 2" -o week2.html
    """
    page = explorer.explore(disks, title=title, hints=not no_hints, **puzzle.keywords(space))
    replaced = files.differing({page._usual_path: page.html.encode()}) if output is None else []
    path = page.save(output)
    terminal.say(printable(str(path)))
    say_what_was_replaced(replaced)
    if then_open and not _open_in_browser(path):
        terminal.note("No browser could be started. Open the file in one yourself.")


def _open_in_browser(path: Path) -> bool:
    import webbrowser

    try:
        return webbrowser.open(path.resolve().as_uri())
    except (webbrowser.Error, OSError):
        return False
