"""The question of which action to take.

Testing every action is a large part of a game's cost. So a fork that replays the turn is told what
its menus held. And a player who picks by lot may draw actions until one is legal, after which that
seat's menus are listed only if somebody reads them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from typing import Any, NamedTuple

from rulewright.engine import limits
from rulewright.engine.attempts import Attempt
from rulewright.engine.layout import HOLDER, PROVIDER
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, CompiledRule
from rulewright.engine.questions import OTHER, Ask, is_forced
from rulewright.engine.run import guarded
from rulewright.engine.secrets import is_masked

_WORTH_DRAWING = 6  # actions to test
_MOST_KEPT = 100  # menus of one turn


class Legal(NamedTuple):
    """The places of the legal ones among a menu's actions. So many of the first are proven."""

    places: list[int]
    proven: int


@dataclass(frozen=True, slots=True)
class Drawn:
    """An answer that counts among all of a menu's actions, legal or not. One past them declines."""

    place: int


def menu_of(
    machine: Machine,
    attempts: list[Attempt],
    chooser: tuple[int | None, ...],
    prompt: Callable[[], str],
    decline: str | None,
) -> ActionMenu | None:
    """There is none if no action is legal."""
    possible: Iterable[int] = range(len(attempts))
    is_counted = len(attempts) > 1  # a sole action gets a menu in some runs, and not in others
    legal = next(machine.replayed_menus, None) if is_counted else None
    if legal is None and (drawing := machine.drawing) and _may_be_drawn(attempts):
        enough = 2 if decline is None else 1  # to make a choice
        possible = drawing.possible(attempts, enough)
        if len(possible) >= enough and (seat := machine.seat_of(*chooser)) in drawing.seats:
            _keep(machine, None)
            return UnlistedMenu(seat, attempts, possible, prompt, decline)
    legal = legal or _legal(attempts, possible)
    if is_counted:
        _keep(machine, legal)
    if not legal.places:
        return None
    return ActionMenu(machine.seat_of(*chooser), attempts, legal, prompt, decline)


def _legal(attempts: list[Attempt], possible: Iterable[int]) -> Legal:
    proven, hopeful = [], []
    for place in possible:
        if (attempt := attempts[place]).is_proven():
            proven.append(place)
        elif attempt.action.last_open >= 0 and attempt.is_hopeful():
            hopeful.append(place)
    return Legal(proven + hopeful, len(proven))


def _keep(machine: Machine, legal: Legal | None) -> None:
    if len(machine.menus) < _MOST_KEPT:
        machine.menus += (legal,)


def _may_be_drawn(attempts: list[Attempt]) -> bool:
    """Not where there are secrets, nor where two copies of a card may count as one option."""
    if len(attempts) < _WORTH_DRAWING or attempts[0].machine.program.secrets:
        return False
    things = attempts[0].machine.things
    sources = {(attempt.rule, things[attempt.row[PROVIDER]][HOLDER]) for attempt in attempts}
    return len(sources) == len(attempts)


@dataclass(slots=True)
class Drawing:
    """Who drew their last action by lot, and the most steps that each action has taken to test."""

    seats: set[int] = field(default_factory=set)
    steps: dict[CompiledRule, int] = field(default_factory=dict)

    def possible(self, attempts: list[Attempt], enough: int) -> list[int]:
        """Tests the cheapest until enough are legal. Gives the places of all but the refused."""
        machine, steps = attempts[0].machine, self.steps
        costs, refused = [steps.get(attempt.rule, 0) for attempt in attempts], set()
        for place in sorted(places := range(len(attempts)), key=costs.__getitem__):
            fuel = machine.fuel
            if attempts[place].is_legal():
                enough -= 1
            else:
                refused.add(place)
            steps[attempts[place].rule] = max(costs[place], fuel - machine.fuel)
            if not enough:
                break
        return [*filterfalse(refused.__contains__, places)]


class ActionMenu(Ask):
    __slots__ = ("_prompt", "_proven", "attempts")
    topic = "action"

    def __init__(
        self,
        seat: int,
        attempts: list[Attempt],
        legal: Legal,
        prompt: Callable[[], str],
        decline: str | None,
    ) -> None:
        self.seat, self.shape, self.decline = seat, OTHER, decline
        self.values = [*map(attempts.__getitem__, legal.places)]
        self.size = len(self.values) + (decline is not None)
        self.attempts, self._proven, self._prompt = attempts, legal.proven, prompt

    @property
    def proven(self) -> int:
        return self._proven

    def prompt(self) -> str:
        return self._prompt()

    def label(self, value: Attempt) -> str:
        return value.label()

    def refusals(self) -> list[tuple[Any, str]]:
        seen = [each for each in self.attempts if not is_masked(each.machine, each.row[PROVIDER])]
        refused = [(each, each.refusal()) for each in seen if each not in self.values]
        return [(attempt, why.reason) for attempt, why in refused if not why.is_want_of_options]

    def may_be_drawn(self) -> bool:
        return _may_be_drawn(self.attempts)

    def draw(self, below: Callable[[int], int]) -> Drawn:
        """Every option is as likely as the next. Whether the menu is listed makes no difference."""
        places = [*range(len(self.attempts) + (self.decline is not None))]
        while True:
            place = places.pop(below(len(places)))
            if place == len(self.attempts) or self._offers(place):
                return Drawn(place)

    def _offers(self, place: int) -> bool:
        return self.attempts[place] in self.values

    def asked(self) -> Asking[Attempt | None]:
        machine = self.attempts[0].machine
        if self._is_forced(machine):
            if machine.on_forced:
                machine.on_forced(self)
            return self.meant(0)
        answer = yield self
        if type(answer) is Drawn:
            machine.drawing = machine.drawing or Drawing()
            machine.drawing.seats.add(self.seat)
        elif machine.drawing:
            machine.drawing.seats.discard(self.seat)
        return self.meant(answer)

    def _is_forced(self, machine: Machine) -> bool:
        return is_forced(machine, self.size)

    def meant(self, answer: int | Drawn) -> Attempt | None:
        """The action that an answer picks, unless it declines."""
        among, place = (
            (self.values, answer) if isinstance(answer, int) else (self.attempts, answer.place)
        )
        return among[place] if place < len(among) else None


class UnlistedMenu(ActionMenu):
    """It is known to offer a choice, and no more."""

    def __init__(
        self,
        seat: int,
        attempts: list[Attempt],
        possible: list[int],
        prompt: Callable[[], str],
        decline: str | None,
    ) -> None:
        self.seat, self.shape, self.decline = seat, OTHER, decline
        self.attempts, self._possible, self._prompt = attempts, possible, prompt

    @cached_property
    def _listing(self) -> Legal:
        with self._testing():
            return _legal(self.attempts, self._possible)

    @cached_property
    def values(self) -> list[Attempt]:  # type: ignore[override]
        return [self.attempts[place] for place in self._listing.places]

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        return len(self.values) + (self.decline is not None)

    @property
    def proven(self) -> int:
        return self._listing.proven

    def may_be_drawn(self) -> bool:
        return True

    def draw(self, below: Callable[[int], int]) -> Drawn:
        with self._testing():
            return super().draw(below)

    def _is_forced(self, machine: Machine) -> bool:
        return False

    def _offers(self, place: int) -> bool:
        return place in self._possible and self.attempts[place].is_legal()

    @contextmanager
    def _testing(self) -> Iterator[None]:
        machine = self.attempts[0].machine
        with guarded(machine):
            yield
        machine.spent += limits.STEPS - machine.fuel


def place_among_options(ask: Ask, answer: Drawn) -> int:
    assert isinstance(ask, ActionMenu)
    meant = ask.meant(answer)
    return len(ask.values) if meant is None else ask.values.index(meant)
