"""The lines that a reading leaves over: is any of them like its moves?"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from os.path import commonprefix

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import Doubt, Effect, Line
from explorer.grading.reading.moves import Moves
from explorer.grading.reading.outlines import Outline, Skipped, outline_of
from explorer.grading.reading.sequences import take_turns
from explorer.grading.reading.textbook import is_textbook_length
from explorer.grading.reading.transcript import Transcript
from explorer.wording import count

_FEW = 3  # so many lines may be an accident; more of one kind are a habit of the program


def doubts(transcript: Transcript) -> Iterator[Doubt]:
    """What the skipped lines leave unexplained."""
    lines, names = transcript.moves.lines, transcript.moves.names()
    remarks = transcript.remarks
    models = _models(transcript, names) if remarks.kinds else set()
    kinds = {kind: seen for kind, seen in remarks.kinds.items() if kind not in remarks.calls}
    said = (line for line in remarks.sample(kinds) if re.search(r"[^\W_]|>", line[1]))
    skipped = {line: outline_of(line[1], names) for line in said}
    times: Counter[Outline] = Counter()
    for remark, seen in kinds.items():
        times[outline_of(remark, names)] += seen
    for line in _near_the_moves(transcript, skipped):
        kind = skipped[line]
        if _is_stump(kind, models) and _is_every_other(kind, times[kind], len(lines), skipped):
            yield Doubt.about(*line, "is torn, as is every other move", "refuses")
        elif _is_torn(kind, times[kind], len(lines), models):
            yield Doubt.about(*line)
    yield from _at_missing_steps(transcript)
    if len(lines) < _FEW:
        yield from _outnumbered(len(lines), skipped, times, models)
    yield from _odd_pegs(transcript.moves)


def _at_missing_steps(transcript: Transcript) -> Iterator[Doubt]:
    """The lines that stand where the numbering jumps, unless their like mostly stand elsewhere."""
    if there := {line: text for line, text in transcript.remarks.at_missing_steps if text}:
        usual = Skipped(transcript).mostly_elsewhere(there)
        yield from (Doubt.about(line, there[line]) for line in there if line not in usual)


def _outnumbered(
    moves: int, skipped: dict[Line, Outline], times: Counter[Outline], models: set[Outline]
) -> Iterator[Doubt]:
    """A line or two are moves only if they are most of the data in the file."""
    words = {part for model in models for part in model}
    data = {kind for kind in times if "0" in kind and not any(map(str.isalpha, {*kind} - words))}
    unread = sum(times[kind] for kind in data)
    if unread > moves + _FEW:
        what = f"is one of {unread} unread lines of data, against {count(moves, 'move')}"
        yield Doubt.about(*next(x for x in skipped if skipped[x] in data), what, "refuses")


def _odd_pegs(moves: Moves) -> Iterator[Doubt]:
    _, sources, targets = zip(*moves.kinds, strict=True)
    if any(all(re.fullmatch(r"-\d+", peg) for peg in side) for side in (sources, targets)):
        yield Doubt(moves.lines[0], "Every move has a dash or a minus sign.", "refuses")
    if lexicon.UNFILLED in moves.names():
        yield _to_or_from_none(moves)


def _models(transcript: Transcript, names: set[str]) -> set[Outline]:
    """The outlines of the moves. A prompt that runs into the first is no part of it."""
    used = set(transcript.moves.lines[:100])
    texts = [text for line, text in transcript.excerpt.text if line in used and len(text) < 200]
    models = {outline_of(text, names) for text in set(texts[1:])}
    first = outline_of(texts[0], names) if texts else ()
    if first and not any(first[-len(model) :] == model for model in models):
        models.add(first)
    return models


def _to_or_from_none(moves: Moves) -> Doubt:
    """As one of three names, None may be a peg whose name was never set, and no wrong move."""
    line = next(n for n, move in zip(moves.lines, moves, strict=True) if lexicon.UNFILLED in move)
    effect: Effect = "refuses" if take_turns(kind[1:] for kind in moves.kinds) else "warns"
    problem = f"Line {line} has a move to or from no peg, such as None."
    return Doubt(line, problem, effect, fix="Give every peg a name.")


def _near_the_moves(transcript: Transcript, skipped: dict[Line, Outline]) -> list[Line]:
    """The lines among the moves, and one on either side unless it is a lone title or count."""
    first, last = transcript.moves.lines[0], transcript.moves.lines[-1]
    beside = [line for line in skipped if line[0] < first and not transcript.opening][-1:]
    beside += [line for line in skipped if line[0] > last][:1]
    if len(transcript.moves) > _FEW:  # a lesser number may be a peg
        beside = [x for x in beside if not re.fullmatch(rf"\D*{len(transcript.moves)}", x[1])]
    return [x for x in skipped if first < x[0] < last or (x in beside and len(skipped[x]) > 1)]


def _is_every_other(kind: Outline, times: int, moves: int, skipped: dict[Line, Outline]) -> bool:
    """Whether the lines of one kind fill every other place of a list of 2^n - 1 moves.

    A base case prints every other move. A heading comes once for each move, or counts up.
    """
    texts = [text for (_, text), outline in skipped.items() if outline == kind]
    numbers = [int(found[0]) for text in texts[:3] if (found := re.search(r"\d{1,11}", text))]
    counts_up = {after - before for before, after in pairwise(numbers)} == {1}
    fills = abs(times - moves) == 1 and is_textbook_length(times + moves)
    return fills and times > 1 and not counts_up


def _is_stump(line: Outline, models: set[Outline]) -> bool:
    """Whether a line may be what is left of a move: it opens as one, and has no word of its own."""
    words = {part for part in line if part.isalpha()}
    opens = line[0] in lexicon.MOVE or any(line[0] == model[0] for model in models)
    is_shorter = any(line.count("0") <= model.count("0") for model in models)
    return words <= lexicon.FILLER.union(*models) and is_shorter and (opens or ">" in line)


def _is_torn(line: Outline, times: int, moves: int, models: set[Outline]) -> bool:
    """A habit may be a heading or an echo. It is neither if it lacks little and comes seldom.

    Nor is it if the list lacks just so many of 2^n - 1 moves.
    """
    losses = [lost for model in models if (lost := _loss(line, model)) is not None]
    is_rare = times <= min(_FEW, max(1, moves // _FEW))
    is_short = times < 2 * moves and not is_textbook_length(moves)
    fills = is_short and is_textbook_length(moves + times)
    return any(is_rare or fills or (times < moves - 1 and lost < len(line)) for lost in losses)


def _loss(outline: Outline, model: Outline) -> int | None:
    """How much a line lacks of a move, if it is that move cut short or with one place spoilt."""
    start = len(commonprefix([outline, model]))  # noqa: RUF071
    end = len(commonprefix([outline[start:][::-1], model[start:][::-1]]))  # noqa: RUF071
    odd, lost = outline[start : len(outline) - end], len(model) - start - end
    kept = sum(map(str.isalnum, outline)) - sum(map(str.isalnum, odd))
    words = set(model) - {"0"}  # a cut may run through one of these
    is_piece = outline == ("0",) or any(part in word for part in odd for word in words)
    is_cut = not odd or (len(odd) == 1 and (is_piece or (kept > 1 and not (start and end))))
    is_spoilt = lost <= 1 and len(odd) <= _FEW and start + end > 1 and "total" not in odd
    opens_alike = start > 1 and all(map(str.isalpha, model[:2]))
    return lost if is_cut or is_spoilt or opens_alike else None
