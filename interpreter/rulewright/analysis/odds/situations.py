"""The odds of a pack's situations."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import BRANCHES, May, Trial, Weights, narrated, weigh
from rulewright.engine.errors import Refused, RuleError
from rulewright.engine.program import CORE, Key, Program, Shape, Situation
from rulewright.engine.seams import Machine, Term, positions, show
from rulewright.engine.seams.chance import certain
from rulewright.engine.seams.parameters import start_situation
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, seating_of
from rulewright.game.typed import cards_of_kind, read, read_keys, unknown
from rulewright.names import fold, listed

_MOST_VALUES = 200


class _Shown(NamedTuple):
    number: int | None  # what it counts as, if anything
    text: str


class Outcome(NamedTuple):
    name: str
    shape: str
    chances: dict[str, Fraction]  # by value as it is shown, in order
    mean: Fraction | None  # only a number has one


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
    branches: int = BRANCHES,
) -> Odds:
    """Raises `Refused` for keys that do not fit, and `PackError` if a rule breaks on any branch."""
    program = program_of(rules)
    situation = situation_named(program, name)
    given = read_keys(program, situation.keys, dict(keys or {}), "key")
    for key in situation.keys:
        if key.default is None and key.position not in given:
            raise Refused(f"`{situation.name}` needs a value for `{key.name}`: add {key.name}=...")

    def outcomes_of(machine: Machine, results: tuple[Any, ...] | None) -> tuple[Any, ...]:
        if results is None:
            raise RuleError("the game ended before the situation came to its outcomes")
        values = [(certain(results[key.position]), key.shape) for key in situation.outcomes]
        return tuple([_shown(machine, value, shape) for value, shape in values])

    seating = seating_of(rules, Setup(settings=tuple((settings or {}).items())))
    start = positions.empty(program, len(seating.picks), seating.settings)
    trial = Trial(
        start, lambda machine: start_situation(machine, situation, given), outcomes_of, may
    )
    weights = weigh(trial, branches)
    outcomes = [_outcome(key, place, weights) for place, key in enumerate(situation.outcomes)]
    return Odds(situation, outcomes, weights, trial)


def _shown(machine: Machine, value: Any, shape: Shape) -> _Shown:
    return _Shown(int(value) if isinstance(value, int) else None, show(machine, value, shape))


def _outcome(key: Key, place: int, weights: Weights) -> Outcome:
    chances: dict[str, Fraction] = {}
    mean: Fraction | None = Fraction(0) if key.shape.name == "number" else None
    found = [(results[place], chance) for results, chance in weights.chances.items()]
    for (number, text), chance in sorted(
        found, key=lambda pair: (pair[0].number or 0, pair[0].text)
    ):
        chances[text] = chances.get(text, Fraction(0)) + chance
        mean = None if mean is None or number is None else mean + number * chance
    return Outcome(key.name, key.shape.name, chances, mean)


def variations(rules: Rules, name: str, varied: str) -> tuple[str, list[str]]:
    """A key and the values to try, from `KEY`, `KEY=A,B` or `KEY=1..5`."""
    program = program_of(rules)
    typed, _, values = (part.strip() for part in varied.partition("="))
    keys = {fold(key.name): key for key in situation_named(program, name).keys}
    if (key := keys.get(fold(typed))) is None:
        raise unknown("key", typed, [each.name for each in keys.values()])
    low, dots, high = (part.strip() for part in values.partition(".."))
    if dots and key.shape.name == "number":
        span = [read(program, end, key.shape, key.name) for end in (low, high)]
        if not 0 <= span[1] - span[0] < _MOST_VALUES:
            raise Refused(f"`{values}` must run upwards, over {_MOST_VALUES} numbers at most")
        return key.name, [str(number) for number in range(span[0], span[1] + 1)]
    if words := [word.strip() for word in values.split(",") if word.strip()]:
        for word in words:
            read(program, word, key.shape, key.name)
        return key.name, words
    match key.shape.name:
        case "scale":
            return key.name, list(key.shape.members)
        case "truth":
            return key.name, ["false", "true"]
        case "thing":
            cards = cards_of_kind(program, key.shape.kind)
            return key.name, list(dict.fromkeys(map(program.card_name, cards)))
    example = "1..6" if key.shape.name == "number" else "A,B,C"
    raise Refused(f"say which values of `{key.name}` to try: --vary {key.name}={example}")
