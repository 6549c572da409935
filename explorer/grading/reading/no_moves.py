"""Why a file has no moves: the true cause, or else the lines that look most like a list."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from explorer.grading.flags import Flags
from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import commentary, sentences
from explorer.grading.reading.claims import A_LIST, PRINT_MOVES, Doubt, Line
from explorer.grading.reading.outlines import outline_of
from explorer.grading.reading.trials import Trial
from explorer.grading.refusal import Unreadable
from explorer.spelling import option


def refusal(tried: list[Trial], head: list[Line], source: set[int], flags: Flags) -> Unreadable:
    """The refusal of a text, given its trials and the lines that are `source` code."""
    said = (claim for line, text in head for claim in commentary.claims(line, text.strip()[:300]))
    if crash := next((c for c in said if isinstance(c, Doubt) and c.reason == "crashed"), None):
        return crash.refusal()
    if source:
        message = f"This is a program, not its output. Run it with {option('programs')}."
        return Unreadable("source_code", message, min(source))
    if flags.pattern is not None:
        message = f"No line matches {option('pattern')}. Compare it with a line of the file."
        return Unreadable("no_moves", message)
    causes = chain(sentences.why_no_moves(head), *(trial.transcript.doubts for trial in tried))
    if cause := next(causes, None):
        return cause.refusal()
    fix = f"Or describe them with {option('pattern')} and {option('peg_names')}."
    if alike := _commonest(head):
        doubt = Doubt.about(*alike[0], f"and {len(alike) - 1} like it were not understood as moves")
        return Unreadable("no_moves", f"{doubt.problem} {PRINT_MOVES} {fix}", doubt.line)
    return Unreadable("no_moves", f"No moves were found. {PRINT_MOVES} {fix}")


def _commonest(head: Sequence[Line]) -> list[Line]:
    """The most lines that differ only in their values, if they are enough for a list."""
    alike = defaultdict(list)
    for line in head[:LAYOUT_LINES]:
        alike[outline_of(line[1][:200], set())].append(line)
    lists = (lines for kind, lines in alike.items() if "0" in kind and len(lines) >= A_LIST)
    return max(lists, key=len, default=[])
