"""The 95% intervals that odds and simulations report, and how chances are written."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import SupportsFloat

Z = 1.959964
SLIGHT = 0.05  # a change in win rate that is only just worth finding


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """For a rate. Unlike the textbook interval, it holds near 0 and 1 and for few trials."""
    if not trials:
        return 0.0, 1.0
    rate, pull = successes / trials, Z**2 / trials
    spread = Z * sqrt(rate * (1 - rate) / trials + pull / trials / 4)
    low, high = ((rate + pull / 2 + side) / (1 + pull) for side in (-spread, spread))
    return (low if successes else 0.0), (high if successes < trials else 1.0)


def around(mean: SupportsFloat, variance: SupportsFloat, count: int) -> tuple[float, float]:
    """For the mean of many samples."""
    spread = Z * sqrt(float(variance) / max(count - 1, 1))
    return float(mean) - spread, float(mean) + spread


def paired(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """For the change in a rate, from the pairs that disagree (Agresti and Min's interval)."""
    up, down, total = gained + 0.5, lost + 0.5, pairs + 2
    change = (up - down) / total
    spread = Z * sqrt(up + down - (up - down) ** 2 / total) / total
    return max(change - spread, -1.0), min(change + spread, 1.0)


def games_for(spread: float, games: int, bounds: Sequence[float]) -> int:
    """How many games would narrow these bounds to this much on each side."""
    return ceil(games * ((bounds[1] - bounds[0]) / 2 / spread) ** 2)


def roughly(count: int) -> str:
    """Rounded up to two figures, since it is only an estimate."""
    unit = 10 ** max(len(str(count)) - 2, 0)
    return f"{ceil(count / unit) * unit:,}"


def percent(chance: SupportsFloat) -> str:
    """It never rounds the possible to 0% or the uncertain to 100%."""
    share = float(chance)
    if 0 < share < 0.0005 or 0.9995 <= share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}"


def interval(bounds: Sequence[float], sign: str = "") -> str:
    return f"{bounds[0]:{sign}.1%} to {bounds[1]:{sign}.1%}"
