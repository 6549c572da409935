"""Peg names that no lexicon has. They show by taking turns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import combinations, pairwise, permutations, takewhile

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Line
from explorer.grading.reading.sentences.spaces import BESIDE_A_PEG
from explorer.grading.reading.tokens import Tokenizer, fold, is_number, spelt
from explorer.limits import MAX_PEGS, MIN_PEGS

Names = frozenset[str]
Slot = dict[int, str]  # the words that stand between the same two tokens, by where they begin

_MOST_TOKENS, _MOST_SLOTS, _MOST_WORDS = 10_000, 40, 6  # the last, of one name
_MOST_JOINED = 40  # words that are kept whole
_LINKED = re.compile(rf"\b(?:from|to) (?:(?:{'|'.join(BESIDE_A_PEG)}) )*(\w+)")
_JOINED = re.compile(r"(?<![a-z_])[a-z]++_[a-z]++(?!_)")


def strange_names(sample: Sequence[Line], tokenizer: Tokenizer) -> set[str]:
    """The names, of one word or of several, that the lexicon lacks.

    >>> moves = ["Rome to New York", "Rome to Oslo", "New York to Oslo"]
    >>> sorted(strange_names(list(enumerate(moves)), Tokenizer()))
    ['new york', 'oslo', 'rome']
    """
    linked = {name for _, text in sample for name in _LINKED.findall(fold(text[:500]))}
    are_names = all(name[1:] and name[0].isalpha() for name in linked)
    linked = linked if are_names and MIN_PEGS <= len(linked) <= MAX_PEGS else set()
    if len(set(map(str.isalpha, linked))) > 1:
        return linked  # words and codes together: Start, A1, Dest
    texts = dict.fromkeys(text[:5_000] for _, text in sample)  # each text once
    joined = _joined_words(" ".join(texts))
    lines = map(Tokenizer(joined, tokenizer.spaced) if joined else tokenizer, texts)
    tokens = ["0" if is_number(t) else t for line in lines for t in ("\n", *line)]
    tokens = [*tokens[:_MOST_TOKENS], "\n"]
    # A faulty recursion may send every disk to one peg, so that only "from" and "to" show it.
    names = _likeliest(tokens, tokenizer) or filter(str.isalpha, linked)
    return {name for name in names if not tokenizer.is_value(name)} - {lexicon.UNFILLED}


def _joined_words(text: str) -> list[str]:
    """The words with an underscore, if splitting them would make links of "from" and "to".

    >>> _joined_words("from From_rod to aux_rod"), _joined_words("from left_peg to right_peg")
    (['from_rod', 'aux_rod'], [])
    """
    words = [word for word, _ in Counter(_JOINED.findall(text.lower())).most_common(_MOST_JOINED)]
    return words if any({"from", "to"}.intersection(word.split("_")) for word in words) else []


def _likeliest(tokens: list[str], tokenizer: Tokenizer) -> list[str]:
    """The names that fit best. At a tie they are as spelt, and lack the words that all share."""
    terse = [t for t in tokens if t != "the" and t not in lexicon.PEG]  # "the red peg", "peg red"
    text, fits = spelt(tokens), []
    for stream in [tokens] if terse == tokens else [tokens, terse]:
        slots, is_as_spelt = _slots(stream), stream is tokens
        for names in set(_candidates(slots)):
            if _may_be_pegs(names, tokenizer) and all(name in text for name in names):
                fit = _fit(names, slots, tokenizer), is_as_spelt, -len("".join(names))
                fits.append((fit, sorted(names)))
    return max(fits)[1] if fits else []


def _slots(tokens: Sequence[str]) -> list[Slot]:
    """The busiest slots whose words vary. That between "from" and "to" holds the sources."""
    slots: dict[tuple[str, str], Slot] = defaultdict(dict)
    for start, before in enumerate(tokens, 1):
        words = takewhile(_is_spelt, tokens[start : start + _MOST_WORDS])
        for end, _ in enumerate(words, start + 1):
            slots[before, tokens[end]].setdefault(start, spelt(tokens[start:end]))
    slots.pop(("0", "0"), None)  # what stands between numbers is wording: "1 from 2 to 3"
    varied = (slot for slot in slots.values() if len(set(slot.values())) > 1)
    return nlargest(_MOST_SLOTS, varied, key=len)


def _is_spelt(token: str) -> bool:
    return token.replace("_", "").isalpha()


def _candidates(slots: Sequence[Slot]) -> Iterator[Names]:
    """The usual words of two slots that share one, or of one slot where they keep no order."""
    for one, other in combinations(slots, 2):
        if set(one.values()) & set(other.values()):
            yield _usual(one | other)
    for slot in slots:
        names = _usual(slot)
        turns = set(pairwise(filter(names.__contains__, slot.values())))
        if len(turns) > len(names) == MIN_PEGS:
            yield names


def _usual(slot: Slot) -> Names:
    """The three commonest words of a slot, at a tie the shorter, and any that come again."""
    times_of = Counter(slot.values())
    ranked = enumerate(sorted(times_of.items(), key=lambda item: (-item[1], len(item[0]))))
    return frozenset(words for rank, (words, times) in ranked if rank < MIN_PEGS or times > 1)


def _may_be_pegs(names: Names, tokenizer: Tokenizer) -> bool:
    words = set(" ".join(names).split())
    is_wording = words & {"move", *lexicon.DISK} or words <= lexicon.FROM | lexicon.TO
    # Pegs may be named like parameters: from, aux and to.
    has_links = words & {"from", "to"} and not words <= {"from", "to"} | lexicon.SPARES
    spans_a_move = any(lexicon.SURELY_TO.intersection(name.split()[1:-1]) for name in names)
    has_pairs = any(re.search(r"\b[a-z] [a-z]$", name) for name in names)  # "A C" is two pegs
    # Beside the peg C, "C using B" is that peg and a remark.
    ordinary = set(filter(tokenizer.is_value, names))
    has_remarks = any(" " in name and ordinary.intersection(name.split()) for name in names)
    # "La" and "la torre" are two wordings, since a word for "peg" is no part of a name.
    has_twins = any(f"{name} {noun}" in names for name in names for noun in words & lexicon.PEG)
    is_other_text = is_wording or has_links or spans_a_move or has_pairs or has_remarks or has_twins
    return len(names) <= MAX_PEGS and not is_other_text


def _fit(names: Names, slots: Sequence[Slot], tokenizer: Tokenizer) -> tuple[int, ...]:
    """The best names stand in for each other most often. Then they are few, and ordinary.

    "Red" and "source red" would count one place twice, so such names come last.
    """
    shared = (slot for slot in slots if len(names.intersection(slot.values())) > 1)
    places = {start for slot in shared for start, words in slot.items() if words in names}
    are_nested = any(f" {one} " in f" {other} " for one, other in permutations(names, 2))
    return not are_nested, len(places), -len(names), sum(map(tokenizer.is_value, names))
