"""The built-in functions for games on a table: thin wrappers that check, charge and look up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING

from rulewright.engine import limits
from rulewright.engine.bodies import drawing_steps
from rulewright.engine.dice import certain
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import BODY, Row
from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.engine.library.remembering import Search
from rulewright.engine.operators import bounded
from rulewright.geometry import Body, Cylinder, Point, Prism, angles, corridor, motion, plan, sight
from rulewright.geometry.bodies import corners, cylinder
from rulewright.geometry.boxes import Boxes, Entry

if TYPE_CHECKING:
    from rulewright.engine.machine import Machine

Things = tuple[int, ...]


@dataclass(slots=True)
class _Known:
    """The boxes of a list of things, with the rows and bodies that they were last seen to have."""

    fetch: Callable[[list[Row]], object]
    rows: object
    bodies: list[Body | None]
    boxes: Boxes


_KNOWN: dict[Things, _Known] = {}
_MOST_KNOWN = 256
_EMPTY = Boxes(())
# Longer lists than these would make what is remembered too large.
_LONG, _SHORT = 1024, 64
_FAR = limits.NUMBER  # or points made from the measures of points could grow without end

_between = lru_cache(maxsize=128)(sight.between)
_SEES, _OBSCURES = Search(sight.sees, 8192), Search(sight.obscures, 8192)
_TOUCHING, _ONTO = Search(motion.touching, 2048), Search(motion.onto, 2048)


def _boxes(machine: Machine, things: Things) -> Boxes:
    machine.fuel -= 2 + len(things) // 3
    if machine.fuel < 0:
        machine.overrun()
    if (memo := machine.memo) is None:
        return _known_boxes(machine, things)
    latest: tuple[Things, Boxes] | None = memo.get(Boxes)
    if latest is None or latest[0] is not things:
        latest = memo[Boxes] = things, _known_boxes(machine, things)
    return latest[1]


def _known_boxes(machine: Machine, things: Things) -> Boxes:
    """Stored rows never change, so the same rows mean the same boxes, in any game."""
    rows, is_plain = machine.things, not machine.is_branching  # unseen numbers must not be kept
    known = _KNOWN.get(things)
    if known is not None and is_plain and known.fetch(rows) == known.rows:
        return known.boxes
    if not things:
        return _EMPTY
    bodies = [rows[thing][BODY] for thing in things]
    if len(things) > _LONG:
        machine.spend(len(things))
        return Boxes(bodies)
    if len(_KNOWN) >= _MOST_KNOWN:
        _KNOWN.clear()
    fetch = known.fetch if known else itemgetter(*things)
    boxes = known.boxes if known and known.bodies == bodies else Boxes(bodies)
    _KNOWN[things] = _Known(fetch, is_plain and fetch(rows), bodies, boxes)
    return boxes


def _every_pair(a: Body, b: Body) -> int:
    """The steps for trying each edge of one against each edge of the other."""
    if type(a) is Prism:
        return 2 + len(a.edges) * (2 + len(b.edges) * 3 // 2 if type(b) is Prism else 1)
    return 1 + len(b.edges) // 3 if type(b) is Prism else 1


def _near(machine: Machine, place: Body, reach: int, things: Things) -> list[Entry]:
    """Those that may be within reach, with their measuring paid for."""
    near = _boxes(machine, things).near_place(place, reach)
    for _, body in near:
        machine.fuel -= _every_pair(place, body)
    if machine.fuel < 0:
        machine.overrun()
    return near


def _in_line(
    machine: Machine, viewer: Body, target: Body, things: Things
) -> tuple[tuple[int, ...], tuple[Body, ...]]:
    between = _between if len(things) <= _SHORT else sight.between
    indexes, solids, edges = between(viewer, target, _boxes(machine, things))
    machine.fuel -= len(solids) + edges // 2
    return indexes, solids


def _table_size(machine: Machine) -> tuple[int, int]:
    return machine.game_field("table_width"), machine.game_field("table_depth")


def _base(mover: Body) -> Cylinder:
    if type(mover) is Prism:
        raise RuleError("only a piece, a point or a circle can move, not terrain or a shape")
    return mover


def _terrain(machine: Machine, terrain: int) -> Prism:
    body = machine.things[terrain][BODY]
    if not isinstance(body, Prism):
        raise RuleError("this terrain has no outline")
    return body


@builtin("point(x: Length, y: Length): Point", cost=SLIGHT)
def point(x: int, y: int) -> Point:
    """The point that far east and north of the table's south-west corner."""
    return certain(x), certain(y)


@builtin("x_of(p: Point): Length", cost=SLIGHT)
def x_of(p: Point) -> int:
    """How far east a point is."""
    return p[0] if -_FAR < p[0] < _FAR else bounded(p[0])


@builtin("y_of(p: Point): Length", cost=SLIGHT)
def y_of(p: Point) -> int:
    """How far north a point is."""
    return p[1] if -_FAR < p[1] < _FAR else bounded(p[1])


@builtin("centre(place: Place): Point", cost=SLIGHT)
def centre(place: Body) -> Point:
    """The middle of a base, or the balance point of an outline."""
    return place.x, place.y


@builtin("distance(a: Place, b: Place): Length", cost=METERED)
def distance(machine: Machine, a: Body, b: Body) -> int:
    """The gap between the nearest edges, seen from above; 0 when they touch or overlap."""
    if type(a) is Prism or type(b) is Prism:
        machine.spend(_every_pair(a, b))
    gap = plan.distance(a, b)
    return gap if gap < _FAR else bounded(gap)


@builtin("height_between(a: Place, b: Place): Length", cost=SLIGHT)
def height_between(a: Body, b: Body) -> int:
    """The gap from the top of the lower to the foot of the higher; 0 if either is a bare point."""
    gap = max(a.level - b.level - b.height, b.level - a.level - a.height)
    if gap <= 0 or any(isinstance(body, Cylinder) and body.radius == 0 for body in (a, b)):
        return 0
    return gap


@builtin("overlaps(a: Place, b: Place): Truth", cost=_every_pair)
def overlaps(a: Body, b: Body) -> bool:
    """Whether the two do more than touch, seen from above."""
    return plan.overlaps(a, b)


@builtin("inside(a: Place, b: Place): Truth", cost=_every_pair)
def inside(a: Body, b: Body) -> bool:
    """Whether the first lies wholly within the second, seen from above."""
    return plan.inside(a, b)


@builtin("on_table(place: Place): Truth", cost=1)
def on_table(machine: Machine, place: Body) -> bool:
    """Whether all of the place is on the table."""
    return plan.on_table(place, *_table_size(machine))


@builtin("bearing(start: Place, end: Place): Number", cost=1)
def bearing(start: Body, end: Body) -> int:
    """The angle from centre to centre, 0 to 359 degrees anticlockwise from east."""
    return angles.bearing(start, end)


@builtin("angle_between(a: Number, b: Number): Number", cost=SLIGHT)
def angle_between(a: int, b: int) -> int:
    """The smaller turn from one angle to the other, 0 to 180 degrees."""
    return angles.angle_between(certain(a), certain(b))


@builtin("toward(start: Place, angle: Number, length: Length): Point", cost=1)
def toward(start: Body, angle: int, length: int) -> Point:
    """The point that far from the centre of the start, at that angle."""
    return angles.toward(start.x, start.y, certain(angle), certain(length))


@builtin(
    "around(start: Place, length: Length, count: Number, angle: Number = 0): list of Point",
    cost=METERED,
)
def around(
    machine: Machine, start: Body, length: int, count: int, angle: int = 0
) -> tuple[Point, ...]:
    """An evenly spaced ring of points that far from the centre, with the first at the angle."""
    length, count, angle = certain(length), certain(count), certain(angle)
    if not 0 <= count <= 360:
        raise RuleError(f"a ring can have 0 to 360 points, not {count}")
    machine.spend(2 + 2 * count)
    return angles.around(start.x, start.y, length, count, angle)


@builtin("in_arc(viewer: Place, other: Place, middle: Number, width: Number): Truth", cost=2)
def in_arc(machine: Machine, viewer: Body, other: Body, middle: int, width: int) -> bool:
    """Whether any part of the other is in the viewer's arc of that width around that angle."""
    if width < 0:
        raise RuleError(f"an arc cannot be {width} degrees wide")
    if type(other) is Prism:
        machine.spend(len(other.edges))
    return angles.in_arc(viewer, other, certain(middle), certain(width))


@builtin("standing(piece: Piece, at: Point, level: Length = 0mm): Place", cost=1)
def standing(machine: Machine, piece: int, at: Point, level: int = 0) -> Body:
    """The piece as if it stood there."""
    row, slots = machine.things[piece], machine.program.slots
    radius, height = row[slots["diameter"]] // 2, certain(row[slots["Piece.height"]])
    return cylinder((at[0], at[1], certain(level), radius, height))


@builtin("circle(at: Place, radius: Length): Place", cost=1)
def circle(at: Body, radius: int) -> Body:
    """A flat circle around the centre of a place, at its level."""
    if radius < 0:
        raise RuleError("a circle cannot have a radius below 0")
    return Cylinder(at.x, at.y, at.level, certain(radius), 0)


@builtin("shape(outline: list of Point, at: Place, angle: Number): Place", cost=METERED)
def shape(machine: Machine, outline: tuple[Point, ...], at: Body, angle: int) -> Body:
    """An outline drawn pointing east from (0, 0), turned to the angle and moved to the place."""
    machine.spend(drawing_steps(len(outline)))
    bounded(at.x), bounded(at.y)
    try:
        return angles.shape(outline, at, certain(angle))
    except ValueError as error:
        raise RuleError(str(error)) from None


@builtin("sector(at: Place, radius: Length, middle: Number, width: Number): Place", cost=METERED)
def sector(machine: Machine, at: Body, radius: int, middle: int, width: int) -> Body:
    """A flat slice of a circle, that many degrees wide around the middle angle."""
    radius, middle, width = certain((radius, middle, width))
    if radius <= 0 or width <= 0:
        raise RuleError("a sector needs a radius and a width above 0")
    machine.spend(drawing_steps(4 + min(width, 360) // 6))
    try:
        return angles.sector(at, radius, middle, width)
    except ValueError:
        raise RuleError("this sector is too small to draw") from None


@builtin("sees(viewer: Place, target: Place, blockers: list of S): Truth", cost=METERED)
def sees(machine: Machine, viewer: Body, target: Body, blockers: Things) -> bool:
    """Whether any part of the target is in view from the centre of the viewer's top."""
    _, solids = _in_line(machine, viewer, target, blockers)
    if not solids:
        return True
    search = _SEES.remembered if len(solids) <= _SHORT else _SEES.afresh
    is_seen, steps = search(viewer, target, solids)
    machine.spend(steps)
    return is_seen


@builtin("obscuring(viewer: Place, target: Place, things: list of S): list of S", cost=METERED)
def obscuring(machine: Machine, viewer: Body, target: Body, things: Things) -> Things:
    """Those that hide any part of the target; its floor counts once it is back from the edge."""
    indexes, solids = _in_line(machine, viewer, target, things)
    found = []
    for number, solid in enumerate(solids):
        hides, steps = _OBSCURES.remembered(viewer, target, solid)
        machine.spend(2 + steps)
        if hides:
            found.append(things[indexes[number]])
    return tuple(found)


@builtin("in_the_way(mover: Place, to_point: Point, things: list of S): list of S", cost=METERED)
def in_the_way(machine: Machine, mover: Body, to_point: Point, things: Things) -> Things:
    """Those that the base would hit on a straight path at its own level."""
    base, (x, y) = _base(mover), to_point
    found = []
    for index, solid in _boxes(machine, things).near_line(base.x, base.y, x, y, base.radius):
        machine.spend(2 + corners(solid))
        if motion.level_with(base, solid) and motion.hits(base, x, y, solid):
            found.append(things[index])
    return tuple(found)


@builtin(
    "slide(mover: Place, angle: Number, length: Length, things: list of S): Point", cost=METERED
)
def slide(machine: Machine, mover: Body, angle: int, length: int, things: Things) -> Point:
    """Where a straight move stops: at its full length, against a thing, or at the table's edge."""
    base, angle, length = _base(mover), certain(angle), certain(length)
    x, y = angles.toward(base.x, base.y, angle, length)
    near = _boxes(machine, things).near_line(base.x, base.y, x, y, base.radius + 4 * motion.SLACK)
    solids = [solid for _, solid in near]
    machine.fuel -= len(solids)
    return motion.slide(base, angle, length, solids, *_table_size(machine), machine.spend)


@builtin("touching(mover: Place, other: Place): Point", cost=METERED)
def touching(machine: Machine, mover: Body, other: Body) -> Point:
    """The nearest spot where the mover's base touches the other from outside."""
    spot, steps = _TOUCHING.remembered(_base(mover), other)
    machine.spend(steps)
    return spot


@builtin("onto(mover: Place, other: Place): Point", cost=METERED)
def onto(machine: Machine, mover: Body, other: Body) -> Point | None:
    """The nearest spot where the mover's base lies wholly on the other, or none if it cannot."""
    spot, steps = _ONTO.remembered(_base(mover), other)
    machine.spend(steps)
    return spot


@builtin("ground(at: Point, things: list of S): Length", cost=METERED)
def ground(machine: Machine, at: Point, things: Things) -> int:
    """The top of the highest of them under that point, or 0 if there is none."""
    x, y = at
    near = _near(machine, cylinder((x, y, 0, 0, 0)), 0, things)
    return max([body.level + body.height for _, body in near if plan.covers(body, x, y)], default=0)


@builtin("overlapping(place: Place, things: list of S): list of S", cost=METERED)
def overlapping(machine: Machine, place: Body, things: Things) -> Things:
    """Those that overlap the place, seen from above."""
    if not (near := _near(machine, place, 0, things)):
        return ()
    return tuple([things[index] for index, body in near if plan.overlaps(place, body)])


@builtin("nearby(place: Place, reach: Length, things: list of S): list of S", cost=METERED)
def nearby(machine: Machine, place: Body, reach: int, things: Things) -> Things:
    """Those whose distance from the place is at most the reach."""
    reach = certain(reach)
    if not (near := _near(machine, place, reach, things)):
        return ()
    return tuple([things[index] for index, body in near if plan.distance(place, body) <= reach])


@builtin("cut(terrain: Terrain, start: Place, width: Length): list of list of Point", cost=METERED)
def cut(machine: Machine, terrain: int, start: Body, width: int) -> tuple[tuple[Point, ...], ...]:
    """The outlines left when a corridor that wide is cut through the face nearest the start."""
    if width <= 0:
        raise RuleError("a corridor needs a width above 0")
    solid = _terrain(machine, terrain)
    # Fractions are slow, and a leftover may be drawn once for each corner that it loses.
    machine.spend(100 + corners(solid) * (40 + drawing_steps(corners(solid))))
    return corridor.cut(solid, start.x, start.y, certain(width))


@builtin("thickness(terrain: Terrain, start: Place): Length", cost=METERED)
def thickness(machine: Machine, terrain: int, start: Body) -> int:
    """How deep a corridor through the face nearest the start would be."""
    solid = _terrain(machine, terrain)
    machine.spend(4 + 2 * corners(solid))
    depth: int = bounded(corridor.thickness(solid, start.x, start.y))
    return depth
