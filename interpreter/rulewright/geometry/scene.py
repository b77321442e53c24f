"""Picks the few bodies near a line or a place out of a long list, as cheaply as possible.

A scene sorts each side of the bodies' boxes once, and keeps a bit mask of the bodies up to each
place in that order. Four binary searches then find every box that meets another.
"""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from operator import or_

from rulewright.geometry.bodies import Body, Prism, box

# The masks grow with the square of the list, so a longer one is searched body by body.
MOST_INDEXED = 256

# A body with its position in the list.
Entry = tuple[int, Body]


class Scene:
    """A list of bodies, with None for anything that has no position. Answers keep its order."""

    __slots__ = ("_boxes", "_entries", "_masks", "_sides")

    def __init__(self, bodies: tuple[Body | None, ...]) -> None:
        self._entries = [(index, body) for index, body in enumerate(bodies) if body is not None]
        self._boxes = [box(body) for _, body in self._entries]
        self._sides: list[list[int]] = []
        self._masks: list[list[int]] = []
        if 0 < len(self._boxes) <= MOST_INDEXED:
            lefts, lows, rights, highs = zip(*self._boxes, strict=True)
            for side in (lefts, lows, [-x for x in rights], [-y for y in highs]):
                order = sorted(range(len(side)), key=side.__getitem__)
                self._sides.append(sorted(side))
                self._masks.append([0, *accumulate([1 << number for number in order], or_)])

    def near_place(self, place: Body, reach: int) -> list[Entry]:
        """Every body within `reach` of a place, and perhaps a few more."""
        left, low, right, high = box(place)
        met = self._meeting(left - reach, low - reach, right + reach, high + reach)
        return [self._entries[number] for number in met]

    def near_line(self, x: int, y: int, end_x: int, end_y: int, reach: int) -> list[Entry]:
        """Every body within `reach` of a line, and perhaps a few more."""
        dx, dy = end_x - x, end_y - y
        left, right = (x, end_x) if dx > 0 else (end_x, x)
        low, high = (y, end_y) if dy > 0 else (end_y, y)
        length = sqrt(dx * dx + dy * dy) + 1
        offset, margin = dx * y - dy * x, reach * length
        found = []
        for number in self._meeting(left - reach, low - reach, right + reach, high + reach):
            entry = self._entries[number]
            body = entry[1]
            if isinstance(body, Prism):
                # Make (x0, y0) the corner of the box that is farthest to the right of the line.
                x0, y0, x1, y1 = body.box
                if dx < 0:
                    y0, y1 = y1, y0
                if dy > 0:
                    x0, x1 = x1, x0
                if dx * y0 - dy * x0 - offset <= margin and offset - dx * y1 + dy * x1 <= margin:
                    found.append(entry)
            elif abs(dx * body.y - dy * body.x - offset) <= margin + body.radius * length:
                found.append(entry)
        return found

    def _meeting(self, left: int, low: int, right: int, high: int) -> tuple[int, ...]:
        if not self._masks:
            return tuple(
                number
                for number, (x0, y0, x1, y1) in enumerate(self._boxes)
                if x0 <= right and x1 >= left and y0 <= high and y1 >= low
            )
        sides, masks = self._sides, self._masks
        return _bits(
            masks[0][bisect_right(sides[0], right)]
            & masks[1][bisect_right(sides[1], high)]
            & masks[2][bisect_right(sides[2], -left)]
            & masks[3][bisect_right(sides[3], -low)]
        )


@lru_cache(maxsize=64)
def scene(bodies: tuple[Body | None, ...]) -> Scene:
    """The shared scene of these bodies."""
    return Scene(bodies)


@lru_cache(maxsize=4096)
def _bits(mask: int) -> tuple[int, ...]:
    return tuple([number for number in range(mask.bit_length()) if mask >> number & 1])
