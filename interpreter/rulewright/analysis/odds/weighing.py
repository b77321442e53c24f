"""Weighs a piece of rule work: exactly if it can, else with a remainder, else by samples."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from rulewright.analysis.odds.explorer import Explorer
from rulewright.analysis.odds.search import Endless
from rulewright.analysis.statistics import wilson
from rulewright.engine import limits
from rulewright.engine.errors import BudgetError, GameOver
from rulewright.engine.program import Asking
from rulewright.engine.seams import Ask, Machine, Sum, Term, guarded, positions
from rulewright.engine.seams.chance import Policy, finish
from rulewright.game.rules import uncollected

May = Literal["never", "always"]
Progress = Callable[[str, float], object]  # what is being done, and the share of its budget spent
STEPS = 30_000_000  # for exact odds, and as many again for samples
SAMPLES = 4_000
_FLOOR = 1e-9
_MOST_LEFT_OUT = 0.0005  # so that it hardly shows in a percentage
_FINEST = 10**1000  # of denominators: Python will not print a much longer number
_NARRATIONS = 6
_STEPS_A_REPORT = 100_000


class _TooMany(Exception):
    """There are more branches than the budget allows."""


class Trial(NamedTuple):
    start: Machine  # never changed
    work: Callable[[Machine], Asking[Any]]
    read: Callable[[Machine, Any], tuple[Hashable, ...]]  # the outcomes; numbers may stay unseen
    may: May
    thrifty: int | None = None  # a seat that declines whatever it is offered before the first roll


@dataclass(frozen=True)
class Weights:
    chances: list[dict[Any, Fraction]]  # of each outcome's values
    remainder: Fraction  # the chance of the branches that were not followed to their end
    samples: int  # 0 unless the chances are frequencies
    fired: list[int]
    rolled: bool = True

    @property
    def exact(self) -> bool:
        return not self.samples and not self.remainder

    def bounds(self, chance: Fraction) -> tuple[float, float]:
        """Where the true chance lies: for certain, or 19 times in 20 if it was sampled."""
        if self.samples:
            return wilson(float(chance * self.samples), self.samples)
        return float(chance), float(chance + self.remainder)


def _policy(trial: Trial, machine: Machine) -> Policy:
    """Anything optional goes as `may` says. Any other choice gets its first option."""
    random = machine.random

    def answer(ask: Ask) -> int:
        dice = machine.dice
        has_rolled = bool(dice.known) if isinstance(dice, Explorer) else machine.random != random
        declines = trial.may == "never" or (ask.seat == trial.thrifty and not has_rolled)
        return len(ask.values) if declines and ask.decline is not None else 0

    return answer


def weigh(
    trial: Trial, steps: int = STEPS, samples: int = SAMPLES, progress: Progress | None = None
) -> Weights:
    left = report_at = steps

    def spend(amount: int) -> None:
        nonlocal left, report_at
        left -= amount
        if left < 0:
            raise _TooMany
        if progress and left < report_at - _STEPS_A_REPORT:
            report_at = left
            progress("Following the dice", 1 - left / steps)

    with suppress(_TooMany):
        try:
            return _explored(trial, spend, 0)
        except Endless:
            sampled(trial, 1)  # rules that never end at all are reported here
            left = report_at = max(left, steps // 2)
            return _explored(trial, spend, _FLOOR)
    return sampled(trial, samples, progress)


def _explored(trial: Trial, spend: Callable[[int], None], floor: float) -> Weights:
    machine = positions.copy(trial.start)
    explorer = Explorer(machine, _policy(trial, machine), spend, floor)
    with uncollected(), guarded(machine):
        try:
            chances = explorer.distributions(lambda: _outcomes(trial, machine))
        except BudgetError:
            if floor:
                raise
            raise Endless from None  # dice that explode pass every limit, on some branch
        except _TooMany:
            # A pool that explodes uses up the budget long before it is seen to have no end.
            raise (Endless if explorer.has_open_loop and not floor else _TooMany) from None
        except RecursionError:
            # Exploring needs more stack than playing, so this may not be the rules' fault.
            raise (_TooMany if floor else Endless) from None
    remainder = 1 - sum(chances[0].values(), Fraction(0)) if chances else Fraction(0)
    finest = max((own.denominator for each in chances for own in each.values()), default=1)
    if remainder > _MOST_LEFT_OUT or (floor and not chances) or finest > _FINEST:
        raise _TooMany
    return Weights(chances, remainder, 0, machine.fired, explorer.rolled)


def sampled(trial: Trial, samples: int, progress: Progress | None = None) -> Weights:
    plays: list[tuple[Hashable, ...]] = []
    fired = [0] * len(trial.start.program.rules)
    random = spent = 0
    while len(plays) < samples and spent < STEPS:
        machine = positions.copy(trial.start)
        machine.random, machine.fired = random, fired
        plays.append(played(trial, machine))
        random, spent = machine.random, spent + limits.STEPS - machine.fuel
        if progress:
            progress("Sampling", max(len(plays) / samples, spent / STEPS))
    chances = [
        {value: Fraction(count, len(plays)) for value, count in Counter(values).items()}
        for values in zip(*plays, strict=True)
    ]
    return Weights(chances, Fraction(0), len(plays), fired)


def narrated(trial: Trial) -> tuple[list[Term], list[str]]:
    """The modifiers that the rules name as they explain their sums, and one way it could go."""
    stories, random, sums = [], 0, list[Sum]()
    for _ in range(_NARRATIONS):
        machine = positions.copy(trial.start)
        machine.random, machine.lines, machine.explained = random, [], sums
        played(trial, machine)
        stories.append(machine.lines)
        random = machine.random
    named = [(amount, label) for each in sums for amount, label in each.terms if label]
    return list(dict.fromkeys(named)), max(stories, key=len)


def played(trial: Trial, machine: Machine) -> tuple[Hashable, ...]:
    with guarded(machine):
        return _outcomes(trial, machine)


def _outcomes(trial: Trial, machine: Machine) -> tuple[Hashable, ...]:
    result = None
    with suppress(GameOver):
        result = finish(machine, trial.work(machine), _policy(trial, machine))
    return trial.read(machine, result)
