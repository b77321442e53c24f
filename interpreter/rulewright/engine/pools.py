"""Goes over a list that may be a pool of dice. Exact odds can do so without looking at each."""

from collections.abc import Callable
from typing import Any, cast

from rulewright.engine.dice import Branching, Pool
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, without


def pool_of(machine: Machine, items: Items, rolls: bool = False) -> Pool | None:
    return cast(Branching, machine.dice).pool(items, rolls) if machine.is_branching else None


def where(machine: Machine, items: Items, test: Callable[[Any], Any], rolls: bool = False) -> Items:
    if (pool := pool_of(machine, items, rolls)) and (kept := pool.where(test, rolls)) is not None:
        return kept
    return tuple(filter(test, items))


def each(
    machine: Machine, items: Items, change: Callable[[Any], Any], rolls: bool = False
) -> Items:
    pool = pool_of(machine, items, rolls)
    return (pool and pool.each(change, rolls)) or tuple(map(change, items))


def without_faces(machine: Machine, items: Items, others: Items) -> Items:
    if pool := pool_of(machine, items):
        unwanted = pool_of(machine, others) or others
        if (kept := pool.where(lambda face: face not in unwanted, False)) is not None:
            return kept
    return without(machine, items, others)


def sorted_by(machine: Machine, items: Items, key: Callable[[Any], Any]) -> Items:
    pool = pool_of(machine, items)
    return (pool and pool.sorted_by(key)) or tuple(sorted(items, key=key))
