"""A student's recursion is taken as it is written: by `verify`, by `tree`, and from its file."""

import cProfile
import json
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer import limits
from tests import simulator
from tests.figures.scenes import assert_readable, words
from tests.usercode import solvers


def named(solver):
    return getattr(solver, "__name__", "partial")


@pytest.mark.parametrize("solver", solvers.RIGHT + solvers.ALSO_RIGHT, ids=named)
def test_a_right_solver_passes_in_any_style(solver, capsys):
    result = explorer.verify("1..5", solver=solver)
    assert [row.solution_moves for row in result.rows if row.optimal] == [1, 3, 7, 15, 31]
    assert capsys.readouterr().out == ""


def shape(tree):
    """Each move with its depth, and the depth of each call that moves a disk."""
    lines = [line for line in tree.lines() if not re.search(r"\(0,", line)]
    return [(len(x) - len(x.lstrip()), *re.findall(r"(\d+)\. Move disk (\d)", x)) for x in lines]


@pytest.mark.parametrize("solver", solvers.RIGHT, ids=named)
def test_each_move_stands_in_the_call_that_made_it(solver):
    tree = explorer.tree(3, solver=solver, start="B", goal="A")
    assert tree.ok, tree.conclusion
    assert shape(tree) == shape(explorer.tree(3))


def test_the_tree_has_the_functions_own_name_and_arguments():
    assert list(explorer.tree(2, solver=solvers.move_stack).lines())[:4] == [
        "move_stack(2, 1, 3)",
        "  move_stack(1, 1, 2)",
        "    1. Move disk 1 from 1 to 2",
        "  2. Move disk 2 from 1 to 3",
    ]
    lines = list(explorer.tree(1, solver=solvers.of_n_alone).lines())
    assert lines[:4] == [
        "of_n_alone(1)",
        "  carry(1, 1, 3, 2)",
        "    carry(0, 1, 2, 3)",
        "    1. Move disk 1 from 1 to 3",
    ]


def test_what_was_assumed_is_stated():
    assert explorer.verify(2, solver=solvers.n_last).assumptions == (
        "It was called as n_last('C', 'B', 'A', n), since it moves from its 'origin' to its "
        "'goal'.",
        "Its moves are those that it returns.",
    )
    assert "Its pegs 1, 2 and 3 are A, B and C" in repr(
        explorer.verify(2, solver=solvers.move_stack)
    )
    assert "are guesses" in explorer.verify(2, solver=solvers.no_base_case).assumptions[0]


def test_names_that_say_otherwise_get_a_warning():
    def backwards(n, source, target, spare):
        solvers.prints(n, target, source, spare)

    result = explorer.verify(2, solver=backwards)
    assert result.assumptions[-1].startswith(
        "Warning: it uses 'source' as the target and 'target' as the source."
    )
    for solver in solvers.RIGHT:
        assert "Warning" not in " ".join(explorer.verify(1, solver=solver).assumptions)


@pytest.mark.parametrize(("least", "silent"), [(0, False), (0, True), (2, False), (2, True)])
def test_a_base_case_that_is_off_by_one_is_still_called_as_it_is_meant(least, silent):
    def hanoi(n, a, b, c):
        if n >= least:
            hanoi(n - 1, a, c, b)
            print(*([] if silent else ["disk", n, "from"]), a, "to", b)
            hanoi(n - 1, c, b, a)

    result = explorer.verify("1..3", solver=hanoi)
    assert result.assumptions[0].startswith("It was called as hanoi(n, 'A', 'C', 'B'), since")
    assert {row.reason for row in result.rows} <= {"illegal", "wrong_end"}


def test_a_solver_for_other_rules_may_take_two_moves_for_one_disk():
    def linear(n, source, target, spare):
        if n:
            linear(n - 1, source, target, spare)
            print(source, "->", spare)
            linear(n - 1, target, source, spare)
            print(spare, "->", target)
            linear(n - 1, source, target, spare)

    assert explorer.verify("1..4", solver=linear, rules="linear").ok
    assert explorer.verify(2, solver=linear).rows[0].reason == "longer"


def test_a_decorator_is_no_call_and_a_cache_hides_none():
    def counted(function):
        def wrapper(*arguments):
            return function(*arguments)

        return wrapper

    @counted
    def hanoi(n, a, b, c):
        return [*hanoi(n - 1, a, c, b), (a, b), *hanoi(n - 1, c, b, a)] if n else []

    assert shape(explorer.tree(3, solver=hanoi)) == shape(explorer.tree(3))
    assert shape(explorer.tree(2, solver=solvers.remembers)) == shape(explorer.tree(2))


def test_a_solver_that_cannot_be_called_is_not_said_to_be_too_long():
    result = explorer.verify(2, solver=lambda n, a, b, c: a.top())
    assert (result.ok, "not optimal" in result.conclusion) == (False, False)
    assert "name a function of n that sets that up" in result.rows[0].problem


ORDERS = st.permutations(range(3))


@given(ORDERS, ORDERS, ORDERS, st.integers(2, 4), st.sampled_from(["prints", "yields", "returns"]))
def test_any_recursion_gets_the_simulators_verdict(parameters, first, second, disks, style):
    """The pegs come in any order, and either call may pass them on in any order."""

    def moves(n, *pegs):
        if n:
            yield from moves(n - 1, *(pegs[i] for i in first))
            yield pegs[parameters[0]], pegs[parameters[1]]
            yield from moves(n - 1, *(pegs[i] for i in second))

    def solver(n, a, b, c):
        if style == "prints":
            return print(*(f"{x} to {y}" for x, y in moves(n, a, b, c)), sep="\n")
        return moves(n, a, b, c) if style == "yields" else list(moves(n, a, b, c))

    pegs = [dict(zip(parameters, "ACB", strict=True))[place] for place in range(3)]
    state, expected = "A" * disks, None
    for made, (source, target) in enumerate(moves(disks, *pegs), 1):
        if not (after := simulator.neighbours(state, 3, [source + target])):
            expected = f"Move {made} "
            break
        (state,) = after
    (row,), tree = explorer.verify(disks, solver=solver).rows, explorer.tree(disks, solver=solver)
    assert row.optimal == tree.ok == (not expected and state == "C" * disks)
    assert (row.reason == "illegal") == bool(expected)
    assert not expected or (row.problem.startswith(expected) and expected in tree.conclusion)


@pytest.mark.parametrize("ends", list(permutations("xyz", 2)))
def test_names_and_ends_are_handed_on(ends):
    options = {"peg_names": "x,y,z", "start": ends[0], "goal": ends[1]}
    assert explorer.verify(3, solver=solvers.prints, **options).ok
    assert explorer.verify(3, solver=solvers.move_stack, **options).ok


def test_other_rules_and_more_pegs_are_judged():
    assert explorer.verify(2, solver=solvers.prints, rules="linear").rows[0].reason == "illegal"
    assert explorer.verify(3, solver=solvers.prints, pegs=4).rows[0].reason == "longer"
    with pytest.raises(explorer.InputError, match="from one peg to another"):
        explorer.verify(2, solver=solvers.prints, start="AB")


@pytest.mark.parametrize(
    ("solver", "reason", "said"),
    [
        (solvers.wrong_spare, "illegal", "Move 5 (from B to C) is illegal: disk 2 cannot lie"),
        (solvers.no_base_case, "crashed", "no base case ends them"),
        (solvers.silent_base_case, "illegal", "the top disk of A is 1, not 2"),
        (solvers.misspelt, "crashed", "NameError: name 'aa' is not defined"),
        (solvers.floods, "endless", "had not ended after"),
        (lambda n, a, b, c: 2**n - 1, "crashed", "It must print, return or yield"),
        (lambda n, a, b, c: print("done"), "crashed", "printed 'done', in which no move"),
        (lambda n, a, b, c: [(a, "D")] * n, "illegal", "there is no peg 'd'"),
        (lambda p: p + 1, "crashed", "It was given the Puzzle"),
    ],
)
def test_a_wrong_solver_fails_for_its_true_reason(solver, reason, said):
    (row,) = explorer.verify(3, solver=solver).rows
    assert row.reason == reason
    assert said in row.problem


def test_a_function_of_one_argument_gets_the_puzzle_and_is_called_once_for_each_size():
    given = []

    def solver(puzzle, verbose=False):
        given.append(puzzle)
        return explorer.solve(puzzle)

    assert explorer.verify("1..3", solver=solver).assumptions == ()
    assert given == [explorer.puzzle(n) for n in (1, 2, 3)]


def test_what_is_returned_counts_and_not_the_list_that_it_was_made_from():
    def solver(n, a, b, c, moves):
        solvers.fills_a_list(n, a, b, c, moves)
        return moves[::-1]

    assert explorer.verify(3, solver=solver).rows[0].reason == "illegal"


def test_a_list_that_holds_itself_is_read_once():
    def solver(n, a, b, c, moves=None):
        moves = [] if moves is None else moves
        if n:
            moves.append(solver(n - 1, a, c, b, moves))
            moves.append((a, b))
            moves.append(solver(n - 1, c, b, a, moves))
        return moves

    assert explorer.verify(3, solver=solver).rows[0].solution_moves == 7


def test_a_solver_can_be_verified_under_a_profiler():
    with cProfile.Profile():
        result = explorer.verify(2, solver=lambda puzzle: ["AB", "AC", "BC"])
    assert result.ok


def test_moves_may_be_numpys_arrays():
    assert explorer.verify("1..3", solver=lambda p: [np.array(x[1:]) for x in explorer.solve(p)]).ok


def test_what_is_no_move_is_not_passed_over_in_a_list_of_pairs():
    (row,) = explorer.verify(2, solver=lambda puzzle: ["AB", "AC", "?", "BC"]).rows
    assert row.problem.startswith("Move 3 ('?') is not (source, target)")


def test_a_solver_with_a_board_of_its_own_is_refused_and_not_failed():
    board = {"A": [5, 4, 3, 2, 1], "B": [], "C": []}

    def solver(n, a, b, c):
        if n:
            solver(n - 1, a, c, b)
            board[b].append(board[a].pop())
            print("Move disk", board[b][-1], "from", a, "to", b)
            solver(n - 1, c, b, a)

    with pytest.raises(explorer.InputError, match="a board of its own"):
        explorer.verify(3, solver=solver)


def test_the_call_that_makes_the_first_illegal_move_is_marked():
    tree = explorer.tree(3, solver=solvers.wrong_spare)
    assert [line.strip() for line in tree.lines() if "<-" in line] == [
        "wrong_spare(1, B, C, A)  <- illegal move",
        "5. Move a disk from B to C  <- illegal",
    ]
    folded = explorer.tree(3, solver=solvers.wrong_spare, depth=1)
    assert (
        list(folded.lines())[-1] == "  wrong_spare(2, B, A, C)  [3 moves: 5 to 7]  <- illegal move"
    )
    for figure in (tree.draw(), folded.draw(), tree.draw(steps=True)):
        assert "makes the first illegal move" in words(figure)
        assert_readable(figure)
    assert "is illegal" not in words(tree.draw(steps=True), 3)
    assert b"illegal move" in folded.draw(steps=True).to_bytes("tikz")


@pytest.mark.parametrize(
    ("solver", "last"),
    [
        (solvers.no_base_case, "no_base_case(-2, A, B, C)  <- cut off"),
        (solvers.floods, "floods(3, A, C, B)  <- cut off"),
        (solvers.misspelt, "misspelt(2, A, B, C)  <- crashes"),
    ],
)
def test_a_tree_shows_where_a_run_breaks_off(solver, last):
    tree = explorer.tree(3, solver=solver)
    assert [line.strip() for line in tree.lines() if "<-" in line] == [last]
    assert not tree.ok
    assert_readable(tree.draw())


def test_a_tree_that_is_too_large_to_record_is_refused_before_the_function_runs():
    with pytest.raises(explorer.LimitError, match="fewer disks"):
        explorer.tree(20, solver=lambda n, a, b, c: pytest.fail("it ran"))


HANOI = """
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print(f"{source} {ARROW} {target}")
        hanoi(n - 1, spare, target, source)
ARROW = "->"
"""
SHOWS = {
    "a prompt": "n = int(input('How many? '))\nhanoi(n, 'A', 'C', 'B')\ntotal = 2**n - 1",
    "a demonstration": "print('A -> B')\nhanoi(64, 'A', 'C', 'B')",
    "an argument": "import sys\nhanoi(int(sys.argv[1]), 'A', 'C', 'B')",
    "standard input": "import sys\nfor line in sys.stdin:\n    pass",
    "a stubborn prompt": "while True:\n try:\n  n = int(input())\n  break\n except:\n  pass",
    "an exit": "raise SystemExit(3)",
    "a loop": "while True:\n    pass",
    "a guard": "if __name__ == '__main__':\n    1 / 0",
}


@pytest.mark.parametrize("place", ["{hanoi}{show}", "def main():\n{inside}\n{hanoi}main()"])
@pytest.mark.parametrize("show", SHOWS)
def test_a_files_own_show_neither_hangs_nor_counts(run, monkeypatch, show, place):
    monkeypatch.setattr("explorer.usercode.script.PATIENCE", 0.3)
    inside = "\n".join(f"    {line}" for line in SHOWS[show].split("\n"))
    Path("mine.py").write_text(place.format(hanoi=HANOI, show=SHOWS[show], inside=inside))
    result = run("verify 1..3 --solver mine.py:hanoi --json")
    assert (result.status, json.loads(result.out)["solver"]) == (0, "hanoi")
    assert ("except for its definitions" in result.err) == (show != "a guard")


def test_a_prompt_above_the_function_and_an_only_function_without_its_name(run):
    Path("my file.py").write_text("n = int(input())\nprint(n)" + HANOI, encoding="utf-16")
    assert run("verify 3 --solver 'my file.py'").status == 0
    result = run("tree 2 --solver 'my file.py:hanoi' --svg --dot --text")
    assert (result.status, result.out.splitlines()[0]) == (0, "hanoi(2, A, C, B)")
    assert Path("output/hanoi-2-tree-hanoi.svg").exists()


def test_a_demonstration_of_a_runaway_recursion_is_no_error_of_the_file(run):
    Path("mine.py").write_text("def f(n, a, b, c):\n    f(n - 1, a, c, b)\nf(3, 1, 2, 3)")
    result = run("tree 3 --solver mine.py:f")
    assert (result.status, result.out) == (1, f"{Path('output/hanoi-3-tree-f.png')}\n")
    assert "no base case ends them" in result.err


@pytest.mark.parametrize(
    ("source", "name", "said"),
    [
        ("def hanoi(n:\n", "hanoi", "mine.py, line 1: SyntaxError"),
        (HANOI + "x = 1 / 0", "hanoi", "mine.py, line 8: ZeroDivisionError"),
        ("import no_such_module" + HANOI, "hanoi", "mine.py, line 1: ModuleNotFoundError"),
        (HANOI, "tower", "has no function 'tower'. It defines hanoi."),
        (HANOI + "def main(): pass", "", "Which function of mine.py?"),
        (HANOI + "def main(): pass", "main", "main takes no number of disks"),
        ("class A:\n def __init__(s, n): pass\n def f(s, n): pass", "A.f", "makes the object"),
    ],
)
@pytest.mark.parametrize("command", ["verify", "tree"])
def test_an_error_in_the_file_is_named(run, command, source, name, said):
    Path("mine.py").write_text(source)
    result = run(f"{command} 2 --solver mine.py:{name}")
    assert (result.status, result.out) == (2, "")
    assert said in result.err


def test_a_real_process_does_not_wait_at_a_prompt(tmp_path):
    (tmp_path / "mine.py").write_text(HANOI + SHOWS["a prompt"])
    command = [sys.executable, "-m", "explorer", "verify", "3", "--solver", "mine.py:hanoi"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE) as process:
        assert process.wait(60) == 0


def test_a_solver_that_loops_is_stopped_at_its_line(monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.1)

    def loops(n):
        while n != 0:
            pass

    (row,) = explorer.verify(2, solver=loops).rows
    assert (row.reason, "test_own_solver.py, line" in row.problem) == ("endless", True)


@given(simulator.puzzles(most_states=260))
def test_check_grades_a_list_of_moves(case):
    puzzle = explorer.puzzle(case[0], **case[1])
    if explorer.stats(puzzle).rows[0].shortest:
        moves = list(explorer.solve(puzzle))
        assert explorer.check(moves=moves, disks=puzzle).ok
        assert explorer.check(moves=(move[1:] for move in moves), disks=puzzle).ok
        assert explorer.check(moves=[moves[0], *moves], disks=puzzle).rows[0].illegal_move == 2


@pytest.mark.parametrize("stray", [None, 7, ("A", "Z", "Q", "R"), "done"])
def test_check_passes_over_no_item_of_a_list(stray):
    (row,) = explorer.check(moves=[("A", "B"), ("A", "C"), stray, ("B", "C")]).rows
    assert (row.verdict, row.line) == ("unreadable", 3)


def test_check_takes_pairs_of_numbers_for_source_and_target():
    assert explorer.check(moves=[(1, 2), (1, 3), (2, 3)]).ok
    assert explorer.check(moves=[(1, 2), (2, 3), (1, 3)], disks=2).rows[0].verdict == "illegal"
