"""Java wants each class in a file of its own name, which a course site's prefix has spoilt."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

SOURCES, CLASSES = "java-sources", "java-classes"
MAIN = r"\bvoid\s+main\s*\("

_NO_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"' r"|'(?:\\.|[^'\\\n])+'", re.S
)
_STRUCTURE = re.compile(
    r"(?P<public>\bpublic\s[\w\s]*?)?(?<![\w.])(?:class|enum|interface|record)\s+(?P<type>[\w$]+)"
    rf"|(?P<main>{MAIN})|[{{}}]"
)


class Outline(NamedTuple):
    """A source's package, the name that its file must have, and the class that holds `main`."""

    package: list[str]
    name: str
    main: str


def outline(source: str) -> Outline:
    """
    >>> outline("package a.b; class Peg {} public class Hanoi { class In { void main() {} } }")
    Outline(package=['a', 'b'], name='Hanoi', main='Hanoi$In')
    """
    code = _NO_CODE.sub(" ", source)
    package = re.search(r"\bpackage\s+([\w.\s]+);", code)
    blocks: list[str] = []  # those that are open; a type's has its name
    declared, public, first, main = "", "", "", ""
    for part in _STRUCTURE.finditer(code):
        if part["type"]:
            declared, first = part["type"], first or part["type"]
            public = declared if part["public"] and not blocks else public
        elif part["main"]:
            # Of several, the one in the public class is meant.
            main = "$".join(filter(None, blocks)) if not main or blocks[:1] == [public] else main
        elif part[0] == "{":
            blocks.append(declared)
            declared = ""
        else:
            del blocks[-1:]
    name = public or first or "Main"
    return Outline(re.findall(r"\w+", package[1]) if package else [], name, main or name)


def arrange(folder: Path, start: Path, sources: Mapping[Path, str]) -> dict[str, str]:
    """Save each source where javac looks for it. Of two for one place, the starting file stays."""
    (folder / CLASSES).mkdir(exist_ok=True)
    for file in sorted(sources, key=lambda file: file == start):
        package, name, main = outline(sources[file])
        place = Path(SOURCES, *package, f"{name}.java")
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(sources[file].encode(errors="replace"))
    return {"file": str(place), "class": ".".join([*package, main])}
