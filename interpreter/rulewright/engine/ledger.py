"""Gives things the values that a campaign has kept for them, and notes what each began with.

A thing is known from game to game by its address: its player's name, then the card of each holder
down to its own. All of this lives in one cell, so that a checkpoint carries it.
"""

from itertools import count
from typing import Any, NamedTuple

from rulewright.engine.layout import CARD, GAME, HOLDER, KIND, PLAYER
from rulewright.engine.machine import Machine
from rulewright.names import fold

Address = tuple[str, ...]
SHARED = ""  # heads the address of the game itself, and of things that have no player


class Arrival(NamedTuple):
    thing: int
    address: Address
    values: tuple[Any, ...]  # of its kept tracks, as it came into play


class Ledger(NamedTuple):
    owners: tuple[str, ...] = ()  # the campaign's name for each seat
    records: tuple[tuple[Address, str, Any], ...] = ()  # a folded address, a track and its value
    arrivals: tuple[Arrival, ...] = ()


def folded(address: Address) -> Address:
    return tuple(fold(name) or name for name in address)


def ledger_of(machine: Machine) -> Ledger:
    cell = machine.program.ledger
    return Ledger() if cell is None else machine.cells[cell] or Ledger()


def address_of(machine: Machine, thing: int) -> Address:
    """Copies of one card under one owner are numbered as they come: `Grunt`, `Grunt (2)`."""
    program, row, ledger = machine.program, machine.things[thing], ledger_of(machine)
    if thing == GAME:
        return (SHARED,)
    if row[CARD] == program.player:
        seat = row[program.slots["seat"]]
        return ledger.owners[seat - 1 : seat] or (f"Player {seat}",)
    machine.spend(4 * len(ledger.arrivals))
    for arrival in ledger.arrivals:
        if arrival.thing == thing:
            return arrival.address
    owner = row[HOLDER] or row[PLAYER] or GAME
    above = address_of(machine, owner)
    if above[1:] and all(arrival.thing != owner for arrival in ledger_of(machine).arrivals):
        note_arrival(machine, owner, above)  # It keeps nothing itself, but its name is now taken.
    taken = {folded(arrival.address) for arrival in ledger_of(machine).arrivals}
    card = program.card_name(row[CARD])
    addresses = ((*above, f"{card} ({copy})" if copy > 1 else card) for copy in count(1))
    return next(address for address in addresses if folded(address) not in taken)


def recalled(machine: Machine, thing: int, address: Address) -> dict[int, Any]:
    """What is kept for a thing that is coming into play, by slot."""
    records, wanted = ledger_of(machine).records, folded(address)
    machine.spend(len(records) // 8)
    slots = {key.name: key.position for key in machine.kinds[machine.things[thing][KIND]].kept}
    return {slots[name]: value for at, name, value in records if at == wanted and name in slots}


def note_arrival(machine: Machine, thing: int, address: Address) -> None:
    assert machine.program.ledger is not None
    row, ledger = machine.things[thing], ledger_of(machine)
    values = tuple(row[key.position] for key in machine.kinds[row[KIND]].kept)
    arrivals = (*ledger.arrivals, Arrival(thing, address, values))
    machine.cells[machine.program.ledger] = ledger._replace(arrivals=arrivals)
