"""The one table of built-in functions. It feeds the checker, the editor and the reference."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
Allowed = Literal["anywhere", "in effects", "in examples"]


@dataclass(frozen=True)
class Builtin:
    """A function of the rule language.

    In `signature`, `T` stands for any one type, `N` for numbers, lengths or one scale, and `S` for
    any one kind of `Solid`. A `Place` arrives as a geometry body. A function whose first parameter
    is called `machine` is handed the running machine. A number may be `Unseen`: make it `certain`
    before it goes into a point, a square or geometry.
    """

    name: str
    signature: str
    function: Callable[..., Any]
    allowed: Allowed

    @property
    def rolls(self) -> bool:
        return self.allowed == "in effects"

    @property
    def text(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def needs_machine(self) -> bool:
        return "machine" in inspect.signature(self.function).parameters


BUILTINS: dict[str, Builtin] = {}


def builtin(signature: str, allowed: Allowed = "anywhere") -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        name = signature.partition("(")[0]
        BUILTINS[name] = Builtin(name, signature, function, allowed)
        return function

    return register
