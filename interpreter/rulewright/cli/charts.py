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


def span(share: float, bounds: tuple[float, float] | None, width: int) -> str:
    """An estimate within its interval, on a line whose middle is marked."""
    line, middle, dot = "─│●" if console.can_show("─│●") else "-|o"
    cells = [" "] * width
    low, high, at = (round(each * (width - 1)) for each in (*(bounds or (0.5, 0.5)), share))
    cells[low : high + 1] = line * (high + 1 - low)
    cells[width // 2] = middle
    if bounds:
        cells[at] = dot
    return "".join(cells)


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
