"""A bar for long work, on a terminal's standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from rulewright.cli import console

_PATIENCE = 0.4  # seconds; work that is done by then needs no bar, nor its import


@contextmanager
def shown() -> Iterator[Callable[[str, float], None]]:
    """Gives a function to call with what is being done, and the share of it that is done."""
    due = time.monotonic() + _PATIENCE

    @cache
    def opened() -> tuple[Any, Any]:
        from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeRemainingColumn()
        bar = Progress(*columns, console=console.rich_console(err=True), transient=True)
        return closing.enter_context(bar), bar.add_task("", total=1)

    def report(doing: str, share: float) -> None:
        if time.monotonic() > due and sys.stderr.isatty():
            bar, task = opened()
            bar.update(task, description=doing, completed=share)

    with ExitStack() as closing:
        yield report
