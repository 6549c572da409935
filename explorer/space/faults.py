"""Faults in the user's own code, told with their file and line and without a traceback."""

import inspect
import sysconfig
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import TypeVar

from explorer.errors import ExplorerError, InputError, LimitError
from explorer.limits import MAX_BRANCHING
from explorer.space.model import HASHABLE, Space, State, is_hashable
from explorer.wording import number, printable, quoted, shortened

T = TypeVar("T")

FAULTS = (Exception, SystemExit)  # a stray sys.exit() must not pass for a verdict
MODULE_PREFIX = "explorer_space_"  # of the name under which a user's file runs
_PAIRS = "`moves` must yield pairs: (the move's name, the state after it)."
_CONTRACTS = {
    "moves": "`moves` must take every state that can be reached.",
    "goal": "A test must say of any state whether it is a goal.",
    "label": "`label` must turn any state into text.",
    "stacks": "`stacks` must give a list of pieces for each peg, as in [[3, 2], [], [1]].",
    "heuristic": "A heuristic takes a state and the space, and returns a number.",
    "mark": "A test must say of any state whether it is marked.",
    "labels": "It must give a text for any state, or None.",
    "color_by": "It must give a number or a name for any state, or None.",
    "edge_labels": "It takes the two states of an edge, and gives a text or None.",
}


def ask(function: Callable[..., T], role: str, *states: State) -> T:
    """What a user's function says of a state, or of the two of an edge."""
    try:
        return function(*states)
    except FAULTS as error:
        raise raised(error, role, function, states[0]) from error


def call_for_size(family: Callable[[int], T], n: int) -> T:
    """Ask a function for its space of size N. What it refuses in our own words passes as it is."""
    try:
        return family(n)
    except LimitError:
        raise
    except FAULTS as error:
        where = place_of(error) or place_of_definition(family)
        raise InputError(
            f"{where}`space` raised {summary(error)}\n"
            f"It was given N = {n}. It must take that one number and return a Space."
        ) from error


def raised(error: BaseException, role: str, function: object, state: State) -> InputError:
    """The error for a function of a space that has raised."""
    return InputError(
        f"{place_of(error) or place_of_definition(function)}`{role}` raised {summary(error)}\n"
        f"It was given the state {shown(state)}. {_CONTRACTS[role]}"
    )


def bad_moves(error: BaseException, space: Space, state: State) -> InputError:
    """Why the moves from a state could not be read. They are made again, one by one, to see."""
    moves = space.moves
    try:
        made = moves(state)
        if not isinstance(made, Iterable):
            where = place_of_definition(moves)
            return InputError(f"{where}`moves` returned {shown(made)} for {shown(state)}. {_PAIRS}")
        for move in islice(made.items() if isinstance(made, dict) else made, MAX_BRANCHING):
            where = _place_of_yield(made) or place_of_definition(moves)
            if not isinstance(move, tuple | list) or len(move) != 2:
                return InputError(f"{where}`moves` gave {shown(move)} for {shown(state)}. {_PAIRS}")
            if not is_hashable(move[1]):
                return InputError(f"{where}The state {shown(move[1])} is not hashable. {HASHABLE}")
    except FAULTS as again:
        error = again
    refusal = raised(error, "moves", moves, state)
    if type(state) is type(space.start):
        return refusal
    # A state of two parts that is yielded without a name is taken for a name and a state.
    return InputError(f"{refusal}\nThat is unlike the start, {shown(space.start)}. {_PAIRS}")


def endless_moves(moves: object, state: State) -> LimitError:
    """The error for a state whose moves do not end."""
    return LimitError(
        f"{place_of_definition(moves)}`moves` gives more than {number(MAX_BRANCHING)} moves for "
        f"{shown(state)}. Look for a loop that never ends."
    )


def changing_moves(moves: object, state: State) -> InputError:
    """The error for moves that are not the same when they are asked for again."""
    return InputError(
        f"{place_of_definition(moves)}`moves` did not give the same states twice for {shown(state)}"
        ". Let it depend on the state alone, with no list of visited states, and use states that "
        "compare by value, such as tuples or frozen dataclasses."
    )


def summary(error: BaseException) -> str:
    """An exception on one line."""
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    kind = "" if isinstance(error, ExplorerError) else type(error).__name__
    return printable(shortened(": ".join(filter(None, [kind, detail])), 300))


def shown(value: object) -> str:
    """A value as Python writes it, cut short."""
    try:
        return printable(shortened(repr(value), 60))
    except Exception:  # its own __repr__ may be the faulty part
        return quoted(type(value).__name__)


def place_of(error: BaseException) -> str:
    """The last line of the user's own that ran, as the opening of a message; empty if none did."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return place(error.filename, error.lineno)
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if is_users(frame):
            return place(frame.f_code.co_filename, line)
    return ""


def in_brackets(error: BaseException) -> str:
    """The same place, for the end of a sentence."""
    place = place_of(error).removesuffix(": ")
    return f" ({place})" if place else ""


def is_users(frame: FrameType) -> bool:
    """Whether a user wrote the code that runs here: not we, no library, and no class builder."""
    code, module = frame.f_code, str(frame.f_globals.get("__name__"))
    generated = code.co_qualname.startswith("__create_fn") or module.startswith("namedtuple_")
    return not generated and not _is_library(code.co_filename)


@cache
def _is_library(file: str) -> bool:
    libraries = [Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1]]
    installed = "site-packages" in file or "dist-packages" in file or file.startswith("<frozen")
    return installed or any(map(Path(file).is_relative_to, libraries))


def in_a_space_file(error: BaseException) -> bool:
    """Whether a user's file was running, as when a state's own `__eq__` fails in a search."""
    modules = (
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    )
    return any(str(module).startswith(MODULE_PREFIX) for module in modules)


def place_of_definition(function: object) -> str:
    """Where a function is defined, likewise."""
    code = getattr(inspect.unwrap(function) if callable(function) else None, "__code__", None)
    return place(code.co_filename, code.co_firstlineno) if code else ""


def _place_of_yield(generator: object) -> str:
    """Where a generator stands, or the one to which it has delegated."""
    where = ""
    while inspect.isgenerator(generator) and generator.gi_frame:
        where = place(generator.gi_code.co_filename, generator.gi_frame.f_lineno)
        generator = generator.gi_yieldfrom
    return where


def place(file: str, line: int) -> str:
    """A file and a line, as the opening of a message."""
    return f"{printable(file)}, line {line}: "
