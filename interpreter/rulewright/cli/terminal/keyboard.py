"""Reads lines from a person, or from a script that stands in for one."""

import io
import sys
from contextlib import suppress
from importlib import import_module

from rulewright.cli import console

_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def is_live() -> bool:
    """Whether someone is at a terminal, typing and watching."""
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str) -> str:
    """Raises `EOFError` once the input is closed."""
    if sys.stdin is None:
        raise EOFError
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":
        sys.stdin.reconfigure(errors="replace")
    if is_live():
        with suppress(ImportError):
            import_module("readline")  # Importing it gives `input` line editing.
    try:
        line = input(console.inert(prompt))
    except (EOFError, KeyboardInterrupt):
        console.say()
        raise
    if not sys.stdin.isatty():
        console.say(line)
    return line.strip()


def wipe() -> None:
    """Leaves nothing that scrolling back or the up arrow could bring up again."""
    if "readline" in sys.modules:
        sys.modules["readline"].clear_history()
    console.rich_console().clear()
    sys.stdout.write(_CLEAR_SCREEN_AND_SCROLLBACK)
