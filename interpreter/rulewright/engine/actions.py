"""Offers actions in short steps, listing only what can be completed, with reasons for the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.engine.errors import RuleError
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.listings import record_use, uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.program import Action, Asking, Rule, Shape
from rulewright.engine.questions import OTHER, Ask, is_forced
from rulewright.engine.showing import show
from rulewright.names import spoken

# The values that an offer allows for each parameter it names.
Given = dict[str, Sequence[Any]]


class Attempt:
    """One provider's action, with as many parameters filled in as have been settled."""

    __slots__ = ("action", "given", "machine", "row", "rule")

    def __init__(self, machine: Machine, rule: Rule, provider: int, given: Given) -> None:
        assert rule.action is not None
        self.machine, self.rule, self.given = machine, rule, given
        self.action: Action = rule.action
        self.row = self.action.blank[:]
        self.row[PROVIDER] = provider

    def candidates(self, level: int) -> Sequence[Any]:
        parameter = self.action.parameters[level]
        allowed = self.given.get(parameter.name)
        if allowed is not None and (parameter.mode == "passed" or self.is_open(level)):
            return allowed
        assert parameter.source is not None
        found = parameter.source(self.machine, self.row)
        values: Sequence[Any] = found if parameter.mode == "chosen" else (found,)
        self.machine.fuel -= len(values)
        return values if allowed is None else [value for value in values if value in allowed]

    def is_open(self, level: int) -> bool:
        parameter = self.action.parameters[level]
        return parameter.mode == "chosen" and parameter.shape.name == "point"

    def is_legal(self) -> bool:
        machine, gate = self.machine, self.action.gate
        return (
            uses_left(machine, self.rule, self.row[PROVIDER])
            and (gate is None or gate(machine, self.row) is None)
            and self.completes(0)
        )

    def completes(self, level: int) -> bool:
        if level == len(self.action.parameters):
            return True
        self.machine.spend(1)
        for value in self.candidates(level):  # noqa: SIM110 - any() is twice as slow here
            if self.accepts(level, value):
                return True
        return False

    def accepts(self, level: int, value: Any) -> bool:
        self.row[FIRST_PARAMETER + level] = value
        gate = self.action.parameters[level].gate
        return (gate is None or gate(self.machine, self.row) is None) and self.completes(level + 1)

    def legal_values(self, level: int, candidates: Sequence[Any]) -> Sequence[Any]:
        parameters = self.action.parameters
        if parameters[level].gate is None and level + 1 == len(parameters):
            return candidates
        return [value for value in candidates if self.accepts(level, value)]

    def refusal(self) -> tuple[int, str]:
        """Why this is not legal, and how many parameters were settled before that showed."""
        limit = self.rule.limit
        if limit is not None and not uses_left(self.machine, self.rule, self.row[PROVIDER]):
            return 0, f"already used this {limit.period.lower()}"
        if self.action.gate and (failure := self.action.gate(self.machine, self.row)):
            return 0, self._reason(failure)
        return self._dead_end(0)

    def refusal_of(self, level: int, value: Any) -> tuple[int, str]:
        self.row[FIRST_PARAMETER + level] = value
        gate = self.action.parameters[level].gate
        if gate is not None and (failure := gate(self.machine, self.row)):
            return 2 * level + 1, self._reason(failure)
        return self._dead_end(level + 1)

    def _dead_end(self, level: int) -> tuple[int, str]:
        parameter = self.action.parameters[level]
        refusals = [self.refusal_of(level, value) for value in self.candidates(level)]
        if refusals:
            return max(refusals, key=lambda refusal: refusal[0])
        if allowed := self.given.get(parameter.name):
            named = show(self.machine, allowed[0], parameter.shape)
            return 2 * level, f"{named} cannot be the {spoken(parameter.name)}"
        return 2 * level, f"no {spoken(parameter.name)} to choose"

    def _reason(self, failure: tuple[Any, int]) -> str:
        reason, bearer = failure
        return str(reason(self.machine, bearer, self.row))

    def label(self) -> str:
        if self.rule.showing is None:
            return self.action.name
        # The label may name parameters that are not chosen, so those are filled in first.
        for level, parameter in enumerate(self.action.parameters):
            if parameter.mode == "chosen" and parameter.name not in self.given:
                break
            for value in self.candidates(level)[:1]:
                self.row[FIRST_PARAMETER + level] = value
        return str(self.rule.showing(self.machine, self.row[PROVIDER], self.row))

    def settle(self, seat: int | None) -> Asking[None]:
        """Fills in each parameter, asking where there is a choice and always for the last one."""
        parameters = self.action.parameters
        last = len(parameters) - 1
        while last >= 0 and (
            parameters[last].mode != "chosen" or parameters[last].name in self.given
        ):
            last -= 1
        for level in range(len(parameters)):
            candidates = self.candidates(level)
            values = candidates if len(candidates) == 1 else self.legal_values(level, candidates)
            value = values[0]
            is_choice = (
                parameters[level].mode == "chosen" and parameters[level].name not in self.given
            )
            if len(values) > 1 or (
                is_choice and (level == last or self.is_open(level) or self.machine.script)
            ):
                if seat is None:
                    seat = self.machine.seat_of(self.row[FIRST_PARAMETER], self.row[PROVIDER])
                answer = yield self._question(seat, level, candidates, values)
                value = values[answer] if isinstance(answer, int) else answer
            self.row[FIRST_PARAMETER + level] = value

    def _question(
        self, seat: int, level: int, candidates: Sequence[Any], values: Sequence[Any]
    ) -> Ask:
        parameter = self.action.parameters[level]

        def prompt() -> str:
            return f"{self.action.name}: choose the {spoken(parameter.name)}"

        def label(value: Any) -> str:
            if parameter.showing is None:
                return show(self.machine, value, parameter.shape)
            return str(parameter.showing(self.machine, self.row, value))

        def judge(value: Any) -> str | None:
            return None if self.accepts(level, value) else self.refusal_of(level, value)[1]

        def refusals() -> list[tuple[Any, str]]:
            return [(x, self.refusal_of(level, x)[1]) for x in candidates if x not in values]

        def context() -> dict[str, tuple[Any, Shape]]:
            known = zip(self.action.parameters[:level], self.row[FIRST_PARAMETER:], strict=False)
            return {earlier.name: (value, earlier.shape) for earlier, value in known}

        free = judge if self.is_open(level) and parameter.name not in self.given else None
        shape = parameter.shape
        return Ask(seat, "parameter", values, shape, prompt, label, None, refusals, free, context)

    def run(self) -> Asking[Row]:
        record_use(self.machine, self.rule, self.row[PROVIDER])
        running: Asking[Row] = self.action.run(self.machine, self.row)
        return running


def _attempts(machine: Machine, cells: tuple[int, ...], given: Given) -> list[Attempt]:
    """The actions in play that the offer is about. Another thing's own actions are not."""
    listed = machine.cells[cells[0]]
    if len(cells) > 1:
        listed = {x[0]: x for cell in cells for x in machine.cells[cell]}.values()
    machine.spend(len(listed))
    return [
        Attempt(machine, rule, provider, given)
        for _, applies, provider, rule in listed
        if applies(machine, provider, given)
    ]


def offer(
    machine: Machine,
    cells: tuple[int, ...],
    given: Given,
    chooser: tuple[int | None, ...],
    prompt: Any,
    decline: str | None,
) -> Asking[bool]:
    attempts = _attempts(machine, cells, given)
    legal = [attempt for attempt in attempts if attempt.is_legal()]
    if not legal:
        return False
    seat = machine.seat_of(*chooser)
    index = 0
    if decline is not None or not is_forced(machine, len(legal)):

        def refusals() -> list[tuple[Any, str]]:
            return [(x, x.refusal()[1]) for x in attempts if x not in legal]

        index = yield Ask(seat, "action", legal, OTHER, prompt, Attempt.label, decline, refusals)
        if index == len(legal):
            return False
    yield from legal[index].settle(seat)
    yield from legal[index].run()
    return True


def perform(machine: Machine, cells: tuple[int, ...], given: Given, name: str) -> Asking[Row]:
    for attempt in _attempts(machine, cells, given):
        if attempt.is_legal():
            yield from attempt.settle(None)
            return (yield from attempt.run())
    raise RuleError(
        f"{name} is refused: {refusal(machine, cells, given)}",
        f"test `{name}(...) is allowed` first, or use `offer`",
    )


def is_allowed(machine: Machine, cells: tuple[int, ...], given: Given) -> bool:
    return any(attempt.is_legal() for attempt in _attempts(machine, cells, given))


def refusal(machine: Machine, cells: tuple[int, ...], given: Given) -> str | None:
    attempts = _attempts(machine, cells, given)
    if any(attempt.is_legal() for attempt in attempts):
        return None
    refusals = [attempt.refusal() for attempt in attempts]
    return max(refusals, key=lambda x: x[0])[1] if refusals else "nothing in play provides it"
