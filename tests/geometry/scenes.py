"""Seeded random bodies, and their twins in shapely."""

import math

import shapely

from rulewright.geometry import Cylinder, Prism, prism

SIZE = 30000


def block(left, low, right, high, height=5000, level=0):
    return prism(((left, low), (right, low), (right, high), (left, high)), level, height)


def figure(x, y, level=0, radius=1500, height=4000):
    return Cylinder(x, y, level, radius, height)


def spot(x, y):
    return Cylinder(x, y, 0, 0, 0)


def any_figure(rng, level=0, height=4000):
    return figure(rng.randrange(SIZE), rng.randrange(SIZE), level, rng.randint(500, 2500), height)


def any_prism(rng, level=0, height=5000, size=7000, grain=1):
    """Often concave, and of either winding. A coarse grain makes corners and edges coincide."""
    x, y = rng.randrange(SIZE), rng.randrange(SIZE)
    while True:
        turns = sorted(rng.uniform(0, math.tau) for _ in range(rng.randint(3, 8)))
        polar = [(turn, rng.uniform(size / 4, size)) for turn in turns][:: rng.choice((1, -1))]
        exact = [(x + r * math.cos(turn), y + r * math.sin(turn)) for turn, r in polar]
        outline = tuple((round(u / grain) * grain, round(v / grain) * grain) for u, v in exact)
        if shapely.Polygon(outline).is_valid:
            return prism(outline, level, height)


def any_body(rng, level=0, height=5000):
    return rng.choice((any_figure, any_prism))(rng, level, height)


def core(body):
    """A body is everything within `radius(body)` of this."""
    if isinstance(body, Prism):
        return shapely.Polygon(body.outline)
    return shapely.Point(body.x, body.y)


def radius(body):
    return 0 if isinstance(body, Prism) else body.radius


def area(body, growth=0):
    return core(body).buffer(radius(body) + growth, quad_segs=64)
