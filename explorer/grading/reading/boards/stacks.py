"""Boards as stacks of numbers: `[3, 2] [] [1]`, `A: 3 2 | B: | C: 1`, `32||1`.

The stacks share a line, or have a line each, or have a line for each disk.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise, product
from typing import NamedTuple

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Board, Claim, Line, Reading
from explorer.grading.reading.tokens import fold
from explorer.limits import MAX_DISKS, MAX_PEGS, MIN_PEGS


class _Stack(NamedTuple):
    """Where a stack stands on its line, its label if any, and its disks as text."""

    start: int
    end: int
    label: str
    disks: str


Syntax = Callable[[str], list[_Stack]]
Joining = Callable[[Iterable[Line], str], Iterator[tuple[list[Line], str]]]
_Held = tuple[list[Line], str, _Stack]  # lines that end in one stack, and the title before it

_NOUN = "(?:peg|rod|tower|pole|stack|post|pillar|torre|turm|tour)"
_WORD = "|".join(sorted(lexicon.NAMES))
_NOUN_FIRST = rf"(?:{_NOUN}[ _]*)?(?:[a-z]|{_WORD})|(?:{_NOUN}[ _#]*|[a-z])\d"
_PLURAL = rf"{_NOUN}(?-i:s)\b"  # the heading "Towers:" is no tower S
_NAME = rf"(?!{_PLURAL})(?:{_NOUN_FIRST})|(?:the )?(?:{_WORD})[ _]?{_NOUN}"
_ALIAS = r"(?: \(\w\))?"  # as in "Source (A)"
_DISKS = r"(?:'?\d{1,20}'?(?:[ ,;]+'?\d{1,4}'?)*+,?)?"
_BRACKETS = re.compile(rf"\[ *({_DISKS}) *\]|\( *({_DISKS}) *\)|\{{ *({_DISKS}) *\}}")
_BAR = re.compile(
    r"""(?:['"] *+|(?<!\w))(([*#=+@oOxX█▓-]|\(\))\2*+(?:\|\2++)?)(?: *+['"]|(?![\w>]))"""
)
_QUOTES = re.compile(r"""(?<![\w'"])(?:'(\d*)'|"(\d*)")(?! ?:)""")
_LABEL = re.compile(
    rf"""['"]?\b(?:((?:{_NOUN}[ _]*)?\w{{1,30}}|(?:the )?[a-z]{{1,30}} {_NOUN}){_ALIAS}"""
    rf"""['"*]*\s*(?:[:=]|=>|->)[\s*]*|({_NAME})\s*)(?:deque\()?$""",
    re.I,
)
_BARE_DISKS = r"(?:(\d{1,20}\b(?! ?:)(?:[-\s,]+\d{1,4}\b(?! ?:))*+)|\(?empty\)?|-(?!>))?"
_BARE_LABEL = re.compile(rf"^(?=[\w #]{{1,25}}$)({_NAME})$", re.I)
_WHOLE_LINE = re.compile(rf"\W*({_NAME}|\d(?=[]|]))(?![a-z\d])(.*)", re.I)
_ANOTHER_PEG = re.compile(rf"\b(?:[a-z]|{_NOUN}|{_WORD})\b", re.I)
_FREE_PLACE = re.compile(r"(?<=[\[ ,])(?:None|null|-1)(?=[\],])")  # [2, 1, None]
_NAME_BEHIND = re.compile(r"""\((\[[\d, ]*+\]), ['"](\w{1,30})['"]\)""")  # ([2, 1], 'A')
_CELL = r"[-_.\d ]*+"
_BETWEEN = re.compile(r"[\s,;|'\"`*/)]*")
_RULE = re.compile(r"\s*([-=_~])\1{4,}")
_ONE_DISK = re.compile(r"[\s|*-]*(?:dis[kc] ?)?(\d{1,4})[\s,|]*|\s*\|", re.I)


def layouts(sample: Sequence[Line], flags: Flags, ink: str = "") -> Iterator[Reading]:
    """Every way of writing stacks that the sample might use."""
    whole = "\n".join(texts := [_as_numbers(ink, text) for _, text in sample])
    disks = (r"\d+", r"\d") if re.search(r"\d\d", whole) else (r"\d+",)
    zeros = (False, True) if re.search(r"0\W+0", whole) or _FREE_PLACE.search(whole) else (False,)
    joins: list[Joining] = [_each_alone]
    if any(map(_ONE_DISK.fullmatch, texts)):
        joins += [_with_disks_below, _with_disks_above]
    texts = [text for join in joins for _, text in join(sample, ink)]
    for syntax, is_marked in _syntaxes(flags.names):
        syntax = lru_cache(maxsize=2 * LAYOUT_LINES)(syntax)
        if any(map(syntax, texts)):
            for options in product(map(re.compile, disks), joins, zeros, (MIN_PEGS, MIN_PEGS + 1)):
                reader = _Reader(syntax, ink, *options)
                yield Reading("states", reader.recognise, labelled=is_marked and not ink)


def of_bars(sample: Sequence[Line], flags: Flags) -> Iterator[Reading]:
    """The same with disks as bars, of the character whose runs have the most different widths."""
    bars = {bar for _, text in sample for bar in _BAR.findall(text)}
    for ink, _ in Counter(ink for _, ink in sorted(bars)).most_common(1):
        yield from layouts(sample, flags, ink)


def _as_numbers(ink: str, text: str) -> str:
    """A line with the width of each bar of some character in its place: `A: ### #` is `A: 3 1`."""
    return (
        _BAR.sub(lambda bar: f"{len(bar[1])}" if bar[2] == ink else bar[0], text) if ink else text
    )


def _syntaxes(names: Sequence[str]) -> Iterator[tuple[Syntax, bool]]:
    """Each syntax, and whether it says by itself that its numbers are stacks."""
    yield partial(_enclosed, _BRACKETS), True
    yield partial(_enclosed, _QUOTES), False
    for label, is_marked in (("|".join([*map(re.escape, names), _NAME]), True), (r"\d", False)):
        mark = rf"\b(?=[^:=|>)]{{1,40}}+[:=|>)])({label}){_ALIAS}\**\s?(?:[:=|)]|-?>)[\s*]*+"
        yield partial(_labelled, re.compile(mark + _BARE_DISKS, re.I)), is_marked
    yield partial(_labelled, re.compile(rf"^(?=.)[\s|]*+([A-Z]\b|)\s*{_BARE_DISKS}$")), False
    yield partial(_labelled, re.compile(r"()(?<!\S)(?:(\d+)|-)(?!\S)")), False  # 32 - 1
    # The last cells of a row such as "Step 1: 3 2 | - | 1", which may close with a bar.
    for (bar, end), more in product([("|", r"\|"), *product("|/;:,\t", [""])], (2, 3)):
        cell = rf"(?<![^:{bar}])()({_CELL})(?=(?:[{bar}]{_CELL}){{0,{more}}}{end}$)"
        yield partial(_labelled, re.compile(cell)), False
    yield _whole_line, False


def _name(label: str) -> str:
    return re.sub(f"^the |^{_NOUN}[ _#]*(?=.)|(?<=.)[ _]?{_NOUN}$", "", fold(label))


def _enclosed(marks: re.Pattern[str], text: str) -> list[_Stack]:
    """Stacks such as `A: [3, 2]`, with or without a label."""
    stacks, end = [], 0
    text = _respelt(text)
    for match in marks.finditer(text):
        label = _LABEL.search(text, max(end, match.start() - 50), match.start())
        start, name = (label.start(), _name(label[1] or label[2])) if label else (match.start(), "")
        end = match.end()
        stacks.append(_Stack(start, end, name, "".join(match.groups(""))))
    return stacks


def _respelt(text: str) -> str:
    """The text with each stack as a label and numbers, in the same columns as before."""
    text = _FREE_PLACE.sub(lambda free: "0".ljust(len(free[0])), text)
    return _NAME_BEHIND.sub(lambda m: f"{m[2]}:".ljust(len(m[0]) - len(m[1])) + m[1], text)


def _labelled(pattern: re.Pattern[str], text: str) -> list[_Stack]:
    """Stacks such as `A: 3 2`."""
    return [_Stack(*m.span(), _name(m[1]), m[2] or "") for m in pattern.finditer(text)]


def _whole_line(text: str) -> list[_Stack]:
    """A label and then disks, whatever stands between them: `Peg A has 3 -> 2 -> NULL`."""
    match = _WHOLE_LINE.fullmatch(text[:500])
    if not match or _ANOTHER_PEG.search(match[2]):
        return []
    return [_Stack(0, len(text), _name(match[1]), match[2])]


@dataclass(frozen=True)
class _Reader:
    syntax: Syntax
    ink: str  # the character that disks are drawn with, if they are no numbers
    disk: re.Pattern[str]
    join: Joining  # the disks of a stack may stand under or over its label, one to a line
    zero_is_free: bool  # a 0 is an empty place, not the smallest disk
    pegs: int  # where stacks without labels follow each other, so many are a board

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        held: list[_Held] = []
        for group, text in self.join(lines, self.ink):
            if held and held[-1][2].label and _RULE.fullmatch(group[0][1]) and len(group) == 1:
                held[-1][0].extend(group)  # named pegs may each stand on a base
                continue
            stacks = self.syntax(text)
            alone = len(stacks) == 1 and not re.search(r"\w", text[stacks[0].end :])
            title = text[: stacks[0].start] if alone else ""
            if not alone or self._ends_before(stacks[0], title, held):
                yield from self._across_lines(held)
                held = []
            if alone:
                held.append((group, title, stacks[0]))
            else:
                yield from self._along_line(group, text, stacks)
        yield from self._across_lines(held)

    def _ends_before(self, stack: _Stack, title: str, held: list[_Held]) -> bool:
        # Words before a stack open a board, unless each stack has them: "Disks on A: 2 1".
        if re.search(r"\w", title) and not (stack.label and held and title == held[-1][1]):
            return True
        if stack.label:
            return len(held) > MAX_PEGS or any(stack.label == other.label for *_, other in held)
        return len(held) == self.pegs

    def _across_lines(self, held: list[_Held]) -> Iterator[Claim]:
        lines = [line for group, *_ in held for line in group]
        if held and (board := self._board(lines[0][0], [stack for *_, stack in held])):
            yield board
            lines = [(board.line, held[0][1]), *((line, "") for line, _ in lines[1:])]
        yield from lines

    def _along_line(self, group: list[Line], text: str, stacks: list[_Stack]) -> Iterator[Claim]:
        kept, done = [], 0
        for run in _runs(text, stacks):
            if board := self._board(group[0][0], run):
                yield board
                # Where only the first stack has a label, that is a title. Separators stay too,
                # so that a table keeps its columns.
                title = re.match(r"[^\[({]*(?=[\[({])|", text[run[0].start : run[0].end])
                start = run[0].start + (len(title[0]) if title and not board.labels else 0)
                marks = (text[a.end : b.start] for a, b in pairwise(run))
                kept += [text[done:start], " ", *(mark.replace(")", "") for mark in marks)]
                done = run[-1].end
        yield from [(group[0][0], "".join(kept) + text[done:])] if kept else group

    def _board(self, line: int, run: Sequence[_Stack]) -> Board | None:
        """The board that some stacks make up. Moves such as [1, 0, 2] [2, 0, 1] make none."""
        if not MIN_PEGS <= len(run) <= MAX_PEGS:
            return None
        labels = tuple(stack.label for stack in run)
        stacks = tuple(tuple(map(int, self.disk.findall(stack.disks[:6_000]))) for stack in run)
        if self.zero_is_free:
            stacks = tuple(tuple(filter(None, stack)) for stack in stacks)
        board = Board(line, stacks, labels if all(labels) else ())
        are_moves = len(set(board.disks)) < len(board.disks) and min(map(len, stacks)) > 1
        return board if board.disks and (board.labels or not are_moves) else None


def _runs(text: str, stacks: Iterable[_Stack]) -> Iterator[list[_Stack]]:
    """Stacks that stand side by side, up to where a label comes again."""
    run: list[_Stack] = []
    for stack in stacks:
        again = stack.label and any(stack.label == other.label for other in run[:MAX_PEGS])
        if run and (again or not _BETWEEN.fullmatch(text, run[-1].end, stack.start)):
            yield run
            run = []
        run.append(stack)
    yield run


def _each_alone(lines: Iterable[Line], ink: str) -> Iterator[tuple[list[Line], str]]:
    return (([line], _as_numbers(ink, line[1])) for line in lines)


def _with_disks_above(lines: Iterable[Line], ink: str) -> Iterator[tuple[list[Line], str]]:
    """Each line; one that only names a peg is joined with the lone numbers over it."""
    above: dict[Line, str] = {}
    for line in lines:
        disk = _ONE_DISK.fullmatch(text := _as_numbers(ink, line[1]))
        if disk and len(above) <= MAX_DISKS:
            above[line] = disk[1] or ""
            continue
        if label := _BARE_LABEL.match(text.strip()):
            yield [*above, line], " ".join([f"{label[1]}:", *above.values()])
        else:
            yield from _each_alone([*above, line], ink)
        above = {}
    yield from _each_alone(above, ink)


def _with_disks_below(lines: Iterable[Line], ink: str) -> Iterator[tuple[list[Line], str]]:
    """Each line, joined with the lone numbers under it and the bracket that closes them."""
    group: list[Line] = []
    parts: list[str] = []
    for line in lines:
        disk = _ONE_DISK.fullmatch(text := _as_numbers(ink, line[1]))
        is_open = len(parts) > 1 and parts[0].endswith("[") and parts[-1].isdigit()
        closes = is_open and text.lstrip().startswith("]")
        if group and not ((disk and len(group) <= MAX_DISKS) or closes):
            yield group, " ".join(parts)
            group, parts = [], []
        group.append(line)
        parts.append(disk[1] or "" if disk else _BARE_LABEL.sub(r"\1:", text.strip()))
    if group:
        yield group, " ".join(parts)
