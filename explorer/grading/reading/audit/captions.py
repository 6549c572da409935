"""Lines among a list of boards that are its moves, but with one of their pegs misprinted.

Other data looks like "A A", or like pairs that all begin with 1. So `sentences` takes such lines
for moves only if they are plainly worded or follow the textbook. Of the rest, the boards show what
they are: one of their values is the source or target of each step.
"""

from collections.abc import Iterator
from itertools import chain, islice, product, starmap

from explorer.grading.limits import LAYOUT_LINES
from explorer.grading.reading import lexicon
from explorer.grading.reading.claims import A_LIST, Doubt, Effect, Line
from explorer.grading.reading.sentences.phrases import phrases
from explorer.grading.reading.sentences.shapes import Pairs, sort_by_shape
from explorer.grading.reading.sequences import correspond
from explorer.grading.reading.tokens import BACKWARD, FORWARD, Tokenizer
from explorer.grading.reading.transcript import Transcript
from explorer.limits import MIN_PEGS


def doubts(transcript: Transcript, captions: list[Line]) -> Iterator[Doubt]:
    """A doubt about each print statement that seems to tell the steps, and tells them wrongly."""
    if not transcript.opening or len(transcript.moves) < 2:
        return
    steps = [move[1:] for move in islice(transcript.moves, LAYOUT_LINES)]
    unseen = int(not transcript.opening.is_tower)  # the move that leads to the first board
    tokenizer = Tokenizer()
    shapes = sort_by_shape(list(phrases(captions[:LAYOUT_LINES], tokenizer)), tokenizer)
    for shape in (shape for shape in shapes if len(shape.phrases) >= A_LIST):
        table = shape.table
        is_terse = shape.wording <= lexicon.FILLER or bool(shape.wording & {FORWARD, BACKWARD})
        for pair in table.pairs():
            told = table.side_by_side(*pair)
            # Among other words, a value that never changes may be one of them.
            are_pegs = is_terse or set(pair) <= set(table.varying)
            if are_pegs and _are_misprinted(told[unseen:], steps):
                may_be_chance = len(told) == A_LIST and pair[0] in table.numbers
                effect: Effect = "refuses" if is_terse and not may_be_chance else "warns"
                wrong = shape.phrases[next((k for k, (a, b) in enumerate(told) if a == b), -1)]
                yield Doubt.about(wrong.line, wrong.text, "may be a move with a wrong peg", effect)
                break


def _are_misprinted(told: Pairs, steps: Pairs) -> bool:
    """Whether one peg of some pairs is right, and the other repeats it or never changes."""
    names, shared = set(chain(*told)), min(len(told), len(steps))
    columns, ends = (zip(*pairs[:shared], strict=True) for pairs in (told, steps))
    if len(names) > MIN_PEGS or not any(starmap(correspond, product(columns, ends))):
        return False
    moved = [(pair, step) for pair, step in zip(told, steps, strict=False) if pair[0] != pair[1]]
    has_stays = len(moved) < shared
    if any(len(set(column)) == 1 for column in zip(*told, strict=True)):
        return has_stays or names == set("abc")  # other numbers or words stay the same too
    printed = [peg for pair, _ in moved for peg in pair]
    return has_stays and correspond(printed, [peg for _, step in moved for peg in step])
