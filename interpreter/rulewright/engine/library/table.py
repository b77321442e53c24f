"""The built-in functions for games on a table: thin wrappers that check, charge and look up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING

from rulewright.engine.dice import certain
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import BODY, Row
from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.geometry import Body, Cylinder, Point, Prism, angles, corridor, motion, plan, sight
from rulewright.geometry.bodies import corners, cylinder
from rulewright.geometry.boxes import Boxes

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


def _boxes(machine: Machine, things: Things) -> Boxes:
    """Stored rows never change, so the same rows mean the same boxes, in any game."""
    machine.spend(len(things))
    rows, is_plain = machine.things, not machine.is_branching  # unseen numbers must not be kept
    known = _KNOWN.get(things)
    if known is not None and is_plain and known.fetch(rows) == known.rows:
        return known.boxes
    if not things:
        return _EMPTY
    if len(_KNOWN) >= _MOST_KNOWN:
        _KNOWN.clear()
    bodies = [rows[thing][BODY] for thing in things]
    fetch = known.fetch if known else itemgetter(*things)
    boxes = known.boxes if known and known.bodies == bodies else Boxes(bodies)
    _KNOWN[things] = _Known(fetch, is_plain and fetch(rows), bodies, boxes)
    return boxes


def _every_pair(a: Body, b: Body) -> int:
    """The steps for trying each edge of one against each edge of the other."""
    return 1 + corners(a) * corners(b)


def _table_size(machine: Machine) -> tuple[int, int]:
    return machine.game_field("table_width"), machine.game_field("table_depth")


def _base(mover: Body) -> Cylinder:
    if isinstance(mover, Prism):
        raise RuleError("only a piece, a point or a circle can move, not terrain or a shape")
    return mover


def _terrain(machine: Machine, terrain: int) -> Prism:
    body = machine.things[terrain][BODY]
    if not isinstance(body, Prism):
        raise RuleError("this terrain has no outline")
    machine.spend(corners(body) ** 2)
    return body


@builtin("point(x: Length, y: Length): Point", cost=SLIGHT)
def point(x: int, y: int) -> Point:
    """The point that far east and north of the table's south-west corner."""
    return certain(x), certain(y)


@builtin("x_of(p: Point): Length", cost=SLIGHT)
def x_of(p: Point) -> int:
    """How far east a point is."""
    return p[0]


@builtin("y_of(p: Point): Length", cost=SLIGHT)
def y_of(p: Point) -> int:
    """How far north a point is."""
    return p[1]


@builtin("centre(place: Place): Point", cost=SLIGHT)
def centre(place: Body) -> Point:
    """The middle of a base, or the balance point of an outline."""
    return place.x, place.y


# Rules measure all the time, so this one has no wrapper.
distance = builtin("distance(a: Place, b: Place): Length", cost=SLIGHT)(plan.distance)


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
    machine.spend(count)
    return angles.around(start.x, start.y, length, count, angle)


@builtin(
    "in_arc(viewer: Place, other: Place, middle: Number, width: Number): Truth",
    cost=lambda viewer, other, *_: 1 + corners(other),
)
def in_arc(viewer: Body, other: Body, middle: int, width: int) -> bool:
    """Whether any part of the other is in the viewer's arc of that width around that angle."""
    if width < 0:
        raise RuleError(f"an arc cannot be {width} degrees wide")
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
    machine.spend(len(outline) * 4)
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
    machine.spend(min(width, 360))
    try:
        return angles.sector(at, radius, middle, width)
    except ValueError:
        raise RuleError("this sector is too small to draw") from None


@builtin("sees(viewer: Place, target: Place, blockers: list of S): Truth", cost=METERED)
def sees(machine: Machine, viewer: Body, target: Body, blockers: Things) -> bool:
    """Whether any part of the target is in view from the centre of the viewer's top."""
    _, solids, effort = sight.between(viewer, target, _boxes(machine, blockers))
    machine.spend(effort)
    return not solids or sight.sees(viewer, target, solids)


@builtin("obscuring(viewer: Place, target: Place, things: list of S): list of S", cost=METERED)
def obscuring(machine: Machine, viewer: Body, target: Body, things: Things) -> Things:
    """Those that hide any part of the target; its floor counts once it is back from the edge."""
    indexes, solids, effort = sight.between(viewer, target, _boxes(machine, things))
    machine.spend(effort)
    found: Things = ()
    for number, solid in enumerate(solids):
        if sight.obscures(viewer, target, solid):
            found += (things[indexes[number]],)
    return found


@builtin("in_the_way(mover: Place, to_point: Point, things: list of S): list of S", cost=METERED)
def in_the_way(machine: Machine, mover: Body, to_point: Point, things: Things) -> Things:
    """Those that the base would hit on a straight path at its own level."""
    base, (x, y) = _base(mover), to_point
    found: Things = ()
    for index, solid in _boxes(machine, things).near_line(base.x, base.y, x, y, base.radius):
        if motion.level_with(base, solid) and motion.hits(base, x, y, solid):
            found += (things[index],)
    return found


@builtin(
    "slide(mover: Place, angle: Number, length: Length, things: list of S): Point", cost=METERED
)
def slide(machine: Machine, mover: Body, angle: int, length: int, things: Things) -> Point:
    """Where a straight move stops: at its full length, against a thing, or at the table's edge."""
    base, angle, length = _base(mover), certain(angle), certain(length)
    x, y = angles.toward(base.x, base.y, angle, length)
    near = _boxes(machine, things).near_line(base.x, base.y, x, y, base.radius + 4 * motion.SLACK)
    solids = [solid for _, solid in near]
    machine.spend(4 * sum(map(corners, solids)))
    return motion.slide(base, angle, length, solids, *_table_size(machine))


@builtin("touching(mover: Place, other: Place): Point", cost=METERED)
def touching(machine: Machine, mover: Body, other: Body) -> Point:
    """The nearest spot where the mover's base touches the other from outside."""
    machine.spend(corners(other) ** 2)
    return motion.touching(_base(mover), other)


@builtin("onto(mover: Place, other: Place): Point", cost=METERED)
def onto(machine: Machine, mover: Body, other: Body) -> Point | None:
    """The nearest spot where the mover's base lies wholly on the other, or none if it cannot."""
    machine.spend(corners(other) ** 2)
    return motion.onto(_base(mover), other)


@builtin("ground(at: Point, things: list of S): Length", cost=METERED)
def ground(machine: Machine, at: Point, things: Things) -> int:
    """The top of the highest of them under that point, or 0 if there is none."""
    x, y = at
    near = _boxes(machine, things).near_place(cylinder((x, y, 0, 0, 0)), 0)
    return max([body.level + body.height for _, body in near if plan.covers(body, x, y)], default=0)


@builtin("overlapping(place: Place, things: list of S): list of S", cost=METERED)
def overlapping(machine: Machine, place: Body, things: Things) -> Things:
    """Those that overlap the place, seen from above."""
    near = _boxes(machine, things).near_place(place, 0)
    if not near:
        return ()
    machine.spend(len(near) * corners(place))
    return tuple([things[index] for index, body in near if plan.overlaps(place, body)])


@builtin("nearby(place: Place, reach: Length, things: list of S): list of S", cost=METERED)
def nearby(machine: Machine, place: Body, reach: int, things: Things) -> Things:
    """Those whose distance from the place is at most the reach."""
    near = _boxes(machine, things).near_place(place, reach := certain(reach))
    if not near:
        return ()
    machine.spend(len(near) * corners(place))
    return tuple([things[index] for index, body in near if plan.distance(place, body) <= reach])


@builtin("cut(terrain: Terrain, start: Place, width: Length): list of list of Point", cost=METERED)
def cut(machine: Machine, terrain: int, start: Body, width: int) -> tuple[tuple[Point, ...], ...]:
    """The outlines left when a corridor that wide is cut through the face nearest the start."""
    if width <= 0:
        raise RuleError("a corridor needs a width above 0")
    return corridor.cut(_terrain(machine, terrain), start.x, start.y, certain(width))


@builtin("thickness(terrain: Terrain, start: Place): Length", cost=METERED)
def thickness(machine: Machine, terrain: int, start: Body) -> int:
    """How deep a corridor through the face nearest the start would be."""
    return corridor.thickness(_terrain(machine, terrain), start.x, start.y)
