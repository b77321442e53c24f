"""Tells the rules that hook `Enter` and `Leave`, once for each arrival and departure.

A holder gains a trait with its first source, and loses it with its last. Nothing marks the moment
at which a grant's condition changes, so the grants that some rule listens for are looked at after
every change that could matter.
"""

from collections.abc import Iterable
from typing import Final

from rulewright.engine.errors import FAULTS, BudgetError
from rulewright.engine.handlers import fire
from rulewright.engine.layout import ACCOUNT, GAME, HOLDER, IN_PLAY, LENDER, TIED, VERDICT
from rulewright.engine.listings import refund_use
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking
from rulewright.engine.things import Fields, create, silence, still_in_play, withdraw
from rulewright.engine.traits import PARTING, copies_on, family, holds

_LEAVING: Final = -1  # stands for a rule in `Machine.firing`, while `before Leave` runs


def enter(machine: Machine, card: int, fields: Fields) -> Asking[int]:
    thing = create(machine, card, fields)
    yield from announce(machine, thing)
    return thing


def announce(machine: Machine, thing: int) -> Asking[None]:
    """Tells of a new thing and of its parts."""
    things = machine.things
    arrivals = [member for member in family(machine, thing) if things[member][LENDER] is None]
    if things[thing][ACCOUNT] and _heard_copies(machine, thing):
        del arrivals[0]
    for cell in machine.program.enter:
        yield from _tell(machine, cell, arrivals)


def leave(machine: Machine, targets: Iterable[int | None]) -> Asking[None]:
    """Removes things, which hear their own `Leave` before their rules stop."""
    hooks, things, outer = machine.program.leave, machine.things, machine.firing
    for thing in targets:
        if thing is None or not things[thing][IN_PLAY] or (_LEAVING, thing) in outer:
            continue
        members = still_in_play(machine, thing)
        unsaid = _unsaid(machine, members)
        for member in members if hooks.before is not None else ():
            # An earlier handler may have removed it, or handed it over.
            is_going = member not in unsaid and member in still_in_play(machine, thing)
            if is_going and (_LEAVING, member) not in outer:
                machine.firing += ((_LEAVING, member),)
                yield from _tell(machine, hooks.before, [member])
        machine.firing = outer
        gone = withdraw(machine, thing)
        if machine.cells[machine.program.watched]:
            _forget(machine, gone)
            tied = [other for member in gone for other in things[member][TIED]]
            yield from leave(machine, [other for other in tied if things[other][LENDER]])
        yield from _tell(machine, hooks.after, [own for own in gone if own not in unsaid])
        silence(machine, gone)


def back_out(machine: Machine, user: tuple[int, int] | int) -> Asking[None]:
    """Nothing was picked at the only choice of a rule, or of an event that no such rule started."""
    if not isinstance(user, int):
        rule, bearer = user
        refund_use(machine, rule, bearer)
        for cell in machine.program.back_out if machine.program.rules[rule].action else ():
            yield from _tell(machine, cell, [bearer])


def notice_grants(machine: Machine) -> Asking[None]:
    """Tells of each grant that has begun or ceased to hold."""
    cells, program = machine.cells, machine.program
    while (trait := _next_change(machine)) is not None:
        is_news = not _own_copies(machine, trait) and not _heard_copies(machine, trait)
        if trait not in cells[program.heard]:
            cells[program.heard] += (trait,)
            for cell in program.enter if is_news else ():
                yield from _tell(machine, cell, [trait])
            continue
        _forget(machine, [trait])
        if is_news:
            # It is not looked at again until its rules have had their last word.
            cells[program.watched] = tuple(own for own in cells[program.watched] if own != trait)
            for verdict, cell in ((True, program.leave.before), (PARTING, program.leave.after)):
                machine.put(trait, VERDICT, verdict)
                yield from _tell(machine, cell, [trait])
            if machine.things[trait][IN_PLAY]:
                machine.put(trait, VERDICT, None)
                cells[program.watched] += (trait,)


def _next_change(machine: Machine) -> int | None:
    """Gains come first, so that one grant taking over from another is no news."""
    cells, program, things = machine.cells, machine.program, machine.things
    heard, watched = cells[program.heard], cells[program.watched]
    machine.spend(len(watched) * (1 + len(heard) // 16))
    cells[program.watched] = watched = tuple(own for own in watched if things[own][IN_PLAY])
    holding = [trait for trait in watched if _seems_to_hold(machine, trait)]
    gained = (trait for trait in holding if trait not in heard)
    return next(gained, None) or next((trait for trait in heard if trait not in holding), None)


def _seems_to_hold(machine: Machine, trait: int) -> bool:
    """No rule asked for this, so a condition that cannot be worked out yet is no news."""
    checking = machine.checking
    try:
        return holds(machine, trait)
    except BudgetError:
        raise
    except FAULTS:
        machine.checking = checking
        return trait in machine.cells[machine.program.heard]


def _tell(machine: Machine, cell: int | None, things: list[int]) -> Asking[None]:
    if cell is not None:
        for thing in things:
            yield from fire(machine, cell, [False, GAME, thing])


def _unsaid(machine: Machine, members: list[int]) -> list[int]:
    """Those of a leaving family whose going is no news: they never held, or are one of several."""
    things, heard = machine.things, machine.cells[machine.program.heard]
    unsaid = [own for own in members if things[own][LENDER] and own not in heard]
    for member in members if heard else ():
        others = _heard_copies(machine, member)
        if member != members[0]:
            others = [other for other in others if member in heard and other < member]
        if others or (member in heard and _own_copies(machine, member)):
            unsaid.append(member)
    return unsaid


def _forget(machine: Machine, traits: list[int]) -> None:
    cell = machine.program.heard
    machine.cells[cell] = tuple(own for own in machine.cells[cell] if own not in traits)


def _own_copies(machine: Machine, trait: int) -> list[int]:
    copies = copies_on(machine, machine.things[trait][HOLDER], trait)
    return [copy for copy in copies if machine.things[copy][LENDER] is None]


def _heard_copies(machine: Machine, trait: int) -> list[int]:
    """The other grants by which its holder is known to have the trait."""
    copies = copies_on(machine, machine.things[trait][HOLDER], trait)
    return [own for own in copies if own != trait and own in machine.cells[machine.program.heard]]
