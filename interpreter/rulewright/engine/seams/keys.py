"""Names for a question's options, and a digest of the question itself.

Both are made of what a pack's author named, never of a position in a menu or of the compiler's
numbering, so a save can hold them. Changing how they are made changes the save format.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from typing import Any

from rulewright.engine import limits
from rulewright.engine.attempts import Attempt, ParameterAsk
from rulewright.engine.errors import FAULTS
from rulewright.engine.layout import (
    CARD,
    FIRST_PARAMETER,
    GAME,
    HOLDER,
    NAME,
    PARTS,
    PLAYER,
    PROVIDER,
)
from rulewright.engine.machine import Machine
from rulewright.engine.program import Shape
from rulewright.engine.questions import OTHER, Ask, Point
from rulewright.engine.seams.menus import offered_to, place_of_back
from rulewright.engine.secrets import is_hidden

YES, NO = "answer:yes", "answer:no"
_POINT = re.compile(r"point:(-?[0-9]{1,15}),(-?[0-9]{1,15})")


def point_key(point: Point) -> str:
    return f"point:{point[0]},{point[1]}"


def point_in(key: str) -> Point | None:
    found = _POINT.fullmatch(key)
    return (int(found[1]), int(found[2])) if found else None


class Namer:
    """Names one question while its machine waits at it, as the asked seat knows things."""

    def __init__(self, machine: Machine, ask: Ask) -> None:
        self._machine, self._ask = machine, ask
        self._offered = offered_to(ask, ask.seat)

    def _begin(self) -> None:
        """Keys and digest each start afresh, so that their order does not matter."""
        self._numbers: dict[int, int] = {}
        self._hidden: dict[int, bool] = {}
        self._fuel = limits.STEPS  # for all the rules that it reads

    def keys(self) -> list[str]:
        """One for each option. Those that nothing else tells apart are numbered as they come."""
        self._begin()
        ask, repeats = self._ask, dict[str, int]()
        for value in ask.values:
            key = name = self._option(value)
            while key in repeats:
                repeats[name] += 1
                key = f"{name} ({repeats[name]})"
            repeats[key] = 1
        return [*repeats, NO][: ask.size]

    def digest(self) -> str:
        """It says who is asked about what, and when, but not what is on offer."""
        self._begin()
        about = [self._machine.game_field("round"), self._ask.topic, *self._subject()]
        return sha256(" ".join(map(ascii, about)).encode()).hexdigest()[:8]

    def _subject(self) -> list[Any]:
        ask = self._ask
        if isinstance(ask, ParameterAsk):
            settled = zip(
                ask.attempt.action.parameters[: ask.level],
                ask.attempt.row[FIRST_PARAMETER:],
                strict=False,
            )
            earlier = [self._value(value, parameter.shape) for parameter, value in settled]
            return [self._action(ask.attempt), *earlier]
        if ask.topic == "may":
            return [ask.seat, *sorted(map(self._option, ask.values))]
        if ask.topic == "action":
            attempt = ask.values[0]
            shapes = {parameter.name: parameter.shape for parameter in attempt.action.parameters}
            passed = [
                self._value(value, shapes.get(name, OTHER))
                for name, values in attempt.given.items()
                for value in values
            ]
            return [ask.seat, *sorted(passed)]
        with self._aside():
            return [ask.seat, ask.prompt()]
        return [ask.seat]

    def _option(self, value: Any) -> str:
        ask = self._ask
        if ask.topic == "action":
            return f"action:{self._action(value)}"
        if ask.topic == "may":
            rule, bearer = value
            return f"rule:{self._provided(rule.label, bearer)}"
        if ask.shape is OTHER:
            return YES
        return f"{ask.shape.name}:{self._value(value, ask.shape)}"

    def _action(self, attempt: Attempt) -> str:
        return self._provided(attempt.action.name, attempt.row[PROVIDER])

    def _provided(self, name: str, provider: int) -> str:
        if self._is_hidden(provider):
            return self._thing(provider)
        return name if provider == GAME else f"{name}@{self._thing(provider)}"

    def _value(self, value: Any, shape: Shape) -> str:
        match shape.name, value:
            case _, None:
                return "none"
            case "thing" | "place", int():
                return self._thing(value)
            case "point" | "square" | "place", (int(), int()):
                return f"{value[0]},{value[1]}"
            case "scale", _:
                return shape.members[int(value)]
            case "truth", _:
                return "true" if value else "false"
            case "list", _:
                return f"[{'; '.join(self._value(item, shape.item or OTHER) for item in value)}]"
            case "number" | "length" | "text", _:
                return str(value)
        return "unnamed"

    def _thing(self, thing: int) -> str:
        """`Player 2/Grunt#3/Rifle#1` is the rifle of the third Grunt that the player has had."""
        things, path = self._machine.things, list[str]()
        if self._is_hidden(thing):
            with self._aside():
                self._machine.spend(1)
                if place := place_of_back(self._machine, thing, self._offered):
                    return f"hidden@{place[0]},{place[1]}"
            return "hidden"
        while thing >= len(self._machine.program.cards) and things[thing][PLAYER] != thing:
            row = things[thing]
            if path and self._is_hidden(thing):
                return "/".join(["hidden", *reversed(path)])
            path.append(f"{things[row[CARD]][NAME]}#{self._number(thing)}")
            if (owner := row[HOLDER] or row[PLAYER]) is None or len(path) > limits.DEPTH:
                return "/".join(reversed(path))
            thing = owner
        if thing < len(self._machine.program.cards):
            return "/".join([things[thing][NAME], *reversed(path)])
        return "/".join([f"Player {self._machine.seat_of(thing) + 1}", *reversed(path)])

    def _number(self, thing: int) -> int:
        """Its place, by age, among its owner's copies of its card. Hidden ones do not count."""
        if thing not in self._numbers:
            machine, own = self._machine, self._machine.things[thing]
            things, card, holder = machine.things, own[CARD], own[HOLDER]
            if holder is None:
                copies = self._copies[card, own[PLAYER]]
            else:
                parts = {thing, *things[holder][PARTS]}
                copies = sorted(part for part in parts if things[part][CARD] == card)
            seen = [each for each in copies if not self._is_hidden(each)]
            self._numbers |= {each: number for number, each in enumerate(seen, 1)}
        return self._numbers[thing]

    @cached_property
    def _copies(self) -> dict[tuple[int, int | None], list[int]]:
        """By card and player."""
        things, copies = self._machine.things, defaultdict(list)
        for thing in range(len(self._machine.program.cards), len(things)):
            copies[things[thing][CARD], things[thing][PLAYER]].append(thing)
        return copies

    def _is_hidden(self, thing: int) -> bool:
        """A thing whose rule breaks, or for which no budget is left, is not given away."""
        machine = self._machine
        if machine.program.secrets is None:
            return False
        if thing not in self._hidden:
            self._hidden[thing] = True
            with self._aside():
                machine.spend(1)
                viewer = machine.all("Player")[self._ask.seat]
                self._hidden[thing] = is_hidden(machine, thing, [viewer])
        return self._hidden[thing]

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """Reads a rule at no cost to the game. One that breaks must not prevent a save."""
        machine = self._machine
        before = machine.fuel, machine.checking, machine.depth
        machine.fuel = self._fuel
        with suppress(*FAULTS):
            yield
        self._fuel = machine.fuel
        machine.fuel, machine.checking, machine.depth = before
