"""Sorting the phrases that are not worded like most moves.

A base case may print other words, a prompt may be glued to the first move, and a writer varies
the phrasing. But a banner, a trace and an explanation also name two pegs. Wording, numbering and
position decide here, and what they leave open is a doubt.
"""

from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from explorer.grading.reading import lexicon
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.sentences.shapes import Shape, same_moves
from explorer.grading.reading.sequences import out_of_turn
from explorer.grading.reading.tokens import FORWARD

Ruling = Frame | Literal["call", "prose", "doubt"]  # a move is read by its frame


class Wordings:
    """The shape that most moves have, as the measure of all others."""

    def __init__(self, main: Shape, frame: Frame, calls: set[Shape], cut_off: bool) -> None:
        self.main, self.frame = main, frame
        self.calls = calls  # the shapes that are known to be a trace
        self.cut_off = cut_off  # the file goes on, so its moves may too
        self.places = [phrase.place for phrase in main.phrases]
        self.spacing = max((b - a for a, b in pairwise(self.places)), default=1)
        self.pairs, self.pegs = main.pairs, main.pegs
        self.steps = {frame.number(phrase.words) for phrase in main.phrases} - {None}

    def rulings(self, shape: Shape) -> list[Ruling]:
        """What each phrase of a shape is."""
        if shape is self.main:
            lead = self._lead_in()
            return [self.frame if k >= lead else "prose" for k in range(len(shape.phrases))]
        if shape in self.calls:
            return ["call"] * len(shape.phrases)
        is_echo = same_moves(shape.pairs, self.pairs, self.cut_off)  # every move is told twice
        if shape.frame and shape.frame.form == "between":
            is_echo = list(map(set, shape.pairs)) == list(map(set, self.pairs))
        if len(shape.phrases) > 1 and is_echo:
            return ["prose"] * len(shape.phrases)
        in_turn = self._is_the_other_case(shape)
        return [self._ruling(shape, phrase, in_turn) for phrase in shape.phrases]

    def _is_the_other_case(self, shape: Shape) -> bool:
        """Whether a shape and the usual one are a base case and a general case.

        They take turns, and the base case has the first move and the last. A fault may upset that,
        but one of them still has disk 1 to itself.
        """
        base, general = sorted((shape.disks, self.main.disks), key=lambda disks: 1 not in disks)
        if base == {1} and general and min(general) > 1:
            return True
        places = [phrase.place for phrase in shape.phrases]
        is_odd = (len(places) + len(self.places)) % 2 == 1
        return not out_of_turn(places, self.places) and (self.cut_off or is_odd)

    def _lead_in(self) -> int:
        """How many phrases of the usual shape are no moves yet: counts, or a tower being built."""
        (disks, moves), *rest = self.pairs
        if (disks, moves) == (str(len(rest).bit_length()), str(len(rest))):  # as in "3 7"
            return int(len(rest) > len(self.pegs))
        placed = (self.frame.move(phrase.words) for phrase in self.main.phrases)
        tower = [m.disk for m in takewhile(lambda m: m[1:] == ("", self.pairs[0][1]), placed)]
        is_built = 1 < len(tower) < len(self.pairs) and tower[-1] in (0, 1)
        named = (self.frame.move(phrase.words).disk or 0 for phrase in self.main.phrases)
        return len(tower) if is_built and tower[0] == max(named) != tower[-1] else 0

    def _is_among(self, phrase: Phrase, margin: int = 0) -> bool:
        ended = phrase.place > self.places[-1] + margin and not self.cut_off
        return self.places[0] - margin <= phrase.place and not ended

    def _beside(self, phrase: Phrase) -> list[tuple[str, str]]:
        """The pegs of the usual moves before and after a phrase."""
        after = bisect_right(self.places, phrase.place)
        return self.pairs[max(0, after - 1) : after + 1]

    def _ruling(self, shape: Shape, phrase: Phrase, in_turn: bool) -> Ruling:
        if self._has_one_odd_word(shape, phrase):
            return self.frame
        # "A -> C (2 disks are done)" is the usual move and a remark, but "A -> goal C" is not.
        usual, rest = shape.mask[: len(self.main.mask)], shape.mask[len(self.main.mask) :]
        has_remark = usual == self.main.mask and bool(self.main.wording) and rest != ("@",)
        frame = self.frame if has_remark else shape.frame
        if frame is None:
            has_our_words = self.main.wording and shape.wording >= self.main.wording
            return "doubt" if has_our_words and self.pegs & set(phrase.words) else "prose"
        pair = frame.move(phrase.words)[1:]
        if frame.form == "between" != self.frame.form and {*pair} in map(set, self._beside(phrase)):
            return "prose"  # it only announces the move beside it
        if not (in_turn or has_remark) and self._is_a_banner(shape, frame):
            return "prose"
        if self._are_ours(pair) and self._is_listed(shape, frame, phrase, in_turn):
            return frame if self.steps else replace(frame, step=None)
        return "doubt" if self._may_be_a_move(shape, frame, phrase, in_turn) else "prose"

    def _is_a_banner(self, shape: Shape, frame: Frame) -> bool:
        """Whether it speaks of the puzzle or of a call, as the usual moves do not."""
        announces = shape.announces and not self.main.announces and not shape.wording & lexicon.DISK
        has_a_spare = frame.crowded and not self.frame.crowded
        return announces or has_a_spare or shape.is_about_a_tower(frame)

    def _are_ours(self, pair: tuple[str, str]) -> bool:
        """Whether these are pegs of the list, but for one that is named as pegs are."""
        new = set(pair) - self.pegs - {""}
        return len(new) < 2 and all(len(peg) == 1 or peg in lexicon.NAMES for peg in new)

    def _may_be_a_move(self, shape: Shape, frame: Frame, phrase: Phrase, in_turn: bool) -> bool:
        """Whether a phrase that is not of the list is too like a move to pass over."""
        pair = frame.move(phrase.words)[1:]
        is_whole = frame.linked and (frame.source is not None or in_turn)
        if not is_whole or pair == ("a", "a"):  # "a disk on a peg"
            return False  # if it is a torn move, the audit finds it
        says_move = shape.wording & (self.main.wording | lexicon.MOVE | lexicon.DISK | {FORWARD})
        is_near = self._is_among(phrase, self.spacing if says_move else 0)
        repeats = len(shape.phrases) > 2
        if self._are_ours(pair):
            return is_near or repeats
        return repeats and (in_turn or len(set(shape.pairs)) > 1)

    def _is_listed(self, shape: Shape, frame: Frame, phrase: Phrase, in_turn: bool) -> bool:
        """Whether a phrase with our pegs is one of the list, by its number, place or words."""
        denies = (shape.wording - self.main.wording) & lexicon.DENIAL
        # A move with no source is found by its disk, so one of two cases may leave that out.
        forms = {frame.form, self.frame.form}
        are_cases = in_turn and len(shape.phrases) > 1 and forms == {"whole", "target"}
        if denies or shape.is_packed() or not (len(forms) == 1 or are_cases):
            return False
        if self.steps and frame.step is not None:
            return frame.number(phrase.words) not in self.steps
        if in_turn and (frame.linked or shape.wording & lexicon.DISK or not self.frame.linked):
            return True
        return not self.steps and self._is_close(shape, frame, phrase)

    def _has_one_odd_word(self, shape: Shape, phrase: Phrase) -> bool:
        """Whether it is the usual move but for a peg or disk such as "None"."""
        frame, mask = self.frame, self.main.mask
        odd = [p for p, (a, b) in enumerate(zip_longest(shape.mask, mask)) if a != b]
        if len(shape.mask) != len(mask) or len(odd) != 1 or self.pegs.isdisjoint(phrase.words):
            return False
        if lexicon.UNFILLED in shape.mask:
            return odd[0] in (frame.source, frame.target, frame.disk)
        return odd[0] in (frame.source, frame.target) and self._is_among(phrase)

    def _is_close(self, shape: Shape, frame: Frame, phrase: Phrase) -> bool:
        main, is_lone = self.main, len(shape.phrases) == 1 and len(self.places) > 2
        added, lost = shape.wording - main.wording, main.wording - shape.wording
        shares_half = main.wording and len(lost) * 2 <= len(main.wording)
        repeats = frame.move(phrase.words)[1:] in self._beside(phrase)
        has_extra = not added and len(shape.mask) > len(main.mask)  # "A -> C -> B"
        is_akin = shares_half or (frame.linked and (shape.names_disk or not added))
        if not is_akin or (is_lone and (has_extra or repeats)):
            return False
        added, lost = added - lexicon.FILLER, lost - lexicon.FILLER
        if is_lone and not self._is_among(phrase):  # it may sum the list up, unless it is as terse
            is_vaguer = self.frame.disk is not None and frame.disk is None
            return not (added or is_vaguer or phrase.tokens[-1] == ":")
        return frame is self.frame or len(added) <= max(1 if is_lone else 3, len(lost))
