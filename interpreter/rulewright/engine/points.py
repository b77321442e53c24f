"""Looks for points that an action takes, when it takes none of those that its pack suggests.

No search can rule out every point, so a menu never relies on this one. It gives bots, and people
with no pointer, something to choose.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from rulewright.engine.errors import FAULTS, BudgetError
from rulewright.engine.machine import Machine
from rulewright.engine.questions import Point
from rulewright.geometry.angles import around

# In millimetres. The usual lengths of a move or a throw come first.
_RADII = (90, 60, 130, 45, 180, 33, 75, 110, 22, 250, 12, 350, 500, 4)
_NUDGES = (25, 8)
_DIRECTIONS = 16
_NUDGED = 4  # suggestions
_COLUMNS, _ROWS = 20, 14


def found_points(
    machine: Machine,
    accepts: Callable[[Point], bool],
    centre: Point | None,
    suggested: Sequence[Point | None],
    most: int,
) -> list[Point]:
    """Tries rings around the centre, then the suggestions' neighbours, then the whole table."""
    found: list[Point] = []
    memo, checking = machine.memo, machine.checking
    machine.memo = {} if memo is None else memo
    for point in _trials(machine, centre, suggested):
        machine.spend(1)
        try:
            if point not in found and accepts(point):
                found.append(point)
        except BudgetError:
            raise
        except FAULTS:  # its author never thought of this point, and nobody has asked for it
            machine.checking = checking
        if len(found) == most:
            break
    machine.memo = memo
    return found


def _trials(
    machine: Machine, centre: Point | None, suggested: Sequence[Point | None]
) -> Iterator[Point]:
    if centre is not None:
        yield from _rings(centre, _RADII, _DIRECTIONS)
    for point in filter(None, suggested[:_NUDGED]):
        yield from _rings(point, _NUDGES if centre else _RADII, _DIRECTIONS // 2)
    width, depth = machine.game_field("table_width"), machine.game_field("table_depth")
    if width and depth:
        for row in range(1, 2 * _ROWS, 2):
            for column in range(1, 2 * _COLUMNS, 2):
                yield width * column // (2 * _COLUMNS), depth * row // (2 * _ROWS)


def _rings(centre: Point, radii: Sequence[int], directions: int) -> Iterator[Point]:
    for turn, radius in enumerate(radii):
        ring = around(*centre, 100 * radius, directions, 7 * turn)
        # In strides, so that the first few that pass lie well apart.
        yield from (ring[5 * step % directions] for step in range(directions))
