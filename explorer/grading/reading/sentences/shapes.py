"""Phrases that differ only in their values, and which such shape is the list of moves."""

import re
from collections.abc import Sequence

from explorer.grading.reading import lexicon
from explorer.grading.reading.sentences.frames import Frame
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.tokens import FORWARD, Tokens, is_number
from explorer.limits import MAX_PEGS, MIN_PEGS

Pairs = Sequence[tuple[str, str]]

_CALL = re.compile(r"\b([^\W\d]\w+) \( ([^()]* , [^()]*) \)")


class Shape:
    def __init__(self, mask: Tokens, phrases: list[Phrase], frame: Frame | None) -> None:
        self.mask, self.phrases, self.frame = mask, phrases, frame
        self.wording, self.words = set(mask) - {"0", "@"}, phrases[0].words
        self.pairs = [frame.move(phrase.words)[1:] for phrase in phrases] if frame else []
        self.pegs = {peg for pair in self.pairs for peg in pair if peg}
        self.values = sum(len(word) == 1 or is_number(word) for word in self.words)
        self.varies = any(phrase.words != self.words for phrase in phrases)
        self.names_disk = bool(self.wording & lexicon.DISK or (frame and frame.disk is not None))
        places = {frame.source, frame.target} if frame else set()
        self.announces = any(  # as a banner does; but "tower" next to a peg only names the peg
            word in lexicon.BANNER and not (word in lexicon.PEG and places & {p - 1, p + 1})
            for p, word in enumerate(mask)
        )

    def is_about_a_tower(self, frame: Frame) -> bool:
        """Whether it plans or traces the moving of several disks, rather than moves one."""
        # A list of moves begins with the smallest disk, and a trace with the whole tower.
        if self.wording & lexicon.DISKS and not self.wording & lexicon.DISK:
            taken = (frame.source, frame.target, frame.step)
            sizes = (w for p, w in enumerate(self.words) if is_number(w) and p not in taken)
            return set(sizes) != {"1"}
        is_trace = (frame.crowded or self.announces) and not self.wording & lexicon.DISK
        return (is_trace and (frame.move(self.words).disk or 0) > 1) or self._is_call(frame)

    def _is_call(self, frame: Frame) -> bool:
        """hanoi(3, A, C) and move(3, A, C, B) are calls, but move(1, A, C) is a move."""
        call = _CALL.search(" ".join(self.phrases[0].tokens))
        is_move = call and call[1] in lexicon.MOVE | lexicon.DISK and not frame.crowded
        return bool(call and not is_move and set(self.pairs[0]) <= set(call[2].split()))

    def is_packed(self) -> bool:
        """Whether a phrase holds further moves besides the one that its frame takes."""
        links = self.phrases[0].links({*self.pegs, *"abc"})
        glued = [word for word in self.words if re.fullmatch("[a-c]{2}", word)]
        return len(links) > 1 or len(glued) > 1 or max(map(self.words.count, (FORWARD, "to"))) > 2

    def can_be_the_list(self, frame: Frame) -> bool:
        if self.is_about_a_tower(frame) or self.is_packed() or len(self.pegs) > 2 * MAX_PEGS:
            return False
        if not frame.linked and sum(len(peg) > 1 and is_number(peg) for peg in self.pegs) > 2:
            return False  # bare numbers of two digits are data, or moves run together
        says_move = frame.linked or not self.wording or self.wording & (lexicon.MOVE | lexicon.DISK)
        repeats = self.varies or (says_move and len(self.phrases) > 1)
        return bool(repeats) or self._stands_alone(frame, bool(says_move))

    def _stands_alone(self, frame: Frame, says_move: bool) -> bool:
        """One phrase shows nothing that repeats, so it has to look like a move by itself."""
        strange = [w for w in self.wording - lexicon.FILLER if len(w) > 2 and w.islower()]
        has_disk = self.names_disk or self.mask.count("0") % 2 == 1
        largest = max((int(peg) for peg in self.pegs if is_number(peg)), default=0)
        are_counts = largest > (MAX_PEGS if frame.linked or self.pegs & {"0", "1"} else MIN_PEGS)
        are_facts = self.phrases[0].tokens.count("(") > 4
        if are_counts or are_facts or len(strange) > (6 if has_disk else 3):
            return False
        return says_move or self.pegs <= set("abc") or (has_disk and self.pegs <= set("0123"))

    def signs_of_the_list(self, frame: Frame) -> tuple[int, ...]:
        """The signs that it holds the moves and not remarks on them, the plainest first."""
        return (
            not frame.crowded and not self.announces,
            len(self.phrases) > 1,
            frame.source is not None,
            frame.linked or self.names_disk or self.wording <= lexicon.MOVE,
            self.varies,
            len(self.phrases),
            frame.linked + self.names_disk + (frame.step is not None),
            -len(self.wording - lexicon.FILLER),
        )


def main_shape(shapes: Sequence[Shape]) -> Shape | None:
    """The shape that is most like a list of moves."""
    lists = [(shape, f) for shape in shapes if (f := shape.frame) and shape.can_be_the_list(f)]
    # A trace may have four lines for each move of a base case, but no more.
    most = max((len(shape.phrases) for shape, _ in lists), default=0)
    lists = [(shape, frame) for shape, frame in lists if len(shape.phrases) * 4 >= most]
    signs = {shape: shape.signs_of_the_list(frame) for shape, frame in lists}
    main = max(signs, key=signs.__getitem__, default=None)
    # Where the same words come with more numbers and with fewer, those are the disks on a peg.
    alike = [shape for shape in shapes if main and main.wording and shape.wording == main.wording]
    return None if main and len(alike) > 2 and all(map(is_number, main.pegs)) else main


def same_moves(one: Pairs, other: Pairs, cut_off: bool = False) -> bool:
    """Whether two lists tell the same, whatever they call the pegs. A source may be left out."""
    both = (names for x, y in zip(one, other, strict=False) for names in zip(x, y, strict=True))
    names = {(a, b) for a, b in both if a and b}
    is_one_to_one = len(names) == len(dict(names)) == len(set(dict(names).values()))
    return is_one_to_one and abs(len(one) - len(other)) <= cut_off
