"""Fixtures for all tests: the command line, and outside programs."""

import os
import shlex
import shutil
import signal
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from explorer.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def children_hear_signals():
    """A run in the background or under nohup ignores some signals, and so would its children.

    A handler that does nothing has the same effect here, but is not inherited.
    """
    for each in signal.Signals:
        if (
            each.name in ("SIGINT", "SIGHUP", "SIGTERM")
            and signal.getsignal(each) == signal.SIG_IGN
        ):
            signal.signal(each, lambda *_: None)


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command line in this process, in an empty folder.

    The first argument is split as a shell would; further ones are passed as they are.
    """
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        capsys.readouterr()
        status = main.run([*shlex.split(line), *map(str, more)])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def program():
    """Find an outside program. Without it a test is skipped, except in CI, where it fails."""

    def program(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        if os.environ.get("CI"):
            pytest.fail(f"{names[0]} must be installed in CI")
        pytest.skip(f"{names[0]} is not installed")

    return program
