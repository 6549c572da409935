"""Cutting a line into phrases, so that each holds one move at most."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import dropwhile, islice, pairwise
from statistics import median_low
from typing import NamedTuple

from explorer.grading.limits import MAX_PHRASE
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Line
from explorer.grading.reading.tokens import BACKWARD, FORWARD, Tokenizer, Tokens, is_word

_STOPS = frozenset([*".;,|。、", "then", "and"])
_LINKS = lexicon.TO | lexicon.FROM_AFTER | {BACKWARD}
_LONGEST_REPEAT = 40


class Phrase(NamedTuple):
    """A stretch of a line: its place among all phrases, its tokens, and its words alone."""

    line: int
    place: int
    text: str  # of the whole line
    tokens: Tokens
    words: Tokens
    aside: Tokens = ()  # a prompt or a total that was cut off it

    def links(self, pegs: set[str]) -> set[tuple[str, str]]:
        """The pegs that it joins by "to" or an arrow."""
        triples = zip(self.tokens, self.tokens[1:], self.tokens[2:], strict=False)
        return {(a, b) for a, to, b in triples if to in lexicon.SURELY_TO and {a, b} <= pegs}


def phrases(lines: Iterable[Line], tokenizer: Tokenizer, place: int = 0) -> Iterator[Phrase]:
    """Each line or, if it holds several moves, its parts.

    >>> [" ".join(part.words) for part in phrases([(1, "A to B, then B to C")], Tokenizer())]
    ['a to b', 'then b to c']
    """
    cut = cache(partial(_cut, tokenizer=tokenizer))
    for line, text in lines:
        for tokens, words in cut(text):
            place += 1
            yield Phrase(line, place, text, tokens, words)


def _cut(text: str, tokenizer: Tokenizer) -> list[tuple[Tokens, Tokens]]:
    parts = [tokens := tokenizer(text)]
    pegs = tokens[::2] if set(tokens[1::2]) == {","} else tokens
    are_pairs = len(pegs) > 12 and len(pegs) % 2 == 0 and len(set(pegs)) == 3
    if are_pairs and all(map(tokenizer.is_value, pegs)):
        parts = [pegs[k : k + 2] for k in range(0, len(pegs), 2)]  # nothing but pegs
    elif len(list(islice(filter(tokenizer.is_value, tokens), 4))) == 4 and not _has_roles(tokens):
        items = tokens[1] == "." and _repeats(tokens, tokenizer)  # "1. A to C 2. A to B"
        parts = items or _clauses(tokens, tokenizer) or parts
        units = {part: _repeats(part, tokenizer) or [part] for part in set(parts)}
        parts = [unit for part in parts for unit in units[part]]
    # An arrow that opens a phrase is a prompt or a bullet.
    words = {p: tuple(dropwhile(FORWARD.__eq__, filter(is_word, p))) for p in set(parts)}
    return [(p, words[p] if len(words[p]) <= MAX_PHRASE else ()) for p in parts if p]


def _has_roles(tokens: Tokens) -> bool:
    """Whether a line has roles but none twice, as one move does: "src A | aux B | dst C"."""
    names = [token for token in tokens if token in lexicon.NAMES]  # "with" may lead to anything
    source, spare, target = (sum(map(role.__contains__, names)) for role in lexicon.ROLES)
    return len(tokens) < 20 and source == target == 1 and spare <= 1


def _links(tokens: Tokens, tokenizer: Tokenizer) -> bool:
    """Whether two values have a word such as "to" between them."""
    values = [place for place, token in enumerate(tokens) if tokenizer.is_value(token)]
    return len(values) > 1 and not _LINKS.isdisjoint(tokens[values[0] + 1 : values[-1]])


def _clauses(tokens: Tokens, tokenizer: Tokenizer) -> list[Tokens] | None:
    """Cut at punctuation, if that leaves several clauses that each link two values."""
    if _STOPS.isdisjoint(tokens):
        return None
    links = cache(partial(_links, tokenizer=tokenizer))  # a long line says few different things
    parts: list[Tokens] = []
    done = begun = 0
    for end, token in enumerate(tokens, 1):
        if token in _STOPS or end == len(tokens):
            if links(tokens[begun:end]):  # what stands before it is a lead-in, such as "Disk 1,"
                parts.append(tokens[done:end])
                done = end
            begun = end
    if len(parts) < 2:
        return None
    if parts[0].count(":") > parts[-1].count(":"):  # a title leads the line
        cut = parts[0].index(":") + 1
        parts[:1] = parts[0][:cut], parts[0][cut:]
    return [*parts, tokens[done:]]


def _repeats(tokens: Tokens, tokenizer: Tokenizer) -> list[Tokens] | None:
    """Cut where the shape repeats, if each repeat has two values or more."""
    shape = tokenizer.mask(tokens)
    middle = median_low([k for k, token in enumerate(shape) if token in "0@"] or [0])
    for period in range(1, min(_LONGEST_REPEAT, len(shape) // 2 + 1) + 1):
        # Grow the stretch around the middle value in which every token returns one period later.
        first = last = max(0, min(middle - period // 2, len(shape) - period))
        while first > 0 and shape[first - 1] == shape[first - 1 + period]:
            first -= 1
        while last + period < len(shape) and shape[last] == shape[last + period]:
            last += 1
        end, unit = last + period, shape[first : first + period]
        whole, spare = divmod(end - first, period)
        # The last may lack its separator. Of three or more, its last name may run into a total.
        lacking = (shape if whole > 1 else tokens)[first + spare : first + period]
        if spare and not any(map(is_word, lacking)):
            whole, spare = whole + 1, 0
        if whole < 2 or end - first < len(shape) / 3:
            continue
        is_partial = whole == 2 and {"0", "@"} & {*shape[:first], *shape[end:]}
        names = {tokens[k] for k in range(first, end) if shape[k] == "@"}
        if not is_partial and shape.count(FORWARD) != 1 and _is_like_a_move(unit, whole, names):
            first += next((k for k in range(spare + 1) if unit[k].isalpha() or unit[k] in "(["), 0)
            cuts = [0, *range(first, first + whole * period + 1, period), len(tokens)]
            return [tokens[a:b] for a, b in pairwise(cuts)]
        if whole > 3 * _LONGEST_REPEAT:  # every longer period would only be a multiple
            break
    return None


def _is_like_a_move(unit: Tokens, times: int, names: set[str]) -> bool:
    values = unit.count("0") + unit.count("@")
    is_one_peg = values == 2 and {"0", "@"} <= set(unit) and (times == 2 or len(names) == 1)  # T1
    are_keys = values == 2 and times < 5 and {"=", ":"} & set(unit)  # as in src=A dst=C
    is_multiple = any(unit[: len(unit) // k] * k == unit for k in (2, 3))
    return values > 1 and len(set(unit)) > 1 and not (is_one_peg or are_keys or is_multiple)
