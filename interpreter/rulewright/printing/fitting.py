"""Finds the largest type at which a side of a card fits, by laying it out as cards.css does.

Lengths are in ems unless they say otherwise. The widths are Arial's, rounded up.
"""

import unicodedata
from collections.abc import Callable
from itertools import filterfalse
from math import ceil

from rulewright.printing.faces import Block, Face, Line, PartList, Stats

SIZES = [quarters / 4 for quarters in range(36, 19, -1)]  # in points, from 9 down to 5
_POINT = 2540 / 72
_BAND, _MARGIN = 17, 5  # in points
_LEADING, _GAP, _SMALL, _BOLD = 1.2, 0.45, 0.8, 1.09
_WIDTHS = {
    letter: width
    for letters, width in (
        ("ijl'|", 0.23),
        (" .,:;!/ftI[]", 0.28),
        ('r()-"', 0.36),
        ("cksvxyzJ", 0.5),
        ("abdeghnopquL0123456789?", 0.56),
        ("FTZ+=<>", 0.62),
        ("ABEKPSVXY&", 0.67),
        ("CDHNRUw", 0.73),
        ("GOQmM", 0.84),
    )
    for letter in letters
}


def front_size(face: Face, size: tuple[int, int]) -> float | None:
    """In points, or `None` if even the smallest type overflows."""
    title = 10 * _BOLD * width_of(face.title)
    if title > size[0] / _POINT - 2 * _MARGIN:
        return None
    return _largest(size, lambda room: [_height(block, room) for block in face.front])


def back_size(face: Face, size: tuple[int, int]) -> float | None:
    def heights(room: float) -> list[float]:
        paragraphs = [("", face.text)] * bool(face.text) + face.back
        return [_LEADING * _lines(name, text, room) - 0.15 for name, text in paragraphs]

    return _largest(size, heights)


def stats_per_row(stats: Stats, room: float) -> int:
    """As many as fit, spread evenly over the rows."""
    labels = [_SMALL * width_of(word) for label, _ in stats.pairs for word in label.split()]
    values = [1.6 * _BOLD * width_of(value) for _, value in stats.pairs]
    most = max(1, int((room + 0.25) / (max(labels + values) + 0.45)))
    return ceil(len(stats.pairs) / ceil(len(stats.pairs) / most))


def room_of(size: tuple[int, int], points: float) -> float:
    return (size[0] / _POINT - 2 * _MARGIN) / points


def width_of(text: str) -> float:
    letters = filterfalse(unicodedata.combining, unicodedata.normalize("NFD", text))
    return sum(_WIDTHS.get(letter, 1.0) for letter in letters)


def _largest(size: tuple[int, int], heights: Callable[[float], list[float]]) -> float | None:
    height = size[1] / _POINT - _BAND - 2 * _MARGIN
    for points in SIZES:
        blocks = heights(room_of(size, points))
        if (sum(blocks) + _GAP * (len(blocks) - 1)) * points <= height:
            return points
    return None


def _height(block: Block, room: float) -> float:
    if isinstance(block, Line):
        return _LEADING * _lines(block.label, block.text, room)
    if isinstance(block, PartList):
        return _table_height(block, room)
    across = stats_per_row(block, room)
    cell = ((room + 0.25) / across - 0.25) / _SMALL
    label_lines = max(_lines("", label, cell) for label, _ in block.pairs)
    return ceil(len(block.pairs) / across) * (2.25 + _SMALL * 1.05 * label_lines + 0.25)


def _table_height(table: PartList, room: float) -> float:
    for column, label in enumerate(table.columns):
        cells = [_BOLD * width_of(row.values[column]) for row in table.rows]
        room -= max(_SMALL * width_of(label), *cells) + 0.7
    words = [word for row in table.rows for word in row.name.split()]
    if room < _BOLD * max(map(width_of, [table.label, *words])):
        return float("inf")
    lines = sum(_lines(row.name, "", room) for row in table.rows)
    whole = room + sum(_SMALL * width_of(label) + 0.7 for label in table.columns)
    tags = sum(_lines("", row.tags, whole / 0.9) for row in table.rows if row.tags)
    return _LEADING * (_SMALL + lines + 0.9 * tags) + 0.4 * len(table.rows) + 0.1


def _lines(bold: str, text: str, room: float) -> int:
    widths = [_BOLD * width_of(word) for word in bold.split()] + [*map(width_of, text.split())]
    lines, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            lines, used = lines + 1, 0.0
        lines += int(width // room)
        used += width % room + _WIDTHS[" "]
    return lines
