"""The languages that are built and run. One more takes one more entry in `LANGUAGES`.

In a command, the first word lists the programs that will do, and these stand for something:

{file}     the file in which the program starts
{others}   the other files of that language that have no start of their own
{headers}  -I with each folder that has a header
{program}  the file that the compiler is to make
{n}        the number of disks
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from explorer.grading.sources import java
from explorer.grading.sources.process import Run

Command = Sequence[str]
Sources = Mapping[Path, str]  # the text of each file, by its path inside the hand-in


@dataclass(frozen=True)
class Language:
    """`start` is a pattern that the starting file has, and `lacks` the sentence if none has it.

    `arrange` may lay the sources out for the compiler, and gives the values of further words.
    `ending` may correct how a run seems to have ended.
    """

    endings: tuple[str, ...]
    run: Command
    build: Command = ()
    start: str = ""
    lacks: str = "The program has no main function."
    arrange: Callable[[Path, Path, Sources], Mapping[str, str]] | None = None
    ending: Callable[[Run], Run] = lambda run: run

    def takes(self, file: Path) -> bool:
        return not self.endings or file.suffix.lower() in self.endings


def _like_c(compiler: str, *endings: str) -> Language:
    """Warnings are off, so that a failed build begins with its first error."""
    build = f"{compiler} -w {{headers}} {{file}} {{others}} -lm -o {{program}}"
    run, start = ["{program}", "{n}"], r"\bmain\s*\("
    return Language(endings, run, build.split(), start, ending=_without_the_status)


def _without_the_status(run: Run) -> Run:
    """After `void main` or a bare `return`, the exit status is whatever a register held.

    A crash is a signal, which is negative, or on Windows a huge code.
    """
    is_calm = 0 < (run.status or 0) < 2**30 and run.printed and not run.errors
    return replace(run, status=0) if is_calm else run


_QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]  # for runs of under a second
_UTF8_JVM = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]

PYTHON = Language((".py",), [sys.executable, "{file}", "{n}"])

LANGUAGES = {
    "Python": PYTHON,
    "C": _like_c("gcc|clang|cc -x c", ".c"),
    "C++": _like_c("g++|clang++|c++ -x c++ -std=gnu++17", ".cpp", ".cc", ".cxx", ".c++"),
    "Java": Language(
        (".java",),
        run=["java", *_QUICK_JVM, *_UTF8_JVM, "-cp", java.CLASSES, "{class}", "{n}"],
        build=[
            *("javac", *(f"-J{setting}" for setting in _QUICK_JVM + _UTF8_JVM), "-nowarn"),
            *("-encoding", "UTF-8", "-sourcepath", java.SOURCES, "-d", java.CLASSES, "{file}"),
        ],
        start=java.MAIN,
        arrange=java.arrange,
    ),
    "JavaScript": Language((".js", ".mjs", ".cjs"), ["node|nodejs", "{file}", "{n}"]),
}
