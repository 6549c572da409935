"""`exercise`: a state graph with gaps to fill in, and its answer key."""

from base64 import b64encode
from html import escape
from typing import Unpack

from explorer.api.graph import FigureOptions
from explorer.api.problems import Subject, read_problem
from explorer.api.seeded import shuffled
from explorer.arguments import require_known, split_keywords, whole_number
from explorer.errors import InputError
from explorer.export.figure import Figure
from explorer.figures.canvas.options import StyleOptions, make_style
from explorer.figures.graph.options import GraphKeywords, GraphOptions
from explorer.limits import MAX_NODE_STATES
from explorer.space.problem import Problem
from explorer.spelling import option
from explorer.wording import count


class SheetAndKey(tuple[Figure, Figure]):
    """A pair of figures that a notebook shows as pictures."""

    def _repr_html_(self) -> str:
        return "".join(map(_image, self))


def _image(figure: Figure) -> str:
    data, size = figure._repr_png_()
    source = f"data:image/png;base64,{b64encode(data).decode()}"
    return f'<img alt="{escape(figure.name)}" width="{size["width"]}" src="{source}">'


class ExerciseOptions(FigureOptions, GraphKeywords, total=False):
    """The keywords of `draw`."""


def exercise(
    disks: Subject = None,
    blank: int | str | None = None,
    *,
    seed: int | str = 0,
    **options: Unpack[ExerciseOptions],
) -> tuple[Figure, Figure]:
    """A sheet with `blank` states left empty, and its key. The same seed gives the same sheet.

    >>> exercise(3, 8, seed=1)
    (<Figure hanoi-3-blank-8-seed-1>, <Figure hanoi-3-blank-8-seed-1-key>)
    """
    require_known(options, ExerciseOptions.__annotations__)
    of_graph, rest = split_keywords(options, GraphKeywords)
    of_style, of_puzzle = split_keywords(rest, StyleOptions)
    problem, style = read_problem(disks, of_puzzle), make_style(**of_style)
    shown = GraphOptions(**of_graph)
    gaps, seed = whole_number(blank, option("blank"), 8), whole_number(seed, option("seed"), 1)
    if shown.nodes in ("dots", "none"):
        raise InputError(
            f"{option('blank')} needs states that can be read. "
            f"Use {option('nodes', 'boards')} or words."
        )
    chosen = _gaps(problem, gaps, seed)
    shown.require_suited_to(problem)
    from explorer.api.views import graph_picture
    from explorer.figures.graph.marks.mark import Remark
    from explorer.figures.graph.marks.states import Gaps

    plain = graph_picture(problem, shown, style)

    def figure(kind: str, answers: bool, remark: str) -> Figure:
        picture = plain.with_marks(Gaps(chosen, answers), Remark(remark))
        return Figure(
            problem.words.file_stem(kind), style, picture, shown.engine, bool(shown.steps)
        )

    kind = f"blank-{gaps}-seed-{seed}"
    version = f" (version {seed})" if seed else ""
    sheet = figure(kind, False, f"Fill in the {count(gaps, 'empty state')}{version}.")
    return SheetAndKey([sheet, figure(f"{kind}-key", True, f"Answer key{version}.")])


def _gaps(problem: Problem, gaps: int, seed: int) -> list[int]:
    """The numbers of the states to leave empty."""
    problem.require_states(MAX_NODE_STATES["boards"], option("blank"))
    ends = {problem.start, *problem.goals}
    candidates = [state for state in problem.states if state not in ends]
    if not 1 <= gaps <= len(candidates):
        fix = f"Use {option('blank')} 1 to {len(candidates)}."
        raise InputError(
            f"Besides the start and the goal this graph has {count(len(candidates), 'state')}. "
            + (fix if candidates else "Use a larger puzzle.")
        )
    return sorted(map(problem.number, shuffled(candidates, seed, problem.words.key)[:gaps]))
