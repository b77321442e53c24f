"""Imagined dice that make a few samples go a long way."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rulewright.analysis.bots.basic import shuffled

_GOLDEN = 0.618  # steps of this size spread out evenly, however many are taken


class Samples:
    """The dice for a number of samples, to be shared by all the options that are compared.

    Across the samples, each die falls once in each equal slice of its faces (a Latin hypercube).
    A lone sample has average luck: a middling die, then a low one, a high one, and so on.
    """

    def __init__(self, chance: Random, count: int) -> None:
        self.count = count
        self._chance = chance
        self._dice: list[list[float]] = []

    def fraction(self, die: int, sample: int) -> float:
        if self.count == 1:
            return (0.5 + die * _GOLDEN) % 1
        while die >= len(self._dice):
            shift = self._chance.random()
            slices = shuffled(self._chance, self.count)
            self._dice.append([(place + shift) / self.count for place in slices])
        return self._dice[die][sample]


class Sample:
    """One sample's dice, in the form that a machine takes."""

    def __init__(self, samples: Samples, number: int) -> None:
        self._samples, self.number = samples, number
        self.rolled = 0

    def roll(self, faces: Sequence[Any]) -> Any:
        fraction = self._samples.fraction(self.rolled, self.number)
        self.rolled += 1
        return faces[min(int(fraction * len(faces)), len(faces) - 1)]
