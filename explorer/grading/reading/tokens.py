"""A line as words, numbers, arrows and punctuation, with markup and letter case taken away."""

import html
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from explorer.grading.limits import HEAD_LINES
from explorer.grading.reading import lexicon

Tokens = tuple[str, ...]

FORWARD, BACKWARD, BOTH_WAYS = "→", "←", "↔"

_LATIN = r"a-z\u00df-\u00f6\u00f8-\u024f\u1e00-\u1eff"
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, Japanese and Chinese
_MARKS = r"\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0980-\u0dff"  # parts of letters
_LINKS = lexicon.FROM | lexicon.TO | lexicon.FROM_AFTER
_KNOWN = lexicon.NAMES | _LINKS | lexicon.DISK | lexicon.PEG
_UNSPACED_WORDS = sorted((w for w in _KNOWN if re.match(f"[{_UNSPACED}]", w)), key=len)[::-1]
_TOKEN = re.compile(
    rf"(?:aux|spare|temp|helper)\d\b|'dan|[{_LATIN}][{_LATIN}\u0300-\u036f]*|\d+"
    r"|(?<![^\s(\[,|=#\"'])-[1-9]\d*+(?![-.)]\s*\w|-)"  # a minus sign, and no dash or bullet
    rf"|(?=[{_UNSPACED}])(?:{'|'.join(_UNSPACED_WORDS)}|.)"
    rf"|(?:[^\W\d_{_LATIN}{_UNSPACED}]|[{_MARKS}])+|[^\s*_`\"'\u2018-\u201f$\\]"
)
ENDS = "|".join(sorted(lexicon.PARAMETERS[0] | lexicon.PARAMETERS[-1]))  # of a move
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<br ?/?>|</(?:li|p|div|tr)>|[\\/]n(?![a-z])|(?<=\b\w)[\\/]n", " ; "),
        (r"</?(?:li|p|div|t[rdh]|span|strong|em|pre|code|[ou]l|body|html)\b[^<>]{0,200}>", " "),
        (r"<([bi])>([^<>]{0,80})</\1>", r" \2 "),
        # A tag around several words holds a whole move, unless it says that they name one peg.
        (rf"<(?!(?:{ENDS})>)(\w+)>(\s*\w+[-\s,;]+\w[^<>]{{0,80}})</\1>", r" \2 ; "),
        (r"</\w+>|/>|(?<=[\"'])>", " "),
        (r"<(\w+)>", r" \1 "),
        (r"<(\w+(?:[, ]+\w+){1,7})>", r" \1 ; "),
        (r"(?<=,\w\)) ?-+>|(?<=, \w\)) ?-+>", " ; "),  # an arrow between whole moves
        (r"<[-=]+>|[⇄⇔⟷]", " ↔ "),
        (r"\\(?:text\w*|math\w*|item)\b", " "),
        (r"\d{4}-\d\d-\d\dt?|\d\d?:\d\d:\d\d(?:[.,]\d+)?", " "),  # a logger's time stamp
        (r"\b2 ?(?:\^|\*\*) ?\w+\)? ?- ?1\b", " formula "),  # whose 2 and 1 are no pegs
        (r"\b(\w+) -+(\d+)-+>", r"disk \2 \1 → "),  # an arrow with its disk: "1 -2-> 3"
        (r"(?<![-=~\u2013\u2014\u2500])<?[-=~\u2013\u2014\u2500]+ ?>+|>+", " → "),
        (r"[⇒⟶⟹➔➜➝➞➡⇨↦▶►»⮕]|\\(?:long)?rightarrow", " → "),
        (r"→ +\(([\w ]{1,40})\) +→", r" via \1 → "),
        (r"\b(?:way|means|help|aid) of\b", "via"),  # this "of" is no "from"
        (r"(?<=\d) of (?=\d++(?! ?to))", " / "),  # nor is that in "move 1 of 7"
        (r"<[-=]+|[⇐⟵⬅]|\\(?:long)?leftarrow|\\gets", " ← "),
        (r"(?<=\d)(?:st|nd|rd|th)( dis[kc])\b", r"\1 th"),  # keeps "1st disk" from being a count
        (r"(?<=\w)['\u2019][dt][ae]n\b", " 'dan"),  # Turkish endings follow the peg's vowel
        (r"(?<=\w)['\u2019][a-z\u0131üö]{1,3}\b(?!')|(?<=\d)(?:st|nd|rd|th)\b", ""),
        (r"(?:[을를]|으?로)\b|(?=에서)", " "),  # Korean particles
        (r"(?<=\d dis[kc])\(s\)", "s"),
        (r"\(s\)|(?<=[fh]t)[- ]?(?:hand|most)\b|(?<=\d)\.0+\b(?!\.\d)", ""),
        (r"(?<!\d )диска\b", "диск"),  # which is a plural only after a number
        (r"\bd(?=\d)", "disk "),
        # Pegs that are named like parameters, in a list too short for `strange_names` to find them.
        (r"\b(from|to) from_[a-z]+", r"\1 source"),
        (r"\b(from|to) to_[a-z]+", r"\1 target"),
        (r"\b(from|to|rod|peg|tower|pole)([a-c])(?=to\b|\b)", r"\1 \2 "),  # missing spaces
        (r"(?<=[a-z]{3})(?<!sub)(?=(?:peg|rod|tower|pole)\b)", " "),
        (r"\b([a-d])(?=(?:move|moving|disk|disc|step)\b)", r"\1 "),
    )
]
_PAIR_WORDS = re.compile(r"(?:[\W\d]*+[a-e]{2}\b)++\W*+|\W*+(?:[0-3]{2}\b\W*+)++")
FORMAT_FIELD = r"\$?\{(?![A-MO-Z\d]\})[\w.+-]*+\}"  # {n}; but {A} and {1} may be pegs
_OBJECT = r"\[object \w+\]|#?<[^<>]{0,80}0x\w+>|\w+@\w+|0x\w+"  # that has no text of its own
_UNFILLED = re.compile(
    r"(\\\w++(?:\{[^{}]*+\})++)"  # TeX's braces hold text
    rf"|{FORMAT_FIELD}|(?<!\d)%\d*[dsci]|(?i:(?<=dis[kc] )(?:\$?n(?=\W+[a-z])|{_OBJECT}|(?= from ))"
    r"|(?<=dis[kc])@\w{5,}|(?<![a-z])(?:null|nil|nan)(?![a-z])|undefined)"
    r"|None(?:th)?\b"
)
_TO = "|".join(sorted(lexicon.SURELY_TO))
_GLUED_PEG = re.compile(
    rf"(?<=[a-z]{{2}})[A-Z](?={_TO}|\b)|(?<![A-Z])(?!TO)[A-Z](?=[A-Z][a-z]{{2}}|to\b)"
)
GLUEABLE = re.compile(r"[^\W\d_]+|\d+")  # a word or a number, which may lack a space inside
RUN_TOGETHER = re.compile(r"\b[a-c0-3] ?( *to *|[-=<>, ]+)(?:[a-c0-3]{2}\1){2,}+[a-c0-3]", re.I)
_CLICK = "\u01c2"  # a Latin letter that no word has twice in a row
_ENTITY = re.compile(r"&#?\w{2,8};")
_SHORT = 200  # characters of a line whose tokens are kept


def fold(text: str) -> str:
    """Text in the one form in which names are compared."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def unglued(text: str) -> str:
    """Text with spaces around a capital that runs into a word: "disksA", "fromAtoB", "CMove"."""
    return _GLUED_PEG.sub(r" \g<0> ", text)


def spelt(tokens: Iterable[str]) -> str:
    """Tokens as text again. Some scripts set no spaces between their words."""
    return re.sub(f"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])", "", " ".join(tokens))


def is_word(token: str) -> bool:
    """Whether a token is more than punctuation."""
    return len(token) > 1 or token.isalnum() or token in (FORWARD, BACKWARD, BOTH_WAYS)


def is_number(token: str) -> bool:
    """Whether a token is a number of a size that could count something, or its negative."""
    return token.removeprefix("-").isdecimal() and len(token) < 12


def is_letter(token: str) -> bool:
    """Whether a token is one letter of an alphabet."""
    return len(token) == 1 and token.islower()


class Tokenizer:
    """Splits lines. `names` are the words that may name a peg, beyond letters and numbers."""

    def __init__(self, names: Iterable[str] = (), spaced: Mapping[str, str] | None = None) -> None:
        self.given, self.spaced = frozenset(map(fold, names)), spaced
        self.names = lexicon.NAMES | self.given
        whole = sorted((n for n in self.given if _split(n) != (n,)), key=len, reverse=True)
        choices = "|".join(map(re.escape, whole))
        self.is_value = lru_cache(maxsize=1_000)(self._is_value)
        self._whole = re.compile(rf"(?<![a-z0-9])(?:{choices})(?![a-z0-9])") if whole else None
        # A name that would be split hides behind one word, so the markup around it still shows.
        self._meant = {_CLICK * k: name for k, name in enumerate(whole, 2)}
        self._aliases = {name: f"_{word}_" for word, name in self._meant.items()}

    def __call__(self, text: str) -> Tokens:
        """The tokens of a line.

        >>> Tokenizer()("**Disk#1**: PegA --> peg_C")
        ('disk', '#', '1', ':', 'peg', 'a', '→', 'peg', 'c')
        """
        text = _UNFILLED.sub(lambda found: found[1] or f" {lexicon.UNFILLED} ", text)
        text = text if self.given else unglued(text)
        if spaced := self.spaced:  # the words in which this file leaves out a space, as in "froms"
            text = GLUEABLE.sub(lambda word: spaced.get(word[0].casefold(), word[0]), text)
        text = fold(text)
        text = self._whole.sub(lambda name: self._aliases[name[0]], text) if self._whole else text
        found = _split_again(text) if len(text) <= _SHORT else _split(text)
        pairs = pairwise(["", *map(self._meant.get, found, found)])  # "left peg" is the peg "left"
        return tuple(b for a, b in pairs if not (b in lexicon.PEG and a in self.names and a[1:]))

    def name_words(self, text: str) -> list[str]:
        """The words of a peg's name that tell it from the others.

        >>> Tokenizer().name_words("the Left Tower"), Tokenizer().name_words("Peg #2")
        (['left'], ['2'])
        """
        words = [token for token in self(text[:200]) if is_word(token)]
        return [word for word in words if word not in lexicon.PEG and word != "the"] or words

    def _is_value(self, token: str) -> bool:
        """Whether a token could stand for a peg, a disk or a step."""
        return token in self.names or is_letter(token) or is_number(token)

    def mask(self, tokens: Tokens) -> Tokens:
        """The shape of some tokens: what is left when their values are blanked."""
        blanks = {t: "0" if is_number(t) else "@" for t in set(tokens) if self.is_value(t)}
        return tuple(map(blanks.get, tokens, tokens))


def _are_pairs(text: str) -> bool:
    """Whether each word is a move, as "ac" and "13" are. A common "aa" or "11" is a peg."""
    if not _PAIR_WORDS.fullmatch(text):
        return False
    words = re.findall(r"[a-e]{2}" if text.islower() else r"\d\d", text)
    stays = sum(word[0] == word[1] for word in words)
    return (text.islower() or len(words) > 2) and stays < max(2, len(words) / 4)


def _split(text: str) -> Tokens:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = RUN_TOGETHER.sub(lambda run: re.sub(r"\b(?!to)(\w)(\w)\b", r"\1;\2", run[0]), text)
    if _are_pairs(text):
        text = re.sub(r"\b([a-j])([a-j])\b" if text.islower() else r"(\d)(\d)", r"\1→\2;", text)
    for pattern, replacement in _REWRITES:
        if pattern.search(text):  # quicker than a `sub` that finds nothing
            text = pattern.sub(replacement, text)
    found = _TOKEN.findall(text)
    numbers = {token: str(int(token)) for token in set(found) if is_number(token)}
    return tuple(map(numbers.get, found, found))


# Several recognisers split the same line, and the students of a class print the same lines.
_split_again = lru_cache(maxsize=HEAD_LINES)(_split)
