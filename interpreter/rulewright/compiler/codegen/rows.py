"""Lays out each kind's and event's fields in a row, and builds the rows of the cards."""

from typing import Literal

from rulewright.compiler.check.defaults import printed_value
from rulewright.compiler.check.members import part_lists
from rulewright.compiler.model.symbols import Card, Field, Member, Model
from rulewright.compiler.model.types import Kind
from rulewright.engine import layout
from rulewright.engine.bodies import body_of

_BUILT_IN = {
    "name": layout.NAME,
    "in_play": layout.IN_PLAY,
    "card": layout.CARD,
    "player": layout.PLAYER,
}


def stored_fields(kind: Kind) -> list[Field]:
    return [field for field in kind.fields() if not field.is_built_in]


def slots_of(model: Model) -> dict[Member, int]:
    """Numbers every field, a parent's before its child's."""
    slots: dict[Member, int] = {model.thing.members[name]: n for name, n in _BUILT_IN.items()}
    for kind in model.kinds:
        if kind.members:
            slots |= {own: n for n, own in enumerate(stored_fields(kind), layout.FIRST_FIELD)}
            slots |= {own: layout.HOLDER for own in kind.members.values() if own.word == "holder"}
    for event in (*model.events.values(), *model.tags.values(), *model.situations.values()):
        slots |= {own: n for n, own in enumerate(event.fields, layout.FIRST_PARAMETER)}
    return slots


def prelude_slots(model: Model, slots: dict[Member, int]) -> dict[str, int]:
    """Where the fields that the engine knows are, by name and by `Kind.name`."""
    return {
        name: slot
        for own, slot in slots.items()
        if own.pack is model.prelude and isinstance(own.owner, Kind) and not own.is_built_in
        for name in (own.name, f"{own.owner.name}.{own.name}")
    }


def solidity(model: Model, kind: Kind) -> Literal["piece", "terrain"] | None:
    if kind.is_a(model.kind("Piece")):
        return "piece"
    return "terrain" if kind.is_a(model.kind("Terrain")) else None


def card_rows(model: Model, slots: dict[Member, int]) -> list[layout.Row]:
    known, timers = prelude_slots(model, slots), set(model.timers)

    def row_of(card: Card) -> layout.Row:
        kind, fields = card.kind, stored_fields(card.kind)
        size = layout.TIMER_LENDS + 1 if kind in timers else layout.FIRST_FIELD + len(fields)
        row = layout.blank_row(kind.index, card.name, card.id, size)
        for field in fields:
            row[slots[field]] = printed_value(card, field)
        parts = [part for field in part_lists(model, kind) for part in row[slots[field]] or ()]
        borne = [model.cards[part].kind for part in parts if part is not None]
        row[layout.PARTS] = tuple(parts)
        row[layout.MARKS] = frozenset(mark.index for trait in borne for mark in trait.lineage())
        row[layout.BODY] = body_of(row, solidity(model, kind), known)
        return row

    return [row_of(card) for card in model.cards]
