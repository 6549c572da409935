"""The ways in which a solver such as `hanoi(n, source, target, spare)` may want to be called."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product

from explorer.hanoi.model import stack
from explorer.hanoi.puzzle import Puzzle, shown_names
from explorer.usercode.recording import Recording
from explorer.usercode.script import Function
from explorer.usercode.stacks import Stack, TopFirst
from explorer.wording import series

PEG_ROLES = ("source", "target", "spare")
_NAMED = {  # how people's names for their parameters begin
    "n": r"n$|n_|num|dis[ck]|ring|height|size|level",
    "source": r"s(ou)?rc|from|start|orig|init|begin",
    "target": r"tar|tgt|de?st|to(_|$)|end|goal|final",
    "spare": r"spare|aux|help|te?mp|via|buf|other|using",
}
_EXTRAS = {"list": "[]", "zero": "0", "board": "board"}  # the other arguments, as they are shown
_MOST_EXTRAS = 9  # ways to fill those in
_FORMS = {  # of a peg
    "name": "",
    "list": "a list of disks",
    "pair": "a list of disks and a name",
    "top first": "a list of disks with the top one first",
}


@dataclass(frozen=True)
class Signature:
    """`roles` has one for each argument: n, a peg's role, or one of the extras.

    `given` is what stands for each peg of the puzzle, in this `form`, and `told` is what the solver
    then calls it. `seen` is whether a trial showed a move between such pegs.
    """

    roles: tuple[str, ...]
    given: Sequence[str | int]
    form: str = "name"
    told: Sequence[str] = ()
    seen: bool = False
    lowest_disk: int = 1

    @property
    def pegs(self) -> list[int]:
        """Which arguments are pegs."""
        return [index for index, role in enumerate(self.roles) if role in PEG_ROLES]

    def places(self, puzzle: Puzzle) -> list[int | None]:
        """For each argument that is a peg, which of the puzzle's."""
        ends = [puzzle.pegs.index(peg) for peg in puzzle.start[:1] + puzzle.goal[:1]]
        source, target = ends or (0, len(puzzle.pegs) - 1)
        spares = (place for place in range(len(puzzle.pegs)) if place not in (source, target))
        fixed = {"source": source, "target": target}
        return [next(spares) if role == "spare" else fixed.get(role) for role in self.roles]

    def arguments(self, puzzle: Puzzle, recording: Recording) -> list[object]:
        log, whereabouts = recording.stacked.items, dict[int, str]()
        kind = TopFirst if self.form == "top first" else Stack
        board = {
            name: kind(str(name), stack(puzzle.start, peg), log, whereabouts)
            for name, peg in zip(self.given, puzzle.pegs, strict=True)
        }
        pegs = [{"name": x, "pair": (board[x], x)}.get(self.form, board[x]) for x in board]
        others = {"n": puzzle.disks, "list": [], "zero": 0, "board": board}
        pairs = zip(self.roles, self.places(puzzle), strict=True)
        return [others[role] if place is None else pegs[place] for role, place in pairs]

    def described(self, function: Function, puzzle: Puzzle) -> str:
        """What was assumed, in a sentence or two."""
        names, _ = parameters(function.call)
        write = repr if self.form == "name" else str
        shown = [
            _EXTRAS.get(role, role) if place is None else write(self.given[place])
            for role, place in zip(self.roles, self.places(puzzle), strict=True)
        ]
        text = f"It was called as {function.name}({', '.join(shown)})"
        text += f", each peg being {_FORMS[self.form]}" if _FORMS[self.form] else ""
        if "source" in self.roles:
            source, target = (repr(names[self.roles.index(role)]) for role in PEG_ROLES[:2])
            if self.seen:
                text += f", since it moves from its {source} to its {target}"
            else:
                text += f". No move showed which peg is which, so {source} as the start and "
                text += f"{target} as the goal are guesses"
        if list(self.told) != list(shown_names(puzzle)):
            text += (
                f". Its pegs {series(self.told, 'and')} are {series(shown_names(puzzle), 'and')}"
            )
        return text + (". It counts its disks from 0." if self.lowest_disk == 0 else ".")


def warning(function: Function, signature: Signature) -> str:
    """A sentence if the solver's parameters do not do what their names say."""
    names, _ = parameters(function.call)
    used_as = [
        f"{names[index]!r} as the {signature.roles[index]}"
        for index in signature.pegs
        if not is_named(signature.roles[index], names[index])
        and any(is_named(role, names[index]) for role in PEG_ROLES)
    ]
    if not used_as or not signature.seen:
        return ""
    return (
        f"Warning: it uses {series(used_as, 'and')}. Called as those names say, it would not "
        "carry the tower to the goal."
    )


def meant_roles(function: Function, signature: Signature) -> list[tuple[str, ...]]:
    """The roles given to what its author may mean by source, target and spare, likeliest first.

    A wrong move misleads the trial that gave them. Names tell more, and sources come first.
    """
    names, _ = parameters(function.call)
    given = {signature.roles[index]: names[index] for index in signature.pegs}

    def signs(roles: tuple[str, ...]) -> tuple[int, bool]:
        pairs = zip(PEG_ROLES, roles, strict=True)
        named = sum(is_named(meant, given.get(role, "")) for meant, role in pairs)
        return named, roles[0] == next(iter(given), "source")

    return sorted(permutations(PEG_ROLES), key=signs, reverse=True)


def is_named(role: str, parameter: str) -> bool:
    """Whether a parameter's name suggests this role."""
    return bool(re.match(_NAMED[role], parameter.lower()))


def parameters(function: Callable[..., object]) -> tuple[list[str], int]:
    """The names of a function's positional parameters, and how many of them it needs."""
    try:
        listed = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # one that is built in
        return ["puzzle"], 1
    named = [p for p in listed if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    takes_more = any(p.kind is p.VAR_POSITIONAL for p in listed)
    more = ["n", *PEG_ROLES][len(named) :] if takes_more else []
    return [p.name for p in named] + more, sum(p.default is p.empty for p in named)


def possible_signatures(function: Function, puzzle: Puzzle) -> Iterator[Signature]:
    """The signatures that its parameters allow, the likeliest first."""
    names, needed = parameters(function.call)
    most = min(len(puzzle.pegs), len(names) - 1)
    counts = [pegs for pegs in dict.fromkeys([needed - 1, most, 3, 2]) if 2 <= pegs <= most]
    named = [
        index for index, name in enumerate(names[: min(needed, most + 1)]) if is_named("n", name)
    ]
    for pegs in [*counts, 0] if names else ():
        places = [place for place in named or dict.fromkeys([0, pegs]) if place <= pegs]
        extras = islice(product(_EXTRAS, repeat=max(needed - pegs - 1, 0)), _MOST_EXTRAS)
        for extra in extras:
            # Letters go first in every place of n, since a number may pass for n as well as a peg.
            for (roles, given, form), place in product(
                _pegs(pegs, puzzle, "board" in extra), places
            ):
                yield Signature((*roles[:place], "n", *roles[place:], *extra), given, form)


def _pegs(
    pegs: int, puzzle: Puzzle, has_board: bool
) -> Iterator[tuple[list[str], Sequence[str | int], str]]:
    """The roles, names and form for so many arguments that are pegs."""
    roles, size = [*PEG_ROLES, *["spare"] * pegs][:pegs], len(puzzle.pegs)
    letters, numbers = shown_names(puzzle), [range(1, size + 1), range(size)]
    # With two, it must work out the third peg, as 6 - start - end does.
    names = [letters] if not pegs else [*numbers, letters] if pegs == 2 else [letters, *numbers]
    # Where real disks are moved, a trial works only if the source is guessed rightly.
    turns = [roles[turn:] + roles[:turn] for turn in range(pegs)]
    yield from product(turns if has_board else [roles], names, ["name"])
    yield from product(turns if pegs > 2 else [], [letters], list(_FORMS)[1:])
