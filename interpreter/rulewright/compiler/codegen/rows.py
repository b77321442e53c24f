"""Lays out each kind's fields in a row, and builds the rows of the cards."""

from __future__ import annotations

from typing import Literal

from rulewright.compiler.check import access
from rulewright.compiler.model.symbols import Card, Field, Model
from rulewright.compiler.model.types import Kind
from rulewright.engine import layout
from rulewright.engine.bodies import body_of
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import Row


def stored_fields(kind: Kind) -> list[Field]:
    fields = [member for member in kind.all_members() if isinstance(member, Field)]
    return [field for field in fields if field.word not in ("builtin", "holder")]


def assign_slots(model: Model) -> dict[str, int]:
    """Numbers every field, a parent's before its child's. Returns the prelude's, by name."""
    slots = {}
    for kind in model.kinds:
        if not kind.members:
            continue
        for slot, field in enumerate(stored_fields(kind), layout.FIRST_FIELD):
            field.slot = slot
            if field.pack is model.prelude:
                slots[field.name] = slots[f"{field.owner.name}.{field.name}"] = slot
    return slots


def solidity(model: Model, kind: Kind) -> Literal["piece", "terrain"] | None:
    if kind.is_a(model.kind("Piece")):
        return "piece"
    return "terrain" if kind.is_a(model.kind("Terrain")) else None


def part_lists(model: Model, kind: Kind) -> list[tuple[Field, Kind]]:
    listed = access.part_lists(model, kind).items()
    return [(field, trait) for field, trait in listed if isinstance(field, Field)]


def build_row(model: Model, card: Card, slots: dict[str, int]) -> Row:
    kind, values = card.kind, card.all_values()
    fields = stored_fields(kind)
    size = layout.TIMER_CAPTURED + 1 if kind in model.timers else layout.FIRST_FIELD + len(fields)
    row = layout.blank_row(kind.index, card.name, card.id, size)
    for field in fields:
        default = kind.default_of(field).base
        constant = default.constant.value if default and default.constant else None
        row[field.slot] = values.get(field, constant)
    parts = [part for field, _ in part_lists(model, kind) for part in row[field.slot] or ()]
    row[layout.PARTS] = tuple(parts)
    kinds = [model.cards[part].kind for part in parts if part is not None]
    row[layout.MARKS] = frozenset(x.index for part in kinds for x in part.lineage())
    try:
        row[layout.BODY] = body_of(row, solidity(model, kind), slots)
    except RuleError as problem:
        outline = card.data and card.data.get("outline")
        model.report.error("bad-outline", str(problem), outline.span if outline else card.span)
    return row
