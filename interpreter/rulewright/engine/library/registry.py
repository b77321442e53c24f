"""The one table of built-in functions. It feeds the checker, the editor and the reference."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, Literal, TypeVar

from rulewright.engine.machine import Machine

Function = TypeVar("Function", bound=Callable[..., Any])
Allowed = Literal["anywhere", "in effects", "in examples", "after do"]
Cost = int | Callable[..., int] | Literal["metered"]

SLIGHT: Final = 0
METERED: Final = "metered"


@dataclass(frozen=True)
class Builtin:
    """A function of the rule language.

    In `signature`, `T` stands for any one type, `N` for numbers, lengths or one scale, and `S` for
    any one kind of `Solid`. A `Place` arrives as a geometry body. A function whose first parameter
    is called `machine` is handed the running machine. A number may be `Unseen`: make it `certain`
    before it goes into a point, a square or geometry.

    `cost` is in steps, and a step is about a microsecond of work. It is one of:
    - a number, if no argument can make more work: `SLIGHT` for a line or two;
    - a function of the arguments, without the machine, which is charged before the call;
    - `METERED`, if the work shows only on the way, and the function spends it from the machine.
    tests/budgets/test_costs.py holds each built-in to its cost, with the largest arguments.
    """

    name: str
    signature: str
    function: Callable[..., Any]
    allowed: Allowed
    cost: Cost

    @property
    def rolls(self) -> bool:
        return self.allowed == "in effects"

    @property
    def text(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def needs_machine(self) -> bool:
        """Whether `charged` takes the machine first."""
        return callable(self.cost) or _takes_machine(self.function)

    @cached_property
    def charged(self) -> Callable[..., Any]:
        """What rules call. A fixed cost is charged with the code around the call instead."""
        function, cost, takes_machine = self.function, self.cost, _takes_machine(self.function)
        if not callable(cost):
            return function

        def charge_and_call(machine: Machine, *arguments: Any) -> Any:
            machine.fuel -= cost(*arguments)
            if machine.fuel < 0:
                machine.overrun()
            return function(machine, *arguments) if takes_machine else function(*arguments)

        return charge_and_call


def _takes_machine(function: Callable[..., Any]) -> bool:
    return "machine" in inspect.signature(function).parameters


BUILTINS: dict[str, Builtin] = {}


def builtin(
    signature: str, allowed: Allowed = "anywhere", *, cost: Cost
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        name = signature.partition("(")[0]
        if cost == METERED and not _takes_machine(function):
            raise TypeError(f"{name} needs the machine to meter its work")
        BUILTINS[name] = Builtin(name, signature, function, allowed, cost)
        return function

    return register
