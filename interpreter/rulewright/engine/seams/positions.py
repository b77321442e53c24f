"""Copies a position. Rows are replaced and never changed, so only running events need copying."""

from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from rulewright.engine.layout import CARD, KIND, Row
from rulewright.engine.layout import changed as changed
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.operators import remembering as remembering
from rulewright.engine.program import Feature, Program
from rulewright.engine.run import Seating, seat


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
    """Equal for two frozen positions only if their things are all alike."""
    return machine.printed, machine.packed_things()


class Bookmark(NamedTuple):
    """A position in the middle of a rule."""

    printed: int
    things: list[Row]  # as in a checkpoint, without the prototypes that are as printed
    cells: list[Any]
    events: list[Row]  # copies of the rows that the call could change in place
    registers: tuple[Any, ...]
    fuel: int


@dataclass(slots=True, unsafe_hash=True)
class _Cells:
    """There are hundreds, and few ever change. So they are quick to compare, but slow to hash."""

    cells: list[Any] = field(hash=False)


class Rewinder:
    """Takes a machine back and forth within one call, in place, since running rules hold it."""

    __slots__ = ("_cells", "_events", "_machine", "_running")

    def __init__(self, machine: Machine, event: Row | None = None) -> None:
        self._machine, cells = machine, machine.cells
        self._cells: list[Any] = []  # the latest bookmark's, which the next may share
        self._running: list[tuple[int, Row]] = []
        events = {id(event): event} if event else {}
        for cell in filter(cells.__getitem__, machine.program.event_cells):
            if type(row := cells[cell]) is list:
                self._running.append((cell, row))
                events[id(row)] = row
        self._events = events.values()

    def bookmark(self) -> Bookmark:
        machine = self._machine
        # The end of the game leaves other events in the cells, whose dice `!=` would look at.
        if machine.winners is not None or machine.cells != self._cells:
            self._cells = machine.cells[:]
        things, events = machine.packed_things(), [*map(list.copy, self._events)]
        registers = machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken
        state = machine.printed, things, self._cells, events, registers, machine.fuel
        return tuple.__new__(Bookmark, state)

    def go_to(self, bookmark: Bookmark) -> None:
        machine = self._machine
        printed, things, self._cells, events, registers, machine.fuel = bookmark
        machine.unpack_things(things, printed)
        machine.cells[:] = self._cells
        for place, event in enumerate(self._events):
            event[:] = events[place]
        machine.winners, machine.depth, machine.firing, machine.cursor, machine.taken = registers
        machine.memo = None

    def resume(self, bookmark: Bookmark) -> None:
        """Goes to one from an earlier run of the caller, whose events were other lists."""
        self.go_to(bookmark)
        self._cells, cells = [], self._machine.cells
        for cell, event in self._running:
            cells[cell] = event


def difference(
    machine: Machine, start: Bookmark, end: Bookmark, key: Callable[[Any], Hashable]
) -> Hashable:
    """Equal for two of a rewinder's bookmarks only if no rule could tell them apart.

    `key` makes a value hashable.
    """
    if end.printed != start.printed:
        return object()  # a rule changed a card itself, which is too rare to be worth comparing

    def changes(old: Row, new: Row, ignored: Container[int] = ()) -> Hashable:
        return tuple([(slot, key(new[slot])) for slot in changed(old, new) if slot not in ignored])

    things: list[Hashable] = []
    for thing in changed(start.things, end.things):
        row = end.things[thing]
        if own := changes(start.things[thing], row, machine.kinds[row[KIND]].tallies):
            things += thing, own
    for row in end.things[len(start.things) :]:
        printed = machine.program.cards[row[CARD]]
        things += None, row[CARD], changes(printed, row, machine.kinds[row[KIND]].tallies)
    winners, *_ = end.registers
    cells = _Cells(end.cells) if winners is None else changes(start.cells, end.cells)
    events = changes([*chain(*start.events)], [*chain(*end.events)])
    return tuple(things), cells, events, key(end.registers)
