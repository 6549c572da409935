"""How wide text is, measured in the DejaVu fonts that come with matplotlib.

They run wider than the fonts that TeX or an SVG viewer may use instead, so what fits here fits.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

from explorer.figures.canvas.scene import Font

SMALLEST_TEXT = 6.0  # points; the least that journals accept in a figure
MONO_WIDTH = 0.603  # of a character, in font sizes

_FILES = {"sans": "DejaVuSans.ttf", "bold": "DejaVuSans-Bold.ttf", "mono": "DejaVuSansMono.ttf"}


@cache
def font_file(font: Font) -> Path:
    """Where a font lies, found without the cost of importing matplotlib."""
    package = find_spec("matplotlib")
    assert package and package.origin
    return Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / _FILES[font]


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(font_file(font)), 1000, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(char: str, font: Font) -> float:
    return 1.0 if char >= "\u2e80" else _face(font).getlength(char) / 1000  # CJK is square


def text_width(text: str, size: float, font: Font = "sans") -> float:
    """The width of one line, in points."""
    return size * sum(_advance(char, font) for char in text)


def wrap(text: str, width: float, size: float, font: Font = "sans") -> list[str]:
    """Break text into lines no wider than `width`, inside a word only if it must."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, font) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if lines[-1] and text_width(lines[-1] + char, size, font) > width:
                lines.append("")
            lines[-1] += char
    return lines


def fitted(text: str, width: float, size: float, font: Font = "sans") -> tuple[str, float]:
    """A text and its size for one line: smaller if it must be, and cut short if that fails."""
    least = min(size, SMALLEST_TEXT)
    if text_width(text, least, font) > width:
        text = text[: int(4 * width / least)]  # no more could fit, so the loop is short
        while text and text_width(text + "…", least, font) > width:
            text = text[:-1]
        return text + "…", least
    return text, min(size, width / text_width(text or " ", 1, font))


def round_step(span: float, most: float) -> int:
    """The least of 1, 2, 5, 10, 20, ... that labels a span with at most so many ticks."""
    steps = (digit * 10**power for power in range(30) for digit in (1, 2, 5))
    return next(int(step) for step in steps if span / step <= most)
