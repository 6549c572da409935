"""Small helpers that keep messages and captions in good English, and users' text harmless."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from explorer.errors import InputError


def number(value: int) -> str:
    """A number for a sentence: exact while a reader can take it in.

    >>> number(59049), number(3**1000)
    ('59,049', 'about 1.32e477')
    """
    digits = str(value)
    if len(digits) <= 21:
        return f"{value:,}"
    return f"about {digits[0]}.{digits[1:3]}e{len(digits) - 1}"


def count(value: int, noun: str) -> str:
    """A number with its noun.

    >>> count(1, "move"), count(1023, "move")
    ('1 move', '1,023 moves')
    """
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def duration(seconds: int) -> str:
    """A time in the largest unit that suits it.

    >>> duration(31), duration(1023), duration(2**64 - 1)
    ('31 s', '17 min', '585 billion years')
    """
    year = 31_557_600
    units = [(60, "min"), (3600, "hours"), (86_400, "days"), (year, "years")]
    units += [(year * 10**6, "million years"), (year * 10**9, "billion years")]
    if seconds < 120:
        return f"{seconds} s"
    if seconds >= year * 10**13:
        digits = str(seconds // year)
        return f"{digits[0]}.{digits[1]}e{len(digits) - 1} years"
    size, name = max(unit for unit in units if 2 * unit[0] <= seconds)
    return f"{seconds / size:,.{int(seconds < 10 * size)}f} {name}"


def series(items: Iterable[str], joint: str = "or") -> str:
    """Items as a phrase.

    >>> series("ABC")
    'A, B or C'
    """
    *rest, last = items
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def spans(numbers: Iterable[int]) -> str:
    """Rising numbers with their runs folded.

    >>> spans([1, 2, 3, 4, 8, 9, 64])
    '1 to 4, 8, 9 and 64'
    """
    parts = []
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [f"{value:,}" for _, value in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return series(parts, "and")


def with_commas(lines: Iterator[str]) -> Iterator[str]:
    """The lines of a JSON array: a comma after each but the last."""
    previous = next(lines, None)
    if previous is not None:
        for line in lines:
            yield previous + ","
            previous = line
        yield previous


def printable(text: str) -> str:
    r"""Text with whatever could steer a terminal, or break a line or XML, spelled out.

    >>> print(printable("red\x1b[31m"))
    red\x1b[31m
    """
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if _is_control(c) else c for c in text)


def _is_control(char: str) -> bool:
    overrides = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in overrides


def shortened(text: str, length: int = 40) -> str:
    """Text with its middle left out if it is long."""
    half = (length - 3) // 2
    return text if len(text) <= length else f"{text[:half]}...{text[-half:]}"


def one_line(text: str) -> str:
    r"""Text that may have several lines, for a place that has room for one.

    >>> one_line("12\n3.")
    '12 / 3.'
    """
    return printable(" / ".join(text.splitlines()))


def quoted(value: object) -> str:
    """What a user typed, made fit for an error message."""
    return f"'{printable(shortened(str(value)))}'"


def choose(what: str, given: str, choices: Iterable[str], besides: str = "") -> str:
    """The one of `choices` that `given` names, in any letter case. `besides` ends the advice."""
    known = list(choices)
    name = str(given).strip().lower()
    if name not in known:
        raise InputError(f"Unknown {what} {quoted(given)}. Use {series(known)}{besides}.")
    return name
