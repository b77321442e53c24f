"""Judges cards, teams and settings by the `requires` lines of their kinds and of the game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rulewright.engine.errors import FAULTS
from rulewright.engine.layout import GAME, KIND, Row
from rulewright.engine.machine import Machine
from rulewright.engine.program import Requirement


class Breach(NamedTuple):
    requirement: Requirement
    thing: int  # a card, a player or the game
    members: tuple[Any, ...]  # of the loops around the requirement
    reason: str


def breaches(machine: Machine, thing: int) -> Iterator[Breach]:
    """Every way in which a thing falls short. It raises what a broken rule does."""
    kind = machine.things[thing][KIND]
    for requirement in machine.program.requirements:
        if kind in requirement.kinds:
            yield from _breaches(machine, requirement, thing, ())


def _breaches(
    machine: Machine, requirement: Requirement, thing: int, members: tuple[Any, ...]
) -> Iterator[Breach]:
    machine.spend(1)
    if len(members) < len(requirement.lists):
        for member in requirement.lists[len(members)](machine, thing, *members) or ():
            yield from _breaches(machine, requirement, thing, (*members, member))
        return
    # A dash is not "at least 1", so what cannot be worked out for a `none` does not hold.
    with suppress(TypeError, AttributeError):
        if requirement.holds(machine, thing, *members):
            return
    reason = f"something that `{requirement.name}` needs is left out"
    with suppress(TypeError, AttributeError):
        reason = requirement.reason(machine, thing, *members)
    yield Breach(requirement, thing, members, reason)


def seating_breaches(machine: Machine) -> list[Breach]:
    """Those of the settings and teams of a game that is about to start."""
    fired = machine.fired[:]
    found = [own for thing in (GAME, *machine.all("Player")) for own in breaches(machine, thing)]
    machine.fired[:] = fired
    return found


def fill_defaults(machine: Machine, card: int) -> None:
    """Gives a card the defaults that its copies would work out, as far as it can out of play."""
    for slot, initialise in machine.kinds[machine.things[card][KIND]].initialisers:
        if machine.things[card][slot] is None:
            with suppress(*FAULTS):
                machine.put(card, slot, initialise(machine, card))


def fields_read(machine: Machine, breach: Breach) -> list[tuple[int, int]]:
    """Each thing and slot that the condition and then the loops read, to find their lines."""
    requirement, thing, members, _ = breach
    things, read = machine.things, list[tuple[int, int]]()
    machine.things = [_WatchedRow(row, number, read) for number, row in enumerate(things)]
    try:
        with suppress(*FAULTS):
            requirement.holds(machine, thing, *members)
        for depth, items in enumerate(requirement.lists):
            items(machine, thing, *members[:depth])
    finally:
        machine.things = things
    return read


class _WatchedRow(Row):
    def __init__(self, row: Row, thing: int, read: list[tuple[int, int]]) -> None:
        super().__init__(row)
        self._thing, self._read = thing, read

    def __getitem__(self, slot: Any) -> Any:
        self._read.append((self._thing, slot))
        return super().__getitem__(slot)
