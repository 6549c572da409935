"""Whether a layout is real: boards show the same disks again and again, each once. Moves do not."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from explorer.grading.reading.claims import Board, Doubt, Line, Reading
from explorer.limits import MIN_PEGS


class Evidence:
    """What a layout finds in some lines."""

    def __init__(self, layout: Reading, sample: Sequence[Line]) -> None:
        claims = list(layout.recognise(sample))
        self.labelled = layout.labelled
        self.boards = [claim for claim in claims if isinstance(claim, Board)]
        self.torn = sum(isinstance(claim, Doubt) for claim in claims)
        proper = Counter(b.disks for b in self.boards if len(set(b.disks)) == len(b.disks))
        # The commonest disks, and how many boards show just those.
        self.disks, self.alike = max(proper.items(), key=itemgetter(1), default=((), 0))
        self.heights = [len(stack) for board in self.boards for stack in board.stacks]
        steps = list(pairwise(board.places for board in self.boards))
        self.travellers = {disk for old, new in steps for disk, _ in new - old}
        self.moves = [new - old for old, new in steps if len(new - old) == len(old - new) == 1]

    def fit(self) -> tuple[int, ...]:
        """The signs that the layout is real, the plainest first; none if it finds no boards.

        The pegs of moves may pass for labels, but come in no one order. A square grid that is read
        sideways opens with no tower. A cut through the disks finds fewer steps of one disk, and a
        whole tower may pass for a disk that moves once. A piece of the base may pass for a further
        disk, which never moves, and a rule for a further peg. A start and an end show no step, but
        the right cut finds the most disks that have moved.
        """
        if not self.alike or self._are_other_numbers():
            return ()
        if not (self._are_labelled_boards() if self.labelled else self._are_a_game()):
            return ()
        moving = {disk for move in self.moves for disk, _ in move}
        steps, has_tower = len(self.moves) * len(moving), self._opens_with_a_tower()
        size = len(self.disks) + len(self.boards[0].stacks)
        weight = max(steps * (1 + has_tower), 1)
        ties = steps, self.alike, len(self.travellers), -size
        return self._keep_their_order(), weight, has_tower, *ties

    def _are_other_numbers(self) -> bool:
        """Sooner or later a peg is empty and a disk lies on another, but for a short game."""
        is_flat = self.disks == (1, 2) and max(self.heights) == 1
        may_name_pegs = is_flat and self.alike > 2  # "from: 0, via: 1, to: 2"
        are_all_moves = len(self.boards) - 1 == len(self.moves) > 1
        return (all(self.heights) or may_name_pegs) and not are_all_moves

    def _are_labelled_boards(self) -> bool:
        """With labels they are boards even if the program loses a disk on the way."""
        first = self.boards[0]
        may_be_fields = first.labels and max(self.heights) == 1  # "from: 0, to: 2, depth: 2"
        return self._mostly_agree() or not (all(first.stacks) or may_be_fields)

    def _are_a_game(self) -> bool:
        """Indented moves can add up to a board by chance, but leave torn ones between."""
        is_one_disk = len(self.disks) == 1 and self.alike <= MIN_PEGS and self._keep_their_order()
        is_stacked = max(self.heights) > 1 or is_one_disk
        is_played = bool(self.moves) or self._opens_with_a_tower()
        are_whole = self.torn * 2 <= len(self.boards)
        return is_stacked and is_played and are_whole and self.alike > 1 and self._mostly_agree()

    def _opens_with_a_tower(self) -> bool:
        return self.boards[0].is_tower and len(self.disks) > 1

    def _keep_their_order(self) -> bool:
        return self.labelled or len({board.labels for board in self.boards}) == 1

    def _mostly_agree(self) -> bool:
        return self.alike * 2 > len(self.boards)
