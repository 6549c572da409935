"""Phrases of one shape, laid under each other.

Their columns are told apart by the words beside them ("from", "disk") and by how they vary: steps
count up, disks follow the marks of a ruler, and pegs take turns.
"""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import mode

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST
from explorer.grading.reading.sentences.directions import DIRECTIONS, Link, follows_source
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.sequences import count_on, take_turns
from explorer.grading.reading.textbook import NO_CHANCE
from explorer.grading.reading.tokens import Tokenizer, is_letter, is_number
from explorer.limits import MIN_PEGS

_ROLES = lexicon.SOURCES | lexicon.SPARES | lexicon.DESTINATIONS
LEADS = DIRECTIONS | lexicon.PEG  # what stands before a peg
_LISTED = re.compile(r"\W*\d+ [.)] ")  # "1." opens an item of a list
_SMALL_A = re.compile(r" a (?![a-c]\b)")  # and so not written as the peg after it is


def _counts_up(column: Sequence[str]) -> bool:
    """Whether numbers rise as steps do, even if they start over. Disks rise half the time at most.

    >>> _counts_up("123456123"), _counts_up("1213121"), _counts_up("12312")
    (True, False, False)
    """
    rises = [int(after) - int(before) for before, after in pairwise(column)]
    up, down = sum(rise > 0 for rise in rises), sum(rise < 0 for rise in rises)
    return up > 3 * down and (up == len(rises) or len(set(column)) > MIN_PEGS)


def is_ruler(column: Sequence[str], slips: int = 0) -> bool:
    """Whether a column runs 1 2 1 3 1 2 1, as disks do: the smallest moves every other time."""
    odd, even = column[::2], column[1::2]
    smallest = mode(odd)
    return len(column) > 2 and len(odd) - odd.count(smallest) + even.count(smallest) <= slips


class Columns:
    """The values of some phrases, by their place among the words."""

    def __init__(self, phrases: Sequence[Phrase], tokenizer: Tokenizer) -> None:
        self.rows, self.known = [phrase.words for phrase in phrases], tokenizer.names
        self.words, self.text = phrases[0].words, phrases[0].text
        self.listed = bool(_LISTED.match(" ".join(phrases[0].tokens[:8])))
        columns = enumerate(zip(*self.rows, strict=True))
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

    def before(self, place: int) -> str:
        """The word before a value, passing over one such as "number"."""
        words = [w for w in self.fixed[max(0, place - 2) : place] if w not in lexicon.NUMBER]
        return words[-1] if words else ""

    def _label(self, place: int) -> str:
        """What a column seems to be if it is no peg: step, disk, spare, or other."""
        column, before = self.columns[place], self.before(place)
        after = "".join(self.fixed[place + 1 : place + 2])
        role = place - 1 if before in lexicon.PEG else place
        if self.before(role) in lexicon.SPARES and self.before(role - 1) not in ("from", "to"):
            return "spare"
        comes_twice = list(self.columns.values()).count(column) > 1
        is_a_peg = before in ("from", "to", *lexicon.PEG)
        if comes_twice and place in self.numbers and not is_a_peg and is_ruler(column):
            return "disk"  # as in "pop 1 from 2, push 1 to 3"
        if place not in self.numbers or before in LEADS or follows_source(after):
            return ""
        if before in lexicon.DISK:
            return "disk"
        if before in lexicon.NO_DISK:
            return "other"
        is_enough = len(self.rows) > 3 or len(self.columns) > 2  # "1 2" and "2 3" are two moves
        counts = is_enough and place == self.numbers[0] and _counts_up(column)
        is_bullet = self.listed and not (place or after in lexicon.DISK or is_ruler(column))
        if counts or is_bullet or before in lexicon.STEP:
            return "step"
        return "disk" if after in lexicon.DISK else ""

    def is_terse(self) -> bool:
        """Whether its words are only those that any move may have."""
        return all(p in self.columns or w in lexicon.FILLER for p, w in enumerate(self.fixed))

    def are_named(self, *places: int) -> bool:
        """Whether some values can be no counts: they are no numbers, or follow a word for "peg"."""
        return all(p not in self.numbers or self.before(p) in lexicon.PEG for p in places)

    def counts_the_rows(self, place: int) -> bool:
        """Whether a column runs 1, 2, 3. Two such numbers may as well be disks or pegs."""
        return len(self.rows) >= A_LIST and count_on(self.columns[place], [1])

    def opens_like_disks(self, place: int) -> bool:
        """Whether a column begins as the marks of a ruler do. A later move may be faulty."""
        return is_ruler(self.columns[place][:NO_CHANCE])

    def is_an_article(self, place: int) -> bool:
        """Whether row after row says "a disk", "1 disk" or "1 move", which names no peg or disk."""
        value = self.fixed[place]
        if value not in ("a", "1") or len(self.rows) < A_LIST or self.before(place) in LEADS:
            return False
        noun = next((w for w in self.fixed[place + 1 :] if w not in lexicon.ADJECTIVES), "")
        return noun in lexicon.DISK or (value, noun) == ("1", "move")

    def is_a_preposition(self, place: int) -> bool:
        """Whether a value is a word such as the Spanish "a", and not the peg A of "1 A C"."""
        if self.fixed[place] not in DIRECTIONS or place + 1 not in self.varying:
            return False
        is_romance = not lexicon.ROMANCE.isdisjoint(self.words) or _SMALL_A.search(self.text[:500])
        return self.fixed[place] != "a" or bool(is_romance)

    def pairs(self) -> list[tuple[int, int]]:
        """The columns that could be the two pegs: they take turns, or are unlabelled and alike."""
        free = [p for p in self.columns if not (self.labels[p] or self.is_an_article(p))]
        alike = [pair for pair in combinations(free, 2) if self._are_alike(*pair)]
        varying = [p for p in self.varying if not (self.labels[p] and is_ruler(self.columns[p]))]
        return alike + [pair for pair in combinations(varying, 2) if self.take_turns(*pair)]

    def side_by_side(self, first: int, second: int) -> list[tuple[str, str]]:
        """The two values of each row."""
        return list(zip(self.columns[first], self.columns[second], strict=True))

    def take_turns(self, first: int, second: int) -> bool:
        return take_turns(self.side_by_side(first, second))

    def _are_alike(self, first: int, second: int) -> bool:
        """Whether two columns both hold numbers, or letters, or words, or known names."""
        values = (set(self.columns[place]) for place in (first, second))
        kinds = [{(is_number(v), is_letter(v)) for v in some} for some in values]
        return bool(kinds[0] & kinds[1]) or {self.words[first], self.words[second]} <= self.known

    def link(self, first: int, second: int) -> Link:
        return Link(self.fixed, self.columns, first, second)

    def spares(self, first: int, second: int) -> list[int]:
        """The other columns that always hold a third peg."""
        others = self.columns.keys() - {first, second}
        return [place for place in others if self._is_spare(first, second, place)]

    def _is_spare(self, first: int, second: int, place: int) -> bool:
        is_bare = self.bare and is_letter(self.words[place]) and is_letter(self.words[first])
        takes_turns = self.labels[place] != "disk" and self.take_turns(first, place)
        is_peg = is_bare or self.labels[place] == "spare" or takes_turns
        named = {self.words[first], self.words[second], self.words[place]}
        is_a_roll_call = named == set("abc") and not self.link(first, second).strength()
        trios = ({row[first], row[second], row[place]} for row in self.rows)
        return (is_peg or is_a_roll_call) and all(len(trio) == 3 for trio in trios)

    def says_disk(self, place: int) -> bool:
        """Whether a number is worded like "disk 2" or "move 2 from", but not "onto disk 2"."""
        if self.before(place) in lexicon.DISK:
            return self.before(place - 1) not in ("on", "onto", "of")
        is_moved = self.is_before_from(place) and self.before(place) in lexicon.MOVE
        return self.labels[place] == "disk" or is_moved

    def is_before_from(self, place: int) -> bool:
        return not lexicon.FROM.isdisjoint(self.fixed[place + 1 :][:1])

    def is_stuck(self, place: int) -> bool:
        """Whether a value stands where a disk would, but does not come and go as disks do."""
        label, before, value = self.labels[place], self.before(place), self.fixed[place]
        if before in lexicon.DISK or (label == "disk" and place in self.varying):
            return value not in DIRECTIONS and not is_ruler(self.columns[place])
        says_disks = label == "disk" or not lexicon.DISKS.isdisjoint(self.words[place:][:2])
        is_one = value == "1" and says_disks and "th" not in self.words  # "1 disk"
        is_total = not label and value == str(len(self.rows))  # "move 3/7"
        is_count = is_one or is_total or before in LEADS or label in ("step", "other")
        return is_number(value) and not is_count
