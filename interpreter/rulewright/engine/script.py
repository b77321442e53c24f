"""What an example has laid down in advance: the dice to come and the answers to give."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulewright.diagnostics import Span
from rulewright.engine.errors import Refused, RuleError
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, Shape
from rulewright.engine.showing import Sourced, explain


class Scripted(NamedTuple):
    value: Any
    shape: Shape
    span: Span


class Unmet(Exception):
    """An `expect` line did not hold. The machine's notes have the values that it saw."""

    def __init__(self, span: Span) -> None:
        self.span = span


class Script:
    def __init__(self) -> None:
        self.dice: deque[Scripted] = deque()
        self.answers: deque[Scripted] = deque()
        self.rolled: list[Scripted] = []
        self.offered: list[str] = []  # the options' labels since the last `dice` or `answer` line
        self.expectations = 0
        self.unmet: list[Span] | None = None  # if this is a list, an `expect` that fails is added
        self.refusals: dict[str, bool] = {}  # each reason, and whether an `expect` has named it

    def roll(self, faces: Sequence[Any]) -> Any:
        if not self.dice:
            raise RuleError(
                f"the example has no die left for this roll (it gave {len(self.rolled)})",
                "add one to its `dice` line",
            )
        die = self.dice.popleft()
        if die.value not in faces:
            raise RuleError(f"this die has no face `{die.span.text}` (scripted at {die.span})")
        self.rolled.append(die)
        return die.value


def script_of(machine: Machine) -> Script:
    if machine.script is None:
        raise RuleError("this only works in an example")
    return machine.script


def note_refusal(machine: Machine, refusal: Refused) -> None:
    """An example goes on after a `refuse`, so that it can expect it."""
    if machine.script is None:
        raise refusal
    machine.script.refusals[str(refusal)] = False
    machine.depth, machine.firing = 0, ()


def given(machine: Machine, situation: Asking[Any], names: int) -> Asking[Any]:
    """Runs a situation. If it refuses, its names are all `none`."""
    try:
        return (yield from situation)
    except Refused as refusal:
        note_refusal(machine, refusal)
        return (None,) * names


def lay_down(machine: Machine, queue: str, items: Sequence[tuple[Any, Shape, Span]]) -> None:
    script = script_of(machine)
    script.offered = []
    for value, shape, span in items:
        if queue == "answer":
            script.answers.append(Scripted(value, shape, span))
        elif shape.name == "list" and shape.item is not None:
            script.dice.extend(Scripted(face, shape.item, span) for face in value)
        else:
            script.dice.append(Scripted(value, shape, span))


def expect(machine: Machine, holds: bool, span: Span) -> None:
    if (script := machine.script) is not None:
        script.expectations += 1
    if not holds:
        if script is None or script.unmet is None:
            raise Unmet(span)
        script.unmet.append(span)


def note_sum(machine: Machine, total: Any, terms: Callable[[], list[Sourced]], span: Span) -> Any:
    """Like `note`, but remembers a number with each of its modifiers."""
    note(machine, None if total is None else explain(machine, terms()), Shape("text"), span)
    return total


def note(machine: Machine, value: Any, shape: Shape, span: Span) -> Any:
    """Passes a value through, remembering it for the report on a condition."""
    machine.notes.append((span, value, shape))
    return value
