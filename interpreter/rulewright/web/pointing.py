"""What the current question lets a player do with the place that they point at, and why not.

In a menu of actions this looks through each action's parameters, so that pointing at a target finds
every way to act on it. No action is run.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.engine.actions import Attempt, ParameterAsk
from rulewright.engine.errors import Refused
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.program import ActionParameter, Asking, Shape
from rulewright.engine.questions import Ask
from rulewright.engine.run import guarded
from rulewright.engine.views import visible
from rulewright.game import Game, run_of
from rulewright.game.game import Answer
from rulewright.game.scene import Area, area_of

# A long list that comes before the place, such as every ally, is left to the menus.
_WIDEST_FAN = 6
_MOST_REFUSALS = 4


class Target(NamedTuple):
    things: tuple[int, ...] = ()
    point: tuple[int, int] | None = None
    square: tuple[int, int] | None = None

    def values(self, shape: Shape) -> tuple[Any, ...]:
        """What it could mean to a question about values of that shape."""
        if shape.name == "thing":
            return self.things
        value = {"point": self.point, "square": self.square}.get(shape.name)
        return () if value is None else (value,)


class Way(NamedTuple):
    label: str
    detail: str = ""
    answers: tuple[Answer, ...] = ()  # a refusal has none
    reason: str = ""
    aimed: bool = False  # it is about a thing, and not merely about where that stands


class _Trial(Attempt):
    """A copy of an attempt that asks the same questions, and then does nothing."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.machine, attempt.rule, attempt.row[PROVIDER], attempt.given)

    def run(self) -> Asking[Row]:
        yield from ()
        return self.row


def ways_at(game: Game, target: Target) -> list[Way]:
    """The legal ways first, and among them those aimed at a thing."""
    run = run_of(game)
    if (ask := run.ask) is None:
        return []
    with guarded(run.machine):
        found = _in_menu(ask, target) if ask.topic == "action" else _direct(ask, target, "", ())
        ways = list(dict.fromkeys(found))
    ways.sort(key=lambda way: not way.aimed)
    return [x for x in ways if x.answers] + [x for x in ways if not x.answers][:_MOST_REFUSALS]


def areas_after(game: Game, answers: Sequence[Answer]) -> list[Area]:
    """The overlays that the spotlit thing gains `during` the action that these answers complete."""
    run = run_of(game)
    ask = run.ask
    if ask is None or ask.topic not in ("action", "parameter") or answers[0] == len(ask.values):
        return []
    with guarded(run.machine):
        trial, unanswered = _try_out(ask, answers)
    view = visible(run, ask.seat)
    with guarded(view):
        lit = view.value("spotlight")
        if unanswered or lit is None or trial.action.running is None:
            return []
        before = [area_of(x) for x in view.value("overlays", lit) or () if x]
        view.cells[trial.action.running] = trial.row
        during = [area_of(x) for x in view.value("overlays", lit) or () if x]
    return [area for area in during if area not in before]


def _direct(ask: Ask, target: Target, label: str, before: tuple[Answer, ...]) -> Iterator[Way]:
    aimed = ask.shape.name == "thing"
    for value in target.values(ask.shape):
        if value in ask.values:
            yield Way(label, ask.label(value), (*before, ask.values.index(value)), "", aimed)
        elif ask.judge is None:
            reasons = [reason for refused, reason in ask.refusals() if refused == value]
            yield from (Way(label, reason=reason, aimed=aimed) for reason in reasons)
        elif (reason := ask.judge(value)) is None:
            yield Way(label, ask.label(value), (*before, value))
        else:
            yield Way(label, reason=reason)


def _in_menu(ask: Ask, target: Target) -> Iterator[Way]:
    for index, attempt in enumerate(ask.values):
        yield from _through(ask, target, attempt.label(), (index,))
    for attempt, reason in ask.refusals():
        # An action that fails before its first parameter says nothing about any one thing.
        if attempt.refusal()[0] and (own := _refusal_about(_Trial(attempt), target.things)):
            yield Way(attempt.label(), reason=own, aimed=True)
        elif any(_takes_place(each, target) for each in attempt.action.parameters):
            yield Way(attempt.label(), reason=reason)


def _takes_place(parameter: ActionParameter, target: Target) -> bool:
    is_place = parameter.is_chosen and parameter.shape.name != "thing"
    return is_place and bool(target.values(parameter.shape))


def _through(menu: Ask, target: Target, label: str, answers: tuple[int, ...]) -> Iterator[Way]:
    _, ask = _try_out(menu, answers)
    if ask is None:
        return
    ways = list(_direct(ask, target, label, answers))
    yield from ways
    if not ways and len(ask.values) <= _WIDEST_FAN and ask.shape.name not in ("point", "square"):
        for index, name in enumerate([ask.label(value) for value in ask.values]):
            yield from _through(menu, target, f"{label}: {name}", (*answers, index))


def _try_out(ask: Ask, answers: Sequence[Answer]) -> tuple[Attempt, Ask | None]:
    """The action that these answers fill in, and what it would ask next."""
    if isinstance(ask, ParameterAsk):
        trial, settled = _Trial(ask.attempt), ask.attempt.row[FIRST_PARAMETER:][: ask.level]
    else:
        trial, settled, answers = _Trial(_picked(ask.values, answers[0])), [], answers[1:]
    filling = trial.carry_out(ask.seat)
    try:
        asked = next(filling)
        while isinstance(asked, ParameterAsk) and asked.level < len(settled):
            value = settled[asked.level]
            asked = filling.send(asked.values.index(value) if value in asked.values else value)
        for answer in answers:
            if isinstance(answer, int):
                _picked(asked.values, answer)
            elif asked.judge is None or asked.judge(answer) is not None:
                raise Refused("that point is not allowed")
            asked = filling.send(answer)
    except StopIteration:
        return trial, None
    return trial, asked


def _picked(values: Sequence[Any], answer: Answer) -> Any:
    if not isinstance(answer, int) or not 0 <= answer < len(values):
        raise Refused("that is not one of the options")
    return values[answer]


def _refusal_about(attempt: Attempt, things: tuple[int, ...], level: int = 0) -> str | None:
    """Why a refused action will not take one of these, if it gets as far as considering it."""
    if level == len(attempt.action.parameters):
        return None
    parameter, candidates = attempt.action.parameters[level], attempt.candidates(level)
    if parameter.is_chosen and parameter.shape.name == "thing":
        for thing in things:
            if thing in candidates:
                return attempt.refusal_of(level, thing)[1]
    for value in candidates[:_WIDEST_FAN]:
        attempt.row[FIRST_PARAMETER + level] = value
        passes = parameter.gate is None or parameter.gate(attempt.machine, attempt.row) is None
        if passes and (reason := _refusal_about(attempt, things, level + 1)):
            return reason
    return None
