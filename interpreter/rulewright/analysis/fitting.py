"""Least squares on games' results. It imports numpy, so import it only when there is work."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

_FEWEST_FOR_LUCK = 20  # results; with fewer, its weight would be fitted to noise
_MOST_WEIGHT = 2  # luck is counted in wins, so its true weight is near 1


def without_luck(wins: Sequence[bool], luck: Sequence[Sequence[float]]) -> Numbers:
    """Each result less its luck, on the scale and at the weight that leave the least variance."""
    results, fortunes = np.array(wins, dtype=float), np.array(luck, dtype=float)
    if len(results) < _FEWEST_FOR_LUCK or not fortunes.size:
        return results
    centred = fortunes - fortunes.mean(0)
    spread, shared = (centred**2).sum(0), results @ centred
    weights = np.clip(shared / np.maximum(spread, 1e-12), 0, _MOST_WEIGHT)
    best = np.argmax(weights * (2 * shared - weights * spread))
    left: Numbers = results - weights[best] * fortunes[:, best]
    return left


def indicators(labels: Sequence[Hashable]) -> Numbers:
    """A column for each label, with 1 in the rows that have it."""
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    return np.eye(len(places))[[places[label] for label in labels]]


class Unexplained(NamedTuple):
    values: Numbers
    freedom: int  # the rows, less the number of things fitted


def unexplained(values: Numbers, causes: Numbers) -> Unexplained:
    """What is left of each column of values, once the best fit to the causes is taken out."""
    weights, _, rank, _ = np.linalg.lstsq(causes, values, rcond=None)
    return Unexplained(values - causes @ weights, len(values) - int(rank))
