"""Taking one function from a script, as in `mine.py:hanoi`, without the script's own show.

The file runs statement by statement until it asks for input, calls that function, exits or takes
too long. That is where its show begins, and from there on only its definitions are run.
"""

import ast
import inspect
import io
import sys
from collections.abc import Callable, Set
from contextlib import redirect_stdout
from functools import partial
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from explorer.arguments import file_and_name, path_of
from explorer.errors import InputError
from explorer.limits import PATIENCE
from explorer.space import faults
from explorer.usercode.loading import as_a_module, read_source
from explorer.usercode.watchdog import PROMPT, Outcome, Watchdog
from explorer.wording import one_line, printable, quoted, series

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


class Function(NamedTuple):
    """A user's function, and a sentence on what of its file was left out, if anything."""

    call: Callable[..., Any]
    name: str
    note: str = ""


def function_of(given: object) -> Function:
    """The function that is given, or that FILE.py:NAME names. An only function needs no NAME."""
    if callable(given):
        named = given.func if isinstance(given, partial) else given
        return Function(given, one_line(str(getattr(named, "__name__", "custom"))))
    file, name = file_and_name(given)
    path = path_of(file)
    source = read_source(path)
    with as_a_module(path) as module:
        defined = _defined(ast.parse(source, file).body)
        name = name.strip().removesuffix("()") or (defined[0] if len(defined) == 1 else "")
        show = run_up_to_the_show(module, source, {name.rpartition(".")[2]})
    function = _look_up(module, name)
    if not callable(function):
        raise _not_found(file, name, defined)
    note = f"From line {show} on, {printable(file)} was not run, except for its definitions."
    return Function(function, name, note if show else "")


def _defined(statements: list[ast.stmt]) -> list[str]:
    """The names of a file's functions, and of its classes' methods."""
    names = []
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            names.append(statement.name)
        elif isinstance(statement, ast.ClassDef):
            methods = (name for name in _defined(statement.body) if not name.startswith("__"))
            names += [f"{statement.name}.{method}" for method in methods]
    return list(dict.fromkeys(names))


def run_up_to_the_show(module: ModuleType, source: str | bytes, names: Set[str]) -> int | None:
    """Run a file for the functions of these names. Returns the line on which its show begins."""
    file, show = str(module.__file__), None
    flags = compile(source, file, "exec", dont_inherit=True).co_flags  # of `__future__`
    for statement in ast.parse(source, file).body:
        if show and not isinstance(statement, _DEFINITIONS + _ASSIGNMENTS):
            continue
        code = compile(ast.Module([statement], []), file, "exec", flags, True)
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        outcome = _run(code, module, names, 15 * PATIENCE if is_import else PATIENCE)
        if outcome.stopped or isinstance(outcome.error, SystemExit):
            show = show or statement.lineno
        elif outcome.error and not (show and isinstance(statement, _ASSIGNMENTS)):
            raise outcome.error  # but an assignment may lack what the show would have read
    return show


def _run(code: CodeType, module: ModuleType, names: Set[str], seconds: int) -> Outcome:
    watchdog = Watchdog(seconds)

    def stop_at_the_function(frame: FrameType, event: str, argument: object) -> None:
        if event == "call" and frame.f_code.co_name in names and frame.f_globals is vars(module):
            watchdog.stop("began a demonstration")

    def job() -> None:
        sys.setprofile(stop_at_the_function)
        exec(code, vars(module))

    arguments, sys.argv = sys.argv, _Arguments(code.co_filename, watchdog)
    try:
        with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")):
            return watchdog.run(job)
    finally:
        sys.argv = arguments


class _Arguments(list[str]):
    """A command line with no arguments, where asking for one is like a prompt."""

    def __init__(self, file: str, watchdog: Watchdog) -> None:
        super().__init__([file])
        self._watchdog = watchdog

    def __getitem__(self, place: Any) -> Any:
        try:
            return super().__getitem__(place)
        except IndexError:
            self._watchdog.stop(PROMPT)


def _look_up(module: ModuleType, name: str) -> object:
    """A function, or a method of a new object of its class."""
    owner, _, method = name.rpartition(".")
    if not owner:
        return vars(module).get(name)
    holder = vars(module).get(owner)
    if inspect.isclass(holder) and inspect.isfunction(inspect.getattr_static(holder, method, None)):
        made = Watchdog(PATIENCE).run(holder)
        if made.error:
            raise InputError(
                f"{owner}() raised {faults.summary(made.error)}\n"
                f"Name a function that makes the object and calls its {method}."
            )
        holder = made.value
    return getattr(holder, method, None)


def _not_found(file: str, name: str, defined: list[str]) -> InputError:
    cause = f"{file} has no function {quoted(name)}." if name else f"Which function of {file}?"
    others = [each for each in defined if each != name]
    fix = "Define one, unindented."
    if others:
        fix = f"It defines {series(others[:12], 'and')}. Name one, as in {file}:{others[0]}."
    return InputError(printable(f"{cause} {fix}"))
