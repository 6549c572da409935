"""One student's questions in words and forms, on a sheet or in its key."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from explorer.api import traces
from explorer.api.sheets.questions import EXPANSIONS, Gaps, Questions
from explorer.api.sheets.setting import Setting
from explorer.api.views import graph_picture
from explorer.figures.canvas.forms import Answer, Form, beside
from explorer.figures.canvas.frame import column
from explorer.figures.canvas.options import CM
from explorer.figures.canvas.pages import Paper, Section, Stretch
from explorer.figures.canvas.scene import Panel
from explorer.figures.documents import boards
from explorer.figures.graph.marks import states as marks
from explorer.figures.graph.options import GraphOptions
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.hanoi.model import Peg
from explorer.hanoi.problem import Hanoi
from explorer.space.searches import ALGORITHMS
from explorer.wording import count, series

_SPARE_LINES = 3


@dataclass(frozen=True)
class Worksheet:
    questions: Questions
    setting: Setting
    form: Form

    @property
    def _paper(self) -> Paper:
        return self.form.paper

    @cached_property
    def _problem(self) -> Hanoi:
        return hanoi_problem(self.questions.puzzle)

    def sections(self) -> Iterator[Section]:
        yield [self._paper.text(self._rules(), size=9, color=self._paper.theme.muted)]
        kinds: dict[str, Callable[[str], Section]] = {
            "path": self._path,
            "gaps": self._gaps,
            "illegal": self._illegal,
            "trace": self._trace,
        }
        asked = self.setting.questions
        for number, kind in enumerate(asked, 1):
            yield kinds[kind](f"{number}. " if len(asked) > 1 else "")

    def _rules(self) -> str:
        puzzle = self._problem.puzzle
        text = "A move takes the top disk of a peg to another peg, and never onto a smaller disk."
        if not puzzle.rules.classic:
            text += (
                f" Only these are allowed: {', '.join(map(self._unbroken, puzzle.rules.pairs))}."
            )
        return f"{text} {self._problem.words.how_to_read}"

    def _move(self, pegs: Sequence[Peg]) -> str:
        return " → ".join(map(self._problem.puzzle.name, pegs))

    def _unbroken(self, pegs: Sequence[Peg]) -> str:
        return self._move(pegs).replace(" ", "\N{NO-BREAK SPACE}")

    def _ask(self, heading: str, text: str) -> Panel:
        return self._paper.headed(heading, self._paper.text(text))

    def _path(self, number: str) -> Section:
        puzzle, (moves, ways) = self._problem.puzzle, self.questions.shortest_way()
        example = self._unbroken(puzzle.rules.pairs[0])
        text = (
            f"Get from the start to the goal in as few moves as you can. Write a move as {example}."
        )
        ends = {"Start": puzzle.start, "Goal": puzzle.goal}
        total = str(len(moves)) + (f" (one of {count(ways, 'shortest way')})" if ways > 1 else "")
        lines = self.form.slots([self._move(move[1:]) for move in moves], _SPARE_LINES)
        width = self._paper.width
        last = self.form.blank("Number of moves:", total, 0.6 * width)
        return [
            self._ask(f"{number}A shortest way", text),
            boards(self._paper, self._problem, ends, min(width, 140 * len(puzzle.pegs))),
            column([lines, Panel(width, last.height, last.shapes)], 0),
        ]

    def _gaps(self, number: str) -> Section:
        gaps, disks = self.questions.gaps(), self._problem.puzzle.disks
        text = f"Each {'arrow' if self._problem.directed else 'line'} is a legal move."
        if gaps.fixed:
            name = self._problem.puzzle.name
            places = [f"disk {disks - at} on {name(peg)}" for at, peg in enumerate(gaps.fixed)]
            text = f"This is the part of the state graph with {series(places, 'and')}. {text}"
        text += f" Write the state into each of the {len(gaps.asked)} dashed boxes."
        text += " The grey boxes are for your working."
        # The longer a state is to write, the larger the boxes, and so the graph.
        letters = len(gaps.problem.words.label(gaps.asked[0])) + len(self._problem.puzzle.pegs) - 3
        least = min(3.6 * letters, 17) * CM
        graph = Stretch(least, min(1.3 * least, 17 * CM), lambda height: self._graph(gaps, height))
        return [self._ask(f"{number}Gaps in the state graph", text), graph]

    def _graph(self, gaps: Gaps, height: float) -> Panel:
        problem, style = gaps.problem, self._paper.style(self._paper.width, height)
        picture = graph_picture(problem, GraphOptions(nodes="words", path=False), style)
        asked, unnamed = (sorted(map(problem.number, x)) for x in (gaps.asked, gaps.unnamed))
        shown = [marks.Unnamed(unnamed), marks.Gaps(asked, self.form.is_key)]
        view = replace(picture.view, marks=shown)
        return replace(picture, view=view).scene()

    def _illegal(self, number: str) -> Section:
        attempt, label = self.questions.attempt(), self._problem.words.label
        width, start = self._paper.width, self._problem.puzzle.start
        text = "Make these moves from the start, and note each state, until a move is illegal."
        states = [*map(label, attempt.states), "illegal"]
        rows = [
            [str(at), self._move(move), Answer(state)]
            for at, (move, state) in enumerate(zip_longest(attempt.moves, states, fillvalue=""), 1)
        ]
        table = self.form.table(["", "move", "state after it"], rows, 0.52 * width)
        board = boards(self._paper, self._problem, {"Start": start}, 0.42 * width)
        which = self.form.blank("The first illegal move is number", str(len(states)), 0.44 * width)
        why = self.form.blank("because", attempt.why, 0.55 * width)
        return [
            self._ask(f"{number}The first illegal move", text),
            beside(board, table, width),
            beside(which, why, width),
        ]

    def _trace(self, number: str) -> Section:
        setting, problem = self.setting, self._problem
        trace = self.questions.trace(setting.algorithm, setting.conventions)
        # Every search makes this many, and the number does not give the distance away.
        steps = min(EXPANSIONS, max((problem.distance or 0) - 1, 1))
        table = traces.as_table(problem, trace)
        rows = [
            [str(row["step"]), *(Answer(row[key]) for key in table.keys[1:])]
            for row in list(table.rows)[:steps]
        ]
        title = ALGORITHMS[setting.algorithm].title
        start, goal = map(problem.words.label, (problem.puzzle.start, problem.puzzle.goal))
        first = "expansion" if steps == 1 else f"{steps} expansions"
        text = f"Search from {start} to {goal} ({title}), and give the first {first}."
        how = traces.instructions(problem, setting.algorithm, trace)
        headings = [
            *table.keys[:-1],
            f"frontier after it, next state first, each with its {traces.priority(trace)}",
        ]
        return [
            self._paper.headed(
                f"{number}A search by hand", self._paper.text(text), self._paper.text(how, size=9)
            ),
            self.form.table(headings, rows, self._paper.width),
        ]
