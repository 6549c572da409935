"""What sheets and feedback share: the boards of a Tower of Hanoi, as a block of a page."""

from collections.abc import Mapping

from explorer.figures.canvas.frame import row
from explorer.figures.canvas.options import CM, MIN_WIDTH
from explorer.figures.canvas.pages import Paper
from explorer.figures.canvas.scene import Panel
from explorer.figures.pieces import Pieces
from explorer.figures.positions import positions
from explorer.hanoi.model import State
from explorer.hanoi.problem import Hanoi


def boards(paper: Paper, problem: Hanoi, states: Mapping[str, State], width: float) -> Panel:
    """Some states side by side, each under its heading."""
    puzzle, gap = problem.puzzle, 0.06 * width
    pieces = Pieces.of(problem, [peg * puzzle.disks for peg in puzzle.pegs])
    each = max((width + gap) / len(states) - gap, MIN_WIDTH)
    style = paper.style(each, min(2.6 + 0.35 * puzzle.disks, 6) * CM)
    panels = [
        positions(
            pieces, [problem.stacks(state)], [problem.words.label(state)], [heading], "", style
        )
        for heading, state in states.items()
    ]
    return row(panels, min(gap, (paper.width - each * len(panels)) / 2))
