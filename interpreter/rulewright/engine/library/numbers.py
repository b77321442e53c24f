"""Numbers, lengths and scales."""

from typing import Any

from rulewright.engine.library.registry import METERED, SLIGHT, builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, bounded
from rulewright.engine.pools import pool_of


@builtin("sum(amounts: list of N): N", cost=METERED)
def sum_(machine: Machine, amounts: Items) -> Any:
    """The total."""
    machine.spend(len(amounts))
    if machine.is_branching and (pool := pool_of(machine, amounts)):
        return bounded(pool.total())
    return bounded(sum(amounts))


@builtin("highest(amounts: list of N): N", cost=METERED)
def highest(machine: Machine, amounts: Items) -> Any:
    """The highest member, or `none`."""
    machine.spend(len(amounts))
    if machine.is_branching and (pool := pool_of(machine, amounts)):
        return pool.extreme(is_highest=True)
    return max(amounts) if amounts else None


@builtin("lowest(amounts: list of N): N", cost=METERED)
def lowest(machine: Machine, amounts: Items) -> Any:
    """The lowest member, or `none`."""
    machine.spend(len(amounts))
    if machine.is_branching and (pool := pool_of(machine, amounts)):
        return pool.extreme(is_highest=False)
    return min(amounts) if amounts else None


@builtin("min(a: N, b: N): N", cost=SLIGHT)
def min_(a: Any, b: Any) -> Any:
    """The lower of the two."""
    return b if b < a else a


@builtin("max(a: N, b: N): N", cost=SLIGHT)
def max_(a: Any, b: Any) -> Any:
    """The higher of the two."""
    return b if b > a else a


@builtin("abs(amount: N): N", cost=SLIGHT)
def abs_(amount: Any) -> Any:
    """The amount without its sign."""
    return abs(amount)


@builtin("divide_up(amount: N, divisor: N): Number", cost=SLIGHT)
def divide_up(amount: Any, divisor: Any) -> Any:
    """Division that rounds up."""
    return -(-amount // divisor)


@builtin("remainder(amount: N, divisor: N): N", cost=SLIGHT)
def remainder(amount: Any, divisor: Any) -> Any:
    """What is left over by `/`."""
    return amount % divisor


@builtin("signed(number: Number): Text", cost=SLIGHT)
def signed(number: int) -> str:
    """The number with its sign, such as `+2`."""
    return f"{number:+}"
