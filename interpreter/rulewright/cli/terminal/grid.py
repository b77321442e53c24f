"""Draws a square grid, with its walls, what stands on it and the squares on offer."""

from collections.abc import Mapping

from rich.text import Text

from rulewright.cli.terminal.canvas import MARK_STYLE, Canvas, glyphs, ink, paint
from rulewright.game.scene import Grid, Pair, Thing

_LEFT = 4  # columns for the rows' numbers
_LARGEST = 100  # squares along a side
_WALL = "bold bright_red"
_LINE = "bright_black"


def draw_grid(
    grid: Grid,
    tags: Mapping[int, str],
    marks: Mapping[int, Pair],
    spotlight: Thing | None,
    width: int,
) -> list[Text]:
    columns, rows = (max(0, min(size, _LARGEST)) for size in (grid.columns, grid.rows))
    pitch = 6 if _LEFT + 6 * columns < width else 4
    canvas = Canvas(_LEFT + pitch * columns + 1, 2 * rows + 2)
    flat, upright, flat_wall, upright_wall = glyphs("─│━┃", "-|=H")
    joints = glyphs("└┴┘├┼┤┌┬┐", "+" * 9)

    def corner(square: Pair) -> tuple[int, int]:
        """The place of a square's western line, on the square's own row."""
        return _LEFT + pitch * (square[0] - 1), 2 * square[1]

    for row in range(rows + 1):
        west, joint, east = joints[:3] if row == 0 else joints[6:] if row == rows else joints[3:6]
        line = west + joint.join([flat * (pitch - 1)] * columns) + east
        canvas.write(_LEFT, 2 * row + 1, line, _LINE)
    for row in range(1, rows + 1):
        canvas.write(0, 2 * row, f"{row:{_LEFT - 1}}")
        canvas.write(_LEFT, 2 * row, upright.ljust(pitch) * columns + upright, _LINE)
    for column in range(1, columns + 1):
        canvas.write(corner((column, 0))[0] + 1, 0, str(column).center(pitch - 1))
    for first, second in grid.walls:
        x, y = corner(max(first, second))
        if first[1] == second[1]:
            canvas.write(x, y, upright_wall, _WALL)
        else:
            canvas.write(x + 1, y - 1, flat_wall * (pitch - 1), _WALL)

    # What matters most comes first, since a crowded square is cut short.
    contents: dict[Pair, list[tuple[str, str]]] = {}
    for key, square in marks.items():
        contents.setdefault(square, [(str(key), MARK_STYLE)])
    for tile in sorted(grid.tiles, key=lambda tile: (tile.thing.seat is None, -tile.thing.id)):
        thing = tile.thing
        style = f"bold {ink(thing)}" if thing.seat is None else paint(thing)
        if tag := tags[thing.id]:
            contents.setdefault(tile.square, []).append(
                (tag, style + " underline" * (thing == spotlight))
            )
    for square, parts in contents.items():
        while len(parts) > 1 and sum(len(text) + 1 for text, _ in parts) > pitch:
            parts.pop()
        x, y = corner(square)
        x += 1 + (pitch - sum(len(text) + 1 for text, _ in parts)) // 2
        for text, style in parts:
            canvas.write(x, y, text, style)
            x += len(text) + 1
    return canvas.lines()
