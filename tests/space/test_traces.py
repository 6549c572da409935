"""A search step by step: as a table to mark with, and as a tree."""

import csv
import json
import re
import subprocess

import pytest
from hypothesis import given

import explorer
from tests import simulator
from tests.figures.scenes import assert_readable, words
from tests.spaces import CONVENTIONS, jugs


@pytest.mark.parametrize("format", ["", "--markdown", "--latex"])
def test_a_trace_states_its_conventions_and_tells_states_from_moves(run, format):
    text = run(f"search 2 --algorithm astar --trace --ties newest {format}").out
    assert "Of equals, the newest leaves first" in text
    assert "AB has the smallest disk on B" in text
    assert "The moves: A to B; A to C; B to C." in text


def test_a_trace_shows_the_values_of_the_state_and_of_the_frontier(run):
    line = "search 2 --algorithm astar --trace"
    assert "  1. expand AA   frontier: AC AB\n     g=0 h=2 f=2        f:  2  3\n" in run(line).out
    assert "| 2 | AC | 1 | 1 | 2 | AB(3), BC(3) |" in run(f"{line} --markdown").out
    data = json.loads(run(f"{line} --json --seen expanded").out)
    assert data["rows"][0]["values"][:2] == [{"g": 0, "h": 2, "f": 2}, {"g": 1, "h": 1, "f": 2}]
    assert data["conventions"] == {"seen": "expanded", "goal_test": "expanded", "ties": "oldest"}
    first, *_ = csv.DictReader(run(f"{line} --csv").out.splitlines())
    assert [first[key] for key in ("state", "f", "frontier", "ties")] == [
        "AA",
        "2",
        "AC; AB",
        "oldest",
    ]


def test_a_trace_shows_what_leaves_the_frontier_unexpanded_and_how_it_ends(run):
    text = run("search 2 --algorithm idastar --trace").out
    assert re.findall("not expanded: (.*)", text) == ["AB", "BC AB", "CA"]
    assert "CC leaves the frontier, and is the goal." in text
    assert "CC is generated" in run("search 2 --algorithm bfs --trace --goal-test generated").out
    assert "Conventions" not in run("search 2 --algorithm bidirectional --trace").out


def test_an_infinite_estimate_is_still_json():
    result = explorer.search(
        2, rules="AB,BC", algorithm="astar", heuristic="pattern", goal="A", start="B", trace=True
    )
    text = "".join(result.lines("json"))
    assert json.loads(text, parse_constant=pytest.fail)["rows"][0]["values"][0]["h"] == "inf"


@pytest.mark.parametrize(
    "flags", ["4", "3 --algorithm ids --peg-names 50%,a_b,$", "--space london"]
)
def test_a_long_trace_in_latex_stays_on_its_pages(run, program, tmp_path, flags):
    body = run(f"search {flags} --trace --latex").out
    document = rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}"
    (tmp_path / "trace.tex").write_text(document, encoding="utf-8")
    log = subprocess.check_output([program("pdflatex"), "-halt-on-error", "trace.tex"])
    assert b"Overfull" not in log


def test_the_tree_has_every_node_with_its_turn_and_values():
    result = explorer.search(2, algorithm="astar")
    figure = result.draw(tree=True, steps=True)
    assert figure.steps == 6
    assert {"AA", "0+2=2"} <= set(words(figure, 1))
    assert "AC" not in words(figure, 1)
    assert {"1", "2", "AC", "1+1=2", "BC", "2+1=3"} <= set(words(figure, 3))
    assert not {"3", "CB"} & set(words(figure, 3))
    assert {"5", "CC", "3+0=3", "BB", "3+2=5"} <= set(words(figure, 6))


@given(simulator.puzzles(pegs=(3,), most_states=9), CONVENTIONS)
def test_the_edges_of_a_tree_are_moves_and_its_path_reaches_the_goal(case, conventions):
    disks, options = case
    result = explorer.search(disks, algorithm="dfs,astar,ids", trace=True, **options, **conventions)
    for row in result.rows:
        nodes = row._trace.nodes
        for node in nodes:
            if node.parent is not None:
                moves = simulator.neighbours(
                    nodes[node.parent].state, 3, options["rules"].split(",")
                )
                assert node.state in moves
        for parent, node in enumerate(nodes):
            children = [child.state for child in nodes if child.parent == parent]
            moves = simulator.neighbours(node.state, 3, options["rules"].split(","))
            assert children == [state for state in moves if state in children]
        assert tuple(nodes[place].state for place in sorted(row._trace.found)) == row.path


@pytest.mark.parametrize("puzzle", [2, 3, jugs()])
def test_the_usual_searches_are_readable_as_trees(puzzle):
    assert_readable(explorer.search(puzzle).draw(tree=True))


def test_a_tree_comes_in_every_format(run, program, tmp_path):
    result = run("search 2 --algorithm bfs,ids --tree --png --svg --pdf --tikz --dot --gif")
    assert len(list((tmp_path / "output").glob("hanoi-2-search-tree.*"))) == 6, result.err
    drawn = subprocess.check_output([program("dot"), "-Tplain", "output/hanoi-2-search-tree.dot"])
    assert drawn.count(b"\nnode ") - drawn.count(b"\nedge ") == 4  # one tree, and three rounds


def test_a_tree_that_is_too_wide_names_a_width_that_does(run):
    refusal = run("search 3 --algorithm ids --tree")
    width = refusal.err.split("use ")[-1].rstrip(".\n")
    assert (refusal.status, run(f"search 3 --algorithm ids --tree --svg {width}").status) == (2, 0)
