"""Cutting a prompt off the first move and a total off the last, where no newline parts them."""

import re
from collections.abc import Iterator, Mapping

from explorer.grading.reading import commentary, lexicon
from explorer.grading.reading.frame import Frame
from explorer.grading.reading.sentences.phrases import Phrase
from explorer.grading.reading.tokens import Tokenizer, Tokens, fold, is_number, is_word

_SIZES = lexicon.DISKS | {"height", "size", "num"}
_LONGEST = 1_000  # characters of a phrase; the work grows with their square
_LABEL = 8  # tokens; more before a move, with no space after them, are a text of their own


def trimmed(
    phrase: Phrase, side: int, frames: Mapping[Tokens, Frame], pegs: set[str], tokenizer: Tokenizer
) -> Phrase:
    """The usual move that ends (1) or opens (-1) a phrase, if the rest is beside the point.

    The usual moves have these frames, by their masks, and these pegs.
    """
    if all(word in pegs and word.isalpha() for word in phrase.words):
        return phrase  # "A B C" under a picture is no prompt and a move
    for part in _parts(phrase, side):
        frame = frames.get(tokenizer.mask(part.words))
        if frame and pegs.issuperset(frame.move(part.words)[1:]):
            is_aside = part.aside and (_asks(part, frame) if side > 0 else _sums_up(part))
            return part if is_aside else phrase
    return phrase


def _parts(phrase: Phrase, side: int) -> Iterator[Phrase]:
    """A phrase with more and more cut off its start (1) or its end (-1). Numbers stay whole."""
    text = "\n".join(phrase.tokens)
    if not phrase.words or len(text) > _LONGEST:
        return
    for at in range(len(text) + 1)[::side]:
        last = text[at - 1 : at] if side > 0 else text[at : at + 1]  # a mark changes no word
        if (not last or is_word(last)) and not re.fullmatch(r"[-\d]\d", text[at - 1 : at + 1]):
            halves = [tuple(filter(None, half.split("\n"))) for half in (text[:at], text[at:])]
            aside, tokens = halves[::side]
            yield phrase._replace(tokens=tokens, words=tuple(filter(is_word, tokens)), aside=aside)


def _asks(part: Phrase, frame: Frame) -> bool:
    """Whether the words before a move are a prompt, and no banner that speaks about the move."""
    is_a_hint = part.tokens[0] in (")", "]")  # a prompt's limits or its default: "Disks [3]:"
    words, counts = set(part.aside), any(map(is_number, part.aside)) and not is_a_hint
    numbers = {frame.move(part.words).disk, frame.number(part.words)} - {None}
    asks = words & lexicon.PROMPT or (words & _SIZES and not counts) or numbers == {1}
    is_text = len(part.aside) > _LABEL and part.aside[-1].isascii()  # other scripts set no spaces
    asks = asks or (is_text and _touch(part.aside[-1], part.words[0], part.text))
    is_terse = len(part.words) < 6  # then it may be the end of any sentence
    tells = words & lexicon.BANNER or (counts and is_terse) or numbers - {0, 1}
    return words.isdisjoint({lexicon.UNFILLED, *lexicon.DENIAL}) and bool(asks or not tells)


def _sums_up(part: Phrase) -> bool:
    """Whether the words after a move follow it with no space, and begin a text of their own."""
    is_text = len(part.aside) > 1 or part.aside[0].title() in part.text
    is_harmless = not any(commentary.claims(part.line, " ".join(part.aside)))
    return is_text and is_harmless and _touch(part.words[-1], part.aside[0], part.text[-500:])


def _touch(left: str, right: str, text: str) -> bool:
    """Whether two tokens stand in a text with no space between them."""
    return bool(re.search(rf"{re.escape(left)}[^\w\s]*{re.escape(right)}", fold(text)))
