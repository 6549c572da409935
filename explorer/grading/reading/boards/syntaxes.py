"""The ways to write one stack. Each is a pattern with the group `disks`, and perhaps `label`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from explorer.grading.reading import lexicon
from explorer.grading.reading.tokens import ENDS
from explorer.limits import MAX_PEGS, MIN_PEGS

NOUN = f"(?:{'|'.join(sorted(filter(str.isascii, lexicon.PEG), reverse=True))})"
_PLURAL = rf"{NOUN}(?-i:s)\b"  # the heading "Towers:" is no tower S
_NUMBER = r"(?:^\d\b|(?<=^\[)\d(?=])|\d(?= ?[:=|)]))"  # a digit that opens a line, "[1]", "2:"
# Three words at most, and a digit: "Needle 1", "1st needle".
_ANY_NAME = r"(?:\d(?! ))?(?:[ _]?[^\W\d_]{1,30}+){1,3}(?: {0,2}\d\b)?"

_MARK = r"""(?: \(\w\))?['"*]*+(?: *+(?:=>|[:=])[ \t*]*+|\s*+(?=[\[({<]))"""  # "Spare (B):"
_LIST = r"""(?:(?:dis[kc] ?|d)?\d++|None|null|empty|[-_\s,;'"])*+"""
_BARE = r"(?:\d++\b(?! ?:)(?:[-\t ,]++\d++\b(?! ?:))*+|\(?empty\)?|[-_](?![->]))?"
_ANY = rf"(?:deque\()?[\[({{<]{_LIST}[\])}}>]|{_BARE}"
_NO_STEP = r"(?!\d+\.(?: +[-_.\d]+){3})"  # "1." is a padded stack, unless three others follow
_FIELDS = r"[^()\[\]{}\n]{,60}+"  # of an object, beside its one list
_IN_AN_OBJECT = rf"(?:\b\w++ ?|&)?[({{]{_FIELDS}(?P<disks>\[{_LIST}\]){_FIELDS}[)}}]"
_DISK = "|".join(sorted(lexicon.DISK))

# In these, NAME stands for the names of the pegs, and DISK for a line with one disk.
_MARKED = (
    rf"\b(?P<label>NAME){_MARK}(?P<disks>{_ANY})",  # A: 3 2
    rf"\b(?P<label>NAME) ?[|)] *+(?P<disks>{_ANY})",  # A | 3 2
    rf"\b(?P<label>NAME) ?-*> *+(?P<disks>{_ANY})",  # A -> [3, 2]
)
_NOT_A_LABEL = r"(?!\[?\b(?:NAME)\b)(?:\d++(?!\.\d)|[^\w\n]|_|empty)"
_UP_TO_THE_NEXT = rf"\[?\b(?P<label>NAME)\b(?P<disks>(?:{_NOT_A_LABEL})*+)"  # [A] 3-2 / [B] / [C] 1
_TITLE = rf"(?!(?:{ENDS}):)[a-z]{{4,}}"  # but "From: A" is half of a move
_LEAD_IN = rf"^[^\w\n]*+(?:{_TITLE}(?:: | (?:of|on|in) (?={NOUN})))?"  # "Disks on peg A"
_OPENING = _LEAD_IN + r"(?P<label>NAME)\b(?!.*\b(?:[a-z]|NAME)\b)"  # a line names one peg
_WHOLE_LINE = _OPENING + "(?P<disks>.*)"  # A has 3 -> 2 -> NULL
_OVER_ITS_DISKS = _OPENING + r"(?:.*[a-z].*)?(?P<disks>.*(?:\n(?:DISK|[^\w\n]*+$))*+)"
_OVER_A_ROW = _OPENING + r".*(?P<disks>\n[\d\t ,]++$|)"
_AFTER_ITS_DISKS = rf"(?P<disks>\[{_LIST}\]|^[\d ,]*+)[^\w\n]{{,40}}+(?P<label>NAME)[^\w\n]*+$"
_NAME_ALONE = r"(?:[^\w\n]++\n)?[^\w\n]*+(?P<label>NAME)[^\w\n]*+$"  # a rule may stand over it
_UNDER_ITS_DISKS = r"^(?P<disks>(?:DISK\n){0,100}+)" + _NAME_ALONE


class Syntax(NamedTuple):
    pattern: str
    is_marked: bool = False  # it says by itself that its numbers are stacks
    heights: Sequence[int] = (1, MIN_PEGS, MIN_PEGS + 1)  # the stacks under each other in a board

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return re.finditer(self.pattern, text, re.IGNORECASE | re.MULTILINE)


def syntaxes(text: str, names: Sequence[str]) -> Iterator[Syntax]:
    """Every syntax that a text might use. `names` are those that the user gave the pegs."""
    yield from _labelled(text, _usual_names(text, names))
    for left, right in ("[]", "()", "{}"):
        yield Syntax(rf"(?:list|deque)?(?P<disks>\{left}{_LIST}\{right})", True)
    yield Syntax(rf"""\((?P<disks>\[{_LIST}\]), ['"](?P<label>\w++)['"]\)""", True)  # ([2], 'A')
    yield Syntax(_IN_AN_OBJECT)  # Peg(disks=[3, 2])
    yield Syntax(r"""(?<![\w'"])(?P<disks>'\d*'|"\d*")(?! ?:)""")  # '32', '', '1'
    yield Syntax(rf"^(?=.)[\t |]*+(?P<disks>{_BARE})$")  # a line for each
    yield Syntax(rf"(?<![^\s(\[]){_NO_STEP}(?P<disks>[-_.\d]++)(?![^\s,)\]])")  # 32 - 1
    # The last cells of a row such as "Step 1: 3 2 | - | 1", which may close with a bar.
    for (bar, end), more in product([("|", r"\|"), *product("|/;:,\t", [""])], (2, 3)):
        cell = rf"(?:(?![{bar}])[-_.,\t\d ]|empty)*+"
        last = rf"(?<![^\n:{bar}])(?P<disks>{cell})(?=(?:[{bar}]{cell}){{0,{more}}}{end}$)"
        yield Syntax(last, heights=[1])


def _labelled(text: str, usual: str) -> Iterator[Syntax]:
    forms = (*_MARKED, _UP_TO_THE_NEXT, _WHOLE_LINE, _OVER_A_ROW, _AFTER_ITS_DISKS)
    in_order = _numbered(text)
    tall = product((_OVER_ITS_DISKS, _UNDER_ITS_DISKS), _lines_of_one_disk(text))
    for form in (*forms, *(form.replace("DISK", disk) for form, disk in tall)):
        # Any other label is a peg's if it has a list, or disks at one time and none at another.
        found = list(Syntax(form.replace("NAME", _ANY_NAME)).matches(text))
        filled = {match["label"] for match in found if re.search(r"[1-9\]]", match["disks"])}
        emptied = {
            match["label"] for match in found if re.fullmatch(r"[^1-9]*|\[.*", match["disks"])
        }
        strange = sorted(map(re.escape, filled & emptied))
        # With no mark, the C that ends "A to C" would pass for a stack of the board below it.
        heights = [1] if form == _UP_TO_THE_NEXT else [1, MAX_PEGS]
        numbers = [r"\d"] if form in _MARKED else [_NUMBER, *in_order]
        for name in (usual, *numbers, *(["|".join(strange)] if len(strange) >= MIN_PEGS else [])):
            is_marked = form in _MARKED and name not in numbers
            yield Syntax(form.replace("NAME", name), is_marked, heights)


def _usual_names(text: str, given: Sequence[str]) -> str:
    """A pattern for `A`, `T1`, `Peg 2` or `the left tower`. For speed, of words that occur."""
    folded = text.casefold()
    word = "|".join([*(name for name in sorted(lexicon.NAMES) if name in folded), "[a-z]"])
    noun_first = rf"(?:{NOUN}[ _#]*|[a-z])\d|(?:{NOUN}[ _]*)?(?:{word})"
    usual = rf"(?:the )?(?:{word})[ _]?{NOUN}|(?!{_PLURAL})(?:{noun_first})"
    return "|".join([*map(re.escape, given), usual])


def _numbered(text: str) -> list[str]:
    """Patterns for the digits that label pegs. They come in order before one mark: `0: 1: 2:`."""
    before: dict[str, str] = defaultdict(str)
    for digit, mark in re.findall(r"\b(\d)(?=([^\w\n]{1,2}))", text):
        for part in {mark, mark[0]} - {" ", "  "}:
            before[part] += digit
    marks = {digits: mark for mark, digits in sorted(before.items())}
    in_order = (digits for digits in marks if len(re.sub("012|123", "", digits)) * 2 < len(digits))
    return [rf"\d(?={re.escape(marks[digits])})" for digits in in_order]


def _lines_of_one_disk(text: str) -> Iterator[str]:
    """Patterns for the commonest lines with one number, such as `| 2 |` or `Disk(size=2)`.

    A disk comes again with each board. A number that does not, such as a total, is none.
    """
    line = rf"^([^\w\n]*+(?:(?:{_DISK})[^\d\n]{{,15}})?)(\d+)([^\w\n]{{,10}})$"
    found = re.findall(line, text, re.IGNORECASE | re.MULTILINE)
    times = Counter(number for _, number, _ in found)
    disk = "|".join(number for number in times if times[number] > 1) or r"\d+"
    for parts, _ in Counter((a.strip(), b.strip()) for a, _, b in found).most_common(2):
        before, after = (r"[ \t]*+".join(map(re.escape, ["", *part.split(), ""])) for part in parts)
        yield rf"{before}(?:{disk}){after}$"
