"""The usual mistakes in the recursion, and telling them by the moves that they print.

Each mistake is the textbook program with one thing changed, and is run like any program:

    def hanoi(n, source, target, spare):
        if n == 1:
            print(1, source, target)                # the base case
            return
        hanoi(n - 1, source, spare, target)         # the first call
        print(n, source, target)                    # the move
        hanoi(n - 1, spare, target, source)         # the second call
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, permutations, zip_longest

from explorer.hanoi.model import Move, Peg
from explorer.hanoi.puzzle import Puzzle

Pegs = tuple[Peg, ...]  # the source, the target and the spare of one call
Roles = tuple[int, ...]  # places among those
Printed = tuple[int | None, Peg, Peg]  # a move, whose disk may not be told

SOURCE, TARGET, SPARE = range(3)
_NAMES = ("source", "target", "spare")
_FIRST, _SECOND, _MOVE = (SOURCE, SPARE, TARGET), (SPARE, TARGET, SOURCE), (SOURCE, TARGET)
_OPENING = 7  # moves
_MOST_NAMED = 2  # if more mistakes fit, as with one disk, the moves tell nothing


@dataclass(frozen=True)
class Program:
    """A program. With its defaults it is right; `fault` is a clause on how it differs."""

    fault: str = ""
    first: Roles = _FIRST
    second: Roles = _SECOND
    move: Roles = _MOVE
    base_move: Roles | None = _MOVE
    body: tuple[str, ...] = ("first", "move", "second")
    base_returns: bool = True
    stops_at_zero: bool = True
    fixed_spare: bool = False
    ends_on_spare: tuple[int, ...] = ()  # for these values of n % 2

    def moves(self, disks: int, pegs: Pegs) -> Iterator[Move]:
        """What it prints. If it would call itself for ever, this raises `RecursionError`."""

        def hanoi(n: int, own: Pegs) -> Iterator[Move]:
            if n == 0 and self.stops_at_zero:
                return
            if n == 0:
                raise RecursionError
            if self.fixed_spare:
                own = own[SOURCE], own[TARGET], pegs[SPARE]
            if n == 1:
                yield from [Move(1, *_pick(own, self.base_move))] if self.base_move else []
                if self.base_returns:
                    return
            for statement in self.body:
                if statement == "move":
                    yield Move(n, *_pick(own, self.move))
                else:
                    roles = self.first if statement == "first" else self.second
                    yield from hanoi(n - 1, _pick(own, roles))

        goes_astray = disks % 2 in self.ends_on_spare
        return hanoi(disks, _pick(pegs, (SOURCE, SPARE, TARGET)) if goes_astray else pegs)

    def prints(self, disks: int, pegs: Pegs, seen: Iterable[Printed], overflowed: bool) -> bool:
        """Whether it prints just these moves, and then ends or overflows its stack as was seen."""
        theirs = iter(seen)
        try:
            for ours, other in zip_longest(self.moves(disks, pegs), theirs):
                if not ours or other not in (ours, (None, ours.source, ours.target)):
                    return False
        except RecursionError:
            return overflowed and next(theirs, None) is None
        return not overflowed


@cache
def _opening(program: Program, disks: int, pegs: Pegs) -> list[Pegs]:
    """The pegs of its first moves. They clear most suspects, and serve a whole class."""
    opening: list[Pegs] = []
    with suppress(RecursionError):
        for move in islice(program.moves(disks, pegs), _OPENING):
            opening.append(move[1:])
    return opening


@cache
def _pick(pegs: Pegs, roles: Roles) -> Pegs:
    return tuple(pegs[role] for role in roles)


def _way(roles: Roles) -> str:
    return f"from the {_NAMES[roles[0]]} to the {_NAMES[roles[1]]}"


def _wrong_call(which: str, wrong: Roles, right: Roles) -> str:
    misplaced = [_NAMES[place] for place in range(3) if wrong[place] != right[place]]
    how = f"swaps its {' and '.join(misplaced)}" if len(misplaced) == 2 else "mixes up its pegs"
    return f"the {which} recursive call {how}: it goes {_way(wrong)} instead of {_way(right)}"


@cache
def mistakes() -> tuple[Program, ...]:
    return tuple(_mistakes())


@cache
def _with_the_other_target() -> tuple[Program, ...]:
    others = (x for x in mistakes() if not x.ends_on_spare)  # or they would say the same twice
    return tuple(replace(x, fault=f"the target is the other peg, and {x.fault}") for x in others)


def _mistakes() -> Iterator[Program]:
    for roles in permutations(range(3)):
        if roles != _FIRST:
            yield Program(_wrong_call("first", roles, _FIRST), first=roles)
        if roles != _SECOND:
            yield Program(_wrong_call("second", roles, _SECOND), second=roles)
        if (pair := roles[:2]) != _MOVE:
            goes = f"goes {_way(pair)} instead of {_way(_MOVE)}"
            yield Program(f"each printed move {goes}", move=pair, base_move=pair)
            yield Program(f"the move printed in the base case {goes}", base_move=pair)
            yield Program(f"the move printed between the two calls {goes}", move=pair)
    late = "both recursive calls instead of between them"
    yield Program(f"the move comes before {late}", body=("move", "first", "second"))
    yield Program(f"the move comes after {late}", body=("first", "second", "move"))
    yield Program("the two recursive calls have changed places", body=("second", "move", "first"))
    yield Program("the first recursive call is missing", body=("move", "second"))
    yield Program("the second recursive call is missing", body=("first", "move"))
    yield Program("the move between the two recursive calls is missing", body=("first", "second"))
    yield Program("the base case prints nothing, so that disk 1 never moves", base_move=None)
    no_return = "there is no return after the base case, so that"
    yield Program(f"{no_return} disk 1 is moved twice", base_returns=False)
    yield Program(f"{no_return} the calls never end", base_returns=False, stops_at_zero=False)
    yield Program("every call uses the same fixed peg as its spare", fixed_spare=True)
    yield Program("the outermost call swaps its target and spare", ends_on_spare=(0, 1))
    for parity, name in enumerate(("even", "odd")):
        fault = f"the tower goes to the wrong peg for {name} n"
        yield Program(
            f"{fault}, as in a loop that always starts the same way", ends_on_spare=(parity,)
        )


def is_the_textbook_puzzle(puzzle: Puzzle) -> bool:
    """Whether the recursion applies: three pegs, the classic rules, and a tower to carry."""
    is_classic = len(puzzle.pegs) == 3 and puzzle.rules.classic
    return is_classic and puzzle.between_towers and puzzle.start != puzzle.goal


def usual_pegs(puzzle: Puzzle) -> Pegs:
    """The pegs of the outermost call."""
    ends = puzzle.start[0], puzzle.goal[0]
    return (*ends, *(peg for peg in puzzle.pegs if peg not in ends))


class Suspects:
    """The mistakes that explain all that one program has printed so far.

    `calls` are the pegs with which it may have been called, the likeliest first. With
    `either_target`, nobody has said where the tower is to go, and the spare may be meant as well.
    """

    def __init__(self, calls: Sequence[Pegs], either_target: bool = False) -> None:
        self._left = [(rank, x, mistake) for rank, x in enumerate(calls) for mistake in mistakes()]
        if either_target:
            other = _pick(calls[0], (SOURCE, SPARE, TARGET))
            self._left += [(0, other, mistake) for mistake in _with_the_other_target()]
        self._has_moved = False
        self.sizes: list[int] = []  # that have been compared

    def narrow(self, disks: int, moves: Callable[[], Iterable[Printed]], overflowed: bool) -> None:
        """Keep those that print the same for so many disks. `moves` gives them anew each time."""
        self.sizes.append(disks)
        opening = [move[1:] for move in islice(moves(), _OPENING)]
        self._has_moved |= bool(opening)
        self._left = [
            (rank, pegs, mistake)
            for rank, pegs, mistake in self._left
            if _opening(mistake, disks, pegs) == opening
            and mistake.prints(disks, pegs, moves(), overflowed)
        ]

    @property
    def likely_cause(self) -> str | None:
        faults = [mistake.fault for rank, _, mistake in self._left if rank == self._left[0][0]]
        if not (self._has_moved and 0 < len(faults) <= _MOST_NAMED):
            return None
        return f"These are exactly the moves printed when {'; or when '.join(faults)}."
