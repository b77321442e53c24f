"""The question of which action to take.

Testing every action is a large part of a random game's cost. So a player who picks by lot may draw
actions until one is legal, and that seat's next menus are listed only if somebody reads them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulewright.engine import limits
from rulewright.engine.attempts import Attempt
from rulewright.engine.layout import HOLDER, PROVIDER
from rulewright.engine.machine import Machine
from rulewright.engine.program import Asking, CompiledRule
from rulewright.engine.questions import OTHER, Ask, is_forced
from rulewright.engine.run import guarded
from rulewright.engine.secrets import is_masked

_WORTH_DRAWING = 6  # actions to test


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
    possible = attempts
    if (drawing := machine.drawing) and _may_be_drawn(attempts):
        enough = 2 if decline is None else 1  # to make a choice
        possible = drawing.possible(attempts, enough)
        if len(possible) >= enough and (seat := machine.seat_of(*chooser)) in drawing.seats:
            return UnlistedMenu(seat, attempts, possible, prompt, decline)
    legal, proven = _listed(possible)
    if not legal:
        return None
    return ActionMenu(machine.seat_of(*chooser), attempts, legal, proven, prompt, decline)


def _listed(attempts: list[Attempt]) -> tuple[list[Attempt], int]:
    """The legal ones, and how many of the first of those are proven."""
    proven, hopeful = [], []
    for attempt in attempts:
        if attempt.is_proven():
            proven.append(attempt)
        elif attempt.action.last_open >= 0 and attempt.is_hopeful():
            hopeful.append(attempt)
    return proven + hopeful, len(proven)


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
    steps: Counter[CompiledRule] = field(default_factory=Counter)

    def possible(self, attempts: list[Attempt], enough: int) -> list[Attempt]:
        """Tests the cheapest until enough are legal, and leaves out those that were not."""
        machine, steps, left = attempts[0].machine, self.steps, attempts[:]
        for attempt in sorted(attempts, key=lambda attempt: steps[attempt.rule]):
            fuel = machine.fuel
            if attempt.is_legal():
                enough -= 1
            else:
                left.remove(attempt)
            steps[attempt.rule] = max(steps[attempt.rule], fuel - machine.fuel)
            if not enough:
                break
        return left


class ActionMenu(Ask):
    __slots__ = ("_prompt", "_proven", "attempts")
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
        self.attempts, self._proven, self._prompt = attempts, proven, prompt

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
            if place == len(self.attempts) or self._offers(self.attempts[place]):
                return Drawn(place)

    def _offers(self, attempt: Attempt) -> bool:
        return attempt in self.values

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
        possible: list[Attempt],
        prompt: Callable[[], str],
        decline: str | None,
    ) -> None:
        self.seat, self.shape, self.decline = seat, OTHER, decline
        self.attempts, self._possible, self._prompt = attempts, possible, prompt

    @cached_property
    def _listing(self) -> tuple[list[Attempt], int]:
        with self._testing():
            return _listed(self._possible)

    @cached_property
    def values(self) -> list[Attempt]:  # type: ignore[override]
        return self._listing[0]

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        return len(self.values) + (self.decline is not None)

    @property
    def proven(self) -> int:
        return self._listing[1]

    def may_be_drawn(self) -> bool:
        return True

    def draw(self, below: Callable[[int], int]) -> Drawn:
        with self._testing():
            return super().draw(below)

    def _is_forced(self, machine: Machine) -> bool:
        return False

    def _offers(self, attempt: Attempt) -> bool:
        return attempt in self._possible and attempt.is_legal()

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
