"""Holding what a file says beside its moves, its counts and its boards, against the moves."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator

from explorer.grading.judging import replay
from explorer.grading.judging.setting import Attempt
from explorer.grading.reading.claims import Line
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.transcript import Transcript
from explorer.hanoi.puzzle import board_text
from explorer.wording import count, shortened

_MOVES = r"(?:moves|steps|attempts|movimientos|movimentos|züge|coups|mosse)"
_COUNT = re.compile(
    rf"(?<![\w^,.-])(?<!- )(\d[\d,]{{0,14}}) {_MOVES}\b"
    rf"|\b{_MOVES}\b[a-z ]{{0,30}}[:= ]+(\d{{1,12}})\W*$",
    re.I,
)
_SIZE = re.compile(
    r"\b(\d{1,4}) (?:dis[kc]s|rings)\b|\b(?:dis[kc]s|rings)\W{1,4}(\d{1,4})(?![\w.,])", re.I
)


def wrong_counts(transcript: Transcript, disks: int) -> Iterator[str]:
    """Warnings about numbers of moves and of disks that the text states and the moves belie."""
    moves = transcript.moves
    listed = sorted(transcript.examples.values()) if moves else []
    around = [line for line in listed if not moves.lines[0] < line[0] < moves.lines[-1]]
    bare = [(n, int(text)) for n, text in around if text.isdecimal() and len(text) < 12]
    counts = _stated(_COUNT, around) + [(line, value) for line, value in bare if value != disks]
    if counts and not transcript.gap and all(value != len(moves) for _, value in counts):
        (line, value), has = counts[-1], count(len(moves), "move")
        yield f"The count on line {line} says {value}, but the list has {has}."
    line, most = max(_stated(_SIZE, around), key=lambda size: size[1], default=(0, 0))
    if most > disks:
        yield f"Line {line} speaks of {count(most, 'disk')}, but the list is graded for {disks}."


def _stated(pattern: re.Pattern[str], lines: Iterable[Line]) -> list[tuple[int, int]]:
    found = ((line, match) for line, text in lines for match in pattern.finditer(text))
    return [(line, int((match[1] or match[2]).replace(",", ""))) for line, match in found]


def wrong_boards(transcript: Transcript, attempt: Attempt, made: int) -> Iterator[str]:
    """A warning for the first printed state that is wrong. Moves count; states are remarks."""
    puzzle, per_line = attempt.puzzle, Counter(board.line for board in transcript.boards)
    names = list(map(fold, puzzle.peg_names))
    boards = (b for b in transcript.boards if per_line[b.line] == 1 and len(b.stacks) == len(names))
    placed = [(bisect_right(attempt.lines, b.line), b.line, b.state(names)) for b in boards]
    placed = [(move, line, shown) for move, line, shown in placed if 0 < move <= made]
    if transcript.opening or not placed:
        return
    states = list(replay.states(attempt, placed[-1][0]))
    # Some programs print each move with the state that it is made in, or number from the largest.
    for lag, order in ((0, 1), (1, 1), (0, -1), (1, -1)):
        if all(shown == states[move - lag][::order] for move, _, shown in placed):
            return
    move, line = next((move, line) for move, line, shown in placed if shown != states[move])
    right = shortened(board_text(puzzle, states[move]), 200)
    yield f"The state given after move {move} is wrong, on line {line}; it should be {right}."
