"""Regressions on games' results. It imports numpy, so import it only when there is work."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

_NEWTON_STEPS = 8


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


def log_odds_fit(wins: Numbers, causes: Numbers, caution: float) -> Numbers:
    """Each cause's weight in a logistic regression. `caution` holds them all towards 0."""
    weights, penalty = np.zeros(causes.shape[1]), caution * np.eye(causes.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(causes @ weights / 2)) / 2
        curvature = causes.T * (chances * (1 - chances)) @ causes + penalty
        weights += np.linalg.solve(curvature, causes.T @ (wins - chances) - penalty @ weights)
    return weights
