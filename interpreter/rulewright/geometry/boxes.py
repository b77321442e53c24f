"""Picks the few bodies near a line or a place out of a list, by their boxes.

A sorted index does not pay on a table: pieces move, and it would be rebuilt every few questions.
"""

from collections.abc import Iterable
from math import sqrt

from rulewright.geometry.bodies import Body, Prism, box

# A body with its position in the list.
Entry = tuple[int, Body]


class Boxes:
    """A list of bodies, with None for anything that has no position. Answers keep its order."""

    __slots__ = ("_boxes",)

    def __init__(self, bodies: Iterable[Body | None]) -> None:
        self._boxes = [(*box(body), (index, body)) for index, body in enumerate(bodies) if body]

    def near_place(self, place: Body, reach: int) -> list[Entry]:
        """Every body within `reach` of a place, and perhaps a few more."""
        left, low, right, high = box(place)
        left, low, right, high = left - reach, low - reach, right + reach, high + reach
        found = []
        for x0, y0, x1, y1, entry in self._boxes:
            if x0 <= right and x1 >= left and y0 <= high and y1 >= low:
                found.append(entry)
        return found

    def near_line(self, x: int, y: int, end_x: int, end_y: int, reach: int) -> list[Entry]:
        """Every body within `reach` of a line, and perhaps a few more."""
        dx, dy = end_x - x, end_y - y
        left, right = (x - reach, end_x + reach) if dx > 0 else (end_x - reach, x + reach)
        low, high = (y - reach, end_y + reach) if dy > 0 else (end_y - reach, y + reach)
        length = sqrt(dx * dx + dy * dy) + 1
        offset, margin = dx * y - dy * x, reach * length
        found = []
        for x0, y0, x1, y1, entry in self._boxes:
            if x0 > right or x1 < left or y0 > high or y1 < low:
                continue
            body = entry[1]
            if type(body) is Prism:
                # Make (x0, y0) the corner of the box that is farthest to the right of the line.
                if dx < 0:
                    y0, y1 = y1, y0
                if dy > 0:
                    x0, x1 = x1, x0
                if dx * y0 - dy * x0 - offset <= margin and offset - dx * y1 + dy * x1 <= margin:
                    found.append(entry)
            elif abs(dx * body.y - dy * body.x - offset) <= margin + body.radius * length:
                found.append(entry)
        return found
