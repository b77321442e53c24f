"""What one seat may see of a game, as plain data for the front ends to draw.

Only the prelude's kinds and values are read. Lengths are hundredths of a millimetre from the
table's south-west corner, squares count from 1 at the south-west, and seats count from 0.
A face-down thing has no card, and its id is negative: it counts the backs in the scene.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.engine.machine import Machine
from rulewright.engine.run import guarded
from rulewright.engine.seams.menus import place_of, place_of_back, shown_options
from rulewright.engine.seams.parameters import is_dead_end
from rulewright.engine.seams.things import body_of, field_of, info, made, traits_in_force
from rulewright.engine.seams.views import ABSENT, back_of, hand_of, is_masked, visible
from rulewright.game.colors import SEAT_COLORS, safe_color
from rulewright.game.game import Game, run_of
from rulewright.game.questions import labels_of
from rulewright.geometry import Body, Cylinder

Pair = tuple[int, int]


class Trait(NamedTuple):
    id: int
    card: int | None
    label: str
    caption: str
    group: str  # the name of its outermost kind
    traits: tuple[Trait, ...]


class Thing(NamedTuple):
    id: int
    card: int | None
    name: str
    label: str
    symbol: str
    caption: str
    color: str  # "#rrggbb" or "". A thing without one of its own has its player's.
    seat: int | None
    traits: tuple[Trait, ...]  # those in force
    back: str = ""
    is_face_down: bool = False


class Piece(NamedTuple):
    thing: Thing
    at: Pair
    diameter: int
    facing: int
    level: int
    height: int
    level_label: str
    is_measurable: bool = True  # if not, the viewer must judge its place by eye
    shows_facing: bool = True


class Terrain(NamedTuple):
    thing: Thing
    outline: tuple[Pair, ...]
    centre: Pair
    level: int
    height: int
    top_label: str

    @property
    def is_marking(self) -> bool:
        """Flat terrain that belongs to a player, such as a deployment zone, is only outlined."""
        return self.level + self.height == 0 and self.thing.seat is not None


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
    tiles: tuple[Tile, ...]  # the oldest first, then the face-down ones; several may share a square
    hazards: tuple[Pair, ...] = ()


class Zone(NamedTuple):
    thing: Thing
    contents: tuple[Thing, ...]


class Side(NamedTuple):
    thing: Thing  # the player
    roster: tuple[Thing, ...]

    @property
    def name(self) -> str:
        """With the mark that the board knows it by, if it has one."""
        label, symbol = self.thing.label, self.thing.symbol
        return f"{label} ({symbol})" if symbol else label


class Marks(NamedTuple):
    """What is happening. An arrow's ends are points on a table, and squares on a grid."""

    arrows: tuple[tuple[Pair, Pair], ...] = ()
    highlights: tuple[Area, ...] = ()


class Scene(NamedTuple):
    round: int
    unit: str
    sides: tuple[Side, ...]
    table: Table | None
    grid: Grid | None
    zones: tuple[Zone, ...]
    spotlight: Thing | None
    turn_note: str = ""
    marks: Marks = Marks()


@dataclass(frozen=True, slots=True)
class Choice:
    """An option or a refusal, with whatever on the board it stands for."""

    label: str
    index: int | None  # the answer that takes it; a refusal has none
    reason: str = ""
    thing: int | None = None
    point: Pair | None = None
    square: Pair | None = None
    number: int | None = None
    is_dead_end: bool = False  # it needs a point, and a search found none that will do


def scene_of(game: Game, viewer: int | None) -> Scene:
    """The position as that seat sees it. With no seat: only what every player may see."""
    return scene_in(visible(run_of(game), viewer), viewer)


def scene_in(machine: Machine, viewer: int | None) -> Scene:
    with guarded(machine):
        return _Viewer(machine, viewer).scene()


def marks_in(machine: Machine) -> Marks:
    with guarded(machine):
        return _Viewer(machine, None).marks()


def _backs(game: Game, viewer: int) -> dict[int, int]:
    """The id that each face-down thing goes by in that seat's scene."""
    if run_of(game).machine.program.secrets is None:
        return {}
    machine = visible(run_of(game), viewer)
    with guarded(machine):
        (seeing := _Viewer(machine, viewer)).scene()
    return seeing.backs


def things_meant(game: Game, ids: Iterable[int]) -> tuple[int, ...]:
    """The things with these ids in the asked seat's scene. A hidden thing's own is no such id."""
    machine, ask = run_of(game).machine, run_of(game).ask
    backs = {id_: thing for thing, id_ in _backs(game, ask.seat).items()} if ask else {}
    with guarded(machine):
        seen = [n for n in ids if n in backs or (n in made(machine) and not is_masked(machine, n))]
    return tuple(backs.get(n, n) for n in seen)


def choices_of(game: Game) -> tuple[Choice, ...]:
    """The current question's options, then its refusals. They are for its player's eyes."""
    run = run_of(game)
    if (ask := run.ask) is None:
        return ()
    machine, backs, shown = run.machine, _backs(game, ask.seat), shown_options(run.machine, ask)

    def choice(value: Any, label: str, index: int | None, reason: str = "") -> Choice:
        if ask.shape.name == "thing" and is_masked(machine, value):
            value = backs.get(value)
        if value is not None and ask.shape.name in ("thing", "point", "square", "number"):
            return Choice(label, index, reason, **{ask.shape.name: value})
        is_stuck = index is not None and is_dead_end(machine, ask, index)
        return Choice(label, index, reason, is_dead_end=is_stuck)

    with guarded(machine):
        values = [*ask.values, None]
        options = [choice(values[n], label, n) for n, label in labels_of(ask, shown).items()]
        refusals = [choice(each, ask.label(each), None, why) for each, why in ask.refusals()]
        return (*options, *dict.fromkeys(refusals))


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
        self.backs: dict[int, int] = {}

    def scene(self) -> Scene:
        machine = self.machine
        lit = self.face_up([machine.value("spotlight")])
        return Scene(
            machine.game_field("round"),
            machine.program.unit,
            tuple(Side(self.thing(n), self.listed("roster", n)) for n in self.players),
            self.table(lit) if machine.game_field("table_width") else None,
            self.grid() if machine.game_field("grid_columns") else None,
            tuple(map(self.zone, self.face_up(machine.all("Zone")))),
            self.thing(lit[0]) if lit else None,
            str(machine.value("turn_note") or ""),
            self.marks(),
        )

    def marks(self) -> Marks:
        machine = self.machine
        pairs = [self.face_up(pair) for pair in machine.value("arrows") or ()]
        ends = [[place_of(machine, thing) for thing in pair] for pair in pairs if len(pair) == 2]
        places = [place for place in machine.value("highlights") or () if place is not None]
        arrows = [(start, end) for start, end in ends if start and end and start != end]
        return Marks(tuple(arrows), tuple(map(area_of, places)))

    def zone(self, zone: int) -> Zone:
        hand = set(hand_of(self.machine, zone) if self.machine.program.secrets else ())
        contents = self.shown(self.machine.value("contents", zone), hand)
        return Zone(self.thing(zone), tuple(map(self.thing, contents)))

    def table(self, lit: list[int]) -> Table:
        machine = self.machine
        pieces, terrain = [], []
        span = machine.game_field("table_width") + (machine.game_field("table_depth") or 0)
        for each in self.every("Piece"):
            # A pack may park a piece far off the table, out of everyone's reach and sight.
            if (body := body_of(machine, each)) and max(abs(body.x), abs(body.y)) <= 2 * span:
                facing = field_of(machine, each, "facing") or 0
                measures = 2 * body.radius, facing, body.level, body.height
                level = self.text("height_label", body.level)
                exact = all(machine.value("measurable", each, viewer) for viewer in self.viewers)
                looks = level, exact, bool(machine.value("shows_facing", each))
                pieces.append(Piece(self.thing(each), (body.x, body.y), *measures, *looks))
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
            tuple(filter(None, self.machine.value("hazards") or ())),
        )

    def face_up(self, things: Any) -> list[int]:
        return [n for n in things or () if n is not None and not is_masked(self.machine, n)]

    def shown(self, things: Any, known: Collection[int] = ()) -> list[int]:
        """Those that are `known` to be there need no back."""
        machine, listed = self.machine, [thing for thing in things or () if thing is not None]
        return [n for n in listed if n in known or not is_masked(machine, n) or back_of(machine, n)]

    def every(self, kind: str) -> list[int]:
        """Backs go by where they lie, since the order of their making tells them apart."""
        machine, offered = self.machine, self.machine.offered
        return sorted(
            self.shown(machine.all(kind), offered),
            key=lambda n: place_of_back(machine, n, offered) * is_masked(machine, n),
        )

    def back(self, thing: int) -> int:
        return self.backs.setdefault(thing, -1 - len(self.backs))

    def listed(self, value: str, owner: int) -> tuple[Thing, ...]:
        return tuple(self.thing(each) for each in self.shown(self.machine.value(value, owner)))

    def text(self, value: str, subject: int) -> str:
        return str(self.machine.value(value, subject) or "")

    def thing(self, thing: int) -> Thing:
        if thing not in self.known:
            player = self.machine.player_of(thing)
            seat = self.players.index(player) if player in self.players else None
            if is_masked(self.machine, thing):
                return self.face_down(thing, seat)
            color = safe_color(self.text("color", thing))
            if not color and seat is not None:
                color = self.livery(seat)
            own = info(self.machine, thing)
            label, symbol, caption = (self.text(of, thing) for of in ("label", "symbol", "caption"))
            looks = label, symbol, caption, color
            traits, back = self.traits(thing), back_of(self.machine, thing)
            self.known[thing] = Thing(thing, own.card, own.name, *looks, seat, traits, back)
        return self.known[thing]

    def face_down(self, thing: int, seat: int | None) -> Thing:
        back = back_of(self.machine, thing) or ABSENT
        color = "" if seat is None else self.livery(seat)
        return Thing(self.back(thing), None, back, back, "?", "", color, seat, (), back, True)

    def livery(self, seat: int) -> str:
        """A player's own colour, or else that of the first of its roster, or else its seat's."""
        player = self.players[seat]
        wearers = [player, *self.face_up(self.machine.value("roster", player))[:1]]
        colors = [safe_color(self.text("color", wearer)) for wearer in wearers]
        return next(filter(None, colors), SEAT_COLORS[seat % len(SEAT_COLORS)])

    def traits(self, holder: int) -> tuple[Trait, ...]:
        borne = self.shown(traits_in_force(self.machine, holder))
        return tuple(self.trait(part) for part in borne if info(self.machine, part).name)

    def trait(self, trait: int) -> Trait:
        if is_masked(self.machine, trait):
            return Trait(self.back(trait), None, back_of(self.machine, trait), "", "Face down", ())
        label, caption = self.text("label", trait), self.text("caption", trait)
        card = info(self.machine, trait).card
        return Trait(trait, card, label, caption, self.group(trait), self.traits(trait))

    def group(self, trait: int) -> str:
        kinds = self.machine.kinds
        lineage = [kinds[index] for index in kinds[info(self.machine, trait).kind].lineage]
        borne = [kind for kind in lineage if kind.holder is not None]
        return min(borne, key=lambda kind: len(kind.lineage)).name if borne else ""
