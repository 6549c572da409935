"""Data as a language prints it: JSON, Python, JavaScript, Haskell or Lisp.

A move is a *record* with keys, `{from: 1, to: 3}`, or a *tuple* inside a list, `[[1, 0, 2], ...]`.
Only brackets are followed, so it does not matter how the data is laid out in lines.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES, MAX_NESTING
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import Claim, Doubt, Gap, Line, Move, Reading
from explorer.grading.reading.formats.headings import Cells, frame_of, meaning
from explorer.grading.reading.sentences.frames import Frame, find_frame
from explorer.grading.reading.tokens import Tokenizer, is_number
from explorer.grading.refusal import Unreadable

_STRING = r'"(?:[^"\\]|\\.){0,1100}+"'
_PART = re.compile(rf'([\[({{])|([\])}}])|(?:{_STRING}|[^\[\](){{}}"]++|")++')
_VALUE = rf"{_STRING}|'[^']{{0,99}}'|[^\s,;:=]+(?: (?![^\s,;:=]+ ?[:=])[^\s,;:=]+){{0,2}}"
_KEY = r"""["']?\b(\w[\w ]{0,30}?)["']? ?(?::|=>?+) *:?"""
_FIELD, _LAST_KEY = re.compile(rf"{_KEY}({_VALUE})"), re.compile(rf"{_KEY}(\w*) *$")
_HALF = re.compile(r"""\b(?:from|to)["']? ?[:=]""", re.I)  # a record that lacks its other peg
_UNCLOSED = re.compile(r"\w\W{0,3},\W{0,3}\w")  # values in a group that swallowed the next ones
_STRAY = re.compile(r"\w[^\[\](){}:=]*")  # a line between the items of a list that is none
_CONTAINERS = lexicon.MOVE | {"", "list", "vector", "array", "tuple", "pair", "seq"}
_COMMENT = re.compile(r" (?<=[,\] ] )(?:#|//) .*")
_LONGEST = 5_000  # characters of one record or tuple


@dataclass
class _Group:
    """What stands between two brackets, without the lists inside it."""

    line: int
    name: str  # the word before the bracket, as in hanoi(
    outermost: int  # tells the lists of a file apart
    depth: int
    text: str = ""
    has_inner: bool = False
    is_closed: bool = False


def _groups(lines: Iterable[Line]) -> Iterator[_Group | Gap | Line]:
    """Each group as it closes, and the lines that are no part of one."""
    stack: list[_Group] = []
    lists = 0
    for line, whole in lines:
        text, is_nested, before = whole.strip(), bool(stack), ""
        for part in _PART.finditer(_COMMENT.sub("", text) if stack else text):
            if part[1]:
                lists, is_nested = lists + (not stack), is_nested or bool(stack)
                name = re.split(r"\W", before[-30:])[-1].casefold()
                stack.append(_Group(line, name, lists, len(stack)))
                _limit_depth(stack)
            elif part[2] and stack:
                yield from _close(stack)
            elif stack:
                stack[-1].text += part[0] + " " if len(stack[-1].text) < _LONGEST else ""
                if re.search(r"\.\.|[…⋮⋯]", part[0]) and commentary.leaves_out(part[0][:200]):
                    yield Gap(line)
            before = part[0]
        if not is_nested and len(stack) == 1 and "(" in text[-200:]:
            stack.clear()  # a bracket that prose left open
        is_stray = stack and stack[-1].has_inner and _STRAY.fullmatch(text)
        if is_stray or not (is_nested or stack):
            yield line, whole
    yield from stack[-1:]  # the text ends inside a bracket


def _limit_depth(stack: list[_Group]) -> None:
    if len(stack) > MAX_NESTING and len({group.line for group in stack if group.text}) > 9:
        del stack[:-1]  # line after line leaves a bracket open, so this is no data
    if len(stack) > MAX_NESTING:
        message = f"Line {stack[-1].line} nests brackets more than {MAX_NESTING} deep."
        raise Unreadable("too_large", message, stack[-1].line)


def _close(stack: list[_Group]) -> Iterator[_Group]:
    """End a group. A record that is the value of a key becomes a part of the record around it."""
    group = stack.pop()
    group.is_closed = True
    key = _LAST_KEY.search(stack[-1].text[-60:]) if stack and not group.has_inner else None
    field = _FIELD.search(group.text) if key else None
    if key and field and not re.search(r"\d", key[1]):
        is_one_value = meaning(key[1]) in ("source", "target", "disk")  # from: {name: "A"}
        outer = stack[-1].text.rstrip().removesuffix(key[2])
        stack[-1].text = f"{outer} {field[2]} " if is_one_value else f"{outer} '', {group.text}"
        return
    if stack:
        stack[-1].has_inner = True
    yield group


def _unquoted(value: str) -> str:
    if value.startswith('"') and "\\" in value:
        with suppress(ValueError):
            return str(json.loads(value))
    return value[1:-1] if value[:1] == value[-1:] == '"' else value.strip("'\"")


def _record(group: _Group) -> tuple[Frame, list[str]] | None:
    fields = [(key, _unquoted(value)) for key, value in _FIELD.findall(group.text)]
    keys = tuple(key for key, value in fields if value)
    frame = frame_of(keys) if len(keys) > 1 and group.name not in lexicon.BANNER else None
    if not frame or frame.crowded or {"moves", "disks"} & set(keys) or not group.is_closed:
        return None
    values = [value for _, value in fields if value]
    return (frame, values) if keys.count(keys[frame.target]) == 1 else None  # or it holds several


def _tuple(group: _Group, cells: Cells) -> tuple[str, ...]:
    is_item = group.depth and not group.has_inner and group.name in _CONTAINERS
    return _values(group.text, cells) if is_item else ()


@lru_cache(maxsize=1_000)
def _values(text: str, cells: Cells) -> tuple[str, ...]:
    parts = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    words = [cells.peg(_unquoted(part.strip())) or "" for part in parts if part.strip()]
    values = [re.sub(r"^dis[kc] (?=\d)", "", word) for word in words if word not in lexicon.MOVE]
    return tuple(values) if len(values) <= 6 else ()


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of records with a source and a target, or else of tuples in a list."""
    cells = Cells(flags.names)
    groups = [group for group in _groups(head) if isinstance(group, _Group)]
    if frame := next((record[0] for group in groups if (record := _record(group))), None):
        return Reading("data", _Data(cells).recognise, form=frame.form)
    rows = [row for group in groups if (row := _tuple(group, cells))]
    rows = [row for row in rows if not {"from", "to"} <= set(row) or flags.names]
    kinds = Counter(tuple(map(is_number, row)) for row in rows)
    usual = max(kinds, key=kinds.__getitem__, default=())
    rows = [row for row in rows if tuple(map(is_number, row)) == usual]
    words = {value for row in rows for value in row if not is_number(value)}
    if not 2 <= len(usual) <= 4 or len(words) > 30 or "" in words:
        return None
    frame = find_frame(rows, Tokenizer([*flags.names, *words]))
    if not frame or (frame.form == "target" and len(rows) < 3):
        return None
    recognise = _Data(cells, frame, usual).recognise
    return Reading("data", recognise, (frame.assumption(),), frame.form, guessed=("columns",))


@dataclass
class _Data:
    cells: Cells
    frame: Frame | None = None  # of the tuples; records have their keys
    numeric: tuple[bool, ...] = ()  # which values of a tuple are numbers

    def _claims(self, group: _Group) -> list[Move | Doubt]:
        """The move in a group, or the doubt about one that is like a move."""
        if self.frame is None:
            record = _record(group)
            if record and (claims := self.cells.claims(group.line, group.text, *record)):
                return claims
            is_like_one = bool(record or (_HALF.search(group.text) and not group.has_inner))
        else:
            row = _tuple(group, self.cells)
            if tuple(map(is_number, row)) == self.numeric and all(row):
                return [Move(group.line, self.frame.move(row), self.frame.number(row))]
            is_like_one = bool(row or (group.depth and _UNCLOSED.search(group.text)))
        return [Doubt.about(group.line, group.text)] if is_like_one else []

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        """The first list counts. A later one may only say the same again."""
        first: list[Move] = []
        again: list[Move] = []
        home, previous = None, None  # the first outermost group that holds several moves
        for group in _groups(lines):
            if not isinstance(group, _Group):
                is_used = isinstance(group, tuple) and first and group[0] == first[-1].line
                yield from () if is_used else (group,)
                continue
            if not group.is_closed and first and not commentary.leaves_out(group.text):
                problem = f"A bracket on line {group.line} never closes, so moves may be lost."
                yield Doubt(group.line, problem, "refuses", fix="Mend it.")
            for claim in self._claims(group):
                is_later = home not in (None, group.outermost)
                if isinstance(claim, Move):
                    kept = again if is_later else first
                    kept[HEAD_LINES:] = [claim]
                    home = home or (previous if previous == group.outermost else None)
                    previous = group.outermost
                if not is_later:
                    yield claim
        if again and [move.written for move in again] != [move.written for move in first]:
            yield Doubt.restart(again[0].line, "another list of moves begins", "refuses")
