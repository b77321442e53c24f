"""The one way a running rule waits for a player."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Literal

from rulewright.engine.machine import Machine, Seal, Snapshot
from rulewright.engine.program import Asking, Shape
from rulewright.engine.secrets import is_masked, name_of

Point = tuple[int, int]
Topic = Literal["action", "parameter", "choice", "may"]
OTHER = Shape("other")


class Ask(ABC):
    """A question, as the engine sees it.

    The answer is an index into `values`, `len(values)` to decline, or a point that `judge` accepts.
    Its texts are worked out on demand, and only hold while the machine waits at it.
    """

    __slots__ = ("decline", "seat", "shape", "size", "values")

    topic: Topic
    seat: int
    values: Sequence[Any]  # attempts in a menu of actions; rules with their bearers for a `may`
    shape: Shape
    decline: str | None
    size: int

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def label(self, value: Any) -> str: ...

    @abstractmethod
    def refusals(self) -> list[tuple[Any, str]]:
        """The values left out, with reasons."""

    @property
    def judge(self) -> Callable[[Point], str | None] | None:
        """Where a point may be named freely: a function that says why one is refused."""
        return None

    @property
    def origin(self) -> int | None:
        """A number that tells one `choose` in the rules from another."""
        return None

    @property
    def proven(self) -> int:
        """How many of the first values are known to be legal as the pack suggests them.

        The others need a point that it does not suggest.
        """
        return len(self.values)


class Menu(Ask):
    """A question whose texts come from the rule that asks it."""

    __slots__ = ("_label", "_prompt", "_refusals", "topic")

    def __init__(
        self,
        seat: int,
        topic: Topic,
        values: Sequence[Any],
        shape: Shape,
        prompt: Callable[[], str],
        label: Callable[[Any], str],
        decline: str | None,
        refusals: Callable[[], list[tuple[Any, str]]] = list,
    ) -> None:
        self.seat, self.topic, self.values, self.shape = seat, topic, values, shape
        self._prompt, self._label, self._refusals = prompt, label, refusals
        self.decline, self.size = decline, len(values) + (decline is not None)

    def prompt(self) -> str:
        return self._prompt()

    def label(self, value: Any) -> str:
        return self._label(value)

    def refusals(self) -> list[tuple[Any, str]]:
        return self._refusals()

    @property
    def origin(self) -> int | None:
        is_choose = self.topic == "choice" and self.shape.name != "other"
        return self._prompt.__code__.co_firstlineno if is_choose else None  # its generated line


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
        if values and machine.on_forced:
            machine.on_forced(Menu(seat, "choice", values, shape, prompt, label, None))
        return tuple(values)
    if machine.program.secrets and shape.name == "thing":
        label = partial(_unless_masked, machine, label)
    index = yield Menu(seat, "choice", values, shape, prompt, label, decline)
    return tuple(values[index : index + 1])


def _unless_masked(machine: Machine, label: Callable[[Any], str], thing: int) -> str:
    return name_of(machine, thing) if is_masked(machine, thing) else label(thing)


def may(seat: int, label: str) -> Asking[bool]:
    index = yield Menu(seat, "choice", (label,), OTHER, lambda: f"{label}?", str, "No")
    return bool(index == 0)


def together(machine: Machine, members: Sequence[Any]) -> Iterator[Any]:
    """Yields each member with the others' shares sealed. An inner block adds no secrecy."""
    machine.spend(len(members))
    if machine.seal is not None:
        yield from members
        return
    opening = _snapshot(machine)
    for position, member in enumerate(members):
        machine.seal = Seal(opening, _snapshot(machine), position)
        yield member
        opening = machine.seal.opening if machine.seal else opening  # `tell` may have moved it
    machine.seal = None


def _snapshot(machine: Machine) -> Snapshot:
    machine.spend(2 + (len(machine.things) + len(machine.cells)) // 64)
    lines = len(machine.lines or ())
    return Snapshot(
        machine.things[:], machine.cells[:], len(machine.answers), lines, machine.random
    )
