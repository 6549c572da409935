"""Finding out how a solver wants to be called, by trying it.

What one disk does tells which argument is which, and two disks tell what its pegs are called.
Whether the moves are legal plays no part in the choice.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from explorer import limits
from explorer.errors import InputError
from explorer.hanoi.puzzle import Puzzle
from explorer.spelling import option
from explorer.usercode.moves import Told, output_of
from explorer.usercode.recording import Recording
from explorer.usercode.script import Function
from explorer.usercode.signatures import NAMED, Signature, parameters, possible_signatures

_MOVES_IN_A_TRIAL, _LINES_IN_A_TRIAL = 200, 2_000
_ALL_SIGNS = 5


def find_signature(function: Function, puzzle: Puzzle) -> Signature | None:
    """The one under which it behaves most like a solver, or else the likeliest; None if none."""
    names, _ = parameters(function.call)
    best, most_signs = None, -1
    for signature in possible_signatures(function, puzzle):
        one = _trial(function, signature, puzzle, 1)
        for told in _namings(signature, puzzle):
            guess = _with_roles(replace(signature, told=told), names, puzzle, one)
            signs, hangs = 0, one.outcome.stopped
            if guess.seen and not hangs:
                two = _trial(function, guess, puzzle, 2)
                _require_the_same_again(function, guess, puzzle, two)
                signs, hangs = _signs(guess, one, two), two.outcome.stopped
            if signs > most_signs:
                best, most_signs = replace(guess, seen=bool(signs or hangs) and guess.seen), signs
            if signs == _ALL_SIGNS or hangs:  # after a hang, each further trial would take as long
                return best
    return best


def takes_a_number(function: Function, puzzle: Puzzle) -> Signature | None:
    """The signature of a function that could take the puzzle, if it makes moves from a number."""
    signature = find_signature(function, puzzle) if puzzle.between_towers else None
    return signature if signature and signature.seen else None


def _namings(signature: Signature, puzzle: Puzzle) -> list[tuple[str, ...]]:
    """Mostly a solver tells its pegs as it got them, but it may add 1, or look a letter up."""
    size = len(puzzle.pegs)
    options = [signature.given, puzzle.pegs, range(1, size + 1), range(size)]
    return list(dict.fromkeys(tuple(map(str, each)) for each in options))


def _sample(puzzle: Puzzle, disks: int) -> Puzzle:
    return replace(puzzle, start=puzzle.pegs[0] * disks, goal=puzzle.pegs[-1] * disks)


def _trial(function: Function, signature: Signature, puzzle: Puzzle, disks: int) -> Recording:
    recording = Recording(function.call, _MOVES_IN_A_TRIAL, _LINES_IN_A_TRIAL, limits.PATIENCE)
    recording.run(signature.arguments(_sample(puzzle, disks), recording))
    return recording


def _require_the_same_again(
    function: Function, signature: Signature, puzzle: Puzzle, two: Recording
) -> None:
    again = two if two.outcome.stopped else _trial(function, signature, puzzle, 2)
    first, second = (output_of(each, signature.told).moves[:3] for each in (two, again))
    if [move[1:] for move in first] != [move[1:] for move in second]:
        raise InputError(
            f"{function.name} does something else when it is called a second time, so it seems to "
            "keep a board of its own.\nName a function of n that sets the board up, or grade the "
            f"whole program with `check` and {option('run')}."
        )


def _with_roles(
    signature: Signature, names: Sequence[str], puzzle: Puzzle, one: Recording
) -> Signature:
    """The source is where the one disk came from, and the target where it ended."""
    moves = output_of(one, signature.told).moves[: 1 if one.outcome.failure("") else None]
    places = enumerate(signature.places(_sample(puzzle, 1)))
    pegs = {signature.told[place].casefold(): index for index, place in places if place is not None}
    ends = [moves[0].source, moves[-1].target] if moves else ["", ""]
    roles = dict.fromkeys(pegs.values(), "spare")
    for role, end in zip(("source", "target"), ends, strict=True):
        free = [index for index in roles if roles[index] == "spare"]
        shown = [index for index in free if index == pegs.get(end)]
        named = [index for index in free if re.match(NAMED[role], names[index].lower())]
        roles |= dict.fromkeys((shown or named or free)[:1], role)
    settled = tuple(roles.get(index, role) for index, role in enumerate(signature.roles))
    lowest = 0 if moves and moves[0].disk == 0 else 1
    return replace(signature, roles=settled, seen=_are_known(moves, signature), lowest_disk=lowest)


def _are_known(moves: Sequence[Told], signature: Signature) -> bool:
    known = {"", *(name.casefold() for name in signature.told)}
    return bool(moves) and all({move.source, move.target} <= known for move in moves)


def _signs(signature: Signature, one: Recording, two: Recording) -> int:
    """How many signs of a fitting signature there are. None counts unless n makes a difference."""
    first, second = (output_of(each, signature.told).moves for each in (one, two))
    errors = [type(each.outcome.error) for each in (one, two)]
    if len(first) == len(second) and errors[0] is errors[1] is not RecursionError:
        return 0
    ends_well = [not each.outcome.error for each in (one, two)]
    return sum([True, len(first) == 1, _are_known(second, signature), *ends_well])
