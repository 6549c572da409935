"""A student's search is watched and checked, whatever it does."""

import json
import queue
import threading
import time
from collections import deque
from pathlib import Path

import pytest
from hypothesis import given

import explorer
from explorer import limits
from explorer.usercode import watchdog
from tests import simulator
from tests.figures.scenes import words
from tests.spaces import jugs


def my_bfs(problem):
    paths, met = deque([[problem.start]]), {problem.start}
    while paths:
        path = paths.popleft()
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            if state not in met:
                met.add(state)
                paths.append([*path, state])
    return None


@given(simulator.puzzles(most_states=100))
def test_an_own_breadth_first_search_does_what_ours_does(case):
    own, ours = explorer.search(case[0], algorithm=[my_bfs, "bfs"], **case[1]).rows
    assert (own.algorithm, own.reason, own.largest_frontier) == ("my_bfs", None, None)
    assert (own.order, own.path, own.optimal) == (ours.order, ours.path, ours.optimal)


def test_alone_it_stands_beside_the_usual_five_in_table_and_figures():
    result = explorer.search(jugs(), algorithm=my_bfs)
    assert [row.algorithm for row in result.rows[:2]] == ["my_bfs", "bfs"]
    assert result.ok
    for figure in (result.draw(), result.draw(tree=True)):
        assert {"my_bfs", "Breadth-first"} <= set(words(figure))


def test_an_own_a_star_has_the_goal_and_the_heuristic():
    def a_star(problem):
        paths, closed = [[problem.start]], set()
        while (path := min(paths, key=lambda p: len(p) + problem.heuristic(p[-1])))[
            -1
        ] != problem.goal:
            paths.remove(path)
            if path[-1] not in closed:
                closed.add(path[-1])
                paths += [[*path, state] for state in problem.successors(path[-1])]
        return path

    own, ours = explorer.search(
        3, algorithm=[a_star, "astar"], heuristic="blocking", seen="expanded"
    ).rows
    assert (own.order, own.path) == (ours.order, ours.path)


def test_a_state_that_a_search_makes_up_does_not_break_the_figure():
    def strays(problem):
        problem.successors((99, 99))
        return my_bfs(problem)

    assert "strays" in words(explorer.search(jugs(), algorithm=[strays, "bfs"]).draw())


def test_a_name_that_is_taken_is_set_apart():
    def bfs(problem):
        return my_bfs(problem)

    rows = explorer.search(1, algorithm=[bfs, "bfs", lambda p: "A", lambda p: "C"]).rows
    assert [row.algorithm for row in rows] == ["own bfs", "bfs", "lambda", "lambda 4"]


def circles(problem):
    state = problem.start
    while not problem.is_goal(state):
        try:
            state = problem.successors(state)[0]
        except Exception:
            continue


def spins(problem):
    while True:
        try:
            len("")
        except:  # noqa: E722  (as students write it)
            continue


def sleeps(problem):
    while True:
        time.sleep(3600)


def bottomless(problem):
    return bottomless(problem)


@pytest.mark.parametrize(
    ("search", "reason", "words"),
    [
        (lambda p: ["AAA", "CCC"], "illegal", "from AAA to CCC, is no legal move: it moves 3"),
        (lambda p: ["AAA", "AAC", "ACC"], "illegal", "Step 2"),
        (lambda p: ["AAA", 5], "illegal", "from AAA to 5"),
        (lambda p: my_bfs(p)[::-1], "wrong_start", "It runs backwards"),
        (lambda p: my_bfs(p)[1:], "wrong_start", "begins with AAC"),
        (lambda p: my_bfs(p)[:-1], "wrong_end", "ends at CCA"),
        (lambda p: None, "no_path", "there is a path of 7 moves"),
        (lambda p: 7, "crashed", "It returned 7"),
        (lambda p: (my_bfs(p), 24), "crashed", "must return the states"),
        (lambda p: p.successors([p.start]), "crashed", "takes a state like 'AAA', not ['AAA']"),
        (lambda p: p.successors("ZZZ"), "crashed", "not 'ZZZ'"),
        (lambda p: p.target, "crashed", "test_own_search.py, line"),
        (lambda p, goal: [], "crashed", "It gets one argument, with start, goal"),
        (lambda p: input(), "crashed", "asked for input"),
        (lambda p: exit(0), "crashed", "SystemExit"),
        (bottomless, "crashed", "RecursionError"),
        (circles, "endless", "1,000 expansions"),
        (circles, "endless", "Does it remember"),
    ],
)
def test_a_bad_search_is_a_row_with_its_reason(monkeypatch, search, reason, words):
    monkeypatch.setattr(limits, "MAX_EXPANSIONS", 1_000)
    result = explorer.search(3, algorithm=[search, "bfs"], trace=True)
    row, other = result.rows
    assert (row.reason, row.optimal, row.length, result.ok) == (reason, False, None, False)
    assert words in row.problem
    assert words in result.conclusion
    assert other.optimal
    assert json.loads("".join(result.lines("json")))["rows"][0]["reason"] == reason


@pytest.mark.parametrize("search", [spins, sleeps])
def test_a_loop_that_expands_nothing_is_stopped_and_its_thread_ends(monkeypatch, search):
    monkeypatch.setattr(limits, "PATIENCE", 0.1)
    threads = threading.active_count()
    row, _ = explorer.search(2, algorithm=[search, "bfs"]).rows
    assert (row.reason, threading.active_count()) == ("endless", threads)


def test_a_search_that_waits_for_ever_is_left_behind(monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.1)
    empty = queue.Queue()
    assert explorer.search(2, algorithm=[lambda p: empty.get(), "bfs"]).rows[0].reason == "endless"
    empty.put(None)


def test_a_search_that_eats_memory_is_stopped(monkeypatch):
    hoard = []
    monkeypatch.setattr(watchdog.memory, "used", lambda: len(hoard) * 10**6)

    def glutton(problem):
        while True:
            hoard.append(sum(range(1000)))

    assert "of memory" in explorer.search(2, algorithm=[glutton, "bfs"]).rows[0].problem


def test_a_search_from_a_file_keeps_stdout_clean_and_sets_the_status(run):
    Path("mine.py").write_text(
        "def good(problem):\n    print('hello')\n    return [problem.start, 'C']\n"
        "def bad(problem):\n    return 1 / 0\n"
        "print(good(input()))\n"
    )
    good = run("search 1 --json --algorithm mine.py:good,bfs")
    assert (good.status, json.loads(good.out)["rows"][0]["optimal"]) == (0, True)
    bad = run("search 1 --algorithm mine.py:bad --png")
    assert bad.status == 1
    assert "ZeroDivisionError: division by zero (mine.py, line 5)" in bad.out
    assert Path("output/hanoi-1-search.png").exists()
