"""`explorer tree`."""

from typing import Annotated

import typer

import explorer
from explorer.cli import terminal
from explorer.cli.figure_options import FigureFlags, Gif, file_flag, steps_flag
from explorer.cli.options import Disks, NoSpace, PuzzleFlags, option


def tree(
    *,
    disks: Disks = None,
    puzzle: PuzzleFlags,
    space: NoSpace = None,
    figure: FigureFlags,
    dot: Annotated[bool, file_flag("--dot", "Write DOT with pinned places.")] = False,
    gif: Gif = False,
    steps: Annotated[bool, steps_flag("a call or a move")] = False,
    text: Annotated[bool, option("--text", help="Print the calls as an indented trace.")] = False,
    depth: Annotated[
        str | None,
        option("--depth", metavar="D", help="Fold the calls D levels down into their move counts."),
    ] = None,
    solver: Annotated[
        str | None,
        option(
            "--solver",
            metavar="FILE.py:NAME",
            help="Draw the calls that your own function makes. It runs as you.",
        ),
    ] = None,
) -> None:
    """Draw the recursion's call tree.

    \b
    explorer tree 3
    explorer tree 3 --text
    explorer tree 3 --steps --pdf
    explorer tree 3 --solver mine.py:hanoi
    explorer tree 64 --depth 3 --pdf
    """
    files = figure.files(default_png=steps or not text, dot=dot, gif=gif)
    result = explorer.tree(disks, depth=depth, solver=solver, **puzzle.keywords(space))
    lines = result.lines() if text else ()
    if files:
        files.write(result.draw(steps=steps, **figure.keywords()), data_on_stdout=text)
    terminal.stream(lines)
    if result.assumptions or not result.ok:
        terminal.note(" ".join([*result.assumptions, result.conclusion]))
    if not result.ok:
        raise typer.Exit(terminal.FALSE_CLAIM)
