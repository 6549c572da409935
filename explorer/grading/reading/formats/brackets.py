"""Following the brackets of some data, so that it does not matter how that is laid out in lines."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from explorer.grading.limits import MAX_NESTING
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import Gap, Line
from explorer.grading.reading.formats.headings import Row, frame_of, meaning
from explorer.grading.reading.tokens import FORMAT_FIELD
from explorer.grading.refusal import Unreadable

TUPLE = re.compile(r"(?:[^\w:]*+\w++){1,9}\W*")  # a few values, and no keys

_STRING = r'"(?:[^"\\]|\\.){0,1100}+"'
_FLAT = rf'(?:{_STRING}|{FORMAT_FIELD}|[^\[\](){{}}"]++|")'  # a piece of text with no bracket
_PART = re.compile(rf"{_FLAT}++|([\[({{])|([\])}}])")
_LONE_TUPLE = re.compile(rf"([\[({{]{_FLAT}*+)[\[(]({_FLAT}++)[\])]({_FLAT}*+[\])}}])")
_VALUE = rf"{_STRING}|'[^']{{0,99}}'|[^\s,;:=]+(?: (?![^\s,;:=]+ ?[:=])[^\s,;:=]+){{0,2}}"
_KEY = r"""["']?\b(\w[\w ]{0,30}?)["']? ?(?::|=>?+) *:?"""
_FIELD, _LAST_KEY = re.compile(rf"{_KEY}({_VALUE})"), re.compile(rf"{_KEY}\w* *$")
_ONE_VALUE = re.compile(r"\W*\w+\W*")
_STRAY = re.compile(r"\w[^\[\](){}:=]*")  # a line between the items of a list that is none
# The keys that name a part of a move which is a record itself, as in from: {id: 7, name: "A"}.
_NAMING = dict.fromkeys(("source", "target"), lexicon.PEG | {"name", "label"}) | {"disk": {"size"}}
_COMMENT = re.compile(r" (?<=[,\] ] )(?:#|//) .*")
_LONGEST = 5_000  # characters of one record or tuple


@dataclass
class Group:
    """What stands between two brackets, without the lists inside it."""

    line: int
    name: str  # the word before the bracket, as in hanoi(
    path: tuple[int, ...]  # tells apart the groups around it, from the outermost, and then itself
    text: str = ""
    merged: tuple[str, ...] = ()  # the keys of the records that have become a part of it
    has_inner: bool = False
    rows_inside: int = 0
    # These are known once it closes.
    is_closed: bool = False
    row: Row | None = None  # its values, if its keys name one source and one target
    key: str = ""  # that it stands under, with 0 for a number
    number: int | None = None  # that number, as in "step 2": [...]

    @property
    def depth(self) -> int:
        return len(self.path) - 1


def groups(lines: Iterable[Line]) -> Iterator[Group | Gap | Line]:
    """Each group as it closes, and the lines that are no part of one."""
    stack: list[Group] = []
    opened = count()
    for line, whole in lines:
        text, is_nested, before = _LONE_TUPLE.sub(_flat, whole.strip()), bool(stack), ""
        for part in _PART.finditer(_COMMENT.sub("", text) if stack else text):
            if part[1]:
                is_nested, around = is_nested or bool(stack), stack[-1].path if stack else ()
                name = re.split(r"\W", before[-30:])[-1].casefold()
                stack.append(Group(line, name, (*around, next(opened))))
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


def _flat(found: re.Match[str]) -> str:
    """A lone tuple is one move with the values around it, as in (1, ("A", "C"))."""
    is_one_move = TUPLE.fullmatch(found[2]) and found[1].rstrip().endswith((",", ":"))
    return " ".join(found.groups()) if is_one_move else found[0]


def _limit_depth(stack: list[Group]) -> None:
    if len(stack) > MAX_NESTING and len({group.line for group in stack if group.text}) > 9:
        del stack[:-1]  # line after line leaves a bracket open, so this is no data
        stack[0].path = stack[0].path[-1:]
    if len(stack) > MAX_NESTING:
        message = f"Line {stack[-1].line} nests brackets more than {MAX_NESTING} deep."
        raise Unreadable("too_large", message, stack[-1].line)


def _close(stack: list[Group]) -> Iterator[Group]:
    """End a group. A record that is the value of a key becomes a part of the record around it."""
    group = stack.pop()
    outer = stack[-1].text if stack and not group.rows_inside else ""
    key, fields = _LAST_KEY.search(outer, max(0, len(outer) - 60)), _FIELD.findall(group.text)
    digits = key and re.search(r"\d{1,9}", key[1])
    naming = _NAMING.get(meaning(key[1]) or "", set()) if key else set()
    if naming and group.name and _ONE_VALUE.fullmatch(group.text):  # as in from: Peg(1)
        fields = [("", group.text.strip())]
    if key and fields and not digits and (naming or not group.has_inner):
        value = next((value for name, value in fields if name.lower() in naming), fields[0][1])
        stack[-1].text = outer[: key.start()] + (f"{key[1]}: {value} " if naming else group.text)
        stack[-1].merged += (key[1].casefold(),) if len(stack[-1].text) < _LONGEST else ()
        return
    group.is_closed, group.row = True, _row(group, fields)
    if key and len(outer) < _LONGEST:
        group.key, group.number = re.sub(r"\d+", "0", key[1]), int(digits[0]) if digits else None
    if stack:
        stack[-1].has_inner = True
        stack[-1].rows_inside += group.rows_inside + bool(group.row)
    yield group


def _row(group: Group, fields: list[tuple[str, str]]) -> Row | None:
    keys = tuple(key for key, _ in fields)
    if not (frame := frame_of(keys) if 1 < len(keys) == len(set(keys)) else None):
        return None
    values = [_unquoted(value) for _, value in fields]
    return Row(frame, keys, values, (group.name, *group.merged))


def _unquoted(value: str) -> str:
    if value.startswith('"') and "\\" in value:
        with suppress(ValueError):
            return str(json.loads(value))
    return value[1:-1] if value[:1] == value[-1:] == '"' else value.strip("'\"")
