"""Finds what a viewer may not see in a position."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from rulewright.engine.layout import GAME, HOLDER, IN_PLAY, KIND, MARKS, Row
from rulewright.engine.machine import Machine
from rulewright.engine.secrets import is_hidden


def hidden_from(machine: Machine, viewer: int) -> list[int]:
    """The hidden things in play, but for those that another of them bears."""
    things = machine.things
    found = {thing for thing in in_play(machine) if is_hidden(machine, thing, (viewer,))}
    return sorted(thing for thing in found if things[thing][HOLDER] not in found)


def outside(machine: Machine, thing: int, viewer: int) -> Row:
    """A visible thing's row, without hidden cards, the order of its piles, or its traits."""
    assert machine.program.secrets is not None
    row, cards = machine.things[thing][:], len(machine.program.cards)
    for slot in machine.kinds[row[KIND]].links if machine.program.secrets.hides_cards else ():
        held = members(row[slot])
        row[slot] = [n for n in held if n >= cards or not is_hidden(machine, n, (viewer,))]
    for slot in machine.program.secrets.makeups[row[KIND]].piles:
        row[slot] = sorted(row[slot] or (), key=repr)
    for slot in (MARKS, *machine.kinds[row[KIND]].part_slots):
        row[slot] = None
    return row


def in_play(machine: Machine) -> Iterator[int]:
    made = range(len(machine.program.cards), len(machine.things))
    return (thing for thing in made if machine.things[thing][IN_PLAY])


def members(held: Any) -> Iterator[Any]:
    if type(held) is tuple:
        for each in held:
            yield from members(each)
    elif held is not None:
        yield held


def bare_cards(machine: Machine) -> Iterator[tuple[int, int, int]]:
    """Each card that a field holds, after the thing and the slot. A team's picks are public."""
    things, picks = machine.things, machine.program.slots["picks"]
    players = machine.all("Player")
    for thing in (GAME, *in_play(machine)):
        for slot in machine.kinds[things[thing][KIND]].links:
            for card in members(things[thing][slot]):
                if card < len(machine.program.cards) and not (thing in players and slot == picks):
                    yield thing, slot, card


def shuffled(chance: Random, items: Iterable[Any]) -> list[Any]:
    return sorted(items, key=lambda _: chance.random())


def family_of(machine: Machine, thing: int) -> int:
    assert machine.program.secrets is not None
    return machine.program.secrets.makeups[machine.things[thing][KIND]].family
