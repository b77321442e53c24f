"""Draws a square grid, with its walls, what stands on it and the squares on offer."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from rich.text import Text

from rulewright.cli.terminal.canvas import MARK_STYLE, Canvas, glyphs, ink, paint
from rulewright.game.scene import Grid, Pair, Thing
from rulewright.names import counted

_LEFT = 4  # columns for the rows' numbers
_LARGEST = 100  # squares along a side, for it to be drawn in full
_MOST_DRAWN = 300
_WALL = "bold bright_red"
_LINE = "bright_black"


def draw_grid(
    grid: Grid,
    tags: Mapping[int, str],
    marks: Mapping[int, Pair],
    spotlight: Thing | None,
    width: int,
) -> list[Text]:
    focus = [*marks.values(), *(tile.square for tile in grid.tiles if tile.thing == spotlight)]
    used = [*focus, *(tile.square for tile in grid.tiles), *chain(*grid.walls)]
    columns, rows = (
        _shown(size, [square[axis] for square in used])
        for axis, size in enumerate((grid.columns, grid.rows))
    )
    left = max(_LEFT, len(str(grid.rows)) + 1)
    pitch = max(6 if left + 6 * len(columns) < width else 4, len(str(grid.columns)) + 1)
    canvas = Canvas(left + pitch * len(columns) + 1, 2 * len(rows) + 2)
    flat, upright, flat_wall, upright_wall = glyphs("─│━┃", "-|=H")
    joints = glyphs("└┴┘├┼┤┌┬┐", "+" * 9)

    def is_shown(square: Pair) -> bool:
        return square[0] in columns and square[1] in rows

    def corner(square: Pair) -> tuple[int, int]:
        """The place of a square's western line, on the square's own row."""
        return left + pitch * columns[square[0]], 2 * rows[square[1]] + 2

    for row in range(len(rows) + 1):
        ends = joints[:3] if row == 0 else joints[6:] if row == len(rows) else joints[3:6]
        line = ends[0] + ends[1].join([flat * (pitch - 1)] * len(columns)) + ends[2]
        canvas.write(left, 2 * row + 1, line, _LINE)
    for number, row in rows.items():
        canvas.write(0, 2 * row + 2, f"{number:{left - 1}}")
        canvas.write(left, 2 * row + 2, upright.ljust(pitch) * len(columns) + upright, _LINE)
    for number, column in columns.items():
        canvas.write(left + pitch * column + 1, 0, str(number).center(pitch - 1))
    for wall in grid.walls:
        first, second = sorted(wall)
        # A wall on the northern or eastern edge has only its first square on the grid.
        if is_shown(second):
            x, y = corner(second)
        elif is_shown(first):
            x, y = corner(first)
            x, y = x + pitch * (second[0] - first[0]), y + 2 * (second[1] - first[1])
        else:
            continue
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
        if not is_shown(square):
            continue
        while len(parts) > 1 and sum(len(text) + 1 for text, _ in parts) > pitch:
            parts.pop()
        x, y = corner(square)
        x += 1 + (pitch - sum(len(text) + 1 for text, _ in parts)) // 2
        for text, style in parts:
            canvas.write(x, y, text, style)
            x += len(text) + 1
    if (len(columns), len(rows)) == (max(0, grid.columns), max(0, grid.rows)):
        return canvas.lines()
    unseen = sum(not is_shown(tile.square) for tile in grid.tiles)
    omitted = (
        f"{counted(unseen, 'thing')} would not fit" if unseen else "empty stretches are left out"
    )
    return [*canvas.lines(), Text(f"{grid.columns} by {grid.rows} squares: {omitted}.", "dim")]


def _shown(size: int, used: Sequence[int]) -> dict[int, int]:
    """The columns or rows to draw, with their places. Of very many, those in use come first."""
    numbers: Iterable[int] = range(1, size + 1)
    if size > _LARGEST:
        wanted = [*used, 1, size, *(number + step for number in used for step in (-1, 1))]
        numbers = sorted(
            [each for each in dict.fromkeys(wanted) if 1 <= each <= size][:_MOST_DRAWN]
        )
    return {number: place for place, number in enumerate(numbers)}
