"""Warnings where a file says something that its own moves belie: a count, a disk or a board."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product, starmap

from explorer.grading.judging import replay
from explorer.grading.judging.setting import Attempt
from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.claims import A_LIST, Line
from explorer.grading.reading.sequences import correspond
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.transcript import Transcript
from explorer.hanoi.puzzle import board_text
from explorer.wording import count, shortened


def warnings(transcript: Transcript, attempt: Attempt, made: int) -> Iterator[str]:
    """What the text says against an attempt whose first `made` moves are legal."""
    yield from _wrong_total(transcript, attempt)
    yield from _wrong_size(transcript, attempt)
    yield from _wrong_disks(transcript, attempt, made)
    yield from _stuck_disks(transcript) if made < len(attempt.lines) else ()
    yield from _wrong_boards(transcript, attempt, made)


def _wrong_total(transcript: Transcript, attempt: Attempt) -> Iterator[str]:
    """A warning if the text states a number of moves that the list belies."""
    around, moves = _around(transcript, attempt), len(attempt.lines)
    bare = [(n, int(t)) for n, t in around if t.isdecimal() and len(t) < 12]
    counts = [(line, value) for line, text in around for value in commentary.totals(text)]
    counts += [(line, value) for line, value in bare if value != attempt.puzzle.disks]
    if counts and not transcript.gap and all(value != moves for _, value in counts):
        line, value = counts[-1]
        yield f"The count on line {line} says {value}, but the list has {count(moves, 'move')}."


def _wrong_size(transcript: Transcript, attempt: Attempt) -> Iterator[str]:
    """A warning if the text speaks of another number of disks than the list is graded for."""
    lines, disks = attempt.lines, attempt.puzzle.disks
    # A trace comes again and again, but opens with the whole tower.
    before = (line for line in transcript.remarks.sample() if lines and line[0] < lines[0])
    remarks = sorted({*before, *_around(transcript, attempt)})
    sizes = ((line, value) for line, text in remarks for value in commentary.sizes(text))
    line, most = max(sizes, key=lambda size: size[1], default=(0, 0))
    # Fewer disks may be a part of the plan, but then that is said again.
    mentions = sum(n for kind, n in transcript.remarks.kinds.items() if commentary.sizes(kind))
    if most > disks or (0 < most < disks and mentions == 1):
        yield f"Line {line} speaks of {count(most, 'disk')}, but the list is graded for {disks}."


def _around(transcript: Transcript, attempt: Attempt) -> list[Line]:
    """The remarks before and after the moves. What comes again and again is a counter."""
    lines, remarks = attempt.lines, transcript.remarks
    rare = remarks.sample({kind for kind, times in remarks.kinds.items() if times < 3})
    return [line for line in rare if lines and not lines[0] < line[0] < lines[-1]]


def _wrong_disks(transcript: Transcript, attempt: Attempt, made: int) -> Iterator[str]:
    """A warning if a line beside each move names another disk than moves.

    Any numbering will do, unless it is negative.
    """
    if transcript.opening:  # its disks are those of its boards
        return
    disk_alone = cache(commentary.disk_alone)
    named = {n: name for n, text in transcript.excerpt.text if (name := disk_alone(text))}
    places = {bisect_right(attempt.lines, line) for line in named}
    counts_the_moves = len(set(named.values())) == len(named)
    if counts_the_moves or not len(named) == len(places) == made:
        return
    names: dict[int, str] = {}
    for line, disk in zip(named, replay.disks_moved(attempt, made), strict=True):
        name = names.setdefault(disk, named[line])
        if name != named[line] or name[0] == "-" or len(set(names.values())) < len(names):
            yield f"The disks named beside the moves are not those that move, as line {line} shows."
            return


def _stuck_disks(transcript: Transcript) -> Iterator[str]:
    """A warning if the numbers that illegal moves give their disks cannot be those of a puzzle."""
    if transcript.opening:  # its disks are those of its boards
        return
    named = {move.disk for move in transcript.moves.kinds}
    if any(disk is not None and disk < 0 for disk in named):
        yield "A disk has a negative number."
    elif len(named) == 1 and None not in named and len(transcript.moves) >= A_LIST:
        yield f"Every move names disk {named.pop()}."


def _wrong_boards(transcript: Transcript, attempt: Attempt, made: int) -> Iterator[str]:
    """A warning for the first printed state that is wrong. Moves count; states are remarks."""
    puzzle, per_line = attempt.puzzle, Counter(board.line for board in transcript.boards)
    names = list(map(fold, puzzle.peg_names))
    boards = [b for b in transcript.boards if per_line[b.line] == 1 and len(b.stacks) == len(names)]
    labels = boards[0].labels if boards else ()
    pegs = names if set(labels) <= set(names) else labels  # other labels keep their first order
    placed = [(bisect_right(attempt.lines, b.line), b.line, b.state(pegs)) for b in boards]
    placed = [(move, line, shown) for move, line, shown in placed if 0 < move <= made]
    is_a_list_of_its_own = len(placed) > 2 and placed[0][0] == len(attempt.lines)
    start = (len(attempt.lines), puzzle.start)  # it may be shown after the list, before the end
    placed[:-1] = [(move, n, shown) for move, n, shown in placed[:-1] if (move, shown) != start]
    if transcript.opening or not placed or is_a_list_of_its_own:
        return
    disks, *other_sizes = sorted({len(shown) for _, _, shown in placed})
    if disks > puzzle.disks or (disks < puzzle.disks and not other_sizes):
        yield f"The boards show {count(disks, 'disk')}, but the list is graded for {puzzle.disks}."
        return
    states = list(replay.states(attempt, min(placed[-1][0] + 1, made)))
    are_roles = labels and {*labels} <= lexicon.NAMES - {*names}  # they change pegs with each call
    agree = correspond if are_roles else str.__eq__

    # A board may show the state that the move above it is made in, or the one that the move below
    # it leads to. The last state may be printed besides. Some number the disks from the largest.
    def wrong(shift: int, order: int) -> list[tuple[int, int]]:
        return [
            (due, line)
            for move, line, shown in placed
            if not agree(shown[::order], states[due := min(move + shift, made)])
            and not (move == made and shown[::order] == states[made])
        ]

    faults = starmap(wrong, product((0, -1, 1), (1, -1)))
    # The convention that fits best counts, but the usual one if none fits most of the boards.
    for move, line in min(faults, key=lambda some: min(len(some), len(placed) / 2))[:1]:
        right = shortened(board_text(puzzle, states[move]), 200)
        yield f"The state given after move {move} is wrong, on line {line}; it should be {right}."
