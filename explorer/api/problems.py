"""From the arguments that every public function shares to the problem that they describe."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from os import PathLike
from typing import Any, Unpack, cast

from explorer.arguments import Sizes, is_span, require_known, spans_of, whole_number
from explorer.errors import InputError, LimitError
from explorer.hanoi.fast.problem import hanoi_problem
from explorer.hanoi.notation import PuzzleOptions, make_puzzle, make_puzzles
from explorer.hanoi.puzzle import Puzzle
from explorer.limits import MAX_SIZES
from explorer.space import faults
from explorer.space.model import Space, State
from explorer.space.problem import Problem
from explorer.spelling import option, spelled
from explorer.variants import built_in
from explorer.wording import printable, quoted

# What may stand in place of a number of disks. The command line hands on a `Problem` that it read.
Subject = int | str | Puzzle | Space | Problem | None


class ProblemOptions(PuzzleOptions, total=False):
    """The keywords that say which puzzle is meant. `start` and `goal` serve for any space."""

    space: str | PathLike[str] | Space | Callable[[int], Space] | None


def puzzle(disks: int | str | Puzzle, **options: Unpack[PuzzleOptions]) -> Puzzle:
    """A Tower of Hanoi, to play on or to give to any function in place of the number of disks.

    >>> puzzle(3, rules="cyclic", goal="B").goal
    'BBB'
    """
    return read_puzzle("puzzle", disks, options)


def read_puzzle(job: str, disks: Subject, options: Mapping[str, Any]) -> Puzzle:
    """The puzzle for a job that knows no other."""
    require_hanoi(job, disks, options.get("space"))
    _require_size(disks)
    rest = {key: value for key, value in options.items() if key != "space"}
    return make_puzzle(cast(int | str | Puzzle, disks), **rest)


def require_hanoi(job: str, disks: object, space: object) -> None:
    if space is not None or isinstance(disks, Space):
        fix = f"Leave out {option('space')}." if space is not None else "Give a number of disks."
        raise InputError(f"`{job}` is for the Tower of Hanoi. {fix}")


def read_problem(disks: Subject, options: Mapping[str, Any]) -> Problem:
    """One problem."""
    if is_span(disks):
        what = "number of disks" if options.get("space") is None else "number"
        raise InputError(f"{quoted(disks)} is a range, but this takes one {what}. Try 4.")
    if isinstance(disks, Problem):
        return disks
    if options.get("space") is None and not isinstance(disks, Space):
        require_known(options, ProblemOptions.__annotations__)
        return hanoi_problem(read_puzzle("", disks, options))
    is_size = disks is not None and not isinstance(disks, Space | Puzzle)
    (problem,) = read_problems(whole_number(disks, "N") if is_size else disks, options)
    return problem


def read_one_or_more(
    sizes: Sizes | Subject | list[Problem], options: Mapping[str, Any]
) -> list[Problem]:
    """One problem, or for anything that is written as a range, one for each size."""
    if isinstance(sizes, list) and sizes and all(isinstance(each, Problem) for each in sizes):
        return sizes  # from the command line, which has read them
    is_list = isinstance(sizes, Iterable) and not isinstance(sizes, str)
    if is_list or is_span(sizes) or (isinstance(sizes, str) and "," in sizes):
        return read_problems(cast(Sizes, sizes), options)
    return [read_problem(cast(Subject, sizes), options)]


def read_problems(sizes: Sizes | Subject, options: Mapping[str, Any]) -> list[Problem]:
    """A problem for each size in a range, smallest first."""
    require_known(options, ProblemOptions.__annotations__)
    said = {key: value for key, value in options.items() if value is not None}
    source = said.pop("space", None)
    if source is not None and isinstance(sizes, Space | Puzzle):
        raise InputError(f"That names two puzzles. Leave out {option('space')}.")
    if isinstance(sizes, Space):
        source, sizes = sizes, None
    if source is None:
        _require_size(sizes)
        return list(map(hanoi_problem, make_puzzles(cast(Sizes | Puzzle, sizes), **said)))
    for keyword in PuzzleOptions.__annotations__:
        if keyword not in ("start", "goal") and said.get(keyword, False) is not False:
            raise InputError(f"{option(keyword)} is for the Tower of Hanoi. Leave it out.")
    return [_with_ends(problem, said) for problem in _family(source, sizes)]


def _require_size(given: object) -> None:
    """The Tower of Hanoi needs its number of disks, and another puzzle's name is none."""
    if given is None:
        raise InputError(
            f"Missing the number of disks. Try 4, or another puzzle with {option('space')}."
        )
    if isinstance(given, str) and (given in built_in() or given.endswith(".py")):
        fix = option("space", printable(given))
        raise InputError(f"{quoted(given)} is no number of disks. Give it as {fix}.")


def _family(source: object, sizes: object) -> list[Problem]:
    """A `Space` has one size. A function gives one for each N."""
    from explorer.usercode.loading import EXAMPLE, load

    space, stem = (source, "") if isinstance(source, Space) or callable(source) else load(source)
    named = quoted(source) if stem else "This space"
    if isinstance(space, Space):
        if sizes is not None:
            raise InputError(f"{named} has one size only. Leave out {spelled('N', 'the number')}.")
        return [Problem(space, None, stem)]
    assert callable(space)
    if sizes is None:
        raise InputError(f"Missing N: {named} comes in several sizes. Try 2.")
    spans = spans_of(sizes, "N")
    if sum(span.stop - span.start for span in spans) > MAX_SIZES:
        raise LimitError(f"A range has at most {MAX_SIZES:,} sizes. Try 1..5.")
    problems = []
    for n in sorted(set(chain.from_iterable(spans))):
        made = faults.call_for_size(space, n)
        if not isinstance(made, Space):
            place = faults.place_of_definition(space)
            raise InputError(f"{place}`space` returned {faults.shown(made)}. Return {EXAMPLE}.")
        problems.append(Problem(made, n, stem))
    return problems


def _with_ends(problem: Problem, said: Mapping[str, Any]) -> Problem:
    """The problem with another start or goal, which are looked for in the space as it was."""
    ends = {
        end: read_state(problem, said[end], option(end)) for end in ("start", "goal") if end in said
    }
    if not ends:
        return problem
    changed = Problem(replace(problem.space, **ends), problem.n, problem.stem)
    for word, end in (("from", "start"), ("to", "goal")):
        if end in ends and not callable(ends[end]):
            changed.words.details += [word, problem.words.state(ends[end])]
    return changed


def read_state(problem: Problem, given: object, what: str) -> State:
    """Text is a label. Anything else is a state already, or the test for a goal."""
    if not isinstance(given, str):
        return given
    words = problem.words
    job = f"the search for {what} {quoted(given)}"
    if path := problem.nearest(lambda state: words.means(given, state), job):
        return path[-1]
    near = words.roughly_meant(given, problem.states)
    if len(near) == 1:
        return near[0]
    raise InputError(
        f"{what} {quoted(given)} is no state that can be reached. "
        f"Write it as the start is written: {quoted(words.state(problem.start))}."
    )
