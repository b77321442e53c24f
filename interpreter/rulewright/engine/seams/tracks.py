"""Reads tracks as plain data: all of them for a report, or what a campaign keeps."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.engine.layout import CARD, KIND, LENDER, NAME
from rulewright.engine.ledger import SHARED, Address, Ledger, folded, ledger_of
from rulewright.engine.machine import Machine
from rulewright.engine.program import Shape
from rulewright.engine.showing import show

__all__ = [
    "SHARED",
    "Address",
    "Change",
    "catch_up",
    "changes",
    "differ_only_in_kept",
    "folded",
    "tracks_of",
]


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


def catch_up(newer: Ledger, machine: Machine) -> None:
    """Gives newer numbers to the tracks that the game has left alone, as if it began with them."""
    if machine.program.ledger is None:
        return
    numbers = {(at, name): value for at, name, value in newer.records if type(value) is int}
    ledger, arrivals = ledger_of(machine), []
    for arrival in ledger.arrivals:
        row, values = machine.things[arrival.thing], [*arrival.values]
        for place, key in enumerate(machine.kinds[row[KIND]].kept):
            number = numbers.get((folded(arrival.address), key.name))
            is_untouched = row[key.position] == values[place]
            if number is not None and key.shape.name == "number" and is_untouched:
                machine.put(arrival.thing, key.position, number)
                values[place] = number
        arrivals.append(arrival._replace(values=tuple(values)))
    machine.cells[machine.program.ledger] = ledger._replace(arrivals=tuple(arrivals))


def differ_only_in_kept(one: Machine, other: Machine) -> bool:
    def rest(machine: Machine) -> object:
        rows = [[*row] for row in machine.things]
        for thing, _, _ in ledger_of(machine).arrivals:
            for key in machine.kinds[rows[thing][KIND]].kept:
                rows[thing][key.position] = None
        return machine.winners, machine.random, rows

    return rest(one) == rest(other)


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
