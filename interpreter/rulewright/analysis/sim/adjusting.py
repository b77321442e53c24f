"""Narrows a comparison, by the games' luck and by a baseline of more games than were changed.

A changed game is partly foretold by the baseline game with its seed: by its result, with and
without its luck, and by its opening, which the two are likely to share. How far those baseline
games stray from the mean of the whole baseline then says how far the changed ones do.
"""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from rulewright.analysis.fitting import Numbers, indicators, unexplained
from rulewright.analysis.sim.fortunes import without_luck
from rulewright.analysis.sim.job import Job
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import Z

_FEWEST_PAIRS = 10  # to fit anything to
_FEWEST_FOR_ALL_SIGNS = 40
_STEEPEST = 2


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
    results, openings = without_luck(wins, [game.luck[contender] for game in before + after])
    old, new = results[: len(before)], results[len(before) :]
    signs = np.column_stack([results, openings, wins])[: len(before)]
    if pairs < _FEWEST_FOR_ALL_SIGNS:
        signs = signs[:, :1]
    # Seats are taken in turn, so what they explain is no error.
    seats = indicators([job.fixtures(number)[0].seating.index(contender) for number in numbers])
    paired, freedom = unexplained(np.column_stack([new, signs[:pairs]]), seats[:pairs])
    later, earlier = paired[:, 0], paired[:, 1:]
    slopes = _slopes(later, earlier)
    foretold, fitted = signs @ slopes, len(slopes) + 1  # with the weight of luck
    change = np.clip((new - foretold[:pairs]).mean() - (old - foretold).mean(), -1, 1)
    whole = unexplained(old - foretold, seats)
    of_a_pair = ((later - earlier @ slopes) ** 2).sum() / max(freedom - fitted, 1)
    of_the_baseline = (whole.values**2).sum() / max(whole.freedom - 1, 1)
    return Adjusted(float(change), pairs, len(old), float(of_a_pair), float(of_the_baseline))


def _slopes(later: Numbers, earlier: Numbers) -> Numbers:
    """Only noise takes a slope below 0, and the others are better fitted without that one."""
    slopes = np.linalg.lstsq(earlier, later, rcond=None)[0]
    if slopes.min() < 0:
        slopes = np.linalg.lstsq(earlier * (slopes > 0), later, rcond=None)[0]
    return np.clip(slopes, 0, _STEEPEST)
