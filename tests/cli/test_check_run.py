"""`check --run`, on small programs with the usual faults."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from explorer.grading.sources.process import split_command

PROGRAM = """\
import sys
def hanoi(n, a, b, c):
    if n == 0: return
    hanoi(n - 1, a, c, b)
    print(f"Move disk {n} from {a} to {c}")
    hanoi(n - 1, b, a, c)
n = int(sys.argv[1] if sys.argv[1:] else input("Number of disks: "))
hanoi(n, "A", "B", "C")
"""


def graded(run, source, flags="--disks 1..4", arguments=""):
    Path("my hanoi.py").write_text(source)
    command = f'"{sys.executable}" -S "my hanoi.py" {arguments}'
    result = run(f"check --json {flags} --run", command)
    return result.status, json.loads(result.out)["rows"]


def verdicts(rows):
    return [row["verdict"] for row in rows]


@pytest.mark.parametrize("arguments", ["", "{n}"])
def test_a_right_program_passes_every_size(run, arguments):
    status, rows = graded(run, PROGRAM, "--disks 0..4", arguments)
    assert (status, [row["moves"] for row in rows]) == (0, [0, 1, 3, 7, 15])


def test_swapped_arguments(run):
    status, rows = graded(run, PROGRAM.replace("n - 1, b, a, c", "n - 1, b, c, a"), "--disks 1..2")
    assert (status, verdicts(rows)) == (1, ["optimal", "unfinished"])


def test_a_fixed_spare_peg_is_right_for_two_disks_only(run):
    source = PROGRAM.replace("a, c, b)", 'a, c, "B")').replace("1, b, a, c", '1, "B", a, c')
    assert verdicts(graded(run, source, "--disks 1..3")[1]) == ["optimal", "optimal", "illegal"]


def test_one_goal_holds_for_all_sizes(run):
    source = PROGRAM.replace('"A", "B", "C")', '*("ABC" if n % 2 else "ACB"))')
    _, rows = graded(run, source)
    assert verdicts(rows) == ["optimal", "unfinished"] * 2
    assert "The tower ended on B, but the goal is C." in rows[1]["warnings"]


def test_one_numbering_holds_for_all_sizes(run):
    source = PROGRAM.replace('"A", "B", "C")', "*((1, 3, 2) if n == 1 else (0, 1, 2)))")
    assert verdicts(graded(run, source, "--disks 1..2")[1]) == ["illegal", "optimal"]


def test_a_missing_base_case_crashes(run):
    status, (row,) = graded(run, PROGRAM.replace("if n == 0: return", "pass"), "--disks 2")
    assert (status, row["verdict"], row["reason"]) == (2, "unreadable", "crashed")
    assert "RecursionError" in row["warnings"][0]


def test_endless_output_is_cut_off(run):
    _, (row,) = graded(run, "while True: print('A -> C\\n' * 999)", "--disks 2 --max-output 1")
    assert (row["reason"], "--max-output" in row["message"]) == ("too_large", True)


def test_a_program_that_waits_is_stopped(run):
    _, (row,) = graded(run, "import time; time.sleep(60)", "--disks 1 --timeout 0.2")
    assert (row["verdict"], row["reason"]) == ("unreadable", "timed_out")


@pytest.mark.parametrize(
    ("own_session", "then", "status"),
    [(False, "print('A -> C')", 0), (True, "while True: print('.' * 999)", 2)],
    ids=["after the program ends", "in a session of its own"],
)
def test_a_child_of_the_program_is_ended(run, own_session, then, status):
    """The child holds a connection to this test, which closes only when the child is gone."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = (
            f"import socket, time; s = socket.create_connection({server.getsockname()!r}); "
            "print(flush=True); time.sleep(60)"
        )
        source = (
            "import subprocess, sys\n"
            f"child = subprocess.Popen([sys.executable, '-c', {child!r}], "
            f"stdout=subprocess.PIPE, start_new_session={own_session})\n"
            f"child.stdout.readline()\n{then}"
        )
        assert graded(run, source, "--disks 1 --max-output 1")[0] == status
        connection, _ = server.accept()
        with connection:
            connection.settimeout(20)
            try:
                assert connection.recv(1) == b""
            except ConnectionResetError:  # how Windows reports the same
                return


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("how", [["--run", f"{sys.executable} ann.py"], ["ann.py", "--programs"]])
def test_no_program_outlives_a_signal_to_us(tmp_path, name, how):
    number = signal.Signals[name]
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"import socket, time; s = socket.create_connection({server.getsockname()!r})"
        (tmp_path / "ann.py").write_text(f"{source}; time.sleep(60)")
        command = [sys.executable, "-m", "explorer", "check", "--disks", "1", "--timeout", "50"]
        with subprocess.Popen([*command, *how], cwd=tmp_path) as ours:
            server.settimeout(30)
            connection, _ = server.accept()
            ours.send_signal(number)
            assert ours.wait() == -number
        with connection:
            connection.settimeout(20)
            assert connection.recv(1) == b""


def test_the_table_has_a_row_per_size(run):
    Path("h.py").write_text(PROGRAM)
    out = run("check --disks 1..3 --run", f'"{sys.executable}" h.py').out
    assert out.splitlines()[4].split() == ["3", "optimal", "7", "7", "-"]
    assert out.endswith("3 runs: 3 optimal.\n")


@pytest.mark.parametrize(
    ("command", "advice"),
    [("no-such-program", "no such program"), ('x "y', "open quote"), ("x | y", "no shell")],
)
def test_a_command_that_cannot_run(run, command, advice):
    result = run("check --disks 1 --run", command)
    assert (result.status, advice in result.err) == (2, True)


def test_windows_keeps_backslashes_and_apostrophes():
    words = split_command(r'''py.exe .\Jo's\h.py "a b"''', windows=True)
    assert words == ["py.exe", r".\Jo's\h.py", "a b"]
