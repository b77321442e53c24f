"""The way through one piece of work: the forks met on it, and the option being tried at each."""

from collections.abc import Callable
from typing import Any

from rulewright.analysis.odds.chain import Chance

Options = list[tuple[Chance, Any]]


class Dropped(Exception):
    """This branch is too unlikely to follow further."""


class Trail:
    def __init__(self, outer: float) -> None:
        self._outer = outer  # the chance of getting to this work
        self._forks: list[Options] = []
        self._taken: list[int] = []
        self._chances: list[Chance] = [(1, 1)]
        self._passed = 0
        self.ways = 1  # the product of the forks passed on this branch
        self.splits = 0  # the forks with several options, on all its branches so far

    @property
    def chance(self) -> Chance:
        return self._chances[self._passed]

    @property
    def likelihood(self) -> float:
        """The chance of this branch from the very start."""
        ways, out_of = self.chance
        return self._outer * (ways / out_of)

    def take(self, options: Callable[[], Options]) -> Any:
        place = self._passed
        if place == len(self._forks):
            if not (found := options()):
                raise Dropped
            self._forks.append(found)
            self._taken.append(0)
            self._extend(found[0][0])
            self.splits += len(found) > 1
        fork = self._forks[place]
        self._passed, self.ways = place + 1, self.ways * len(fork)
        return fork[self._taken[place]][1]

    def turn_back(self) -> bool:
        """Moves on to the next branch, and says whether there is one."""
        self._passed, self.ways = 0, 1
        forks, taken = self._forks, self._taken
        while forks:
            self._chances.pop()
            taken[-1] += 1
            if taken[-1] < len(forks[-1]):
                self._extend(forks[-1][taken[-1]][0])
                return True
            del forks[-1], taken[-1]
        return False

    def _extend(self, chance: Chance) -> None:
        ways, out_of = self._chances[-1]
        self._chances.append((ways * chance[0], out_of * chance[1]))
