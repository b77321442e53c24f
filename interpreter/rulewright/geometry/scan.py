"""Picks the few bodies near a line or a place out of a long list, as cheaply as possible.

A list may hold None for something that has no position. Answers are indexes into the list.
"""

from collections.abc import Sequence
from math import sqrt

from rulewright.geometry.bodies import Body, Prism, box


def near_line(
    x: int, y: int, end_x: int, end_y: int, reach: int, bodies: Sequence[Body | None]
) -> list[int]:
    """Every body within `reach` of a line, and perhaps a few more."""
    dx, dy = end_x - x, end_y - y
    left, right = (x - reach, end_x + reach) if dx > 0 else (end_x - reach, x + reach)
    low, high = (y - reach, end_y + reach) if dy > 0 else (end_y - reach, y + reach)
    length = sqrt(dx * dx + dy * dy) + 1
    offset, margin = dx * y - dy * x, reach * length
    found = []
    for index, body in enumerate(bodies):
        if type(body) is Prism:
            x0, y0, x1, y1 = body.box
            if x0 > right or x1 < left or y0 > high or y1 < low:
                continue
            # Make (x0, y0) the corner farthest to the right of the line.
            if dx < 0:
                y0, y1 = y1, y0
            if dy > 0:
                x0, x1 = x1, x0
            if dx * y0 - dy * x0 - offset <= margin and offset - dx * y1 + dy * x1 <= margin:
                found.append(index)
        elif body is not None:
            u, radius = body.x, body.radius  # type: ignore[union-attr]
            if u - radius > right or u + radius < left:
                continue
            v = body.y
            if v - radius > high or v + radius < low:
                continue
            if abs(dx * v - dy * u - offset) <= margin + radius * length:
                found.append(index)
    return found


def near_place(place: Body, reach: int, bodies: Sequence[Body | None]) -> list[int]:
    """Every body within `reach` of a place, and perhaps a few more."""
    left, low, right, high = box(place)
    left, low, right, high = left - reach, low - reach, right + reach, high + reach
    found = []
    for index, body in enumerate(bodies):
        if isinstance(body, Prism):
            x0, y0, x1, y1 = body.box
            if x0 <= right and x1 >= left and y0 <= high and y1 >= low:
                found.append(index)
        elif body is not None:
            radius = body.radius
            if (
                left - radius <= body.x <= right + radius
                and low - radius <= body.y <= high + radius
            ):
                found.append(index)
    return found
