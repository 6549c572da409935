"""Reading a user's Python file, and finding the `space` that they name: built in, or in a file."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

from explorer import variants
from explorer.arguments import path_text
from explorer.errors import InputError
from explorer.space import faults
from explorer.space.model import Space
from explorer.variants import built_in
from explorer.wording import printable, series

EXAMPLE = "explorer.Space(start=..., moves=..., goal=...)"
_UNDECODABLE = re.compile("codec|encoding|null bytes|UTF-8")


def load(given: object) -> tuple[object, str]:
    """The `space` of a built-in puzzle or a file, and a name for the files that are made of it."""
    text = path_text(given)
    if (name := text.strip().lower()) in built_in():
        return import_module(f"{variants.__name__}.{name}").space, name
    path = Path(text)
    source = read_source(path, f", or use the built-in {series(built_in())}")
    with as_a_module(path) as module:  # so that its `__main__` part stays out
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    space = vars(module).get("space")
    if isinstance(space, Space) or callable(space):
        return space, path.stem
    others = [key for key, value in vars(module).items() if isinstance(value, Space)]
    found = "no `space`" if space is None else f"a `space` that is {faults.shown(space)}"
    fix = f"space = {others[0] if others else EXAMPLE}"
    raise InputError(f"{printable(text)} has {found}. At its end, unindented, add: {fix}")


def read_source(path: Path, or_else: str = "") -> str | bytes:
    """The text of a file. `or_else` ends the advice for one that is not there."""
    if path.suffix == ".ipynb":
        raise InputError(printable(f"{path} is a notebook. Export it as a Python script first."))
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        meant = Path(f"{path}.py")
        fix = (
            f"Did you mean {meant}?" if meant.is_file() else f"Check its name and folder{or_else}."
        )
        raise InputError(printable(f"There is no file {path}. {fix}")) from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise InputError(printable(f"Cannot read {path}: {cause}. Name a Python file.")) from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as PowerShell saves text
        return data.decode("utf-16", errors="replace")
    return data  # Python itself heeds a byte-order mark or a declared encoding


@contextmanager
def as_a_module(path: Path) -> Iterator[ModuleType]:
    """An empty module in which to run a file, as if it were imported. A fault names its line."""
    module = ModuleType(faults.MODULE_PREFIX + path.stem)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # a dataclass looks its module up there
    try:
        with _as_a_script_in(path.absolute().parent):
            yield module
    except faults.FAULTS as error:
        place = faults.place_of(error) or f"{printable(str(path))}: "
        raise InputError(f"{place}{faults.summary(error)}{_fix(error)}") from error


def _fix(error: BaseException) -> str:
    if isinstance(error, InputError):  # it has said what to do
        return ""
    if isinstance(error, EOFError | SystemExit):
        return '\nPut prompts and demonstrations under `if __name__ == "__main__":`.'
    if isinstance(error, SyntaxError | ValueError) and _UNDECODABLE.search(str(error)):
        return "\nSave the file as plain text in UTF-8."
    return "\nMend that line, and run the command again."


@contextmanager
def _as_a_script_in(folder: Path) -> Iterator[None]:
    """The file may import its neighbours, also later. A prompt gets no answer, and cannot hang."""
    stdin, sys.stdin = sys.stdin, io.StringIO()
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.stdin = stdin
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:  # last, so that it hides nothing of the caller's
            sys.path.append(str(folder))
