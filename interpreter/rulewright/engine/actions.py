"""Offers the actions that can be taken, with reasons for the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from rulewright.engine.action_menus import menu_of
from rulewright.engine.attempts import Attempt, Given, Refusal
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.listings import refund_use
from rulewright.engine.machine import Machine
from rulewright.engine.operators import is_of, room_for, searchable
from rulewright.engine.program import Asking, Listing, Shape
from rulewright.engine.secrets import is_masked
from rulewright.engine.showing import say


def among(machine: Machine, values: Sequence[Any], allowed: Sequence[Any]) -> list[Any]:
    wanted = searchable(machine, allowed, len(values))
    return [value for value in values if value in wanted]


def _attempts(
    machine: Machine, cells: tuple[int, ...], given: Given, dead_ends: tuple[()] | None = None
) -> list[Attempt]:
    """The actions in play that the offer is about. Another thing's own actions are not."""
    providers = machine.cells[cells[0]] if len(cells) == 1 else _providers(machine, cells)
    found = []
    for _, applies, provider, rule in providers:
        if applies(machine, provider, given):
            found.append(Attempt(machine, rule, provider, given, dead_ends))
    machine.fuel -= 1 + len(providers) + len(found)
    if machine.fuel < 0:
        machine.overrun()
    return found


def _providers(machine: Machine, cells: tuple[int, ...]) -> Collection[Listing]:
    """An action with two of the tags is listed once."""
    return {each[0]: each for cell in cells for each in machine.cells[cell]}.values()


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
    # The usual offer of a small game needs no menu.
    is_sole = len(attempts) == 1 and decline is None and not (machine.script or machine.on_forced)
    if (
        is_sole
        and attempts[0].is_proven()
        and (yield from attempts[0].carry_out(machine.seat_of(*chooser))) is not None
    ):
        return True
    while menu := menu_of(machine, attempts, chooser, prompt, decline):
        if (chosen := (yield from menu.asked())) is None:
            break
        if (yield from chosen.carry_out(menu.seat)) is not None:
            return True
    machine.memo = None
    return False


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
