"""The way through one piece of work: the forks met on it, and the option being tried at each."""

from collections.abc import Callable
from typing import Any, NoReturn

from rulewright.analysis.odds.chain import Chance

Options = list[tuple[Chance, Any]]
_Step = tuple[Any, Chance, int]  # an option, with the trail's chance and ways once it is taken


class Dropped(Exception):
    """This branch is too unlikely to follow further, or is to be started again."""


class Trail:
    def __init__(self, outer: float) -> None:
        self.chance: Chance = 1, 1  # of this branch, within the work
        self.passed = 0  # the forks so far on this branch
        self.ways = 1  # the product of their options
        self.splits = 0  # the forks with several options, on all its branches so far
        self._outer = outer  # the chance of getting to this work
        self.shared = 0  # the forks that it has in common with the last one
        self._taken: list[_Step] = []
        self._untried: list[tuple[int, list[_Step]]] = []  # a fork's place, and what to take there

    @property
    def likelihood(self) -> float:
        """The chance of this branch from the very start."""
        ways, out_of = self.chance
        return self._outer * (ways / out_of)

    def take(self, options: Callable[..., Options], *arguments: Any) -> Any:
        """This branch's option. Only the first branch to come here works the options out."""
        place = self.passed
        if place == len(self._taken):
            self._add(options(*arguments))
        self.passed = place + 1
        option, self.chance, self.ways = self._taken[place]
        return option

    def _add(self, options: Options) -> None:
        if not options:
            raise Dropped
        (part, whole), ways = self.chance, self.ways * len(options)
        for (own, out_of), option in reversed(options):
            self._untried.append((self.passed, [(option, (part * own, whole * out_of), ways)]))
        self._taken += self._untried.pop()[1]
        self.splits += len(options) > 1

    def retract(self, place: int) -> NoReturn:
        """Starts this branch again, to work out its forks anew from one that is not `shared`."""
        self._untried = [*(own for own in self._untried if own[0] < place), (place, [])]
        raise Dropped

    def turn_back(self) -> bool:
        """Moves on to the next branch, and says whether there is one."""
        if not self._untried:
            return False
        place, steps = self._untried.pop()
        self._taken[place:] = steps
        if steps:
            self.shared = place + 1
        self.passed, self.chance, self.ways = 0, (1, 1), 1
        return True
