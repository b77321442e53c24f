"""What a kind's YAML fills."""

from __future__ import annotations

from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import Kind


def card_fields(kind: Kind) -> list[Field]:
    return [x for x in kind.all_members() if isinstance(x, Field) and x.word == "field"]


def parameters_of(kind: Kind) -> list[Field]:
    """The fields that an entry's own rules declare, which follow its name where it is used."""
    return [x for x in card_fields(kind) if isinstance(x.owner, Kind) and x.owner.is_entry]


def unfilled(card: Card) -> list[Field]:
    values = card.all_values()
    fields = card_fields(card.kind)
    return [x for x in fields if x not in values and card.kind.default_of(x).default is None]
