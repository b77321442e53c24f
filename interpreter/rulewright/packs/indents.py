"""Takes a YAML file with errors, and finds the one misplaced line that explains them, if any.

An entry's name indented by one step too many is still YAML, but every key below it then seems to be
wrong. Authors indent regularly, so the line to blame is the one that breaks the file's own pattern.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise

from rulewright.diagnostics import Diagnostic, Source, Span

_INDENT_AND_DASHES = re.compile(r" *(?:- +)*")
_OPENS_BLOCK = re.compile(r":(?: +[|>][+-]?)?(?: +#.*| *)$")
_REPARSE_BUDGET = 1_000_000
_MOST_CANDIDATES = 4


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def text_column(line: str) -> int:
    """The width of a line's indentation and list dashes."""
    found = _INDENT_AND_DASHES.match(line)
    return found.end() if found else 0


def nonblank_lines(lines: list[str]) -> list[int]:
    return [number for number, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]


def indent_error(source: Source, line: int, wanted: int) -> Diagnostic:
    written = source.line(line).rstrip()
    actual = indent_of(written)
    return Diagnostic(
        "error",
        "yaml-indent",
        f"this line is indented too {'far' if actual > wanted else 'little'}",
        Span(source, line, actual + 1, line, len(written) + 1),
        f"it starts with {actual} space{'s' * (actual != 1)}, and {wanted} would fit",
    )


def misindented_line(
    source: Source, near: int, is_valid: Callable[[Source], bool]
) -> Diagnostic | None:
    """Blames a line if moving it makes the file both valid and more regular."""
    lines = source.text.split("\n")
    rows = nonblank_lines(lines)
    step = usual_step(lines, rows)
    irregular = [
        (above, below)
        for above, below in _openings(lines, rows)
        if above <= near and _is_irregular(lines[above], lines[below], step)
    ]
    moves = []
    for opener, inner in irregular[-_MOST_CANDIDATES:]:
        excess = indent_of(lines[inner]) - text_column(lines[opener]) - step
        for number, shift in ((opener, excess), (inner, -excess)):
            wanted = indent_of(lines[number]) + shift
            gain = regularity_gained(lines, rows, number, wanted, step)
            if wanted >= 0 and gain > 0:
                moves.append((-gain, number, wanted))
    for _, number, wanted in sorted(moves)[: _REPARSE_BUDGET // (len(source.text) + 1)]:
        moved = " " * wanted + lines[number].lstrip(" ")
        if is_valid(Source(source.name, "\n".join([*lines[:number], moved, *lines[number + 1 :]]))):
            return indent_error(source, number + 1, wanted)
    return None


def usual_step(lines: list[str], rows: list[int]) -> int:
    pairs = [(lines[above], lines[below]) for above, below in _openings(lines, rows)]
    steps = Counter(indent_of(below) - text_column(above) for above, below in pairs)
    return max(sorted(step for step in steps if step > 0), key=steps.__getitem__, default=2)


def regularity_gained(
    lines: list[str], rows: list[int], number: int, indent: int, step: int
) -> int:
    """How many irregular steps, to the line before and the line after, a new indent would fix."""
    at = rows.index(number)
    around = {row: lines[row] for row in rows[max(at - 1, 0) : at + 2]}
    moved = around | {number: " " * indent + lines[number].lstrip(" ")}
    return _irregularity(around.values(), step) - _irregularity(moved.values(), step)


def _openings(lines: list[str], rows: list[int]) -> list[tuple[int, int]]:
    return [(above, below) for above, below in pairwise(rows) if _OPENS_BLOCK.search(lines[above])]


def _is_irregular(line: str, following: str, step: int) -> bool:
    rise = indent_of(following) - text_column(line)
    return rise != step if _OPENS_BLOCK.search(line) else rise > 0


def _irregularity(lines: Iterable[str], step: int) -> int:
    return sum(_is_irregular(line, following, step) for line, following in pairwise(lines))
