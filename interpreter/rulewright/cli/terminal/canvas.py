"""A rectangle of styled characters to draw a board on, and the short tags that stand for things."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, product
from string import ascii_uppercase

from rich.cells import cell_len
from rich.text import Text

from rulewright.cli import console
from rulewright.game.scene import Thing

MARK_STYLE = "bold #000000 on #ffffff"
_LONGEST_TAG = 3


class Canvas:
    """Row 0 is at the bottom. What is drawn outside is dropped."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._cells = [[(" ", "")] * columns for _ in range(rows)]
        self._labelled: set[tuple[int, int]] = set()

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < self.rows

    def write(self, column: int, row: int, text: str, style: str = "") -> None:
        for place, letter in enumerate(text, column):
            if self.holds(place, row):
                self._cells[row][place] = letter, style

    def label(self, column: int, row: int, text: str, style: str, reach: int) -> int | None:
        """Writes near a place, clear of other labels. Says how far off, if it found room."""
        start = column - (len(text) - 1) // 2
        nudges = product(range(-2 * reach, 2 * reach + 1), range(-reach, reach + 1))
        for across, up in sorted(nudges, key=lambda nudge: abs(nudge[0]) + 3 * abs(nudge[1])):
            left, line = start + across, row + up
            cells = [(place, line) for place in range(left, left + len(text))]
            if all(self.holds(*cell) and cell not in self._labelled for cell in cells):
                self.write(left, line, text, style)
                self._labelled.update(cells)
                if text[-1].isdigit():  # Two numbers side by side would read as one.
                    self._labelled.update([(left - 1, line), (left + len(text), line)])
                return abs(across) + abs(up)
        return None

    def lines(self) -> list[Text]:
        """From the top down."""
        return [Text.assemble(*_runs(row)) for row in reversed(self._cells)]


def _runs(cells: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for style, run in groupby(cells, key=lambda cell: cell[1]):
        yield "".join(letter for letter, _ in run), style


def glyphs(fancy: str, plain: str) -> list[str]:
    return list(fancy if console.can_show(fancy) else plain)


def ink(thing: Thing) -> str:
    """The thing's colour for text, unless it would vanish on a dark or a light terminal."""
    return thing.color if thing.color and 50 < _brightness(thing.color) < 225 else ""


def paint(thing: Thing) -> str:
    """The style of a thing's tag: its colour, behind text that can be read on it."""
    if not thing.color:
        return "bold"
    return f"bold {'#000000' if _brightness(thing.color) > 140 else '#ffffff'} on {thing.color}"


def _brightness(color: str) -> int:
    red, green, blue = bytes.fromhex(color[1:])
    return (3 * red + 6 * green + blue) // 10


def tags_of(things: Iterable[Thing]) -> dict[int, str]:
    """A few letters for each thing. A bare number gets its side's letter: options are numbers."""
    tags = {}
    unnamed: Counter[int] = Counter()
    for thing in things:
        letters = "".join(
            char if cell_len(char) == 1 else "?" for char in console.safe(thing.symbol)
        )
        tag = "".join(letters.split())[:_LONGEST_TAG]
        if thing.seat is not None and not tag:
            unnamed[thing.seat] += 1
            tag = str(unnamed[thing.seat])
        if thing.seat is not None and tag.isdigit():
            tag = ascii_uppercase[thing.seat % len(ascii_uppercase)] + tag
        tags[thing.id] = tag
    return tags
