"""A phrase per move: a sentence in any language, an arrow, or bare columns.

The phrases at the head of the file are sorted by shape. The shape that is most like a list of
moves is the list, and `wordings` says what the others are.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from explorer.grading.flags import Flags
from explorer.grading.limits import HEAD_LINES, LAYOUT_LINES, REMEMBERED
from explorer.grading.reading import commentary, lexicon, plain
from explorer.grading.reading.claims import (
    NO_DISK,
    PRINT_MOVES,
    Call,
    Claim,
    Doubt,
    Gap,
    Line,
    Move,
    Reading,
    Written,
)
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sentences import recursion
from explorer.grading.reading.sentences.names import strange_names
from explorer.grading.reading.sentences.phrases import Phrase, phrases
from explorer.grading.reading.sentences.shapes import Shape, in_order, main_shape, sort_by_shape
from explorer.grading.reading.sentences.spaces import missing_spaces
from explorer.grading.reading.sentences.wordings import Ruling, Wordings
from explorer.grading.reading.tokens import Tokenizer, Tokens, fold
from explorer.grading.reading.traces import traced_calls

_LAST_GAP = re.compile(r"\d(\s+)-?\d+$")  # bare numbers have no wording but their spacing
_HALF_A_MOVE = re.compile(r"(?:\bfrom (?:(?:none )?to \w+|\w+ to(?: none)?)|\d from to)\W*$")


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of the phrases, if some shape among them looks like moves."""
    usual = Tokenizer(flags.names, missing_spaces(head[:LAYOUT_LINES], flags.names))
    names = flags.names or _further_names(head[:LAYOUT_LINES], usual)
    for tokenizer in (Tokenizer(names, usual.spaced), usual):
        shapes = recursion.shapes_without_it(list(phrases(head, tokenizer)), tokenizer, flags.disks)
        said = in_order(shapes) if len(shapes) > 1 else []
        calls = traced_calls([(shape, pair) for _, shape, pair in said])
        main = main_shape([shape for shape in shapes if shape not in calls])
        are_pegs = main and len(set(main.pairs)) > 1 and main.pegs & tokenizer.given
        if are_pegs or tokenizer.given == usual.given:
            break  # or else the strange words do not take turns as pegs do
    if main is None or (frame := main.frame) is None:
        return None
    wordings = Wordings(main, frame, calls, cut_off=len(head) >= HEAD_LINES)
    return _Sentences(wordings, shapes, tokenizer).reading()


def _further_names(sample: Sequence[Line], usual: Tokenizer) -> set[str]:
    """The names of pegs that the usual tokenizer lacks. A plain list shows if there are none."""
    pegs = {fold(peg) for pair in set(plain.pairs(sample)) for peg in pair}
    return set() if pegs and all(map(usual.is_value, pegs)) else strange_names(sample, usual)


def why_no_moves(head: Sequence[Line]) -> Iterator[Doubt]:
    """Why a file has no moves, if it gives a plan or shows a slip in its print statement."""
    tokenizer = Tokenizer()
    sample = [(line, text[:1_000]) for line, text in head[:LAYOUT_LINES]]
    yield from recursion.doubts(list(phrases(sample, tokenizer)), tokenizer)
    for line, text in head[:LAYOUT_LINES]:
        said = " ".join(_terse(tokenizer(text[:200])))
        if re.search("none (?:to|→) none", said):
            doubt = Doubt.about(line, text, "has placeholders for pegs")
            yield replace(doubt, reason="no_moves", fix="Is the f of an f-string missing?")
        elif len(text) <= 200 and _HALF_A_MOVE.search(said):
            doubt = Doubt.about(line, text, "has a place for a peg, but names none there")
            yield replace(doubt, reason="no_moves", fix="Print both pegs of each move.")
    alone = [line for line in sample if commentary.disk_alone(line[1])]
    if len(alone) * 2 > len(sample):
        doubt = Doubt.about(*alone[0], "names a disk, but not where it goes")
        yield replace(doubt, reason="no_moves", fix=PRINT_MOVES)


def _terse(*parts: Tokens) -> Tokens:
    """The parts of a shape in one, without the words for "peg"."""
    return tuple(word for part in parts for word in part if word not in lexicon.PEG)


class _Sentences:
    def __init__(self, wordings: Wordings, shapes: list[Shape], tokenizer: Tokenizer) -> None:
        self.wordings, self.tokenizer = wordings, tokenizer
        self.mask_of = lru_cache(maxsize=REMEMBERED)(tokenizer.mask)
        self.move = lru_cache(maxsize=REMEMBERED)(Frame.move)
        self.by_shape: dict[Tokens, Ruling] = {}
        self.by_line: dict[Line, list[tuple[Phrase, Ruling]]] = defaultdict(list)
        for shape in shapes:
            for phrase, ruling in zip(shape.phrases, wordings.rulings(shape), strict=True):
                self.by_line[phrase.line, phrase.text].append((phrase, ruling))
                self.by_shape[shape.mask] = ruling
        disks = {mask: how.disk for mask, how in self.by_shape.items() if isinstance(how, Frame)}
        # The shapes of moves that have a peg where others have their disk.
        self.spoilt = {_terse(m[:p], ("@",), m[p + 1 :]) for m, p in disks.items() if p is not None}
        self.is_stuck = wordings.frame.stuck and all(place is None for place in disks.values())

    def reading(self) -> Reading:
        wording, frame = self.wordings.main.wording, self.wordings.frame
        frames = [how for how in self.by_shape.values() if isinstance(how, Frame)]
        return Reading(
            "sentences" if wording - {"→", "←"} else "columns",
            self.recognise,
            assumptions=() if frame.linked else (frame.assumption(),),
            form="target" if any(how.form == "target" for how in frames) else frame.form,
            guessed="direction" if wording and not frame.sure else None,
            labelled=frame.linked,
            says_disk=any(how.says_disk for how in frames),
            says_move=frame.says_move,
        )

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        is_dotted = self.wordings.main.phrases[0].tokens[-2:] == (".", ".")  # "Moving A to C..."
        for line, text in lines:
            # The lines of boards are empty by now, and may be most of the file.
            ruled = sorted(
                self.by_line.get((line, text)) or self._rulings(line, text) if text else ()
            )
            moves = [{*self.move(how, p.words)[1:]} for p, how in ruled if isinstance(how, Frame)]
            for phrase, ruling in ruled:
                yield from self._claims(phrase, ruling, moves)
            if not moves:
                yield Call(line, text) if {how for _, how in ruled} == {"call"} else (line, text)
            elif text.endswith(("...", "…", " etc", " etc.")) and not is_dotted:
                yield Gap(line)

    def _rulings(self, line: int, text: str) -> Iterator[tuple[Phrase, Ruling]]:
        """Past the head a shape is what it was before. A new wording is not taken on trust."""
        for phrase in phrases([(line, text)], self.tokenizer, self.wordings.places[-1]):
            ruling = self.by_shape.get(mask := self.tokenizer.mask(phrase.words))
            if ruling is None:
                (ruling,) = self.wordings.rulings(sort_by_shape([phrase], self.tokenizer)[0])
                ruling = ruling if ruling in (self.wordings.frame, "prose") else "doubt"
                self.by_shape |= {mask: ruling} if len(self.by_shape) < REMEMBERED else {}
            yield phrase, ruling

    def _has_a_place_for_the_disk(self, words: Tokens, move: Written) -> bool:
        is_unfilled = lexicon.UNFILLED in words and lexicon.UNFILLED not in move
        return is_unfilled or self.is_stuck or _terse(self.mask_of(words)) in self.spoilt

    def _claims(self, phrase: Phrase, ruling: Ruling, moves: list[set[str]]) -> Iterator[Claim]:
        """What a phrase says, given the pegs of each move on its line."""
        line, text, words = phrase.line, phrase.text, phrase.words
        if moves and commentary.leaves_out(" ".join(phrase.tokens)):
            yield Gap(line)
        if isinstance(ruling, Frame):
            move = self.move(ruling, words)
            spacing = () if ruling.linked else _LAST_GAP.findall(text[-40:])
            wording = (*self.mask_of(phrase.tokens), *spacing, *phrase.aside)
            yield Move(line, move, ruling.number(words), wording)
            if move.disk is None and self._has_a_place_for_the_disk(words, move):
                yield Doubt.about(line, text, NO_DISK, "warns")
            return
        pegs = {*self.wordings.pegs, lexicon.UNFILLED}.intersection(phrase.tokens)
        is_more = moves and len(pegs) > 1 and (len(moves) > 1 or pegs not in moves)
        if ruling == "doubt" or is_more:
            yield Doubt.about(line, text)
