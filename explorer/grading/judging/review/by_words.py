"""A second opinion that knows no wording and no lines: the text may spell the textbook solution.

A base case and a general case take turns, so a program's wording repeats after two moves. Cut into
rows of that width, its words have a column for the source and for the target of either case.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain, count, islice, permutations, product, takewhile, tee
from unicodedata import normalize

from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading.claims import A_LIST, PRINT_MOVES, Doubt, Line
from explorer.grading.reading.textbook import NO_CHANCE, agreement, textbook_move
from explorer.grading.reading.transcript import Transcript

_Columns = tuple[list[int], int]  # the places of the first two moves' pegs, and the width of a row

# A capital is a word by itself, since spaces may be missing around it: "fromAvia", "ACTotal".
_WORD = r"[a-z\u00df-\u052f]+|[A-Z]{3,}(?![a-z])|(?:(?<![\w>-])-)?\d+|[^\W\d]|\n"
_SIGNS = "0123456789abc"
_WIDEST = 80  # words in a row
_NEAR = 6  # lines: three moves may have two each


def doubts(transcript: Transcript, passes: bool) -> Iterator[Doubt]:
    """A doubt if more of the solution is spelt than was read."""
    moves = transcript.moves
    last = transcript.excerpt.head[-1][0]
    if passes:  # then it is misread from its beginning on, or not at all
        last = min(last, moves.lines[0] + LAYOUT_LINES)
    read = moves.lines[: bisect_right(moves.lines, last)]
    agreed = agreement(move[1:] for move in islice(moves, len(read)))
    if passes or agreed == len(read) < len(moves):
        agreed = len(read) * 3 // 2  # what was read may be every other move
    least = max(agreed + 1, min(len(read), NO_CHANCE), A_LIST)
    for lines in _spelt(transcript, last, least, len(read)):
        # A faulty list holds smaller solutions too, but those pass over some of its moves.
        meanwhile = read[: bisect_right(read, lines[-1])]
        needed = len(meanwhile) if len({*meanwhile} - {*lines}) < 2 else len(read) + 1
        if len(lines) // 2 >= needed:
            yield _doubt(lines[0])
    if len(moves) < least == A_LIST and _solves_two_disks(transcript):
        yield _doubt(moves.lines[0])


def _doubt(line: int) -> Doubt:
    problem = f"From line {line} on, the text may hold other moves than were read."
    return Doubt(line, problem, fix=PRINT_MOVES)


def _spelt(transcript: Transcript, last: int, least: int, read: int) -> Iterator[list[int]]:
    """The solutions in the words up to a line, and then in its signs: a peg may run into a word."""
    # Many boards spell much by chance. A few may be moves that were taken for boards.
    text = transcript.excerpt.text if len(transcript.boards) > A_LIST else transcript.excerpt.head
    text, first = [line for line in text if line[0] <= last], transcript.moves.lines[0]
    yield from _solutions(text, _WORD, first, least, read)
    names = sorted((name for name in transcript.moves.names() if name.strip(_SIGNS)), key=len)
    signs = "|".join([*map(re.escape, names), *_SIGNS])
    yield from _solutions(text, f"(?i){signs}", first, max(least, NO_CHANCE), read)


def _solutions(
    lines: list[Line], word: str, near: int, least: int, read: int
) -> Iterator[list[int]]:
    """The line of each peg in each solution that begins `near` a line and has `least` moves.

    With a target first it needs more than were `read`, or else it only shows swapped pegs.
    """
    find = re.compile(word).findall
    said = [(n, w) for n, text in lines for w in find(normalize("NFKC", f"{text}\n"))]
    words, first = [w.casefold() for _, w in said], bisect_left(said, (near,))
    for source in range(max(0, first - 2 * _WIDEST), min(first + _WIDEST, len(words))):
        short = _in_one_wording(source, words) if least <= A_LIST else ()
        for places, width in chain(short, _in_two_wordings(source, words, least)):
            rows = (place + row for row in count(0, width) for place in places)
            ahead, spelt = tee(takewhile(lambda place: place < len(words), rows))
            pegs = (words[place] for place in ahead)
            length = agreement(zip(pegs, pegs, strict=False))
            if length >= least and (places == sorted(places) or length > read):
                yield [said[place][0] for place in islice(spelt, 2 * length)]


def _in_two_wordings(source: int, words: list[str], least: int) -> Iterator[_Columns]:
    """The columns that spell seven moves from a word on, and have room for `least`."""
    rows = max(least, NO_CHANCE) // 2
    for width in range(4, min(_WIDEST, (len(words) - source - 1) // rows) + 1):
        one, two, three, again = words[source : source + 4 * width : width]
        if again != one or len({one, two, three}) < 3:  # disk 1 goes round the pegs
            continue
        for base, general in product((1, -1), repeat=2):  # -1 if the target comes first
            pegs = (one, three, two) if base > 0 else (three, two, one)
            moves = [textbook_move(k + 1, pegs) for k in range(NO_CHANCE)]
            columns = [*zip(*moves[::2], strict=True)][::base]
            columns += [*zip(*moves[1::2], strict=True)][::general]
            row, places = iter(range(source, source + width)), list[int]()
            for due in columns:
                fits = (p for p in row if (*words[p : p + len(due) * width : width],) == due)
                places += islice(fits, 1)
            if len(places) == 4:
                yield places[:2][::base] + places[2:][::general], width


def _in_one_wording(source: int, words: list[str]) -> Iterator[_Columns]:
    """The columns of as few as three moves, which count only if the words among them repeat."""
    # The second move leaves from where the first does, and the third from where the first lands.
    following = enumerate(words[source : min(source + _WIDEST // 2, (source + len(words)) // 2)])
    for step in (k for k, word in following if word == words[source]):
        for gap in (k for k in range(1, step) if words[source + k] == words[source + 2 * step]):
            three = words[source : source + 2 * step + gap]
            pegs = {*three[::step], *three[gap::step]}
            wording = ["" if w in pegs or re.fullmatch(r"\w|\d+", w) else w for w in three]
            if wording[step:] == wording[:-step]:
                yield [source + k for k in (0, gap, step, step + gap)], 2 * step


def _solves_two_disks(transcript: Transcript) -> bool:
    """Three moves make no columns. But the first and the last are worded alike, in either order."""
    moves, lines = transcript.moves, transcript.excerpt.text
    near = (text[-200:] for line, text in lines if abs(line - moves.lines[0]) < _NEAR)
    text, own = "\n".join(near), [re.escape(transcript.spelt(name)) for name in moves.names()]
    return any(
        re.search(rf"{a}(.{{0,40}}?){b}(?>.*?{one})(?>.*?{other}).*?{last}", text, re.S)
        for names in (own, "ABC", "abc", "123", "012")
        for a, b, c in permutations(names, 3)
        for last, pair in ((rf"{b}(?:\1){c}", (a, c)), (rf"{c}(?:\1){a}", (b, c)))
        for one, other in permutations(pair)
    )
