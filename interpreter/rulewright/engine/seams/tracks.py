"""Reads tracks as plain data: all of them for a report, or what a campaign keeps."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.engine.layout import CARD, KIND, LENDER, NAME
from rulewright.engine.ledger import SHARED, Address, folded, ledger_of
from rulewright.engine.machine import Machine
from rulewright.engine.program import Shape
from rulewright.engine.showing import show

__all__ = ["SHARED", "Address", "Change", "changes", "folded", "tracks_of"]


class Change(NamedTuple):
    address: Address
    track: str
    before: Any
    after: Any


def changes(machine: Machine) -> Iterator[Change]:
    """Every kept track of the game, of each player, and of each thing in which one has changed."""
    for thing, address, values in ledger_of(machine).arrivals:
        row, found = machine.things[thing], []
        for key, first in zip(machine.kinds[row[KIND]].kept, values, strict=False):
            last = row[key.position]
            if last and key.shape.item and key.shape.item.name == "thing":
                # What a `grant` has lent ends with the game.
                last = [own for own in last if own is None or not machine.things[own][LENDER]]
            before, after = (_plain(machine, value, key.shape) for value in (first, last))
            found.append(Change(address, key.name, before, after))
        if len(address) == 1 or any(change.before != change.after for change in found):
            yield from found


def tracks_of(machine: Machine, thing: int) -> dict[str, Any]:
    row = machine.things[thing]
    lineage = sorted(machine.kinds[row[KIND]].lineage)
    keys = [key for kind in lineage for key in machine.kinds[kind].tracks]
    return {key.name: _plain(machine, row[key.position], key.shape, as_cards=False) for key in keys}


def _plain(machine: Machine, value: Any, shape: Shape, *, as_cards: bool = True) -> Any:
    if value is None or shape.name in ("number", "text"):
        return value
    match shape.name:
        case "truth":
            return bool(value)
        case "thing":
            row = machine.things[value]
            return machine.program.card_name(row[CARD]) if as_cards else row[NAME]
        case "length":
            return _millimetres(value)
        case "point":
            return [*map(_millimetres, value)]
        case "square":
            return [*value]
        case "list" if shape.item is not None:
            return [_plain(machine, item, shape.item, as_cards=as_cards) for item in value]
    return show(machine, value, shape)


def _millimetres(length: int) -> str:
    """Unlike inches, these are exact in two decimals."""
    return f"{length / 100:.2f}".rstrip("0").rstrip(".") + "mm"
