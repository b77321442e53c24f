"""Cuts a straight corridor through a prism, square to its nearest face.

The corridor ends where it first comes out, so the far wall of a courtyard is left standing.
"""

from fractions import Fraction
from math import isqrt, sqrt

from rulewright.geometry.bodies import Point, Prism, prism, twice_area, without_repeats
from rulewright.geometry.curves import chords
from rulewright.geometry.plan import border_squared


def thickness(solid: Prism, x: int, y: int) -> int:
    """The length of the corridor's centre line."""
    face, along = _entrance(solid, x, y)
    u, v, du, dv = solid.edges[face]
    span, part = sqrt(du * du + dv * dv), along / (du * du + dv * dv)
    stretches = chords(solid, u + du * part, v + dv * part, -dv / span, du / span)
    return round(stretches[0][1]) if stretches else 0


def cut(solid: Prism, x: int, y: int, width: int) -> tuple[tuple[Point, ...], ...]:
    """The outlines that are left.

    Walks round the outline from the entrance. Each time the walk leaves the corridor, all that it
    passes until it is back at the other end of that stretch of the corridor's side is one leftover.
    """
    face, middle = _entrance(solid, x, y)
    edges = solid.edges[face:] + solid.edges[:face]
    origin_x, origin_y, face_x, face_y = edges[0]
    half = isqrt(width * width * (face_x * face_x + face_y * face_y)) // 2

    # Every stop is keyed by how far round the outline it is, counted in edges.
    stops = {(Fraction(index), 0): (u, v) for index, (u, v, _, _) in enumerate(edges)}
    partner: dict[tuple[Fraction, int], tuple[Fraction, int]] = {}
    for side in (1, -1):
        crossings = []
        for index, (u, v, du, dv) in enumerate(edges):
            beyond = side * ((u - origin_x) * face_x + (v - origin_y) * face_y - middle) - half
            change = side * (du * face_x + dv * face_y)
            if (beyond > 0) != (beyond + change > 0):
                part = Fraction(-beyond, change)
                # A crossing at a corner comes just after the corner, or just before it.
                key = (index + part, 1 if change > 0 else -1)
                stops[key] = (round(u + du * part), round(v + dv * part))
                deeper = dv * face_x - du * face_y
                depth = v * face_x - u * face_y + deeper * part
                crossings.append((depth, Fraction(deeper, change), key))
        keys = [key for _, _, key in sorted(crossings)]
        for a, b in zip(keys[::2], keys[1::2], strict=True):
            partner[a], partner[b] = b, a

    entrance = Fraction(middle, face_x * face_x + face_y * face_y)
    walk = sorted(stops, key=lambda key: (key[0] < entrance, key))
    leftovers = []
    position = 0
    while position < len(walk):
        if walk[position] in partner:
            end = walk.index(partner[walk[position]])
            if ring := _mended(tuple(stops[key] for key in walk[position : end + 1])):
                leftovers.append(ring)
            position = max(position, end)
        position += 1
    return tuple(leftovers)


def _mended(ring: tuple[Point, ...]) -> tuple[Point, ...]:
    """Rounding can flatten a sliver. Drops the slightest corners until the outline is sound."""
    while len(ring := without_repeats(ring)) >= 3:
        try:
            prism(ring, 0, 0)
        except ValueError:
            trios = zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True)
            areas = [abs(twice_area(trio)) for trio in trios]
            slightest = areas.index(min(areas))
            ring = ring[:slightest] + ring[slightest + 1 :]
        else:
            return ring
    return ()


def _entrance(solid: Prism, x: int, y: int) -> tuple[int, int]:
    """The nearest face, and how far along it the entrance is, times the face's length."""

    def remoteness(face: int) -> tuple[int, float]:
        u, v, du, dv = edge = solid.edges[face]
        # Of two faces that share the nearest corner, take the one that is faced more squarely.
        outside = (dv * (x - u) - du * (y - v)) / sqrt(du * du + dv * dv)
        return border_squared((edge,), x, y), -outside

    face = min(range(len(solid.edges)), key=remoteness)
    u, v, du, dv = solid.edges[face]
    squared = du * du + dv * dv
    inset = isqrt(squared) // 2
    return face, min(max((x - u) * du + (y - v) * dv, inset), squared - inset)
