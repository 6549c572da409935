"""The calls that a user's solver really made, with its moves replayed in their places."""

import traceback
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from types import CodeType
from typing import NamedTuple

from explorer.errors import IllegalMoveError
from explorer.hanoi.calls import CRASHES, CUT_OFF, ILLEGAL, Call, Made
from explorer.hanoi.describe import puzzle_text, route_text
from explorer.hanoi.model import State, move_between
from explorer.hanoi.plan import Task
from explorer.hanoi.puzzle import Puzzle, board_text, make_move
from explorer.usercode.moves import flattened
from explorer.usercode.recording import Activation
from explorer.usercode.solver import NamedMove, Run
from explorer.wording import count, number

_PAST_THE_BASE = 2  # levels of a runaway recursion that are shown below the call for no disks
_SHOWN_OF_ENDLESS = 40  # calls and moves


class _Span(NamedTuple):
    """A call, and the items of the output that came during it: from `first` up to `until`."""

    call: Activation
    depth: int
    first: int
    until: int


@dataclass(frozen=True)
class RecordedCalls:
    """The tree of one run, and what is wrong with it in a sentence or two, if anything."""

    puzzle: Puzzle
    signature: str
    listed: Sequence[Call | Made]
    problem: str

    @property
    def ok(self) -> bool:
        return not self.problem

    @property
    def caption(self) -> str:
        return (
            f"The calls of {self.signature} for {puzzle_text(self.puzzle)}, "
            f"{route_text(self.puzzle)}. Moves are numbered as they are made. {self.problem}"
        ).strip()

    @property
    def conclusion(self) -> str:
        moves = count(sum(isinstance(event, Made) for event in self.listed), "move")
        calls = count(sum(self.levels()), "call")
        return self.problem or f"In {calls} it makes {moves}, all legal, and ends at the goal."

    def events(self, deepest: int | None) -> Iterator[Call | Made]:
        place = 0
        while place < len(self.listed):
            event, place = self.listed[place], place + 1
            if isinstance(event, Call) and event.depth == deepest:
                inside = list(self._inside(place, event.depth))
                if inner := [each for each in inside if isinstance(each, Call)]:
                    fault = next(filter(None, (x.fault for x in (event, *inner))), "")
                    event, place = event._replace(folded=True, fault=fault), place + len(inside)
            yield event

    def _inside(self, first: int, depth: int) -> Iterator[Call | Made]:
        for place in range(first, len(self.listed)):
            event = self.listed[place]
            if event.depth < depth or (isinstance(event, Call) and event.depth == depth):
                return
            yield event

    def levels(self) -> Iterator[int]:
        return iter(Counter(x.depth for x in self.listed if isinstance(x, Call)).values())


def recorded_calls(name: str, run: Run) -> RecordedCalls:
    """The tree of a run whose calls were followed. Of one that would not end, its beginning."""
    outcome = run.recording.outcome
    too_many = len(run.recording.yielded.items) > run.recording.most
    is_endless = isinstance(outcome.error, RecursionError) or bool(outcome.stopped) or too_many
    run = replace(run, puzzle=replace(run.puzzle, peg_names=tuple(run.told)))
    spans, moves = list(_spans(run)), list(run.moves())
    order = list(_in_order(spans, moves))
    ending, failure = _failing_call(run, spans), run.failure[1] if run.failure else ""
    if is_endless:
        order = _beginning(order, run.puzzle.disks)
        ending = next(each.call for each in reversed(order) if isinstance(each, _Span))
        failure = f"{failure or 'The solver does not end.'} The tree is cut off."
    moves = moves[: sum(not isinstance(each, _Span) for each in order)]
    states, illegal = _replay(run.puzzle, moves)
    events = _events(order, moves, states)
    faults = {ending: CUT_OFF if is_endless else CRASHES} if ending else {}
    listed = list(_with_faults(events, order, faults))
    if not illegal and not failure and states[-1] != run.puzzle.goal:
        board = board_text(run.puzzle, states[-1])
        failure = f"After {count(len(moves), 'move')} it stops away from the goal, at {board}."
    signature = f"{name}({','.join(spans[0].call.arguments)})"
    return RecordedCalls(run.puzzle, signature, listed, f"{illegal} {failure}".strip())


def _spans(run: Run) -> Iterator[_Span]:
    """The first call and those of recursive functions. A helper counts as a part of its caller."""
    root, channel = run.recording.calls[0], run.output.channel
    shown = {root.code} | _recursive_functions(root)
    total = len(channel.items)
    waiting = [_Span(root, 0, 0, total)]
    while waiting:
        span = waiting.pop()
        is_shown = span.call.code in shown
        yield from [span] if is_shown else []
        inner, done = list[_Span](), span.first
        for call in span.call.inner:
            if channel.verb != "returns":
                first, until = call.begin.get(channel, 0), (call.end or {}).get(channel, total)
            elif own := flattened(call.result, run.told):
                first, until = _among(own, channel.items, done, span)
            else:  # nothing shows where it belongs, but a last call mostly follows the move
                first = until = span.until if inner and call is span.call.inner[-1] else done
            inner.append(_Span(call, span.depth + is_shown, first, done := until))
        waiting += reversed(inner)


def _among(own: list[object], items: list[object], done: int, caller: _Span) -> tuple[int, int]:
    """Where the moves that a call returned stand among its caller's. It may have dropped them."""
    for first in range(done, caller.until - len(own) + 1):
        if items[first : first + len(own)] == own:
            return first, first + len(own)
    return done, done


def _recursive_functions(root: Activation) -> set[CodeType]:
    found: set[CodeType] = set()
    waiting = [(root, frozenset[CodeType]())]
    while waiting:
        call, above = waiting.pop()
        found |= {call.code} & above
        waiting += [(inner, above | {call.code}) for inner in call.inner]
    return found


def _in_order(spans: Sequence[_Span], moves: Sequence[NamedMove]) -> Iterator[_Span | int]:
    """Each call, and for each move the depth of the call that makes it."""
    items, made = [move.item for move in moves], 0
    open_calls: list[_Span] = []
    for span in [*spans, None]:
        while open_calls:
            ends = span is None or span.depth <= open_calls[-1].depth
            reached = bisect_left(items, open_calls[-1].until if ends or not span else span.first)
            yield from [open_calls[-1].depth] * (reached - made)
            made = max(made, reached)
            if not ends:
                break
            open_calls.pop()
        if span:
            open_calls.append(span)
            yield span


def _beginning(order: Sequence[_Span | int], disks: int) -> list[_Span | int]:
    """Up to the first call that is too deep for this many disks, or else a page's worth."""
    deepest = disks + _PAST_THE_BASE - 1
    deep = (i for i, x in enumerate(order, 1) if isinstance(x, _Span) and x.depth > deepest)
    return list(islice(order, next(deep, _SHOWN_OF_ENDLESS)))


def _failing_call(run: Run, spans: Sequence[_Span]) -> Activation | None:
    """The innermost call that an exception came through."""
    error = run.recording.outcome.error
    frames = {frame for frame, _ in traceback.walk_tb(error.__traceback__)} if error else set()
    return next((span.call for span in reversed(spans) if span.call.frame in frames), None)


def _replay(puzzle: Puzzle, moves: Sequence[NamedMove]) -> tuple[list[State], str]:
    """The states up to the first illegal move, and a sentence on that one."""
    states = [puzzle.start]
    for made, move in enumerate(moves, 1):
        try:
            states.append(make_move(puzzle, states[-1], move.plain))
        except IllegalMoveError as illegal:
            return states, f"Move {number(made)} ({illegal.move}) {illegal.why}."
    return states, ""


def _events(
    order: Sequence[_Span | int], moves: Sequence[NamedMove], states: Sequence[State]
) -> Iterator[Call | Made]:
    items, legal = [move.item for move in moves], len(states) - 1
    calls = made = 0
    for each in order:
        if isinstance(each, _Span):
            calls, last = calls + 1, max(made, bisect_left(items, each.until))
            task = Task(states[min(made, legal)], states[min(last, legal)])
            arguments = tuple(each.call.arguments.values())
            yield Call(calls, each.depth, each.call.name, arguments, task, made + 1, last - made)
            continue
        _, disk, source, target = moves[made]
        move = move_between(states[made], states[made + 1]) if made < legal else None
        made += 1
        yield Made(made, each, move.disk if move else disk, source, target, move, made == legal + 1)


def _with_faults(
    events: Iterator[Call | Made], order: Sequence[_Span | int], faults: dict[Activation, str]
) -> Iterator[Call | Made]:
    """Mark those calls, and the one that makes the first illegal move."""
    listed = list(events)
    words = {i: faults.get(x.call, "") for i, x in enumerate(order) if isinstance(x, _Span)}
    for place, event in enumerate(listed):
        if isinstance(event, Made) and event.is_illegal:
            maker = max(i for i in words if i < place and listed[i].depth == event.depth)
            words[maker] = ", ".join(filter(None, [ILLEGAL, words[maker]]))
    for place, event in enumerate(listed):
        yield event._replace(fault=words[place]) if isinstance(event, Call) else event
