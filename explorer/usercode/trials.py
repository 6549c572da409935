"""Finding out how a solver wants to be called, by trying it with one disk and with two.

The likeliest signature is taken unless the solver crashes under it, or names pegs that it cannot
have meant. Whether the moves are legal plays no part in the choice.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from explorer import limits
from explorer.errors import InputError
from explorer.hanoi.puzzle import Puzzle
from explorer.spelling import option
from explorer.usercode.moves import Told, output_of
from explorer.usercode.recording import Recording
from explorer.usercode.script import Function
from explorer.usercode.signatures import Signature, is_named, parameters, possible_signatures

_MOVES_IN_A_TRIAL, _LINES_IN_A_TRIAL = 200, 2_000


class Fit(IntEnum):
    """How a solver behaves under a signature, from the worst to the best."""

    CRASHES = 0
    RUNS = 1  # but no move shows that n and the pegs have arrived
    BEGINS = 2  # with such a move, but then it crashes or names other pegs
    WORKS = 3


def find_signature(function: Function, puzzle: Puzzle) -> tuple[Signature | None, Fit]:
    """The first that works, or else the first that fits best. None if it has no parameters."""
    best, best_fit = None, Fit.CRASHES
    for signature in possible_signatures(function, puzzle):
        if best and best_fit is Fit.BEGINS and _layout(signature) != _layout(best):
            continue  # where n and the pegs stand has been shown
        first = _trial(function, signature, puzzle, 1)
        hangs = bool(first.outcome.stopped)  # each further trial would take as long
        second = first if hangs else _trial(function, signature, puzzle, 2)
        for guess, fit in _guesses(function, signature, puzzle, first, second):
            if best is None or fit > best_fit:
                best, best_fit = guess, fit
        if best_fit is Fit.WORKS or hangs or second.outcome.stopped:
            break
    if best and best.seen:
        _require_no_memory(function, best, puzzle)
    return best, best_fit


def _layout(signature: Signature) -> tuple[int, int]:
    return signature.roles.index("n"), len(signature.pegs)


def _sample(puzzle: Puzzle, disks: int) -> Puzzle:
    source, target = puzzle.start[:1] or puzzle.pegs[0], puzzle.goal[:1] or puzzle.pegs[-1]
    return replace(puzzle, start=source * disks, goal=target * disks)


def _trial(function: Function, signature: Signature, puzzle: Puzzle, disks: int) -> Recording:
    recording = Recording(function.call, _MOVES_IN_A_TRIAL, _LINES_IN_A_TRIAL, limits.PATIENCE)
    recording.run(signature.arguments(_sample(puzzle, disks), recording))
    return recording


def _guesses(
    function: Function, signature: Signature, puzzle: Puzzle, first: Recording, second: Recording
) -> Iterator[tuple[Signature, Fit]]:
    """The signature with each way in which the solver may be naming its pegs."""
    (names, _), sample = parameters(function.call), _sample(puzzle, 1)
    errors = [type(each.outcome.error) for each in (first, second)]
    runs_away = RecursionError in errors or bool(second.outcome.stopped)
    uses_its_pegs = signature.form == "name" or bool(first.stacked.items or second.stacked.items)
    for told in _namings(signature, puzzle, second):
        one, two = (output_of(each, told).moves for each in (first, second))
        differs = len(one) != len(two) or errors[0] is not errors[1] or runs_away
        heeds_n = differs or (len(names) > 2 and is_named("n", names[signature.roles.index("n")]))
        # A base case that does nothing leaves it to the second disk to show the way.
        shown = (one or two)[: 1 if (first if one else second).outcome.failure("") else None]
        seen = heeds_n and uses_its_pegs and _are_known(shown, told)
        lowest = 0 if [move.disk for move in one] == [0] else 1
        guess = replace(signature, told=told, seen=seen, lowest_disk=lowest)
        guess = _with_roles(guess, names, sample, shown if seen else [])
        crashes = bool(first.outcome.error or second.outcome.error) and not runs_away
        if not seen:
            yield guess, Fit.CRASHES if crashes else Fit.RUNS
            continue
        given = [told[place] for place in signature.places(sample) if place is not None]
        whole_way = Told(0, None, shown[0].source, shown[-1].target)
        agrees = _are_known([*one, *two], told) and _are_known([whole_way], given or told)
        yield guess, Fit.WORKS if agrees and not crashes else Fit.BEGINS


def _namings(signature: Signature, puzzle: Puzzle, second: Recording) -> list[tuple[str, ...]]:
    """Mostly a solver tells its pegs as it got them. It may add 1, or have names of its own."""
    size = len(puzzle.pegs)
    usual = [signature.given, puzzle.pegs, range(1, size + 1), range(size)]
    namings = list(dict.fromkeys(tuple(map(str, each)) for each in usual))
    moves = output_of(second, ()).moves
    own = {peg for move in moves for peg in (move.source, move.target)}
    is_new = own.isdisjoint(name.casefold() for naming in namings for name in naming)
    if is_new and len(own) == size == 3 and moves[0].source != moves[-1].target:
        sample = _sample(puzzle, 1)
        ends = {sample.start: moves[0].source, sample.goal: moves[-1].target}
        (spare,) = own - set(ends.values())
        namings.append(tuple(ends.get(peg, spare) for peg in puzzle.pegs))
    return namings


def _with_roles(
    signature: Signature, names: Sequence[str], sample: Puzzle, moves: Sequence[Told]
) -> Signature:
    """The source is where the moves begin, and the target where they end."""
    places = enumerate(signature.places(sample))
    pegs = {signature.told[place].casefold(): index for index, place in places if place is not None}
    ends = [moves[0].source, moves[-1].target] if moves else ["", ""]
    roles = dict.fromkeys(pegs.values(), "spare")
    for role, end in zip(("source", "target"), ends, strict=True):
        free = [index for index in roles if roles[index] == "spare"]
        shown = [index for index in free if index == pegs.get(end)]
        named = [index for index in free if is_named(role, names[index])]
        roles |= dict.fromkeys((shown or named or free)[:1], role)
    return replace(signature, roles=tuple(roles.get(i, x) for i, x in enumerate(signature.roles)))


def _are_known(moves: Sequence[Told], told: Sequence[str]) -> bool:
    known = {"", *(name.casefold() for name in told)}
    return bool(moves) and all({move.source, move.target} <= known for move in moves)


def _require_no_memory(function: Function, signature: Signature, puzzle: Puzzle) -> None:
    """Refuse a solver whose first moves differ from one run to the next."""
    runs = []
    for _ in range(2):
        trial = _trial(function, signature, puzzle, 2)
        if trial.outcome.stopped:
            return
        runs.append([move[1:] for move in output_of(trial, signature.told).moves[:3]])
    if runs[0] != runs[1]:
        raise InputError(
            f"{function.name} does something else when it is called a second time, so it seems to "
            "keep a board of its own.\nName a function of n that sets the board up, or grade the "
            f"whole program with `check` and {option('run')}."
        )
