"""What `explorer solve` prints, which must read back however little it looks like a solution.

It may have no moves or a few from any state, states in any notation, and pegs with names that look
like anything else: "to", "1 2", "=A1" or "$x$". Each name is looked for as the formats write it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from explorer.grading.flags import Flags
from explorer.grading.reading.boards.words import board_of
from explorer.grading.reading.claims import NO_MOVES, Board, Line, Reading
from explorer.grading.reading.formats.pattern import matches
from explorer.grading.reading.tokens import fold
from explorer.hanoi.model import LETTERS
from explorer.limits import MIN_PEGS

_RULE = re.compile(r"\\(?:begin|end)\{tabular\}.*|\\hline|[-:| ]+")
_HEADER = re.compile(r"\W*number\W+disk\W+from\W+to\W+state\W*", re.I)
_AROUND = re.compile(r'\{"version": 1, .*: \[|\]\}')
_NOTHING_TO_DO = "no moves: the start is the goal."
_FORMS = {
    "sentences": r"(?:{step}\. )?Move disk {disk} from {source} to {target}"
    r"(?:   [A-J\d| ]+?(?: (?:{peg}):\[[\d, ]*\])+)?",
    "table": r"(?:\| )?{step}{bar}{disk}{bar}{source}{bar}{target}{bar}"
    r"(?:[A-J\d ]|\\\||\\textbar\{{\}})++(?:\||\\\\)?",
    "data": r'\{{"number": {step}, "disk": {disk}, "from": "{source}", "to": "{target}", '
    r'"state": "[A-J]+"\}},?',
}
_PARTS = {"step": r"(?P<step>\d{1,11})", "disk": r"(?P<disk>\d{1,4})", "bar": "(?:,| [|&] )"}
_STACK = re.compile(r":\[((?:\d{1,4}\b(?:, )?)*+)\]")
_WORD = re.compile(r'(?:,|[|&] |")([A-J]+)\W*$')


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of a solution without moves, or of one that is listed line by line."""
    texts = [text.strip() for _, text in head if not _RULE.fullmatch(text.strip())]
    body = [text for text in texts if not (_HEADER.fullmatch(text) or _AROUND.fullmatch(text))]
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        listing = json.loads(" ".join(texts[:50]))
        if listing["moves"] == [] and listing["length"] == 0:
            disks = listing.get("disks")
            return replace(NO_MOVES, disks=disks if type(disks) is int and disks >= 0 else None)
    if len(texts) == 1 and (_HEADER.fullmatch(texts[0]) or fold(texts[0]) == _NOTHING_TO_DO):
        return replace(NO_MOVES, disks=0 if body else None)  # a header does not say "no disks"
    family = "sentences" if body == texts else "data" if texts[-1] == "]}" else "table"
    # Many programs print our sentence too. For the usual puzzle, their slips are worth looking for.
    is_told = flags.names or flags.pegs or flags.start or family != "sentences"
    if not body or not (is_told or re.search(r"   \S+   \w:\[", body[0])):
        return None
    pegs = flags.names or {*LETTERS, *flags.notation.symbols(LETTERS)}
    names = {cell: fold(name) for name in pegs for cell in _as_cells(name)}
    names |= {cell: fold(name) for cell, name in flags.in_tex.items()}
    peg = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pair = {"source": f"(?P<from>{peg})", "target": f"(?P<to>{peg})"}
    find = re.compile(rf"^\s*{_FORMS[family].format(peg=peg, **pair, **_PARTS)}\s*$").finditer
    if not all(any(find(text)) for text in body):
        return None
    moves = partial(matches, find, names.__getitem__)
    return Reading(family, lambda lines: moves(filter(_is_inside, lines)), exact=True)


def _is_inside(line: Line) -> bool:
    """The brackets around data are no skipped lines."""
    return not _AROUND.fullmatch(line[1])


def boards(head: Sequence[Line], flags: Flags) -> Iterator[Board]:
    """The states at the ends of a listing's lines, if they are boards or words in letters."""
    pegs = LETTERS[: flags.pegs or len(flags.names) or MIN_PEGS]
    for line, text in head:
        if stacks := _STACK.findall(text):
            yield Board(line, tuple(tuple(map(int, filter(None, s.split(", ")))) for s in stacks))
        elif (word := _WORD.search(text)) and max(word[1]) in pegs:
            yield board_of(line, dict(enumerate(word[1][::-1].lower(), 1)), pegs.lower())


def _as_cells(name: str) -> tuple[str, ...]:
    """A name as it is, as CSV guards and quotes it, and as Markdown and JSON escape it."""
    guarded = f"'{name}" if name[0] in "-=+@" else name
    quoted = '"' + guarded.replace('"', '""') + '"'
    return (
        name,
        guarded,
        quoted,
        re.sub(r"([\\|`*_<>\[\]&$~])", r"\\\1", name),
        json.dumps(name)[1:-1],
    )
