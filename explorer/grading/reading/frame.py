"""Where the parts of a move stand, in a sentence or in a row of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from explorer.grading.reading.claims import Form, Written
from explorer.grading.reading.tokens import is_number


@dataclass(frozen=True)
class Frame:
    """The places of a move's parts among the words of a phrase."""

    source: int | None
    target: int
    disk: int | None = None
    step: int | None = None
    linked: bool = False  # a word or an arrow joins the pegs
    sure: bool = False  # and leaves no doubt which is the source
    crowded: bool = False  # there is a third peg, as in the trace of a call
    form: Form = "whole"
    stuck: bool = False  # a value stands where a disk would, but names none
    says_disk: bool = False  # a word says which number is the disk
    says_move: bool = True  # it is surely one, unlike "from A using B" or "score 2 to 3"

    def move(self, words: Sequence[str]) -> Written:
        disk = "" if self.disk is None else words[self.disk]
        source = "" if self.source is None else words[self.source]
        return Written(int(disk) if is_number(disk) else None, source, words[self.target])

    def number(self, words: Sequence[str]) -> int | None:
        return None if self.step is None else int(words[self.step])

    def assumption(self) -> str:
        """The order of the parts, for a file that does not label them."""
        if self.form == "side":
            return "A disk goes to the next peg on that side; the last peg is left of the first."
        parts = {self.step: "step", self.disk: "disk", self.source: "from", self.target: "to"}
        order = ", ".join(parts[place] for place in sorted(p for p in parts if p is not None))
        return f"A move gives its values in the order {order}."
