"""Timing whole processes against each other. Needs Linux or macOS."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import explorer

HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    rounds: tuple[float, ...] = ()  # the seconds of every round, in order


def explorer_command(line):
    return [sys.executable, "-m", "explorer", *line.split()]


def script(name, *arguments):
    return [sys.executable, str(HERE / name), *map(str, arguments)]


def once(command, status=0):
    """Wall time and peak memory of one run in an empty folder, which must end with `status`."""
    # Without cached bytecode, every start would also pay for compiling.
    env = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    env.pop("PYTHONUNBUFFERED", None)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, env=env)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
        output.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(seconds, peak / 1e6, output.read())


def compare(*commands, rounds=7, status=0):
    """The median run of each command. They take turns, so that noise hits all alike."""
    compileall.compile_dir(Path(explorer.__file__).parent, quiet=1)
    runs = [[once(command, status) for command in commands] for _ in range(rounds)]
    return [
        sorted(column)[rounds // 2]._replace(rounds=tuple(cost.seconds for cost in column))
        for column in zip(*runs, strict=True)
    ]


def report(what, value, target=None, unit="", detail=""):
    verdict = (
        "" if target is None else f"(at most {target}: {'met' if value <= target else 'MISSED'})"
    )
    print(f"{what:<58}{value:8.2f} {unit:<3}{verdict:<24}{detail}", flush=True)


def report_ratio(what, ours, theirs, target=None):
    """The median of the rounds' ratios, and the least and the greatest."""
    ratios = [a / b for a, b in zip(ours.rounds, theirs.rounds, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} rounds"
    detail = f"{spread}; {ours.seconds:.2f} s against {theirs.seconds:.2f} s"
    report(what, statistics.median(ratios), target, "x", detail)
