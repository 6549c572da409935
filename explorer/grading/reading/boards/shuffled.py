"""Boards whose pegs change places, as when a recursion prints its arguments.

They are told apart by following the disks: from one board to the next, one disk changes its peg.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Board, Claim, Doubt, Line, Reading
from explorer.limits import MIN_PEGS

_BY_CHANCE = 4  # jumps; two boards that are wrong or out of turn give as many


def followed(shown: Sequence[Board]) -> list[Board]:
    """The boards with their pegs in order, or none if the disks cannot be followed."""
    if not lexicon.NAMES.issuperset(shown[0].labels):  # a role changes its peg, but A stays A
        return []
    claims = list(_in_order(shown))
    is_lost = any(isinstance(claim, Doubt) and claim.effect == "refuses" for claim in claims)
    return [] if is_lost else [claim for claim in claims if isinstance(claim, Board)]


def layout(plain: Reading, jumps: Sequence[Board]) -> Reading:
    """A layout with its pegs put in order, given the boards that no move reaches without that."""
    line = jumps[0].line
    problem = f"No single move leads to the board on line {line}, unless the pegs change places."

    def recognise(lines: Iterable[Line]) -> Iterator[Claim]:
        if len(jumps) <= _BY_CHANCE:
            yield Doubt(line, problem, "warns")
        yield from _in_order(plain.recognise(lines))

    return Reading("states", recognise, nameless=True)


def _in_order(claims: Iterable[Claim]) -> Iterator[Claim]:
    """The same claims, with each peg kept in one place.

    When a lone disk goes to an empty peg, the stacks stay the same. The largest disk has to do that
    once. Any other such board may be a move too, but is rather printed again, and gets a doubt.
    """
    before, may_repeat = None, False
    for claim in claims:
        if not isinstance(claim, Board):
            yield claim
            continue
        orders = [Board(claim.line, stacks) for stacks in permutations(claim.stacks[:MIN_PEGS])]
        # Where two orders fit, the last is taken: it sends disk 1 on a shortest way from A to C.
        orders.sort(key=lambda b: (len(b.stacks[0]), bool(b.stacks[2]) == len(b.disks) % 2))
        if before is None:
            yield (before := orders[-1])
            continue
        steps = {min(new)[0]: b for b in orders if len(new := b.places - before.places) == 1}
        is_alike = sorted(claim.stacks) == sorted(before.stacks)
        if not (steps or is_alike) or len(claim.stacks) > MIN_PEGS:
            problem = f"The pegs on line {claim.line} are in no known order."
            yield Doubt(claim.line, problem, "refuses")
            return
        if not is_alike:
            yield (before := steps[min(steps)])
        elif steps and before.stacks[0] == before.disks[-1:]:
            yield (before := steps[max(steps)])
        elif steps and not may_repeat:
            may_repeat = True
            problem = f"The board on line {claim.line} comes again, or a lone disk has moved."
            yield Doubt(claim.line, problem, fix="Print the pegs in one order.")
