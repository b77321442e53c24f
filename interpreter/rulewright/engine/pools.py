"""Goes over a list that may be a pool of dice. Exact odds can do so without looking at each."""

from collections.abc import Callable
from typing import Any, cast

from rulewright.engine.dice import Branching, Pool
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items


def pool_of(machine: Machine, items: Items) -> Pool | None:
    return cast(Branching, machine.dice).pool(items) if machine.is_branching else None


def where(machine: Machine, items: Items, test: Callable[[Any], Any]) -> Items:
    if (pool := pool_of(machine, items)) and (kept := pool.where(test)) is not None:
        return kept
    return tuple(filter(test, items))


def each(machine: Machine, items: Items, change: Callable[[Any], Any]) -> Items:
    pool = pool_of(machine, items)
    return (pool and pool.each(change)) or tuple(map(change, items))


def sorted_by(machine: Machine, items: Items, key: Callable[[Any], Any]) -> Items:
    pool = pool_of(machine, items)
    return (pool and pool.sorted_by(key)) or tuple(sorted(items, key=key))
