"""The one way a running rule waits for a player."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rulewright.engine.machine import Machine, Seal, Snapshot
from rulewright.engine.program import Asking, Shape

Point = tuple[int, int]
OTHER = Shape("other")


@dataclass(slots=True, eq=False)
class Ask:
    """A question, as the engine sees it.

    The answer is an index into `values`, `len(values)` to decline, or a point that `judge` accepts.
    Its texts are worked out on demand, and only hold while the machine waits at it.
    """

    seat: int
    topic: Literal["action", "parameter", "choice", "may"]
    values: Sequence[Any]  # attempts in a menu of actions; rules with their bearers for a `may`
    shape: Shape
    prompt: Callable[[], str]
    label: Callable[[Any], str]
    decline: str | None = None
    refusals: Callable[[], list[tuple[Any, str]]] = list  # the values left out, with reasons
    judge: Callable[[Point], str | None] | None = None  # why a freely named point is refused
    context: Callable[[], dict[str, tuple[Any, Shape]]] = dict  # an action's arguments so far

    @property
    def size(self) -> int:
        return len(self.values) + (self.decline is not None)


def is_forced(machine: Machine, options: int) -> bool:
    """Whether to skip a question. An example is asked even these, so that it may script them."""
    return options == 1 and machine.script is None


def choose(
    machine: Machine,
    seat: int,
    values: Sequence[Any],
    shape: Shape,
    prompt: Callable[[], str],
    label: Callable[[Any], str],
    decline: str | None,
) -> Asking[tuple[Any, ...]]:
    """The pick in a tuple, which is empty if there was none."""
    if not values or (decline is None and is_forced(machine, len(values))):
        return tuple(values)
    index = yield Ask(seat, "choice", values, shape, prompt, label, decline)
    return tuple(values[index : index + 1])


def may(seat: int, label: str) -> Asking[bool]:
    index = yield Ask(seat, "choice", (label,), OTHER, lambda: f"{label}?", str, "No")
    return bool(index == 0)


def together(machine: Machine, members: Sequence[Any]) -> Iterator[Any]:
    """Yields each member with the others' shares sealed. An inner block adds no secrecy."""
    if machine.seal is not None:
        yield from members
        return
    opening = _snapshot(machine)
    for position, member in enumerate(members):
        machine.seal = Seal(opening, _snapshot(machine), position)
        yield member
    machine.seal = None


def _snapshot(machine: Machine) -> Snapshot:
    machine.spend(1 + len(machine.things) // 64)
    lines = len(machine.lines or ())
    return Snapshot(machine.things[:], machine.cells[:], len(machine.answers), lines)
