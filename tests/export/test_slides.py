"""TikZ figures in real Beamer decks."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.export.test_formats import pdflatex

# With no option for the look: every kind of figure, and the tallest of some.
FIGURES = [
    "graph 3",
    "graph 4",
    "graph 2 --pegs 4",
    "graph 1..4",
    "graph --space london",
    "board AAA CCC",
    "solve 5",
    "solve 5 --depth 1",
    "tree 3",
    "tree 5",
    "search 2",
    "search 3 --algorithm astar --tree",
    "stats 1..5",
]


@pytest.fixture
def deck(program):
    """Compile some frames, and give the text of each page."""
    if not subprocess.run(
        [program("kpsewhich"), "beamer.cls"], capture_output=True, check=False
    ).stdout:
        program("beamer.cls")  # skips, or in CI fails

    def deck(frames, options="", preamble=""):
        body = "\n".join(rf"\begin{{frame}}{{A title}}{frame}\end{{frame}}" for frame in frames)
        Path("deck.tex").write_text(
            rf"\documentclass[{options}]{{beamer}}\usepackage{{tikz}}{preamble}"
            rf"\begin{{document}}{body}\end{{document}}"
        )
        assert "Overfull" not in pdflatex(program, "deck.tex")
        text = subprocess.check_output([program("pdftotext"), "-bbox", "deck.pdf", "-"]).decode()
        word = r'<word xMin="([-\d.]+)" yMin="([-\d.]+)"[^>]*>([^<]*)<'
        return [set(re.findall(word, page)) for page in text.split("<page ")[1:]]

    return deck


def said(page):
    return {text for _, _, text in page}


@pytest.mark.parametrize(
    ("options", "preamble"), [("aspectratio=169", ""), ("aspectratio=43", r"\usetheme{Warsaw}")]
)
def test_every_figure_fits_a_titled_frame(run, deck, options, preamble):
    for index, line in enumerate(FIGURES):
        assert run(f"{line} -o {index}.tex").status == 0
    pages = deck([rf"\input{{{index}}}" for index in range(len(FIGURES))], options, preamble)
    assert len(pages) == len(FIGURES)
    assert {"AAA", "CCC", "BBB", "start", "goal"} <= said(pages[0])


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("graph 2", 4),
        ("graph 2 --color-by distance", 4),
        ("solve 2", 4),
        ("tree 2", 7),
        ("search 1 --algorithm bfs", 3),
    ],
)
def test_steps_are_overlays_in_beamer_and_one_picture_elsewhere(run, deck, program, line, steps):
    run(f"{line} --steps --height 7cm -o g.tex")
    pages = deck([r"\input{g}"], "aspectratio=169")
    assert len(pages) == steps
    assert said(pages[0]) != said(pages[-1])
    lasting = set.intersection(*map(said, pages)) & {"BB", "start", "recursion"}
    assert lasting
    assert all(
        len({word for page in pages for word in page if word[2] == text}) == 1 for text in lasting
    )
    assert list(map(said, deck([r"\input{g}"], "handout"))) == [said(pages[-1])]
    assert "(1 page" in pdflatex(program, "g.tex")


def test_steps_count_on_from_a_pause_and_a_caption_has_room(run, deck):
    run("graph 1..2 --steps -o g.tex")
    run("graph 3 -o tall.tex")
    figure = r"\begin{figure}\input{tall}\caption{Three}\end{figure}"
    pages = deck([r"Text\pause\par\input{g}", figure], "aspectratio=169")
    assert ["AA" in said(page) for page in pages] == [False, False, True, False]
    assert "shrunk a lot" in Path("deck.log").read_text(errors="replace")


def test_a_lecturer_can_draw_from_state_to_state(run, deck):
    run("graph 2 -o g.tex")
    (page,) = deck([r"\def\hanoiExtra{\draw (AA) -- node[pos=1] {here} (BB);}\input{g}"])
    where = {text: float(x) for x, _, text in page}
    assert where["here"] == pytest.approx(where["BB"], abs=4)
