"""Draws a table from above, with rulers. A character is taken to be twice as tall as wide."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, cycle, pairwise, product
from math import ceil, cos, dist, floor, sin, tau

from rich.text import Text

from rulewright.cli.terminal.canvas import MARK_STYLE, Canvas, glyphs, ink, paint
from rulewright.game.scene import Pair, Piece, Table, Terrain, Thing
from rulewright.units import UNITS

Spot = tuple[float, float]
Window = tuple[int, int, int, int]  # west, south, east and north

MARGIN = 8  # columns taken by the ruler and the frame
_ROUND_STEPS = (1, 1.25, 2, 2.5, 4, 5)
_RULER_ROWS = (4, 5)
_MOST_SAMPLES = 400
_SHADE_STYLES = ("green", "yellow", "cyan", "white")
_MARKING_LETTERS = "acemnrsuxz"  # low ones, which do not look like a piece's tag


def around(points: Sequence[Pair], table: Table) -> Window:
    """A close view of these points."""
    xs, ys = zip(*points, strict=True)
    border = max(max(xs) - min(xs), max(ys) - min(ys), table.width // 4) // 6
    west, south = max(0, min(xs) - border), max(0, min(ys) - border)
    east, north = min(table.width, max(xs) + border), min(table.depth, max(ys) + border)
    return min(west, east), min(south, north), east, north


def draw_table(
    table: Table,
    unit: str,
    tags: Mapping[int, str],
    marks: Mapping[int, Pair],
    spotlight: Thing | None,
    room: tuple[int, int],
    window: Window | None = None,
) -> tuple[list[Text], bool]:
    """The lines, and whether the marks were too crowded to stand near their places."""
    view = _View(table, unit, room, window or (0, 0, table.width, table.depth))
    view.draw_crossings()
    for area in table.overlays:
        rim = area.outline or _circle(area.centre, area.radius)
        view.draw_outline(rim, glyphs("·", ".")[0], ink(spotlight) if spotlight else "")
    for letter, block in reversed(_markings(table)):
        view.draw_outline(block.outline, letter, f"dim {ink(block.thing)}")
    shades = _shades(table)
    for block in _blocks(table):
        view.draw_terrain(block, *shades[_top(block)])
    turning = any(piece.facing for piece in table.pieces)
    for piece in sorted(table.pieces, key=lambda piece: piece.thing.seat is None):
        view.draw_piece(piece, tags[piece.thing.id], turning, piece.thing == spotlight)
    canvas = view.canvas
    moves = [canvas.label(*view.cell(at), str(key), MARK_STYLE, 1) for key, at in marks.items()]
    return view.framed(), None in moves or 4 * sum(map(bool, moves)) > len(moves)


def terrain_key(table: Table) -> list[Text]:
    """What each shade stands for and how high that is, and then each marking."""
    shades = _shades(table)
    kinds = dict.fromkeys((_top(block), block.thing.label) for block in _blocks(table))
    heights = {_top(block): block.top_label for block in _blocks(table)}
    key = []
    for top, (shade, style) in shades.items():
        names = ", ".join(label for height, label in kinds if height == top)
        key.append(Text.assemble((shade * 2, style), f" {heights[top]} ", (names, "dim")))
    for letter, (thing, *_) in _markings(table):
        caption = f": {thing.caption}" * bool(thing.caption)
        key.append(Text.assemble((letter * 2, ink(thing)), f" {thing.label}", (caption, "dim")))
    return key


def _blocks(table: Table) -> list[Terrain]:
    return [block for block in table.terrain if not block.is_marking]


def _markings(table: Table) -> list[tuple[str, Terrain]]:
    return [*zip(cycle(_MARKING_LETTERS), (block for block in table.terrain if block.is_marking))]


def _top(block: Terrain) -> int:
    return block.level + block.height


def _shades(table: Table) -> dict[int, tuple[str, str]]:
    """The higher, the denser. Beyond four heights, colour tells neighbours apart."""
    tops = sorted({_top(block) for block in _blocks(table)})
    fills = glyphs("░▒▓█", ":=%#")
    return {
        top: (fills[rank * 3 // max(1, len(tops) - 1)], f"dim {_SHADE_STYLES[rank % 4]}")
        for rank, top in enumerate(tops)
    }


class _View:
    """Each character stands for the point at its middle, so that rulers fall on round numbers."""

    def __init__(self, table: Table, unit: str, room: tuple[int, int], window: Window) -> None:
        self.unit = unit
        columns, rows = max(12, room[0] - MARGIN), max(4, room[1])
        west, south, east, north = window
        needed = max(2 * (east - west) / (columns - 1), (north - south) / (rows - 1))
        steps = (UNITS[unit] * step * 10**power for power in count(-1) for step in _ROUND_STEPS)
        self.tall = next(step for step in steps if step >= needed)
        self.wide = self.tall / 2
        self.first_column, columns = _stretch(west, east, table.width, self.wide, columns)
        self.first_row, rows = _stretch(south, north, table.depth, self.tall, rows)
        self.canvas = Canvas(columns, rows)
        gaps = [(apart, apart * self.tall / UNITS[unit]) for apart in _RULER_ROWS]
        self.ruler = min(gaps, key=lambda gap: (gap[1] % 10 > 0, gap[1] % 1 > 0))[0]

    def cell(self, at: Spot) -> tuple[int, int]:
        column, row = floor(at[0] / self.wide + 0.5), floor(at[1] / self.tall + 0.5)
        return column - self.first_column, row - self.first_row

    def middle(self, column: int, row: int) -> Spot:
        return (column + self.first_column) * self.wide, (row + self.first_row) * self.tall

    def ruled_columns(self) -> range:
        return range(-self.first_column % (2 * self.ruler), self.canvas.columns, 2 * self.ruler)

    def ruled_rows(self) -> range:
        return range(-self.first_row % self.ruler, self.canvas.rows, self.ruler)

    def draw_crossings(self) -> None:
        for column, row in product(self.ruled_columns(), self.ruled_rows()):
            self.canvas.write(column, row, "+", "bright_black")

    def draw_terrain(self, block: Terrain, shade: str, style: str) -> None:
        for cell in {*self.inside(block.outline), *self.spine(block.outline)}:
            self.canvas.write(*cell, shade, style)

    def inside(self, outline: Sequence[Pair]) -> Iterator[tuple[int, int]]:
        for row in range(self.canvas.rows):
            y = self.middle(0, row)[1]
            crossings = sorted(
                (ax + (bx - ax) * (y - ay) / (by - ay)) / self.wide - self.first_column
                for (ax, ay), (bx, by) in _edges(outline)
                if (ay <= y) != (by <= y)
            )
            for start, stop in zip(crossings[::2], crossings[1::2], strict=True):
                columns = range(max(0, ceil(start)), min(self.canvas.columns, ceil(stop)))
                yield from ((column, row) for column in columns)

    def spine(self, outline: Sequence[Pair]) -> Iterator[tuple[int, int]]:
        """The middle line of a wall that is thin enough to slip between the characters."""
        edges = [(a, b) for a, b in _edges(outline) if a != b]
        area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) / 2
        inset = area / (sum(dist(*edge) for edge in edges) or 1)
        if abs(inset) * 2 >= self.tall:
            return
        for (ax, ay), (bx, by) in edges:
            length = dist((ax, ay), (bx, by))
            dx, dy = (bx - ax) / length, (by - ay) / length
            x, y, trim = -dy * inset, dx * inset, min(abs(inset), length / 2)
            start = ax + x + dx * trim, ay + y + dy * trim
            yield from self.along(start, (bx + x - dx * trim, by + y - dy * trim))

    def along(self, start: Spot, end: Spot) -> Iterator[tuple[int, int]]:
        steps = min(_MOST_SAMPLES, ceil(dist(start, end) / self.wide) or 1)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            yield self.cell((x, y))

    def draw_outline(self, outline: Sequence[Spot], letter: str, style: str) -> None:
        for edge in _edges(outline):
            for cell in self.along(*edge):
                self.canvas.write(*cell, letter, style)

    def draw_piece(self, piece: Piece, tag: str, turning: bool, lit: bool) -> None:
        if piece.diameter > 2 * self.tall:
            rim = [(round(x), round(y)) for x, y in _circle(piece.at, piece.diameter / 2)]
            for cell in self.inside(rim):
                self.canvas.write(*cell, "o", ink(piece.thing))
        tag = tag or "*"
        if turning and piece.height and piece.thing.seat is not None:
            eighth = round(piece.facing / 45) % 8
            arrow = glyphs("→↗↑↖←↙↓↘", ">/^\\</v\\")[eighth]
            tag = arrow + tag if eighth in (3, 4, 5) else tag + arrow
        if self.canvas.holds(*(cell := self.cell(piece.at))):
            self.canvas.label(*cell, tag, paint(piece.thing) + " underline" * lit, 3)

    def reading(self, length: float) -> str:
        return f"{length / UNITS[self.unit]:.4g}"

    def framed(self) -> list[Text]:
        canvas = self.canvas
        flat, upright, side_tick, foot_tick, *corners = glyphs("─│┤┬┌┐└┘", "-|++++++")
        foot = [flat] * canvas.columns
        numbers = Canvas(canvas.columns + MARGIN, 1)
        for column in self.ruled_columns():
            foot[column] = foot_tick
            numbers.label(column + MARGIN - 2, 0, self.reading(self.middle(column, 0)[0]), "", 0)
        top = f"{self.unit:>4} {corners[0]}{flat * canvas.columns}{corners[1]}"
        lines = [Text.assemble((top, "dim"))]
        for row, line in zip(reversed(range(canvas.rows)), canvas.lines(), strict=True):
            ruled = row in self.ruled_rows()
            number = self.reading(self.middle(0, row)[1]) if ruled else ""
            edge = side_tick if ruled else upright
            lines.append(Text.assemble(f"{number:>4} ", (edge, "dim"), line, (upright, "dim")))
        lines.append(Text.assemble((f"{'':4} {corners[2]}{''.join(foot)}{corners[3]}", "dim")))
        return lines + numbers.lines()


def _stretch(low: int, high: int, size: int, step: float, room: int) -> tuple[int, int]:
    """The first cell and the number of cells that show this stretch, and as much more as fits."""
    total = floor(size / step + 0.5) + 1
    cells = min(total, room)
    first = round((low + high) / 2 / step - (cells - 1) / 2)
    return max(0, min(first, total - cells)), cells


def _edges(outline: Sequence[Spot]) -> list[tuple[Spot, Spot]]:
    return list(pairwise([*outline, *outline[:1]]))


def _circle(centre: Pair, radius: float) -> list[Spot]:
    angles = (tau * step / 48 for step in range(48))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]
