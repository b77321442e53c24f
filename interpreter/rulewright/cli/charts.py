"""Bars and plain tables for the commands that print numbers. They need no heavy import."""

from collections.abc import Sequence
from itertools import zip_longest

from rulewright.cli import console

_EIGHTHS = " ▏▎▍▌▋▊▉█"


def bar(share: float, width: int = 30) -> str:
    if not console.can_show(_EIGHTHS):
        return ("#" * round(share * width)).ljust(width)
    whole, eighths = divmod(round(share * width * 8), 8)
    return (_EIGHTHS[-1] * whole + _EIGHTHS[eighths].strip()).ljust(width)


def print_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], names: int = 1, last_names: int = 0
) -> None:
    """So many first and last columns align left. A short row's last cell runs across the rest."""
    aligned = [row if len(row) == len(headings) else row[:-1] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip_longest(*aligned, fillvalue="")]

    def line(row: Sequence[str]) -> str:
        padded = [
            cell.rjust(width) if names <= column < len(headings) - last_names else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=False))
        ]
        return f"  {'  '.join(padded)}".rstrip()

    console.say((line(headings), "bold"))
    for row in rows:
        console.say(line(row))
