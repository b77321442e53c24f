"""Finds the rules that no example tests, by switching each off and seeing whether one fails."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulewright.analysis.examples import Result, run_example
from rulewright.compiler import Model
from rulewright.engine.program import Example, Feature
from rulewright.game.rules import Rules, program_of
from rulewright.names import fold


@dataclass(frozen=True)
class Mutant:
    feature: Feature
    missed_by: Example | None  # an example that fails without the feature
    was_used: bool  # by an example that passes
    was_tried: bool  # by one that fails


def mutate(model: Model, rules: Rules, results: Sequence[Result]) -> Iterator[Mutant]:
    """Tries each trait and named rule of the named packs against the examples that passed."""
    passed = [result for result in results if result.failure is None]
    for feature in _subjects(model, rules):
        witnesses = _witnesses(model, rules, feature, passed)
        failing = (each for each in witnesses if run_example(rules, each.example, feature).failure)
        missed_by = next((result.example for result in failing), None)
        was_used = any(_fired(feature, result) for result in witnesses)
        was_tried = any(_fired(feature, result) for result in results if result.failure)
        yield Mutant(feature, missed_by, was_used, was_tried)


def _subjects(model: Model, rules: Rules) -> Iterator[Feature]:
    """What the named packs wrote or gave rules to. An action is not optional, so it is left out."""
    names = {pack.name for pack in model.stack.named}
    exempt = {card.span for card in model.cards if card.data and card.data.get("text_only")}
    for feature in program_of(rules).features:
        authors = {feature.pack, *(model.rules[index].group.pack.name for index in feature.rules)}
        if authors & names and feature.category != "actions" and feature.span not in exempt:
            yield feature


def _witnesses(
    model: Model, rules: Rules, feature: Feature, results: Sequence[Result]
) -> list[Result]:
    """The examples that could notice the feature's absence, the likeliest first."""
    silent = [index for index in feature.rules if program_of(rules).rules[index].matters_unfired]
    bearers = {model.rules[index].group.owner.index for index in silent} | {feature.kind}
    name = fold(feature.name)
    found = [
        result
        for result in results
        if _fired(feature, result) or bearers & result.kinds or model.game.index in bearers
    ]
    found.sort(key=lambda each: (name not in fold(each.example.title), not _fired(feature, each)))
    return found


def _fired(feature: Feature, result: Result) -> bool:
    return any(result.fired[index] for index in feature.rules)
