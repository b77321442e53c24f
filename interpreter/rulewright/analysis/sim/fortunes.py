"""Turns the leads that `luck.py` noted into chances of winning, and takes luck out of results."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rulewright.analysis.fitting import Numbers, log_odds_fit
from rulewright.analysis.sim.luck import FORKS, Fortune

_FEWEST = 20  # results; with fewer, the fit would be to noise
_MOST_FITTED = 20_000  # rolls
_MOST_WEIGHT = 2  # luck is counted in wins, so its true weight is near 1
_FARTHEST = 8  # usual leads, so that one huge score cannot sway the fit


class Luckless(NamedTuple):
    results: Numbers  # 1 for a win and 0 for any other end, less the game's luck
    openings: Numbers  # likewise, but of the chance of winning early on


def without_luck(wins: Sequence[bool], fortunes: Sequence[Fortune]) -> Luckless:
    results, games = np.array(wins, dtype=float), len(wins)
    leads = np.concatenate([np.zeros(0), *fortunes]).reshape(-1, 1 + FORKS)
    if games < _FEWEST or not leads.size:
        return Luckless(results, np.zeros(games))
    counts = np.array([len(each) // (1 + FORKS) for each in fortunes])
    game = np.repeat(np.arange(games), counts)  # of each roll
    earlier = np.arange(len(game)) - (counts.cumsum() - counts)[game]  # rolls of its own game
    chances = _chances(leads, earlier / counts.mean(), results[game], games)
    swings = chances[:, 0] - chances[:, 1:].mean(1)

    luck = np.bincount(game, swings, games)
    centred = luck - luck.mean()
    weight = np.clip(results @ centred / max(centred @ centred, 1e-12), 0, _MOST_WEIGHT)

    so_far = swings.cumsum() - (luck.cumsum() - luck)[game]
    shares = 1 / (1 + earlier)  # so each doubling of a game's length counts alike
    earned = np.bincount(game, shares * (chances[:, 0] - so_far - results.mean()), games)
    openings = earned / np.maximum(np.bincount(game, shares, games), 1.0)
    return Luckless(results - weight * luck, openings)


def _chances(leads: Numbers, ages: Numbers, results: Numbers, games: int) -> Numbers:
    """The better team can afford to trail at first, so the age of the game counts too."""
    is_open = np.isfinite(leads)
    sizes = np.abs(leads[is_open & (leads != 0)])
    scaled = np.clip(leads / (np.median(sizes) if sizes.size else 1), -_FARTHEST, _FARTHEST)
    late = np.minimum(ages, 2) - 0.5
    causes = np.column_stack([np.ones(len(late)), late, scaled[:, 0]])
    rows = np.flatnonzero(is_open[:, 0])[:_MOST_FITTED]
    base, drift, slope = log_odds_fit(results[rows], causes[rows], len(leads) / games)
    log_odds = (base + drift * late)[:, None] + slope * scaled
    return np.where(is_open, (1 + np.tanh(log_odds / 2)) / 2, leads > 0)
