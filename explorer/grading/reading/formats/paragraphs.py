"""A move over several lines: `From: A` and then `To: C`. Joined, they are a sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise
from statistics import mode

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import lexicon, plain, sentences
from explorer.grading.reading.claims import A_LIST, Claim, Doubt, Line, Move, Reading, is_unclaimed
from explorer.grading.reading.sequences import take_turns

# The first two words; a closing tag opens nothing.
_OPENING = re.compile(r"\s*</|\W*([^\W\d]+|\d?)(?: ([^\W\d]{2,}))?")
_SPARES, _PEGS = ("|".join(sorted(words)) for words in (lexicon.SPARES, lexicon.PEG))
_NAMED = rf"(?:(?:{_PEGS})\b ?)?+\w+"  # "peg" alone is no name
_SPARE = re.compile(rf"(?<!from )(?<!to )\b(?:{_SPARES})[ :=]+(?!to ){_NAMED}", re.I)
_MOST_LINES, _LONGEST = 6, 60  # of one move, and the characters of each


@dataclass(frozen=True)
class _Groups:
    """So many lines that begin with the same word each time."""

    words: int  # of a line, that count as its opening
    word: str
    size: int
    prompt: str  # that runs into the first of them

    def joined(self, lines: Iterable[Line]) -> Iterator[Line]:
        """The lines, with each whole group as one."""
        held: list[Line] = []
        for line, text in lines:
            word = _opening(self.words, text := text.removeprefix(self.prompt))
            if word == self.word:
                yield from held
                held = [(line, text)]
            elif word and held:
                held.append((line, text))
            else:
                yield line, text
            if len(held) == self.size:
                yield held[0][0], " ".join(text.strip() for _, text in held)
                held = []
        yield from held

    def audited(self, claims: Iterable[Claim]) -> Iterator[Claim]:
        """Once the moves have begun, a group that opens as they do and is none is in doubt."""
        begun = False
        for claim in claims:
            yield claim
            begun = begun or isinstance(claim, Move)
            if begun and is_unclaimed(claim) and self._may_be_one(claim[1]):
                yield Doubt.about(*claim)

    def _may_be_one(self, text: str) -> bool:
        """Whether a text opens as a group does. A bare number is rather a total."""
        return _opening(self.words, text[:_LONGEST]) == self.word and not text.strip().isdigit()


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of lines that come in groups with one first word, if none is a move by itself.

    Where most lines open alike, as "Move from A" and "Move to C" do, the second word counts too.
    """
    if plain.pairs(head):
        return None
    firsts = Counter(_opening(1, text) for _, text in head[:LAYOUT_LINES] if text)
    words = 2 if max(firsts.values(), default=0) * 4 > firsts.total() * 3 else 1
    opening = cache(partial(_opening, words))
    sample = _after_the_banner([line for line in head[:LAYOUT_LINES] if opening(line[1])], opening)
    word, prompt = _first_word(sample, opening)
    sample = [(line, text.removeprefix(prompt)) for line, text in sample]
    starts = [place for place, (_, text) in enumerate(sample) if opening(text) == word]
    sizes = [b - a for a, b in pairwise([*starts, len(sample)])]
    size = mode(sizes or [0])
    if not 1 < size <= _MOST_LINES or sum(other < size for other in sizes[:-1]) > 1:
        return None
    alike = ([sample[at + k] for at in starts if at + k < len(sample)] for k in range(size))
    if any(_are_moves(lines, flags) for lines in alike):
        return None
    groups = _Groups(words, word, size, prompt)
    reading = sentences.learn(list(groups.joined(head)), flags)
    if not reading:
        return None
    pairs = _pairs(reading, groups.joined(sample))
    is_sure = reading.labelled and not reading.guessed
    is_vague = not is_sure and (reading.family == "columns" or not take_turns(pairs))
    if is_vague or not 0 < len(pairs) <= len(starts) + 1:
        return None
    return replace(
        reading, recognise=lambda lines: groups.audited(reading.recognise(groups.joined(lines)))
    )


def _after_the_banner(sample: list[Line], opening: Callable[[str], str]) -> list[Line]:
    """A banner may open as a line of each move does, but it is much longer: "Move 3 disks ..."."""
    for place, (_, text) in enumerate(sample[:_MOST_LINES], 1):
        alike = [len(other) for _, other in sample[place:] if opening(other) == opening(text)]
        if len(alike) >= A_LIST and len(text) > 2 * max(alike):
            return sample[place:]
    return sample


def _first_word(sample: Sequence[Line], opening: Callable[[str], str]) -> tuple[str, str]:
    """The first word to open line after line. Also the prompt, if one hides it the first time."""
    openings = [opening(text) for _, text in sample]
    times = Counter(openings)
    most = max((times[word] for word in times if word != "0"), default=0)
    usual = [word for word in times if times[word] >= max(most - 1, min(most, 2))] or [""]
    if times[usual[-1]] < times[usual[0]] and (place := openings.index(usual[0])):
        _, text = sample[place - 1]
        forms = {len(other.split()) for _, other in sample if opening(other) == usual[-1]}
        for rest in (text[cut:] for cut in range(1, len(text))):
            if opening(rest) == usual[-1] and len(rest.split()) in forms:
                return usual[-1], text.removesuffix(rest)
    return usual[0], ""


def _opening(words: int, text: str) -> str:
    found = _OPENING.findall(text)[0][:words] if len(text.strip()) <= _LONGEST else ()
    return " ".join("0" if word.isdigit() else word.casefold() for word in found if word)


def _are_moves(lines: Sequence[Line], flags: Flags) -> bool:
    """Whether lines join two pegs. "Pop 1 from 1", "src = left" and "from A via B" do not."""
    lines = [(line, _SPARE.sub("", text)) for line, text in lines]
    reading = sentences.learn(lines, flags)
    if not reading or reading.form == "target":
        return False
    pairs = _pairs(reading, lines)
    are_joined = reading.labelled or len(dict(pairs)) > 1
    return reading.is_explicit or (are_joined and all(a != b for a, b in pairs))


def _pairs(reading: Reading, lines: Iterable[Line]) -> list[tuple[str, str]]:
    return [claim.written[1:] for claim in reading.recognise(lines) if isinstance(claim, Move)]
