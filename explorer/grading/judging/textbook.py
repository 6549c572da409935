"""Finding the textbook solution in a list that fails, which is a sign that it was misread.

Its moves are known by their numbers alone, so this needs no puzzle and no order of the pegs.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, islice, pairwise, permutations, product
from unicodedata import normalize

from explorer.grading.reading.claims import A_LIST, PRINT_MOVES, Doubt, is_textbook_length
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.transcript import Moves, Transcript

_Pegs = tuple[str, ...]
_Offers = dict[int, set[_Pegs]]  # by line, the moves that it may mean

_LINK = re.compile(r"(?i:to(?!wer|tal|rre|ur|p\b)|para|nach|vers)|[-=]>|→")
# A capital is a word by itself, since spaces may be missing around it: "fromAvia", "ACTotal".
_WORD = re.compile(r"[a-z\u00df-\u052f]+|[A-Z]{3,}(?![a-z])|(?:(?<![\w>-])-)?\d+|[^\W\d]")
_MOST_WORDS = 40  # from one move to the next
_MOST_LISTS = 30  # in one file
_MOST_PATHS = 10  # beginnings of a solution that are followed at a time


def _move(k: int, pegs: _Pegs) -> _Pegs:
    """Move k, whatever the size. Move 6 leaves peg 0b110 & 0b101 = 4, which is 1 modulo 3."""
    return pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]


def second_solution(moves: Moves) -> int:
    """Where the second begins, if a list is nothing but solutions; or else 0.

    Each starts on the first one's peg, since a faulty recursion holds them too.
    """
    kinds, starts = list(moves.kinds), [0]
    while starts[-1] < len(moves):
        start = starts[-1]
        if kinds[moves.codes[start]].source != kinds[0].source or len(starts) > _MOST_LISTS:
            return 0
        rest = (move[1:] for move in islice(moves, start, None))
        starts.append(start + _length(rest))
    solutions = sum(end - start > 1 for start, end in pairwise(starts))
    if len(starts) < 3 or not solutions:
        return 0
    # A lone move solves the puzzle of one disk, but without a pause it is rather a slip.
    return starts[1] if solutions > 1 or all(map(moves.pauses_before, starts[1:-1])) else 0


def _length(moves: Iterator[_Pegs]) -> int:
    """The length of the longest solution that some moves begin with."""
    first, second = next(moves), next(moves, None)
    pegs = (first[0], second[1], first[1]) if second else ()
    if len(set(pegs)) < 3 or second != _move(2, pegs):
        return 1
    made = 2
    while next(moves, None) == _move(made + 1, pegs):
        made += 1
    disks = (made + 1).bit_length() - 1
    return (1 << disks) - 1


def in_the_text(transcript: Transcript) -> Iterator[Doubt]:
    """A second opinion, which knows no wording: the lines may name the solution's pegs in turn.

    A skipped or odd line may mean any two pegs that it names. Or every line means its last two.
    """
    text, moves = dict(transcript.text), transcript.moves
    read = {line: move[1:] for line, move in zip(moves.lines, moves, strict=True)}
    own = [name for name, _ in Counter(chain(*read.values())).most_common(3)]
    times = Counter(transcript.wordings)
    odd = {moves.lines[k] for k, wording in enumerate(transcript.wordings) if times[wording] == 1}
    odd |= {line for line in read for peg in read[line] if len(peg) > 1 and peg not in own}
    usual: _Offers = {line: {read[line]} for line in read.keys() - odd}
    for names in (own, "abc", "123", "012"):
        said = _names_by_line(text, names)
        any_two: _Offers = {line: set(combinations(said[line][:20], 2)) for line in text}
        last_two: _Offers = {line: {said[line][-2:]} for line in text}
        for offers, pegs in product((any_two | usual, last_two), permutations(names, 3)):
            if line := _misread(offers, read, pegs):
                yield Doubt.about(line, text[line], "may hold a move that was not read")


def at_even_steps(transcript: Transcript, passes: bool) -> Iterator[Doubt]:
    """Every so many words may be the pegs, whatever they are called and wherever lines end."""
    read = [move[1:] for move in transcript.moves]
    least = len(read) + (passes or _length(iter(read)) == len(read))  # more, if a solution was read
    least = max(least, A_LIST + bool(transcript.opening))  # boards of two disks look like one
    said = [(n, word) for n, text in transcript.head for word in _words(text)]
    words = [word for _, word in said]
    if passes and sum(map(transcript.moves.names().__contains__, words)) < 3 * len(read[1:]):
        return  # a longer solution would name the pegs twice as often
    first = sum(line < transcript.moves.lines[0] for line, _ in said)
    for source in range(max(0, first - 3 * _MOST_WORDS), min(first + _MOST_WORDS, len(words))):
        if any(length >= least for length in _solutions_from(source, words)):
            line = said[source][0]
            problem = f"From line {line} on, the text may hold other moves than were read."
            yield Doubt(line, problem, fix=PRINT_MOVES)


def _words(text: str) -> list[str]:
    return [*map(str.casefold, _WORD.findall(normalize("NFKC", text))), "\n"]


def _solutions_from(source: int, words: list[str]) -> Iterator[int]:
    """The lengths of the solutions that leave from a word, each with one distance between moves.

    Three moves come about by chance, so they count only if the words among them repeat.
    """
    # The second move leaves from where the first does, and the third from where the first lands.
    following = enumerate(words[source : min(source + _MOST_WORDS, (source + len(words)) // 2)])
    for step in (k for k, word in following if word == words[source]):
        for gap in (k for k in range(1, step) if words[source + k] == words[source + 2 * step]):
            places = range(source, len(words) - gap, step)
            length = _length((words[k], words[k + gap]) for k in places)
            three = words[source : source + 2 * step + gap]
            pegs = {*three[::step], *three[gap::step]}
            wording = ["" if w in pegs or re.fullmatch(r"\w|\d+", w) else w for w in three]
            if length > A_LIST or wording[step:] == wording[:-step]:
                yield length


def among_the_links(transcript: Transcript) -> Iterator[Doubt]:
    """Each move has a "to" or an arrow, which shows even where spaces and newlines are missing.

    So moves have run together if their lines have more of these, and as many as a solution.
    """
    moves = Counter(transcript.moves.lines)
    links = {line: len(_LINK.findall(text)) for line, text in transcript.text}
    # A banner has one too, so the skipped lines count only if they add half as many again.
    for lines, least in ((moves.keys() & links, moves.total() + 1), (links, moves.total() * 1.5)):
        total = sum(links[line] for line in lines)
        if total >= least and is_textbook_length(total):
            line = min(line for line in lines if links[line] > moves[line])
            problem = f"From line {line} on, the text has more moves than were read."
            yield Doubt(line, problem, fix="Give each move a line, and each peg a space before it.")


def _names_by_line(text: Mapping[int, str], names: Iterable[str]) -> dict[int, _Pegs]:
    """The names on each line that stand at the edge of a word, and have no minus sign."""
    peg = f"(?:{'|'.join(map(re.escape, names))})"
    find = re.compile(rf"(?<!(?<!\S)-)(?:(?:(?<![a-z])|(?<=to)){peg}|{peg}(?![a-z]))").findall
    return {line: tuple(find(fold(text[line][:300]))) for line in text}


def _misread(offers: _Offers, read: Mapping[int, _Pegs], pegs: _Pegs) -> int:
    """The first line that was read otherwise, if the lines offer a solution; or else 0."""
    paths = {0: 0}  # for so many moves of that solution, the first such line
    for line, pairs in offers.items():
        before = sorted(paths.items())[-_MOST_PATHS:]
        if line in read:  # it cannot be passed over
            paths = {}
        for made, misread in before:
            move = _move(made + 1, pegs)
            if move in pairs:
                paths.setdefault(made + 1, misread or (0 if move == read.get(line) else line))
    return max(paths.get(2**disks - 1, 0) for disks in range(2, len(offers).bit_length() + 2))
