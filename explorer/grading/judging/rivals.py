"""Withholding a verdict that rests on a guess.

Some of a reading is only the likelier of two. If the list fails, and would pass had the guess gone
the other way, then it is the reader that may be wrong. So the list gets no verdict, not a pass.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Set
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain, pairwise, product
from operator import ne

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging import accidents, textbook, unread
from explorer.grading.judging.hints import outcome, turned_round, upside_down
from explorer.grading.judging.pauses import Pauses
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.repeats import second_solution
from explorer.grading.judging.replay import replay, states
from explorer.grading.judging.setting import Attempt, set_up
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import (
    A_LIST,
    PRINT_MOVES,
    Doubt,
    Form,
    Written,
    is_textbook_length,
)
from explorer.grading.reading.transcript import Moves, Transcript
from explorer.grading.verdict import Verdict
from explorer.hanoi.model import move_between
from explorer.spelling import option

_LIKELIEST = 10  # no more rivals of one kind are tried


class Rivals:
    """The other readings of a list that stops after `made` moves."""

    def __init__(self, transcript: Transcript, attempt: Attempt, flags: Flags, made: int) -> None:
        self.transcript, self.attempt, self.flags, self.made = transcript, attempt, flags, made
        self.lines, self.pauses = transcript.moves.lines, Pauses(transcript)
        self.is_in_the_head = 0 < len(self.lines) == len(transcript.wordings)
        self.may_hide_moves = not (transcript.opening or transcript.reading.exact)
        self.head_may_hide_moves = self.may_hide_moves and not transcript.is_plain
        # Where the size is inferred, a part of a solution may pass for that of fewer disks.
        self.is_size_open = flags.disks is None and attempt.puzzle.between_towers

    @cached_property
    def moves(self) -> list[Written]:
        return list(self.transcript.moves)

    @cached_property
    def rows(self) -> list[list[str]]:
        """The values of each move, whatever they were taken for."""
        return [[str(value) for value in move if value not in (None, "")] for move in self.moves]

    def doubts(self, verdict: Verdict) -> Iterator[Doubt]:
        fails = verdict in ("illegal", "unfinished")
        if fails and self.lines and not self.transcript.gap:
            yield from self._several_lists()
        if verdict == "illegal":
            yield from self._in_another_order()
        if fails and self.is_in_the_head:
            yield from chain(self._in_other_columns(), self._as_sides(), self._from_the_largest())
            yield from self._without_the_disks()
        is_in_doubt = verdict != "optimal" or (len(self.lines) == 1 and self.is_size_open)
        if is_in_doubt and self.is_in_the_head and self.head_may_hide_moves:
            yield from textbook.in_the_text(self.transcript)
            yield from textbook.among_the_links(self.transcript)
        if fails and self.is_in_the_head:
            yield from self._without_some_lines()
            yield from accidents.doubts(self.transcript, self.attempt, self.flags, self.made)

    def unread_solutions(self, verdict: Verdict) -> Iterator[Doubt]:
        """Even a pass may be misread: every other move of a solution solves one disk fewer."""
        passes = verdict == "optimal"
        if self.lines and self.head_may_hide_moves and (not passes or self.is_size_open):
            yield from unread.doubts(self.transcript, passes)
        if verdict in ("illegal", "unfinished") and self.may_hide_moves:
            yield from chain(self._in_the_tail(), self._with_a_value_cut())

    def _in_the_tail(self) -> Iterator[Doubt]:
        """A long list may fail only at its end. The last moves of a solution solve three disks."""
        first = self.made - self.made % 8
        is_at_the_end = first < len(self.lines) <= first + 8 and is_textbook_length(first + 7)
        if is_at_the_end and (end := self.transcript.from_move(first)).text:
            yield from chain(textbook.in_the_text(end), unread.doubts(end, passes=False))

    def _with_a_value_cut(self) -> Iterator[Doubt]:
        """Other text may lengthen a value at either end: a total of 7 makes 17 of disk 1."""
        if not self.lines or self.made not in (0, len(self.lines) - 1):
            return
        moves = self.transcript.moves  # a long list is unpacked only if there is a cut to try
        failed, pegs = list(moves.kinds)[moves.codes[self.made]], moves.names()
        used: list[Set[object]] = [{kind.disk for kind in moves.kinds}, pegs, pegs]
        holds = str.startswith if self.made + 1 == len(moves) else str.endswith
        cuts = (
            [value, *(cut for cut in known if holds(str(value), str(cut)))]
            for value, known in zip(failed, used, strict=True)
        )
        for move in set(map(Written._make, product(*cuts))) - {failed}:
            mended = [*self.moves[: self.made], move, *self.moves[self.made + 1 :]]
            if self._passes(mended, self.flags.disks):
                line = self.lines[self.made]
                problem = f"Other text may run into the move on line {line}."
                yield Doubt(line, problem, fix="Put a newline between them.")

    def _passes(
        self, moves: list[Written], disks: int | None, form: Form | None = None
    ) -> Attempt | None:
        """The attempt with these moves, and its pegs inferred from them, if that would pass."""
        rival, flags = copy(self.transcript), replace(self.flags, disks=disks)
        rival.moves = Moves(zip(self.lines, moves, strict=False))
        rival.reading = replace(rival.reading, form=form or rival.reading.form)
        try:
            attempt = set_up(rival, order_pegs([rival], flags), flags)
            return attempt if outcome(attempt) else None
        except InputError:
            return None

    def _several_lists(self) -> Iterator[Doubt]:
        """Whole solutions may follow each other, have a line each, or lie beside a pause."""
        lines, total, pauses = self.lines, len(self.lines), self.pauses.before
        if second := second_solution(self.transcript, self.pauses):
            yield Doubt.restart(lines[second], "a whole solution follows another")
        failed = lines[min(self.made, total - 1)]
        first, end = bisect_left(lines, failed), bisect_right(lines, failed)
        if first and end - first >= A_LIST and self._passes(self.moves[first:end], None):
            yield Doubt.restart(failed, "a whole solution fills the line")
        for size in (2**disks - 1 for disks in range(2, total.bit_length() + 1)):
            if size < total and pauses(total - size) and self._passes(self.moves[-size:], None):
                yield Doubt.restart(lines[-size], "a whole solution begins")
            if size < total - 2 and pauses(size) and self._is_done_after(size):
                yield Doubt.restart(lines[size], "a whole solution has ended")

    def _is_done_after(self, length: int) -> bool:
        """Whether so many moves are a solution, and the rest fail at once or lead back."""
        leads_back = self.moves[-1].target == self.moves[0].source
        return bool((self.made == length or leads_back) and self._passes(self.moves[:length], None))

    def _in_another_order(self) -> Iterator[Doubt]:
        guessed, attempt = self.transcript.reading.guessed, self.attempt
        if guessed == "direction" and replay(turned_round(attempt)).made == len(attempt.codes):
            problem = "The wording does not tell source from target; only target first is legal."
            yield self._unclear(problem, f"Say which it is with {option('pattern')}.")
        if guessed == "sizes" and outcome(upside_down(attempt)):
            problem = "The states are legal only if their words name the smallest disk first."
            yield self._unclear(problem, "Print the largest first, or print the moves.")
        if guessed == "sequence":
            problem = "The moves stand in several lists, which may not be in the order of play."
            yield self._unclear(problem, "Print them as one list.")

    def _unclear(self, problem: str, fix: str) -> Doubt:
        return Doubt(self.attempt.lines[0], problem, reason="unclear_order", fix=fix)

    def _in_other_columns(self) -> Iterator[Doubt]:
        """Among numbers without labels, any may be the disk."""
        rows, wording = self.rows, set(self.transcript.wordings[0])
        is_open = "0" in wording and not wording & (lexicon.FROM | lexicon.DISK)
        if is_open and "".join(chain(*rows)).isdecimal():
            for place in range(min(map(len, rows))):
                moves = [_with_disk_at(place, row) for row in rows]
                if self._passes(moves, self.flags.disks, None if moves[0].source else "target"):
                    problem = "The numbers have no labels, and pass only with another as the disk."
                    yield self._unclear(problem, PRINT_MOVES)

    def _without_the_disks(self) -> Iterator[Doubt]:
        """A number that no word calls a disk may be a depth, a height or a count of the moves.

        If it is the disk in over two moves of three, it is that in the others too: they are slips.
        """
        named = [self.attempt.kinds[code].disk for code in self.attempt.codes]
        numbers = {disk for disk in named if disk is not None}
        if not (numbers and self.moves[0].source) or len(named) < A_LIST:
            return
        rises = [after - before for before, after in pairwise(sorted(numbers))]
        may_be_widths = len(rises) > 1 and set(rises) == {2}  # as in 1, 3, 5
        if self.transcript.reading.says_disk and not may_be_widths:
            return
        if rival := self._passes([m._replace(disk=None) for m in self.moves], self.flags.disks):
            moved = (move_between(*step).disk for step in pairwise(states(rival, len(named))))
            if sum(map(ne, named, moved)) * 3 >= len(named):
                line = self.lines[0]
                problem = f"From line {line} on, the moves pass only without their numbers."
                yield self._unclear(problem, "If those are disks, say so; or else leave them out.")

    def _as_sides(self) -> Iterator[Doubt]:
        """Two values that take turns after the disk may be left and right, as 1 and -1 are."""
        rows = self.rows
        sides = {row[-1] for row in rows}
        may_be_sides = len(sides) == 2 and not sides <= set("abc") and not self.transcript.opening
        has_disks = all(len(row) == 2 and row[0].isdecimal() for row in rows)
        if not (may_be_sides and has_disks) or self.transcript.reading.form == "side":
            return
        for right in sides:
            moves = [Written(int(d), "", "right" if side == right else "left") for d, side in rows]
            if self._passes(moves, self.flags.disks, "side"):
                problem = "The moves pass only if each names a disk and a direction."
                yield self._unclear(problem, "Print 'left' and 'right', or the two pegs.")

    def _from_the_largest(self) -> Iterator[Doubt]:
        """A move that names no source is found by its disk, so the numbering decides what it is."""
        disks = [move.disk for move in self.moves if move.disk is not None and not move.source]
        if len(disks) == len(self.moves):
            ends = min(disks) + max(disks)
            moves = [m._replace(disk=ends - d) for m, d in zip(self.moves, disks, strict=True)]
            if self._passes(moves, self.flags.disks):
                problem = f"The moves pass only if disk {min(disks)} is the largest."
                yield self._unclear(problem, "Number the disks from the smallest.")

    def _without_some_lines(self) -> Iterator[Doubt]:
        """The lines of one wording may be remarks, or all others. So may bare values or a count."""
        wordings, places = self.transcript.wordings, range(len(self.moves))
        rarest = Counter(wordings).most_common()[:-_LIKELIEST:-1]
        suspects = [{k for k in places if wordings[k] == odd} for odd, _ in rarest]
        many = min(A_LIST, len(places) // 3)  # each may have a call and a return
        suspects += [{*places} - some for some in suspects if many <= len(some) < len(places)]
        if not self.transcript.reading.labelled and self.moves[0].disk is not None:
            # Numbers may be any data. With the names of pegs, only the input is, at either end.
            data = places if self.moves[0].target.isdigit() else (0, places[-1])
            suspects += [{k} for k in data if abs(k - self.made) < _LIKELIEST]
        texts, disks = dict(self.transcript.text), self.attempt.puzzle.disks
        suspects += [{k} for k in places if self._may_count(k, texts.get(self.lines[k], ""))]
        for left_out in suspects:
            rest = [move for k, move in enumerate(self.moves) if k not in left_out]
            # A stray move may also have cut short the count of the disks.
            sizes: set[int | None] = {disks, self.flags.disks or max(disks, len(rest).bit_length())}
            are_apart = min(left_out) == len(rest) > 1 and self.pauses.before(len(rest))
            if are_apart or self._may_be_the_first_call(left_out, rest):
                sizes.add(self.flags.disks)  # or have dug up further ones
            if rest and any(self._passes(rest, size) for size in sizes):
                line = self.lines[min(left_out)]
                what = "may be no move, and the list passes without it"
                yield Doubt.about(line, texts.get(line, ""), what)

    def _may_count(self, place: int, text: str) -> bool:
        """Whether bare numbers end with the count of the other moves, or open with their size."""
        numbers, others = text.split(), len(self.moves) - 1
        is_the_size = place == 0 and numbers[:1] == [str(others.bit_length())]
        is_the_count = numbers[-1:] == [str(others)] and (len(numbers) == 1 or place in (0, others))
        return "".join(numbers).isdecimal() and (is_the_size or is_the_count)

    def _may_be_the_first_call(self, places: Set[int], rest: list[Written]) -> bool:
        """Whether some lines stand around the rest, and name the pegs of its middle move."""
        are_around = places <= {0, len(self.moves) - 1} and self.lines[0] < self.lines[-1]
        middle = {move[1:] for move in rest[len(rest) // 2 :][:1]}
        return are_around and {self.moves[k][1:] for k in places} == middle


def _with_disk_at(place: int, row: list[str]) -> Written:
    *_, source, target = "", *row[:place], *row[place + 1 :]
    return Written(int(row[place]), source, target)
