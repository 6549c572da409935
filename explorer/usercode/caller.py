"""A program that makes one call of a student's function, and prints the moves that come of it."""

import ast
import sys
from pathlib import Path

from explorer.errors import InputError
from explorer.limits import MAX_MOVES
from explorer.proofs.verification import patience
from explorer.space import faults
from explorer.usercode.loading import as_a_module, read_source
from explorer.usercode.moves import as_line, handed_back
from explorer.usercode.recording import Recording
from explorer.usercode.script import run_up_to_the_show

FLOODED = 113  # the exit status after a function that would not stop putting out moves


def functions_in(call: ast.AST) -> set[str]:
    """The names of all functions and methods that it calls.

    >>> sorted(functions_in(ast.parse("Game(3).solve()")))
    ['Game', 'solve']
    """
    called = (node.func for node in ast.walk(call) if isinstance(node, ast.Call))
    return {ast.unparse(function).rpartition(".")[2] for function in called}


def main() -> None:
    *_, file, call, disks = sys.argv
    path, tree = Path(file), ast.parse(call)
    try:
        source = read_source(path)
        with as_a_module(path) as module:
            run_up_to_the_show(module, source, functions_in(tree))
    except InputError as error:
        sys.exit(str(error).split("\n")[0])
    most = patience(min(3 ** int(disks), MAX_MOVES))  # no shortest solution visits a state twice
    recording = Recording(eval(f"lambda: ({call}\n)", vars(module)), most, 4 * most, None)
    recording.run([])
    outcome = recording.outcome
    if outcome.stopped or len(recording.yielded.items) > most:
        sys.exit(FLOODED)
    nodes = (*ast.walk(tree), *ast.walk(ast.parse(source)))
    texts = [x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)]
    sys.stdout.writelines(f"{line}\n" for line in _lines(recording, texts))
    if outcome.error and getattr(outcome.error, "code", 1) not in (None, 0):  # as from `exit()`
        sys.exit(f"{faults.summary(outcome.error)}{faults.in_brackets(outcome.error)}")


def _lines(recording: Recording, texts: list[str]) -> list[str]:
    """Any short text in the call or the file may be the name of a peg."""
    output = handed_back(recording, [text for text in texts if 0 < len(text.split()) <= 2])
    if not output:
        return recording.printed.items
    return list(map(as_line, output.channel.items[output.channel.start :]))
