"""Running a user's code so that it can neither hang the command nor wait for a keyboard.

The code runs in a thread of its own while the caller watches the clock and the memory.
"""

import ctypes
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from typing import NamedTuple, NoReturn

from explorer.limits import MAX_OWN_BYTES
from explorer.space import faults, memory

_GLANCE = 0.02  # seconds between two looks
_TRIES = 50  # to stop code that catches every exception, or waits for a lock
_DEEPEST = 5_000  # calls, and a stack that holds them even through generators
_STACK_BYTES = 64 * 2**20

PROMPT = "asked for input"


class Stopped(BaseException):
    """Raised inside the user's code. It is no `Exception`, so that the code does not catch it."""


class Outcome(NamedTuple):
    """What the code returned or raised. If it was `stopped`, a phrase says what it had done."""

    value: object = None
    error: BaseException | None = None
    stopped: str | None = None

    def failure(self, subject: str) -> tuple[str, str] | None:
        """A reason and a sentence, if the code did not come to its end."""
        where = faults.in_brackets(self.error) if self.error else ""
        if self.stopped:
            reason = "crashed" if self.stopped == PROMPT else "endless"
            return reason, f"{subject} {self.stopped}, and was stopped{where}."
        if self.error:
            return "crashed", f"{subject} raised {faults.summary(self.error)}{where}"
        return None


class Watchdog:
    """One run of a user's code, for at most so many `seconds`; None is for as long as it takes."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._why: str | None = None
        self._outcome = Outcome()

    def allow(self, seconds: float) -> None:
        """Give it that much longer, since it has made progress."""
        self._seconds = (self._seconds or 0) + seconds

    def stop(self, why: str) -> NoReturn:
        """End the run from inside, as when the code has made too many moves."""
        self._why = self._why or why
        raise Stopped

    def run(self, job: Callable[[], object]) -> Outcome:
        if self._seconds is None:
            self._attempt(job)
        else:
            with self._unattended():
                self._supervise(job)
        return self._outcome._replace(stopped=self._why)

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            self._outcome = Outcome(job())
        except (*faults.FAULTS, Stopped) as error:
            self._outcome = Outcome(error=error)

    def _supervise(self, job: Callable[[], object]) -> None:
        def work() -> None:
            with suppress(Stopped):  # one may still be on its way when the job has ended
                self._attempt(job)

        worker = threading.Thread(target=copy_context().run, args=(work,), daemon=True)
        began, most = time.monotonic(), memory.used() + MAX_OWN_BYTES
        usual_stack = threading.stack_size(_STACK_BYTES)
        try:
            worker.start()
            worker.join(_GLANCE)
            while worker.is_alive() and not self._why:
                if time.monotonic() - began > (self._seconds or 0):
                    self._why = f"had not ended after {self._seconds:.0f} seconds"
                elif memory.used() > most:
                    self._why = f"took more than {memory.amount(MAX_OWN_BYTES)} of memory"
                worker.join(_GLANCE)
        finally:
            threading.stack_size(usual_stack)
            _interrupt(worker)

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        """Nobody is at the keyboard, and nobody wants a pause or a cleared screen."""
        usual, depth = (sys.stdin, time.sleep, os.system), sys.getrecursionlimit()
        sys.stdin, time.sleep, os.system = _Keyboard(self), lambda seconds: None, lambda command: 0
        try:
            yield
        finally:
            sys.stdin, time.sleep, os.system = usual
            sys.setrecursionlimit(max(depth, min(sys.getrecursionlimit(), _DEEPEST)))


class _Keyboard(io.TextIOBase):
    """Standard input, where any attempt to read ends the run."""

    def __init__(self, watchdog: Watchdog) -> None:
        self._watchdog, self.buffer = watchdog, self

    def read(self, size: int | None = -1) -> NoReturn:
        self._watchdog.stop(PROMPT)

    readline = read


def _interrupt(thread: threading.Thread) -> None:
    """Raise `Stopped` in a thread until it ends. One that will not is left behind."""
    for _ in range(_TRIES):
        if thread.is_alive():
            identity, exception = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stopped)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, exception)
            thread.join(_GLANCE)
