"""A student's files as a program: which of them are sources, and in which it starts."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from explorer.grading.sources import text
from explorer.grading.sources.failures import Failure
from explorer.grading.sources.languages import Language, Sources
from explorer.spelling import option
from explorer.wording import printable, series

HEADERS = (".h", ".hpp", ".hh")
_NO_PROGRAMS = {
    *("", ".txt", ".md", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".htm", ".html", ".csv", ".xlsx"),
    *(".png", ".jpg", ".jpeg", ".json", ".xml", ".log", ".class", ".o", ".exe", ".out", *HEADERS),
}
_LOOKED_AT = 2**20  # bytes of a source
_COMMENT = re.compile(r"^\s*//[^\n]*|^\s*/\*.*?\*/", re.M | re.S)
_USE = re.compile(r"^\s*(?:from|import|#\s*include)\b.*|\brequire\w*\b.*", re.M)
_TEST = re.compile(r"(?<![a-z])tests?(?![a-z])|Tests?(?![a-z])")


class Project(NamedTuple):
    """`others` are compiled with the file in which the program starts, one of so many `starts`."""

    language: Language
    start: Path
    others: Sequence[Path]
    sources: Sources
    starts: int


def may_be_a_program(file: str | Path) -> bool:
    """All but documents and what compilers make. Someone's hand-in is not to vanish unseen."""
    return Path(file).suffix.lower() not in _NO_PROGRAMS


def find_project(
    folder: Path, files: Sequence[Path], languages: Collection[Language], rank: int
) -> Project:
    """The program among some files, whose paths lead from `folder`. Rank 0 is the likeliest."""
    files = list(filter(may_be_a_program, files)) or files
    written_in = {file: each for file in files for each in languages if each.takes(file)}
    if not written_in:
        raise _no_source(files, languages)
    sources = {file: _text(folder / file) for file in written_in}
    starts = [
        file
        for file in sources
        if re.search(written_in[file].start, _COMMENT.sub("", sources[file]))
    ]
    if not starts:
        raise Failure("build_failed", next(iter(written_in.values())).lacks)
    uses = {file: " ".join(_USE.findall(sources[file])) for file in sources if not _is_test(file)}
    start = _likeliest_first(starts, written_in, sources, uses)[rank]
    own = {file: sources[file] for file in sources if written_in[file] is written_in[start]}
    included = set(re.findall(r"[\w.-]+", " ".join(uses.values())))
    others = [x for x in own if x not in starts and not _is_test(x) and x.name not in included]
    return Project(written_in[start], start, others, own, len(starts))


def _text(file: Path) -> str:
    with file.open("rb") as stream:
        return text.decoded(stream.read(_LOOKED_AT))


def _is_test(file: Path) -> bool:
    return bool(_TEST.search(str(file)))


def _likeliest_first(
    starts: Sequence[Path], written_in: dict[Path, Language], sources: Sources, uses: Sources
) -> list[Path]:
    """The files that could start the program."""
    used = {word for file in uses for word in re.findall(r"\w+", uses[file]) if word != file.stem}

    def signs(file: Path) -> tuple[int, ...]:
        """The weightiest first."""
        name = file.stem.lower()
        return (
            not _is_test(file),
            name.strip("_") == "main",
            bool(written_in[file].start),
            file.stem not in used,
            -len(file.parts),
            "hanoi" in name or "tower" in name,
            "__main__" in sources[file],
        )

    best = max(map(signs, starts))
    first, *rivals = (file for file in starts if signs(file) == best)
    if rivals:
        names = series([printable(file.as_posix()) for file in (first, *rivals[:4])])
        problem = f"The program may start in {names}."
        raise Failure("build_failed", f"{problem} Keep only one of them, or name it main.")
    return sorted(starts, key=signs, reverse=True)


def _no_source(files: Sequence[Path], languages: Collection[Language]) -> Failure:
    known = series([language.endings[0] for language in languages])
    if not (others := [file for file in files if may_be_a_program(file)]):
        return Failure("empty", f"There is no source file. One must end in {known}.")
    problem = f"{printable(others[0].name)} does not end in {known}, so it was not run."
    fix = f"Unpack an archive; for another language, name a command with {option('run')}."
    return Failure("no_compiler", f"{problem} {fix}")
