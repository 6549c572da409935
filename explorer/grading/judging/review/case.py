"""A list that has been replayed, and a way to try other moves in its place."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging.hints import outcome
from explorer.grading.judging.pauses import Pauses
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.setting import Attempt, set_up
from explorer.grading.reading.claims import Form, Written
from explorer.grading.reading.transcript import Moves, Transcript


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

    def passes(
        self, moves: list[Written], disks: int | None, form: Form | None = None
    ) -> Attempt | None:
        """The attempt with these moves, and its pegs inferred from them, if that would pass."""
        rival = copy(self.transcript)
        rival.moves = Moves(zip(rival.moves.lines, moves, strict=False))
        rival.reading = replace(rival.reading, form=form or rival.reading.form)
        return self.passes_as(rival, disks)

    def passes_as(self, rival: Transcript, disks: int | None) -> Attempt | None:
        """The attempt that another transcript describes, if that would pass."""
        flags = replace(self.flags, disks=disks)
        try:
            attempt = set_up(rival, order_pegs([rival], flags), flags)
            return attempt if outcome(attempt) else None
        except InputError:
            return None
