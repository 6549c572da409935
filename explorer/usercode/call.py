"""A call such as `move_stack({n}, 1, 3)`, as a way to run a student's Python file.

`caller` makes it in a process of its own, so the limits on a program's time and output hold.
"""

import ast
import builtins
import sys
from dataclasses import replace
from pathlib import Path

from explorer.errors import InputError
from explorer.grading.sources.languages import PYTHON, Language
from explorer.grading.sources.process import Run
from explorer.spelling import option
from explorer.usercode.caller import FLOODED, functions_in
from explorer.wording import quoted, series

_START = (
    "import sys; sys.path.append(sys.argv[1]); from explorer.usercode.caller import main; main()"
)


def language_of(call: str) -> Language:
    """Python, run by making this call."""
    try:
        tree = ast.parse(call.replace("{n}", "1").strip(), mode="eval")
    except (SyntaxError, ValueError):
        tree = ast.Expression(ast.Constant(None))
    names = sorted(functions_in(tree) - set(dir(builtins)))
    if not names:
        example = "move_stack({n}, 1, 3)"
        raise InputError(f"{option('call')} {quoted(call)} is no call. Write it as in {example}.")
    package = str(Path(__file__).parents[2])
    return replace(
        PYTHON,
        run=[sys.executable, "-P", "-c", _START, package, "{file}", call.strip(), "{n}"],
        start=rf"\b(?:{'|'.join(names)})\b",
        lacks=f"The file does not define {series(names)}. Give the function that name.",
        ending=_after_a_flood,
    )


def _after_a_flood(run: Run) -> Run:
    return replace(run, overflowed=True) if run.status == FLOODED else run
