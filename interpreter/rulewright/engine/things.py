"""Things come into play, change hands and leave, telling nobody. `notices` tells the rules."""

from collections.abc import Iterable
from typing import Any

from rulewright.engine import limits
from rulewright.engine.bodies import embody
from rulewright.engine.departed import last_look
from rulewright.engine.errors import RuleError
from rulewright.engine.holdings import make_room_for
from rulewright.engine.layout import (
    ACCOUNT,
    CARD,
    GAME,
    HOLDER,
    IN_PLAY,
    KIND,
    LAST,
    LENDER,
    LOANS,
    MARKS,
    NAME,
    PARTS,
    TIED,
    TIMER_CAPTURED,
    TIMER_COUNT,
    VERDICT,
)
from rulewright.engine.ledger import address_of, note_arrival, recalled
from rulewright.engine.listings import delist, enlist
from rulewright.engine.machine import Machine
from rulewright.engine.program import CompiledRule
from rulewright.engine.traits import copies_on, family, is_like, marks_of

Fields = dict[int, Any]


def create(machine: Machine, card: int, fields: Fields) -> int:
    """Puts a copy of a card and its parts into play."""
    made: list[int] = []
    thing = _copy(machine, card, fields, made)
    for member in made:
        _uncount(machine, member)
    for member in made:
        _grant(machine, member)
    return thing


def _copy(machine: Machine, card: int, fields: Fields, made: list[int]) -> int:
    things = machine.things
    thing = len(things)
    row = things[card][:]
    make_room_for(machine, row)
    kind = machine.kinds[row[KIND]]
    row[HOLDER], row[PARTS], row[MARKS], row[TIED], row[LENDER] = None, (), frozenset(), (), None
    row[LOANS] = row[ACCOUNT] = row[VERDICT] = row[LAST] = None
    for slot, value in fields.items():
        row[slot] = value
    holder = row[HOLDER]
    row[IN_PLAY] = holder is None or things[holder][IN_PLAY]
    if holder is None and kind.holder is not None and HOLDER not in fields:
        raise RuleError(f"{row[NAME]} needs a holder", "use `give ... to ...`")
    if holder is not None:
        _check_holder(machine, card, holder)
    things.append(row)
    made.append(thing)
    if holder is not None:
        _attach(machine, thing, holder)
    if kind.kept:
        address = address_of(machine, thing)
        fields = fields | recalled(machine, thing, address)
        for slot, value in fields.items():
            row[slot] = value
    for slot, initialise in kind.initialisers:
        if row[slot] is None and slot not in fields:
            row[slot] = initialise(machine, thing)
    if kind.kept:
        note_arrival(machine, thing, address)
    if kind.solid:
        embody(machine, row)
    if row[IN_PLAY]:
        for cell in kind.lists:
            machine.fuel -= len(machine.cells[cell]) // 32
            machine.cells[cell] += (thing,)
        enlist(machine, thing)
    listed = [(slot, row[slot] or ()) for slot, _ in kind.part_lists]
    for slot, _ in listed:
        row[slot] = ()
    for _, parts in listed:
        for part in parts:
            _copy(machine, part, {HOLDER: thing}, made)
    return thing


def _check_holder(machine: Machine, trait: int, holder: int) -> None:
    """The checker cannot tell who may bear a trait that is only known as a `Thing`."""
    things, kinds = machine.things, machine.kinds
    if kinds[things[trait][KIND]].holder not in kinds[things[holder][KIND]].lineage:
        raise RuleError(f"{things[holder][NAME]} cannot bear {things[trait][NAME]}")


def _attach(machine: Machine, trait: int, holder: int) -> None:
    things = machine.things
    row = things[holder][:]
    lineage = machine.kinds[things[trait][KIND]].lineage
    machine.fuel -= len(row[PARTS]) // 32
    row[PARTS] += (trait,)
    row[MARKS] |= marks_of(machine, trait)
    for slot, kind in machine.kinds[row[KIND]].part_lists:
        if kind in lineage:
            row[slot] += (trait,)
    machine.store(holder, row)


def _detach(machine: Machine, trait: int) -> None:
    holder = machine.things[trait][HOLDER]
    if holder is None:
        return
    row = machine.things[holder][:]
    machine.fuel -= len(row[PARTS])
    for slot in machine.kinds[row[KIND]].part_slots:
        row[slot] = tuple([part for part in row[slot] if part != trait])
    row[MARKS] = frozenset().union(*[marks_of(machine, part) for part in row[PARTS]])
    machine.store(holder, row)


def _uncount(machine: Machine, thing: int) -> None:
    """Takes out of a card's numbers what its counted traits are about to add again."""
    things = machine.things
    for card in machine.program.counted.get(things[thing][CARD], ()):
        trait = machine.kinds[things[card][KIND]]
        members = family(machine, thing)
        for holder in members:
            if trait.holder in machine.kinds[things[holder][KIND]].lineage:
                stand_in = len(things)
                things.append(things[card])
                machine.put(stand_in, HOLDER, holder)
                for rule in trait.adjustments:
                    _unapply(machine, rule, stand_in, members)
                things.pop()


def _unapply(machine: Machine, rule: CompiledRule, bearer: int, members: list[int]) -> None:
    if rule.adjusts is None:
        return
    kind, slot = rule.adjusts
    fired = machine.fired[rule.index]
    for member in members:
        row = machine.things[member]
        if kind not in machine.kinds[row[KIND]].lineage or row[slot] is None:
            continue
        printed = row[slot]
        if isinstance(printed, tuple):
            added = rule.function(machine, bearer, (), member)
            machine.put(member, slot, tuple(item for item in printed if item not in added))
        else:
            machine.put(member, slot, 2 * printed - rule.function(machine, bearer, printed, member))
    machine.fired[rule.index] = fired


def _grant(machine: Machine, thing: int) -> None:
    if not machine.things[thing][IN_PLAY]:
        return
    for rule in machine.kinds[machine.things[thing][KIND]].grants:
        if rule.body is None or (machine.muted and rule.index in machine.muted.rules):
            continue
        machine.depth += 1
        if machine.depth > limits.DEPTH:
            machine.overrun()
        for card, fields in rule.body(machine, thing):
            if fields[HOLDER] is None:
                continue
            fields |= {LENDER: (rule.index, thing), ACCOUNT: account_of(machine, card, fields)}
            tie(machine, trait := create(machine, card, fields), thing)
            if machine.kinds[machine.things[trait][KIND]].is_heard:
                machine.cells[machine.program.watched] += (trait,)
        machine.depth -= 1


def account_of(machine: Machine, card: int, fields: Fields) -> int | None:
    """Whose limits a new copy shares, if its holder has the trait already."""
    for copy in copies_on(machine, fields[HOLDER], card):
        account: int = machine.things[copy][ACCOUNT] or copy
        return account
    return None


def tie(machine: Machine, thing: int, owner: int) -> None:
    if owner != GAME:
        live = [other for other in machine.things[owner][TIED] if machine.things[other][IN_PLAY]]
        machine.spend(len(live))
        machine.put(owner, TIED, (*live, thing))


def start_timer(
    machine: Machine, owner: int | None, card: int, count: int, captured: tuple[Any, ...]
) -> None:
    if owner is not None and machine.things[owner][IN_PLAY]:
        tie(machine, create(machine, card, {TIMER_COUNT: count, TIMER_CAPTURED: captured}), owner)


def timer_rings(machine: Machine, timer: int) -> bool:
    count: int = machine.things[timer][TIMER_COUNT] - 1
    machine.put(timer, TIMER_COUNT, count)
    if count <= 0:
        remove(machine, (timer,))
    return count <= 0


def hand_over(machine: Machine, trait: int, holder: int | None) -> None:
    members = family(machine, trait)
    if holder in members:
        raise RuleError(f"{machine.things[trait][NAME]} cannot bear itself")
    for thing in (trait, holder):
        if thing is not None and not machine.things[thing][IN_PLAY]:
            hint = "hand things over `before` they leave, or `give` a copy"
            raise RuleError(f"{machine.things[thing][NAME]} is not in play", hint)
    for member in members:
        tied = machine.things[member][TIED]
        remove(machine, [other for other in tied if machine.things[other][LENDER]])
    set_holder(machine, trait, holder)
    machine.put(trait, ACCOUNT, None)
    for member in family(machine, trait):
        _grant(machine, member)


def set_holder(machine: Machine, trait: int, holder: int | None) -> None:
    _detach(machine, trait)
    machine.put(trait, HOLDER, holder)
    if holder is not None:
        _attach(machine, trait, holder)


def borne_by(machine: Machine, holder: int, kind: int) -> list[int]:
    """A holder's own traits of a kind, whether or not they are in force."""
    things, kinds = machine.things, machine.kinds
    machine.spend(len(things[holder][PARTS]))
    return [
        part
        for part in things[holder][PARTS]
        if kind in kinds[things[part][KIND]].lineage and things[part][LENDER] is None
    ]


def borne_like(machine: Machine, holder: int, card: int) -> list[int]:
    own = borne_by(machine, holder, machine.things[card][KIND])
    return [part for part in own if is_like(machine, part, card)]


def matching_parts(machine: Machine, holder: int, wanted: int) -> list[int]:
    """That very trait if the holder bears it, or else the holder's copies of that card."""
    if wanted in machine.things[holder][PARTS]:
        return [wanted]
    return borne_like(machine, holder, wanted)


def remove(machine: Machine, targets: Iterable[int | None]) -> None:
    for thing in targets:
        silence(machine, withdraw(machine, thing))


def still_in_play(machine: Machine, thing: int | None) -> list[int]:
    if thing is None:
        return []
    return [member for member in family(machine, thing) if machine.things[member][IN_PLAY]]


def withdraw(machine: Machine, thing: int | None) -> list[int]:
    """Takes a thing and its parts out of play, and lists them. Their rules are still in force."""
    gone = still_in_play(machine, thing)
    if not gone:
        return gone
    if machine.things[gone[0]][CARD] == machine.program.player:
        raise RuleError("a player cannot be removed", "mark who is out with a `track`")
    looks = [last_look(machine, member) for member in gone]
    _detach(machine, gone[0])
    for member, (verdict, fields) in zip(gone, looks, strict=True):
        row = machine.things[member][:]
        row[IN_PLAY], row[VERDICT], row[LAST] = False, verdict, fields
        machine.store(member, row)
        for cell in machine.kinds[row[KIND]].lists:
            machine.spend(len(listed := machine.cells[cell]))
            place = listed.index(member)
            machine.cells[cell] = listed[:place] + listed[place + 1 :]
    return gone


def silence(machine: Machine, gone: list[int]) -> None:
    for member in gone:
        delist(machine, member)
        if tied := machine.things[member][TIED]:
            remove(machine, tied)


def recast(machine: Machine, thing: int, card: int, fields: Fields, kept: Iterable[int]) -> None:
    """Makes a thing a copy of another card, telling nobody. Whatever refers to it still does.

    Of what it bore, it keeps only the parts that are named.
    """
    things, old, kept = machine.things, machine.things[thing], tuple(kept)
    lent = [other for other in old[TIED] if things[other][LENDER]]
    remove(machine, [*lent, *(part for part in old[PARTS] if part not in kept)])
    _detach(machine, thing)
    delist(machine, thing)
    kind, row = machine.kinds[things[card][KIND]], things[card][:]
    for cell in set(machine.kinds[old[KIND]].lists).symmetric_difference(kind.lists):
        machine.cells[cell] = tuple(sorted({thing}.symmetric_difference(machine.cells[cell])))
    row += [None] * (len(old) - len(row))  # a running rule may take it for what it was
    row[IN_PLAY], row[HOLDER], row[PARTS], row[MARKS] = True, old[HOLDER], (), frozenset()
    row[LOANS] = old[LOANS]
    for slot, value in {**fields, **{slot: () for slot, _ in kind.part_lists}}.items():
        row[slot] = value
    embody(machine, row)
    things[thing] = row
    if row[HOLDER] is not None:
        _attach(machine, thing, row[HOLDER])
    enlist(machine, thing)
    for part in kept:
        _attach(machine, part, thing)
    for part in things[card][PARTS]:
        create(machine, part, {HOLDER: thing})
    _grant(machine, thing)
