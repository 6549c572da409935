"""What a text says beside its moves: a crash, a complaint, a count, a disk, or moves left out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Doubt, Gap, Line

_CRASH = re.compile(
    r"Traceback \(most recent call last\)|Exception in thread|Unhandled exception|panicked at"
    r"|(?-i:(?<![a-z] ))Segmentation fault|core dumped|Stack limit .* exceeded|overflowed its stack"
    r"|^(?:.*(?:error|exception|fatal):|error|fatal|)\W*stack ?overflow(?:\W*$| in | at )"
    r"|^(?:[\w.]+\.)?\w+(?:Error|Exception)(?::|$)|^fatal error:|^panic:|^\*\*\* Exception",
    re.I,
)
_COMPLAINT = re.compile(
    r"^(?:\W*(?:error|warning|sorry|that is|that's|an?)\b)*\W*"
    r"(?:(?:invalid|illegal|wrong|bad|impossible|not a (?:valid|legal)) (?:move|operation)\b"
    r"|(?:invalid|illegal|error|stack underflow)\W*$|can(?:not|'t) (?:move|place|put|do)\b"
    r"|(?:this |that )?move (?:is )?(?:invalid|illegal|not allowed|not possible|failed|rejected))"
    r"|^\W*error\b.*\b(?:move|dis[kc]|empty)",
    re.I,
)
# It stands by itself: not as the end of a sentence about such moves, nor as a label for a value.
_COMPLAINT_IN_A_LINE = re.compile(
    r"(?:(?<![A-Za-z] )|(?=I))(?i:(?<!\bno )\b(?:invalid|illegal)[ _]move\b"
    r"(?!\W*(?:false|no|none|null|0|count)\b))"
)
_DOTS = r"(?:\. ?\. ?\.+|[…⋮⋯])"
_GAP = re.compile(
    rf"^[\W\d]*?{_DOTS}[\W\d]*$|[,|;] ?{_DOTS}|{_DOTS} ?[,|\]]|\band so (?:on|forth)\b|^\W*etc\b"
    rf"|\b(?:omitted|truncated|elided)\b|\d more (?:items|moves|lines|steps)"
    rf"|{_DOTS}.{{0,40}}\b(?:continu|repeat|remaining|skip|more|rest)"
    rf"|^\W*(?:continue|repeat).{{0,60}}(?:{_DOTS}|pattern|process|until)"
    rf"|\b(?:remaining|rest of the) \w* ?(?:moves|steps).{{0,40}}(?:{_DOTS}|similar|same|\))",
    re.I,
)
_RULE_OR_BAR = re.compile(r"\.{12}|[\[|][#=*>█▓]+\.\.|\.[\]|] *\d+ ?%")  # "[###....] 43%"
_MOVES = r"(?:moves|steps|attempts|movimientos|movimentos|züge|coups|mosse)"
_TOTAL = re.compile(
    rf"(?<![\w^,.-])(?<!- )(?<!dis[kc] )(\d[\d,]{{0,14}}) {_MOVES}\b"
    rf"|(?<!invalid )(?<!illegal )\b{_MOVES}\b[a-z ]{{0,30}}[:= ]+(\d{{1,12}})\W*$",
    re.I,
)
_DISKS = r"(?:dis[kc]s|rings)"
_NO_LIMIT = r"(?<!than )(?<!up to )(?<!over )(?<!most )"
_SIZE = re.compile(
    rf"\b{_NO_LIMIT}(\d{{1,4}}) {_DISKS}\b|\b{_DISKS}\W{{1,4}}(\d{{1,4}})(?![\w.,])", re.I
)
_WORDS = r"(?:[^\W\d]{2,}+\W*+)"  # that name no peg
_DISK = re.compile(
    rf"\W*(?:{_WORDS}|\d+\W+){{0,4}}?(?:{'|'.join(sorted(lexicon.DISK))})-?+[ #:=]*+"
    rf"(-?\d+|none|null|n|\$?{{\w*}}|%d)\W*{_WORDS}{{0,2}}",
    re.I,
)


def disk_alone(text: str) -> str | None:
    """What stands for the disk on a line that names one and no peg, as in "Step 3: move disk 1"."""
    match = _DISK.fullmatch(text[:100])
    return match[1] if match else None


def totals(text: str) -> list[int]:
    """The numbers of moves that a text states."""
    return [int("".join(groups).replace(",", "")) for groups in _TOTAL.findall(text)]


def sizes(text: str) -> list[int]:
    """The numbers of disks that a text states."""
    return [int("".join(groups)) for groups in _SIZE.findall(text)]


def without_counts(text: str) -> str:
    """A text without the numbers of disks and moves that it states."""
    return _SIZE.sub("", _TOTAL.sub("", text))


@lru_cache(maxsize=1_000)
def leaves_out(text: str) -> bool:
    """Whether a text stands for moves that are not shown. Dots also draw rules and progress."""
    return not _RULE_OR_BAR.search(text) and bool(_GAP.search(text))  # which is slow on a rule


def _not_made(line: int, text: str) -> Doubt:
    """The doubt about a line on which the program itself rejects a move."""
    doubt = Doubt.about(line, text, "says that a move was not made")
    return replace(doubt, fix="Print only the moves that are made.")


def complaints(lines: Iterable[Line], moves: Iterable[tuple[int, Sequence[str]]]) -> list[Doubt]:
    """The lines on which the program rejects a move, given the line and wording of each."""
    denied = {line for line, wording in moves if not lexicon.DENIAL.isdisjoint(wording)}
    said = (line for line in lines if line[0] in denied or _COMPLAINT_IN_A_LINE.search(line[1]))
    return [_not_made(*line) for line in said]


def claims(line: int, text: str, before: Sequence[Line] = ()) -> Iterator[Gap | Doubt]:
    """What a skipped line says, given the one skipped `before` it."""
    if _CRASH.search(text):
        crash = Doubt.about(line, text, "shows that the program crashed", "refuses")
        yield replace(crash, reason="crashed", fix="Fix that first.")
    elif _COMPLAINT.search(text):
        yield _not_made(line, text)
    elif leaves_out(text) or (text == "." and (line - 1, ".") in before):
        yield Gap(line)
