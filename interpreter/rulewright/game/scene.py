"""What one seat may see of a game, as plain data for the front ends to draw.

Only the prelude's kinds and values are read. Lengths are hundredths of a millimetre from the
table's south-west corner, squares count from 1 at the south-west, and seats count from 0.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.engine.machine import Machine
from rulewright.engine.program import Shape
from rulewright.engine.questions import Ask
from rulewright.engine.run import guarded
from rulewright.engine.seams.things import body_of, field_of, info, traits_in_force
from rulewright.engine.seams.views import visible
from rulewright.game.colors import SEAT_COLORS, safe_color
from rulewright.game.game import Game, run_of
from rulewright.game.questions import label_of
from rulewright.geometry import Body, Cylinder

Pair = tuple[int, int]


class Trait(NamedTuple):
    id: int
    card: int
    label: str
    caption: str
    group: str  # the name of its outermost kind
    traits: tuple[Trait, ...]


class Thing(NamedTuple):
    id: int
    card: int
    name: str
    label: str
    symbol: str
    caption: str
    color: str  # "#rrggbb" or "". A thing without one of its own has its player's.
    seat: int | None
    traits: tuple[Trait, ...]  # those in force


class Piece(NamedTuple):
    thing: Thing
    at: Pair
    diameter: int
    facing: int
    level: int
    height: int
    level_label: str


class Terrain(NamedTuple):
    thing: Thing
    outline: tuple[Pair, ...]
    centre: Pair
    level: int
    height: int
    top_label: str


class Area(NamedTuple):
    """A circle, or a polygon if it has an outline."""

    centre: Pair
    radius: int = 0
    outline: tuple[Pair, ...] = ()


class Table(NamedTuple):
    width: int
    depth: int
    terrain: tuple[Terrain, ...]  # the lowest top first
    pieces: tuple[Piece, ...]
    overlays: tuple[Area, ...]  # those of the thing in the spotlight
    measuring: bool = True  # if not, players must judge distances by eye


class Tile(NamedTuple):
    thing: Thing
    square: Pair


class Grid(NamedTuple):
    columns: int
    rows: int
    walls: tuple[tuple[Pair, Pair], ...]
    tiles: tuple[Tile, ...]  # the oldest first; several may share a square


class Zone(NamedTuple):
    thing: Thing
    contents: tuple[Thing, ...]


class Side(NamedTuple):
    thing: Thing  # the player
    roster: tuple[Thing, ...]


class Scene(NamedTuple):
    round: int
    unit: str
    sides: tuple[Side, ...]
    table: Table | None
    grid: Grid | None
    zones: tuple[Zone, ...]
    spotlight: Thing | None


@dataclass(frozen=True, slots=True)
class Choice:
    """An option or a refusal, with whatever on the board it stands for."""

    label: str
    index: int | None  # its place among the options; a refusal has none
    reason: str = ""
    thing: int | None = None
    point: Pair | None = None
    square: Pair | None = None
    number: int | None = None


def scene_of(game: Game, viewer: int | None) -> Scene:
    """The position as that seat sees it. With no seat: only what every player may see."""
    machine = visible(run_of(game), viewer)
    with guarded(machine):
        return _Viewer(machine, viewer).scene()


def choices_of(game: Game) -> tuple[Choice, ...]:
    """The current question's options, then its refusals. They are for its player's eyes."""
    run = run_of(game)
    if (ask := run.ask) is None:
        return ()
    with guarded(run.machine):
        values = [*ask.values, None][: ask.size]
        options = [_choice(ask, value, label_of(ask, n), n) for n, value in enumerate(values)]
        refusals = [_choice(ask, each, ask.label(each), None, why) for each, why in ask.refusals()]
        return (*options, *refusals)


def _choice(ask: Ask, value: Any, label: str, index: int | None, reason: str = "") -> Choice:
    shape: Shape = ask.shape
    if value is not None and shape.name in ("thing", "point", "square", "number"):
        return Choice(label, index, reason, **{shape.name: value})
    return Choice(label, index, reason)


def area_of(body: Body) -> Area:
    if isinstance(body, Cylinder):
        return Area((body.x, body.y), body.radius)
    return Area((body.x, body.y), outline=body.outline)


class _Viewer:
    def __init__(self, machine: Machine, viewer: int | None) -> None:
        self.machine = machine
        self.players = machine.all("Player")
        self.viewers = self.players if viewer is None else self.players[viewer : viewer + 1]
        self.known: dict[int, Thing] = {}

    def scene(self) -> Scene:
        machine = self.machine
        lit = self.shown([machine.value("spotlight")])
        return Scene(
            machine.game_field("round"),
            machine.program.unit,
            tuple(Side(self.thing(n), self.listed("roster", n)) for n in self.players),
            self.table(lit) if machine.game_field("table_width") else None,
            self.grid() if machine.game_field("grid_columns") else None,
            tuple(Zone(self.thing(n), self.listed("contents", n)) for n in self.every("Zone")),
            self.thing(lit[0]) if lit else None,
        )

    def table(self, lit: list[int]) -> Table:
        machine = self.machine
        pieces, terrain = [], []
        for each in self.every("Piece"):
            if (body := body_of(machine, each)) is not None:
                facing = field_of(machine, each, "facing") or 0
                measures = 2 * body.radius, facing, body.level, body.height
                level = self.text("height_label", body.level)
                pieces.append(Piece(self.thing(each), (body.x, body.y), *measures, level))
        for each in self.every("Terrain"):
            if (body := body_of(machine, each)) is not None:
                centre, top = (body.x, body.y), self.text("height_label", body.level + body.height)
                terrain.append(
                    Terrain(self.thing(each), body.outline, centre, body.level, body.height, top)
                )
        places = [place for each in lit for place in machine.value("overlays", each) or ()]
        return Table(
            machine.game_field("table_width"),
            machine.game_field("table_depth") or 0,
            tuple(sorted(terrain, key=lambda block: block.level + block.height)),
            tuple(pieces),
            tuple(area_of(place) for place in places if place is not None),
            bool(machine.game_field("measuring")),
        )

    def grid(self) -> Grid:
        field = self.machine.game_field
        walls = field("grid_walls") or ()
        squares = [(each, field_of(self.machine, each, "square")) for each in self.every("Tile")]
        return Grid(
            field("grid_columns"),
            field("grid_rows") or 0,
            tuple(wall for wall in walls if wall and len(wall) == 2 and None not in wall),
            tuple(Tile(self.thing(each), square) for each, square in squares if square),
        )

    def shown(self, things: Any) -> list[int]:
        return [
            thing
            for thing in things or ()
            if thing is not None
            and not any(self.machine.value("hidden", thing, viewer) for viewer in self.viewers)
        ]

    def every(self, kind: str) -> list[int]:
        return self.shown(self.machine.all(kind))

    def listed(self, value: str, owner: int) -> tuple[Thing, ...]:
        return tuple(self.thing(each) for each in self.shown(self.machine.value(value, owner)))

    def text(self, value: str, subject: int) -> str:
        return str(self.machine.value(value, subject) or "")

    def thing(self, thing: int) -> Thing:
        if thing not in self.known:
            player = self.machine.player_of(thing)
            seat = self.players.index(player) if player in self.players else None
            color = safe_color(self.text("color", thing))
            if not color and seat is not None:
                color = self.livery(seat)
            own = info(self.machine, thing)
            label, symbol, caption = (self.text(of, thing) for of in ("label", "symbol", "caption"))
            self.known[thing] = Thing(
                thing, own.card, own.name, label, symbol, caption, color, seat, self.traits(thing)
            )
        return self.known[thing]

    def livery(self, seat: int) -> str:
        """A player's own colour, or else that of the first of its roster, or else its seat's."""
        player = self.players[seat]
        wearers = [player, *self.shown(self.machine.value("roster", player))[:1]]
        colors = [safe_color(self.text("color", wearer)) for wearer in wearers]
        return next(filter(None, colors), SEAT_COLORS[seat % len(SEAT_COLORS)])

    def traits(self, holder: int) -> tuple[Trait, ...]:
        borne = self.shown(traits_in_force(self.machine, holder))
        return tuple(self.trait(part) for part in borne if info(self.machine, part).name)

    def trait(self, trait: int) -> Trait:
        label, caption = self.text("label", trait), self.text("caption", trait)
        card = info(self.machine, trait).card
        return Trait(trait, card, label, caption, self.group(trait), self.traits(trait))

    def group(self, trait: int) -> str:
        kinds = self.machine.kinds
        lineage = [kinds[index] for index in kinds[info(self.machine, trait).kind].lineage]
        borne = [kind for kind in lineage if kind.holder is not None]
        return min(borne, key=lambda kind: len(kind.lineage)).name if borne else ""
