"""What `explorer solve` prints, where the general recognisers cannot know it.

That is a solution without moves, and a listing whose pegs have names that look like anything else:
"to", "1 2", "=A1" or "$x$". There each name is looked for as the formats write it.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from explorer.grading.flags import Flags
from explorer.grading.reading.claims import NO_MOVES, Line, Reading
from explorer.grading.reading.formats.pattern import matches
from explorer.grading.reading.tokens import fold

_RULE = re.compile(r"\\(?:begin|end)\{tabular\}.*|\\hline|[-:| ]+")
_HEADER = re.compile(r"\W*number\W+disk\W+from\W+to\W+state\W*", re.I)
_SENTENCE = r"^\s*(?:{step}\. )?Move disk {disk} from (?P<from>{peg}) to (?P<to>{peg})(?:   |$)"
_ROW = r"^\s*(?:\| )?{step}{bar}{disk}{bar}(?P<from>{peg}){bar}(?P<to>{peg}){bar}"
_PARTS = {"step": r"(?P<step>\d{1,11})", "disk": r"(?P<disk>\d{1,4})", "bar": "(?:,| [|&] )"}


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of a solution without moves, or of one with the pegs that the flags name."""
    texts = [text.strip() for _, text in head if not _RULE.fullmatch(text.strip())]
    body = [text for text in texts if not _HEADER.fullmatch(text)]
    if len(texts) == 1 and (not body or fold(body[0]) == "no moves: the start is the goal."):
        return replace(NO_MOVES, disks=0 if body else None)  # a header does not say "no disks"
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        listing = json.loads(" ".join(body[:50]))
        if listing["moves"] == [] and listing["length"] == 0:
            return replace(NO_MOVES, disks=int(listing["disks"]) if "disks" in listing else None)
    names = {cell: fold(name) for name in flags.names for cell in _as_cells(name)}
    names |= {cell: fold(name) for cell, name in flags.in_tex.items()}
    peg = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    family, form = ("sentences", _SENTENCE) if body == texts else ("table", _ROW)
    find = re.compile(form.format(peg=peg, **_PARTS)).finditer
    if not (names and body and all(any(find(text)) for text in body)):
        return None
    return Reading(family, partial(matches, find, names.__getitem__))


def _as_cells(name: str) -> tuple[str, ...]:
    """A name as it is, as CSV guards and quotes it, and as Markdown escapes it."""
    guarded = f"'{name}" if name[0] in "-=+@" else name
    quoted = '"' + guarded.replace('"', '""') + '"'
    return name, guarded, quoted, re.sub(r"([\\|`*_<>\[\]&$~])", r"\\\1", name)
