"""The program: its commands, and the one place where errors become messages and exit codes."""

import errno
import os
import re
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from explorer import __version__, progress, spelling
from explorer.cli import terminal
from explorer.cli.options import with_groups
from explorer.cli.progress_bar import ProgressBars
from explorer.errors import ExplorerError, UnreachableError
from explorer.wording import printable, quoted

# Each is the function of that name in the file of that name.
COMMANDS = (
    "verify",
    "graph",
    "solve",
    "board",
    "stats",
    "tree",
    "search",
    "check",
    "sheet",
    "explore",
)


def _untyped(flag: TyperOption | None) -> TyperOption | None:
    """Keep the help from showing `<bool>` beside --help, as if it took a value."""
    if flag:
        flag.metavar = " "
    return flag


class _Command(TyperCommand):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _untyped(super().get_help_option(ctx))


class _Program(TyperGroup):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _untyped(super().get_help_option(ctx))


def _version(asked: bool) -> None:
    if asked:
        terminal.say(f"hanoi-explorer {__version__}")
        raise typer.Exit


def _program(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_version, is_eager=True, metavar=" ", help="Show the version."
        ),
    ] = False,
) -> None:
    """Build, search and draw the state space of the Tower of Hanoi.

    \b
    explorer verify 1..10     prove the recursion optimal
    explorer graph 4 --png    draw the state graph into output/
    explorer solve 3          list the moves
    """


def make_app(wanted: str = "") -> typer.Typer:
    """The program. To start sooner, a `wanted` command is loaded and set up alone."""
    app = typer.Typer(
        cls=_Program,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_program)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        command = getattr(import_module(f"explorer.cli.{name}"), name)
        app.command(cls=_Command)(with_groups(command))
    return app


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    terminal.prepare()
    bars = ProgressBars()
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    token = progress.listener.set(bars if on_terminal else progress.listener.get())
    shell = spelling.on_command_line.set(True)
    try:
        try:
            words = list(arguments) or ["--help"]
            status = make_app(words[0])(words, "explorer", standalone_mode=False) or 0
        finally:
            bars.close()
            progress.listener.reset(token)
            spelling.on_command_line.reset(shell)
    except (KeyboardInterrupt, typer.Abort):
        status = terminal.INTERRUPTED
    except SystemExit:  # how Typer and Rich leave when the reader of a help page has gone
        return 0
    except Exception as error:
        message, status = _diagnose(error, arguments)
        terminal.note(message)
    if status == terminal.INTERRUPTED:
        terminal.note("Interrupted.")
    return int(status)


def _diagnose(error: Exception, arguments: Sequence[str]) -> tuple[str, int]:
    if isinstance(error, UnreachableError):
        return str(error), terminal.FALSE_CLAIM
    if isinstance(error, ExplorerError):
        return f"Error: {error}", terminal.BAD_INPUT
    if isinstance(error, typer.TyperException):
        return f"Error: {_usage_message(error, arguments)}", terminal.BAD_INPUT
    if isinstance(error, MemoryError):
        return "Error: This machine ran out of memory. Use a smaller puzzle.", terminal.BAD_INPUT
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        terminal.silence(sys.stdout)  # Rich was writing a help page to it
        return "Error: The disk is full. Make room and try again.", terminal.BAD_INPUT
    from explorer.space import faults

    if faults.in_a_space_file(error):
        message = f"{faults.place_of(error)}{faults.summary(error)}"
        return f"Error: {message}\nMend that line, and run the command again.", terminal.BAD_INPUT
    if os.environ.get("EXPLORER_DEBUG"):
        traceback.print_exception(error)
    return (
        f"Internal error: {printable(f'{type(error).__name__}: {error}')}\n"
        "This is a bug in explorer. Please report it with the details that EXPLORER_DEBUG=1 shows."
    ), terminal.OUR_BUG


def _usage_message(error: typer.TyperException, arguments: Sequence[str]) -> str:
    # The parser takes a negative number for an option that it does not know.
    unknown = str(getattr(error, "option_name", ""))
    if re.fullmatch(r"-[0-9.]", unknown):
        given = next(word for word in arguments if word.startswith(unknown))
        return f"The number of disks cannot be negative: {quoted(given)}. Try 4."
    program = getattr(getattr(error, "ctx", None), "command_path", "explorer")
    return f"{printable(error.format_message())}\nSee `{program} --help`."
