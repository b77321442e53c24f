"""Which traits are in force, once grants and denials have had their say."""

from rulewright.engine.layout import HOLDER, KIND, LENDER, MARKS, PARTS
from rulewright.engine.machine import Machine


def in_force(machine: Machine, trait: int) -> bool:
    row = machine.things[trait]
    cells = machine.cells
    denials = machine.kinds[row[KIND]].denials
    if row[LENDER] is None and not (denials and any(map(cells.__getitem__, denials))):
        return True
    # A trait cannot be the reason for its own grant or denial.
    outer = machine.checking
    if trait in outer:
        return False
    machine.checking = (*outer, trait)
    machine.spend(1)
    holds = not any(
        denies(machine, bearer, row[HOLDER])
        for cell in denials
        for _, denies, bearer, _ in cells[cell]
    )
    if holds and row[LENDER] is not None:
        rule, bearer = row[LENDER]
        holds = machine.program.rules[rule].function(machine, bearer)
    machine.checking = outer
    return holds


def borne(machine: Machine, holder: int, kind: int) -> int | None:
    """The holder's first trait of that kind in force."""
    things = machine.things
    if kind in things[holder][MARKS]:
        parts: tuple[int, ...] = things[holder][PARTS]
        machine.fuel -= len(parts) // 4
        if machine.fuel < 0:
            machine.overrun()
        for part in parts:
            if kind in marks_of(machine, part) and in_force(machine, part):
                return part
    return None


def marks_of(machine: Machine, trait: int) -> frozenset[int]:
    """The kinds that `has` finds this trait under: none, once it is disabled."""
    kind = machine.kinds[machine.things[trait][KIND]]
    if kind.disabled or (machine.muted and machine.muted.kind in kind.lineage):
        return frozenset()
    return kind.lineage


def family(machine: Machine, thing: int) -> list[int]:
    """A thing, then everything it bears, at any depth."""
    found = [thing]
    for member in found:
        found.extend(machine.things[member][PARTS])
    machine.fuel -= len(found) // 4
    return found
