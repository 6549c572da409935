"""Pages as one PDF, or as one LaTeX file. No character of a name stops either."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from explorer import progress
from explorer.figures.canvas.scene import Scene, Shape, Text
from explorer.wording import series

_PLACEHOLDER = "\N{WHITE SQUARE}"


class Printer:
    """Writes documents, and remembers the characters that no font here has."""

    def __init__(self) -> None:
        self._missing: dict[str, None] = {}

    @property
    def notes(self) -> tuple[str, ...]:
        if not self._missing:
            return ()
        some = series(list(self._missing)[:5], "and")
        return (f"No font that matplotlib knows has {some}, so boxes stand for such characters.",)

    def to_bytes(self, pages: Sequence[Scene], format: str) -> bytes:
        """The file, the same on every run."""
        from explorer.export import drawing, tikz

        printable = [replace(page, shapes=list(self._with_placeholders(page))) for page in pages]
        if format == "tikz":
            return tikz.document(printable)
        return drawing.pdf(progress.track(printable, "Drawing pages", len(pages)), pages[0])

    def _with_placeholders(self, page: Scene) -> Iterator[Shape]:
        from explorer.export.fonts import lacking

        for shape in page.shapes:
            if isinstance(shape, Text) and (missing := lacking(shape.text, shape.font)):
                self._missing |= dict.fromkeys(missing)
                boxes = str.maketrans(dict.fromkeys(missing, _PLACEHOLDER))
                shape = replace(shape, text=shape.text.translate(boxes))
            yield shape
