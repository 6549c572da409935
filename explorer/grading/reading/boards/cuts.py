"""Cutting a row of a picture into a cell for each peg.

The right cut is the one under which the same few cells turn up on different pegs. So no frame and
no background needs to be known.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import combinations, product

Row = tuple[str, ...]  # empty if the line is no row
Cut = Callable[[str], Row]

WIDEST = 400  # characters of a row
_FIGURE = re.compile(r"(?<![^\s|])(?:\[ *\d* *\]|\( *\d* *\))|[^\s,\[\]]+")
_RUN = re.compile(r"(\S)\1*")
_WALLS = " |│┃║"


def likely_cuts(times: Mapping[str, int], pegs: int) -> list[Cut]:
    """The cuts to try, given how often each line comes."""
    return [partial(_figures, pegs), *_even_cuts(times, pegs)]


def _figures(pegs: int, text: str) -> Row:
    figures = () if len(text) > WIDEST else tuple(_FIGURE.findall(text))
    return figures if len(figures) == pegs else ()


def _cells(walls: str, pegs: int, margin: int, width: int, text: str) -> Row:
    text, end = text.expandtabs(), margin + pegs * width
    cells = tuple(text[at : at + width].strip(walls) for at in range(margin, end, width))
    is_framed = text[:margin].strip(walls) == text[end:].strip(walls)  # by the same, or nothing
    return cells if is_framed else ()


def _even_cuts(times: Mapping[str, int], pegs: int) -> Iterator[Cut]:
    """The cuts into cells of one width. That is how far the same run moves from peg to peg."""
    columns = defaultdict(set)
    for run in (run for text in times for run in _RUN.finditer(text)):
        columns[run[0]].add(run.start())
    steps = ({abs(a - b) for a, b in combinations(seen, 2)} for seen in columns.values())
    widths = Counter(step for some in steps for step in some)
    # The commonest sign may be the background, and so may a floor. Or else they draw the disks.
    signs = Counter("".join(times))
    most = signs.total() / 2
    paper = [*(s for s in signs if s == "_" or (s != " " and signs[s] > most)), ""]
    likely = sorted(width for width, _ in widths.most_common(pegs + 1))  # multiples are common too
    for width, more in product(likely, paper):
        margins = range(max(1, max(map(len, times)) - (pegs - 1) * width))
        cuts = (partial(_cells, _WALLS + more, pegs, margin, width) for margin in margins)
        yield max(cuts, key=partial(_rows_explained, times))


def travellers_in(rows: Iterable[Row]) -> set[str]:
    """The cells that turn up on more than one peg."""
    pegs = Counter(cell for _, cell in {place for row in rows for place in enumerate(row)})
    return {cell for cell in pegs if pegs[cell] > 1}


def _rows_explained(times: Mapping[str, int], cut: Cut) -> int:
    """How many of the lines are rows of nothing but such cells."""
    rows = {text: row for text in times if len(set(row := cut(text))) > 1}
    travellers = travellers_in(rows.values())
    return sum(times[text] for text, row in rows.items() if travellers.issuperset(row))
