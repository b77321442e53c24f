"""The way through one piece of work: the forks met on it, and the option being tried at each."""

from collections.abc import Callable
from typing import Any

from rulewright.analysis.odds.chain import Chance

Options = list[tuple[Chance, Any]]


class Dropped(Exception):
    """This branch is too unlikely to follow further."""


class Trail:
    def __init__(self, outer: float) -> None:
        self.chance: Chance = 1, 1  # of this branch, within the work
        self.ways = 1  # the product of the forks passed on this branch
        self.splits = 0  # the forks with several options, on all its branches so far
        self._outer = outer  # the chance of getting to this work
        self._taken: list[tuple[Any, Chance, int]] = []  # each option, and the chance and ways then
        self._untried: list[tuple[int, Any, Chance, int]] = []  # likewise, with its fork's place
        self._passed = 0

    @property
    def likelihood(self) -> float:
        """The chance of this branch from the very start."""
        ways, out_of = self.chance
        return self._outer * (ways / out_of)

    def take(self, options: Callable[..., Options], *arguments: Any) -> Any:
        """This branch's option. Only the first branch to come here works the options out."""
        place = self._passed
        if place == len(self._taken):
            self._add(options(*arguments))
        self._passed = place + 1
        option, self.chance, self.ways = self._taken[place]
        return option

    def _add(self, options: Options) -> None:
        if not options:
            raise Dropped
        (part, whole), ways = self.chance, self.ways * len(options)
        for (own, out_of), option in reversed(options):
            self._untried.append((self._passed, option, (part * own, whole * out_of), ways))
        self._taken.append(self._untried.pop()[1:])
        self.splits += len(options) > 1

    def turn_back(self) -> bool:
        """Moves on to the next branch, and says whether there is one."""
        if not self._untried:
            return False
        place, option, chance, ways = self._untried.pop()
        self._taken[place:] = [(option, chance, ways)]
        self._passed, self.chance, self.ways = 0, (1, 1), 1
        return True
