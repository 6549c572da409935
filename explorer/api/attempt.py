"""A graded attempt as a figure."""

from typing import TYPE_CHECKING

from explorer.errors import InputError, LimitError
from explorer.export.figure import Figure
from explorer.figures.canvas.options import Style
from explorer.figures.graph.options import GraphOptions
from explorer.grading.judging import replay
from explorer.grading.verdict import Grade
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.wording import number

if TYPE_CHECKING:
    from explorer.figures.canvas.scene import Scene
    from explorer.figures.graph.picture import GraphPicture


def attempt_figure(grade: Grade, style: Style, steps: bool) -> Figure:
    """Its moves on the state graph, beside a shortest path that is there from the first step."""
    picture = _picture(grade, grade.message, style, steps)
    return Figure(picture.view.problem.words.file_stem("check"), style, picture, steps=steps)


def attempt_scene(grade: Grade, style: Style) -> "Scene":
    """The same for a page that has given the verdict already."""
    return _picture(grade, "", style, False).scene()


def _picture(grade: Grade, verdict: str, style: Style, steps: bool) -> "GraphPicture":
    if grade.puzzle is None or grade.moves is None:
        raise InputError("An unreadable list cannot be drawn. Mend it first.")
    problem = hanoi_problem(grade.puzzle)
    GraphOptions(steps=steps).require_suited_to(problem)
    if grade._attempt is None:
        raise LimitError(f"{number(grade.moves)} moves are too many to draw. Use fewer disks.")
    from explorer.api.views import attempt_picture

    made = grade.moves if grade.illegal_move is None else grade.illegal_move - 1
    states = list(map(problem.number, replay.states(grade._attempt, made)))
    return attempt_picture(problem, states, verdict, grade.illegal_move, style, steps)
