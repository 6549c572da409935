"""Parts of a failing list that would pass alone. The rest may be another list, or no moves."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Set

from explorer.grading.judging.repeats import second_solution
from explorer.grading.judging.review.case import Case
from explorer.grading.reading.claims import A_LIST, Doubt, Written
from explorer.grading.reading.trials import try_all

_LIKELIEST = 10  # no more suspects of one kind are tried


def several_lists(case: Case) -> Iterator[Doubt]:
    """Whole solutions may follow each other, have a line each, or lie beside a pause."""
    lines, pauses = case.transcript.moves.lines, case.pauses
    total = len(lines)
    if second := second_solution(case.transcript, pauses):
        yield Doubt.restart(lines[second], "a whole solution follows another")
    failed = lines[min(case.made, total - 1)]
    first, end = bisect_left(lines, failed), bisect_right(lines, failed)
    if first and end - first >= A_LIST and case.passes(case.moves[first:end], None):
        yield Doubt.restart(failed, "a whole solution fills the line")
    for size in (2**disks - 1 for disks in range(2, total.bit_length() + 1)):
        if size < total and pauses.before(total - size) and case.passes(case.moves[-size:], None):
            yield Doubt.restart(lines[-size], "a whole solution begins")
        if size < total - 2 and pauses.before(size) and _is_done_after(case, size):
            yield Doubt.restart(lines[size], "a whole solution has ended")


def _is_done_after(case: Case, length: int) -> bool:
    """Whether so many moves are a solution, and the rest fail at once or lead back."""
    leads_back = case.moves[-1].target == case.moves[0].source
    return bool((case.made == length or leads_back) and case.passes(case.moves[:length], None))


def in_the_skipped_lines(case: Case) -> Iterator[Doubt]:
    """A remark on each move may have been taken for the list, and the moves for remarks."""
    transcript, skipped = case.transcript, dict(case.transcript.remarks.listed)
    rest = [(line, text) for line, text in transcript.excerpt.text if text and line in skipped]
    fewest = max(A_LIST, len(case.moves) - 1)
    if transcript.opening or case.flags.pattern or len(rest) < fewest:
        return
    for trial in try_all(rest, case.flags, is_plain=True):
        is_a_list = trial.reading.form == "whole" and len(trial.moves) >= fewest
        if is_a_list and case.passes_as(trial.transcript, case.flags.disks):
            sign = f"other moves begin than those on line {transcript.moves.lines[0]}"
            yield Doubt.restart(trial.moves[0].line, sign)


def without_some_lines(case: Case) -> Iterator[Doubt]:
    """The lines of one wording may be remarks, or all others. So may bare values or a count."""
    transcript, disks, given = case.transcript, case.attempt.puzzle.disks, case.flags.disks
    for left_out in _suspects(case):
        rest = [move for k, move in enumerate(case.moves) if k not in left_out]
        # A stray move may also have cut short the count of the disks.
        sizes: set[int | None] = {disks, given or max(disks, len(rest).bit_length())}
        are_apart = min(left_out) == len(rest) > 1 and case.pauses.before(len(rest))
        if are_apart or _may_be_the_first_call(case, left_out, rest):
            sizes.add(given)  # or have dug up further ones
        if rest and any(case.passes(rest, size) for size in sizes):
            line = transcript.moves.lines[min(left_out)]
            what = "may be no move, and the list passes without it"
            yield Doubt.about(line, transcript.excerpt.text_on(line), what)


def _suspects(case: Case) -> list[set[int]]:
    """Sets of moves, by their places in the list, that may be other text."""
    transcript, places = case.transcript, range(len(case.moves))
    rarest = Counter(transcript.wordings).most_common()[:-_LIKELIEST:-1]
    suspects = [{k for k in places if transcript.wordings[k] == odd} for odd, _ in rarest]
    many = min(A_LIST, len(places) // 3)  # each may have a call and a return
    suspects += [{*places} - some for some in suspects if many <= len(some) < len(places)]
    if not transcript.reading.labelled and case.moves[0].disk is not None:
        # Numbers may be any data. With the names of pegs, only the input is, at either end.
        data = places if case.moves[0].target.isdigit() else (0, places[-1])
        suspects += [{k} for k in data if abs(k - case.made) < _LIKELIEST]
    texts, lines = dict(transcript.excerpt.text), transcript.moves.lines
    ends = (0, places[-1])
    return suspects + [{k} for k in ends if _may_count(texts.get(lines[k], ""), k, places[-1])]


def _may_count(text: str, place: int, others: int) -> bool:
    """Whether bare numbers end with the count of the other moves, or open with their size."""
    numbers = text.split()
    is_the_size = place == 0 and numbers[:1] == [str(others.bit_length())]
    is_the_count = numbers[-1:] == [str(others)]
    return "".join(numbers).isdecimal() and (is_the_size or is_the_count)


def _may_be_the_first_call(case: Case, places: Set[int], rest: list[Written]) -> bool:
    """Whether some lines stand around the rest, and name the pegs of its middle move."""
    lines = case.transcript.moves.lines
    are_around = places <= {0, len(lines) - 1} and lines[0] < lines[-1]
    middle = {move[1:] for move in rest[len(rest) // 2 :][:1]}
    return are_around and {case.moves[k][1:] for k in places} == middle
