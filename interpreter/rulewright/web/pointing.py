"""What the current question lets a player do with the place that they point at, and why not.

In a menu of actions this looks through each action's parameters, so that pointing at a target finds
every way to act on it. No action is run.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.engine.program import ActionParameter, Shape
from rulewright.engine.seams import Ask, Machine, guarded
from rulewright.engine.seams.menus import shown_options
from rulewright.engine.seams.parameters import Move, follow, refusal_about, things_named
from rulewright.engine.seams.things import outermost
from rulewright.engine.seams.views import is_masked, visible
from rulewright.game import Game, run_of
from rulewright.game.record import Answer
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


def ways_at(game: Game, target: Target) -> list[Way]:
    """The legal ways first, and among them those aimed at a thing."""
    run = run_of(game)
    if (ask := run.ask) is None:
        return []
    with guarded(run.machine):
        is_menu = ask.topic == "action"
        found = _in_menu(run.machine, ask, target) if is_menu else _direct(ask, target, "", ())
        ways = list(dict.fromkeys(found))
    ways.sort(key=lambda way: not way.aimed)
    legal: dict[tuple[str, str], Way] = {}
    for way in ways:  # a target may stand for its identical twins as well
        if way.answers:
            legal.setdefault((way.label, way.detail), way)
    return [*legal.values(), *[way for way in ways if not way.answers][:_MOST_REFUSALS]]


def things_asked_about(game: Game) -> list[int]:
    """What an action has settled on before its next choice, or whose optional rule is offered."""
    machine, ask = run_of(game).machine, run_of(game).ask
    if ask is None:
        return []
    with guarded(machine):
        if ask.topic == "action" and ask.proven:
            named = _named(follow(machine, ask, [0]))
        elif ask.topic == "may":
            named = [outermost(machine, bearer) for _, bearer in ask.values]
        else:
            named = things_named(ask)
        return [thing for thing in named if not is_masked(machine, thing)]


def _named(reached: Ask | Move) -> list[int]:
    return reached.things if isinstance(reached, Move) else things_named(reached)


def areas_after(game: Game, answers: Sequence[Answer]) -> list[Area]:
    """The overlays that the spotlit thing gains `during` the action that these answers complete."""
    run = run_of(game)
    ask = run.ask
    if ask is None or ask.topic not in ("action", "parameter") or answers[0] == len(ask.values):
        return []
    with guarded(run.machine):
        move = follow(run.machine, ask, answers)
    view = visible(run, ask.seat)
    with guarded(view):
        if not isinstance(move, Move) or (lit := view.value("spotlight")) is None:
            return []
        before, during = (
            [area_of(place) for place in position.value("overlays", lit) or () if place]
            for position in (view, move.under_way(view))
        )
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


def _in_menu(machine: Machine, ask: Ask, target: Target) -> Iterator[Way]:
    for index in shown_options(machine, ask):
        if index < len(ask.values):
            yield from _through(machine, ask, (index,), target, ask.label(ask.values[index]))
    for refused, reason in ask.refusals():
        if own := refusal_about(refused, target.things, _WIDEST_FAN):
            yield Way(ask.label(refused), reason=own, aimed=True)
        elif any(_takes_place(each, target) for each in refused.action.parameters):
            yield Way(ask.label(refused), reason=reason)


def _takes_place(parameter: ActionParameter, target: Target) -> bool:
    is_place = parameter.is_chosen and parameter.shape.name != "thing"
    return is_place and bool(target.values(parameter.shape))


def _through(
    machine: Machine, menu: Ask, answers: tuple[int, ...], target: Target, label: str
) -> Iterator[Way]:
    ask = follow(machine, menu, answers)
    # A thing that is the only one to choose is never asked for. The first named is who acts.
    named = _named(ask)[1:]
    if len(answers) == 1 and any(thing in target.things for thing in named):
        if isinstance(ask, Move) or ask.judge or not 0 < len(ask.values) <= _WIDEST_FAN:
            yield Way(label, "", answers, aimed=True)
        else:
            for index, name in enumerate([ask.label(value) for value in ask.values]):
                yield Way(label, name, (*answers, index), aimed=True)
        return
    if isinstance(ask, Move):
        return
    ways = list(_direct(ask, target, label, answers))
    yield from ways
    if not ways and len(ask.values) <= _WIDEST_FAN and ask.shape.name not in ("point", "square"):
        for index, name in enumerate([ask.label(value) for value in ask.values]):
            yield from _through(machine, menu, (*answers, index), target, f"{label}: {name}")
