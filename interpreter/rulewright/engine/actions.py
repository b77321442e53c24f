"""Offers the actions that can be taken, with reasons for the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from rulewright.engine.attempts import Attempt, Given, Refusal
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.listings import refund_use
from rulewright.engine.machine import Machine
from rulewright.engine.operators import is_of, room_for, searchable
from rulewright.engine.program import Asking, Listing, Shape
from rulewright.engine.questions import OTHER, Ask, is_forced
from rulewright.engine.secrets import is_masked
from rulewright.engine.showing import say


def among(machine: Machine, values: Sequence[Any], allowed: Sequence[Any]) -> list[Any]:
    wanted = searchable(machine, allowed, len(values))
    return [value for value in values if value in wanted]


def _attempts(
    machine: Machine, cells: tuple[int, ...], given: Given, dead_ends: tuple[()] | None = None
) -> list[Attempt]:
    """The actions in play that the offer is about. Another thing's own actions are not."""
    listed: Collection[Listing] = machine.cells[cells[0]]
    if len(cells) > 1:
        listed = {each[0]: each for cell in cells for each in machine.cells[cell]}.values()
    found = []
    for _, applies, provider, rule in listed:
        if applies(machine, provider, given):
            found.append(Attempt(machine, rule, provider, given, dead_ends))
    machine.fuel -= 1 + len(listed) + len(found)
    if machine.fuel < 0:
        machine.overrun()
    return found


def offer(
    machine: Machine,
    cells: tuple[int, ...],
    given: Given,
    chooser: tuple[int | None, ...],
    prompt: Callable[[], str],
    decline: str | None,
) -> Asking[bool]:
    machine.memo = {}  # nothing can change until an action runs, so values are worked out once
    attempts = _attempts(machine, cells, given, ())
    while True:
        legal, hopeful, index = [], [], 0
        for attempt in attempts:
            if attempt.is_proven():
                legal.append(attempt)
            elif attempt.action.last_open >= 0 and attempt.is_hopeful():
                hopeful.append(attempt)
        proven = len(legal)
        legal += hopeful
        seat = machine.seat_of(*chooser) if legal else 0
        if legal and (decline is not None or not is_forced(machine, len(legal))):
            index = yield _ActionMenu(seat, attempts, legal, proven, prompt, decline)
        elif legal and machine.on_forced:
            machine.on_forced(_ActionMenu(seat, attempts, legal, proven, prompt, None))
        if index == len(legal):
            machine.memo = None
            return False
        if (yield from legal[index].carry_out(seat)) is not None:
            return True


class _ActionMenu(Ask):
    __slots__ = ("_attempts", "_prompt", "_proven")
    topic = "action"

    def __init__(
        self,
        seat: int,
        attempts: list[Attempt],
        legal: list[Attempt],
        proven: int,
        prompt: Callable[[], str],
        decline: str | None,
    ) -> None:
        self.seat, self.values, self.shape, self.decline = seat, legal, OTHER, decline
        self.size = len(legal) + (decline is not None)
        self._attempts, self._proven, self._prompt = attempts, proven, prompt

    @property
    def proven(self) -> int:
        return self._proven

    def prompt(self) -> str:
        return self._prompt()

    def label(self, value: Attempt) -> str:
        return value.label()

    def refusals(self) -> list[tuple[Any, str]]:
        seen = [each for each in self._attempts if not is_masked(each.machine, each.row[PROVIDER])]
        refused = [(each, each.refusal()) for each in seen if each not in self.values]
        return [(attempt, why.reason) for attempt, why in refused if not why.is_want_of_options]


def perform(
    machine: Machine, cells: tuple[int, ...], given: Given, name: str
) -> Asking[Row | None]:
    for attempt in _attempts(machine, cells, given):
        if attempt.is_legal():
            return (yield from attempt.carry_out(None))
    raise RuleError(
        f"{name} is refused: {refusal(machine, cells, given)}",
        f"test `{name}(...) is allowed` first, or use `offer`",
    )


def resume(machine: Machine, row: Row) -> Asking[None]:
    """Takes an action that was put off, with the same parameters. Its use is spent already."""
    attempt = Attempt(machine, machine.program.rules[row[-1]], row[PROVIDER], {})
    if (reason := attempt.objection_to(row)) is None:
        yield from attempt.action.run(machine, attempt.row)
        return
    refund_use(machine, attempt.rule.index, row[PROVIDER])
    if machine.lines is not None:
        machine.viewers = machine.readers
        words = attempt.label(len(attempt.action.parameters))
        is_secret = is_masked(machine, row[PROVIDER])
        say(
            machine,
            f"{words} is called off." if is_secret else f"{words} is called off: {reason()}.",
        )


def arguments(machine: Machine, row: Row, shape: Shape) -> tuple[Any, ...]:
    """Those of a running action that are points, or things of one kind."""
    action = machine.program.rules[row[-1]].action
    assert action is not None
    found: list[Any] = []
    for parameter, value in zip(action.parameters, row[FIRST_PARAMETER:], strict=False):
        if value is not None and shape.name == (parameter.shape.item or parameter.shape).name:
            found += value if parameter.shape.item else [value]
    machine.spend(len(action.parameters) + len(found))
    room_for(machine, len(found))
    return tuple([own for own in found if shape.name == "point" or is_of(machine, own, shape.kind)])


def is_allowed(machine: Machine, cells: tuple[int, ...], given: Given) -> bool:
    return any(map(Attempt.is_legal, _attempts(machine, cells, given)))


def refusal(machine: Machine, cells: tuple[int, ...], given: Given) -> str | None:
    attempts = _attempts(machine, cells, given)
    if any(map(Attempt.is_legal, attempts)):
        return None
    refusals = [attempt.refusal() for attempt in attempts]
    nobody = Refusal(0, "nothing in play provides it")
    return max(refusals, key=lambda refusal: refusal.depth, default=nobody).reason
