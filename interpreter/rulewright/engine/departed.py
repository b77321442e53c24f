"""What has left play is read as it last stood.

Its modified fields are noted as it leaves. A value may be about several things, so it is worked out
when it is read, with the modifiers that left along with them.
"""

from typing import Any

from rulewright.engine.errors import FAULTS, BudgetError
from rulewright.engine.layout import HOLDER, KIND, LAST, LENDER
from rulewright.engine.machine import Machine
from rulewright.engine.program import Listing
from rulewright.engine.traits import family, in_force


def last_look(machine: Machine, thing: int) -> tuple[bool | None, tuple[Any, ...]]:
    """A thing's `VERDICT` and `LAST`, while it is still in play."""
    row, checking = machine.things[thing], machine.checking
    kind, verdict, fields = machine.kinds[row[KIND]], None, []
    try:
        if row[LENDER] is not None or kind.denials or kind.gives_way:
            verdict = in_force(machine, thing)
        for slot, cell, read in kind.modified:
            if machine.cells[cell] and (total := read(machine, thing)) != row[slot]:
                fields.append((slot, row[slot], total))
    except BudgetError:
        raise
    except FAULTS:
        machine.checking = checking  # No rule asked for this, so it must not stop the game.
    return verdict, tuple(fields)


def last_stood(machine: Machine, thing: int, slot: int) -> Any:
    """A field of a card or of a thing out of play. One changed since then has no modifiers."""
    row = machine.things[thing]
    for noted, base, total in row[LAST] or ():
        if noted == slot and base == row[slot]:
            return total
    return row[slot]


def with_departed(machine: Machine, cell: int, *subjects: int | None) -> list[Listing]:
    """The modifiers in force at a cell, and those that left play with any of these things."""
    things, kinds = machine.things, machine.kinds
    listed = {listing[0]: listing for listing in machine.cells[cell]}
    for thing in subjects:
        while thing is not None and things[thing][LAST] is not None:
            machine.spend(len(members := family(machine, thing)))
            for member in members:
                for rule in kinds[things[member][KIND]].rules:
                    if cell not in rule.cells or (rule.pool and machine.cells[rule.pool]):
                        continue
                    if not (machine.muted and rule.index in machine.muted.rules):
                        order = (*rule.rank, member, rule.index)
                        listed[order] = order, rule.function, member, rule
            thing = things[thing][HOLDER]
    return [listed[order] for order in sorted(listed)]


def have_left(machine: Machine, things: tuple[int | None, ...]) -> bool:
    machine.spend(len(things))
    rows = machine.things
    return bool(things) and all(own is not None and rows[own][LAST] is not None for own in things)
