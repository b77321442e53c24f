"""Which traits are in force, once grants and denials have had their say.

Each grant has a copy of its own, which sits on the holder whether or not its condition holds. A
trait counts once because, of the copies that hold, all but one give way.
"""

from typing import Final

from rulewright.engine.layout import CARD, HOLDER, KIND, LENDER, MARKS, PARTS, VERDICT
from rulewright.engine.machine import Machine

PARTING: Final = "parting"  # a verdict: its holder has lost it, but it still hears its own `Leave`


def in_force(machine: Machine, trait: int) -> bool:
    row = machine.things[trait]
    if row[VERDICT] is not None:
        return bool(row[VERDICT])
    kind = machine.kinds[row[KIND]]
    if row[LENDER] is not None or kind.gives_way:
        return holds(machine, trait) and not _gives_way(machine, trait)
    denials = kind.denials
    return not (denials and any(map(machine.cells.__getitem__, denials))) or holds(machine, trait)


def holds(machine: Machine, trait: int) -> bool:
    """Whether nothing denies it, and any grant that it depends on holds."""
    # A trait cannot be the reason for its own grant or denial.
    outer = machine.checking
    if trait in outer:
        return False
    machine.checking = (*outer, trait)
    machine.spend(1)
    row, found = machine.things[trait], True
    for cell in machine.kinds[row[KIND]].denials:
        for _, denies, bearer, _ in machine.cells[cell]:
            found = found and not denies(machine, bearer, row[HOLDER], trait)
    if found and row[LENDER] is not None:
        rule, bearer = row[LENDER]
        found = machine.program.rules[rule].function(machine, bearer)
    machine.checking = outer
    return found


def copies_on(machine: Machine, holder: int | None, card: int) -> list[int]:
    """The holder's copies of a trait that counts once, oldest first."""
    things, kinds = machine.things, machine.kinds
    kind = kinds[things[card][KIND]]
    if holder is None or kind.again == "stack":
        return []
    machine.spend(len(parts := things[holder][PARTS]))
    copies = [part for part in parts if kinds[things[part][KIND]].original == kind.original]
    return [copy for copy in copies if _own_name(machine, copy) == _own_name(machine, card)]


def is_like(machine: Machine, trait: int, other: int | None) -> bool:
    """Whether a trait is of the other's kind, and has its name if that was written in place."""
    if other is None:
        return False
    lineage = machine.kinds[machine.things[trait][KIND]].lineage
    name = _own_name(machine, other)
    return machine.things[other][KIND] in lineage and name in (None, _own_name(machine, trait))


def _own_name(machine: Machine, thing: int) -> str | None:
    return machine.program.own_names.get(machine.things[thing][CARD])


def _gives_way(machine: Machine, trait: int) -> bool:
    """The newest copy has the say on parameters. Otherwise the holder's own goes first."""
    things = machine.things
    row = things[trait]
    rivals = copies_on(machine, row[HOLDER], trait)
    if trait not in rivals or len(rivals) == 1:
        return False
    if machine.kinds[row[KIND]].gives_way:
        rivals.reverse()
    else:
        rivals.sort(key=lambda copy: things[copy][LENDER] is not None)
    # A card that lists a trait twice, such as two pistols, does have both.
    return any(
        (row[LENDER] or things[rival][LENDER]) and holds(machine, rival)
        for rival in rivals[: rivals.index(trait)]
    )


def counted(machine: Machine, traits: tuple[int, ...] | None) -> tuple[int, ...] | None:
    """A list of traits without the copies that stand by."""
    if not traits:
        return traits
    machine.spend(len(traits))
    kept = []
    for trait in traits:
        if (row := machine.things[trait])[LENDER] is not None:
            if row[VERDICT] != PARTING and in_force(machine, trait):
                kept.append(trait)
        elif not (machine.kinds[row[KIND]].gives_way and _gives_way(machine, trait)):
            kept.append(trait)
    return tuple(kept)


def borne(machine: Machine, holder: int, kind: int, like: int | None = None) -> int | None:
    """The holder's first trait of that kind in force."""
    things = machine.things
    if kind in things[holder][MARKS]:
        parts: tuple[int, ...] = things[holder][PARTS]
        machine.fuel -= len(parts) // 4
        if machine.fuel < 0:
            machine.overrun()
        for part in parts:
            if (
                kind in marks_of(machine, part)
                and (like is None or is_like(machine, part, like))
                and in_force(machine, part)
                and things[part][VERDICT] != PARTING
            ):
                return part
    return None


def has_like(machine: Machine, holder: int, card: int) -> bool:
    return borne(machine, holder, machine.things[card][KIND], card) is not None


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
