"""A situation's odds as `odds --json` and `rulewright.odds` give them."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from rulewright.analysis.odds.situations import Odds


def document_of(found: Odds, written: Callable[[Fraction], object] = str) -> dict[str, Any]:
    weights = found.weights
    document: dict[str, Any] = {
        "exact": weights.exact,
        "outcomes": {
            outcome.name: {value: written(chance) for value, chance in outcome.chances.items()}
            for outcome in found.outcomes
        },
        "means": {
            each.name: written(each.mean) for each in found.outcomes if each.mean is not None
        },
        "modifiers": [{"name": label, "amount": amount} for amount, label in found.story[0]],
        "traits": found.traits,
    }
    if not weights.exact:
        if weights.samples:
            document["samples"] = weights.samples
            sampled = [each for each in found.outcomes if each.mean_bounds]
            document["mean_bounds"] = {each.name: each.mean_bounds for each in sampled}
        else:
            document["remainder"] = written(weights.remainder)
            document["medians"] = {each.name: each.median for each in found.outcomes if each.median}
        document["bounds"] = {
            each.name: {value: weights.bounds(chance) for value, chance in each.chances.items()}
            for each in found.outcomes
        }
    return document
