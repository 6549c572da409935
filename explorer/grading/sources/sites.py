"""The names that course sites give to hand-ins, by which the files of one student find each other.

Canvas      leeann_LATE_1235_56790_Main.java
Blackboard  Week 1_alee_attempt_2026-10-05-14-30-00_Main.java, beside a receipt that ends in .txt
Moodle      Ann Lee_102_assignsubmission_file, a folder; and another for text that was typed in
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from explorer.grading.sources.handins import HandIn
from explorer.grading.sources.project import HEADERS, may_be_a_program

_NAMES = [
    re.compile(
        r"(?P<key>(?P<name>[^_]+)_(?:LATE_|late_)?\d{3,})_\d{3,}_(?P<own>.+?)(?:-\d+)?(?P<ending>\.\w+)"
    ),
    re.compile(r"(?P<key>.+_(?P<name>[^_]+)_attempt_[\d-]{8,})(?:_(?P<own>.+))?(?P<ending>\.\w+)"),
    re.compile(r"(?P<key>(?P<name>.+)_\d+)_assignsubmission_[a-z]+_?"),
]


def _parts(name: str) -> dict[str, str]:
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _NAMES)), None)
    return found.groupdict("") if found else {}


def is_exported(hand_in: HandIn) -> bool:
    """Whether a site has named it, so that it is some student's, whatever it holds."""
    return bool(_parts(Path(hand_in.path).name))


def own_name(file: Path) -> Path:
    """What the student called a file, which is what their other files call it."""
    parts = _parts(file.name)
    return file.with_name(parts["own"] + parts["ending"]) if parts.get("own") else file


def plain_name(student: str) -> str:
    """Without what a site has added."""
    return (_parts(student) or _parts(f"{student}.py")).get("name", student)


def gathered(hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """One hand-in for each student. A prefix that all share is the course's, and no student's."""
    groups: dict[Path, list[HandIn]] = {}
    for hand_in in hand_ins:
        path = Path(hand_in.path)
        groups.setdefault(path.parent / _parts(path.name).get("key", path.name), []).append(hand_in)
    if len(groups) == 1:
        return list(hand_ins)
    return [_as_one(prefix, group) for prefix, group in groups.items()]


def _as_one(prefix: Path, group: Sequence[HandIn]) -> HandIn:
    """Beside a single program, a receipt or a remark adds nothing."""
    files = [file for hand_in in group for file in hand_in.files]
    needed = [
        x for x in group if any(may_be_a_program(f) or Path(f).suffix in HEADERS for f in x.files)
    ]
    if len(needed) < 2 or any(each.path not in files for each in group):
        return (needed or group)[0]
    return replace(group[0], student=prefix.name, path=f"{prefix}_*", files=files)
