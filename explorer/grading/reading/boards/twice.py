"""Boards that come twice, as when they are drawn and written. Both must show the same game.

The further layout may show only some of the boards, and either may number its disks from the
largest.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from explorer.grading.reading.claims import Board, Claim, Line, Reading, is_unclaimed
from explorer.hanoi.model import State

_ORDERS = (1, -1)  # of the disks


def joined(first: Reading, further: Reading) -> Reading:
    """A layout that claims the boards of the first, and then drops those of the further one."""

    def recognise(lines: Iterable[Line]) -> Iterator[Claim]:
        claimed: list[Claim] = []

        def handed_on() -> Iterator[Line]:
            for claim in first.recognise(lines):
                if is_unclaimed(claim):
                    yield claim
                else:
                    claimed.append(claim)

        for line in further.left_over(handed_on()):
            yield from [*claimed, line]
            claimed.clear()
        yield from claimed

    return replace(first, recognise=recognise)


def are_alike(first: Sequence[Board], again: Sequence[Board]) -> bool:
    """Whether half of a further layout or more shows known boards, and so no other numbers."""
    known, shown = dict(_states(first)), [state for state, _ in _states(again)]
    return any(2 * sum(state[::k] in known for state in shown) >= len(shown) for k in _ORDERS)


def disagreement(first: Sequence[Board], again: Sequence[Board]) -> int | None:
    """The line of the first further board that is not among the others, or is out of turn."""
    stated = {b for b in again if b.is_tower and b.line < first[0].line}  # the start and the goal
    known = [state for state, _ in _states(first)]
    shown = list(_states([board for board in again if board not in stated]))
    lines = []
    for order in _ORDERS:
        due = (state[::order] for state in known)  # each search goes on from the last
        lines.append(next((line for state, line in shown if state not in due), 0))
    return max(lines) if all(lines) else None


def _states(boards: Sequence[Board]) -> Iterator[tuple[State, int]]:
    """Each new state with its line. Labelled stacks keep the order in which they first came."""
    for state, same in groupby(boards, lambda board: board.state(boards[0].labels)):
        yield state, next(same).line
