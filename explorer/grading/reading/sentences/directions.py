"""What the words around two pegs say about the direction of a move."""

from collections.abc import Iterable, Sequence

from explorer.grading.reading import lexicon
from explorer.grading.reading.tokens import BACKWARD

SAYS_FROM = lexicon.FROM | lexicon.SOURCES
SAYS_TO = lexicon.TO | lexicon.DESTINATIONS
DIRECTIONS = SAYS_FROM | SAYS_TO
_SAYS_SURELY_TO = lexicon.SURELY_TO | lexicon.DESTINATIONS
_JOINS = SAYS_TO | lexicon.PEG | lexicon.BETWEEN | {BACKWARD, "the", "and"}


class Link:
    """The words that lead up to each of two places, without an ending that both share ("the peg").

    In "move disk 1 from peg A to peg C", `lead` is "from" and `gap` is "to".
    """

    def __init__(self, words: list[str], values: Iterable[int], first: int, second: int) -> None:
        earlier = (place for place in values if place < first and words[place] not in DIRECTIONS)
        start = max(0, first - 6, *(place + 1 for place in earlier))
        lead, gap = words[start:first], words[first + 1 : second]
        while len(gap) > 1 and lead and lead[-1] == gap[-1]:
            del lead[-1], gap[-1]
        self.lead, self.gap, self._after = lead, gap, words[second + 1 :][:2]

    def strength(self) -> int:
        """How many of the two pegs have a word that says "from" or "to"."""
        lead, gap = self.lead, self.gap
        if self.is_backward():
            return 1 + any(word in SAYS_TO for word in lead)
        between = lexicon.BETWEEN.intersection(lead[-3:] + gap)
        return _leaves(lead[-4:], gap) + bool(between or SAYS_TO.intersection(gap))

    def leaves(self) -> bool:
        """Whether the words before or after the first peg make it the source."""
        return _leaves(self.lead, self.gap)

    def arrives(self) -> bool:
        """Whether a word makes the second peg the target, as "to" does and "on" may not."""
        return not _SAYS_SURELY_TO.isdisjoint(self.gap)

    def is_backward(self) -> bool:
        """Whether the target is named first: "to C from A", "C <- A"."""
        comes_from = [*map(_says_from, self.gap), *map(follows_source, self._after)]
        goes_on = self.leaves() and _cue(self.lead) not in SAYS_TO
        return BACKWARD in self.gap or (any(comes_from) and not (goes_on or self.arrives()))

    def joins(self) -> bool:
        """Whether the pegs stand together, or only a direction and their nouns part them."""
        if not self.gap:
            return not self.leaves()  # "pop(1) = 2"
        return any(map(follows_source, self.gap)) or _JOINS.union(self._after) >= set(self.gap)

    def says_between(self) -> bool:
        return not lexicon.BETWEEN.isdisjoint(self.lead + self.gap)


def follows_source(word: str) -> bool:
    return word in lexicon.FROM_AFTER or word.endswith(lexicon.FROM_ENDINGS_AFTER)


def _cue(words: Sequence[str]) -> str:
    """The last word that gives a direction."""
    return next((word for word in reversed(words) if word in DIRECTIONS), "")


def _leaves(lead: Sequence[str], gap: Sequence[str]) -> bool:
    return any(map(_says_from, [_cue(lead), *lead[-1:]])) or any(map(follows_source, gap))


def _says_from(word: str) -> bool:
    return word in SAYS_FROM or (len(word) > 6 and word.endswith(lexicon.FROM_ENDINGS))
