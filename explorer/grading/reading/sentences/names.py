"""Peg names that no lexicon has, or that no space sets apart. They show by taking turns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, islice, permutations
from os.path import commonprefix

from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Line
from explorer.grading.reading.sentences.phrases import phrases
from explorer.grading.reading.tokens import (
    GLUEABLE,
    Tokenizer,
    Tokens,
    fold,
    is_number,
    spelt,
    unglued,
)
from explorer.limits import MAX_PEGS, MIN_PEGS

_NOUNS = filter(str.isascii, lexicon.PEG)
_BESIDE_A_PEG = sorted({"from", "form", "to", "the", "move", "disk", "disc", *_NOUNS})
_SEAM = re.compile(f"({'|'.join(reversed(_BESIDE_A_PEG))})")  # "tower" is tried before "to"
_LINKED = re.compile(rf"\b(?:from|to) (?:(?:{'|'.join(_BESIDE_A_PEG)}) )*(\w+)")
_PAIR = re.compile(r"[\W\d]*?((?<!\d)\d{2,4}|[a-zA-Z]{2})\W*")
_WHOLE = lexicon.FILLER | lexicon.NAMES | lexicon.DISKS | lexicon.BANNER


def missing_spaces(sample: Sequence[Line], names: Sequence[str] = ()) -> dict[str, str]:
    """The words in which a name runs into the wording. A name is what another word has too.

    >>> missing_spaces([(1, "from red toblue"), (2, "blue to red, total")])
    {'toblue': 'to blue'}
    """
    text = " ".join(text[:500] for _, text in sample)
    words = set(GLUEABLE.findall(f"{text} {unglued(text)}".casefold()))
    whole = _WHOLE.union(fold(" ".join(names)).split())
    glued = {word: _SEAM.split(word) for word in words - whole if _SEAM.search(word)}
    uses = Counter([*words, *(name for parts in glued.values() for name in set(parts[::2]))])
    uses.subtract("s" for word in words if word[-1] == "s" and word[:-1] in lexicon.PEG)
    shared = {"", *"abc", lexicon.UNFILLED, *(name for name in uses if uses[name] > 1)}
    spaced = {w: " ".join(parts).strip() for w, parts in glued.items() if shared >= {*parts[::2]}}
    return spaced | _pairs_of_pegs(sample)


def _pairs_of_pegs(sample: Sequence[Line]) -> dict[str, str]:
    """Lines such as "13", "213" or "2sd", if they pair three characters in nearly every way."""
    ends = {match[1].lower() for _, text in sample if (match := _PAIR.fullmatch(text[:99]))}
    pairs = {end[-2:] for end in ends}
    for pegs in combinations({*"".join(pairs)}, MIN_PEGS) if len(pairs) < 10 else ():
        if len(turns := pairs & set(map("".join, permutations(pegs, 2)))) > 4:
            return {end: f"{end[:-2]} {end[-2]} {end[-1]}" for end in ends if end[-2:] in turns}
    return {}


def strange_names(sample: Sequence[Line], tokenizer: Tokenizer) -> set[str]:
    """The names, of one word or of several, unless most pegs have ordinary ones."""
    linked = {name for _, text in sample for name in _LINKED.findall(fold(text[:500]))}
    kinds = Counter(name.isalpha() for name in linked if name[1:] and name[0].isalpha())
    if len(kinds) > 1 and MIN_PEGS <= kinds.total() == len(linked) <= MAX_PEGS:
        return linked  # words and codes together: Start, A1, Dest
    found = islice(phrases(((n, text[:5_000]) for n, text in sample), tokenizer), LAYOUT_LINES)
    rows = [tuple("0" if is_number(t) else t for t in p.tokens) for p in found if p.words]
    terse = [tuple(t for t in row if t != "the" and t not in lexicon.PEG) for row in rows]
    tables = [*_tables(rows), *_tables(terse)]  # "the red peg" and "peg red" are the same
    fits = [(len(table), len("".join(n)), sorted(n)) for table in tables for n in _turns(table)]
    *_, names = max(fits, default=(0, 0, []))  # the most phrases, and then the fullest names
    twins = {name for name in names if " ".join(tokenizer.name_words(name)) in {*names} - {name}}
    strange = {name for name in names if not tokenizer.is_value(name)} - twins - {lexicon.UNFILLED}
    letters = {word for name in names for word in name.split() if len(word) == 1}
    return set() if len(letters) >= min(len(names), MIN_PEGS) else strange


def _tables(rows: list[Tokens]) -> Iterable[set[tuple[Tokens, ...]]]:
    """The phrases that are built alike, cut into cells, in each way of doing that."""
    alike = Counter(pair for row in rows for pair in Counter(row).items())
    uses = {token: times for (token, _), times in reversed(alike.most_common())}
    # The wording is alike in more phrases than a peg is, and cuts them into cells.
    wordings = [{"0", *(t for t in uses if uses[t] >= n)} for n in sorted(set(uses.values()))[-3:]]
    tables: dict[object, set[tuple[Tokens, ...]]] = defaultdict(set)
    for row in set(rows):
        tables[len(row)].add(tuple((token,) for token in row))  # or else each word is a cell
        for wording in wordings:
            runs = [(fixed, tuple(run)) for fixed, run in groupby(row, wording.__contains__)]
            cells = tuple(run for fixed, run in runs if not fixed)
            tables[tuple(run if fixed else () for fixed, run in runs)].add(cells)
    return tables.values()


def _turns(table: set[tuple[Tokens, ...]]) -> Iterator[set[str]]:
    """The names in each two columns that share their few names."""
    columns = []
    for cells in zip(*table, strict=True):  # without the words that all begin or end with
        start = len(commonprefix(cells))  # noqa: RUF071
        end = len(commonprefix([cell[start:][::-1] for cell in cells]))  # noqa: RUF071
        columns.append({spelt(cell[start : len(cell) - end]) for cell in cells})
    for one, other in combinations([column for column in columns if len(column) > 1], 2):
        words = set(" ".join(one | other).split())
        are_names = all(map(str.isalpha, words)) and not words & {"move", *lexicon.DISK}
        are_names = are_names and not words <= lexicon.FROM | lexicon.TO  # in either order
        if are_names and one & other and len(one | other) <= MAX_PEGS and "" not in one | other:
            yield one | other
