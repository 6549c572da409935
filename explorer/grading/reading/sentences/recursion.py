"""The recursion in words, which is no list of moves though it has the pegs of one.

    Move n-1 disks from A to B. Move the largest disk from A to C. Move n-1 disks from B to C.

Alone it would pass for two disks, and beside a solution it would add a move that was never made.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import PRINT_MOVES, Doubt
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.sentences.shapes import (
    Said,
    Shape,
    in_order,
    main_shape,
    sort_by_shape,
)
from explorer.grading.reading.tokens import Tokenizer, Tokens, is_word

_N_MINUS_1 = re.compile(r"^n\n[-\u2013\u2212]\n?1$", re.M)  # among tokens that have a line each


def shapes_without_it(found: list[Phrase], tokenizer: Tokenizer, disks: int | None) -> list[Shape]:
    """The shapes of some phrases. The steps of the recursion lose their words, and so are prose."""
    shapes = sort_by_shape(found, tokenizer)
    if not (places := {step.phrase.place for step in _steps(found, tokenizer, shapes)}):
        return shapes
    muted = [phrase._replace(words=()) if phrase.place in places else phrase for phrase in found]
    main = main_shape(shapes := sort_by_shape(muted, tokenizer))
    is_the_base_case = main and len(main.phrases) == 1 and disks != 1
    return [] if is_the_base_case else shapes


def doubts(found: list[Phrase], tokenizer: Tokenizer) -> Iterator[Doubt]:
    """Why a text has no moves, if it describes the recursion."""
    for step in _steps(found, tokenizer)[:1]:
        line = step.phrase.line
        problem = f"Line {line} moves several disks at once, so it is a plan and no move."
        yield Doubt(line, problem, reason="no_moves", fix=PRINT_MOVES)


def _steps(found: list[Phrase], tokenizer: Tokenizer, shapes: Sequence[Shape] = ()) -> list[Said]:
    """The three steps. A trace has such steps too, but again and again, or amid its moves.

    `shapes` are those of the phrases, if they are known.
    """
    reworded, several = cache(_with_disks_for_n_minus_1), cache(_moves_several)
    said = [reworded(phrase.tokens, phrase.words) for phrase in found]
    if sum(map(several, said)) < 2:
        return []
    if not shapes or said != [phrase.words for phrase in found]:
        found = [phrase._replace(words=words) for phrase, words in zip(found, said, strict=True)]
        shapes = sort_by_shape(found, tokenizer)
    steps = in_order(shapes)
    plans = [steps[k : k + 3] for k in range(len(steps) - 2) if _is_a_plan(*steps[k : k + 3])]
    if len(plans) != 1:
        return []
    lists = (shape.phrases for shape in shapes if shape.frame and not _moves_several(shape.words))
    is_amid = any(some[0].place < plans[0][1].phrase.place < some[-1].place for some in lists)
    return [] if is_amid else plans[0]


def _is_a_plan(aside: Said, largest: Said, back: Said) -> bool:
    moves_several = [_moves_several(step.phrase.words) for step in (aside, largest, back)]
    (source, spare), (_, target) = aside.pegs, largest.pegs
    return moves_several == [True, False, True] and back.pegs == (spare, target) and source != spare


def _with_disks_for_n_minus_1(tokens: Tokens, words: Tokens) -> Tokens:
    text, times = _N_MINUS_1.subn("disks", "\n".join(tokens))
    return tuple(filter(is_word, text.splitlines())) if times and words else words


def _moves_several(words: Tokens) -> bool:
    pairs = pairwise(words)
    return any(word in lexicon.DISKS and before not in ("0", "1") for before, word in pairs)
