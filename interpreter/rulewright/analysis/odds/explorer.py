"""Follows every way that the dice can fall, through the compiled rules themselves.

Running code cannot be copied, so a branch is explored by running again and choosing differently.
To keep that cheap, each call of an event or step is explored by itself, its equal ends are merged,
and its caller sees one branching with those ends as the options. Four attack dice then hand on five
results, not sixteen, and whatever came before the first roll runs once.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from math import gcd
from typing import Any

from rulewright.analysis.odds import uncertain
from rulewright.analysis.odds.uncertain import Chance, Group, Knowledge, Stop, Test, Uncertain
from rulewright.engine.errors import GameOver
from rulewright.engine.seams import Machine
from rulewright.engine.seams.chance import Policy, branch
from rulewright.engine.seams.positions import Rewinder

Options = list[tuple[Chance, Any]]
_MOST_DICE = 48
_FEW = 2  # ends, which cost less to follow than to compare
_STEPS_A_BRANCH = 20_000  # a longer one counts as several, so that slow rules cannot hang the odds


class TooMany(Exception):
    """There are more branches than the budget allows."""


class Endless(Exception):
    """Some branch keeps on rolling."""


class _Dropped(Exception):
    """This branch is too unlikely to follow further."""


class _Trail:
    """The branchings met on the way through one call, and which option is being tried at each."""

    def __init__(self, outer: float) -> None:
        self._outer = outer  # the chance of getting to this call
        self._forks: list[Options] = []
        self._taken: list[int] = []
        self._chances: list[Chance] = [(1, 1)]
        self._passed = 0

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
                raise _Dropped
            self._forks.append(found)
            self._taken.append(0)
            self._extend(found[0][0])
        self._passed += 1
        return self._forks[place][self._taken[place]][1]

    def turn_back(self) -> bool:
        """Moves on to the next branch, and says whether there is one."""
        self._passed = 0
        while self._forks:
            self._chances.pop()
            self._taken[-1] += 1
            if self._taken[-1] < len(self._forks[-1]):
                self._extend(self._forks[-1][self._taken[-1]][0])
                return True
            del self._forks[-1], self._taken[-1]
        return False

    def _extend(self, chance: Chance) -> None:
        ways, out_of = self._chances[-1]
        self._chances.append((ways * chance[0], out_of * chance[1]))


class Explorer:
    """Stands in for a machine's dice. With a `floor`, branches less likely than it roll no more."""

    def __init__(self, machine: Machine, policy: Policy, budget: int, floor: float = 0) -> None:
        self.machine, self.policy = machine, policy
        self.known: Knowledge = ()
        self.rolled = False
        self._budget, self._floor = budget, floor
        self._trail = _Trail(1)
        self._latest: Stop | None = None  # where the machine has just got to
        branch(machine, self)

    def distribution(self, work: Callable[[], Hashable]) -> dict[Any, Fraction]:
        """The chance of each thing that `work` can give. It must give nothing uncertain."""
        rewinder = Rewinder(self.machine)
        start = Stop(rewinder.bookmark(), self.known)
        found: dict[Any, Fraction] = {}
        while True:
            try:
                result = work()
                found[result] = found.get(result, 0) + Fraction(*self._trail.chance)
            except _Dropped:
                pass
            if not self._next_branch(rewinder, start):
                return found

    def call(self, work: Callable[[], Any], rewinder: Rewinder) -> Any:
        """Runs an event or step, by way of one of its possible ends."""
        self._latest = None
        end: Stop = self._trail.take(partial(self._ends, work, rewinder))
        if end is not self._latest:
            rewinder.go_to(end.bookmark)
            self.known = end.known
        if end.is_game_over:
            raise GameOver
        return end.result

    def _ends(self, work: Callable[[], Any], rewinder: Rewinder) -> Options:
        caller, start = self._trail, Stop(rewinder.bookmark(), self.known)
        self._trail = trail = _Trail(self._floor and caller.likelihood)
        ends: Options = []
        while True:
            try:
                self._latest = self._run(work, rewinder)
                ends.append((trail.chance, self._latest))
            except _Dropped:
                self._latest = None
            if not self._next_branch(rewinder, start):
                break
        self._trail = caller
        # The last end comes first, since the machine is still there.
        ends.reverse()
        return ends if len(ends) <= _FEW else _merged(start, ends)

    def _run(self, work: Callable[[], Any], rewinder: Rewinder) -> Stop:
        try:
            result = work()
        except GameOver:
            return Stop(rewinder.bookmark(), self.known, None, True)
        return Stop(rewinder.bookmark(), self.known, result)

    def _next_branch(self, rewinder: Rewinder, start: Stop) -> bool:
        if not self._trail.turn_back():
            return False
        self._budget -= 1 + (start.bookmark.fuel - self.machine.fuel) // _STEPS_A_BRANCH
        if self._budget < 0:
            raise TooMany
        rewinder.go_to(start.bookmark)
        self.known = start.known
        return True

    def roll(self, faces: Sequence[Any]) -> Any:
        trail, die, self.rolled = self._trail, len(self.known), True
        if self._floor and trail.likelihood < self._floor:
            raise _Dropped
        if die >= _MOST_DICE and not self._floor:
            raise Endless
        if {*map(type, faces)} == {int}:
            self.known += (Group((die,), tuple(zip(faces))),)
            return Uncertain(self, ((die, 1),))
        self.known += (Group((die,), ((0,),)),)  # only to count it
        return trail.take(partial(_by_face, faces))

    def settle(self, number: Uncertain, test: Test) -> Any:
        while number.terms[1:] and (die := uncertain.crowding_die(self.known, number)) is not None:
            int(Uncertain(self, ((die, 1),)))
        result, self.known = self._trail.take(lambda: uncertain.split(self.known, number, test))
        return result


def _merged(start: Stop, ends: Options) -> Options:
    # Ends that learnt different things about the caller's dice are not worth comparing.
    alike: dict[Hashable, Options] = defaultdict(list)
    for chance, end in ends:
        alike[tuple(map(id, end.known[: len(start.known)]))].append((chance, end))
    merged: Options = []
    for group in alike.values():
        distinct: dict[Hashable, tuple[Chance, Stop]] = {}
        for chance, end in group:
            key = uncertain.fingerprint(start, end) if len(group) > 1 else None
            same = distinct.get(key)
            distinct[key] = (_plus(same[0], chance), same[1]) if same else (chance, end)
        merged += distinct.values()
    return merged


def _plus(a: Chance, b: Chance) -> Chance:
    ways, out_of = a[0] * b[1] + b[0] * a[1], a[1] * b[1]
    common = gcd(ways, out_of)
    return ways // common, out_of // common


def _by_face(faces: Sequence[Any]) -> Options:
    return [((count, len(faces)), face) for face, count in Counter(faces).items()]
