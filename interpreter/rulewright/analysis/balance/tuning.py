"""Finds the single change that brings a card nearest to fair.

First all its numbers are nudged at once, at random, which gives each a slope for the price of one.
Slopes bend, so they only nominate: the few best changes then get games of their own.
"""

from math import copysign
from typing import NamedTuple

import numpy as np

from rulewright.analysis.balance.effects import FAIR, Effect, Mask, Results
from rulewright.analysis.balance.study import TRIALS, Arm, Change, Tuning
from rulewright.analysis.fitting import unexplained
from rulewright.analysis.statistics import SLIGHT, Z

_TESTS = 1 + 2 * TRIALS  # the card, and each change against the card and against going without


class Trial(NamedTuple):
    change: Change
    games: int
    effect: Effect  # of the change
    after: Effect  # of the card, once it is changed


def printed_effect(results: Results) -> Effect:
    return _between(results, _arm(results, "printed"), _arm(results, "out"))


def trials(tuning: Tuning, results: Results) -> list[Trial]:
    """The one that leaves the card nearest to fair comes first."""
    found = []
    for change in tuning.trials:
        rows = _arm(results, "changed")
        rows &= np.array([record.changes == (change,) for record in results.records], dtype=bool)
        effect, after = (_between(results, rows, _arm(results, arm)) for arm in ("printed", "out"))
        found += [Trial(change, int(rows.sum()), effect, after)] * bool(rows.any())
    return sorted(found, key=lambda trial: (not trial.after.is_known, abs(trial.after.size)))


def nominated(tuning: Tuning, results: Results) -> tuple[Change, ...]:
    """The best value of the two best numbers, and values to each side of the best."""
    excess, (slopes, sureness) = printed_effect(results).size, _slopes(tuning, results)

    def miss(change: Change, aim: float = 0) -> float:
        step = change.value - tuning.numbers[change.number].printed
        return abs(excess + slopes[change.number] * step - aim)

    def ranked(number: int, aim: float = 0) -> list[Change]:
        own = tuning.numbers[number]
        values = sorted(own.values, key=lambda value: abs(value - own.printed))
        return sorted([Change(number, value) for value in values], key=lambda each: miss(each, aim))

    surest = sorted(range(len(slopes)), key=lambda number: -sureness[number])
    telling = [number for number in surest if sureness[number] > Z]
    telling.sort(key=lambda number: miss(ranked(number)[0]) // FAIR)
    chosen = [ranked(number)[0] for number in telling[:2] or surest[:TRIALS]]
    # Win rates flatten towards their ends, so a slope from there more often overshoots.
    for aim in copysign(SLIGHT, excess), -copysign(SLIGHT, excess):
        chosen += [each for each in ranked(chosen[0].number, aim) if each not in chosen][:1]
    return tuple(chosen[:TRIALS])


def _slopes(tuning: Tuning, results: Results) -> tuple[list[float], list[float]]:
    """The change in win rate for one more of each number, and that in standard errors."""
    rows, count = _arm(results, "nudged"), len(tuning.numbers)
    if rows.sum() < 2:
        return [0.0] * count, [0.0] * count
    nudged = [record.changes for record in results.records if record.arm == "nudged"]
    values = np.array([[change.value for change in changes] for changes in nudged], dtype=float)
    printed = _arm(results, "printed")
    by_seed = np.bincount(results.seeds, printed * (results.wins - results.wins.mean()))
    causes = np.column_stack([results.causes(rows), by_seed[results.seeds[rows]]])
    left, freedom = unexplained(np.column_stack([results.wins[rows], values]), causes)
    wins, steps = left[:, 0], left[:, 1:]
    inverse = np.linalg.pinv(steps.T @ steps)
    slopes = inverse @ steps.T @ wins
    noise = ((wins - steps @ slopes) ** 2).sum() / max(freedom - count, 1)
    errors = np.sqrt(np.abs(noise * inverse.diagonal())) + 1e-9
    return slopes.tolist(), (np.abs(slopes) / errors).tolist()


def _arm(results: Results, arm: Arm) -> Mask:
    return np.array([record.arm == arm for record in results.records], dtype=bool)


def _between(results: Results, these: Mask, those: Mask) -> Effect:
    return results.effects(these | those, [these], _TESTS)[0]
