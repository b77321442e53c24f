"""Keeps each hook's list of the rules in force, so that content out of play costs nothing."""

from bisect import bisect
from typing import Any

from rulewright.engine.layout import ACCOUNT, GAME, KIND
from rulewright.engine.machine import Machine
from rulewright.engine.program import BEARER, RULE, CompiledRule, Listing


def enlist(machine: Machine, thing: int) -> None:
    """Brings a thing's rules into force."""
    muted = machine.muted.rules if machine.muted else ()
    for rule in machine.kinds[machine.things[thing][KIND]].rules:
        if rule.index in muted:
            continue
        listing = ((*rule.rank, thing, rule.index), rule.function, thing, rule)
        if rule.pool is None:
            for cell in rule.cells:
                _insert(machine, cell, listing)
            continue
        if not machine.cells[rule.pool]:
            _insert(machine, rule.cells[0], _pool_listing(rule, rule.pool))
        _insert(machine, rule.pool, listing)


def delist(machine: Machine, thing: int, lasting_too: bool = False) -> None:
    for rule in machine.kinds[machine.things[thing][KIND]].rules:
        if rule.lasting and not lasting_too:
            continue
        if rule.pool is None:
            for cell in rule.cells:
                _drop(machine, cell, thing, rule)
            continue
        _drop(machine, rule.pool, thing, rule)
        if not machine.cells[rule.pool]:
            _drop(machine, rule.cells[0], rule.pool, rule)


def _insert(machine: Machine, cell: int, listing: Listing) -> None:
    listed = machine.cells[cell]
    machine.fuel -= 1 + len(listed) // 32
    place = bisect(listed, listing[:1])
    machine.cells[cell] = (*listed[:place], listing, *listed[place:])


def _drop(machine: Machine, cell: int, bearer: int, rule: CompiledRule) -> None:
    listed = machine.cells[cell]
    machine.fuel -= len(listed)
    kept = [each for each in listed if each[BEARER] != bearer or each[RULE] is not rule]
    machine.cells[cell] = tuple(kept)


def _pool_listing(rule: CompiledRule, pool: int) -> Listing:
    """Stands for all the copies of a modifier that does not stack."""
    return (*rule.rank, GAME, rule.index), _strongest, pool, rule


def _strongest(machine: Machine, pool: int, total: Any, *arguments: Any) -> Any:
    return _strongest_copy(machine, pool, total, arguments)[0]


def modified(machine: Machine, listing: Listing, total: Any, arguments: Any) -> tuple[Any, int]:
    """The total after one modifier in force, and whose modifier it was."""
    _, function, bearer, rule = listing
    if function is _strongest and rule.pool is not None:
        return _strongest_copy(machine, rule.pool, total, arguments)
    return function(machine, bearer, total, *arguments), bearer


def _strongest_copy(machine: Machine, pool: int, total: Any, arguments: Any) -> tuple[Any, int]:
    """The total after the copy that changes it most, and that copy's bearer."""
    best, best_bearer = total, GAME
    machine.fuel -= len(machine.cells[pool])
    for _, function, bearer, _ in machine.cells[pool]:
        result = function(machine, bearer, total, *arguments)
        if result is not total and (
            best is total
            or (None not in (total, best, result) and abs(result - total) > abs(best - total))
        ):
            best, best_bearer = result, bearer
    return best, best_bearer


def _use(machine: Machine, rule: int, bearer: int) -> tuple[int, int]:
    """A holder's copies of a trait share one set of limits."""
    return rule, machine.things[bearer][ACCOUNT] or bearer


def uses_left(machine: Machine, rule: CompiledRule, bearer: int) -> bool:
    if rule.limit is None:
        return True
    spent = machine.cells[rule.limit.cell]
    machine.fuel -= len(spent) // 16 if spent else 0
    return spent is None or spent.count(_use(machine, rule.index, bearer)) < rule.limit.uses


def record_use(machine: Machine, rule: CompiledRule, bearer: int) -> None:
    machine.fired[rule.index] += 1
    if rule.limit is not None and machine.cells[rule.limit.cell] is not None:
        machine.cells[rule.limit.cell] += (_use(machine, rule.index, bearer),)


def refund_use(machine: Machine, rule: int, bearer: int) -> None:
    if (limit := machine.program.rules[rule].limit) is None:
        return
    spent = list(machine.cells[limit.cell] or ())
    if (use := _use(machine, rule, bearer)) in spent:
        spent.remove(use)
        machine.cells[limit.cell] = tuple(spent)


def fired(machine: Machine, rule: int) -> bool:
    machine.fired[rule] += 1
    return True
