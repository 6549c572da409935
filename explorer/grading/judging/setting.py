"""Working out which puzzle a list is meant to solve. Flags win; the rest is noted as assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from explorer.errors import InputError
from explorer.grading.flags import Flags
from explorer.grading.judging.completion import completed
from explorer.grading.judging.pegs import Pegs, own_name
from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading.boards.words import are_near
from explorer.grading.reading.claims import Form, Written
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.textbook import agreement, is_textbook_length
from explorer.grading.reading.tokens import fold
from explorer.grading.reading.transcript import Transcript
from explorer.grading.refusal import Unreadable
from explorer.hanoi.model import LETTERS, State, is_tower, move_between, stack
from explorer.hanoi.notation import parse_disks, parse_rules
from explorer.hanoi.puzzle import Puzzle
from explorer.hanoi.states import LAST, parse_state
from explorer.hanoi.writing import Notation
from explorer.limits import MAX_DISKS
from explorer.spelling import option
from explorer.wording import count, printable, series, shortened

_NAMELESS = "The pegs are known only by what they hold, so a tower on either other peg counts."


@dataclass(frozen=True)
class Attempt:
    """A list of moves in our own letters and disk numbers, and the puzzle that it is held to."""

    puzzle: Puzzle
    kinds: Sequence[Written]  # a name that is no peg stays, after a space that keeps it apart
    codes: Sequence[int]
    lines: Sequence[int]
    any_tower: bool  # no goal is named, so a tower on any other peg will do
    lowest: int  # the file's number for the smallest disk
    assumptions: tuple[str, ...]
    fault: tuple[int, str] | None  # a move that is wrong in a way that the rules cannot see


def set_up(transcript: Transcript, pegs: Pegs, flags: Flags) -> Attempt:
    """The attempt that a transcript describes."""
    letters = dict(zip(pegs.names, LETTERS, strict=False))
    shown = flags.names or tuple(printable(shortened(transcript.spelt(n))) for n in pegs.names)
    if not pegs.basis and (needs := _needs_order(pegs, flags, transcript.reading.form)):
        raise unknown_order(shown, needs)
    lowest = _lowest(transcript.moves)
    opening = transcript.opening.state(pegs.names) if transcript.opening else None
    puzzle = _puzzle(transcript, pegs, flags, shown, opening)
    stacks = {n: [d + lowest - 1 for d in stack(puzzle.start, peg)] for n, peg in letters.items()}
    moves = completed(transcript.moves, transcript.reading.form, stacks)
    letters = {name: f" {transcript.spelt(name)}" for name in moves.names() | {""}} | letters
    kinds = [
        Written(None if disk is None else disk + 1 - lowest, letters[source], letters[target])
        for disk, source, target in moves.kinds
    ]
    has_goal = flags.goal is not None or pegs.destination
    is_open = not has_goal or (transcript.reading.nameless and puzzle.between_towers)
    notes = (*_assumed(puzzle, pegs, flags, lowest), *transcript.reading.assumptions)
    notes += (_NAMELESS,) if transcript.reading.nameless else ()
    attempt = Attempt(puzzle, kinds, moves.codes, moves.lines, is_open, lowest, notes, moves.fault)
    if opening is None or opening == puzzle.start:
        return attempt
    return _from_the_start(attempt, opening, transcript.boards[0].line, flags)


def _puzzle(
    transcript: Transcript, pegs: Pegs, flags: Flags, shown: tuple[str, ...], opening: State | None
) -> Puzzle:
    alphabet = LETTERS[: len(pegs.names)]
    own = dict(zip([*pegs.names, *map(fold, shown)], alphabet * 2, strict=True))
    start = _end(flags.start, own) or _shown_start(transcript, pegs.names) or "A"
    goal = _end(flags.goal, own) or own.get(pegs.destination or "", alphabet[-1])
    disks = flags.disks
    if disks is None and max(len(start), len(goal)) > 1:
        disks = len(start) if len(start) > 1 else len(goal)
    elif disks is None:
        if not transcript.moves and transcript.reading.disks is None and fold(start) != fold(goal):
            message = f"The list has no moves. If that is meant, give {option('disks')}."
            raise Unreadable("no_moves", message)
        disks = count_disks(transcript, pegs.names[alphabet.find(start.upper())])
    if flags.start is None and opening and is_tower(opening) and len(opening) == disks:
        start = opening
    if (flags.start, flags.goal, pegs.destination) == (None,) * 3 and {*start} == {goal}:
        goal = "A"  # a tower that is shown on the last peg is not done yet
    try:
        start = parse_state(start, disks, alphabet, alphabet, option("start"))
        goal = parse_state(goal, disks, alphabet, alphabet, option("goal"))
        notation = flags.notation if flags.notation.suits(alphabet) else Notation()
        return Puzzle(parse_rules(flags.rules, alphabet), start, goal, shown, notation)
    except InputError as error:
        named = "" if tuple(alphabet) == shown else f" The file's pegs are {series(shown, 'and')}."
        raise Unreadable("other_puzzle", f"{error}{named}") from None


def _shown_start(transcript: Transcript, names: Sequence[str]) -> str | None:
    """The peg that the first move leaves, if a board before that move has its tower there."""
    moves = transcript.moves
    if transcript.opening or not (transcript.boards and moves):
        return None
    source = dict(zip(names, LETTERS, strict=False)).get(next(iter(moves)).source)
    early = (board for board in transcript.boards if board.line < moves.lines[0])
    return source if any({*board.state(names)} == {source} for board in early) else None


def _end(text: str | None, own: dict[str, str]) -> str | None:
    """A start or goal in our letters. The file's own names come first."""
    if text is None:
        return None
    name = own_name(text, own)
    return own.get(name, max(own.values()) if name == LAST else text.strip())


def _needs_order(pegs: Pegs, flags: Flags, form: Form) -> str | None:
    """What makes the order of the pegs matter before any move is made."""
    if flags.rules != "classic":
        return "the rules"
    if form in ("target", "between") and flags.start is None:
        return "the start"
    for keyword, end in (("start", flags.start), ("goal", flags.goal)):
        if end is not None and own_name(end, pegs.names) not in (*pegs.names, "a"):
            return option(keyword)
    return None


def unknown_order(names: Sequence[str], needs: str) -> Unreadable:
    """The refusal to guess which of some names is which peg."""
    used = [name for name in names if not name.startswith("(")]
    problem = f"The order of the pegs {series(used, 'and')} is unknown, and {needs} would need it."
    fix = f"List them with {option('peg_names')}, from the first peg to the last."
    return Unreadable("unknown_pegs", f"{problem} {fix}")


def count_disks(transcript: Transcript, start: str) -> int:
    """The disks that a list moves: by their numbers, or by how deep it digs into the first peg."""
    told = len(transcript.opening.disks) if transcript.opening else transcript.reading.disks
    if told is not None:
        return parse_disks(told)
    moves = transcript.moves
    if transcript.reading.form == "between":  # under the disks that move, more do no harm
        tall = dict.fromkeys(moves.names(), range(0)) | {start: range(MAX_DISKS, 0, -1)}
        moves = completed(moves, "between", tall)
    labels, lowest = [kind.disk for kind in moves.kinds], _lowest(moves)
    numbers = [label for label in labels if label is not None and label - lowest < MAX_DISKS]
    named = max([0, *numbers]) + 1 - lowest
    # Numbers that are missing, negative, huge or stuck tell nothing. They may stick at any disk.
    falls_short = transcript.reading.says_disk and named < len(moves).bit_length()
    is_stuck = named <= 1 or (falls_short and agreement(move[1:] for move in moves) == len(moves))
    return max(named, _depth(moves, start)) if numbers != labels or is_stuck else named


def _lowest(moves: Moves) -> int:
    """The file's number for the smallest disk. If its base case has none, the next disk tells."""
    disks = [move.disk for move in islice(moves, HEAD_LINES)]
    take_turns = is_textbook_length(len(moves)) and None not in disks[1::2]
    is_unnamed = take_turns and set(disks[::2]) == {None} and disks[1:2] == [1]
    return 0 if is_unnamed or any(kind.disk == 0 for kind in moves.kinds) else 1


def _depth(moves: Moves, start: str) -> int:
    """How many disks the moves take off the first peg."""
    kinds, dug = list(moves.kinds), 0
    stacks: dict[str, list[int]] = {peg: [] for kind in kinds for peg in kind[1:]}
    pairs = [(stacks[source], stacks[target]) for _, source, target in kinds]
    first = stacks.get(start)
    for code in moves.codes:
        source, target = pairs[code]
        if not source and source is first and dug < MAX_DISKS:
            dug += 1
            source.append(dug)
        if not source or (target and target[-1] < source[-1]):
            # Past an illegal move nothing can be followed, but 2^n - 1 moves speak for n disks.
            return max(dug, len(moves).bit_length() if is_textbook_length(len(moves)) else 1)
        target.append(source.pop())
    return dug


def _assumed(puzzle: Puzzle, pegs: Pegs, flags: Flags, lowest: int) -> Iterator[str]:
    ends = {"start": (flags.start, puzzle.start), "goal": (flags.goal, puzzle.goal)}
    is_sized = any((end and not is_tower(state)) or end == state for end, state in ends.values())
    if flags.disks is None and not (is_sized and puzzle.disks > 1):
        yield f"{count(puzzle.disks, 'disk')}, going by the list."
    if lowest == 0:
        yield "Disks are numbered from 0."
    if not flags.names:
        order = pegs.basis or "in no known order, starting where the first move does"
        yield f"{len(puzzle.pegs)} pegs, {order}: {', '.join(puzzle.peg_names)}."
    if flags.start is None and puzzle.start[:1] not in ("", "A"):
        yield f"The start is {puzzle.name(puzzle.start[0])}, as first shown."
    for keyword, (end, state) in ends.items():
        letter = (end or "").strip().upper()
        named_so = {peg for peg in puzzle.pegs if puzzle.name(peg)[:1].upper() == letter}
        if letter in tuple(puzzle.pegs) and state and {*named_so, state[0]} != {letter}:
            place = puzzle.pegs.index(state[0]) + 1
            own = f"the file's own {puzzle.name(state[0])}, peg {place} of {len(puzzle.pegs)}"
            yield f"{option(keyword, letter)} is {own}; {option(keyword, LAST)} is the last peg."


def _from_the_start(attempt: Attempt, opening: State, line: int, flags: Flags) -> Attempt:
    """A list of states that leaves out the start, with the move that leads to its first state."""
    start = attempt.puzzle.start
    if len(opening) != len(start):
        sizes = f"The states have {count(len(opening), 'disk')}, but the puzzle has {len(start)}."
        raise Unreadable("other_puzzle", f"{sizes} Check {option('disks')}.", line)
    fault = attempt.fault and (attempt.fault[0] + 1, attempt.fault[1])
    move = Written(*move_between(start, opening))
    is_one_move = are_near(start, opening)
    if not is_one_move or attempt.puzzle.rules.fault(start, move.source, move.target, move.disk):
        if flags.start is None:
            fix = f"Give {option('start', shortened(opening))}."
            raise Unreadable("other_puzzle", f"The first state is not the usual start. {fix}", line)
        fault = 0, "no single move leads to the first state"
    note = "The list leaves out the start and begins after the first move."
    return replace(
        attempt,
        kinds=[*attempt.kinds, move],
        codes=[len(attempt.kinds), *attempt.codes],
        lines=[line, *attempt.lines],
        fault=fault,
        assumptions=(*attempt.assumptions, note),
    )
