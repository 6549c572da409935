"""States' labels as they are set in a figure: in a typewriter font, on one line or several."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from explorer.figures.canvas.scene import NEVER, Color, Font, Panel, Shape, Text, during
from explorer.figures.canvas.typography import MONO_WIDTH, fitted, text_width
from explorer.wording import printable, shortened

_MOST_LINES, _MOST_COLUMNS = 12, 80
LEADING, HEADING_LINE = 1.15, 1.4  # in font sizes


def lines_of(label: str) -> list[str]:
    """The lines of a label, equally long so that a grid stays a grid."""
    lines = [shortened(printable(line), _MOST_COLUMNS) for line in label.splitlines()]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = ["..."]
    padded = (line.ljust(max(map(len, lines))) for line in lines)
    # TeX and SVG would run spaces together, and drop those at the ends.
    return [re.sub(r"(?<!\S) | (?!\S)", "\N{NO-BREAK SPACE}", line) for line in padded]


@dataclass(frozen=True)
class LabelBox:
    """The box for any of some labels, in font sizes. `depth` is their reach below the line."""

    width: float
    height: float
    lines: int
    depth: float

    @classmethod
    def around(cls, labels: Iterable[str]) -> "LabelBox":
        widest, most, depth = MONO_WIDTH, 1, 0.0
        for lines in map(lines_of, labels):
            most = max(most, len(lines))
            for line in lines:
                widest = max(widest, MONO_WIDTH * len(line), text_width(line, 1, "mono"))
                depth = 0.25 if re.search(r"[^A-Z0-9]", line) else depth
        return cls(widest + 0.55, 1.55 + LEADING * (most - 1), most, depth)


def lettering(label: str, x: float, y: float, size: float, color: Color) -> list[Shape]:
    """A label around a point."""
    lines = lines_of(label)
    top = y + LEADING * size * (len(lines) - 1) / 2
    return [
        Text(x, top - LEADING * size * row, line, size, color, font="mono")
        for row, line in enumerate(lines)
        if line.strip()
    ]


def changing_line(
    texts: Sequence[str], width: float, size: float, color: Color, bold: bool = False
) -> Panel:
    """A centred line that has a text for each step. The last stays."""
    font: Font = "bold" if bold else "sans"
    shapes: list[Shape] = []
    first = 1
    for text, same in groupby(texts):
        until = first + len(list(same))
        line = Text(
            width / 2, HEADING_LINE * size / 2, *fitted(text, width, size, font), color, font=font
        )
        shapes += during([line] if text else [], first, NEVER if until > len(texts) else until)
        first = until
    return Panel(width, HEADING_LINE * size, shapes)
