"""Finds the one misplaced line that explains a file's mistakes.

An entry's name indented by one step too many is still YAML, but every key below it then seems to be
wrong. Authors indent evenly, so the line to blame is the one that breaks the file's own rhythm.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from rulewright.diagnostics import Report, Source, Span

_LEAD = re.compile(r" *(?:- +)*")
_OPENS_BLOCK = re.compile(r":(?: +[|>][+-]?)?(?: +#.*| *)$")
_REREAD_LETTERS = 1_000_000
_SUSPECTS = 4


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def lead_of(line: str) -> int:
    """The width of a line's indentation and list dashes."""
    found = _LEAD.match(line)
    return found.end() if found else 0


def filled_lines(lines: list[str]) -> list[int]:
    return [number for number, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]


def report_indent(source: Source, line: int, wanted: int, report: Report) -> None:
    written = source.line(line).rstrip()
    actual = indent_of(written)
    report.error(
        "yaml-indent",
        f"this line is indented too {'far' if actual > wanted else 'little'}",
        Span(source, line, actual + 1, line, len(written) + 1),
        f"it starts with {actual} space{'s' * (actual != 1)}, and {wanted} would fit",
    )


def blame_indent(
    source: Source, near: int, is_sound: Callable[[Source], bool], report: Report
) -> bool:
    """Reports a line if moving it makes the file both more even and sound."""
    lines = source.text.split("\n")
    filled = filled_lines(lines)
    step = usual_step(lines, filled)
    uneven = [
        (a, b)
        for a, b in _openings(lines, filled)
        if a <= near and _is_uneven(lines[a], lines[b], step)
    ]
    moves = []
    for opener, inner in uneven[-_SUSPECTS:]:
        excess = indent_of(lines[inner]) - lead_of(lines[opener]) - step
        for number, shift in ((opener, excess), (inner, -excess)):
            wanted = indent_of(lines[number]) + shift
            gain = evenness_gained(lines, filled, number, wanted, step)
            if wanted >= 0 and gain > 0:
                moves.append((-gain, number, wanted))
    for _, number, wanted in sorted(moves)[: _REREAD_LETTERS // (len(source.text) + 1)]:
        moved = " " * wanted + lines[number].lstrip(" ")
        if is_sound(Source(source.name, "\n".join([*lines[:number], moved, *lines[number + 1 :]]))):
            report_indent(source, number + 1, wanted, report)
            return True
    return False


def usual_step(lines: list[str], filled: list[int]) -> int:
    steps = Counter(indent_of(lines[b]) - lead_of(lines[a]) for a, b in _openings(lines, filled))
    return max((step for step in steps if step > 0), key=lambda s: (steps[s], -s), default=2)


def evenness_gained(
    lines: list[str], filled: list[int], number: int, indent: int, step: int
) -> int:
    """How many uneven steps, to the line before and the line after, a new indent would mend."""
    at = filled.index(number)
    around = filled[max(at - 1, 0) : at + 2]
    moved = [" " * indent + lines[n].lstrip(" ") if n == number else lines[n] for n in around]
    return _unevenness([lines[n] for n in around], step) - _unevenness(moved, step)


def _openings(lines: list[str], filled: list[int]) -> list[tuple[int, int]]:
    return [(a, b) for a, b in pairwise(filled) if _OPENS_BLOCK.search(lines[a])]


def _is_uneven(line: str, following: str, step: int) -> bool:
    rise = indent_of(following) - lead_of(line)
    return rise != step if _OPENS_BLOCK.search(line) else rise > 0


def _unevenness(lines: list[str], step: int) -> int:
    return sum(_is_uneven(line, following, step) for line, following in pairwise(lines))
