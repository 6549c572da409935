"""`check --programs`, `--run {file}` and `--call`, with the real compilers."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import explorer
from explorer.grading.sources import java
from tests.course.programs import (
    C_FUNCTION,
    C_MAIN,
    CPP,
    JAVA_MAIN,
    JAVA_SOLVER,
    JAVASCRIPT,
    MAIN,
    ONE_JAVA_FILE,
    PYTHON,
    SECOND,
    write,
)

RIGHT = PYTHON + MAIN
SWAPPED = RIGHT.replace(SECOND, "n - 1, spare, source, target")


def graded(run, files, flags="--programs --disks 1..3", *more):
    write({f"class/{name}": text for name, text in files.items()})
    return json.loads(run(f"check class --goal last --json {flags}", *more).out)["rows"]


def book(run, files, flags="--programs --disks 1..3", *more):
    return {row["student"]: row for row in graded(run, files, f"--summary {flags}", *more)}


def passed(rows):
    return {student: (row["passed"], row["total"]) for student, row in rows.items()}


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path("class").rglob("*")}


LANGUAGES = {
    "python3": {
        "ann.py": RIGHT,
        "bo/main.py": "from tower import hanoi\n" + MAIN,
        "bo/tower.py": PYTHON,
        "bo/test_tower.py": "import main\nraise SystemExit(1)",
        "cy_17_My Hanoi {n}.PY": ("# Zoë\r\n" + RIGHT).encode("utf-16"),
    },
    "gcc": {
        "ann.c": C_FUNCTION + C_MAIN,
        "bo/src/run.c": '#include <stdio.h>\n#include "h.h"\n' + C_MAIN,
        "bo/src/h.c": C_FUNCTION + "// int main() {}",
        "bo/include/h.h": "void hanoi(int, char, char, char);",
        "-cy.c": C_FUNCTION + C_MAIN.replace("int main", "void main").replace("}", 'puts("ok");}'),
    },
    "g++": {
        "ann.cpp": CPP,
        "bo/run.cc": '#include "go.cc"\n' + CPP[CPP.index("int main") :],
        "bo/go.cc": CPP[: CPP.index("int main")],
        "cy.cpp": b"\xef\xbb\xbf" + CPP.encode(),
    },
    "javac": {
        "ann_4711_Game-1.java": ONE_JAVA_FILE,
        "bo/bo_1_Game.java": JAVA_MAIN,
        "bo/bo_1_Solver.java": b"\xef\xbb\xbf" + JAVA_SOLVER.encode(),
        "bo/SolverTest.java": "import org.junit.Test; class SolverTest {}",
        "cy.java": ONE_JAVA_FILE.replace("→", "->").encode("cp1252"),
    },
    "node": {
        "ann.js": JAVASCRIPT,
        "bo/a.js": "module.exports = () => {" + JAVASCRIPT + "}",
        "bo/b.js": 'require("./a")()',
        "cy.mjs": 'import process from "node:process";\n' + JAVASCRIPT,
    },
}


@pytest.mark.parametrize("tool", LANGUAGES)
def test_right_programs_pass_as_sites_export_them_and_stay_unchanged(run, program, tool):
    program(tool, *["python"] * (tool == "python3"))
    clutter = {
        "__MACOSX/._ann.py": b"\0\5",
        ".DS_Store": b"\0",
        "bo/.git/x.py": "",
        "index.html": "",
    }
    write({f"class/{name}": text for name, text in (LANGUAGES[tool] | clutter).items()})
    before = snapshot()
    result = run("check class --programs --disks 1..3 --goal last --summary --json")
    rows = json.loads(result.out)["rows"]
    assert [(row["passed"], row["total"], row["warnings"]) for row in rows] == [(3, 3, [])] * 3
    assert (result.status, snapshot()) == (0, before)
    assert "index.html" in result.err


def test_trouble_is_one_students_row(run, program):
    program("gcc")
    files = {
        "a.c": "int main() {\n  return nothing;\n}",
        "b.py": "raise ValueError('no')",
        "c.py": "import time; time.sleep(60)",
        "d.py": "while True: print('A -> C\\n' * 999)",
        "e.c": "int main() { return *(volatile int *)0; }",
        "f.rb": "puts 1",
        "g/essay.docx": "",
        "h/one.py": RIGHT,
        "h/two.py": RIGHT,
        "i.c": C_FUNCTION,
        "j.py": PYTHON,
        "k.py": RIGHT,
    }
    rows = book(run, files, "--programs --disks 2 --timeout 2 --max-output 1")
    assert [row["reason"] for row in rows.values()] == [
        *("build_failed", "crashed", "timed_out", "too_large", "crashed", "no_compiler"),
        *("empty", "build_failed", "build_failed", "empty", None),
    ]
    assert "a.c:2:" in rows["a"]["message"]
    assert "ValueError: no" in rows["b"]["message"]
    assert "one.py or two.py" in rows["h"]["message"]
    assert "--call" in rows["j"]["message"]
    assert "hanoi-" not in json.dumps(rows)  # the name of the temporary folder


def test_a_missing_compiler(run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    rows = graded(run, {"a.java": JAVA_MAIN, "b.py": RIGHT}, "--programs --disks 1..2")
    assert [row["reason"] for row in rows] == ["no_compiler", "no_compiler", None, None]
    assert "javac" in rows[0]["message"]


def test_java_names_its_error_above_a_thousand_calls(run, program):
    program("javac")
    endless = ONE_JAVA_FILE.replace("if (n == 0) return;", "")
    assert (
        "StackOverflowError"
        in graded(run, {"a.java": endless}, "--programs --disks 1")[0]["message"]
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('class A { String s = "public class B {"; } // class C', ([], "A", "A")),
        ("class Peg {}\npublic final class T { void main() {} }", ([], "T", "T")),
        ("public class S {} class Run { static void main(String[] a) {} }", ([], "S", "Run")),
        ("public class A { Object o = B.class; char c = '}'; void main() {} }", ([], "A", "A")),
        ("package a . b;\nvoid main() {}", (["a", "b"], "Main", "Main")),
    ],
)
def test_the_outline_of_a_java_file(source, expected):
    assert java.outline(source) == expected


def test_rows_keep_their_order_whoever_ends_first(run):
    files = {f"s{k}.py": f"import time; time.sleep({0.3 * (k == 1)})\n{RIGHT}" for k in (10, 2, 1)}
    rows = graded(run, files, "--programs --disks 1..2")
    paths = [str(Path("class", f"s{k}.py")) for k in (1, 2, 10)]
    assert [(row["file"], row["disks"]) for row in rows] == [(p, n) for p in paths for n in (1, 2)]


@pytest.mark.parametrize("sizes", ["1..3", "2"])
def test_a_fixed_n_is_graded_once_at_its_own_size(run, sizes):
    source = PYTHON + 'print("n =", input()); hanoi(4, "A", "C", "B")'
    (row,) = graded(run, {"a.py": source}, f"--programs --disks {sizes}")
    assert (row["verdict"], row["disks"]) == ("optimal", 4)
    assert "does not depend on n" in row["warnings"][0]


def test_one_move_for_every_n_is_a_broken_recursion(run):
    assert passed(book(run, {"a.py": RIGHT.replace("n == 1", "n >= 1")})) == {"a": (1, 3)}


def test_an_editors_stub_gives_way_and_a_failure_names_the_file(run):
    stub = 'print("Hi, there")'
    files = {"a/main.py": stub, "a/h.py": RIGHT, "b/main.py": SWAPPED, "b/h.py": RIGHT}
    rows = book(run, files)
    assert passed(rows) == {"a": (3, 3), "b": (1, 3)}
    assert rows["b"]["warnings"] == ["Of its files, main.py was run."]


def test_a_flat_export_is_gathered_by_student(run):
    main, attempt = "from tower import hanoi\n" + MAIN, "Week 1_{}_attempt_2026-10-05-14-30-00{}"
    files = {
        "chenbo_LATE_1235_56790_main.py": main,
        "chenbo_LATE_1235_56791_tower-1.py": PYTHON,
        "foxdi_1236_56792_hanoi.pdf": "",
        attempt.format("alee", ".txt"): "",
        attempt.format("alee", "_h.py"): RIGHT,
        attempt.format("cdiaz", ".txt"): "",
        "Zoë_102_assignsubmission_file/h.py": RIGHT,
        "Zoë_102_assignsubmission_onlinetext/onlinetext.html": "Sorry for being late",
    }
    assert passed(book(run, files, "--programs --disks 2")) == {
        attempt.format("alee", "_h"): (1, 1),
        attempt.format("cdiaz", ""): (0, 1),
        "Zoë_102_assignsubmission_file": (1, 1),
        "chenbo_LATE_1235": (1, 1),
        "foxdi_1236_56792_hanoi": (0, 1),
    }


def test_a_prefix_of_the_course_gathers_nobody_and_a_wrapper_is_noted(run):
    assert len(book(run, {"cs_101_2001_ann.py": RIGHT, "cs_101_2002_bo.py": RIGHT})) == 2
    write({"zip/Lab 1/ann/main.py": RIGHT, "zip/Lab 1/bo/h.py": RIGHT})
    assert "counts as one student's" in run("check zip --programs --disks 1").err


def test_a_missing_return_in_c_is_named_though_the_crash_takes_the_output(run, program):
    program("gcc")
    program("stdbuf")
    source = C_FUNCTION.replace("if (n == 0) return;", 'if (n == 1) printf("%c -> %c\\n", a, c);')
    assert "no return" in book(run, {"a.c": source + C_MAIN})["a"]["likely_cause"]


def test_a_pause_gets_its_enter_but_a_question_gets_no_answer(run):
    files = {"a.py": RIGHT + 'input("Press Enter")', "b.py": "input(); int(input())"}
    files["c.py"] = PYTHON + 'hanoi(int(input()), "A", input("Target? ") or "A", "B")'
    files["d.py"] = SWAPPED + 'input("Press Enter")'
    rows = book(run, files)
    assert passed(rows) == {"a": (3, 3), "b": (0, 3), "c": (0, 3), "d": (1, 3)}
    assert all("more input than n" in rows[student]["message"] for student in "bc")
    assert (rows["a"]["warnings"], bool(rows["d"]["likely_cause"])) == ([], True)


@pytest.mark.parametrize(
    ("prompt", "move"),
    [
        ("How many rings", "{} -> {}"),
        ("Enter the number of stones for the tower:", "Carry 1 stone from Pole {} to Pole {}"),
    ],
)
@pytest.mark.parametrize("pegs", ["ACB", "132"])
def test_few_moves_are_read_like_the_longest_list(run, prompt, move, pegs):
    source = re.sub(r"print\(.*", f"print({move!r}.format(source, target))", PYTHON)
    source += f"hanoi(int(input({prompt!r})), *{pegs!r})"
    assert passed(book(run, {"a.py": source}, "--programs --disks 1..5")) == {"a": (5, 5)}


def test_pegs_with_no_order_have_no_last(run):
    (row,) = book(run, {"a.py": RIGHT.replace('"A", "C", "B"', '"Hue", "Vinh", "Sapa"')}).values()
    assert (row["passed"], "which is the last" in row["warnings"][0]) == (3, True)


def test_the_grade_book(run):
    write({"class/=ann.py": RIGHT, "class/Bo Chen/h.py": SWAPPED})
    result = run("check class --programs --disks 1..3 --goal last --summary --csv")
    ann, bo = csv.DictReader(io.StringIO(result.out))
    assert result.status == 1
    assert list(ann.values())[:4] == ["'=ann", "3", "3", "optimal"]
    assert list(bo)[:6] == ["student", "passed", "total", "verdict", "message", "likely_cause"]
    assert list(bo.values())[:4] == ["Bo Chen", "1", "3", "unfinished"]
    assert "swaps its target and spare" in bo["likely_cause"]
    text = run("check class --programs --disks 1..3 --summary").out
    assert "Bo Chen, with 2 disks: unfinished" in text
    assert text.endswith("2 students: 1 passed everything, 1 passed a part.\n")


def test_two_students_with_one_name_stay_two(run):
    write({"a/hanoi.py": RIGHT, "b/hanoi.py": SWAPPED})
    rows = explorer.check(["a", "b"], programs=True, disks=2, goal="C").summary().rows
    assert [(row.student, row.passed) for row in rows] == [("a/hanoi.py", 1), ("b/hanoi.py", 0)]


def test_without_the_flag_nothing_is_run(run):
    source = f"open({str(Path('ran').absolute())!r}, 'w')\n{RIGHT}"
    (row,) = graded(run, {"a.py": source}, "--disks 2")
    assert (row["reason"], Path("ran").exists()) == ("source_code", False)


def test_any_command_with_the_lecturers_own_script(run):
    write({"driver.py": "import sys; exec(open(sys.argv[1]).read())"})
    files = {"a.snake": RIGHT, "b/my file.snake": SWAPPED, "b/notes.txt": ""}
    rows = book(run, files, "--disks 1..3 --run", f'"{sys.executable}" driver.py {{file}} {{n}}')
    assert passed(rows) == {"a": (3, 3), "b": (1, 3)}
    assert book(run, {}, "--disks 1 --run", "no-such-tool {file}")["a"]["reason"] == "no_compiler"


FUNCTION = """\
def move_stack(n, start, end):
    if n == 0:
        return {empty}
    other = 6 - start - end
    {body}
"""
PRINTS = "move_stack(n - 1, start, other); print(start, '->', end); move_stack(n - 1, other, end)"
RETURNS = "return [*move_stack(n - 1, start, other), (start, end), *move_stack(n - 1, other, end)]"


def test_a_call_takes_printed_returned_and_yielded_moves(run):
    prints = FUNCTION.format(empty="", body=PRINTS)
    files = {
        "a.py": prints + "move_stack(int(input()), 1, 2)\nmove_stack(9, 1, 3)",
        "b.py": FUNCTION.format(empty="[]", body="print('at', n); " + RETURNS),
        "c.py": FUNCTION.format(empty="", body=RETURNS.replace("return", "yield from")),
        "d/random.py": prints + "    return 'Done'",
        "d/other.py": "print(1 / 0)",
        "e.py": PYTHON,
        "f.py": prints.replace("n == 0", "n is None"),
        "g.py": "def move_stack(n, a, b):\n    while True: yield a, b",
        "h.py": "def move_stack(:",
    }
    rows = book(run, files, "--disks 1..2 --call", "move_stack({n}, 1, 3)")
    assert [row["reason"] or row["passed"] for row in rows.values()] == [
        *(2, 2, 2, 2, "build_failed", "crashed", "too_large", "crashed")
    ]
    assert "does not define move_stack" in rows["e"]["message"]
    assert "RecursionError" in rows["f"]["message"]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("class --programs", "--disks 1..8"),
        ("--programs --disks 2", "Name the files or folders"),
        ("class --disks 2 --call 'f({n}'", "is no call"),
        ("class --disks 2 --call 'f({n})' --run 'x {file}'", "Drop one"),
        ("class --disks 2 --run 'python h.py'", "put {file} into the command"),
        ("--disks 2 --run 'ruby {file}'", "Name the files"),
        ("class --programs --disks 2 --feedback class/notes", "outside"),
        ("class --programs --disks 2 --feedback class/a.py/x", "another folder"),
        ("class --programs --disks 2 --feedback notes --paper a5", "a4 or letter"),
    ],
)
def test_what_is_refused_before_anything_runs(run, flags, advice):
    write({"class/a.py": f"open({str(Path('ran').absolute())!r}, 'w')"})
    result = run(f"check {flags}")
    assert (result.status, result.out, Path("ran").exists()) == (2, "", False)
    assert advice in result.err


@pytest.mark.skipif(os.name == "nt", reason="needs a signal")
def test_an_interruption_ends_every_program(run, tmp_path):
    source = (
        f"import os, time; open({str(tmp_path)!r} + f'/{{os.getpid()}}.pid', 'w'); time.sleep(60)"
    )
    write({f"class/{k}.py": source for k in range(20)})
    line = [sys.executable, "-m", "explorer", "check", "class", "--programs", "--disks", "1..6"]
    with subprocess.Popen([*line, "--timeout", "60"], stderr=subprocess.PIPE) as check:
        while not list(tmp_path.glob("*.pid")) and check.poll() is None:
            time.sleep(0.02)
        check.send_signal(signal.SIGINT)
        assert check.wait(30) == 130
    for file in tmp_path.glob("*.pid"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(file.stem), 0)


def test_each_size_of_a_program_gets_a_figure_under_one_name(run):
    write({"class/ann.py": RIGHT})
    run("check class --programs --disks 1..2 --svg")
    figures = {path.name for path in Path("output").iterdir()}
    assert figures == {"hanoi-1-check-ann.svg", "hanoi-2-check-ann.svg"}
