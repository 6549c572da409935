"""Peg names that no lexicon has: words that take turns in the same two places of a phrase."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, islice
from os.path import commonprefix

from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Line
from explorer.grading.reading.sentences.phrases import phrases
from explorer.grading.reading.tokens import Tokenizer, Tokens, is_number
from explorer.limits import MAX_PEGS


def strange_names(sample: Sequence[Line]) -> set[str]:
    """The names, of one word or of several, unless most pegs have ordinary ones."""
    tokenizer = Tokenizer()
    found = islice(phrases(((n, text[:5_000]) for n, text in sample), tokenizer), LAYOUT_LINES)
    rows = [tuple("0" if is_number(t) else t for t in p.tokens) for p in found if p.words]
    fits = [(len(t), len("".join(n)), sorted(n)) for t in _tables(rows) for n in _turns(t)]
    *_, names = max(fits, default=(0, 0, []))  # the most phrases, and then the fullest names
    strange = {name for name in names if not tokenizer.is_value(name)} - {lexicon.UNFILLED}
    letters = {word for name in names for word in name.split() if len(word) == 1}
    return set() if len(letters) > 1 else strange


def _tables(rows: list[Tokens]) -> Iterable[set[tuple[Tokens, ...]]]:
    """The phrases that are built alike, cut into cells, in each way of doing that."""
    uses = Counter(token for row in rows for token in set(row))
    # The wording is in more phrases than any peg is, and cuts them into cells. Or each word is one.
    wordings = [{"0", *(t for t in uses if uses[t] >= n)} for n in sorted(set(uses.values()))[-3:]]
    tables: dict[object, set[tuple[Tokens, ...]]] = defaultdict(set)
    for row in set(rows):
        tables[len(row)].add(tuple((token,) for token in row))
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
        columns.append({" ".join(cell[start : len(cell) - end]) for cell in cells})
    for one, other in combinations([column for column in columns if len(column) > 1], 2):
        words = set(" ".join(one | other).split())
        are_names = all(map(str.isalpha, words)) and not words & {"move", *lexicon.DISK}
        if are_names and one & other and len(one | other) <= MAX_PEGS and "" not in one | other:
            yield one | other
