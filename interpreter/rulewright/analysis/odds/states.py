"""Snapshots of a machine in the middle of a rule, and a key that equal ones share."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from rulewright.analysis.odds.uncertain import Knowledge, Uncertain
from rulewright.engine.layout import Row
from rulewright.engine.machine import Machine

_NESTED = frozenset([tuple, list, Uncertain])


class State(NamedTuple):
    printed: int
    things: list[Row]  # as in a checkpoint, without the prototypes that are as printed
    cells: list[Any]
    events: list[Row]  # copies of the rows that the call could change in place
    known: Knowledge
    registers: tuple[Any, ...]
    fuel: int


class Reach:
    """What one call of an event or step can touch: the machine, its own row, and running events."""

    __slots__ = ("_events", "_machine", "_running")

    def __init__(self, machine: Machine, event: Row, candidates: Sequence[int]) -> None:
        self._machine, cells = machine, machine.cells
        self._running = [cell for cell in candidates if type(cells[cell]) is list]
        self._events = [event, *map(cells.__getitem__, self._running)]

    def capture(self, known: Knowledge) -> State:
        machine = self._machine
        things, events = machine.packed_things(), [*map(list.copy, self._events)]
        registers = machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken
        state = machine.printed, things, machine.cells[:], events, known, registers, machine.fuel
        return tuple.__new__(State, state)

    def restore(self, state: State) -> None:
        """The state may come from an earlier run of the caller, whose rows were other lists."""
        machine, (printed, kept, cells, events, _, registers, fuel) = self._machine, state
        machine.unpack_things(kept, printed)
        machine.cells[:] = cells
        for event, contents in zip(self._events, events, strict=True):
            event[:] = contents
        for place, cell in enumerate(self._running, 1):
            machine.cells[cell] = self._events[place]
        machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken = registers
        machine.fuel, machine.memo = fuel, None


def fingerprint(start: State, end: State, result: Any) -> Hashable:
    """Equal for two ends of one call only if no rule could tell them apart.

    Dice rolled during the call count by what is known of them, and only if something holds them.
    """
    if end.printed != start.printed:
        return object()  # a rule changed a card itself, which is too rare to be worth comparing
    outer, renamed = len(start.known), dict[int, int]()

    def about(die: int) -> Hashable:
        dice, falls = end.known[die]
        names = [x if x < outer else renamed.setdefault(x, outer + len(renamed)) for x in dice]
        return tuple(names), dice.index(die), falls

    def frozen(value: Any) -> Any:
        if type(value) is Uncertain:
            return Uncertain, value.constant, tuple([(about(x), k) for x, k in value.terms])
        if type(value) not in _NESTED:
            return value
        if _NESTED.isdisjoint(map(type, value)):
            return tuple(value)
        return tuple([frozen(item) if type(item) in _NESTED else item for item in value])

    def changes(old: Sequence[Any], new: Sequence[Any]) -> Hashable:
        return tuple([(place, frozen(new[place])) for place in _changed(old, new)])

    # Only a running event's cell can hold a die.
    cells = [(place, end.cells[place]) for place in _changed(start.cells, end.cells)]
    touched = _changed(start.things, end.things)
    return (
        tuple([(x, changes(start.things[x], end.things[x])) for x in touched]),
        frozen(end.things[len(start.things) :]),
        tuple([(place, frozen(x) if type(x) is list else x) for place, x in cells]),
        tuple(map(changes, start.events, end.events)),
        tuple([(die, about(die)) for die in _changed(start.known, end.known)]),
        frozen(end.registers),
        frozen(result),
    )


def _changed(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """By identity, because comparing uncertain numbers would split them."""
    return compress(count(), map(is_not, old, new))
