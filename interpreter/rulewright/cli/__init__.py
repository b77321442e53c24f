"""The command line: finds a command, runs it, and turns whatever stops it into a message.

Each command is the attribute `command` of the module of its name, imported only when it runs.
A command raises its failures, and this module alone decides how they look and what status they get.
"""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from glob import glob
from importlib import import_module
from itertools import pairwise, takewhile

import click

from rulewright.cli import console
from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.names import closest

CONTENT_IS_WRONG, COMMAND_IS_WRONG, OWN_FAULT, INTERRUPTED, PIPE_CLOSED = 1, 2, 70, 130, 141

# The summaries live here so that `--help` imports no command.
COMMANDS = {
    "Playing": {
        "play": "Play a game in the terminal, or watch bots play it.",
        "resume": "Carry on with a saved game.",
        "replay": "Step through a saved game, or write it as a web page.",
        "serve": "Play at a table in the browser.",
        "standings": "Print a campaign's standings and veterans.",
    },
    "Writing packs": {
        "new": "Start a game or a mod from a small working one.",
        "check": "Find every mistake in packs.",
        "test": "Run the examples of packs.",
        "show": "Show what a pack holds, or one card or rule.",
        "cards": "Write cards to print, or for Tabletop Simulator.",
        "handout": "Write a mod's changes and rulings as a PDF.",
        "export": "Write cards as a spreadsheet, to edit there.",
        "diff": "Say what has changed between two versions of a pack.",
        "bundle": "Zip a pack to share.",
        "lsp": "Run the language server for an editor.",
    },
    "Weighing rules": {
        "odds": "Work out the chances of each outcome of a situation.",
        "sim": "Play many games between bots, and count who wins.",
        "balance": "Find which cards are too strong, and what to change.",
    },
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for group in COMMANDS.values() for name in group]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        known = self.list_commands(ctx)
        if cmd_name not in known:
            match = closest(cmd_name, known)
            hint = f": did you mean `{match}`?" if match else ""
            ctx.fail(f"there is no command called `{cmd_name}`{hint}")
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        command.name = cmd_name
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, group in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:9}", summary) for name, summary in group.items()])


@click.group(
    "rulewright",
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Try `rulewright play tic-tac-toe`. `rulewright COMMAND --help` explains a command.",
)
@click.version_option(package_name="rulewright", message="rulewright %(version)s")
@click.pass_context
def group(context: click.Context) -> None:
    """Checks, tests and plays tabletop games whose rules are written as data."""
    if context.invoked_subcommand is None:
        console.say_lines(context.get_help())


def main() -> None:
    arguments = expanded(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    if not os.environ.get("RULEWRIGHT_DEBUG"):
        warnings.simplefilter("ignore")  # Those of Python and its libraries are for programmers.
    if arguments[:1] == ["check"] and "--watch" not in arguments:
        gc.disable()  # it is over before its garbage matters
    if arguments[:1] in (["play"], ["resume"], ["serve"]):
        _treat_hangups_as_interrupts()
    status = run(arguments)
    gc.freeze()  # or Python would spend a tenth of a `check` on taking the compiler's work apart
    sys.exit(status)


def expanded(arguments: Sequence[str]) -> list[str]:
    """With `~` and wildcards worked out, which the shells of Windows leave to each program."""
    paths = map(os.path.expanduser, arguments)
    return [found for path in paths for found in sorted(glob(path)) or [path]]  # noqa: PTH207


def _treat_hangups_as_interrupts() -> None:
    """A closed window or a `kill` then leaves a save, as Ctrl-C does."""
    for number in signal.Signals:
        if (
            number.name in ("SIGHUP", "SIGTERM", "SIGBREAK")
            and signal.getsignal(number) is signal.SIG_DFL
        ):
            signal.signal(number, signal.default_int_handler)


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and gives its exit status. It raises nothing."""
    console.prepare_streams()
    try:
        return _attempt(list(arguments))
    except OSError as problem:  # Even the message about it could not be printed.
        console.abandon(sys.stdout)
        if isinstance(problem, BrokenPipeError):
            return PIPE_CLOSED
        with suppress(OSError):
            console.say_error(console.describe_os_error(problem))
        return COMMAND_IS_WRONG


def _attempt(arguments: list[str]) -> int:
    flags = list(takewhile("--".__ne__, arguments))
    as_json = bool({"--json", "--format=json"} & {*flags, *map("=".join, pairwise(flags))})
    try:
        with group.make_context("rulewright", arguments) as context:
            group.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BrokenPipeError:
        raise
    except (KeyboardInterrupt, click.Abort):
        _tell("interrupted", [], as_json)
        return INTERRUPTED
    except Exception as failure:
        status, message = _explain(failure)
        if status == OWN_FAULT and os.environ.get("RULEWRIGHT_DEBUG"):
            raise
        _tell(message, failure.diagnostics if isinstance(failure, PackError) else [], as_json)
        if isinstance(failure, click.UsageError) and failure.ctx:
            console.say(f"See `{failure.ctx.command_path} --help`.", err=True)
        return status
    return 0


def _explain(failure: Exception) -> tuple[int, str]:
    from rulewright.packs import UnknownPack

    match failure:
        case PackError(diagnostics=found):
            errors = (each.message for each in found if each.severity == "error")
            status = COMMAND_IS_WRONG if isinstance(failure, UnknownPack) else CONTENT_IS_WRONG
            return status, next(errors, "a pack is wrong")
        case click.UsageError(ctx=ctx) if ctx and "unexpected extra argument" in failure.message:
            hint = "put quotes around a name with spaces"
            if any("--with" in parameter.opts for parameter in ctx.command.params):
                hint += ", and `--with` before a mod"
            return failure.exit_code, f"{failure.message}: {hint}"
        case click.ClickException():
            return failure.exit_code, failure.format_message()
        case Refused():
            return COMMAND_IS_WRONG, str(failure)
        case OSError():
            return COMMAND_IS_WRONG, console.describe_os_error(failure)
        case MemoryError():
            return COMMAND_IS_WRONG, "this computer has run out of memory"
    return OWN_FAULT, (
        f"Rulewright has a fault of its own ({type(failure).__name__}: {failure}). "
        "Please report it; setting RULEWRIGHT_DEBUG=1 shows where it is."
    )


def _tell(message: str, diagnostics: list[Diagnostic], as_json: bool) -> None:
    if as_json:
        found = [console.diagnostic_json(each) for each in diagnostics]
        console.print_json({"error": message, "diagnostics": found})
    if diagnostics:
        console.print_diagnostics(diagnostics, err=True)
    else:
        console.say_error(message)
