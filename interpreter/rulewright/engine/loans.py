"""Gives traits, for good or `until` some moment. A trait stays while any of its loans runs."""

from typing import Any, Final, NamedTuple

from rulewright.engine.layout import (
    ACCOUNT,
    HOLDER,
    IN_PLAY,
    KIND,
    LENDER,
    LOANS,
    TIED,
    TIMER_CAPTURED,
    TIMER_COUNT,
    TIMER_LENDS,
)
from rulewright.engine.machine import Machine
from rulewright.engine.notices import announce, enter, leave, notice_grants
from rulewright.engine.program import Asking
from rulewright.engine.things import Fields, account_of, borne_like, create, remove, tie
from rulewright.engine.traits import copies_on

Timer = tuple[int, int, tuple[Any, ...]]  # its card, its count, and the names that it keeps


class Loan(NamedTuple):
    timer: int | None
    covered: tuple[tuple[int, Any], ...] = ()  # the parameters that come back when it ends


_FOR_GOOD: Final = Loan(None)


def give(machine: Machine, card: int, fields: Fields) -> Asking[int]:
    again = machine.kinds[machine.things[card][KIND]].again
    if again != "stack" and (earlier := borne_like(machine, fields[HOLDER], card)):
        if again == "ignore":
            if _FOR_GOOD not in (loans := _loans(machine, earlier[0])):
                machine.put(earlier[0], LOANS, (_FOR_GOOD, *loans))
            return earlier[0]
        yield from leave(machine, earlier)
    return (yield from enter(machine, card, {**fields, ACCOUNT: account_of(machine, card, fields)}))


def enter_until(machine: Machine, card: int, fields: Fields, timer: Timer) -> Asking[int]:
    thing = yield from enter(machine, card, {**fields, LOANS: ()})
    _start(machine, thing, timer, ())
    return thing


def lend(machine: Machine, card: int, fields: Fields, timer: Timer) -> Asking[int]:
    things, kind = machine.things, machine.kinds[machine.things[card][KIND]]
    fresh = {**fields, ACCOUNT: account_of(machine, card, fields)}
    own = [copy for copy in copies_on(machine, fields[HOLDER], card) if not things[copy][LENDER]]
    if not own:
        return (yield from enter_until(machine, card, fresh, timer))
    trait = own[0]
    covered = tuple((slot, things[trait][slot]) for slot in kind.parameters)
    if kind.again == "ignore":
        covered = ()
    elif _FOR_GOOD in _loans(machine, trait):
        for slot in kind.parameters:
            if slot in fields or things[card][slot] is not None:
                machine.put(trait, slot, fields.get(slot, things[card][slot]))
    else:
        trait = yield from _renew(machine, trait, card, fresh)
    _start(machine, trait, timer, covered)
    return trait


def _renew(machine: Machine, old: int, card: int, fields: Fields) -> Asking[int]:
    """Replaces a trait that is only lent, as `give` would. Its loans run on, for the new copy."""
    things, loans = machine.things, _loans(machine, old)
    timers = [loan.timer for loan in loans]
    machine.put(old, TIED, tuple(other for other in things[old][TIED] if other not in timers))
    yield from leave(machine, [old])
    running = tuple(loan for loan in loans if loan.timer and things[loan.timer][IN_PLAY])
    trait = create(machine, card, {**fields, LOANS: running})
    for timer in filter(None, timers):
        machine.put(timer, TIMER_LENDS, trait)
        tie(machine, timer, trait)
    yield from announce(machine, trait)
    return trait


def _loans(machine: Machine, thing: int) -> tuple[Loan, ...]:
    loans: tuple[Loan, ...] | None = machine.things[thing][LOANS]
    machine.spend(len(loans or ()))
    return (_FOR_GOOD,) if loans is None else loans


def _start(machine: Machine, thing: int, timer: Timer, covered: Any) -> None:
    if machine.things[thing][IN_PLAY]:
        card, count, captured = timer
        fields = {TIMER_COUNT: count, TIMER_CAPTURED: captured, TIMER_LENDS: thing}
        tie(machine, started := create(machine, card, fields), thing)
        machine.put(thing, LOANS, (*_loans(machine, thing), Loan(started, covered)))


def end_loan(machine: Machine, timer: int) -> Asking[None]:
    thing = machine.things[timer][TIMER_LENDS]
    # Where two drafts each renewed a trait, a timer that they shared may have gone with one copy.
    loans = [
        loan
        for loan in _loans(machine, thing)
        if loan.timer is None or loan.timer == timer or machine.things[loan.timer][IN_PLAY]
    ]
    place = [loan.timer for loan in loans].index(timer)
    covered = loans.pop(place).covered
    if not loans:
        yield from leave(machine, [thing])
        return
    if place < len(loans):
        loans[place] = loans[place]._replace(covered=covered)
    else:
        for slot, value in covered:
            machine.put(thing, slot, value)
    machine.put(thing, LOANS, tuple(loans))


def catch_up(machine: Machine, may_be_news: bool = True) -> Asking[None]:
    """Ends the loans whose moment can no longer come, and tells of the grants that have changed."""
    things, program = machine.things, machine.program
    is_done = False
    while not is_done:
        is_done = True
        machine.spend(len(machine.cells[program.lapsing]))
        for timer in machine.cells[program.lapsing]:
            lapsed = machine.kinds[things[timer][KIND]].rules[0].lapsed
            if things[timer][IN_PLAY] and lapsed and lapsed(machine, timer):
                remove(machine, [timer])
                yield from end_loan(machine, timer)
                is_done, may_be_news = False, True
    if may_be_news and machine.cells[program.watched]:
        yield from notice_grants(machine)
