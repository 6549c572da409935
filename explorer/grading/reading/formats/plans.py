"""A planner's output: `(move d1 d2 peg3)` takes disk d1 off d2 and puts it on peg3."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from explorer.grading.flags import Flags
from explorer.grading.reading.claims import Line, Reading
from explorer.grading.reading.formats.pattern import matches

_DISK = r"(?:d|dis[kc])[-_]?(?P<disk>\d{1,4})"
_ACTION = re.compile(
    rf"(?:^\s*(?:step\s*)?(?P<step>\d{{1,11}})(?:\.0+)?\s*:\W*)?\bmove[\w-]{{0,20}}[ (]+{_DISK}"
    r"[ ,]+(?!from |to )(?P<from>[\w-]{1,30})[ ,]+(?P<to>[\w-]{1,30})(?=\s*(?:$|[()\[;,.]))"
)


def learn(head: Sequence[Line], flags: Flags) -> Reading | None:
    """The reading of a plan, if an action takes a disk off another or puts it on one."""
    texts = {text for _, text in head}
    places = (p for text in texts for move in _actions(text) for p in move.group("from", "to"))
    is_plan = any(support_disk(place) is not None for place in places)
    return Reading("plan", partial(matches, _actions, str), form="supports") if is_plan else None


def support_disk(place: str) -> int | None:
    """The disk that a place is, or None for a peg."""
    match = re.fullmatch(_DISK, place, re.I)
    return int(match[1]) if match else None


def _actions(text: str) -> Iterable[re.Match[str]]:
    is_comment = text.lstrip().startswith(";")
    return () if is_comment else _ACTION.finditer(text.casefold())
