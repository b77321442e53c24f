"""Narrows a comparison, by the games' luck and by a baseline of more games than were changed.

A changed game is partly foretold by the baseline game with its seed: by its result, and by its lead
at about the time when the two part ways. How far those baseline games stray from the mean of the
whole baseline then says how far the changed ones do.
"""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.analysis.fitting import Numbers, indicators, unexplained, without_luck
from rulewright.analysis.sim.job import Job
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import Z

_FEWEST_PAIRS = 10  # to fit anything to
_FEWEST_FOR_LEADS = 40
_FOLDS = 7


class Adjusted(NamedTuple):
    change: float
    pairs: int
    baseline: int
    of_a_pair: float  # the variance that one more changed game would be averaged into
    of_the_baseline: float  # likewise for a baseline game

    @property
    def interval(self) -> tuple[float, float]:
        # The last term is one more pair that disagrees, for when none has yet.
        variance = self.of_a_pair / self.pairs + self.of_the_baseline / self.baseline
        spread = Z * sqrt(variance + 1 / self.pairs**2)
        return max(self.change - spread, -1.0), min(self.change + spread, 1.0)

    def pairs_for(self, spread: float) -> int:
        """How many would give an interval this wide to each side. The baseline is never smaller."""
        allowed = (spread / Z) ** 2
        with_as_many = (self.of_a_pair + self.of_the_baseline) / allowed
        if with_as_many >= self.baseline:
            return ceil(with_as_many)
        left = allowed - self.of_the_baseline / self.baseline
        return ceil((self.of_a_pair + sqrt(self.of_a_pair**2 + 4 * left)) / (2 * left))


def adjusted(job: Job, tally: Tally, contender: int) -> Adjusted | None:
    """`None` if there are too few games."""
    numbers = sorted(tally.records)  # so those that were also played changed come first
    before = [tally.records[number][0] for number in numbers]
    after = [game for number in numbers for game in tally.records[number][1:]]
    if (pairs := len(after)) < _FEWEST_PAIRS:
        return None
    wins = [contender in game.winners for game in before + after]
    results = without_luck(wins, [game.luck[contender] for game in before + after])
    old, new = results[: len(before)], results[len(before) :]
    # Seats are taken in turn, so what they explain is no error.
    seats = indicators([job.fixtures(number)[0].seating.index(contender) for number in numbers])
    leads = np.array([game.earned[contender] for game in before]).T
    signs = [np.column_stack([old, _ranks(each)]) for each in leads if pairs >= _FEWEST_FOR_LEADS]
    # A fit would flatter the games that it was made from, so each fold gets the fit to the others.
    folds, changes, unforetold = np.arange(pairs) % _FOLDS, np.zeros(pairs), np.zeros(len(old))
    for fold in range(_FOLDS):
        own, others = np.flatnonzero(folds == fold), np.flatnonzero(folds != fold)
        fits = [_fit(new, each, seats, others) for each in signs or [old[:, None]]]
        foretold = min(fits, key=lambda fit: fit.error).foretold
        changes[own] = new[own] - foretold[own] + foretold.mean() - old.mean()
        unforetold += (old - foretold) / _FOLDS
    variances = _variance(changes, seats[:pairs]), _variance(unforetold, seats)
    return Adjusted(float(np.clip(changes.mean(), -1, 1)), pairs, len(old), *variances)


class _Fit(NamedTuple):
    foretold: Numbers  # by each game of the baseline
    error: float


def _fit(new: Numbers, signs: Numbers, seats: Numbers, pairs: NDArray[np.intp]) -> _Fit:
    paired = unexplained(np.column_stack([new[pairs], signs[pairs]]), seats[pairs]).values
    later, earlier = paired[:, 0], paired[:, 1:]
    slopes = np.clip(np.linalg.lstsq(earlier, later, rcond=None)[0], 0, 1)
    return _Fit(signs @ slopes, float(((later - earlier @ slopes) ** 2).sum()))


def _variance(values: Numbers, seats: Numbers) -> float:
    left, freedom = unexplained(values, seats)
    return float(left @ left) / max(freedom - 1, 1)  # the weight of luck was fitted too


def _ranks(values: Numbers) -> Numbers:
    """From 0 to 1, so that one huge score cannot sway a fit."""
    order = np.sort(values)
    return (
        (order.searchsorted(values, "left") + order.searchsorted(values, "right")) / 2 / len(order)
    )
