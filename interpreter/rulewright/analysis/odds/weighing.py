"""Weighs a piece of rule work: exactly if it can, else with a remainder, else by samples."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from rulewright.analysis.odds.explorer import Endless, Explorer, TooMany
from rulewright.analysis.statistics import wilson
from rulewright.engine import limits
from rulewright.engine.errors import GameOver
from rulewright.engine.program import Asking
from rulewright.engine.seams import Ask, Machine, Term, guarded, positions
from rulewright.engine.seams.chance import Policy, finish

May = Literal["never", "always"]
BRANCHES = 40_000
SAMPLES = 4_000
_FLOOR = 1e-7
_NARRATIONS = 6
_STEPS_OF_SAMPLING = 100_000_000


class Trial(NamedTuple):
    start: Machine  # never changed
    work: Callable[[Machine], Asking[Any]]
    read: Callable[[Machine, Any], tuple[Hashable, ...]]  # the outcomes, given the work's result
    may: May
    thrifty: int | None = None  # a seat that declines whatever it is offered before the first roll


@dataclass(frozen=True)
class Weights:
    chances: dict[tuple[Any, ...], Fraction]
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


def weigh(trial: Trial, branches: int = BRANCHES, samples: int = SAMPLES) -> Weights:
    with suppress(TooMany):
        try:
            return _explored(trial, branches, 0)
        except Endless:
            return _explored(trial, branches, _FLOOR)
    return sampled(trial, samples)


def _explored(trial: Trial, branches: int, floor: float) -> Weights:
    machine = positions.copy(trial.start)
    explorer = Explorer(machine, _policy(trial, machine), branches, floor)
    with guarded(machine):
        try:
            chances = explorer.distribution(lambda: _outcomes(trial, machine))
        except RecursionError:
            # Exploring needs more stack than playing, so this may not be the rules' fault.
            raise (TooMany if floor else Endless) from None
    remainder = 1 - sum(chances.values(), Fraction(0))
    return Weights(chances, remainder, 0, machine.fired, explorer.rolled)


def sampled(trial: Trial, samples: int) -> Weights:
    counts: Counter[tuple[Any, ...]] = Counter()
    fired = [0] * len(trial.start.program.rules)
    random = steps = 0
    while counts.total() < samples and steps < _STEPS_OF_SAMPLING:
        machine = positions.copy(trial.start)
        machine.random, machine.fired = random, fired
        counts[_played(trial, machine)] += 1
        random, steps = machine.random, steps + limits.STEPS - machine.fuel
    samples = counts.total()
    chances = {result: Fraction(count, samples) for result, count in counts.items()}
    return Weights(chances, Fraction(0), samples, fired)


def narrated(trial: Trial) -> tuple[list[Term], list[str]]:
    """The modifiers that the rules name as they explain their sums, and one way it could go."""
    stories, random, terms = [], 0, list[Term]()
    for _ in range(_NARRATIONS):
        machine = positions.copy(trial.start)
        machine.random, machine.lines, machine.explained = random, [], terms
        _played(trial, machine)
        stories.append(machine.lines)
        random = machine.random
    named = [(amount, label) for amount, label in terms if amount and label]
    return list(dict.fromkeys(named)), max(stories, key=len)


def _played(trial: Trial, machine: Machine) -> tuple[Hashable, ...]:
    with guarded(machine):
        return _outcomes(trial, machine)


def _outcomes(trial: Trial, machine: Machine) -> tuple[Hashable, ...]:
    result = None
    with suppress(GameOver):
        result = finish(machine, trial.work(machine), _policy(trial, machine))
    return trial.read(machine, result)
