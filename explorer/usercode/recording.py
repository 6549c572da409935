"""One run of a solver, with all that it put out and, if asked for, the calls that it made.

People's solvers print their moves, yield them, return them or append them to a list. Each of
these is a *channel*: a list that grows. A call is placed by how long each channel was when it
began and when it ended.
"""

import dis
import inspect
import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from explorer.hanoi.plan import Plan
from explorer.space import faults
from explorer.usercode.stacks import Stack
from explorer.usercode.watchdog import Outcome, Watchdog
from explorer.wording import count, printable, shortened


@dataclass(eq=False)
class Channel:
    """A list, of which the items from `start` on are this run's. `verb` says how they came."""

    verb: str
    items: list[Any]
    start: int = 0


@dataclass(eq=False)
class Activation:
    """One call. `begin` and `end` hold the lengths of the channels; `result` its value."""

    frame: FrameType
    arguments: dict[str, str]
    begin: dict[Channel, int]
    end: dict[Channel, int] | None = None
    result: object = None
    inner: "list[Activation]" = field(default_factory=list)

    @property
    def code(self) -> CodeType:
        return self.frame.f_code

    @property
    def name(self) -> str:
        return self.code.co_name.strip("<>")


class Recording:
    """Run `function` once. It is stopped after `most` moves, so many `lines` or `seconds`."""

    def __init__(
        self, function: Callable[..., object], most: int, lines: int, seconds: float | None
    ) -> None:
        self._function, self.most, self._watchdog = function, most, Watchdog(seconds)
        self.printed, self.yielded = Channel("prints", []), Channel("yields", [])
        self.stacked = Channel("makes on the lists", [])
        self._lists: dict[int, tuple[Channel, list[Any]]] = {}  # each with a copy of how it was
        self._screen = _Screen(self.printed.items, lines, self._watchdog)
        self._open: list[Activation] = []
        self.calls: list[Activation] = []  # in the order in which they began
        self.outcome = Outcome()

    def run(self, arguments: Sequence[object], follow_calls: bool = False) -> None:
        getattr(self._function, "cache_clear", lambda: None)()  # or it would make no calls at all
        self._watch([*arguments, *_within_reach(self._function)])

        def job() -> object:
            if follow_calls:  # which needs `seconds`: the hook ends with the watchdog's thread
                sys.setprofile(self._follow)
            return self._drain(self._function(*arguments))

        with redirect_stdout(self._screen):
            self.outcome = self._watchdog.run(job)
        self._screen.end_line()
        for channel, before in self._lists.values():
            kept = zip(before, channel.items, strict=False)
            if len(channel.items) < len(before) or any(old is not new for old, new in kept):
                channel.start = 0  # the solver has emptied it first
            shared, channel.items = channel.items, channel.items[:]  # a later run may add to it
            if self.outcome.value is shared:
                self.outcome = self.outcome._replace(value=channel.items)

    @property
    def appended(self) -> list[Channel]:
        """The lists that have grown."""
        return [each for each, _ in self._lists.values() if len(each.items) > each.start]

    def lengths(self) -> dict[Channel, int]:
        self._screen.end_line()
        lists = (channel for channel, _ in self._lists.values())
        return {x: len(x.items) for x in (self.printed, self.yielded, self.stacked, *lists)}

    def _watch(self, values: Iterable[object]) -> None:
        for value in values:
            if type(value) is list and id(value) not in self._lists:
                self._lists[id(value)] = Channel("appends to a list", value, len(value)), value[:]

    def _drain(self, result: object) -> object:
        """Take what is not yet a list, as far as the limit."""
        if isinstance(result, str | list | tuple | Plan) or not isinstance(result, Iterable):
            return result
        kinds: dict[object, object] = {}  # so that a million moves are a few objects
        for item in islice(result, self.most + 1):
            with suppress(TypeError):
                item = kinds.setdefault(item, item)
            self.yielded.items.append(item)
        return self.yielded.items

    def _follow(self, frame: FrameType, event: str, value: object) -> None:
        """Python tells this of every call and return. To a generator, so is a pause at `yield`."""
        if event == "call" and self._is_new(frame):
            if len(self.calls) > self.most:
                self._watchdog.stop(f"had not ended after {count(self.most, 'call')}")
            self._watch(frame.f_locals.values())
            call = Activation(frame, _arguments(frame), self.lengths())
            (self._open[-1].inner if self._open else []).append(call)
            self._open.append(call)
            self.calls.append(call)
        elif event == "return" and self._is_innermost(frame) and not _yields(frame, value):
            call = self._open.pop()
            call.end = self.lengths()
            call.result = value[:] if type(value) is list else value

    def _is_innermost(self, frame: FrameType) -> bool:
        return bool(self._open) and self._open[-1].frame is frame

    def _is_new(self, frame: FrameType) -> bool:
        is_decorator = frame.f_code.co_flags & inspect.CO_VARARGS and not frame.f_code.co_argcount
        if is_decorator or any(call.frame is frame for call in self._open):
            return False
        if frame.f_code is getattr(_plain(self._function), "__code__", None):
            return True
        return faults.is_users(frame) and not frame.f_code.co_name.startswith("<")


class _Screen(io.TextIOBase):
    """Standard output as a list of lines."""

    encoding = "utf-8"

    def __init__(self, lines: list[str], most: int, watchdog: Watchdog) -> None:
        self._lines, self._most, self._watchdog = lines, most, watchdog
        self._begun: list[str] = []
        self._writer: Any = None  # the frame that wrote last

    def write(self, text: str) -> int:
        writer = sys._getframe(1)
        if self._writer not in (None, writer) and self._writer.f_code is writer.f_code:
            self.end_line()
        self._writer = writer
        *ended, rest = text.split("\n")
        for piece in ended:
            self._lines.append("".join([*self._begun, piece]))
            self._begun.clear()
        self._begun += [rest] if rest else []
        if max(len(self._lines), len(self._begun) // 10) > self._most:
            self._watchdog.stop(f"had not ended after printing {count(self._most, 'line')}")
        return len(text)

    def end_line(self) -> None:
        """What two calls print on one line counts as two lines."""
        if "".join(self._begun).strip():
            self._lines.append("".join(self._begun))
            self._begun.clear()

    def reconfigure(self, **settings: object) -> None:
        """Scripts ask this of the real one, to print in UTF-8."""


def _yields(frame: FrameType, value: object) -> bool:
    """Whether a frame that hands out this value only pauses. An exception hands out None."""
    instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    return value is not None and not instruction.startswith("RETURN")


def _plain(function: Any) -> Any:
    """The function behind a decorator or a `partial`."""
    return inspect.unwrap(getattr(function, "func", function))


def _within_reach(function: object) -> Iterator[object]:
    """Its defaults, and the variables of its module, its closure and its object."""
    plain = _plain(function)
    yield from getattr(plain, "__defaults__", None) or ()
    yield from getattr(plain, "__globals__", {}).values()
    yield from getattr(getattr(plain, "__self__", None), "__dict__", {}).values()
    for cell in getattr(plain, "__closure__", None) or ():
        with suppress(ValueError):  # it is still empty
            yield cell.cell_contents


def _arguments(frame: FrameType) -> dict[str, str]:
    """The numbers, words and pegs among a call's arguments. Others are too large for a figure."""
    code, values = frame.f_code, frame.f_locals
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return {name: text for name in names if (text := _shown(values.get(name))) is not None}


def _shown(value: object) -> str | None:
    if isinstance(value, tuple) and value and isinstance(value[0], Stack):
        value = value[0]
    if isinstance(value, Stack):
        return value.name
    return printable(shortened(str(value), 15)) if isinstance(value, int | str) else None
