"""Data as a language prints it: JSON, Python, JavaScript, Haskell or Lisp.

A move is a *record* with keys, `{from: 1, to: 3}`, or a *tuple* inside a list, `[[1, 0, 2], ...]`.
Only brackets are followed, so it does not matter how the data is laid out in lines.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES, MAX_NESTING
from explorer.grading.reading import commentary, lexicon, sentences
from explorer.grading.reading.claims import NO_DISK, Call, Claim, Doubt, Gap, Line, Move, Reading
from explorer.grading.reading.formats.headings import Cells, Row, frame_of, labels, meaning
from explorer.grading.reading.tokens import FORMAT_FIELD
from explorer.grading.reading.traces import calls_among
from explorer.grading.refusal import Unreadable

_STRING = r'"(?:[^"\\]|\\.){0,1100}+"'
_FLAT = rf'(?:{_STRING}|{FORMAT_FIELD}|[^\[\](){{}}"]++|")'  # a piece of text with no bracket
_PART = re.compile(rf"{_FLAT}++|([\[({{])|([\])}}])")
_LONE_TUPLE = re.compile(rf"([\[({{]{_FLAT}*+)[\[(]({_FLAT}++)[\])]({_FLAT}*+[\])}}])")
_VALUE = rf"{_STRING}|'[^']{{0,99}}'|[^\s,;:=]+(?: (?![^\s,;:=]+ ?[:=])[^\s,;:=]+){{0,2}}"
_KEY = r"""["']?\b(\w[\w ]{0,30}?)["']? ?(?::|=>?+) *:?"""
_FIELD, _LAST_KEY = re.compile(rf"{_KEY}({_VALUE})"), re.compile(rf"{_KEY}\w* *$")
_HALF = re.compile(r"""\b(?:from|to)["']? ?[:=]""", re.I)  # a record that lacks its other peg
_UNCLOSED = re.compile(r"\w\W{0,3},\W{0,3}\w")  # values in a group that swallowed the next ones
_STRAY = re.compile(r"\w[^\[\](){}:=]*")  # a line between the items of a list that is none
_CONTAINERS = lexicon.MOVE | {"", "list", "vector", "array", "tuple", "pair", "seq"}
# The keys that name a part of a move which is a record itself, as in from: {id: 7, name: "A"}.
_NAMING = dict.fromkeys(("source", "target"), lexicon.PEG | {"name", "label"}) | {"disk": {"size"}}
_TUPLE = re.compile(r"(?:[^\w:]*+\w++){1,9}\W*")  # a few values, and no keys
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
    merged: tuple[str, ...] = ()  # the keys of the records that have become a part of it
    has_inner: bool = False
    is_closed: bool = False


_Claims = Callable[[_Group], Sequence[Claim]]


def _groups(lines: Iterable[Line]) -> Iterator[_Group | Gap | Line]:
    """Each group as it closes, and the lines that are no part of one."""
    stack: list[_Group] = []
    lists = 0
    for line, whole in lines:
        text, is_nested, before = _LONE_TUPLE.sub(_flat, whole.strip()), bool(stack), ""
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


def _flat(found: re.Match[str]) -> str:
    """A lone tuple is one move with the values around it, as in (1, ("A", "C"))."""
    is_one_move = _TUPLE.fullmatch(found[2]) and found[1].rstrip().endswith((",", ":"))
    return " ".join(found.groups()) if is_one_move else found[0]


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
    outer = stack[-1].text if stack and not group.has_inner else ""
    key, fields = _LAST_KEY.search(outer, max(0, len(outer) - 60)), _FIELD.findall(group.text)
    if key and fields and not re.search(r"\d", key[1]):
        naming = _NAMING.get(meaning(key[1]) or "", set())
        value = next((value for name, value in fields if name.lower() in naming), fields[0][1])
        stack[-1].text = outer[: key.start()] + (f"{key[1]}: {value} " if naming else group.text)
        stack[-1].merged += (key[1],) if len(stack[-1].text) < _LONGEST else ()
        return
    if stack:
        stack[-1].has_inner = True
    yield group


def _unquoted(value: str) -> str:
    if value.startswith('"') and "\\" in value:
        with suppress(ValueError):
            return str(json.loads(value))
    return value[1:-1] if value[:1] == value[-1:] == '"' else value.strip("'\"")


def _row(group: _Group) -> Row | None:
    """The values of a group, if its keys name one source and one target."""
    fields = _FIELD.findall(group.text) if group.is_closed else []
    keys = tuple(key for key, _ in fields)
    if not (frame := frame_of(keys) if 1 < len(keys) == len(set(keys)) else None):
        return None
    values = [_unquoted(value) for _, value in fields]
    return Row(frame, values, (group.name, *group.merged, *keys, *labels(keys, values)))


def _may_be_a_move(group: _Group, row: Row) -> bool:
    """Whether a record is no call and no summary."""
    is_a_summary = {"moves", "disks"} & {key for key, _ in _FIELD.findall(group.text)}
    return not (is_a_summary or row.frame.crowded or group.name in lexicon.BANNER)


def _is_item(group: _Group) -> bool:
    """Whether a group is a tuple in a list, and no call."""
    is_innermost = group.depth > 0 and group.is_closed and not group.has_inner
    return is_innermost and group.name in _CONTAINERS and bool(_TUPLE.fullmatch(group.text))


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of records with a source and a target, or else of tuples in a list."""
    if not re.search(r"[\[({]", "".join(text for _, text in head)):
        return None
    groups = [group for group in _groups(head) if isinstance(group, _Group)]
    rows = ((group, row) for group in groups if (row := _row(group)))
    if frame := next((row.frame for group, row in rows if _may_be_a_move(group, row)), None):
        cells = Cells(flags.names)
        sample = filter(None, map(_row, groups[:LAYOUT_LINES]))
        calls = calls_among(claim for row in sample for claim in cells.claims(0, "", row))
        claims = partial(_record_claims, cells, calls)
        return Reading("data", partial(_recognise, claims), form=frame.form)
    # A tuple is a phrase of bare values, and is read as one.
    phrases = sentences.learn(list(enumerate(g.text for g in groups if _is_item(g))), flags)
    if not phrases:
        return None
    read = lru_cache(maxsize=1_000)(lambda text: list(phrases.recognise([(-1, text)])))
    recognise = partial(_recognise, partial(_tuple_claims, read))
    return replace(phrases, family="data", recognise=recognise, labelled=True)


def _record_claims(cells: Cells, calls: Set[tuple[str, ...]], group: _Group) -> Sequence[Claim]:
    row = _row(group)
    claims = cells.claims(group.line, group.text, row) if row else []
    if claims and isinstance(claims[0], Move) and claims[0].wording in calls:
        return [Call(group.line, group.text)]
    is_a_record = row and _may_be_a_move(group, row)
    if is_a_record and claims:
        return claims
    is_half = is_a_record or (_HALF.search(group.text) and not group.has_inner)
    return [Doubt.about(group.line, group.text)] if is_half else []


def _tuple_claims(read: Callable[[str], list[Claim]], group: _Group) -> Sequence[Claim]:
    if not _is_item(group):
        is_torn = group.depth and _UNCLOSED.search(group.text)
        return [Doubt.about(group.line, group.text)] if is_torn else []
    move, *doubts = read(group.text)
    if isinstance(move, Call):
        return [move._replace(line=group.line)]
    if not isinstance(move, Move):
        return [Doubt.about(group.line, group.text)]
    lacks_its_disk = [Doubt.about(group.line, group.text, NO_DISK, "warns")] if doubts else []
    return [replace(move, line=group.line), *lacks_its_disk]


def _recognise(claims: _Claims, lines: Iterable[Line]) -> Iterator[Claim]:
    last: _Group | None = None  # that held a move
    used = 0  # the line of that group, or of a call after it
    is_a_list = False  # the outermost group around it has held several
    for group in _groups(lines):
        if not isinstance(group, _Group):
            yield from () if isinstance(group, tuple) and group[0] == used else (group,)
            continue
        if not group.is_closed and last and not commentary.leaves_out(group.text):
            problem = f"A bracket on line {group.line} never closes, so moves may be lost."
            yield Doubt(group.line, problem, "refuses", fix="Mend it.")
        found, goes_on = claims(group), last is not None and last.outermost == group.outermost
        used = group.line if found and not isinstance(found[0], Doubt) else used
        if found and isinstance(found[0], Move):
            if is_a_list and not goes_on:
                yield Doubt.restart(group.line, "another list of moves begins")
            last, is_a_list = group, goes_on
        elif is_a_list and not goes_on:
            continue  # other data, after the list
        yield from found
