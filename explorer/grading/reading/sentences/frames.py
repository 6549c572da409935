"""Which value of a phrase is the step, the disk, the source and the target.

Phrases of one shape are laid under each other. Their columns are told apart by the words beside
them ("from", "disk") and by how they vary: steps count up, pegs take turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, count, pairwise
from statistics import mode

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Form, Written, take_turns
from explorer.grading.reading.tokens import BACKWARD, Tokenizer, Tokens, is_letter, is_number
from explorer.limits import MIN_PEGS

_SAYS_FROM = lexicon.FROM | lexicon.SOURCES
_SAYS_TO = lexicon.TO | lexicon.DESTINATIONS
_SAYS_SURELY_TO = lexicon.SURELY_TO | lexicon.DESTINATIONS
_DIRECTIONS = _SAYS_FROM | _SAYS_TO
_ROLES = lexicon.SOURCES | lexicon.SPARES | lexicon.DESTINATIONS
_LEADS = _DIRECTIONS | lexicon.PEG  # what stands before a peg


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


def find_frame(rows: Sequence[Tokens], tokenizer: Tokenizer, listed: bool) -> Frame | None:
    """The frame of phrases that share a shape, if any. `listed` ones open like "1." in a list."""
    table = _Columns(rows, tokenizer, listed)
    pair = max(table.pairs(), key=lambda pair: table.signs_of_pegs(*pair), default=None)
    return table.disk_and_target() or (table.two_pegs(*pair) if pair else None)


def _counts_up(column: Sequence[str]) -> bool:
    """Whether numbers rise as steps do, even if they start over. Disks rise half the time at most.

    >>> _counts_up("123456123"), _counts_up("1213121"), _counts_up("12312")
    (True, False, False)
    """
    rises = [int(after) - int(before) for before, after in pairwise(column)]
    up, down = sum(rise > 0 for rise in rises), sum(rise < 0 for rise in rises)
    return up > 3 * down and (up == len(rises) or len(set(column)) > MIN_PEGS)


def _is_ruler(column: Sequence[str], slips: int = 0) -> bool:
    """Whether a column runs 1 2 1 3 1 2 1, as disks do: the smallest moves every other time."""
    odd, even = column[::2], column[1::2]
    smallest = mode(odd)
    return len(column) > 2 and len(odd) - odd.count(smallest) + even.count(smallest) <= slips


def _are_textbook_disks(column: Sequence[str]) -> bool:
    """Whether a column has the disks of a solution, as it has if only the pegs are mixed up."""
    due = (str((move & -move).bit_length()) for move in count(1))  # the lowest bit that is set
    return len(column) >= 7 and all(map(str.__eq__, column, due))


class _Columns:
    def __init__(self, rows: Sequence[Tokens], tokenizer: Tokenizer, listed: bool) -> None:
        self.rows, self.words, self.known, self.listed = rows, rows[0], tokenizer.names, listed
        columns = enumerate(zip(*rows, strict=True))
        self.columns = {place: values for place, values in columns if tokenizer.is_value(values[0])}
        self.varying = [place for place, column in self.columns.items() if len(set(column)) > 1]
        self.numbers = [place for place in self.columns if is_number(self.words[place])]
        # The words that all rows share; a column that varies says nothing about its neighbours.
        self.fixed = ["" if p in self.varying else word for p, word in enumerate(self.words)]
        for place in self._roles():
            del self.columns[place]
        for place in self._codes():
            del self.columns[place]
            self.fixed[place] = "peg"
        self.bare = len(self.columns) == len(self.words)
        self.labels = {place: self._label(place) for place in self.columns}

    def _codes(self) -> list[int]:
        """The letters that come again before numbers, and so stand for "peg": "T1 T3"."""
        letters = [word for word in self.fixed if is_letter(word) and word not in lexicon.TO]
        return [p - 1 for p in self.numbers if p and letters.count(self.fixed[p - 1]) > 1]

    def _roles(self) -> list[int]:
        """The names of roles that only label the values after them: "source A target C"."""
        roles: list[int] = []
        for place in self.columns:
            if self.fixed[place] in _ROLES and place + 1 in self.columns and place - 1 not in roles:
                roles.append(place)
        values = {self.columns[place + 1] for place in roles}
        are_alike = len(values) > 1 and len({is_number(column[0]) for column in values}) == 1
        return roles if are_alike else []

    def _before(self, place: int) -> str:
        """The word before a value, passing over one such as "number"."""
        words = [w for w in self.fixed[max(0, place - 2) : place] if w not in lexicon.NUMBER]
        return words[-1] if words else ""

    def _label(self, place: int) -> str:
        """What a column seems to be if it is no peg: step, disk, spare, or other."""
        column, before = self.columns[place], self._before(place)
        after = "".join(self.fixed[place + 1 : place + 2])
        role = place - 1 if before in lexicon.PEG else place
        if self._before(role) in lexicon.SPARES and self._before(role - 1) not in ("from", "to"):
            return "spare"
        comes_twice = list(self.columns.values()).count(column) > 1
        is_a_peg = before in ("from", "to", *lexicon.PEG)
        if comes_twice and place in self.numbers and not is_a_peg and _is_ruler(column):
            return "disk"  # as in "pop 1 from 2, push 1 to 3"
        if place not in self.numbers or before in _LEADS or _follows_source(after):
            return ""
        if before in lexicon.DISK:
            return "disk"
        if before in lexicon.NO_DISK:
            return "other"
        is_enough = len(self.rows) > 3 or len(self.columns) > 2  # "1 2" and "2 3" are two moves
        counts = is_enough and place == self.numbers[0] and _counts_up(column)
        is_bullet = self.listed and not (place or after in lexicon.DISK or _is_ruler(column))
        if counts or is_bullet or before in lexicon.STEP:
            return "step"
        return "disk" if after in lexicon.DISK else ""

    def pairs(self) -> list[tuple[int, int]]:
        """The columns that could be the two pegs: they take turns, or are unlabelled and alike."""
        free = [place for place in self.columns if not self.labels[place]]
        alike = [pair for pair in combinations(free, 2) if self._are_alike(*pair)]
        varying = [p for p in self.varying if not (self.labels[p] and _is_ruler(self.columns[p]))]
        return alike + [pair for pair in combinations(varying, 2) if self._take_turns(*pair)]

    def _take_turns(self, first: int, second: int) -> bool:
        return take_turns(zip(self.columns[first], self.columns[second], strict=True))

    def _are_alike(self, first: int, second: int) -> bool:
        """Whether two columns both hold numbers, or letters, or words, or known names."""
        values = (set(self.columns[place]) for place in (first, second))
        kinds = [{(is_number(v), is_letter(v)) for v in some} for some in values]
        return bool(kinds[0] & kinds[1]) or {self.words[first], self.words[second]} <= self.known

    def signs_of_pegs(self, first: int, second: int) -> tuple[int, ...]:
        """The signs that two columns are the pegs of a move, the plainest first."""
        pair, link = (first, second), self._link(first, second)
        names = not set(pair) <= set(self.numbers) or self._spares(*pair)
        varying = sum(place in self.varying for place in pair)
        return (
            self.columns[first] != self.columns[second],
            not any(_are_textbook_disks(self.columns[place]) for place in pair),
            varying == 2 or (varying == 1 and link == 2),
            link == 2,
            len(self.rows) > 3 and self._take_turns(first, second),
            not any(self.labels[place] for place in pair),
            link,
            lexicon.BETWEEN.isdisjoint(chain(*self._sides(first, second))),  # a direction says more
            varying == 2,  # in "de A para a base B" the word "a" is no peg
            sum(set(self.columns[place]) <= set("abc") for place in pair),
            # Numbers before the pegs are steps or disks, and names after them are remarks.
            -first if names else first - second,
            -second if names else second,
        )

    def _sides(self, first: int, second: int) -> tuple[list[str], list[str]]:
        """The words that lead up to each peg, without an ending that both share ("the peg")."""
        values = (p for p in self.columns if p < first and self.fixed[p] not in _DIRECTIONS)
        start = max(0, first - 6, *(place + 1 for place in values))
        lead, gap = self.fixed[start:first], self.fixed[first + 1 : second]
        while len(gap) > 1 and lead and lead[-1] == gap[-1]:
            del lead[-1], gap[-1]
        return lead, gap

    def _link(self, first: int, second: int) -> int:
        """How many of the two pegs have a word that says "from" or "to"."""
        lead, gap = self._sides(first, second)
        if self._is_backward(first, second):
            return 1 + any(word in _SAYS_TO for word in lead)
        between = lexicon.BETWEEN.intersection(lead[-3:] + gap)
        return _leaves(lead[-4:], gap) + bool(between or _SAYS_TO.intersection(gap))

    def _is_backward(self, first: int, second: int) -> bool:
        """Whether the target is named first: "to C from A", "C <- A"."""
        lead, gap = self._sides(first, second)
        comes_from = [*map(_says_from, gap), *map(_follows_source, self.fixed[second + 1 :][:2])]
        goes_on = _leaves(lead, gap) and _cue(lead) not in _SAYS_TO
        is_forward = goes_on or bool(_SAYS_SURELY_TO.intersection(gap))
        return BACKWARD in gap or (any(comes_from) and not is_forward)

    def two_pegs(self, first: int, second: int) -> Frame | None:
        """The frame with these pegs, unless the rows are rather counts or states."""
        lead, gap = self._sides(first, second)
        spares = self._spares(first, second)
        linked, crowded = self._link(first, second) > 0, bool(spares)
        stays = sum(row[first] == row[second] for row in self.rows)
        is_data = crowded or stays * 3 > len(self.rows) or (self.bare and first > 2)
        is_a_series = self.bare and len(self.words) > max(5, len(self.rows))
        are_disks = self.labels[first] == self.labels[second] == "disk"  # "smaller(d1, d2)"
        # In "disk 1 from red to blue, 1 move" the word "to" does not lead to the last number.
        are_counts = second in self.numbers and self._before(second) not in _LEADS
        are_counts = are_counts and stays == len(self.rows)
        if is_a_series or ((is_data or are_disks) and not linked) or are_counts:
            return None
        disk, step = self._disk_and_step(first, second, spares)
        others = (p for p in self.columns if p < first or p not in self.numbers)
        stuck = len(self.rows) > 2 and any(map(self._is_stuck, {*others} - {first, second}))
        frame = Frame(first, second, disk, step, linked, crowded=crowded, stuck=stuck)
        frame = replace(frame, says_disk=disk is not None and self._says_disk(disk))
        if self._is_backward(first, second):
            return replace(frame, source=second, target=first, sure=True)
        sure = _leaves(lead, gap) or bool(_SAYS_SURELY_TO.intersection(gap))  # "on" is not sure
        if not sure and lexicon.BETWEEN.intersection(lead + gap):
            return replace(frame, sure=True, form="between")
        return replace(frame, sure=sure)

    def _says_disk(self, place: int) -> bool:
        """Whether a number is worded like "disk 2" or "move 2 from", but not "onto disk 2"."""
        if self._before(place) in lexicon.DISK:
            return self._before(place - 1) not in ("on", "onto", "of")
        is_moved = self._is_before_from(place) and self._before(place) in lexicon.MOVE
        return self.labels[place] == "disk" or is_moved

    def _is_before_from(self, place: int) -> bool:
        return not lexicon.FROM.isdisjoint(self.fixed[place + 1 :][:1])

    def _is_stuck(self, place: int) -> bool:
        """Whether a value stands where a disk would, but does not come and go as disks do."""
        label, before, value = self.labels[place], self._before(place), self.fixed[place]
        if before in lexicon.DISK or (label == "disk" and place in self.varying):
            return value not in _DIRECTIONS and not _is_ruler(self.columns[place])
        says_disks = label == "disk" or not lexicon.DISKS.isdisjoint(self.words[place:][:2])
        is_one = value == "1" and says_disks and "th" not in self.words  # "1 disk"
        is_total = not label and value == str(len(self.rows))  # "move 3/7"
        is_count = is_one or is_total or before in _LEADS or label in ("step", "other")
        return is_number(value) and not is_count

    def disk_and_target(self) -> Frame | None:
        """The frame of "disk 2 to B", "2B" or "2 left". The Spanish "a" is no peg here."""
        free = [p for p in self.columns if self.labels[p] in ("", "disk")]
        free = [p for p in free if self.fixed[p] not in _DIRECTIONS or p + 1 not in self.varying]
        if len(free) != 2 or not set(free).intersection(self.numbers):
            return None
        disk, target = sorted(free, key=lambda p: (p not in self.numbers, not self.labels[p]))
        lead, gap = self._sides(*free)
        arrives = BACKWARD in gap if target < disk else not _SAYS_TO.isdisjoint(gap)
        is_where_it_was = _SAYS_FROM.intersection(gap) or _leaves(lead, gap)
        is_worded = arrives and "is" not in gap
        is_worded |= disk < target and (self.bare or not lexicon.MOVE.isdisjoint(self.fixed))
        is_a_move = is_worded or _is_ruler(self.columns[disk][:7])  # a later move may be faulty
        if not is_a_move or is_where_it_was or self._may_be_pegs(disk, target):
            return None
        _, step = self._disk_and_step(disk, target, self._spares(disk, target))
        frame = Frame(None, target, disk, step, arrives, sure=True)
        if not set(self.columns[target]) <= lexicon.SIDES.keys():
            return replace(frame, form="target")
        # "To the left" may be a peg as well as a side, until a third peg would have been named.
        return None if len(self.rows) < (7 if arrives else 3) else replace(frame, form="side")

    def _may_be_pegs(self, disk: int, target: int) -> bool:
        """Whether both are numbers, with fewer than two signs that the first is a disk."""
        signs = (
            self.labels[disk] == "disk",
            _is_ruler(self.columns[disk]),
            self._before(target) in lexicon.PEG and self._before(disk) not in lexicon.PEG,
            any(row[disk] == row[target] for row in self.rows),
        )
        return target in self.numbers and sum(signs) < 2

    def _disk_and_step(
        self, first: int, second: int, spares: list[int]
    ) -> tuple[int | None, int | None]:
        """The columns beside the pegs that name the disk and that number the moves."""
        # A number that never changes is a count ("move 1 disk"), or the mark of a list ("1.").
        others = [place for place in self.numbers if place not in (first, second, *spares)]
        pegs = {self.columns[first], self.columns[second]}
        if pegs <= {self.columns[place] for place in others} and self._take_turns(first, second):
            others = [p for p in others if self.columns[p] not in pegs]  # "(1, 3): from 1 to 3"
        if self._names_more_pegs(first, second, spares):  # "A -> C, and disk 2 is on B"
            others = [place for place in others if place < second]
        live = [place for place in others if place in self.varying or len(self.rows) == 1]
        free = [p for p in live if not self.labels[p] and (p in self.varying or self.bare)]
        leading = [place for place in free if place < second]
        counted = tuple(map(str, range(1, max(len(self.rows), 3) + 1)))  # fewer may be disks
        steps = [p for p in live if self.labels[p] == "step" or self.columns[p] == counted]
        steps += [p for p in leading[:-1] if self.columns[p] != self.columns[leading[-1]]]
        named = [p for p in live if self.labels[p] == "disk"]
        # Of two numbers that are called disks, the one before "from" is the one that moves.
        called = sorted(filter(self._says_disk, others), key=self._is_before_from, reverse=True)
        likely = [*(p for p in called if p in named), *free]
        disks = [p for p in likely if _is_ruler(self.columns[p], slips=len(self.rows) > 6)]
        disks += [p for p in called if self._before(p) in lexicon.DISK]
        disks += named + leading[::-1]
        widths = [p for p in live if min(map(int, self.columns[p])) >= 10]  # as in 10, 20, 30
        disks = [place for place in disks if place not in steps[:1] + widths]
        return next(iter(disks), None), next(iter(steps), None)

    def _names_more_pegs(self, first: int, second: int, spares: list[int]) -> bool:
        """Whether a remark on another peg follows the move."""
        known = [self.columns[place] for place in (first, second, *spares, *self.numbers)]
        return any(place > second and self.columns[place] not in known for place in self.varying)

    def _spares(self, first: int, second: int) -> list[int]:
        """The other columns that always hold a third peg."""
        others = self.columns.keys() - {first, second}
        return [place for place in others if self._is_spare(first, second, place)]

    def _is_spare(self, first: int, second: int, place: int) -> bool:
        is_bare = self.bare and is_letter(self.words[place]) and is_letter(self.words[first])
        takes_turns = self.labels[place] != "disk" and self._take_turns(first, place)
        is_peg = is_bare or self.labels[place] == "spare" or takes_turns
        named = {self.words[first], self.words[second], self.words[place]}
        is_a_roll_call = named == set("abc") and not self._link(first, second)
        trios = ({row[first], row[second], row[place]} for row in self.rows)
        return (is_peg or is_a_roll_call) and all(len(trio) == 3 for trio in trios)


def _cue(words: Sequence[str]) -> str:
    """The last word that gives a direction."""
    return next((word for word in reversed(words) if word in _DIRECTIONS), "")


def _leaves(lead: Sequence[str], gap: Sequence[str]) -> bool:
    """Whether the words before or after a peg make it the source."""
    return any(map(_says_from, [_cue(lead), *lead[-1:]])) or any(map(_follows_source, gap))


def _says_from(word: str) -> bool:
    return word in _SAYS_FROM or (len(word) > 6 and word.endswith(lexicon.FROM_ENDINGS))


def _follows_source(word: str) -> bool:
    return word in lexicon.FROM_AFTER or word.endswith(lexicon.FROM_ENDINGS_AFTER)
