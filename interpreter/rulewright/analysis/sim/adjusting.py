"""Narrows a comparison, by the games' luck and by a baseline of more games than were changed.

A changed game is partly foretold by the baseline game with its seed. How far those baseline games
stray from the mean of the whole baseline then says how far the changed ones do.
"""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from rulewright.analysis.fitting import indicators, unexplained, without_luck
from rulewright.analysis.sim.job import Job
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import Z

_FEWEST_PAIRS = 10  # to fit anything to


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
    paired, freedom = unexplained(np.column_stack([old[:pairs], new]), seats[:pairs])
    earlier, later = paired.T
    slope = float(np.clip(earlier @ later / max(earlier @ earlier, 1e-12), 0, 1))
    change = new.mean() - slope * old[:pairs].mean() - (1 - slope) * old.mean()
    whole = unexplained(old, seats)
    of_a_pair = ((later - slope * earlier) ** 2).sum() / max(freedom - 2, 1)
    of_the_baseline = (1 - slope) ** 2 * (whole.values**2).sum() / max(whole.freedom - 1, 1)
    change = np.clip(change, -1, 1)
    return Adjusted(float(change), pairs, len(old), float(of_a_pair), float(of_the_baseline))
