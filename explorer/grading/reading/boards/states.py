"""A list of boards as a list of moves: a move is what changes from one board to the next."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mode

from explorer.grading.reading import commentary
from explorer.grading.reading.boards import shuffled
from explorer.grading.reading.claims import (
    A_LIST,
    Board,
    Claim,
    Doubt,
    Line,
    Move,
    Reading,
    Written,
)
from explorer.grading.reading.remarks import kind_of
from explorer.hanoi.model import LETTERS
from explorer.limits import MAX_DISKS

_GOAL = re.compile(r"(?:goal|target|desired)(?: \w+)?\W*(?::|$)|goal is", re.I)
_TWICE = "Each board comes twice, as it does if the smallest disk does not show."
_MOST_JUMPS = 10  # a search that prints what it tries has more
_PIECE_OF_A_STACK = re.compile(r"\d[\])]|[\[(]\d+,|^[\W\d]*\d[A-Z][a-z]")  # or "||321Done"
# Other brackets around numbers: those of a call, of a remark, and of the items of a menu.
_NO_STACK = re.compile(
    r"\w\([\w, ]*\)|\((?!\d+,)(?=[^()]*[^\W\d])[^()\[\]]*\)"
    r"|^[^\w\[\]]*\[?\d[\])](?=[ .:-]+[^\W\d]{2})"
)


def learn(layout: Reading, shown: list[Board], text: Sequence[Line]) -> Reading | None:
    """The reading of a file by its boards, given those in its head and the text around them."""
    aside = _before_the_start(shown, text)
    shown = [board for board in shown if board not in aside]
    if len(shown) < 2:
        return None
    states = _States(layout, shown, aside, _counters(text, len(shown)))
    changes = [(a, b) for a, b in pairwise(map(states.upright, shown)) if a.stacks != b.stacks]
    # One wrong board spoils two of the seven steps of three disks. More are a sign of other text.
    jumps = [b for a, b in changes if not _change(a, b)]
    are_slips = changes and len(jumps) <= min(len(changes) * 2 // 7, _MOST_JUMPS)
    # Two disks have so few boards that most steps are moves, even if the pegs change places.
    may_be_shuffled = jumps and len(changes) > 2 and (not are_slips or len(shown[0].disks) == 2)
    if may_be_shuffled and not (layout.nameless or aside) and (found := shuffled.followed(shown)):
        return learn(shuffled.layout(layout, jumps), found, text)
    if are_slips:
        notes = (*layout.assumptions, *states.notes)
        return replace(layout, recognise=states.recognise, assumptions=notes, labelled=True)
    line = (jumps or shown)[0].line
    what = "only a first and a last state" if len(changes) == 1 else "no list of moves"
    problem = f"The boards are {what}: no single move leads to that on line {line}."
    fix = "Print every move, or the board after every move with the pegs in one order."
    return Reading("states", lambda _: iter([Doubt(line, problem, "refuses", "no_moves", fix)]))


def _before_the_start(shown: list[Board], text: Sequence[Line]) -> set[Board]:
    """The early boards that only show the aim, or a first tower that is still being built."""
    goals = {a for a, b in pairwise(shown[:3]) if _is_goal(a, b, shown[-1], text)}
    disks = mode(board.disks for board in shown)
    start = next(k for k, board in enumerate(shown) if board.disks == disks)
    early = shown[:start] if shown[start].is_tower else []
    shows_moves = len({board.stacks for board in early}) > len({board.disks for board in early})
    return goals if shows_moves else goals.union(early)


def _counters(text: Sequence[Line], boards: int) -> set[str]:
    """The remarks that come with each board and have a new number each time, as "[4]" may."""
    kinds = Counter(map(kind_of, {said.strip() for _, said in text}))
    return {remark for remark in kinds if kinds[remark] >= max(boards - 1, A_LIST)}


def _is_finished(board: Board) -> bool:
    return board.is_tower and not board.stacks[0]


def _is_goal(board: Board, following: Board, last: Board, text: Sequence[Line]) -> bool:
    """Whether an early board only shows the aim: the list jumps back, or its title says so."""
    titles = [title for n, title in text if 0 <= board.line - n < 3 and title.strip()]
    is_titled = bool(titles and _GOAL.search(titles[-1][-300:]))
    jumps_back = len(following.stacks[0]) > 1 and following.disks == board.disks
    if _is_finished(board):
        return is_titled or jumps_back
    return is_titled and board.stacks == last.stacks


class _States:
    def __init__(
        self, layout: Reading, shown: list[Board], aside: set[Board], counters: set[str]
    ) -> None:
        self.layout, self.aside, self.counters = layout, aside, counters
        self.pegs = shown[0].labels or tuple(LETTERS[: len(shown[0].stacks)].lower())
        self.unmade = Written(None, *self.pegs[:2])  # is counted, but the replay stops before it
        # A board may come again when a tower is done, or when a call begins or returns.
        self.repeats = sum(a.stacks == b.stacks for a, b in pairwise(shown)) > 1
        # The smallest disk makes every other move, and a picture may draw it just like the pole.
        twins = (a.stacks == b.stacks for a, b in zip(shown[::2], shown[1::2], strict=False))
        self.may_hide_a_disk = not layout.labelled and all(twins)
        # In a stack that rises, the end at which disks come and go is the top.
        tall = next((stack for board in shown for stack in board.stacks if len(stack) > 1), (1, 0))
        pairs = [p for a, b in pairwise(shown) for p in zip(a.stacks, b.stacks, strict=False)]
        at_end = sum(old[:-1] == new for old, new in pairs if new)
        at_start = sum(old[1:] == new for old, new in pairs if new)
        self.direction = -1 if tall[0] < tall[-1] and at_end <= at_start else 1
        self.sign = -1 if tall[0] < tall[-1] and at_end > at_start else 1
        self.notes = ["Each peg lists its top disk first."] if self.direction < 0 else []
        self.notes += ["The boards number the disks from the largest."] if self.sign < 0 else []

    def upright(self, board: Board) -> Board:
        """A board with its pegs in order, each from the bottom up, and large numbers below."""
        stacks = board.stacks
        if sorted(board.labels) == sorted(self.pegs):  # a recursion often shuffles them
            stacks = tuple(stacks[board.labels.index(peg)] for peg in self.pegs)
        turned = (tuple(self.sign * disk for disk in stack[:: self.direction]) for stack in stacks)
        return Board(board.line, tuple(turned), self.pegs if board.labels else ())

    def recognise(self, lines: Iterable[Line]) -> Iterator[Claim]:
        first = before = None
        rank: dict[int, int] = {}
        idle = None  # the line of a board that shows no move, which is harmless if none follows
        unread: list[Line] = []  # the lines with numbers since the last board
        titles = 0  # how many stood before that board; as many again are no sign of a lost one
        for claim in self.layout.recognise(lines):
            if not isinstance(claim, Board):
                yield from _remarks(claim, before, self.counters)
                if isinstance(claim, tuple) and re.search(r"\d", claim[1]):
                    unread.append(claim)
                continue
            if claim in self.aside:
                continue
            after = self.upright(claim)
            if not (first and before):
                first, rank = after, {size: disk for disk, size in enumerate(after.disks, 1)}
                yield _checked(first)
                yield from [Doubt(first.line, _TWICE, "warns")] if self.may_hide_a_disk else ()
            elif len(after.stacks) != len(self.pegs):
                problem = f"The board on line {after.line} has other pegs than the first."
                yield Doubt(after.line, problem, "refuses", fix="Print every peg each time.")
                return
            elif after.stacks == before.stacks:
                idle = idle or (None if self.repeats or after.is_tower else after.line)
            else:
                yield from [Move(idle, self.unmade, fault="no disk moves")] if idle else ()
                if change := _change(before, after):
                    size, source, target = change
                    move = Written(rank.get(size), self.pegs[source], self.pegs[target])
                    yield Move(after.line, move)
                else:
                    yield from self._jump(first, before, after, unread[titles:])
                idle = None
            before, titles = after, len(unread)
            unread.clear()

    def _jump(
        self, first: Board, before: Board, after: Board, extra: list[Line]
    ) -> Iterator[Claim]:
        """A step that is no move is a fault, unless it leads from the end back to the start."""
        starts_over = _is_finished(before) and before is not first
        if starts_over:
            yield Doubt.restart(after.line, "a board follows the finished tower")
        elif extra:
            yield Doubt.about(*extra[0], "may be a board")
        is_the_start = after.stacks == first.stacks or len(after.stacks[0]) == len(first.disks)
        if not (starts_over and is_the_start):
            yield Move(after.line, self.unmade, fault="no single move leads to the next state")


def _remarks(claim: Claim, board: Board | None, counters: set[str]) -> Iterator[Claim]:
    """What is no board, without the titles and the punctuation of boards."""
    if not isinstance(claim, tuple) or commentary.leaves_out(claim[1][-300:]):
        yield claim
    elif re.search(r"\w|^\.$", claim[1]) and not (board and board.line == claim[0]):
        yield claim
        is_a_piece = _PIECE_OF_A_STACK.search(_NO_STACK.sub("", claim[1]))
        if is_a_piece and kind_of(claim[1]) not in counters:
            yield Doubt.about(*claim)


def _checked(first: Board) -> Board | Doubt:
    ordered = all(list(stack) == sorted(stack, reverse=True) for stack in first.stacks)
    if ordered and len(set(first.disks)) == len(first.disks) <= MAX_DISKS:
        return first
    problem = f"The first state, on line {first.line}, is no legal board."
    return Doubt(first.line, problem, "refuses", fix="Mend it.")


def _change(before: Board, after: Board) -> tuple[int, int, int] | None:
    """The disk, source and target of the one change, which need not be a legal one."""
    old, new = before.stacks, after.stacks
    changed = [peg for peg in range(len(old)) if len(old) == len(new) and old[peg] != new[peg]]
    if len(changed) != 2:
        return None
    source, target = sorted(changed, key=lambda peg: len(new[peg]) - len(old[peg]))
    gone = [disk for disk in old[source] if disk not in new[source]]
    if len(gone) != 1 or new[source] != tuple(disk for disk in old[source] if disk not in gone):
        return None
    landed = (*old[target], *gone)
    slid_under = new[target] == tuple(sorted(landed, reverse=True))
    return (gone[0], source, target) if new[target] == landed or slid_under else None
