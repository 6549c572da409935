"""Building a hand-in in a temporary copy, so that nothing of the student's is changed."""

import io
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.grading import limits
from explorer.grading.sources import failures, process, text
from explorer.grading.sources.failures import Failure
from explorer.grading.sources.files import cannot_open
from explorer.grading.sources.handins import HandIn
from explorer.grading.sources.languages import Command, Language
from explorer.grading.sources.project import HEADERS, Project, find_project
from explorer.grading.sources.runs import Program
from explorer.grading.sources.sites import own_name
from explorer.wording import count, series

Values = Mapping[str, str | Sequence[str]]

_DECLARES_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")


@contextmanager
def built(
    hand_in: HandIn, languages: Collection[Language], allowed: process.Allowance, rank: int
) -> Iterator[tuple[Program, Project]]:
    """The program from the start of this `rank`. If there is none, this raises `Unreadable`."""
    with tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        try:
            files = _copy(hand_in, folder)
            project = find_project(folder, files, languages, rank)
            values = _prepare(project, folder, files)
        except (OSError, ValueError) as error:
            if isinstance(error, Failure):
                raise
            raise cannot_open(error) from None
        language = project.language
        build, run = (_with_its_tool(command) for command in (language.build, language.run))
        if build:
            _compile(_filled(build, values), replace(allowed, seconds=limits.BUILD_TIMEOUT), folder)
        command = partial(_for_size, run, values)
        yield Program(hand_in.path, command, folder=folder, ending=language.ending), project


def _copy(hand_in: HandIn, folder: Path) -> list[Path]:
    """Copy the files, and return their paths inside the folder."""
    size = sum(Path(file).stat().st_size for file in hand_in.files)
    if size > limits.MAX_HAND_IN_MB * 2**20 or len(hand_in.files) > limits.MAX_HAND_IN_FILES:
        most = f"{limits.MAX_HAND_IN_MB} MB or {count(limits.MAX_HAND_IN_FILES, 'file')}"
        raise Failure("too_large", f"The hand-in has over {most}. Keep only its sources.")
    root = Path(hand_in.path) if Path(hand_in.path).is_dir() else Path(hand_in.path).parent
    places = [Path(file).relative_to(root) for file in hand_in.files]
    if len(set(map(own_name, places))) == len(places) > 1:
        places = list(map(own_name, places))
    for file, place in zip(hand_in.files, places, strict=True):
        copy = folder / place
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
        copy.chmod(copy.stat().st_mode | stat.S_IRWXU)
    return places


def _prepare(project: Project, folder: Path, files: Sequence[Path]) -> Values:
    """Get the copy ready, and return what the words of a command stand for."""
    language, headers = project.language, [x for x in files if x.suffix.lower() in HEADERS]
    for file in [*project.sources, *headers] if language.endings else ():
        _save_as_utf8(folder / file)
    values: Values = {
        "file": _as_argument(project.start),
        "others": list(map(_as_argument, project.others)),
        "headers": sorted({f"-I{_as_argument(file.parent)}" for file in headers}),
        "program": _as_argument(Path("hanoi-program.exe")),
    }
    arranged = language.arrange(folder, project.start, project.sources) if language.arrange else {}
    return {**values, **arranged}


def _as_argument(file: Path) -> str:
    """Beginning with a dot, no name can be taken for an option."""
    return f".{os.sep}{file}"


def _save_as_utf8(file: Path) -> None:
    """Editors also save in encodings, and with marks, that compilers refuse."""
    data = file.read_bytes()
    if not _DECLARES_ENCODING.match(data):
        file.write_bytes(text.decoded(data).encode(errors="replace"))


def _with_its_tool(command: Command) -> Command:
    """The command with the first of its programs that is installed."""
    if not command or "{" in command[0]:
        return command
    tools = command[0].split("|")
    if tool := next(filter(shutil.which, tools), None):
        return [tool, *command[1:]]
    raise Failure("no_compiler", f"There is no {series(tools)} on the PATH. Install it.")


def _filled(command: Command, values: Values) -> list[str]:
    """In one pass, so that braces in a file's name stay as they are."""
    words: list[str] = []
    for word in command:
        if isinstance(several := values.get(word.strip("{}")), list) and word.startswith("{"):
            words += several
        else:
            words.append(re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), word))
    return words


def _for_size(command: Command, values: Values, disks: int) -> list[str]:
    return _filled(command, {**values, "n": str(disks)})


def _compile(words: Sequence[str], allowed: process.Allowance, folder: Path) -> None:
    output = io.BytesIO()
    run = process.run(words, b"", output, allowed, folder)
    if failure := failures.of_a_build(run, output.getvalue(), allowed, folder):
        raise failure
