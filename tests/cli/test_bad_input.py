"""Bad input and bad luck: a short message, the right status, and nothing lost."""

import errno
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from explorer.api import verify
from explorer.export import files

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes and terminals")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("graph -3", "negative"),
        ("verify -10..4", "negative"),
        ("solve -- -1", "negative"),
        ("graph 2.5", "whole number"),
        ("solve 1_0", "whole number"),
        ("verify 10..1", "backwards"),
        ("verify ''", "empty"),
        ("solve 1..4", "one number"),
        ("graph", "Missing"),
        ("frobnicate", "No such command"),
        ("graph 4 --pgn", "--png"),
        ("graph 40", "at most 12 disks"),
        ("graph 13 --json", "at most 12 disks"),
        ("verify 1..999999999999", "at most 1,000"),
        ("verify 15 --method graph", "at most 14 disks"),
        ("verify 1..26 --solver iterative", "replayed move by move"),
        ("verify 1..40 --pegs 4", "memory"),
        ("stats 1000 --pegs 10", "memory"),
        ("stats 9 --all-pairs", "at most 8 disks"),
        ("stats 3 --pegs 4 --method induction", "three pegs"),
        ("stats 3 --method induction --png", "--method sweep"),
        ("verify 3 --pegs 4 --rules cyclic", "`stats`"),
        ("verify 3 --start BAA", "`stats`"),
        ("verify 3 --solver iterative --rules linear", "classic rules"),
        ("verify 3 --solver magic", "recursive, iterative or frame-stewart"),
        ("verify 3 --json --csv", "Pick one"),
        ("solve 3 --goal Z", "A, B or C"),
        ("solve 3 --goal AB", "one letter per disk"),
        ("solve 3 --pegs 11", "3 to 10"),
        ("solve 3 --rules AD", "unknown peg"),
        ("solve 3 --peg-names a,b", "one per peg"),
        ("solve 3 --peg-names a,A,b", "same name"),
        ("solve 26", "--moves"),
        ("solve 3 --moves 0..2", "no move 0"),
        ("solve 3 --moves 5..8", "no move 8"),
        ("solve 3 --count --locate A", "Pick one"),
        ("solve 3 --theme dark", "--png"),
        ("solve 10 --png", "--moves 1.."),
        ("solve 10 --gif", "--moves 1..255"),
        ("tree 8", "--depth"),
        ("tree 64 --text", "--depth"),
        ("tree 3 --start BAA", "`solve`"),
        ("search 12", "at most 11 disks"),
        ("search 3 --algorithm ,", "bfs, dfs"),
        ("graph 3 --svg -o a.png", "disagrees"),
        ("graph 3 -o a.bmp", ".png, .svg"),
        ("graph 3 --width 800", "1600px"),
        ("graph 3 --dpi 0", "--dpi"),
        ("graph 3 --width 200 --dpi 2400", "pixels"),
        ("graph 12 --tikz --png", "--pdf"),
        ("search 9 --tikz", "--pdf"),
        ("solve 1 --gif --width 30 --dpi 2400", "--dpi"),
        ("graph 3 --engine graphviz --width 200 --dpi 2400", "pixels"),
        ("graph 12 --dot", "--graphml"),
        ("graph 3 --tikz --title 河内塔", "--pdf"),
        ("graph 3 --blank 26", "1 to 25"),
        ("graph 3 --seed 1", "--blank"),
    ],
)
def test_a_refusal_names_the_cause_or_the_fix(run, line, words):
    result = run(line)
    assert (result.status, result.out) == (2, "")
    assert words in result.err
    assert result.err.count("\n") <= 2
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("line", "hinted"),
    [
        ("solve 2 --csv -o moves.CSV", True),
        ("graph 2 --json -o graph.json", True),
        ("board AAB -o board.jpg", False),
        ("sheet 2 --students 2 -o week1.docx", False),
    ],
)
def test_only_a_text_file_gets_the_hint_to_redirect(run, line, hinted):
    error = run(line).err
    assert "is no format for this" in error
    assert ("put > in the place of -o" in error) == hinted
    assert "--csv" not in error


def test_a_file_in_place_of_the_folder(run):
    Path("output").write_text("mine")
    assert run("graph 2")[:2] == (2, "")
    assert Path("output").read_text() == "mine"


def test_an_unwritable_folder(run, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # the tests may run as root
    assert re.search("permission denied.*hoose another place", run("graph 2").err)


@pytest.mark.parametrize(
    ("accident", "status", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 2, "Make room"),
        (KeyboardInterrupt(), 130, "Interrupted"),
    ],
)
def test_an_accident_while_writing_leaves_the_old_files(run, monkeypatch, accident, status, words):
    run("graph 1 --svg --dot")
    before = {path: path.read_bytes() for path in Path("output").iterdir()}
    outcomes = iter([None, accident])

    def sync(descriptor):
        if error := next(outcomes):
            raise error

    monkeypatch.setattr(files.os, "fsync", sync)
    result = run("graph 1 --svg --dot --theme dark")
    assert result.status == status
    assert words in result.err
    assert {path: path.read_bytes() for path in Path("output").iterdir()} == before


def test_our_own_bug_exits_70(run, monkeypatch):
    monkeypatch.delenv("EXPLORER_DEBUG", raising=False)
    monkeypatch.setattr(verify, "judge", lambda *_: 1 / 0)
    result = run("verify 1")
    assert result.status == 70
    assert "bug" in result.err
    assert "Traceback" not in result.err


def start(line, env=(), **streams):
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"} | dict(env)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen(
        [sys.executable, "-m", "explorer", *line.split()], env=settings, **streams
    )


@pytest.mark.parametrize(
    ("line", "status"),
    [("solve 25", 0), ("--help", 0), ("verify 3 --pegs 4 --solver recursive", 1)],
)
def test_a_closed_pipe_is_quiet_and_keeps_the_verdict(line, status):
    with start(line) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["solve 3", "--help"])
def test_a_full_disk_under_stdout(line):
    with Path("/dev/full").open("w") as full, start(line, stdout=full) as process:
        message = process.stderr.read()
        assert (process.wait(), message.count(b"\n")) == (2, 1)


@posix
@pytest.mark.parametrize("line", ["--help", "solve 1 --peg-names 左,中,右"])
def test_a_terminal_that_lacks_letters(line):
    ours, theirs = os.openpty()
    with start(line, {"PYTHONIOENCODING": "ascii"}, stdout=theirs) as process:
        assert os.read(ours, 4096).isascii()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    os.close(ours)
    os.close(theirs)


@posix
def test_long_work_shows_a_bar_and_stops_cleanly_on_ctrl_c():
    ours, theirs = os.openpty()
    line = "stats 13 --rules linear --method sweep"
    with start(line, {"TERM": "xterm"}, stderr=theirs) as process:
        os.close(theirs)
        screen = b""
        while b"Sweeping" not in screen:
            screen += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        while b"Interrupted" not in screen:
            screen += os.read(ours, 4096)
        assert (process.wait(), process.stdout.read()) == (130, b"")
    os.close(ours)
    assert b"Traceback" not in screen
    assert screen.rfind(b"\x1b[?25h") > screen.rfind(b"\x1b[?25l")  # the cursor is back
