"""Where rays, segments and circles meet, in floats.

These propose places to look. They never decide whether a position is legal.
"""

from math import sqrt

from rulewright.geometry.bodies import Body, Prism

Spot = tuple[float, float]
Circle = tuple[float, float, float]
Segment = tuple[float, float, float, float]
Curve = Circle | Segment

# Far below one unit of length, and far above the error of a float.
TINY = 2.0**-20


def chords(body: Body, x: float, y: float, dx: float, dy: float) -> list[tuple[float, float]]:
    """The stretches of a ray that are in a body, nearest first, in multiples of (dx, dy)."""
    if type(body) is not Prism:
        return circle_chords(body.x - x, body.y - y, body.radius, dx, dy)
    hits = []
    for u, v, du, dv in body.edges:
        u_from, v_from = u - x, v - y
        # Two edges work out the side of their shared corner alike, so no ray slips between them.
        start = dx * v_from - dy * u_from
        end = dx * (v + dv - y) - dy * (u + du - x)
        if (start > 0) != (end > 0):
            hits.append((u_from * dv - v_from * du) / (end - start))
    hits.sort()
    found = []
    for index in range(1, len(hits), 2):
        near, far = hits[index - 1], hits[index]
        if far > TINY:
            found.append((near if near > TINY else TINY, far))
    return found


def circle_chords(
    x: float, y: float, radius: float, dx: float, dy: float
) -> list[tuple[float, float]]:
    """`chords` for a ray from the origin."""
    length = dx * dx + dy * dy
    side = dx * y - dy * x
    room = radius * radius * length - side * side
    if room <= 0:
        return []
    along, half = dx * x + dy * y, sqrt(room)
    near, far = (along - half) / length, (along + half) / length
    return [(near if near > TINY else TINY, far)] if far > TINY else []


def meetings(a: Curve, b: Curve) -> list[Spot]:
    """The points where two curves cross."""
    if len(a) == 3:
        return _circles_meet(a, b) if len(b) == 3 else _segment_meets_circle(b, a)
    return _segment_meets_circle(a, b) if len(b) == 3 else _segments_meet(a, b)


def _segments_meet(a: Segment, b: Segment) -> list[Spot]:
    x, y, dx, dy = a
    u, v, du, dv = b
    turn = dx * dv - dy * du
    if turn == 0:
        return []
    along_a = ((u - x) * dv - (v - y) * du) / turn
    along_b = ((u - x) * dy - (v - y) * dx) / turn
    if 0 <= along_a <= 1 and 0 <= along_b <= 1:
        return [(x + along_a * dx, y + along_a * dy)]
    return []


def _segment_meets_circle(segment: Segment, circle: Circle) -> list[Spot]:
    x, y, dx, dy = segment
    u, v, radius = circle
    length = dx * dx + dy * dy
    side = dx * (v - y) - dy * (u - x)
    room = radius * radius * length - side * side
    if room < 0:
        return []
    along, half = dx * (u - x) + dy * (v - y), sqrt(room)
    parts = ((along - half) / length, (along + half) / length)
    return [(x + part * dx, y + part * dy) for part in parts if 0 <= part <= 1]


def _circles_meet(a: Circle, b: Circle) -> list[Spot]:
    x, y, radius = a
    dx, dy = b[0] - x, b[1] - y
    length = dx * dx + dy * dy
    if length == 0:
        return []
    along = (length + radius * radius - b[2] * b[2]) / (2 * length)
    room = radius * radius / length - along * along
    if room < 0:
        return []
    half = sqrt(room)
    return [(x + along * dx - side * dy, y + along * dy + side * dx) for side in (half, -half)]
