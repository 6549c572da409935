"""The words with which a program waits for a key after each move: "Press Enter to continue...".

They run into the next line. So every move but the first would open with them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from explorer.grading.reading.claims import Line

# "Enter" or "continue" alone may open the lines of a trace, which must not be made into moves.
_KEY = r"(?:please )?(?:pres|hit\b).{0,20}?(?:enter|return|key|continu)"
_WAITS = re.compile(rf"\W{{0,20}}+(?:{_KEY}|[a-z ]{{0,20}}continue[^?]{{0,9}}\?)", re.I)

_STOP = r"\.(?: ?\.)*+|[?…]|(?:\b[a-z]{2,}|(?i:enter)|\W):"  # but "A:" and "From:" are labels
_SEAM = r"[a-z\])](?=[A-Z|#*=]|  |[^ -~\w])"  # a capital or a drawing follows
_ALONE = r"(?:[^\s|\d] ?)*$"  # as after the last move
_SENTENCE = re.compile(rf"\W*+(?:.{{1,100}}?(?:{_STOP}|{_SEAM})|{_ALONE})")
_MOST_WAITS = 3  # a program may wait in other words at the start and at the end


def find(head: Sequence[Line], pattern: str | None = None) -> str:
    """The words, if they run into several lines. The user's `pattern` may need them there.

    >>> find([(1, "A to B"), (2, "Press Enter...A to C"), (3, "Press Enter...B to C")])
    'Press Enter...'
    """
    waiting = [] if pattern else list(filter(_WAITS.match, {text for _, text in head}))
    openings = {found[0] for text in waiting if (found := _SENTENCE.match(text[:200]))}
    for words in sorted(filter(_WAITS.match, openings), key=lambda w: (len(w), w))[:_MOST_WAITS]:
        if sum(text.startswith(words) for text in waiting) > max(1, len(waiting) / 2):
            return words
    return ""


def without(words: str, lines: Iterable[Line]) -> Iterator[Line]:
    """The lines less those words, and less the space that usually follows their last mark."""
    spaced = f"{words} " if words.endswith((":", "?", " .")) else words
    return ((line, text.removeprefix(spaced).removeprefix(words)) for line, text in lines)
