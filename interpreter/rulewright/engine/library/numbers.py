"""Numbers, lengths and scales."""

from typing import Any

from rulewright.engine.library.registry import builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, bounded, scan


@builtin("sum(amounts: list of N): N")
def sum_(machine: Machine, amounts: Items) -> Any:
    """The total."""
    return bounded(sum(scan(machine, amounts)))


@builtin("highest(amounts: list of N): N")
def highest(machine: Machine, amounts: Items) -> Any:
    """The highest member, or `none`."""
    return max(scan(machine, amounts), default=None)


@builtin("lowest(amounts: list of N): N")
def lowest(machine: Machine, amounts: Items) -> Any:
    """The lowest member, or `none`."""
    return min(scan(machine, amounts), default=None)


@builtin("min(a: N, b: N): N")
def min_(a: Any, b: Any) -> Any:
    """The lower of the two."""
    return b if b < a else a


@builtin("max(a: N, b: N): N")
def max_(a: Any, b: Any) -> Any:
    """The higher of the two."""
    return b if b > a else a


@builtin("abs(amount: N): N")
def abs_(amount: Any) -> Any:
    """The amount without its sign."""
    return abs(amount)


@builtin("divide_up(amount: N, divisor: N): Number")
def divide_up(amount: Any, divisor: Any) -> Any:
    """Division that rounds up."""
    return -(-amount // divisor)


@builtin("remainder(amount: N, divisor: N): N")
def remainder(amount: Any, divisor: Any) -> Any:
    """What is left over by `/`."""
    return amount % divisor


@builtin("signed(number: Number): Text")
def signed(number: int) -> str:
    """The number with its sign, such as `+2`."""
    return f"{number:+}"
