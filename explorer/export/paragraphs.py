"""Paragraphs as plain text, as Markdown, or as LaTeX that needs no package."""

import re
from collections.abc import Callable, Iterable, Iterator

from explorer.export import tex
from explorer.export.tables import escape_markdown
from explorer.prose import FENCE, Paragraph, plain

FORMATS = ("text", "markdown", "latex")

_AS_TEX = (
    (r"about ([\d.]+)e(\d+)", r"\\mbox{about } \1 \\times 10^{\2}"),
    (r"\^\((.*?)\)", r"^{\1}"),
    (r"\^(\d+)", r"^{\1}"),
    (r"(?<=\d),(?=\d)", "{,}"),
    (" x ", r" \\times "),
    (">=", r"\\geq"),
    (r"sqrt (\d+)", r"\\sqrt{\1}"),
    (r"\.\.\.", r"\\ldots"),
)


def lines(paragraphs: Iterable[Paragraph], format: str) -> Iterator[str]:
    """The paragraphs, with an empty line between them."""
    write = {"text": _text, "markdown": _markdown, "latex": _latex}[format]
    for index, paragraph in enumerate(paragraphs):
        yield from [""] if index else []
        yield from write(paragraph)


def as_tex(formula: str) -> str:
    r"""A typed formula for TeX's math mode.

    >>> print(as_tex("T(n) >= 2^(n-1) + 3 x 1,000"))
    T(n) \geq 2^{n-1} + 3 \times 1{,}000
    """
    for pattern, replacement in _AS_TEX:
        formula = re.sub(pattern, replacement, formula)
    return formula


def _set(text: str, escape: Callable[[str], str]) -> str:
    """Words and formulas take turns between the fences."""
    parts = enumerate(text.split(FENCE))
    return "".join(f"${as_tex(part)}$" if index % 2 else escape(part) for index, part in parts)


def _rows(paragraph: Paragraph) -> Iterator[str]:
    """The equations, lined up at their first equals signs."""
    *rest, last = (as_tex(line).replace(" = ", " &= ", 1) for line in paragraph.equations)
    yield from (rf"{line} \\" for line in rest)
    yield last


def _text(paragraph: Paragraph) -> Iterator[str]:
    yield plain(f"{paragraph.heading} {paragraph.text}".strip())
    yield from (f"    {line}" for line in paragraph.equations)


def _markdown(paragraph: Paragraph) -> Iterator[str]:
    heading, text = (_set(part, escape_markdown) for part in paragraph[:2])
    yield (f"**{heading}** {text}" if heading else text).strip()
    if paragraph.equations:
        yield from ("", "$$", r"\begin{aligned}", *_rows(paragraph), r"\end{aligned}", "$$")


def _latex(paragraph: Paragraph) -> Iterator[str]:
    heading, text = (_set(part, tex.escape) for part in paragraph[:2])
    yield r"\medskip\noindent " + (rf"\textbf{{{heading}}} {text}" if heading else text).strip()
    if paragraph.equations:
        yield from (r"\[\begin{array}{r@{\;}l}", *_rows(paragraph), r"\end{array}\]")
