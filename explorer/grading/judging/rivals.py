"""Withholding a verdict that rests on a guess.

Some of a reading is only the likelier of two. If the list fails, and would pass had the guess gone
the other way, then it is the reader that may be wrong. So the list gets no verdict, not a pass.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain, combinations, permutations, product

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging.hints import outcome, upside_down
from explorer.grading.judging.pegs import order_pegs
from explorer.grading.judging.replay import replay
from explorer.grading.judging.setting import Attempt, set_up
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Doubt, Written
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.transcript import Moves, Transcript
from explorer.grading.verdict import Verdict
from explorer.spelling import option

_LIKELIEST = 10  # no more rivals of one kind are tried
_Pegs = tuple[str, ...]


class Rivals:
    """The other readings of a list that fails after `made` moves."""

    def __init__(self, transcript: Transcript, attempt: Attempt, flags: Flags, made: int) -> None:
        self.transcript, self.attempt, self.flags, self.made = transcript, attempt, flags, made
        self.lines, self.guessed = transcript.moves.lines, transcript.reading.guessed

    @cached_property
    def moves(self) -> list[Written]:
        return list(map(list(self.transcript.moves.kinds).__getitem__, self.transcript.moves.codes))

    def doubts(self, verdict: Verdict) -> Iterator[Doubt]:
        if verdict == "illegal":
            yield from chain(self._from_a_pause(), self._turned_round())
        is_in_the_head = 0 < len(self.lines) == len(self.transcript.wordings)
        if verdict in ("illegal", "unfinished") and is_in_the_head:
            yield from chain(self._in_other_columns(), self._with_steps_for_disks())
            yield from chain(self._without_some_lines(), self._by_accident())
        if verdict != "optimal" and is_in_the_head:
            yield from self._in_the_text()

    def _in_the_text(self) -> Iterator[Doubt]:
        """A second opinion, which knows no wording: the lines may name the textbook's pegs in turn.

        A skipped or odd line may mean any two pegs that it names. Or every line means its last two.
        """
        text, wordings = dict(self.transcript.text), self.transcript.wordings
        read = {line: move[1:] for line, move in zip(self.lines, self.moves, strict=True)}
        own, times = dict(Counter(chain(*read.values())).most_common(3)), Counter(wordings)
        odd = {self.lines[k] for k, wording in enumerate(wordings) if times[wording] == 1}
        odd |= {line for line in read for peg in read[line] if len(peg) > 1 and peg not in own}
        usual = {line: {read[line]} for line in read.keys() - odd}
        for names in (own, "abc", "123", "012"):
            peg = f"(?:{'|'.join(map(re.escape, names))})"  # at a word's edge, and with no minus
            find = re.compile(rf"(?<!(?<!\S)-)(?:(?:(?<![a-z])|(?<=to)){peg}|{peg}(?![a-z]))")
            said = {line: tuple(find.findall(fold(text[line][:300]))) for line in text}
            any_two = {line: set(combinations(said[line][:20], 2)) for line in text} | usual
            last_two = {line: {said[line][-2:]} for line in text}
            for offers, pegs in product((any_two, last_two), permutations(names, 3)):
                if line := _misread(offers, read, pegs):
                    yield Doubt.about(line, text[line], "may hold a move that was not read")

    def _passes(self, moves: list[Written], disks: int | None, if_legal: bool = False) -> bool:
        """Whether the file would pass with these moves, and its pegs inferred from them."""
        rival, flags = copy(self.transcript), replace(self.flags, disks=disks)
        rival.moves = Moves()
        for move in moves:
            rival.moves.add(0, move)
        if rival.reading.form == "whole" and not moves[0].source:
            rival.reading = replace(rival.reading, form="target")
        try:
            attempt = set_up(rival, order_pegs([rival], flags), flags)
            return replay(attempt).made == len(moves) if if_legal else bool(outcome(attempt))
        except InputError:
            return False

    def _from_a_pause(self) -> Iterator[Doubt]:
        """A whole solution, of any size, may begin with the illegal move, or lie beside a pause."""
        lines, total, half = self.lines, len(self.lines), len(self.lines) / 2
        remarks = [line for line, _ in self.transcript.listed if lines[0] < line < lines[-1]]
        starts = [total + 1 - 2**disks for disks in range(2, total.bit_length())]
        for first in starts + [bisect_right(lines, line) for line in remarks[-1:]]:
            pauses = first < total - 2 and lines[first] - lines[first - 1] > lines[-1] - lines[-2]
            is_break = pauses or 2 < first == self.made < total - 2
            if is_break and not self.attempt.fault and self._passes(self.moves[first:], None):
                yield Doubt.restart(lines[first], "a whole solution begins")
            elif pauses and first == self.made == half and self._passes(self.moves[:first], None):
                yield Doubt.restart(lines[first], "as many moves follow a whole solution")

    def _turned_round(self) -> Iterator[Doubt]:
        moves = self.moves if self.guessed == "direction" else []
        turned = [Written(disk, target, source) for disk, source, target in moves]
        if turned and self._passes(turned, self.flags.disks, if_legal=True):
            problem = "The wording does not tell source from target; only target first is legal."
            yield self._unclear(problem, f"Say which it is with {option('pattern')}.")
        if self.guessed == "sizes" and outcome(upside_down(self.attempt)):
            problem = "The states are legal only if their words name the smallest disk first."
            yield self._unclear(problem, "Print the largest first, or print the moves.")

    def _unclear(self, problem: str, fix: str) -> Doubt:
        return Doubt(self.attempt.lines[0], problem, reason="unclear_order", fix=fix)

    def _in_other_columns(self) -> Iterator[Doubt]:
        """Among numbers without labels, any may be the disk."""
        rows = [[str(value) for value in move if value not in (None, "")] for move in self.moves]
        wording = set(self.transcript.wordings[0])
        is_open = "0" in wording and not wording & (lexicon.FROM | lexicon.DISK)
        if is_open and "".join(map("".join, rows)).isdecimal():
            for place in range(min(map(len, rows))):
                if self._passes([_with_disk_at(place, row) for row in rows], self.flags.disks):
                    problem = "The numbers have no labels, and pass only with another as the disk."
                    yield self._unclear(problem, "Print each move like 'Move disk 1 from A to C'.")

    def _with_steps_for_disks(self) -> Iterator[Doubt]:
        """A column "n" may count the moves."""
        named, line = [move.disk for move in self.moves], self.lines[0]
        counts = len(named) > 2 and named in ([*range(k, k + len(named))] for k in (0, 1))
        if counts and self._passes([m._replace(disk=None) for m in self.moves], self.flags.disks):
            problem = f"From line {line} on, the disk goes up by one with each move."
            yield Doubt(line, problem, fix="If that numbers the moves, call it step.")

    def _without_some_lines(self) -> Iterator[Doubt]:
        """The lines of one wording may be remarks, and three bare values may be a board."""
        wordings, places = self.transcript.wordings, range(len(self.moves))
        rarest = Counter(wordings).most_common()[:-_LIKELIEST:-1]
        suspects = [{k for k in places if wordings[k] == odd} for odd, _ in rarest]
        if not self.transcript.reading.labelled and self.moves[0].disk is not None:
            suspects += [{k} for k in places if abs(k - self.made) < _LIKELIEST]
        for left_out in suspects:
            rest = [move for k, move in enumerate(self.moves) if k not in left_out]
            if rest and self._passes(rest, self.attempt.puzzle.disks):
                line = self.lines[min(left_out)]
                yield Doubt(line, f"Line {line} may be a remark or a board, and not a move.")

    def _by_accident(self) -> Iterator[Doubt]:
        """Signs that other text was taken for moves, whether or not any part of it passes."""
        line, wordings = self.lines[0], self.transcript.wordings
        if len(self.moves) < 3 and self.transcript.remarks.total() > 2 * len(self.moves):
            yield Doubt(line, f"Only line {line} is like a move, amid others.", reason="no_moves")
        names = {peg for move in self.attempt.kinds for peg in move[1:]}
        if len(names.difference(self.attempt.puzzle.pegs)) > 1:
            yield Doubt(line, f"From line {line} on, moves name several pegs that there are not.")
        # Only their layout tells bare moves from the rows of a picture, whose top is mostly zeros.
        blank = [list(map(str, move)).count("0") > 1 for move in self.moves]
        has_own_lines = len(set(self.lines)) == len(self.lines)
        for k, line in enumerate(() if self.transcript.reading.labelled else self.lines[1:], 1):
            if (has_own_lines and wordings[k] != wordings[k - 1]) or (blank[k] and blank[k - 1]):
                yield Doubt(line, f"Near line {line}, rows of a board may stand among the moves.")


def _misread(offers: Mapping[int, set[_Pegs]], read: Mapping[int, _Pegs], pegs: _Pegs) -> int:
    """The first line that was read otherwise, if the lines offer a textbook solution; or else 0."""
    paths = {0: 0}  # for so many moves of that solution, the first such line
    for line, pairs in offers.items():
        before, paths = sorted(paths.items())[-_LIKELIEST:], {} if line in read else paths
        for made, misread in before:
            k = made + 1  # whatever the size, move k goes from peg k & (k-1) to (k | (k-1)) + 1
            move = pegs[(k & made) % 3], pegs[((k | made) + 1) % 3]
            if move in pairs:
                paths.setdefault(k, misread or (0 if move == read.get(line) else line))
    return max(paths.get(2**disks - 1, 0) for disks in range(2, len(offers).bit_length() + 2))


def _with_disk_at(place: int, row: list[str]) -> Written:
    *_, source, target = "", *row[:place], *row[place + 1 :]
    return Written(int(row[place]), source, target)
