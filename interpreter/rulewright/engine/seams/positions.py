"""Copies a position. Rows are replaced and never changed, so only running events need copying."""

from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from rulewright.engine.layout import KIND, Row
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.program import Feature, Program
from rulewright.engine.run import Seating, seat

_UNSET = object()


def empty(
    program: Program, seats: int, settings: Any = (), muted: Feature | None = None
) -> Machine:
    """The position before setup, with players who have picked nothing."""
    return seat(program, Seating(((),) * seats, settings), muted)


def copy(machine: Machine, events_of: Machine | None = None) -> Machine:
    """A position to read, or to run one piece of work on. Only `Run.fork` can play a game on.

    It knows nothing of the dice to come. It may take its running events from another position.
    """
    state = Checkpoint(machine.things, machine.cells, machine.cursor, machine.taken, 0)
    twin = Machine(machine.program, state)
    twin.depth, twin.firing, twin.readers = machine.depth, machine.firing, machine.readers
    twin.printed, twin.winners = machine.printed, machine.winners
    cells, running = twin.cells, (events_of or machine).cells
    for cell in machine.program.event_cells:
        if type(event := running[cell]) is list:
            cells[cell] = event[:]
        elif type(cells[cell]) is list:
            cells[cell] = event
    return twin


def frozen(machine: Machine) -> Machine:
    """Takes it that this position will not change, so that each value is worked out once."""
    machine.memo = {}
    return machine


def contents(machine: Machine) -> object:
    """Equal for two frozen positions whose things are all alike."""
    return machine.things


class Bookmark(NamedTuple):
    """A position in the middle of a rule."""

    printed: int
    things: list[Row]  # as in a checkpoint, without the prototypes that are as printed
    cells: list[Any]
    events: list[Row]  # copies of the rows that the call could change in place
    registers: tuple[Any, ...]
    fuel: int


class Rewinder:
    """Takes a machine back and forth within one call, in place, since running rules hold it."""

    __slots__ = ("_events", "_machine", "_running")

    def __init__(self, machine: Machine, event: Row | None = None) -> None:
        self._machine, cells = machine, machine.cells
        self._running = [cell for cell in machine.program.event_cells if type(cells[cell]) is list]
        self._events = [event or [], *map(cells.__getitem__, self._running)]

    def bookmark(self) -> Bookmark:
        machine = self._machine
        things, events = machine.packed_things(), [*map(list.copy, self._events)]
        registers = machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken
        state = machine.printed, things, machine.cells[:], events, registers, machine.fuel
        return tuple.__new__(Bookmark, state)

    def go_to(self, bookmark: Bookmark) -> None:
        """The bookmark may come from an earlier run of the caller, whose rows were other lists."""
        machine, (printed, kept, cells, events, registers, fuel) = self._machine, bookmark
        machine.unpack_things(kept, printed)
        machine.cells[:] = cells
        for event, held in zip(self._events, events, strict=True):
            event[:] = held
        for place, cell in enumerate(self._running, 1):
            machine.cells[cell] = self._events[place]
        machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken = registers
        machine.fuel, machine.memo = fuel, None


def difference(
    machine: Machine, start: Bookmark, end: Bookmark, key: Callable[[Any], Hashable]
) -> Hashable:
    """Equal for two ends only if no rule could tell them apart. `key` makes a value hashable."""
    if end.printed != start.printed:
        return object()  # a rule changed a card itself, which is too rare to be worth comparing

    def changes(old: Row, new: Row, ignored: Container[int] = ()) -> Hashable:
        found: list[Hashable] = []
        for slot in compress(count(), map(is_not, old, new)):
            if slot not in ignored:
                found += slot, key(new[slot])
        return tuple(found)

    def altered(old: Row, new: Row) -> Hashable:
        return changes(old, new, machine.kinds[new[KIND]].tallies)

    # Only a running event's cell can hold a die.
    cells = [(cell, end.cells[cell]) for cell in changed(start.cells, end.cells)]
    touched = [
        (thing, own)
        for thing in changed(start.things, end.things)
        if (own := altered(start.things[thing], end.things[thing]))
    ]
    made = [altered([_UNSET] * len(row), row) for row in end.things[len(start.things) :]]
    return (
        tuple(touched),
        tuple(made),
        tuple([(cell, key(held) if type(held) is list else held) for cell, held in cells]),
        tuple(map(changes, start.events, end.events)),
        key(end.registers),
    )


def changed(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """By identity, because comparing unseen numbers would look at them."""
    return compress(count(), map(is_not, old, new))
