"""A call tree as a picture, or the depth at which it would fit."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from explorer.errors import LimitError
from explorer.figures.call_tree import CallTreeFigure, call_text, move_text
from explorer.figures.canvas.diagram import Diagram
from explorer.figures.canvas.frame import Body, Frame, column, framed, row
from explorer.figures.canvas.options import Style, more_room
from explorer.figures.canvas.scene import Panel, Scene
from explorer.figures.pieces import Pieces, Transfer
from explorer.figures.stage import Moment, Stage
from explorer.hanoi import calls
from explorer.hanoi.calls import Calls
from explorer.hanoi.plan import after_part
from explorer.hanoi.problem import Hanoi
from explorer.limits import MAX_DRAWN_CALLS, MAX_STAGED_PIECES, MAX_STEPS
from explorer.spelling import option, spelled
from explorer.wording import number

_STAGE = 0.27  # its share of the width


class _IllegibleError(Exception):
    """The tree has no room."""


@dataclass(frozen=True)
class TreePicture:
    """Some calls, folded from `depth` down. In `steps`, a board stands beside them."""

    calls: Calls
    depth: int | None
    style: Style
    steps: bool

    def scene(self) -> Scene:
        return self._fitted(self.steps)

    def film(self) -> Scene:
        return self._fitted(True)

    def _fitted(self, steps: bool) -> Scene:
        if steps and self.calls.puzzle.disks > MAX_STAGED_PIECES:
            raise LimitError(f"A board in steps stops at {MAX_STAGED_PIECES} disks. Use fewer.")
        deepest = calls.depth_instead(self.calls, self.depth, MAX_DRAWN_CALLS)
        if deepest is None:
            if scene := self._scene(self.depth, steps):
                return scene
            deepest = max(event.depth for event in self.calls.events(self.depth)) - 1
        fits = next((depth for depth in range(deepest, -1, -1) if self._scene(depth, steps)), None)
        fix = f"Raise {more_room(self.style)}"
        if fits is not None:
            fix = f"Fold the deep calls with {option('depth', fits)}"
        trouble = "would not be legible on a page"
        if steps and self._has_too_many_steps(self.depth):
            trouble = f"has more than {MAX_STEPS} steps, the limit for a figure"
        text = spelled("--text", "`lines`")
        raise LimitError(f"This tree {trouble}.\n{fix}, or print it with {text}.")

    def _has_too_many_steps(self, depth: int | None) -> bool:
        return any(islice(self.calls.events(depth), MAX_STEPS - 1, None))

    def _scene(self, depth: int | None, steps: bool) -> Scene | None:
        """The figure, or None if it is past what a page can show."""

        def lay_out(frame: Frame) -> Body:
            tree = CallTreeFigure(self.calls, depth, frame, steps)
            tree.explain()
            if steps:
                return self._with_board(tree, depth)
            panel = tree.top_down(frame.width, frame.height) or tree.outline(
                frame.width, frame.height
            )
            if panel is None:
                raise _IllegibleError
            return Body(panel, self.calls.caption)

        if not (steps and self._has_too_many_steps(depth)):
            with suppress(_IllegibleError):
                return framed(self.style, lay_out)
        return None

    def _with_board(self, tree: CallTreeFigure, depth: int | None) -> Body:
        """The board to the left of the tree; or above it, if only so the tree keeps its shape."""
        frame, problem, moments = tree.frame, Hanoi(self.calls.puzzle), list(self._moments(depth))
        labels = [moment.label for moment in moments]
        board = Stage(frame, _STAGE * frame.width, Pieces.of(problem, ()), labels).panel(moments)
        gap = 6 * frame.unit
        beside, under = frame.width - board.width - gap, frame.height - board.height - gap
        body: Panel
        if panel := tree.top_down(beside, frame.height):
            body = row([board, panel], gap)
        elif under > 0 and (panel := tree.top_down(frame.width, under)):
            body = column([board, panel], gap)
        elif panel := tree.outline(beside, frame.height):
            body = row([board, panel], gap)
        else:
            raise _IllegibleError
        return Body(body, self.calls.caption, len(moments))

    def _moments(self, depth: int | None) -> Iterator[Moment]:
        """The start, and the board after each call and move. A folded call makes all its moves."""
        problem, state = Hanoi(self.calls.puzzle), self.calls.puzzle.start
        label = problem.words.label
        yield Moment("Start", "", label(state), problem.stacks(state))
        for event in self.calls.events(depth):
            if isinstance(event, calls.Call):
                said, moved = ("Call", call_text(event)), None
                state = after_part(state, event.task) if event.folded else state
            else:
                verdict = "" if event.move else " is illegal" if event.is_illegal else " not made"
                said = f"Move {number(event.number)}{verdict}", move_text(event, " → ")
                moved = Transfer(*event.move[1:]) if event.move else None
                state = after_part(state, event.move) if event.move else state
            yield Moment(*said, label(state), problem.stacks(state), moved)

    def diagram(self) -> Diagram:
        calls.require_calls(self.calls, self.depth, MAX_DRAWN_CALLS, "DOT")
        return CallTreeFigure(self.calls, self.depth, Frame(self.style), self.steps).diagram()
