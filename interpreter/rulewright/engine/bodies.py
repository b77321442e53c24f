"""Turns the fields of pieces and terrain into geometry."""

from functools import lru_cache

from rulewright.engine.dice import certain
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import BODY, KIND, NAME, Row
from rulewright.engine.machine import Machine
from rulewright.geometry import Body, Cylinder, prism
from rulewright.geometry.bodies import MOST_CORNERS, cylinder


def drawing_steps(points: int) -> int:
    """What it costs to make an outline into a body: no edge may cross another."""
    return 12 + 3 * points + min(points, MOST_CORNERS) ** 2 // 8


def body_of(row: Row, solid: str | None, slots: dict[str, int]) -> Body | None:
    level = certain(row[slots["level"]]) if solid else 0
    if solid == "piece" and (at := row[slots["at"]]) is not None:
        radius, height = row[slots["diameter"]] // 2, certain(row[slots["Piece.height"]])
        return Cylinder(at[0], at[1], level, radius, height)
    if solid == "terrain" and (outline := row[slots["outline"]]) is not None:
        return terrain_body(outline, level, certain(row[slots["Terrain.height"]]) or 0)
    return None


def terrain_body(outline: tuple[tuple[int, int], ...], level: int, height: int) -> Body:
    try:
        return prism(outline, level, height)
    except ValueError as problem:
        raise RuleError(str(problem)) from None


def reshape(machine: Machine, thing: int, slot: int, value: object) -> None:
    """Sets a field that the thing's body depends on."""
    row = machine.things[thing][:]
    row[slot] = value
    embody(machine, row)
    machine.store(thing, row)


def embody(machine: Machine, row: Row) -> None:
    """Brings the body in a row up to date with its fields."""
    solid, slots = machine.kinds[row[KIND]].solid, machine.program.slots
    machine.fuel -= drawing_steps(len(row[slots["outline"]] or ())) if solid == "terrain" else 1
    row[BODY] = body_of(row, solid, slots)


def place(machine: Machine, thing: int) -> Body:
    row = machine.things[thing]
    body: Body | None = row[BODY]
    if body is None:
        raise RuleError(f"{row[NAME]} is not on the table", "test `.at != none` first")
    return body


@lru_cache(maxsize=1024)
def spot(point: tuple[int, int]) -> Body:
    return cylinder((point[0], point[1], 0, 0, 0))
