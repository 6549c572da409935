"""A list that has been replayed, and a way to try other moves in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging.hints import outcome
from explorer.grading.judging.pauses import Pauses
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.setting import Attempt, set_up
from explorer.grading.reading.claims import Doubt, Form, Written
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.outlines import closing_words
from explorer.grading.reading.textbook import NO_CHANCE, has_its_disks, has_one_of_its_ends
from explorer.grading.reading.transcript import Transcript
from explorer.limits import MIN_PEGS


@dataclass(frozen=True)
class Case:
    """A list whose replay stops after `made` moves."""

    transcript: Transcript
    attempt: Attempt
    flags: Flags
    made: int

    @cached_property
    def moves(self) -> list[Written]:
        """The moves as written. Unpacking them takes memory, so a long list avoids this."""
        return list(self.transcript.moves)

    @cached_property
    def pauses(self) -> Pauses:
        return Pauses(self.transcript)

    @cached_property
    def without_closing_words(self) -> Transcript:
        """The transcript for a second opinion, which finds pegs even inside words and numbers."""
        whole, closing = self.transcript.excerpt, closing_words(self.transcript)
        head = [line for line in whole.head if line[0] not in closing]
        text = [line for line in whole.text if line[0] not in closing]
        return replace(self.transcript, excerpt=whole._replace(head=head, text=text))

    @cached_property
    def is_misprinted(self) -> bool:
        """Whether it fails among its first moves, though one peg of each is the textbook's."""
        moves = self.transcript.moves
        fails_early = self.made < NO_CHANCE and len(moves.names()) <= MIN_PEGS
        return fails_early and has_one_of_its_ends(move[1:] for move in moves)

    @cached_property
    def has_only_wrong_pegs(self) -> bool:
        """Whether it is illegal, though plain words name the disks of a whole solution in turn."""
        transcript, whole = self.transcript, 2**self.attempt.puzzle.disks - 1
        reading = transcript.reading
        names_disks = reading.is_explicit and reading.says_disk and not transcript.opening
        is_whole = self.made < whole == len(transcript.moves) == len(transcript.wordings)
        return names_disks and is_whole and has_its_disks([move.disk for move in self.moves])

    @cached_property
    def has_right_boards(self) -> bool:
        """Whether the boards that are printed with the moves would pass by themselves."""
        boards = self.transcript.by_boards
        return bool(boards and self.passes_as(boards, self.flags.disks))

    def unsettled(self, doubts: Iterable[Doubt]) -> Iterator[Doubt]:
        """The doubts that matter. If the disks show that no move is missing, other lines do not."""
        for doubt in doubts:
            is_aside = doubt.reason == "unclear_line" and self.has_only_wrong_pegs
            if not is_aside or doubt.line in self.transcript.moves.lines:
                yield doubt

    def passes(
        self, moves: list[Written], disks: int | None, form: Form | None = None
    ) -> Attempt | None:
        """The attempt with these moves, and its pegs inferred from them, if that would pass."""
        own = self.transcript
        reading = replace(own.reading, form=form or own.reading.form)
        others = Moves(zip(own.moves.lines, moves, strict=False))
        return self.passes_as(replace(own, reading=reading, moves=others), disks)

    def passes_as(self, rival: Transcript, disks: int | None) -> Attempt | None:
        """The attempt that another transcript describes, if that would pass."""
        flags = replace(self.flags, disks=disks)
        try:
            attempt = set_up(rival, order_pegs([rival], flags), flags)
            return attempt if outcome(attempt) else None
        except InputError:
            return None
