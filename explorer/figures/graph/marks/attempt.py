"""An attempt as marks on the state graph: its moves, its detours and its illegal move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from explorer.figures.canvas.themes import DASHED
from explorer.figures.graph.marks.mark import Mark, Remark
from explorer.figures.graph.marks.paths import Traveller, Walk
from explorer.figures.graph.painting import Name, Painting
from explorer.space.arrays import GraphArrays

_CLOSER, _DETOUR = 1, 2  # their pens


@dataclass(frozen=True)
class IllegalMove(Mark):
    """A cross on the state in which the move `number` was tried."""

    state: int
    number: int

    @property
    def steps(self) -> int:
        return self.number + 1

    def paint(self, painting: Painting) -> None:
        text, color = f"move {self.number} is illegal", painting.theme.detour
        painting.names.append(Name(self.state, text, color, first=self.steps, cross=True))


def attempt(
    graph: GraphArrays, states: Sequence[int], message: str, illegal_move: int | None
) -> list[Mark]:
    """The marks for the legal moves that lead through `states`, and for the verdict on them."""
    whole = Walk.through(states, "")
    was, now = graph.to_goal[whole.tails], graph.to_goal[whole.heads]
    closer = (now >= 0) & (now < was)

    def part(meaning: str, look: int, which: NDArray[np.bool_]) -> Walk:
        moves = whole.tails[which], whole.heads[which], whole.first[which]
        numbers = np.array(whole.numbers, np.int64)[which].tolist()
        walk = Walk(f"attempt: {meaning}", *moves, numbers, look, tints=False)
        return replace(walk, dash=DASHED if look == _DETOUR else (), all_numbered=True)

    sentence = f"The attempt: {message[0].lower()}{message[1:]}" if message else ""
    if len(whole.tails) < len(states) - 1:
        sentence += " A move that is repeated shows its first number."
    return [
        part("a move closer to the goal", _CLOSER, closer),
        part("a detour", _DETOUR, ~closer),
        Traveller(states, look=_CLOSER),
        *([] if illegal_move is None else [IllegalMove(states[-1], illegal_move)]),
        Remark(sentence.strip()),
    ]
