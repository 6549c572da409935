"""Source code, whose calls, strings and comments are full of what looks like moves."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from explorer.grading.reading.claims import Line

# What only a program has: a definition, an import, a statement that prints, or a call for n - 1.
_PROGRAM = re.compile(
    r"^[\s/]*(?:#\s*include\b|#!/|using (?:namespace|System)|package \w[\w.]*;?$|import [\w.*]+;?$"
    r"|(?:const|let|var) \w+ ?= ?(?:require\(|new \w|function\b|\([\w, ]*\) ?=>|.*[;{]$)"
    r"|from [\w.]+ import [\w*]"
    r"|(?:pub |local |async )?(?:def|fn|func|fun|function|sub|procedure) \w+ ?[({\w]"
    r"|(?:public|private|static|void|int) [\w<>\[\] ]*\w ?\(.*[,)]|class \w+.*[:{]$"
    r"|\((?:defun|define|defn) |[a-z]\w* :: \w.*->|\w+\(.*\) *:-|\.(?:text|data|globl)\b|jal \w)"
    r"|^\s*(?:print\(|for \w+ in .*:$|<\?php\b|let rec \w|(?:module|import) [A-Z][\w.]* [(w])"
    r"|\b(?:print\w*|console\.log|Write(?:Line|ln))!? ?\( ?f?[\"'`]|\bcout ?<<"
    r'|^\s*end subroutine|\b(?:echo|puts|putStr(?:Ln)?|printf|PRINT) "'
    r"|\w(?: ?\(| )[^\W\d]\w* ?- ?1(?:, ?[^\W\d]\w*){3}|\b(\w+) \(\w+ ?- ?1\) .* \1 \("
)
_STATEMENT = re.compile(
    r"[;{}]\s*$|^\s*(?:#|//|--|%|;|(?:if|else|elif|for|while|return|end|print|puts|assert)\b)"
    r"|\w\(.*\)|[^=<>-]=[^=>]"
)
_LITERAL = re.compile(r"""\s*["'(\[]""")  # output may open so too, so it is code only after code
_BLOCK = re.compile(r"\s|.*[:{(\[,)]\s*$")  # is in one, or may open one
_LONG_COMMENT = re.compile(r'/\*|\*/|"""|\'\'\'|\{-|-\}')


def fences(head: Sequence[Line]) -> list[range]:
    """The lines of each fenced block, as in Markdown."""
    marks = [line for line, text in head if text.lstrip().startswith("```")]
    return [range(start, end) for start, end in zip(marks[::2], marks[1::2], strict=False)]


def lines_of_code(head: Sequence[Line]) -> set[int]:
    """The lines that belong to a program, if the file holds one. Its output may stand beside it."""
    is_a_sign = cache(_PROGRAM.search)
    signs = {line for line, text in head if is_a_sign(text[:200])}
    if not signs:
        return set()
    if fenced := [block for block in fences(head) if any(line in block for line in signs)]:
        head = [(line, text) for line, text in head if any(line in block for block in fenced)]
    code, in_comment = set(signs), False
    for (before, above), (line, text) in pairwise([(0, ""), *head]):
        marks = len(_LONG_COMMENT.findall(text))
        is_under_code = line - 1 in code and _is_indented_text(text)
        is_in_a_block = is_under_code and (line - 1 in signs or _BLOCK.match(above))
        goes_on = is_in_a_block or (before in code and _LITERAL.match(text))
        if in_comment or marks or goes_on or _STATEMENT.search(text[:200]):
            code.add(line)
        in_comment ^= marks % 2 == 1
    return code if len(code) > 1 else set()


def _is_indented_text(text: str) -> bool:
    """The rows of a picture are indented too, but are drawn in one letter at most."""
    return text[:1].isspace() and len(set(filter(str.isalpha, text[:200]))) > 1
