"""A scene as JSON for the page: each thing once, by its number, and a glossary of their cards."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Field
from rulewright.engine.seams import Machine
from rulewright.engine.seams.supposing import without_secrets
from rulewright.game.scene import Marks, Piece, Scene, Terrain, Thing, Tile, Trait
from rulewright.printing.deck import Deck
from rulewright.web.present import PresentNumbers

Json = dict[str, Any]


class Painter:
    """Its glossary grows to cover every scene that it has painted."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.glossary: dict[int, Json] = {}
        self._things: dict[int, Json] = {}
        self._present = PresentNumbers(deck.model)
        self._view: Machine | None = None
        self._has_facing = _mentions_facing(deck.model)
        self._printed = set(deck.cards_in(deck.display.sections[:1]))

    def paint(self, scene: Scene, view: Machine | None = None) -> Json:
        """Given the position that the scene is of, cards also get their present numbers."""
        self._things = {}
        self._view = view and without_secrets(view)
        table, grid = scene.table, scene.grid
        return {
            "round": scene.round,
            "unit": scene.unit,
            "sides": [self._holder(side.thing, roster=side.roster) for side in scene.sides],
            "table": table and {"width": table.width, "depth": table.depth},
            "measuring": table is None or table.measuring,
            "terrain": self._placed(table.terrain if table else ()),
            "pieces": self._placed(table.pieces if table else ()),
            "has_facing": self._has_facing,
            "marks": marks_json(scene.marks),
            "turn_note": scene.turn_note,
            "hazards": grid.hazards if grid else (),
            "overlays": [area._asdict() for area in table.overlays] if table else [],
            "grid": grid and {"columns": grid.columns, "rows": grid.rows},
            "walls": grid.walls if grid else (),
            "tiles": self._placed(grid.tiles if grid else ()),
            "zones": [self._holder(zone.thing, contents=zone.contents) for zone in scene.zones],
            "spotlight": scene.spotlight and self._id(scene.spotlight),
            "things": self._things,
        }

    def _placed(self, placed: Iterable[Piece | Terrain | Tile]) -> list[Json]:
        records = [each._asdict() for each in placed]
        for record in records:
            record["id"] = self._id(record.pop("thing"))
        return records

    def _holder(self, thing: Thing, **lists: Iterable[Thing]) -> Json:
        return {"id": self._id(thing)} | {key: [*map(self._id, lists[key])] for key in lists}

    def _id(self, thing: Thing) -> int:
        if thing.id not in self._things:
            has_badge = self.deck.has_badge
            badges = [
                part.label for part in _family(thing.traits) if part.card and has_badge(part.card)
            ]
            is_card = bool(thing.back) or thing.card in self._printed
            self._things[thing.id] = self._described(thing) | {"badges": badges, "is_card": is_card}
        return thing.id

    def _described(self, thing: Thing | Trait) -> Json:
        if thing.card is None:
            return thing._asdict() | {"heading": "Face down"}
        if thing.card not in self.glossary:
            self.glossary[thing.card] = self.deck.entry(thing.card)._asdict()
        traits = [
            {"heading": trait.card and self.deck.heading(thing.card, trait.card)}
            | self._described(trait)
            for trait in thing.traits
        ]
        described = thing._asdict() | {"traits": traits}
        if self._view:
            stats = self.deck.entry(thing.card, self._present.of(self._view, thing.id)).stats
            if stats != self.glossary[thing.card]["stats"]:
                described["stats"] = stats
        return described


def marks_json(marks: Marks) -> Json:
    return {"arrows": marks.arrows, "highlights": [area._asdict() for area in marks.highlights]}


def _mentions_facing(model: Model) -> bool:
    return any(
        symbol.name == "facing" and symbol.pack is model.prelude and span != symbol.span
        for span, symbol in model.references
        if isinstance(symbol, Field)
    )


def _family(traits: Iterable[Trait]) -> Iterator[Trait]:
    for trait in traits:
        yield trait
        yield from _family(trait.traits)
