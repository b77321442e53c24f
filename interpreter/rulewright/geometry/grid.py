"""A grid of squares counted from 1, with walls between them: steps, routes and exact sight."""

from collections.abc import Collection
from functools import lru_cache

from rulewright.geometry.effort import Spend, free

Square = tuple[int, int]
Wall = tuple[Square, ...]

_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
_DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_MOST_KNOWN = 4096  # squares whose neighbours are kept


class Grid:
    """Make one with `grid`. Lists of squares go anticlockwise from the next column."""

    def __init__(self, columns: int, rows: int, walls: tuple[Wall, ...]) -> None:
        self.columns, self.rows = columns, rows
        self._walls = _both_ways(walls)
        self._steps: dict[Square, tuple[Square, ...]] = {}

    def squares(self) -> tuple[Square, ...]:
        columns = range(1, self.columns + 1)
        return tuple([(column, row) for row in range(1, self.rows + 1) for column in columns])

    def holds(self, square: Square) -> bool:
        return 1 <= square[0] <= self.columns and 1 <= square[1] <= self.rows

    def neighbours(self, square: Square, diagonal: bool = False) -> tuple[Square, ...]:
        """A wall that reaches a corner parts the diagonal neighbours that meet there."""
        found = self._steps.get(square)
        if found is None:
            beside = [(square[0] + dx, square[1] + dy) for dx, dy in _STRAIGHT]
            found = tuple(s for s in beside if self.holds(s) and (square, s) not in self._walls)
            if self.holds(square) and len(self._steps) < _MOST_KNOWN:
                self._steps[square] = found
        if diagonal:
            across = [(square[0] + dx, square[1] + dy) for dx, dy in _DIAGONAL]
            found += tuple(s for s in across if self.holds(s) and not self._corner_wall(square, s))
        return found

    def reachable(
        self, start: Square, steps: int, blocked: Collection[Square], spend: Spend = free
    ) -> tuple[Square, ...]:
        return tuple(self._explore(start, steps, blocked, None, spend))[1:]

    def route(
        self, start: Square, end: Square, blocked: Collection[Square], spend: Spend = free
    ) -> tuple[Square, ...]:
        came_from = self._explore(start, self.columns * self.rows, blocked, end, spend)
        path = []
        while end != start and end in came_from:
            path.append(end)
            end = came_from[end]
        return tuple(reversed(path))

    def sees(
        self, a: Square, b: Square, solid: Collection[Square], occupied: Collection[Square]
    ) -> bool:
        """Follows the line between two centres, square by square. Its ends never block it."""
        columns, rows = abs(b[0] - a[0]), abs(b[1] - a[1])
        dx, dy = (1 if b[0] > a[0] else -1), (1 if b[1] > a[1] else -1)
        # Twice how far the line passes to one side of this square's centre, scaled to be whole.
        miss = 0
        here = a
        while here != b:
            column, row = here
            lead = miss + rows - columns
            if lead == 0:
                there = (column + dx, row + dy)
                if (there[0], row) in solid or (column, there[1]) in solid:
                    return False
                if self._corner_wall(here, there):
                    return False
                miss += 2 * (rows - columns)
            else:
                there = (column + dx, row) if lead < 0 else (column, row + dy)
                if (here, there) in self._walls:
                    return False
                miss += 2 * rows if lead < 0 else -2 * columns
            if there != b and (there in solid or (miss == 0 and there in occupied)):
                return False
            here = there
        return True

    def _corner_wall(self, a: Square, b: Square) -> bool:
        sides = ((a[0], b[1]), (b[0], a[1]))
        return any((end, side) in self._walls for end in (a, b) for side in sides)

    def _explore(
        self,
        start: Square,
        steps: int,
        blocked: Collection[Square],
        goal: Square | None,
        spend: Spend,
    ) -> dict[Square, Square]:
        """Each square that is reached, nearest first, with the square before it."""
        closed = frozenset(blocked)
        came_from = {start: start}
        frontier = [start]
        while frontier and steps > 0 and goal not in came_from:
            spend(3 * len(frontier))
            reached = []
            for square in frontier:
                for step in self.neighbours(square):
                    if step not in came_from and step not in closed:
                        came_from[step] = square
                        reached.append(step)
            frontier, steps = reached, steps - 1
        return came_from


@lru_cache(maxsize=32)
def _both_ways(walls: tuple[Wall, ...]) -> frozenset[Wall]:
    for wall in walls:
        if len(wall) != 2:
            raise ValueError(f"a wall needs exactly 2 squares, but one has {len(wall)}")
        (column, row), (next_column, next_row) = wall
        if abs(column - next_column) + abs(row - next_row) != 1:
            raise ValueError(
                "a wall runs between two squares that share a side, but "
                f"square({column}, {row}) and square({next_column}, {next_row}) do not"
            )
    return frozenset(walls) | {wall[::-1] for wall in walls}


@lru_cache(maxsize=32)
def grid(columns: int, rows: int, walls: tuple[Wall, ...]) -> Grid:
    """The shared grid with these measures. Raises ValueError for a wall that cannot be."""
    return Grid(columns, rows, walls)
