"""Phrases that differ only in their values, and which such shape is the list of moves."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import filterfalse
from typing import NamedTuple

from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import A_LIST
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sentences.asides import trimmed
from explorer.grading.reading.sentences.columns import Columns
from explorer.grading.reading.sentences.frames import find_frame, often_stay
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.sequences import take_turns
from explorer.grading.reading.tokens import FORWARD, Tokenizer, Tokens, is_letter, is_number
from explorer.limits import MIN_PEGS

Pairs = Sequence[tuple[str, str]]

_CALL = re.compile(r"\b([^\W\d]\w+) \( [^()]* , [^()]* \)")
_NAMES_OF_A_MOVE = lexicon.MOVE | lexicon.DISK | lexicon.STEP | lexicon.PEG | lexicon.TO
_MOST_WORDINGS = 10  # no program words its moves in more ways


class Shape:
    """The phrases that share a mask, and the frame that they are read by, if any."""

    def __init__(self, mask: Tokens, phrases: list[Phrase], tokenizer: Tokenizer) -> None:
        self.table = Columns(phrases, tokenizer)
        frame = find_frame(self.table)
        self.mask, self.phrases, self.frame = mask, phrases, frame
        self.words = phrases[0].words
        self.wording = set(mask) - {"0", "@"}
        self.is_plural = bool(self.wording & lexicon.DISKS) and not self.wording & lexicon.DISK
        self.pairs = [frame.move(phrase.words)[1:] for phrase in phrases] if frame else []
        self.pegs = {peg for pair in self.pairs for peg in pair if peg}
        self.names_disk = bool(self.wording & lexicon.DISK or (frame and frame.disk is not None))
        places = {frame.source, frame.target} if frame else set()
        # "Tower" announces as a banner does, unless it stands next to a peg and only names that.
        told = {w for p, w in enumerate(mask) if not (w in lexicon.PEG and places & {p - 1, p + 1})}
        self.announces = bool(told & lexicon.BANNER)

    @cached_property
    def disks(self) -> set[int]:
        """The numbers that it calls a disk."""
        place = self.frame.disk if self.frame and self.wording & lexicon.DISK else None
        return set() if place is None else set(map(int, self.table.columns[place]))

    def is_about_a_tower(self, frame: Frame) -> bool:
        """Whether it plans or traces the moving of several disks, rather than moves one."""
        if self.is_plural:
            taken = (frame.source, frame.target, frame.step)
            counts = [self.table.columns[p] for p in self.table.numbers if p not in taken]
            return not counts or any(set(numbers) != {"1"} for numbers in counts)
        # A list of moves begins with the smallest disk, and a trace goes down to it.
        first = frame.move(self.words).disk or 0
        disks = [frame.move(phrase.words).disk for phrase in self.phrases[:first]]
        return first == len(disks) > 1 and disks == list(range(first, 0, -1))

    def _is_call(self, frame: Frame) -> bool:
        """hanoi(3, A, C) and move(3, A, C, B) are calls, but move(1, A, C) is a move."""
        call = _CALL.search(" ".join(self.phrases[0].tokens))
        if not call:
            return False
        may_be_traced = frame.crowded or (self.announces and not frame.linked)
        is_traced = may_be_traced and not self.opens_a_list(frame)
        return is_traced or call[1] not in _NAMES_OF_A_MOVE | self.pegs

    def opens_a_list(self, frame: Frame) -> bool:
        """Whether it begins by moving disk 1 and goes on. A trace begins with the whole tower."""
        return frame.linked and frame.move(self.words).disk == 1 and len(self.phrases) > 1

    def is_packed(self) -> bool:
        """Whether a phrase holds further moves besides the one that its frame takes."""
        links = self.phrases[0].links({*self.pegs, *"abc"})
        most = 1 if self.frame and self.frame.crowded else 2  # "A -> B -> C" may be two moves
        # An arrow may set off the step.
        words = self.words[2:] if self.frame and self.frame.step == 0 else self.words
        return len(links) > 1 or max(map(words.count, (FORWARD, "to"))) > most

    def _says_disks_of_one(self, frame: Frame) -> bool:
        """Whether "move disks" has no number, or numbers that begin as the disks of a list do."""
        if frame.disk is None:
            return len(self.phrases) >= A_LIST and not frame.stuck
        return self.opens_a_list(frame) and self.table.opens_like_disks(frame.disk)

    def can_be_the_list(self, frame: Frame) -> bool:
        is_of_several = self.is_plural and not self._says_disks_of_one(frame)
        is_plan = is_of_several and self.is_about_a_tower(frame)
        are_large = sum(len(peg) > 1 and is_number(peg) for peg in self.pegs) > 2
        are_data = are_large and not frame.linked and not take_turns(self.pairs)
        if is_plan or are_data or self._is_call(frame) or self.is_packed():
            return False
        return len(set(self.pairs)) > 1 or self._looks_like_a_move(frame)

    def _looks_like_a_move(self, frame: Frame) -> bool:
        """Where nothing varies, it has to be short, and its pegs or its words have to show it."""
        has_disk = self.names_disk or self.mask.count("0") % 2 == 1
        strange = {word for word in self.wording - lexicon.FILLER if len(word) > 2}
        is_a_banner = self.announces and not has_disk and len(self.wording) > 4
        is_long = len(strange) > (6 if has_disk else 3) or self.phrases[0].tokens.count("(") > 4
        is_a_rule = self.wording & lexicon.DENIAL and self.pegs == {"a"}
        if is_a_banner or is_a_rule or is_long or self._gives_counts():
            return False
        if self.pegs <= set("abc") or (has_disk and self.pegs <= set("0123")):
            return True
        source, target = self.pairs[0]
        if source == target and is_letter(target):  # an article: "o disco, o pino"
            return False
        is_plain = len(strange) < 2 and bool(self.wording - strange)  # roles alone only label
        return (frame.linked and (is_plain or "0" in self.mask[: frame.target])) or self._is_terse()

    def _gives_counts(self) -> bool:
        are_large = any(is_number(peg) and int(peg) > MIN_PEGS for peg in self.pegs)
        return are_large or bool(set(commentary.totals(" ".join(self.words))) - {1})

    def _is_terse(self) -> bool:
        """Whether it is "move x z", or bare names that are not the headings of all three roles."""
        if all(peg in "0123" or is_letter(peg) for peg in self.pegs):
            return not self.wording or bool(self.wording & (lexicon.MOVE | lexicon.DISK))
        return not (self.wording or all(role.intersection(self.words) for role in lexicon.ROLES))

    def signs_of_the_list(self, frame: Frame) -> tuple[int, ...]:
        """The signs that it holds the moves and not remarks on them, the plainest first."""
        return (
            not self.announces and (not frame.crowded or self.opens_a_list(frame)),
            len(set(self.pairs)) > 1,
            frame.form == "whole",
            frame.linked or not often_stay(self.pairs),
            not self.is_about_a_tower(frame),
            frame.linked or self.names_disk or self.wording <= lexicon.MOVE,
            len(self.phrases),
            frame.linked + self.names_disk + (frame.step is not None),
            -len(self.wording - lexicon.FILLER),
        )


class Said(NamedTuple):
    phrase: Phrase
    shape: Shape
    pegs: tuple[str, str]


def sort_by_shape(found: list[Phrase], tokenizer: Tokenizer) -> list[Shape]:
    """The shapes, once a prompt is cut off the first move and a total off the last."""
    shapes = _shapes(found, tokenizer)
    seldom = max(1, max((len(shape.phrases) for shape in shapes if shape.frame), default=0) // 5)
    usual = [shape for shape in shapes if shape.frame and shape.phrases[seldom:]][:_MOST_WORDINGS]
    sides = {phrase.place: 1 for phrase in found if lexicon.PROMPT.intersection(phrase.words)}
    sides |= {shape.phrases[-1].place + k: -1 for shape in usual for k in (1, 2)}
    sides |= {shape.phrases[0].place - k: 1 for shape in usual for k in (1, 2)}
    frames = {shape.mask: shape.frame for shape in usual if shape.frame}
    pegs = {""}.union(*(shape.pegs for shape in usual))
    trim = partial(trimmed, frames=frames, pegs=pegs, tokenizer=tokenizer)
    cut = [trim(p, sides[p.place]) if p.place in sides else p for p in found]
    return shapes if cut == found else _shapes(cut, tokenizer)


def _shapes(found: list[Phrase], tokenizer: Tokenizer) -> list[Shape]:
    alike: dict[Tokens, list[Phrase]] = defaultdict(list)
    mask_of = cache(tokenizer.mask)
    for phrase in found:
        alike[mask_of(phrase.words)].append(phrase)
    return [Shape(mask, some, tokenizer) for mask, some in alike.items()]


def in_order(shapes: Sequence[Shape]) -> list[Said]:
    """The phrases that name two pegs, in the order of the text."""
    said = (
        Said(phrase, shape, pair)
        for shape in shapes
        for phrase, pair in zip(shape.phrases, shape.pairs, strict=False)
    )
    return sorted(said, key=lambda each: each.phrase.place)


def main_shape(shapes: Sequence[Shape]) -> Shape | None:
    """The shape that is most like a list of moves."""
    lists = [(shape, f) for shape in shapes if (f := shape.frame) and shape.can_be_the_list(f)]
    # A trace may have four lines for each move of a base case, but no more.
    most = max((len(shape.phrases) for shape, _ in lists), default=0)
    lists = [(shape, frame) for shape, frame in lists if len(shape.phrases) * 4 >= most]
    signs = {shape: shape.signs_of_the_list(frame) for shape, frame in lists}
    main = max(signs, key=signs.__getitem__, default=None)
    if main is None or not all(map(is_number, main.pegs)):
        return main
    # Where the same words come with more numbers and with fewer, those are the disks on a peg.
    words = {shape: list(filterfalse(is_number, shape.words)) for shape in shapes}
    return None if words[main] and list(words.values()).count(words[main]) > 2 else main


def same_moves(one: Pairs, other: Pairs, cut_off: bool = False) -> bool:
    """Whether two lists tell the same, if need be with other names. A source may be left out."""
    both = (names for x, y in zip(one, other, strict=False) for names in zip(x, y, strict=True))
    names = {(a, b) for a, b in both if a and b}
    ours, theirs = {a for a, _ in names}, {b for _, b in names}
    is_renamed = len(names) == len(ours) == len(theirs) and not ours & theirs
    return (is_renamed or all(a == b for a, b in names)) and abs(len(one) - len(other)) <= cut_off
