"""Reading the arguments that any function may take: numbers, ranges, lists, paths and keywords."""

import operator
import os
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from explorer.errors import InputError, LimitError
from explorer.wording import quoted

Sizes = int | str | Iterable[int]

_MAX_DIGITS = 1_100  # more than any move number has, and fewer than `int` refuses
_MAX_ITEMS = 100_000  # so that an endless iterator is an error, not a hang
_SPAN = re.compile(r"([0-9]+)\s*(?:\.\.|-|\u2013)\s*([0-9]+)")
_FILE_AND_NAME = re.compile(r"(.+\.(?:pyw?|ipynb))(?::+(.*))?", re.I | re.S)


def as_integer(value: Any) -> int | None:
    """Any kind of integer, such as NumPy's, as Python's own, which cannot overflow; else None."""
    try:
        return operator.index(value)
    except TypeError:
        return None


def whole_number(value: object, what: str, example: object = 4) -> int:
    """A number from 0 up, given as an integer or in plain digits."""
    if (integer := as_integer(value)) is not None and not isinstance(value, bool):
        text = str(integer) if abs(integer) < 10**_MAX_DIGITS else "9" * (_MAX_DIGITS + 1)
    else:
        text = value.strip() if isinstance(value, str) else repr(value)
    if re.fullmatch(r"-[0-9]+", text):
        raise InputError(f"{what} cannot be negative: {quoted(text)}. Try {example}.")
    if not re.fullmatch(r"[0-9]+", text):
        raise InputError(f"{what} must be a whole number, not {quoted(text)}. Try {example}.")
    if len(text) > _MAX_DIGITS:
        raise LimitError(f"{what} is far too large. Try {example}.")
    return int(text)


def is_span(value: object) -> bool:
    """Whether this is text such as `1..10`."""
    return isinstance(value, str) and bool(_SPAN.fullmatch(value.strip()))


def parse_span(text: str, what: str) -> tuple[int, int]:
    """Both ends of `4`, `1..10` or `1-10`."""
    text = text.strip()
    span = _SPAN.fullmatch(text)
    ends = span.groups() if span else (text, text)
    first, last = (whole_number(end, what, "4, or a range such as 1..10") for end in ends)
    if first > last:
        raise InputError(f"The range {quoted(text)} runs backwards. Put the smaller end first.")
    return first, last


def spans_of(sizes: object, what: str) -> list[range]:
    """The runs of numbers in a range, not yet listed, since they may be too many.

    >>> spans_of("1..3,8", "N")
    [range(1, 4), range(8, 9)]
    """
    if isinstance(sizes, str):
        ends = [parse_span(part, what) for part in sizes.split(",")] if sizes.strip() else []
    elif isinstance(sizes, range) and sizes.step == 1 and sizes:
        ends = [(whole_number(sizes[0], what), sizes[-1])]
    else:
        ends = [(whole_number(size, what),) * 2 for size in listed(sizes)]
    if not ends:
        raise InputError("The range is empty. Try 4, 1..10 or 1..5,8,64.")
    return [range(first, last + 1) for first, last in ends]


def listed(given: object) -> list[object]:
    """One thing or several, as a list. Text is one thing."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        return [given]
    items = list(islice(given, _MAX_ITEMS + 1))
    if len(items) > _MAX_ITEMS:
        raise LimitError(f"A list of arguments stops at {_MAX_ITEMS:,} items. Give fewer.")
    return items


def words_of(given: object) -> list[str]:
    """Words from a list of them, or from text with commas.

    >>> words_of("Src, Aux") == words_of(["Src", "Aux"]) == ["Src", "Aux"]
    True
    """
    parts = given.split(",") if isinstance(given, str) else listed(given)
    return [str(part).strip() for part in parts]


def path_text(given: object) -> str:
    """A file's name, given as text or as a path."""
    if not isinstance(given, str | bytes | os.PathLike) or "\0" in os.fsdecode(given):
        raise InputError(f"{quoted(given)} is no name of a file. Give text or a Path.")
    return os.fsdecode(given)


def path_of(given: object) -> Path:
    """The same as a path."""
    return Path(path_text(given))


def names_a_file(given: object) -> bool:
    """Whether this is meant as FILE.py:NAME, and not as the name of something built in."""
    if not isinstance(given, str | os.PathLike):
        return False
    return bool(_FILE_AND_NAME.fullmatch(str(given).strip())) or ":" in str(given)


def file_and_name(given: object) -> tuple[str, str]:
    """The two parts of FILE.py:NAME. The name may be missing.

    >>> file_and_name("C:/work/mine.py:hanoi"), file_and_name("C:/work/mine.py")
    (('C:/work/mine.py', 'hanoi'), ('C:/work/mine.py', ''))
    """
    text = str(given).strip()
    if parts := _FILE_AND_NAME.fullmatch(text):
        return parts[1], parts[2] or ""
    file, _, name = text.rpartition(":")
    return file, name


def split_keywords(options: Mapping[str, Any], kind: type) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keywords that a TypedDict declares, and the rest."""
    declared = {key: value for key, value in options.items() if key in kind.__annotations__}
    return declared, {key: value for key, value in options.items() if key not in declared}


def require_known(keywords: Iterable[str], known: Collection[str]) -> None:
    """Refuse a misspelt keyword as Python would, had the function listed each by name."""
    for keyword in keywords:
        if keyword not in known:
            from difflib import get_close_matches

            meant = "".join(f". Did you mean {w!r}?" for w in get_close_matches(keyword, known, 1))
            raise TypeError(f"unexpected keyword argument {keyword!r}{meant}")
