"""Spaces that a program leaves out beside its pegs, as in "froms" and "13"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Line
from explorer.grading.reading.tokens import GLUEABLE, fold, unglued
from explorer.limits import MIN_PEGS

_NOUNS = filter(str.isascii, lexicon.PEG)
BESIDE_A_PEG = sorted({"from", "form", "to", "the", "move", "disk", "disc", *_NOUNS})
_LINK = f"(?<=^.)(?:{'|'.join(sorted(lexicon.SURELY_TO))})$"  # in any language, after a letter
_SEAM = re.compile(f"({_LINK}|{'|'.join(reversed(BESIDE_A_PEG))})")  # "tower" is tried before "to"
_PAIR = re.compile(r"[\W\d]*?((?<!\d)\d{2,4}|[a-zA-Z]{2})\W*")
_WHOLE = lexicon.FILLER | lexicon.NAMES | lexicon.DISKS | lexicon.BANNER


def missing_spaces(sample: Sequence[Line], names: Sequence[str] = ()) -> dict[str, str]:
    """The words in which a name runs into the wording. A name is what another word has too.

    >>> missing_spaces([(1, "from red toblue"), (2, "blue to red, total")])
    {'toblue': 'to blue'}
    """
    texts = {text[:500] for _, text in sample}
    text = " ".join(texts)
    words = set(GLUEABLE.findall(f"{text} {unglued(text)}".casefold()))
    whole = _WHOLE.union(fold(" ".join(names)).split())
    glued = {word: _SEAM.split(word) for word in words - whole if _SEAM.search(word)}
    uses = Counter([*words, *(name for parts in glued.values() for name in set(parts[::2]))])
    uses.subtract("s" for word in words if word[-1] == "s" and word[:-1] in lexicon.PEG)
    shared = {"", *"abc", lexicon.UNFILLED, *(name for name in uses if uses[name] > 1)}
    spaced = {w: " ".join(parts).strip() for w, parts in glued.items() if shared >= {*parts[::2]}}
    return spaced | _pairs_of_pegs(texts)


def _pairs_of_pegs(texts: set[str]) -> dict[str, str]:
    """Lines such as "13", "213" or "2sd", if they pair three characters in nearly every way."""
    ends = {match[1].lower() for text in texts if (match := _PAIR.fullmatch(text[:99]))}
    pairs = {end[-2:] for end in ends}
    for pegs in combinations({*"".join(pairs)}, MIN_PEGS) if len(pairs) < 10 else ():
        if len(turns := pairs & set(map("".join, permutations(pegs, 2)))) > 4:
            return {end: f"{end[:-2]} {end[-2]} {end[-1]}" for end in ends if end[-2:] in turns}
    return {}
