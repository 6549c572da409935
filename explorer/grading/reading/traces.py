"""A trace of the calls, known by its order, whatever its words.

A call names the two pegs of the move that it makes between its own two calls. So where the moves
are the nodes of the call tree in inorder, its calls come in preorder and its returns in postorder.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple, TypeVar

from explorer.grading.reading.claims import A_LIST, Claim, Move
from explorer.grading.reading.textbook import NO_CHANCE

_Wording = TypeVar("_Wording", bound=Hashable)
_Pair = tuple[str, str]

_MOST_WORDINGS = 10  # the commonest are compared


class _Event(NamedTuple):
    is_move: bool
    pegs: _Pair | None  # those of a call for no disk may be any


def traced_calls(said: Sequence[tuple[_Wording, _Pair]]) -> set[_Wording]:
    """The wordings that only announce the moves of another, or report that they are made.

    >>> calls = [("call", ("a", "c")), ("call", ("a", "b"))]
    >>> moves = [("move", ("a", "b")), ("move", ("a", "c"))]
    >>> traced_calls([*calls, *moves, ("call", ("b", "c")), ("move", ("b", "c"))])
    {'call'}
    """
    times = Counter(wording for wording, _ in said)
    common = [wording for wording, _ in times.most_common(_MOST_WORDINGS)]
    traced = set()
    for calls, moves in (pair for pair in permutations(common, 2) if times[pair[0]] >= A_LIST):
        if _is_a_trace([_Event(how == moves, pegs) for how, pegs in said if how in (calls, moves)]):
            traced.add(calls)
    return traced


def calls_among(claims: Iterable[Claim]) -> set[tuple[str, ...]]:
    """The wordings of those claimed moves that are a trace."""
    return traced_calls([(c.wording, c.written[1:]) for c in claims if isinstance(c, Move)])


def _is_a_trace(events: list[_Event]) -> bool:
    """If the calls fit the first moves, the rest of the text may be cut off or faulty."""
    moves = [event for event in events if event.is_move][:NO_CHANCE]
    if len(moves) < A_LIST:
        return _is_that_of_one_disk(events)
    for fewest, returns in product((0, 1, 2), (False, True)):
        due, seen = list(_traced(moves, fewest, returns)), events
        if len(moves) == NO_CHANCE:  # the calls for more disks come before these, and end later
            start = 0 if returns else events.index(moves[0]) - due.index(moves[0])
            seen = events[start : start + len(due)]
        if len(due) == len(seen) and all(map(_fits, due, seen)):
            return True
    return False


def _is_that_of_one_disk(events: list[_Event]) -> bool:
    """A lone move fits much by chance, so its two calls for no disk must name their true pegs."""
    match events:
        case [(False, call), (False, (source, spare)), (True, move), (False, (last, target))]:
            return call == move == (source, target) and spare == last
    return False


def _traced(moves: list[_Event], fewest: int, returns: bool) -> Iterator[_Event]:
    """The moves with a line before each call for `fewest` disks or more, or else after it."""
    half = len(moves) // 2
    is_shown = len(moves).bit_length() >= fewest
    call = [_Event(False, moves[half].pegs if moves else None)] if is_shown else []
    yield from () if returns else call
    if moves:
        yield from _traced(moves[:half], fewest, returns)
        yield moves[half]
        yield from _traced(moves[half + 1 :], fewest, returns)
    yield from call if returns else ()


def _fits(due: _Event, seen: _Event) -> bool:
    return due.is_move == seen.is_move and due.pegs in (None, seen.pegs)
