"""Offers actions in short steps, listing only what can be completed, with reasons for the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rulewright.engine.errors import RuleError
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.listings import record_use, uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.program import Action, ActionParameter, Asking, CompiledRule, Listing
from rulewright.engine.questions import OTHER, Ask, Menu, is_forced
from rulewright.engine.showing import show
from rulewright.names import spoken

# The values that an offer allows for each parameter it names.
Given = dict[str, Sequence[Any]]


class Refusal(NamedTuple):
    depth: int  # how far the attempt got: the reason from the deepest is the most telling
    reason: str
    is_want_of_options: bool = False  # too obvious to be worth a line in a menu


def among(machine: Machine, values: Sequence[Any], allowed: Sequence[Any]) -> list[Any]:
    machine.spend(len(values) * (1 + len(allowed) // 16))
    return [value for value in values if value in allowed]


class Attempt:
    """One provider's action, with as many parameters filled in as have been settled."""

    __slots__ = ("action", "given", "machine", "row", "rule")

    def __init__(self, machine: Machine, rule: CompiledRule, provider: int, given: Given) -> None:
        assert rule.action is not None
        self.machine, self.rule, self.given = machine, rule, given
        self.action: Action = rule.action
        self.row = self.action.blank[:]
        self.row[PROVIDER] = provider

    def copy(self, machine: Machine, row: Row) -> Attempt:
        twin = Attempt(machine, self.rule, row[PROVIDER], self.given)
        twin.row = row[:]
        return twin

    def candidates(self, level: int) -> Sequence[Any]:
        parameter = self.action.parameters[level]
        found: Sequence[Any] = parameter.candidates(self.machine, self.row, self.given)
        return found

    def is_legal(self) -> bool:
        if self.rule.limit is None or uses_left(self.machine, self.rule, self.row[PROVIDER]):
            completes: bool = self.action.completes(self.machine, self.row, self.given)
            return completes
        return False

    def accepts(self, level: int, value: Any) -> bool:
        self.row[FIRST_PARAMETER + level] = value
        completes = self.action.parameters[level].completes
        return completes is None or completes(self.machine, self.row, self.given)

    def legal_values(self, level: int, candidates: Sequence[Any]) -> Sequence[Any]:
        if self.action.parameters[level].completes is None:
            return candidates
        return [value for value in candidates if self.accepts(level, value)]

    def refusal(self) -> Refusal:
        limit = self.rule.limit
        if limit is not None and not uses_left(self.machine, self.rule, self.row[PROVIDER]):
            return Refusal(0, f"already used this {limit.period.lower()}")
        if self.action.gate and (failure := self.action.gate(self.machine, self.row)):
            return Refusal(0, self._reason(failure))
        return self._dead_end(0)

    def failure(self, level: int, value: Any) -> Any:
        """The requirement that this value fails, of those that can be judged so far."""
        self.row[FIRST_PARAMETER + level] = value
        gate = self.action.parameters[level].gate
        return gate and gate(self.machine, self.row)

    def refusal_of(self, level: int, value: Any) -> Refusal:
        if failure := self.failure(level, value):
            return Refusal(2 * level + 1, self._reason(failure))
        return self._dead_end(level + 1)

    def _dead_end(self, level: int) -> Refusal:
        parameter = self.action.parameters[level]
        self.machine.spend(1)
        refusals = [self.refusal_of(level, value) for value in self.candidates(level)]
        if refusals:
            return max(
                refusals, key=lambda refusal: (not refusal.is_want_of_options, refusal.depth)
            )
        if allowed := self.given.get(parameter.name):
            named = show(self.machine, allowed[0], parameter.shape)
            return Refusal(2 * level, f"{named} cannot be the {spoken(parameter.name)}")
        return Refusal(2 * level, f"no {spoken(parameter.name)} to choose", True)

    def _reason(self, failure: tuple[Any, int]) -> str:
        reason, bearer = failure
        return str(reason(self.machine, bearer, self.row))

    def label(self) -> str:
        if self.rule.showing is None:
            return self.action.name
        # The label may name the parameters before the first choice, so those are filled in.
        for level, parameter in enumerate(self.action.parameters):
            if parameter.is_chosen:
                break
            for value in self.candidates(level)[:1]:
                self.row[FIRST_PARAMETER + level] = value
        return str(self.rule.showing(self.machine, self.row[PROVIDER], self.row))

    def question(self, seat: int | None, start: int) -> ParameterAsk | None:
        """Fills in parameters up to the next to ask for: any choice, and always the last."""
        machine, row, parameters = self.machine, self.row, self.action.parameters
        for level in range(start, len(parameters)):
            parameter = parameters[level]
            values = candidates = parameter.candidates(machine, row, self.given)
            if parameter.completes is not None and len(candidates) > 1:
                values = self.legal_values(level, candidates)
            if len(values) > 1 or (parameter.is_chosen and self._confirms(level)):
                return ParameterAsk(self._chooser(seat), self, level, candidates, values)
            if machine.on_forced and (len(candidates) > 1 or self._is_choice(parameter)):
                with suppress(RuleError):  # nobody could ever be asked
                    skipped = ParameterAsk(self._chooser(seat), self, level, candidates, values)
                    machine.on_forced(skipped)
            row[FIRST_PARAMETER + level] = values[0]
        return None

    def _chooser(self, seat: int | None) -> int:
        if seat is None:
            return self.machine.seat_of(self.row[FIRST_PARAMETER], self.row[PROVIDER])
        return seat

    def _is_choice(self, parameter: ActionParameter) -> bool:
        return parameter.is_chosen and parameter.name not in self.given

    def carry_out(self, seat: int | None) -> Asking[Row]:
        level, count = 0, len(self.action.parameters)
        while level < count and (ask := self.question(seat, level)):
            answer = yield ask
            value = ask.values[answer] if type(answer) is int else answer
            self.row[FIRST_PARAMETER + ask.level] = value
            seat, level = ask.seat, ask.level + 1
        self.machine.memo = None
        return (yield from self.run())

    def _confirms(self, level: int) -> bool:
        """Whether to ask for a parameter that has only one option."""
        parameter, *later = self.action.parameters[level:]
        return parameter.name not in self.given and (
            parameter.is_open
            or self.machine.script is not None
            or not any(map(self._is_choice, later))
        )

    def run(self) -> Asking[Row]:
        record_use(self.machine, self.rule, self.row[PROVIDER])
        running: Asking[Row] = self.action.run(self.machine, self.row)
        return running


class ParameterAsk(Ask):
    __slots__ = ("_candidates", "attempt", "level")
    topic = "parameter"

    def __init__(
        self, seat: int, attempt: Attempt, level: int, every: Sequence[Any], legal: Sequence[Any]
    ) -> None:
        self.seat, self.values, self.size = seat, legal, len(legal)
        self.attempt, self.level, self._candidates = attempt, level, every
        self.shape, self.decline = attempt.action.parameters[level].shape, None

    def prompt(self) -> str:
        parameter = self.attempt.action.parameters[self.level]
        return f"{self.attempt.label()}: choose the {spoken(parameter.name)}"

    def label(self, value: Any) -> str:
        attempt = self.attempt
        showing = attempt.action.parameters[self.level].showing
        # A label may rely on the requirements, so what fails them goes by its plain name.
        if showing is None or (value not in self.values and self.shape.name != "point"):
            return show(attempt.machine, value, self.shape)
        return str(showing(attempt.machine, attempt.row, value))

    def refusals(self) -> list[tuple[Any, str]]:
        refused = [value for value in self._candidates if value not in self.values]
        return [(value, self.attempt.refusal_of(self.level, value).reason) for value in refused]

    @property
    def judge(self) -> Callable[[tuple[int, int]], str | None] | None:
        parameter = self.attempt.action.parameters[self.level]
        return (
            self._judge if parameter.is_open and parameter.name not in self.attempt.given else None
        )

    def _judge(self, point: tuple[int, int]) -> str | None:
        if self.attempt.accepts(self.level, point):
            return None
        return self.attempt.refusal_of(self.level, point).reason


def _attempts(machine: Machine, cells: tuple[int, ...], given: Given) -> list[Attempt]:
    """The actions in play that the offer is about. Another thing's own actions are not."""
    listed: Iterable[Listing] = machine.cells[cells[0]]
    if len(cells) > 1:
        listed = {each[0]: each for cell in cells for each in machine.cells[cell]}.values()
    found = []
    for _, applies, provider, rule in listed:
        machine.fuel -= 1
        if applies(machine, provider, given):
            found.append(Attempt(machine, rule, provider, given))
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
    attempts = _attempts(machine, cells, given)
    legal, index = [], 0
    for attempt in attempts:
        if attempt.is_legal():
            legal.append(attempt)
    seat = machine.seat_of(*chooser) if legal else 0
    if legal and (decline is not None or not is_forced(machine, len(legal))):
        index = yield _action_menu(seat, attempts, legal, prompt, decline)
    elif legal and machine.on_forced:
        machine.on_forced(_action_menu(seat, attempts, legal, prompt, None))
    if index == len(legal):
        machine.memo = None
        return False
    yield from legal[index].carry_out(seat)
    return True


def _action_menu(
    seat: int,
    attempts: list[Attempt],
    legal: list[Attempt],
    prompt: Callable[[], str],
    decline: str | None,
) -> Ask:
    def refusals() -> list[tuple[Any, str]]:
        refused = [(attempt, attempt.refusal()) for attempt in attempts if attempt not in legal]
        return [(attempt, why.reason) for attempt, why in refused if not why.is_want_of_options]

    return Menu(seat, "action", legal, OTHER, prompt, Attempt.label, decline, refusals)


def perform(machine: Machine, cells: tuple[int, ...], given: Given, name: str) -> Asking[Row]:
    for attempt in _attempts(machine, cells, given):
        if attempt.is_legal():
            return (yield from attempt.carry_out(None))
    raise RuleError(
        f"{name} is refused: {refusal(machine, cells, given)}",
        f"test `{name}(...) is allowed` first, or use `offer`",
    )


def is_allowed(machine: Machine, cells: tuple[int, ...], given: Given) -> bool:
    return any(map(Attempt.is_legal, _attempts(machine, cells, given)))


def refusal(machine: Machine, cells: tuple[int, ...], given: Given) -> str | None:
    attempts = _attempts(machine, cells, given)
    if any(map(Attempt.is_legal, attempts)):
        return None
    refusals = [attempt.refusal() for attempt in attempts]
    nobody = Refusal(0, "nothing in play provides it")
    return max(refusals, key=lambda refusal: refusal.depth, default=nobody).reason
