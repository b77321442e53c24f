"""Orders the defaults that are worked out at creation, so that each follows those that it reads."""

from typing import Any

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Card, Field, Member, Model, Value
from rulewright.compiler.model.types import Kind


def printed_value(card: Card, field: Field) -> Any:
    """What a card holds before it comes into play: its own value, or else a constant default."""
    default = card.kind.default_of(field).base
    constant = default.value if isinstance(default, checked.Constant) else None
    return card.all_values().get(field, constant)


def computed(kind: Kind) -> list[Field]:
    """The fields whose defaults are worked out at creation, as they are declared."""
    filled = kind.card.all_values() if kind.card else {}
    bases = [(own, kind.default_of(own).base) for own in kind.fields() if own not in filled]
    return [own for own, base in bases if base and not isinstance(base, checked.Constant)]


def in_order(model: Model, kind: Kind, fields: list[Field]) -> tuple[list[Field], list[Field]]:
    """The fields that can be put in order, and those that wait on a circle."""
    # `x.level` may be another thing's, so it only counts while it leaves a way forward.
    rivals = fields if fields[1:] else []
    maybe = {own: needs(model, kind.default_of(own), surely=False) - {own} for own in rivals}
    surely = {own: needs(model, kind.default_of(own), surely=True) for own in fields}
    ordered: list[Field] = []
    waiting = dict.fromkeys(fields)
    while ready := [own for own in waiting if waiting.keys().isdisjoint(surely[own])]:
        safe = [own for own in ready if waiting.keys().isdisjoint(maybe.get(own, ()))]
        for field in safe or ready[:1]:
            ordered.append(field)
            del waiting[field]
    return ordered, [*waiting]


def needs(model: Model, default: Field, *, surely: bool) -> set[Member]:
    """What a default reads, also by way of values. `surely` keeps to reads of the thing itself."""
    found: set[Member] = set()
    reads = model.index.reads(default)
    while reads:
        member = (read := reads.pop()).member
        if member not in found and (not surely or _is_own(read)):
            found.add(member)
            reads += model.index.reads(member) if isinstance(member, Value) else []
            reads += [] if surely else model.index.reads(*member.modifiers)
    return found


def _is_own(read: checked.Read) -> bool:
    """Whether it is of `self`, or of the game."""
    match read.member.owner, read.arguments:
        case (
            (Kind(is_game=True), _)
            | (_, [checked.Implied(role="self"), *_])
            | (_, [checked.Parameter(field=Field(name="self")), *_])
        ):
            return True
    return False
