"""Bodies seen from above: how far apart they are, and which lies in which.

Everything here is exact. Squared distances are rounded down, which keeps both their integer root
and their comparison with a squared radius right.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import isqrt

from rulewright.geometry.bodies import Body, Cylinder, Edge, Prism, box

INSIDE, BORDER, OUTSIDE = 1, 0, -1


def distance(a: Body, b: Body) -> int:
    """The gap between the nearest edges, seen from above; 0 when they touch or overlap."""
    if type(a) is Prism:
        if type(b) is Prism:
            return _between_prisms(a, b)
        gap = isqrt(gap_squared(a, b.x, b.y)) - b.radius
    elif type(b) is Prism:
        gap = isqrt(gap_squared(b, a.x, a.y)) - a.radius
    else:
        dx, dy = a.x - b.x, a.y - b.y
        gap = isqrt(dx * dx + dy * dy) - a.radius - b.radius
    return gap if gap > 0 else 0


def overlaps(a: Body, b: Body) -> bool:
    """Whether the two do more than touch."""
    if type(a) is Prism:
        return _prisms_overlap(a, b) if type(b) is Prism else overlaps(b, a)
    x, y, _, radius, _ = a
    if type(b) is Cylinder:
        dx, dy, reach = x - b.x, y - b.y, radius + b.radius
        return dx * dx + dy * dy < reach * reach
    left, low, right, high = b.box
    if x + radius <= left or x - radius >= right or y + radius <= low or y - radius >= high:
        return False
    return gap_squared(b, x, y) < radius * radius if radius else locate(b, x, y) == INSIDE


def inside(a: Body, b: Body) -> bool:
    """Whether all of `a` is in `b`, or on its edge."""
    if type(b) is Cylinder:
        if type(a) is Prism:
            return all(covers(b, x, y) for x, y, _, _ in a.edges)
        dx, dy, room = a.x - b.x, a.y - b.y, b.radius - a.radius
        return room >= 0 and dx * dx + dy * dy <= room * room
    if type(a) is Prism:
        return not any(runs(edge, b, OUTSIDE) for edge in a.edges)
    return covers(b, a.x, a.y) and border_squared(b.edges, a.x, a.y) >= a.radius * a.radius


def on_table(body: Body, width: int, depth: int) -> bool:
    left, low, right, high = box(body)
    return left >= 0 and low >= 0 and right <= width and high <= depth


def covers(body: Body, x: int, y: int) -> bool:
    """Whether a point is in the body, or on its edge."""
    if type(body) is Cylinder:
        dx, dy = x - body.x, y - body.y
        return dx * dx + dy * dy <= body.radius * body.radius
    left, low, right, high = body.box
    return left <= x <= right and low <= y <= high and locate(body, x, y) != OUTSIDE


def locate(solid: Prism, x: int, y: int, scale: int = 1) -> int:
    """Whether the point (x / scale, y / scale) is INSIDE, on the BORDER or OUTSIDE."""
    where = OUTSIDE
    for u, v, du, dv in solid.edges:
        dx, dy = x - u * scale, y - v * scale
        side = du * dy - dv * dx
        if side == 0 and 0 <= dx * du + dy * dv <= (du * du + dv * dv) * scale:
            return BORDER
        if (dy < 0) != (dy < dv * scale) and (side > 0) == (dv > 0):
            where = -where
    return where


def gap_squared(solid: Prism, x: int, y: int) -> int:
    left, low, right, high = solid.box
    if solid.is_box:
        dx = left - x if x < left else x - right if x > right else 0
        dy = low - y if y < low else y - high if y > high else 0
        return dx * dx + dy * dy
    if left < x < right and low < y < high and locate(solid, x, y) == INSIDE:
        return 0
    return border_squared(solid.edges, x, y)


def border_squared(edges: Iterable[Edge], x: int, y: int) -> int:
    """The squared distance from a point to the nearest of some edges."""
    best = -1
    for u, v, du, dv in edges:
        dx, dy = x - u, y - v
        along = dx * du + dy * dv
        if along <= 0:
            squared = dx * dx + dy * dy
        elif along >= (length := du * du + dv * dv):
            dx, dy = dx - du, dy - dv
            squared = dx * dx + dy * dy
        else:
            side = du * dy - dv * dx
            squared = side * side // length
        if squared < best or best < 0:
            best = squared
    return best


def crosses(path: Edge, solid: Prism) -> bool:
    """Whether a path cuts clean across an edge, away from the ends of both."""
    x, y, dx, dy = path
    for u, v, du, dv in solid.edges:
        start = dx * (v - y) - dy * (u - x)
        turn = dx * dv - dy * du
        if start * (start + turn) < 0:
            other = du * (y - v) - dv * (x - u)
            if other * (other - turn) < 0:
                return True
    return False


def runs(path: Edge, solid: Prism, where: int) -> bool:
    """Whether some stretch of a path is INSIDE, or OUTSIDE, a prism."""
    if crosses(path, solid):
        return True
    # Now the path can change sides only where it meets a corner.
    x, y, dx, dy = path
    stops = [(x, y), (x + dx, y + dy)]
    for u, v, _, _ in solid.edges:
        along = (u - x) * dx + (v - y) * dy
        if dx * (v - y) == dy * (u - x) and 0 < along < dx * dx + dy * dy:
            stops.append((u, v))
    stretches = pairwise(sorted(stops))
    return any(locate(solid, a[0] + b[0], a[1] + b[1], scale=2) == where for a, b in stretches)


def _prisms_overlap(a: Prism, b: Prism) -> bool:
    if a.box[0] >= b.box[2] or b.box[0] >= a.box[2] or a.box[1] >= b.box[3] or b.box[1] >= a.box[3]:
        return False
    return any(runs(edge, b, INSIDE) for edge in a.edges) or inside(b, a)


@lru_cache(maxsize=1024)
def _between_prisms(a: Prism, b: Prism) -> int:
    if _prisms_overlap(a, b):
        return 0
    pairs = ((a, b), (b, a))
    return isqrt(
        min(border_squared(one.edges, x, y) for one, other in pairs for x, y, _, _ in other.edges)
    )
