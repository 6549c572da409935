"""Telling moves from a statement of the puzzle, which has a source and a target too.

A list shows itself by pegs that take turns. Where they never change, only the rest of the text
tells the two apart.
"""

import re
from collections import Counter
from collections.abc import Iterator

from explorer.grading.flags import Flags
from explorer.grading.judging.review.by_lines import LINK
from explorer.grading.judging.setting import Attempt
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import PRINT_MOVES, Doubt
from explorer.grading.reading.outlines import Outline, outline_of
from explorer.grading.reading.transcript import Transcript

_NUMBER = re.compile(r"(?<![A-Za-z\d])(?<!\d[.:-])\d\d?(?![.:-]?\d)")  # but not T3, 0.25 or 10:15
_COUNT = re.compile(r"(?:\bn ?[-<>] ?)?\d+", re.I | re.A)  # "n-1" and "n > 1" do not say 1
_DISK = re.compile(rf"(?<![a-z_])(?:{'|'.join(sorted(lexicon.DISK))})(?![a-z_])", re.I)


def doubts(transcript: Transcript, attempt: Attempt, flags: Flags) -> Iterator[Doubt]:
    """Moves may come with their steps, disks and total. None of those exceeds their number.

    So `{"n": 3, "from": "A", "to": "C"}` is no move, nor is a table of the fewest moves for each n.
    """
    moves, reading = transcript.moves, transcript.reading
    is_known = reading.exact or flags.pattern or flags.disks == len(moves) == 1
    never_change = reading.form == "whole" and len({move[1:] for move in moves.kinds}) == 1
    if is_known or transcript.opening or not (never_change and attempt.puzzle.between_towers):
        return
    has_disks = any(move.disk is not None for move in moves.kinds)
    if has_disks and any(_DISK.search(text) for _, text in transcript.excerpt.head):
        return  # a statement speaks of disks, and not of one disk
    numbers = _other_numbers(transcript, attempt)
    sizes = (int(number) for number, times in numbers.items() if not 1 < len(moves) <= times)
    if max(sizes, default=0) > len(moves):  # what every move repeats, such as an id, tells no size
        yield _states_the_puzzle(moves.lines[0])


def facts(transcript: Transcript) -> Iterator[Doubt]:
    """A lone move may be only the singular of lines such as "2 disks -> 3 moves"."""
    if len(transcript.moves) == 1:
        line = transcript.moves.lines[0]
        own = _singular(transcript.excerpt.text_on(line))
        alike = " ".join(text for _, text in transcript.remarks.sample() if _singular(text) == own)
        if max([0, *commentary.sizes(alike), *commentary.totals(alike)]) > 1:
            yield _states_the_puzzle(line)


def _singular(text: str) -> Outline:
    return outline_of(re.sub(r"\Bs\b", "", text[:200]), set())


def _states_the_puzzle(line: int) -> Doubt:
    problem = f"From line {line} on, the text seems to state the puzzle, not to make a move."
    return Doubt(line, problem, reason="no_moves", fix=PRINT_MOVES)


def _other_numbers(transcript: Transcript, attempt: Attempt) -> Counter[str]:
    """The numbers on the lines of the moves, other than their pegs."""
    # A start and a goal with such labels may have their size on a line of its own.
    skipped = {} if _labels_the_start(transcript) else dict(transcript.remarks.listed)
    said = "\n".join(text for line, text in transcript.excerpt.text if line not in skipped)
    moves, numbers = transcript.moves, Counter(_NUMBER.findall(said))
    told = max(len(moves), min(numbers[peg] for peg in moves.names()))  # a remark may repeat one
    return numbers - Counter(_NUMBER.findall(" ".join(attempt.puzzle.peg_names)) * told)


def lone_move(transcript: Transcript) -> Iterator[str]:
    """A warning if one move may be other text, or all that was made out of larger boards."""
    moves, reading = transcript.moves, transcript.reading
    if len(moves) != 1 or reading.family not in ("sentences", "columns", "states"):
        return
    (move,) = moves
    numbers = {n for _, text in transcript.remarks.sample() for n in _COUNT.findall(text)}
    has_context = transcript.remarks.kinds or _labels_the_start(transcript)
    may_be_a_title = move.disk is None and has_context and numbers != {"1"}
    says_little = not reading.labelled or reading.guessed  # any two values would do as well
    links = LINK.findall(transcript.excerpt.text_on(moves.lines[0]))
    has_more = move.disk is None and len(links) > 1  # "A->BA->C"
    if may_be_a_title or says_little or has_more or (transcript.opening and numbers - {"0", "1"}):
        yield f"Only one move was read, on line {moves.lines[0]}."


def _labels_the_start(transcript: Transcript) -> bool:
    """Whether the first move is worded like "Start: A, end: C"."""
    text = transcript.excerpt.text_on(transcript.moves.lines[0])
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return bool(lexicon.SOURCES.intersection(words) - transcript.moves.names())
