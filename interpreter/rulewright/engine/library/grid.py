"""The built-in functions for games on a square grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.engine import limits
from rulewright.engine.dice import certain
from rulewright.engine.errors import RuleError
from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.engine.operators import bounded, room_for
from rulewright.geometry.grid import Grid, Square, grid

if TYPE_CHECKING:
    from rulewright.engine.machine import Machine

Squares = tuple[Square, ...]
_LOW, _HIGH = -limits.NUMBER, limits.NUMBER


def _grid(machine: Machine) -> Grid:
    columns, rows = machine.game_field("grid_columns"), machine.game_field("grid_rows")
    if columns < 1 or rows < 1:
        raise RuleError("this game has no grid: set grid_columns and grid_rows first")
    walls = machine.game_field("grid_walls")
    machine.spend(1 + len(walls) // 4)
    try:
        return grid(int(columns), int(rows), walls)
    except ValueError as error:
        raise RuleError(str(error)) from None


@builtin("square(column: Number, row: Number): Square", cost=SLIGHT)
def square(column: int, row: int) -> Square:
    """The square in that column and row, both counted from 1."""
    column, row = certain(column), certain(row)
    if not (_LOW < column < _HIGH and _LOW < row < _HIGH):
        bounded(column), bounded(row)
    return column, row


@builtin("column_of(s: Square): Number", cost=SLIGHT)
def column_of(s: Square) -> int:
    """The column of a square."""
    return s[0]


@builtin("row_of(s: Square): Number", cost=SLIGHT)
def row_of(s: Square) -> int:
    """The row of a square."""
    return s[1]


@builtin("squares(): list of Square", cost=METERED)
def squares(machine: Machine) -> Squares:
    """Every square of the grid, row by row."""
    board = _grid(machine)
    room_for(machine, board.columns * board.rows)
    return board.squares()


@builtin("neighbours(s: Square, diagonal: Truth = false): list of Square", cost=METERED)
def neighbours(machine: Machine, s: Square, diagonal: bool = False) -> Squares:
    """The squares next to this one that are on the grid and not across a wall or its end."""
    machine.fuel -= 8 if diagonal else 2
    return _grid(machine).neighbours(s, diagonal)


@builtin(
    "reachable(start: Square, steps: Number, blocked: list of Square): list of Square", cost=METERED
)
def reachable(machine: Machine, start: Square, steps: int, blocked: Squares) -> Squares:
    """The other squares within that many steps along rows and columns, nearest first."""
    board, steps = _grid(machine), certain(steps)
    machine.spend(len(blocked))
    found = board.reachable(start, steps, blocked, machine.spend)
    room_for(machine, len(found))
    return found


@builtin("route(start: Square, end: Square, blocked: list of Square): list of Square", cost=METERED)
def route(machine: Machine, start: Square, end: Square, blocked: Squares) -> Squares:
    """The squares of a shortest way along rows and columns, without the start; empty if no way."""
    board = _grid(machine)
    machine.spend(len(blocked))
    found = board.route(start, end, blocked, machine.spend)
    room_for(machine, len(found))
    return found


@builtin(
    "grid_sees(a: Square, b: Square, solid: list of Square, occupied: list of Square): Truth",
    cost=METERED,
)
def grid_sees(machine: Machine, a: Square, b: Square, solid: Squares, occupied: Squares) -> bool:
    """Whether the line between two centres touches no wall or solid square, even at a corner, and
    passes through the exact centre of no occupied square."""
    machine.spend(2 + abs(a[0] - b[0]) + abs(a[1] - b[1]) + len(solid) + len(occupied))
    return _grid(machine).sees(a, b, frozenset(solid), frozenset(occupied))
