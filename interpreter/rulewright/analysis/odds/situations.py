"""The odds of a pack's situations."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import STEPS, May, Progress, Trial, Weights, narrated, weigh
from rulewright.analysis.statistics import around
from rulewright.engine.errors import Refused, RuleError
from rulewright.engine.program import CORE, Key, Program, Situation
from rulewright.engine.seams import Machine, Term, positions, show
from rulewright.engine.seams.chance import certain
from rulewright.engine.seams.parameters import start_situation
from rulewright.game.rules import Rules, program_of
from rulewright.game.typed import read_keys, unknown
from rulewright.names import fold, listed


class _Shown(NamedTuple):
    number: int | None  # what it counts as, if anything
    text: str


class Outcome(NamedTuple):
    name: str
    shape: str
    chances: dict[str, Fraction]  # by value as it is shown, in order
    mean: Fraction | None = None  # only a number has one
    mean_bounds: tuple[float, float] | None = None  # if it was sampled
    median: tuple[int, int] | None = None  # in place of a mean that nothing bounds


@dataclass(frozen=True)
class Odds:
    situation: Situation
    outcomes: list[Outcome]
    weights: Weights
    trial: Trial

    @property
    def traits(self) -> list[str]:
        """The abilities and other entries whose rules applied on some branch."""
        fired, features = self.weights.fired, self.trial.start.program.features
        used = [each for each in features if any(fired[rule] for rule in each.rules)]
        return list(dict.fromkeys(each.name for each in used if each.category not in CORE))

    @cached_property
    def story(self) -> tuple[list[Term], list[str]]:
        """The modifiers with their amounts, and the transcript of one way it could go."""
        return narrated(self.trial)


def situation_named(program: Program, name: str) -> Situation:
    weighable = [each.name for each in program.situations.values() if each.outcomes]
    situation = program.situations.get(fold(name))
    if not weighable:
        raise Refused("these packs have no `situation` with an `outcome` to count")
    if situation is None:
        raise unknown("situation", name, weighable)
    if not situation.outcomes:
        others = listed([f"`{other}`" for other in weighable], "or")
        raise Refused(f"`{situation.name}` has no `outcome` to count: try {others}")
    return situation


def odds(
    rules: Rules,
    name: str,
    keys: Mapping[str, str] | None = None,
    *,
    may: May = "always",
    settings: Mapping[str, str] | None = None,
    steps: int = STEPS,
    progress: Progress | None = None,
) -> Odds:
    """Raises `Refused` for keys that do not fit, and `PackError` if a rule breaks on any branch."""
    situation = situation_named(program_of(rules), name)
    trial = trial_of(rules, situation, keys, may, settings)
    return odds_of(situation, trial, weigh(trial, steps, progress=progress))


def odds_of(situation: Situation, trial: Trial, weights: Weights) -> Odds:
    counted = zip(situation.outcomes, weights.chances, strict=True)
    outcomes = [_outcome(key, chances, weights) for key, chances in counted]
    return Odds(situation, outcomes, weights, trial)


def trial_of(
    rules: Rules,
    situation: Situation,
    keys: Mapping[str, str] | None,
    may: May,
    settings: Mapping[str, str] | None = None,
) -> Trial:
    program = program_of(rules)
    given = read_keys(program, situation.keys, dict(keys or {}), "key")
    for key in situation.keys:
        if key.default is None and key.position not in given:
            raise Refused(f"`{situation.name}` needs a value for `{key.name}`: add {key.name}=...")

    def outcomes_of(machine: Machine, results: tuple[Any, ...] | None) -> tuple[Any, ...]:
        if results is None:
            raise RuleError("the game ended before the situation came to its outcomes")
        return tuple([_shown(machine, results[key.position], key) for key in situation.outcomes])

    chosen = read_keys(program, program.settings, dict(settings or {}), "setting")
    start = positions.empty(program, rules.seats[0], tuple(chosen.items()))
    return Trial(
        start, lambda machine: start_situation(machine, situation, given), outcomes_of, may
    )


def _shown(machine: Machine, value: Any, key: Key) -> Any:
    """A number is left as it is, since one that is unseen can be counted without branching."""
    if key.shape.name == "number":
        return value
    value = certain(value)
    return _Shown(int(value) if isinstance(value, int) else None, show(machine, value, key.shape))


def _outcome(key: Key, found: dict[Any, Fraction], weights: Weights) -> Outcome:
    if key.shape.name != "number" or None in found:
        texts = {
            own if isinstance(own, _Shown) else _Shown(own, str(own).lower()): chance
            for own, chance in found.items()
        }
        chances: dict[str, Fraction] = {}
        for value in sorted(texts, key=lambda own: (own.number or 0, own.text)):
            chances[value.text] = chances.get(value.text, Fraction(0)) + texts[value]
        return Outcome(key.name, key.shape.name, chances)
    outcome = Outcome(key.name, "number", {str(value): found[value] for value in sorted(found)})
    if weights.remainder:
        # What was left out may be any size, and so may the mean.
        return outcome._replace(median=_median(found, weights.remainder))
    mean = sum((value * chance for value, chance in found.items()), Fraction(0))
    if not weights.samples:
        return outcome._replace(mean=mean)
    variance = sum((value - mean) ** 2 * chance for value, chance in found.items())
    return outcome._replace(mean=mean, mean_bounds=around(mean, variance, weights.samples))


def _median(chances: dict[int, Fraction], remainder: Fraction) -> tuple[int, int]:
    """The least and the most that it can be."""
    values = sorted(chances)
    running = [*zip(values, accumulate(chances[value] for value in values), strict=True)]
    low, high = (
        next(value for value, below in running if 2 * (below + unknown) >= 1)
        for unknown in (remainder, 0)
    )
    return low, high
