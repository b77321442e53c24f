"""What lies behind a forecast: the modifiers of each roll, and the optional rules that it assumes.

Both are noted as the real rules are narrated, so they are the transcript's own words and numbers.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import Trial, played
from rulewright.engine import limits
from rulewright.engine.program import Asking
from rulewright.engine.seams import GAME, Ask, Machine, Sourced, Sum, Term, positions, show
from rulewright.engine.seams.things import info, outermost
from rulewright.engine.seams.views import is_hidden
from rulewright.names import spoken

_PLAYS, _STEPS = 24, 300_000


class Roll(NamedTuple):
    owner: int | None  # the first thing on a roster that its value is about
    name: str  # the value's, such as "skill roll (climbing)"
    others: tuple[int, ...]  # the other things on a roster, such as a target
    terms: tuple[Term, ...]
    sources: tuple[Sourced, ...]  # of those terms, with cards in the place of things


class Workings(NamedTuple):
    rolls: list[Roll]  # those that have modifiers, as they first came up
    assumed: list[str]
    declined: list[tuple[str, str]]  # the questions before the first roll, and their answers


class _LoadedDice:
    """Mostly the first or last face, so that a few plays reach what follows a rare hit or miss."""

    def __init__(self, machine: Machine, chance: Random) -> None:
        self._machine, self._chance = machine, chance

    def roll(self, faces: Sequence[Any]) -> Any:
        fair = faces[self._machine.below(len(faces))]
        return self._chance.choices([faces[-1], faces[0], fair], [5, 3, 2])[0]


def workings(trial: Trial, labels: Mapping[int, str], viewer: int) -> Workings:
    """`labels` names the things on the rosters that this player may see."""
    rolls: dict[object, Roll] = {}
    assumed: dict[str, None] = {}
    declined: dict[str, str] = {}

    def work(machine: Machine) -> Asking[None]:
        def note(ask: Ask, answer: int) -> None:
            if answer < len(ask.values):
                assumed.setdefault(_use(machine, ask, labels, viewer))
            else:
                declined.setdefault(ask.prompt(), ask.decline or "")

        return _overheard(trial.work(machine), note)

    chance, spent = Random(0), 0
    for _ in range(_PLAYS):
        machine = positions.copy(trial.start)
        machine.random, machine.dice = chance.getrandbits(64), _LoadedDice(machine, chance)
        machine.lines, machine.explained = [], []
        played(trial._replace(work=work), machine)
        for roll in (_roll(machine, each, labels) for each in machine.explained if each.terms):
            rolls.setdefault(roll._replace(sources=()), roll)
        if (spent := spent + limits.STEPS - machine.fuel) > _STEPS:
            break
    return Workings(list(rolls.values()), list(assumed), list(declined.items()))


def _overheard(work: Asking[Any], note: Callable[[Ask, int], None]) -> Asking[None]:
    """The same work, telling of each question that may be declined, and its answer."""
    try:
        ask = next(work)
        while True:
            answer = yield ask
            if ask.decline is not None:
                note(ask, answer)
            ask = work.send(answer)
    except StopIteration:
        return


def _use(machine: Machine, ask: Ask, labels: Mapping[int, str], viewer: int) -> str:
    user = machine.all("Player")[ask.seat]
    if ask.topic == "may":
        rule, bearer = ask.values[0]
        if is_hidden(machine, bearer, [viewer]):
            return "a hidden rule"
        holder = user if bearer == GAME else outermost(machine, bearer)
        return f"{spoken(rule.label)} ({labels.get(holder) or machine.value('label', holder)})"
    words = ask.label(ask.values[0]) if ask.shape.name == "other" else ask.prompt()
    return f"{words} ({machine.value('label', user)})"


def _roll(machine: Machine, found: Sum, labels: Mapping[int, str]) -> Roll:
    arguments = [(value, shape) for value, shape in found.arguments if value is not None]
    things = [value for value, shape in arguments if shape.name == "thing" and value in labels]
    sorts = [show(machine, value, shape) for value, shape in arguments if shape.name == "scale"]
    name = f"{found.name} ({spoken(', '.join(sorts))})" if sorts else found.name
    sources = tuple(_by_card(machine, *term) for term in found.sources[1:])
    return Roll(things[0] if things else None, name, tuple(things[1:]), tuple(found.terms), sources)


def _by_card(machine: Machine, amount: int, label: str, origin: Any) -> Sourced:
    if origin is None or origin[1] is None:
        return amount, label, origin
    span, thing, field = origin
    return amount, label, (span, info(machine, thing).card, field)
