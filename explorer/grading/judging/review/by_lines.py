"""A second opinion that knows no wording: line by line, the text may hold the textbook solution."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, combinations, permutations, product

from explorer.grading.reading.claims import A_LIST, Doubt
from explorer.grading.reading.outlines import Skipped, names_by_line
from explorer.grading.reading.remarks import kind_of
from explorer.grading.reading.textbook import is_textbook_length, textbook_move
from explorer.grading.reading.transcript import Transcript

_Pegs = tuple[str, ...]
_Lines = tuple[int, ...]
_Offers = dict[int, set[_Pegs]]  # by line, the moves that it may mean

LINK = re.compile(r"(?i:to(?!wer|tal|rre|ur|p\b)|para|nach|vers)|[-=]>|→")
_MOST_PATHS = 10  # beginnings of a solution that are followed at a time


def in_the_text(transcript: Transcript) -> Iterator[Doubt]:
    """A doubt if the lines name the solution's pegs in turn, but were read otherwise.

    A skipped or odd line may mean any two pegs that it names. Or every line means its last two.
    """
    text, moves, skipped = dict(transcript.excerpt.text), transcript.moves, Skipped(transcript)
    read = {line: move[1:] for line, move in zip(moves.lines, moves, strict=True)}
    own = [name for name, _ in Counter(chain(*read.values())).most_common(3)]
    times = Counter(transcript.wordings)
    odd = {moves.lines[k] for k, wording in enumerate(transcript.wordings) if times[wording] == 1}
    odd |= {line for line in read for peg in read[line] if len(peg) > 1 and peg not in own}
    usual: _Offers = {line: {read[line]} for line in read.keys() - odd}
    for names in (own, "abc", "123", "012"):
        said = names_by_line(text, names)
        any_two: _Offers = {line: set(combinations(said[line][:20], 2)) for line in text}
        if all(move not in any_two.get(line, ()) for line, move in read.items()):  # target first
            any_two |= {line: set(permutations(said[line][:20], 2)) for line in text.keys() - read}
        last_two: _Offers = {line: {said[line][-2:]} for line in text}
        for offers, pegs in product((any_two | usual, last_two), permutations(names, 3)):
            if line := _misread(offers, read, pegs, skipped):
                yield Doubt.unread(line, text[line])


def among_the_links(transcript: Transcript) -> Iterator[Doubt]:
    """Each move has a "to" or an arrow, which shows even where spaces and newlines are missing.

    So moves have run together if their lines have more of these, and as many as a solution.
    An arrow at the end of a line leads to no peg.
    """
    moves = Counter(transcript.moves.lines)
    # What is said at every step and has no room for two pegs is a prompt: "Press Enter to go on".
    often = (kind for kind, n in transcript.remarks.kinds.items() if n >= moves.total() > A_LIST)
    prompts = {kind for kind in often if kind.count("0") < 2}
    said = (line for line in transcript.excerpt.text if kind_of(line[1]) not in prompts)
    links = {line: len(LINK.findall(text.rstrip("-=>→ "))) for line, text in said}
    usual = min(links.get(line, 0) // moves[line] for line in moves)
    if usual > 1 and len(moves) > A_LIST:  # the wording has several, as <to>C</to> does
        links = {line: found // usual for line, found in links.items()}
    # A banner has one too, so the skipped lines count only if they add half as many again.
    for lines, least in ((moves.keys() & links, moves.total() + 1), (links, moves.total() * 1.5)):
        total = sum(links[line] for line in lines)
        if total >= least and is_textbook_length(total):
            line = min(line for line in lines if links[line] > moves[line])
            problem = f"From line {line} on, the text has more moves than were read."
            yield Doubt(line, problem, fix="Give each move a line, and each peg a space before it.")


def _misread(offers: _Offers, read: Mapping[int, _Pegs], pegs: _Pegs, skipped: Skipped) -> int:
    """The first line that was read otherwise, if the lines offer a solution; or else 0."""
    while lines := _read_otherwise(offers, read, pegs):
        if not (remarks := skipped.mostly_elsewhere(lines)):
            return lines[0]
        offers = {line: pairs for line, pairs in offers.items() if line not in remarks}
    return 0


def _read_otherwise(offers: _Offers, read: Mapping[int, _Pegs], pegs: _Pegs) -> _Lines:
    """The lines that were read otherwise, in the longest solution on offer."""
    paths: dict[int, _Lines] = {0: ()}  # for so many moves of a solution, such lines
    for line, pairs in offers.items():
        before = sorted(paths.items())[-_MOST_PATHS:]
        if line in read:  # it cannot be passed over
            paths = {}
        for made, misread in before:
            move = textbook_move(made + 1, pegs)
            if move in pairs:
                paths.setdefault(made + 1, misread if move == read.get(line) else (*misread, line))
    whole = [made for made in paths if made >= A_LIST and is_textbook_length(made)]
    return paths[max(whole)] if whole else ()
