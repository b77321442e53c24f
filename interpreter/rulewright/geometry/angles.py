"""Directions, and the points and outlines made with them.

Platforms differ in the last digit of `math.sin`, so the sines are worked out here in integers. The
table goes by half degrees, because the edges of an arc lie half its width from its middle.
"""

from bisect import bisect_left
from functools import lru_cache

from rulewright.geometry.bodies import Body, Cylinder, Point, Prism, prism
from rulewright.geometry.curves import chords
from rulewright.geometry.plan import covers

ONE = 1 << 30

_FINE = 10**20
_PI = 314159265358979323846


def _sine(half_degrees: int) -> int:
    angle = _PI * half_degrees // 360
    total = term = angle
    for power in range(3, 25, 2):
        term = -term * angle * angle // (power * (power - 1) * _FINE * _FINE)
        total += term
    return (total * ONE + _FINE // 2) // _FINE


_QUARTER = [_sine(step) for step in range(181)]
_HALF = _QUARTER + _QUARTER[-2:0:-1]
_SINES = _HALF + [-sine for sine in _HALF]
_DIRECTIONS = [(_SINES[(step + 180) % 720], _SINES[step]) for step in range(720)]
# The slopes at which the nearest whole degree changes.
_SLOPES = [y / x for x, y in _DIRECTIONS[1:180:2]]


def direction(angle: int) -> Point:
    """The cosine and the sine, times ONE."""
    return _DIRECTIONS[2 * angle % 720]


def bearing(start: Body, end: Body) -> int:
    """The nearest whole degree from centre to centre, and 0 when the centres are the same."""
    dx, dy = end.x - start.x, end.y - start.y
    if dx == 0:
        return 0 if dy == 0 else 90 if dy > 0 else 270
    angle = bisect_left(_SLOPES, abs(dy / dx))
    if dx < 0:
        angle = 180 - angle
    return angle if dy >= 0 else -angle % 360


def angle_between(a: int, b: int) -> int:
    return abs((a - b + 180) % 360 - 180)


def toward(x: int, y: int, angle: int, length: int) -> Point:
    """Rounds back towards the start, so that a move is never longer than was allowed."""
    cosine, sine = _DIRECTIONS[2 * angle % 720]
    return x + int(cosine * length / ONE), y + int(sine * length / ONE)


@lru_cache(maxsize=1024)
def around(x: int, y: int, length: int, count: int, angle: int) -> tuple[Point, ...]:
    turns = ((720 * index + count) // (2 * count) for index in range(count))
    return tuple([toward(x, y, angle + turn, length) for turn in turns])


def in_arc(viewer: Body, other: Body, middle: int, width: int) -> bool:
    """Whether any of `other` is in the endless wedge from the viewer's centre, or on its edge."""
    if width >= 360:
        return True
    x, y = viewer.x, viewer.y
    right = _DIRECTIONS[(2 * middle - width) % 720]
    left = _DIRECTIONS[(2 * middle + width) % 720]
    if type(other) is Prism:
        return (
            any(_in_wedge(u - x, v - y, right, left, width) for u, v, _, _ in other.edges)
            or covers(other, x, y)
            or bool(chords(other, x, y, right[0] / ONE, right[1] / ONE))
        )
    dx, dy, radius = other.x - x, other.y - y, other.radius
    if _in_wedge(dx, dy, right, left, width) or dx * dx + dy * dy <= radius * radius:
        return True
    for cosine, sine in (right, left):
        if cosine * dx + sine * dy > 0 and abs(cosine * dy - sine * dx) <= radius * ONE:
            return True
    return False


def _in_wedge(dx: int, dy: int, right: Point, left: Point, width: int) -> bool:
    past_right = right[0] * dy >= right[1] * dx
    before_left = left[0] * dy <= left[1] * dx
    if width >= 180:
        return past_right or before_left
    return past_right and before_left and (width > 0 or right[0] * dx + right[1] * dy >= 0)


def shape(outline: tuple[Point, ...], at: Body, angle: int) -> Prism:
    """A flat outline, turned about (0, 0) and then moved to the centre of `at`."""
    cosine, sine = direction(angle)
    turned = [
        (at.x + round((x * cosine - y * sine) / ONE), at.y + round((x * sine + y * cosine) / ONE))
        for x, y in outline
    ]
    return prism(tuple(turned), at.level, 0)


def sector(at: Body, radius: int, middle: int, width: int) -> Body:
    """A flat slice of a circle. Its curve has a corner at least every six degrees."""
    if width >= 360:
        return Cylinder(at.x, at.y, at.level, radius, 0)
    steps = 2 * ((width + 11) // 12)
    outline = [(at.x, at.y)]
    for step in range(steps + 1):
        cosine, sine = _DIRECTIONS[(2 * middle - width + 2 * width * step // steps) % 720]
        outline.append((at.x + round(cosine * radius / ONE), at.y + round(sine * radius / ONE)))
    return prism(tuple(outline), at.level, 0)
