"""Moves that show what their two pegs hold: `Move disk 1 from [4, 3, 2] to [1]`.

Such pegs need no names, since the disks can be followed from the tower that the first move leaves.
With a letter in place of each stack, the line is a sentence.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations

from explorer.grading.flags import Flags
from explorer.grading.reading import sentences
from explorer.grading.reading.claims import NO_DISK, Claim, Doubt, Line, Reading

_Rewrite = Callable[[str], str]  # a line as a sentence, or empty if its stacks fit no move

_STACK = re.compile(r"(?:deque\()?\[([\d, ]{0,500})\]\)?")


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of lines with two stacks each, if the first of them follow from each other."""
    shown = [line for line in head if len(_stacks(line[1])) == 2]
    if all(len(stack) == 1 for _, text in shown for stack in _stacks(text)):
        return None  # in "[1] -> [3]" the brackets hold names
    pegs = _Pegs(texts := [text for _, text in shown])
    disks = pegs.disks if all(map(pegs.with_letters, texts[:2])) else None
    if named := _as_sentences(lambda: partial(_STACK.sub, " "), shown, flags):
        return replace(named, disks=disks)  # as in "from A [3, 2] to C [1]"
    lettered = _as_sentences(lambda: _Pegs(texts).with_letters, shown, flags) if disks else None
    return lettered and replace(lettered, nameless=True, disks=disks)


def _stacks(text: str) -> list[list[int]]:
    return [list(map(int, re.findall(r"\d{1,9}", disks))) for disks in _STACK.findall(text)]


def _as_sentences(begin: Callable[[], _Rewrite], shown: list[Line], flags: Flags) -> Reading | None:
    """The reading of rewritten lines. `begin` gives the rewriting for one pass through a file."""
    rewrite = begin()
    reading = sentences.learn([(line, rewrite(text)) for line, text in shown], flags)
    if not reading or not reading.labelled or reading.form != "whole":
        return None

    def recognise(lines: Iterable[Line]) -> Iterator[Claim]:
        rewrite = begin()
        for line, text in lines:
            if len(_stacks(text)) != 2:
                yield line, text
            elif sentence := rewrite(text):
                yield from (_about(text, claim) for claim in reading.recognise([(line, sentence)]))
            else:
                yield Doubt.about(line, text, "shows pegs that the moves before it do not leave")

    return replace(reading, recognise=recognise)


def _about(text: str, claim: Claim) -> Claim:
    """A claim about a rewritten line, with the line quoted as the file has it."""
    if isinstance(claim, Doubt):
        what = NO_DISK if claim.effect == "warns" else ""
        return Doubt.about(claim.line, text, what, claim.effect)
    return claim


class _Pegs:
    """The pegs as the lines so far have left them. The first tells when a move is printed."""

    def __init__(self, texts: Sequence[str]) -> None:
        source, target = _stacks(texts[0])
        smallest = min([1, *source, *target])
        self.is_lifted, self.has_landed = smallest not in source, bool(target)
        tall = next((stack for text in texts for stack in _stacks(text) if stack[1:]), [])
        self.order = -1 if tall == sorted(tall) else 1
        self.stacks = {"A": sorted({*source, *target, smallest}, reverse=True)}
        self.disks = len(self.stacks["A"])
        # The empty pegs, in the order in which a shortest way to C uses them.
        self.stacks |= {peg: [] for peg in ("CB" if self.disks % 2 else "BC")}

    def with_letters(self, text: str) -> str:
        """Make the move that a line shows, and name its pegs. Only one disk may fit."""
        stacks, shown = self.stacks, [stack[:: self.order] for stack in _stacks(text)]
        fits = [pair for pair in permutations(stacks, 2) if self._shown(*pair) == shown]
        if len({source for source, _ in fits}) > 1:
            named = re.findall(r"\d+", _STACK.sub(" ", text))[-1:]
            fits = [(source, target) for source, target in fits if str(stacks[source][-1]) in named]
        if not fits:
            return ""
        source, target = fits[0]
        stacks[target].append(stacks[source].pop())
        return _STACK.sub(f" {target} ", _STACK.sub(f" {source} ", text, count=1))

    def _shown(self, source: str, target: str) -> list[list[int]]:
        here, there = self.stacks[source], self.stacks[target]
        left = here[:-1] if self.is_lifted else here
        return [left, there + here[-1:] if self.has_landed else there] if here else []
