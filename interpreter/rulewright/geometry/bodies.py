"""The two things that stand on a table: upright cylinders and upright prisms."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, final

Point = tuple[int, int]
# Where an edge starts, and the step from there to its end.
Edge = tuple[int, int, int, int]

MOST_CORNERS = 64


@final
class Cylinder(NamedTuple):
    """A round base and the space above it. With no radius and no height it is a bare point."""

    x: int
    y: int
    level: int
    radius: int
    height: int


# Makes a cylinder from a tuple of its measures, in half the time that the constructor takes.
cylinder: Callable[[tuple[int, ...]], Cylinder] = partial(tuple.__new__, Cylinder)


@final
class Prism:
    """A simple polygon and the space above it. Make one with `prism`, and never change it.

    `outline` is as it was given. `edges` always has the inside on its left, and `x` and `y` are
    the centre of area. Prisms compare by identity, which makes them cheap keys for a memo.
    """

    __slots__ = ("box", "edges", "height", "is_box", "level", "outline", "x", "y")

    def __init__(self, outline: tuple[Point, ...], level: int, height: int) -> None:
        if len(outline) > MOST_CORNERS:
            raise ValueError(
                f"an outline can have at most {MOST_CORNERS} points, but this has {len(outline)}"
            )
        ring = without_repeats(outline)
        if len(ring) < 3:
            raise ValueError("an outline needs at least 3 different points")
        if _crosses_itself(_edges(ring)):
            raise ValueError("an outline must not cross or touch itself")
        if twice_area(ring) < 0:
            ring = ring[::-1]
        xs, ys = zip(*ring, strict=True)
        self.outline = outline
        self.level = level
        self.height = height
        self.edges = _edges(ring)
        self.box: tuple[int, int, int, int] = (min(xs), min(ys), max(xs), max(ys))
        self.is_box = len(ring) == 4 and all(0 in edge[2:] for edge in self.edges)
        self.x, self.y = _centre_of_area(ring)

    def __repr__(self) -> str:
        return f"prism({self.outline}, {self.level}, {self.height})"

    def __reduce__(self) -> tuple[object, ...]:
        return prism, (self.outline, self.level, self.height)


Body = Cylinder | Prism  # told apart by `type`, since an `isinstance` that fails is slow


@lru_cache(maxsize=4096)
def prism(outline: tuple[Point, ...], level: int, height: int) -> Prism:
    """The shared prism with these measures. Raises ValueError unless the outline is simple."""
    return Prism(outline, level, height)


def same(a: Body, b: Body) -> bool:
    """Whether two bodies fill the same space, even if `prism` has made it twice."""
    if type(a) is Prism and type(b) is Prism:
        return a.edges == b.edges and a.level == b.level and a.height == b.height
    return a == b


def box(body: Body) -> tuple[int, int, int, int]:
    """The least x, least y, greatest x and greatest y of a body."""
    if type(body) is Prism:
        return body.box
    x, y, radius = body.x, body.y, body.radius
    return x - radius, y - radius, x + radius, y + radius


def corners(body: Body) -> int:
    """A measure of the work that a body makes. A cylinder counts as 1."""
    return len(body.edges) if type(body) is Prism else 1


def without_repeats(ring: tuple[Point, ...]) -> tuple[Point, ...]:
    return tuple(a for a, b in zip(ring, ring[1:] + ring[:1], strict=True) if a != b)


def twice_area(ring: tuple[Point, ...]) -> int:
    """Positive when the inside is on the left."""
    return sum(x * dy - y * dx for x, y, dx, dy in _edges(ring))


def _edges(ring: tuple[Point, ...]) -> tuple[Edge, ...]:
    pairs = zip(ring, ring[1:] + ring[:1], strict=True)
    return tuple((x, y, next_x - x, next_y - y) for (x, y), (next_x, next_y) in pairs)


def _centre_of_area(ring: tuple[Point, ...]) -> Point:
    weight = 3 * twice_area(ring)
    sum_x = sum_y = weight // 2
    for x, y, dx, dy in _edges(ring):
        sum_x += (2 * x + dx) * (x * dy - y * dx)
        sum_y += (2 * y + dy) * (x * dy - y * dx)
    return sum_x // weight, sum_y // weight


def _crosses_itself(edges: tuple[Edge, ...]) -> bool:
    for index, (x, y, dx, dy) in enumerate(edges):
        _, _, last_dx, last_dy = edges[index - 1]
        if dx * last_dy == dy * last_dx and dx * last_dx + dy * last_dy < 0:
            return True
        # Neighbours share a corner, and the last edge is a neighbour of the first.
        for u, v, du, dv in edges[index + 2 : None if index else -1]:
            start = dx * (v - y) - dy * (u - x)
            turn = dx * dv - dy * du
            if start * (start + turn) > 0:
                continue
            if turn:
                other = du * (y - v) - dv * (x - u)
                if other * (other - turn) <= 0:
                    return True
            else:
                near = (u - x) * dx + (v - y) * dy
                far = near + du * dx + dv * dy
                if max(near, far) >= 0 and min(near, far) <= dx * dx + dy * dy:
                    return True
    return False
