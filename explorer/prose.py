"""Paragraphs with mathematics in them, to be set as plain text, Markdown or LaTeX.

Mathematics is written as it is typed, as in `T(n) >= 2^(n-1) + 3 x 4`. In a sentence it stands
between two control characters. No user's text holds those, since that is made `printable`.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

FENCE = "\x1f"


def formula(text: object) -> str:
    """Mathematics for a sentence."""
    return f"{FENCE}{text}{FENCE}"


def plain(text: str) -> str:
    return text.replace(FENCE, "")


class Paragraph(NamedTuple):
    """Some sentences after a `heading`, and below them equations, one to a line."""

    heading: str
    text: str
    equations: Sequence[str] = ()


def numbered(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """The paragraphs, with a number before each heading."""
    places = count(1)
    return [
        each._replace(heading=f"{next(places)}. {each.heading}") if each.heading else each
        for each in paragraphs
    ]
