"""Fills in one action's parameters, listing only the values with which it can be completed.

An action that takes any point is the exception. Nobody can try every point, so it is hopeful
until something other than its point rules it out, and a player who then finds none may go back.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from rulewright.engine.departed import have_left
from rulewright.engine.errors import RuleError
from rulewright.engine.layout import BODY, FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.listings import record_use, uses_left
from rulewright.engine.machine import Machine
from rulewright.engine.operators import without
from rulewright.engine.points import found_points
from rulewright.engine.program import Action, ActionParameter, Asking, CompiledRule
from rulewright.engine.questions import Ask, Point
from rulewright.engine.secrets import is_masked, name_of
from rulewright.engine.showing import show
from rulewright.names import spoken

# The values that an offer allows for each parameter it names.
Given = dict[str, Sequence[Any]]
_GO_BACK = "Go back"
_FOUND = 4  # points to list in place of the suggested ones


class Refusal(NamedTuple):
    depth: int  # how far the attempt got: the reason from the deepest is the most telling
    reason: str
    is_want_of_options: bool = False  # too obvious to be worth a line in a menu


class Attempt:
    """One provider's action, with as many parameters filled in as have been settled."""

    __slots__ = ("action", "dead_ends", "given", "machine", "row", "rule")

    def __init__(
        self,
        machine: Machine,
        rule: CompiledRule,
        provider: int,
        given: Given,
        dead_ends: tuple[Row, ...] | None = None,
    ) -> None:
        assert rule.action is not None
        self.machine, self.rule, self.given = machine, rule, given
        self.action: Action = rule.action
        self.row = self.action.blank[:]
        self.row[PROVIDER] = provider
        # The arguments with which a player went back from its point. Only an offer lets them.
        self.dead_ends = dead_ends

    def copy(self, machine: Machine, row: Row) -> Attempt:
        twin = Attempt(machine, self.rule, row[PROVIDER], self.given, self.dead_ends)
        twin.row = row[:]
        return twin

    def candidates(self, level: int) -> Sequence[Any]:
        parameter = self.action.parameters[level]
        found: Sequence[Any] = parameter.candidates(self.machine, self.row, self.given)
        return found

    def is_legal(self) -> bool:
        return self.is_proven() or self.is_hopeful()

    def is_proven(self) -> bool:
        """Whether it can be completed from the pack's own lists."""
        if self.rule.limit is None or uses_left(self.machine, self.rule, self.row[PROVIDER]):
            return self.action.completes(self.machine, self.row, self.given)
        return False

    def accepts(self, level: int, value: Any) -> bool:
        self.row[FIRST_PARAMETER + level] = value
        completes = self.action.parameters[level].completes
        return completes is None or completes(self.machine, self.row, self.given)

    def is_hopeful(self) -> bool:
        """Whether a point that is not suggested may complete it."""
        machine, action = self.machine, self.action
        return (
            action.last_open >= 0
            and uses_left(machine, self.rule, self.row[PROVIDER])
            and not (action.gate and action.gate(machine, self.row))
            and self._has_hope(0)
        )

    def _has_hope(self, level: int) -> bool:
        if level > self.action.last_open:
            return False
        if not self.takes_point(level):
            return any(self.may_accept(level, value) for value in self.candidates(level))
        if self.dead_ends is None:
            return bool(self._found_points(level, 1))
        return self.row[: FIRST_PARAMETER + level] not in self.dead_ends

    def may_accept(self, level: int, value: Any) -> bool:
        """Whether some later point that is not suggested may make this value legal."""
        self.machine.spend(1)
        is_early = level < self.action.last_open
        return is_early and not self.failure(level, value) and self._has_hope(level + 1)

    def takes_point(self, level: int) -> bool:
        parameter = self.action.parameters[level]
        return parameter.is_open and parameter.name not in self.given

    def _found_points(self, level: int, most: int) -> list[Point]:
        def accepts(point: Point) -> bool:
            return self.accepts(level, point) or (may_wait and self.may_accept(level, point))

        # Only in an offer, or else each try would start another search.
        may_wait = self.dead_ends is not None and level < self.action.last_open
        arguments = zip(self.action.parameters[:level], self.row[FIRST_PARAMETER:], strict=False)
        things = [value for each, value in arguments if each.shape.name == "thing" and value]
        bodies = (self.machine.things[thing][BODY] for thing in things)
        centre = next(((body.x, body.y) for body in bodies if body), None)
        return found_points(self.machine, accepts, centre, self.candidates(level), most)

    def options(self, level: int, candidates: Sequence[Any]) -> tuple[Sequence[Any], int]:
        """The values to list once those before are settled, and how many of them are proven."""
        takes_point = level <= self.action.last_open and self.takes_point(level)
        if len(candidates) == 1 and not takes_point:
            return candidates, 1
        values = candidates
        if self.action.parameters[level].completes is not None:
            self.machine.spend(len(candidates))
            values = [value for value in candidates if self.accepts(level, value)]
        proven = len(values)
        if level < self.action.last_open and proven < len(candidates):
            others = without(self.machine, candidates, values)
            values = [*values, *(value for value in others if self.may_accept(level, value))]
        if takes_point and not values:
            values = self._found_points(level, _FOUND)
        return values, proven

    def refusal(self) -> Refusal:
        limit = self.rule.limit
        if limit is not None and not uses_left(self.machine, self.rule, self.row[PROVIDER]):
            return Refusal(0, f"already used this {limit.period.lower()}")
        if self.action.gate and (failure := self.action.gate(self.machine, self.row)):
            return Refusal(0, self._reason(failure))
        return self._dead_end(0)

    def objection_to(self, earlier: Row) -> Callable[[], str] | None:
        """Takes over the parameters of an earlier attempt, and words why they no longer do."""
        parameters = self.action.parameters
        end = FIRST_PARAMETER + len(parameters)
        self.row[FIRST_PARAMETER:end] = earlier[FIRST_PARAMETER:end]
        actor = self.row[FIRST_PARAMETER]
        if parameters and parameters[0].shape.name == "thing" and have_left(self.machine, (actor,)):
            return lambda: f"{name_of(self.machine, actor)} has left play"
        failure = self.action.gate and self.action.gate(self.machine, self.row)
        for level, parameter in enumerate(parameters):
            if failure:
                break
            value = self.row[FIRST_PARAMETER + level]
            is_listed = parameter.is_chosen and not parameter.is_open
            if is_listed and value not in self.candidates(level):
                return partial(self._cannot_be, parameter, value)
            failure = self.failure(level, value)
        return partial(self._reason, failure) if failure else None

    def _cannot_be(self, parameter: ActionParameter, value: Any) -> str:
        named = show(self.machine, value, parameter.shape)
        return f"{named} cannot be the {spoken(parameter.name)}"

    def failure(self, level: int, value: Any) -> Any:
        """The requirement that this value fails, of those that can be judged so far."""
        self.row[FIRST_PARAMETER + level] = value
        gate = self.action.parameters[level].gate
        return gate and gate(self.machine, self.row)

    def is_masked(self, level: int, value: Any) -> bool:
        is_thing = self.action.parameters[level].shape.name == "thing"
        return is_thing and is_masked(self.machine, value)

    def refusal_of(self, level: int, value: Any) -> Refusal:
        if failure := self.failure(level, value):
            return Refusal(2 * level + 1, self._reason(failure))
        return self._dead_end(level + 1)

    def _dead_end(self, level: int) -> Refusal:
        parameter = self.action.parameters[level]
        self.machine.spend(1)
        if self.row[: FIRST_PARAMETER + level] in (self.dead_ends or ()):
            return Refusal(2 * level, "you have just gone back from it")
        # Why a hidden thing will not do would say what it is.
        seen = [value for value in self.candidates(level) if not self.is_masked(level, value)]
        self.machine.spend(2 * len(seen))
        refusals = [self.refusal_of(level, value) for value in seen]
        if refusals:
            return max(
                refusals, key=lambda refusal: (not refusal.is_want_of_options, refusal.depth)
            )
        if allowed := self.given.get(parameter.name):
            return Refusal(2 * level, self._cannot_be(parameter, allowed[0]))
        return Refusal(2 * level, f"no {spoken(parameter.name)} to choose", True)

    def _reason(self, failure: tuple[Any, int]) -> str:
        reason, bearer = failure
        return str(reason(self.machine, bearer, self.row))

    def label(self, settled: int = 0) -> str:
        if is_masked(self.machine, self.row[PROVIDER]):
            return name_of(self.machine, self.row[PROVIDER])
        if self.rule.showing is None:
            return self.action.name
        # The label may name the parameters before the first choice, so those are filled in.
        for level, parameter in enumerate(self.action.parameters):
            if parameter.is_chosen:
                break
            for value in self.candidates(level)[:1] if level >= settled else ():
                self.row[FIRST_PARAMETER + level] = value
        return str(self.rule.showing(self.machine, self.row[PROVIDER], self.row))

    def question(self, seat: int | None, level: int) -> ParameterAsk | None:
        """Fills in parameters up to the next to ask for: any choice, and always the last."""
        machine, row = self.machine, self.row
        for parameter in self.action.parameters[level:]:
            values = candidates = parameter.candidates(machine, row, self.given)
            proven = len(values)
            if parameter.is_open or (proven > 1 and parameter.completes):
                values, proven = self.options(level, candidates)
            if len(values) > 1 or (parameter.is_chosen and self._confirms(level)):
                seat = self._chooser(None) if seat is None else seat
                return ParameterAsk(seat, self, level, candidates, values, proven)
            if machine.on_forced and (len(candidates) > 1 or self._is_choice(parameter)):
                with suppress(RuleError):  # nobody could ever be asked
                    skipped = ParameterAsk(self._chooser(seat), self, level, candidates, values, 1)
                    machine.on_forced(skipped)
            row[FIRST_PARAMETER + level] = values[0]
            level += 1
        return None

    def _chooser(self, seat: int | None) -> int:
        if seat is None:
            return self.machine.seat_of(self.row[FIRST_PARAMETER], self.row[PROVIDER])
        return seat

    def _is_choice(self, parameter: ActionParameter) -> bool:
        return parameter.is_chosen and parameter.name not in self.given

    def carry_out(self, seat: int | None) -> Asking[Row | None]:
        """Gives nothing if the player goes back."""
        level, count = 0, len(self.action.parameters)
        while level < count and (ask := self.question(seat, level)):
            answer = yield ask
            if answer == len(ask.values):
                first = next(filter(self.takes_point, range(count)))
                self.dead_ends = (*(self.dead_ends or ()), self.row[: FIRST_PARAMETER + first])
                return None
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
        return self.action.run(self.machine, self.row)


class ParameterAsk(Ask):
    __slots__ = ("_candidates", "_proven", "attempt", "level")
    topic = "parameter"

    def __init__(
        self,
        seat: int,
        attempt: Attempt,
        level: int,
        every: Sequence[Any],
        legal: Sequence[Any],
        proven: int,
    ) -> None:
        self.seat, self.values, self.size = seat, legal, len(legal)
        self.attempt, self.level, self._candidates = attempt, level, every
        self.shape, self.decline = attempt.action.parameters[level].shape, None
        self._proven = proven
        if not proven and attempt.dead_ends is not None and attempt.takes_point(level):
            self.decline, self.size = _GO_BACK, self.size + 1

    @property
    def proven(self) -> int:
        return self._proven

    def prompt(self) -> str:
        parameter = self.attempt.action.parameters[self.level]
        return f"{self.attempt.label(self.level)}: choose the {spoken(parameter.name)}"

    def label(self, value: Any) -> str:
        attempt = self.attempt
        showing = attempt.action.parameters[self.level].showing
        if attempt.is_masked(self.level, value):
            return name_of(attempt.machine, value)
        # A label may rely on the requirements, so what fails them goes by its plain name.
        attempt.machine.fuel -= len(self.values) // 128
        if showing is None or (value not in self.values and self.shape.name != "point"):
            return show(attempt.machine, value, self.shape)
        return str(showing(attempt.machine, attempt.row, value))

    def refusals(self) -> list[tuple[Any, str]]:
        refused = without(self.attempt.machine, self._candidates, self.values)
        seen = [value for value in refused if not self.attempt.is_masked(self.level, value)]
        return [(value, self.attempt.refusal_of(self.level, value).reason) for value in seen]

    @property
    def judge(self) -> Callable[[tuple[int, int]], str | None] | None:
        return self._judge if self.attempt.takes_point(self.level) else None

    def _judge(self, point: tuple[int, int]) -> str | None:
        if self.attempt.accepts(self.level, point) or self.attempt.may_accept(self.level, point):
            return None
        return self.attempt.refusal_of(self.level, point).reason
