"""What a program asks before its moves, and the answer, which it may print again.

A prompt runs into the next line, since the newline after it was typed and not printed.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, Line

_ASKS = "|".join(sorted(lexicon.PROMPT | lexicon.DISKS))
_LIMITS = r"\([^():\d]{0,20}\d[^():]{0,20}\)"  # as in "(1 to 8)"
_WORDS = rf'(?>{_LIMITS}|[^\d:?\uff1a\uff1f>"{{\[=])'  # not a key of some data
# A colon or a question mark, also of full width, or else the seam in "number of disksMove".
_END = r"(?:(?<!')[:?\uff1a\uff1f]++(?:-(?=\d))?+ ?+|(?<=dis[kc]s)(?=[^\W\d]))"
_QUESTION = (
    rf"{_WORDS}{{0,80}}(?:\b(?:{_ASKS})\b|输入)(?! of (?:moves|steps)){_WORDS}{{0,40}}?{_END}"
)
_ANOTHER = rf"(?=(?:[^\s:?]++ ){{4}}){_WORDS}{{0,80}}{_END}"  # is longer than any label of a move
_PROMPT = re.compile(rf"{_QUESTION}(?:{_QUESTION}|{_ANOTHER})*", re.I)
_N = re.compile(r"^((?:[^\w>]|\w{2,}+|\d){0,30}?)\bn ?[=:] ?(\d+)(?=\W*$)", re.I)


def with_size_in_words(head: Sequence[Line]) -> list[Line]:
    """The lines, with "n = 3" as "disks = 3": a lone letter and a number pass for a peg and a disk.

    An n that comes line after line is the disk of each move.
    """
    sizes = {line: _N.sub(r"\1disks = \2", text) for line, text in head if _N.match(text)}
    if len(sizes) >= A_LIST:
        return list(head)
    return [(line, sizes.get(line, text)) for line, text in head]


def without_prompts(head: Sequence[Line]) -> list[Line]:
    """The lines, less the questions that they open with. What opens many lines is none."""
    question = cache(_PROMPT.match)
    asked = {line: match[0] for line, text in head if (match := question(text))}
    times = Counter(asked.values())
    labels = [prompt for prompt in times if times[prompt] >= A_LIST]
    # The first line may have a question, and then the label of the others.
    prompts = {n: reduce(str.removesuffix, labels, prompt) for n, prompt in asked.items()}
    return [(n, _answer(text, prompts[n]) if prompts.get(n) else text) for n, text in head]


def _answer(text: str, prompt: str) -> str:
    """A number alone after a prompt keeps the words that say what it counts."""
    rest = text.removeprefix(prompt)
    return re.sub(_LIMITS, "", text) if re.fullmatch(r"\d*", rest) else rest
