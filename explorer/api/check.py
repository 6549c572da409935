"""`check`: grade solutions as their programs printed them."""

import io
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain

from explorer import progress
from explorer.api.checking import course
from explorer.api.checking.flags import Assignment, read_assignments, read_flags
from explorer.api.checking.programs import Command, File, allowance, languages, one_program
from explorer.api.checking.report import Batch
from explorer.api.checking.result import Check
from explorer.api.problems import require_hanoi
from explorer.arguments import Sizes, listed, path_text
from explorer.errors import InputError, LimitError
from explorer.grading.flags import Flags
from explorer.grading.judging.grade import refusal
from explorer.grading.refusal import Unreadable
from explorer.grading.sources.files import grade_stream
from explorer.grading.sources.program import grade_outputs
from explorer.grading.sources.runs import Runs
from explorer.grading.verdict import Grade
from explorer.hanoi.fast.premise import require_standard_rule
from explorer.hanoi.notation import GivenRules, PuzzleOptions, make_puzzle
from explorer.hanoi.puzzle import Puzzle
from explorer.limits import MAX_MOVES
from explorer.spelling import option, spelled
from explorer.wording import number, quoted

__all__ = ["Check", "Grade", "check"]


def check(
    files: File | Iterable[File] = (),
    *,
    text: str | bytes | None = None,
    moves: Iterable[object] | None = None,
    run: Command | None = None,
    programs: bool = False,
    call: str | None = None,
    roster: File | None = None,
    disks: Sizes | Puzzle | None = None,
    pegs: int | str | None = None,
    rules: GivenRules | None = None,
    start: str | None = None,
    goal: str | None = None,
    peg_names: str | Sequence[str] | None = None,
    notation: str | None = None,
    smallest_first: bool | None = None,
    top: str | None = None,
    pattern: str | None = None,
    accept_longer: bool = False,
    timeout: float | str | None = None,
    max_output: int | str | None = None,
    space: object = None,
) -> Check:
    """Grade files and folders, a `text`, a list of `moves`, or what the command `run` prints.

    What is left at None is inferred from each list. A bad list is a row, never an exception.
    `goal="last"` is the last peg, whatever a list calls it.

    >>> row = check(text="A to B, B to C, A to B, C to B, A to C").rows[0]
    >>> row.verdict, row.disks, row.remaining
    ('unfinished', 3, 3)
    >>> check(text="1 -> 3, 1 -> 3").rows[0].message
    'Move 2, on line 1, is illegal: disk 2 cannot lie on the smaller disk 1.'

    >>> check(moves=[("A", "B"), ("A", "C"), ("B", "C")]).ok
    True

    `run` is called for each of `disks`. With `programs`, a `call`, or {file} in `run`, the files
    are the programs of a class. There is no sandbox: they can do whatever you can. One run may take
    `timeout` seconds and print `max_output` megabytes. A `roster` gives each student's own task.
    """
    require_hanoi("check", disks, space)
    paths = [] if files is None else list(map(path_text, listed(files)))
    of_a_class = bool(programs) or call is not None or roster is not None
    given = bool(paths) + (text is not None) + (moves is not None) + (run is not None and not paths)
    if given != 1 or (of_a_class and not paths):
        raise _nothing_to_grade(of_a_class)
    require_standard_rule(disks if isinstance(disks, Puzzle) else make_puzzle(3), "check")
    said = PuzzleOptions(pegs=pegs, rules=rules, start=start, goal=goal, peg_names=peg_names)
    said |= PuzzleOptions(notation=notation, smallest_first=smallest_first, top=top)
    sizes, flags = read_flags(disks, said, pattern)
    runs = bool(programs) or call is not None or run is not None
    ways = languages(run, call) if runs and paths else None
    _require_sizes_and_limits(runs, sizes, roster, timeout is not None or max_output is not None)
    allowed = allowance(timeout, max_output)
    if paths:
        running = course.Running(ways, allowed) if ways else None
        listing = None if roster is None else path_text(roster)
        tasks = None if listing is None else read_assignments(listing, sizes, said, pattern)
        hand_ins, notes = course.find_hand_ins(paths, running, listing)
        if tasks:
            graded = course.grade_by_roster(hand_ins, tasks, running)
        else:
            graded = course.grade_all(hand_ins, [Assignment(sizes, flags)] * len(hand_ins), running)
        batch = Batch("programs" if running else "lists", tuple(paths), bool(tasks), tuple(notes))
        return Check(tuple(chain.from_iterable(graded)), accept_longer, context=batch)
    if run is not None:
        program = one_program(run)
        watched = progress.track(reversed(sizes), "Running the program", len(sizes))
        rows = grade_outputs(program.name, Runs(program, allowed, flags).outputs(watched), flags)
        return Check(tuple(rows), accept_longer, context=Batch("one program"))
    row = _grade_text(text, flags) if moves is None else _grade_moves(moves, flags)
    return Check((row,), accept_longer)


def _nothing_to_grade(of_a_class: bool) -> InputError:
    if of_a_class:
        return InputError("Name the files or folders that hold the hand-ins, and nothing else.")
    choices = spelled(
        'files or folders, - for standard input, or a program as in --run "python hanoi.py" '
        "--disks 1..8",
        "`files`, a `text`, `moves`, or a program to `run`",
    )
    return InputError(f"Give one thing to grade: {choices}.")


def _require_sizes_and_limits(
    runs: bool, sizes: Sequence[int], roster: object, limited: bool
) -> None:
    """Programs need sizes, and only programs take a range of them, or limits."""
    ways = f"{option('run')} or {option('programs')}"
    if runs and not sizes and roster is None:
        raise InputError(f"A program needs the numbers of disks. Add {option('disks', '1..8')}.")
    if not runs and len(sizes) > 1:
        raise InputError(f"A range of disks goes with {ways}. For files, give one number or none.")
    if not runs and limited:
        limits = f"{option('timeout')} and {option('max_output')}"
        raise InputError(f"{limits} limit a program. Add {ways}, or drop them.")


def _grade_text(text: object, flags: Flags) -> Grade:
    if not isinstance(text, str | bytes):
        raise InputError("`text` must be a str or bytes. Give a list as `moves`.")
    data = text if isinstance(text, bytes) else text.encode(errors="replace")
    return grade_stream("text", io.BytesIO(data), flags)


def _grade_moves(moves: object, flags: Flags) -> Grade:
    """Each move is a line, so a row's `line` is the number of the move."""
    if isinstance(moves, str | bytes | Mapping | Set) or not isinstance(moves, Iterable):
        raise InputError("`moves` must be a list, as in [('A', 'C')]. Give text as `text`.")
    from explorer.usercode.moves import as_line

    data = io.BytesIO()
    for made, move in enumerate(moves):
        if made == MAX_MOVES:
            raise LimitError(f"`moves` has more than {number(MAX_MOVES)} moves. Give fewer.")
        data.write(f"{as_line(move)}\n".encode(errors="replace"))
    data.seek(0)
    row = grade_stream("moves", data, flags)
    if row.reason == "empty":
        return refusal("moves", Unreadable("empty", "The list has no moves."), flags.disks)
    if row.skipped_lines:  # a file may have small talk, but a list has none
        place, text = row.skipped_lines[0]
        why = f"Item {place} of the list, {quoted(text)}, is no move. Write it as ('A', 'C')."
        return refusal("moves", Unreadable("unclear_line", why, place), flags.disks)
    return row
