"""Data as a language prints it: JSON, Python, JavaScript, Haskell or Lisp.

A move is a *record* with keys, `{from: 1, to: 3}`, or a *tuple* inside a list, `[[1, 0, 2], ...]`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache, partial

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import commentary, lexicon, sentences
from explorer.grading.reading.claims import NO_DISK, Call, Claim, Doubt, Line, Move, Reading
from explorer.grading.reading.formats import brackets
from explorer.grading.reading.formats.brackets import TUPLE, Group
from explorer.grading.reading.formats.headings import Cells, Row
from explorer.grading.reading.traces import calls_among

_Claims = Callable[[Group], Sequence[Claim]]
_Read = Callable[[str], list[Claim]]

_HALF = re.compile(r"""\b(?:from|to)["']? ?[:=]""", re.I)  # a record that lacks its other peg
_UNCLOSED = re.compile(r"\w\W{0,3},\W{0,3}\w")  # values in a group that swallowed the next ones
_KEY = re.compile(r"""\w["']? ?[:=]""")
_CONTAINERS = lexicon.MOVE | {"", "list", "vector", "array", "tuple", "pair", "seq"}


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of records with a source and a target, or else of tuples in a list."""
    if not re.search(r"[\[({]", "".join(text for _, text in head)):
        return None
    groups = [group for group in brackets.groups(head) if isinstance(group, Group)]
    if not (found := _of_records(groups, flags) or _of_tuples(groups, flags)):
        return None
    reading, claims = found
    moves = [g for g in groups[:LAYOUT_LINES] if any(isinstance(c, Move) for c in claims(g))]
    guessed = reading.guessed if _are_one_list(moves) else "sequence"
    return replace(reading, recognise=partial(_recognise, claims), guessed=guessed)


def _of_records(groups: Sequence[Group], flags: Flags) -> tuple[Reading, _Claims] | None:
    records = [(group, row) for group in groups if (row := _as_a_move(group))]
    if not records or (len(records) == 1 and records[0][0].has_inner):
        return None  # one that stands around a list states the puzzle
    cells, rows = Cells(flags.names), (group.row for group in groups[:LAYOUT_LINES] if group.row)
    claims = [claim for row in rows for claim in cells.claims(0, "", row)]
    cells.learn(claims)
    frame = records[0][1].frame
    reading = Reading("data", iter, form=frame.form, says_disk=frame.says_disk)
    return reading, partial(_record_claims, cells, calls_among(claims))


def _as_a_move(group: Group) -> Row | None:
    """The values of a record, unless it is a call, a summary, or stands around the moves.

    A record with two others in it may be a node of the call tree, and a move as they are.
    """
    row = group.row
    if not row or row.frame.crowded or group.name in lexicon.BANNER:
        return None
    return None if _sums_up(group) or group.rows_inside not in (0, 2) else row


def _sums_up(group: Group) -> bool:
    """Whether a record has the pegs of the whole puzzle, and counts its disks or moves."""
    return bool(group.row and {"moves", "disks"}.intersection(group.row.headings))


def _record_claims(cells: Cells, calls: Set[tuple[str, ...]], group: Group) -> Sequence[Claim]:
    claims = cells.claims(group.line, group.text, group.row) if group.row else []
    if claims and isinstance(claims[0], Move) and claims[0].wording in calls:
        return [Call(group.line, group.text)]
    if _as_a_move(group):
        return claims or [Doubt.about(group.line, group.text)]
    is_half = _HALF.search(group.text) and not (group.rows_inside or _sums_up(group))
    return [Doubt.about(group.line, group.text)] if is_half else []


def _of_tuples(groups: Sequence[Group], flags: Flags) -> tuple[Reading, _Claims] | None:
    """A tuple is a phrase of bare values, and is read as one.

    Beside a list of tuples, one with a key of its own is other data: "pegs": [0, 1, 2].
    """
    sizes = Counter(len(re.findall(r"\w+", g.text)) for g in groups if g.depth and not g.has_inner)
    if sizes[0] and sizes[1] > 1:
        return None  # lists that run empty are stacks, whatever their disks are called
    items = list(filter(_is_item, groups))
    times = Counter(item.key for item in items)
    keys = {key for key in times if times[key] > 1 or not (key and times[""])}
    phrases = sentences.learn(list(enumerate(g.text for g in items if g.key in keys)), flags)
    if not phrases:
        return None
    read = lru_cache(maxsize=1_000)(lambda text: list(phrases.recognise([(-1, text)])))
    return replace(phrases, family="data", labelled=True), partial(_tuple_claims, read, keys)


def _is_item(group: Group) -> bool:
    """Whether a group is a tuple in a list, and no call."""
    is_innermost = group.depth > 0 and group.is_closed and not group.has_inner
    return is_innermost and group.name in _CONTAINERS and bool(TUPLE.fullmatch(group.text))


def _tuple_claims(read: _Read, keys: Set[str], group: Group) -> Sequence[Claim]:
    if group.key and group.key not in keys:
        return []
    if not _is_item(group):
        is_torn = group.depth and _UNCLOSED.search(group.text) and not _KEY.search(group.text)
        return [Doubt.about(group.line, group.text)] if is_torn else []
    move, *doubts = read(group.text)
    if isinstance(move, Call):
        return [move._replace(line=group.line)]
    if not isinstance(move, Move):
        return [Doubt.about(group.line, group.text)]
    lacks_its_disk = [Doubt.about(group.line, group.text, NO_DISK, "warns")] if doubts else []
    return [replace(move, line=group.line), *lacks_its_disk]


def _are_one_list(moves: Sequence[Group]) -> bool:
    """Whether the moves are side by side, if need be each in a wrapping of its own."""
    inside = [move for move in moves if move.path[0] == moves[0].path[0]]
    lists = Counter(move.path[:-1] for move in inside)
    return len({move.depth for move in inside}) < 2 and len(lists) in (1, len(inside))


def _recognise(claims: _Claims, lines: Iterable[Line]) -> Iterator[Claim]:
    last: Group | None = None  # that held a move
    used = 0  # the line of that group, or of a call after it
    is_a_list = False  # the outermost group around it has held several
    for group in brackets.groups(lines):
        if not isinstance(group, Group):
            yield from () if isinstance(group, tuple) and group[0] == used else (group,)
            continue
        if not group.is_closed and last and not commentary.leaves_out(group.text):
            problem = f"A bracket on line {group.line} never closes, so moves may be lost."
            yield Doubt(group.line, problem, "refuses", fix="Mend it.")
        found, goes_on = claims(group), last is not None and last.path[0] == group.path[0]
        used = group.line if found and not isinstance(found[0], Doubt) else used
        if found and isinstance(move := found[0], Move):
            move.step = group.number if move.step is None else move.step
            if is_a_list and not goes_on:
                yield Doubt.restart(group.line, "another list of moves begins")
            last, is_a_list = group, goes_on
        elif is_a_list and not goes_on:
            continue  # other data, after the list
        # A call inside a list is no skipped line.
        yield from (claim for claim in found if not (isinstance(claim, Call) and group.depth))
