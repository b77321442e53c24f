"""Round bases on the move: what they hit, where they stop, and where they fit.

Floats find the ideal spot. The answer is then a whole-numbered point beside it that passes the
exact tests of `plan`, so rounding never leaves a base inside anything.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf, sqrt

from rulewright.geometry.angles import ONE, direction, toward
from rulewright.geometry.bodies import Body, Cylinder, Point, Prism, corners, cylinder
from rulewright.geometry.curves import Curve, Spot, meetings
from rulewright.geometry.effort import Spend, free
from rulewright.geometry.plan import (
    INSIDE,
    border_squared,
    crosses,
    distance,
    gap_squared,
    inside,
    overlaps,
    runs,
)

# A path between rounded points wanders. It may brush this deep past a thing, but never end in it.
SLACK = 3

_NUDGES = sorted(
    ((x, y) for x in range(-SLACK, SLACK + 1) for y in range(-SLACK, SLACK + 1)),
    key=lambda nudge: nudge[0] * nudge[0] + nudge[1] * nudge[1],
)


def level_with(mover: Cylinder, solid: Body) -> bool:
    """Whether the solid is neither underfoot, nor overhead, nor the mover itself."""
    if solid.level + solid.height > mover.level:
        return solid.level < mover.level + (mover.height or 1) and solid != mover
    # In a game without heights, bases still get in each other's way.
    flat = type(solid) is Cylinder and mover.height == 0
    return flat and solid.level == mover.level and solid != mover


def hits(mover: Cylinder, x: int, y: int, solid: Body) -> bool:
    """Whether the base runs into the solid on its way to (x, y), seen from above.

    A base that already overlaps the solid may still move, so long as it gets no deeper.
    """
    start_x, start_y, _, radius, _ = mover
    path = (start_x, start_y, x - start_x, y - start_y)
    if type(solid) is Cylinder:
        radius += solid.radius
        closest: float = border_squared((path,), solid.x, solid.y)
        if closest >= radius * radius:
            return False
        start = (start_x - solid.x) ** 2 + (start_y - solid.y) ** 2
        end = (x - solid.x) ** 2 + (y - solid.y) ** 2
    else:
        if crosses(path, solid) or (radius <= SLACK and runs(path, solid, INSIDE)):
            return True
        end = gap_squared(solid, x, y)
        if end == 0:
            return radius > 0
        closest = min(end, _corner_squared(solid, *path))
        if closest >= radius * radius:
            return False
        start = gap_squared(solid, start_x, start_y)
    brush = max(radius - SLACK, 0)
    return end < min(start, radius * radius) or closest < min(start, brush * brush)


def _corner_squared(solid: Prism, x: int, y: int, dx: int, dy: int) -> float:
    """How close a path passes to the corners that it draws level with."""
    length = dx * dx + dy * dy
    best = inf
    for u, v, _, _ in solid.edges:
        if 0 < (u - x) * dx + (v - y) * dy < length:
            side = dx * (v - y) - dy * (u - x)
            if (squared := side * side // length) < best:
                best = squared
    return best


def slide(
    mover: Cylinder,
    angle: int,
    length: int,
    solids: Sequence[Body],
    width: int,
    depth: int,
    spend: Spend = free,
) -> Point:
    """Where the base stops. A table with no size has no edge."""
    if length < 0:
        angle, length = angle + 180, -length
    x, y, level, radius, height = mover
    end_x, end_y = toward(x, y, angle, length)
    solids = [solid for solid in solids if level_with(mover, solid)]
    steps = 4 + sum([2 + corners(solid) for solid in solids])  # for trying one spot
    spend(steps)
    met = [solid for solid in solids if hits(mover, end_x, end_y, solid)]
    bounded = width > 0 and depth > 0
    is_on_table = radius <= end_x <= width - radius and radius <= end_y <= depth - radius
    if not met and is_on_table and (end_x - x) ** 2 + (end_y - y) ** 2 <= length * length:
        return end_x, end_y

    # A base that starts over the table's edge may not go farther over it.
    left, right = min(x, radius), max(x, width - radius)
    low, high = min(y, radius), max(y, depth - radius)

    def allowed(base: Cylinder) -> bool:
        spend(steps)
        return (
            (base.x - x) ** 2 + (base.y - y) ** 2 <= length * length
            and (not bounded or (left <= base.x <= right and low <= base.y <= high))
            and not any(hits(mover, base.x, base.y, solid) for solid in solids)
        )

    if not met and allowed(Cylinder(end_x, end_y, level, radius, height)):
        return end_x, end_y

    cosine, sine = direction(angle)
    dx, dy = cosine / ONE, sine / ONE
    travel: float = length
    if bounded and dx:
        travel = min(travel, ((right if dx > 0 else left) - x) / dx)
    if bounded and dy:
        travel = min(travel, ((high if dy > 0 else low) - y) / dy)
    stopper = None
    for solid in met:
        contact = _contact(mover, dx, dy, length, solid)
        if contact < travel:
            travel, stopper = contact, solid

    retreat = 1
    while travel > 0:
        spot = (x + dx * travel, y + dy * travel)
        fallback = None
        for base in filter(allowed, _beside(mover, spot)):
            if stopper is None or distance(base, stopper) == 0:
                return base.x, base.y
            fallback = fallback or base
        if fallback:
            return fallback.x, fallback.y
        travel, retreat = travel - retreat, retreat * 2
    return x, y


def _contact(mover: Cylinder, dx: float, dy: float, length: int, solid: Body) -> float:
    """How far the base goes before it meets the solid, leaving out what it only brushes."""
    x, y, _, radius, _ = mover
    first: float = length
    if type(solid) is Cylinder:
        tips, radius = [(solid.x, solid.y)], radius + solid.radius
    else:
        if radius and gap_squared(solid, x, y) == 0:
            return 0
        tips = [(u, v) for u, v, _, _ in solid.edges]
        for u, v, du, dv in solid.edges:
            span = sqrt(du * du + dv * dv)
            outside = (dv * (x - u) - du * (y - v)) / span
            closing = (du * dy - dv * dx) / span
            if outside >= 0 and closing * length > SLACK:
                travel = max((outside - radius) / closing, 0)
                along = (x + dx * travel - u) * du + (y + dy * travel - v) * dv
                if 0 <= along <= du * du + dv * dv:
                    first = min(first, travel)
    for u, v in tips:
        along, side = (u - x) * dx + (v - y) * dy, (v - y) * dx - (u - x) * dy
        if along > 0 and abs(side) < radius - SLACK:
            first = min(first, max(along - sqrt(radius * radius - side * side), 0))
    return first


def touching(mover: Cylinder, other: Body, spend: Spend = free) -> Point:
    """The nearest spot at which the base is at no distance from `other` without overlapping."""

    def fits(base: Cylinder) -> bool:
        return distance(base, other) == 0 and not overlaps(base, other)

    spot = _nearest_fit(mover, other, mover.radius, fits, spend)
    if spot is not None:
        return spot
    # Whatever the shape, there is room beside its leftmost point.
    if type(other) is Cylinder:
        return other.x - other.radius - mover.radius, other.y
    x, y, _, _ = min(other.edges)
    return x - mover.radius, y


def onto(mover: Cylinder, other: Body, spend: Spend = free) -> Point | None:
    """The nearest spot at which the base lies wholly on `other`, if there is one."""
    return _nearest_fit(mover, other, -mover.radius, lambda base: inside(base, other), spend)


def _nearest_fit(
    mover: Cylinder, other: Body, offset: int, fits: Callable[[Cylinder], bool], spend: Spend
) -> Point | None:
    """Searches the curves that lie `offset` outside of `other`, nearest spots first."""
    edges = corners(other)
    spend(2 + edges)
    if fits(mover):
        return mover.x, mover.y
    x, y = mover.x, mover.y
    spend(8 + edges * edges * (8 + edges) // 4)  # any two curves may meet, near any edge
    curves, nooks = _offset(other, offset)
    spots = [_closest(curve, x, y) for curve in curves] + nooks
    spots.sort(key=lambda spot: (spot[0] - x) * (spot[0] - x) + (spot[1] - y) * (spot[1] - y))
    for spot in spots:
        if type(other) is Cylinder or _has_room(other, spot, offset):
            for base in _beside(mover, spot):
                spend(2 + edges)
                if fits(base):
                    return base.x, base.y
    return None


@lru_cache(maxsize=512)
def _offset(body: Body, offset: int) -> tuple[list[Curve], list[Spot]]:
    """The curves on which a base's centre is in one contact, and the spots where it is in two."""
    if type(body) is Cylinder:
        radius = body.radius + offset
        return ([(body.x, body.y, radius)] if radius >= 0 else []), []
    curves: list[Curve] = []
    for x, y, dx, dy in body.edges:
        scale = offset / sqrt(dx * dx + dy * dy)
        curves += [(x + dy * scale, y - dx * scale, dx, dy), (x, y, abs(offset))]
    nooks = [spot for a, b in combinations(curves, 2) for spot in meetings(a, b)]
    return curves, [spot for spot in nooks if _has_room(body, spot, offset)]


def _has_room(solid: Prism, spot: Spot, offset: int) -> bool:
    room = max(abs(offset) - 1, 0)
    return border_squared(solid.edges, round(spot[0]), round(spot[1])) >= room * room


def _closest(curve: Curve, x: int, y: int) -> Spot:
    dx, dy = x - curve[0], y - curve[1]
    if len(curve) == 3:
        length = sqrt(dx * dx + dy * dy)
        if length == 0:
            return curve[0] + curve[2], curve[1]
        return curve[0] + dx * curve[2] / length, curve[1] + dy * curve[2] / length
    u, v, du, dv = curve
    along = min(max((dx * du + dy * dv) / (du * du + dv * dv), 0), 1)
    return u + du * along, v + dv * along


def _beside(mover: Cylinder, spot: Spot) -> Iterator[Cylinder]:
    """The base at each whole-numbered point around a spot, nearest first."""
    x, y = round(spot[0]), round(spot[1])
    _, _, level, radius, height = mover
    for dx, dy in _NUDGES:
        yield cylinder((x + dx, y + dy, level, radius, height))
