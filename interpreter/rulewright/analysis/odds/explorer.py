"""Follows every way that the dice can fall, through the compiled rules themselves.

Running code cannot be copied, so a branch is explored by running again and choosing differently.
To keep that cheap, each call of an event is explored by itself, its equal ends are merged, and its
caller sees one branching with those ends as the options. Four attack dice then hand on five
results, not sixteen, and whatever came before the first roll runs once. Likewise, a rule that loops
or rolls several times is explored a segment at a time, from each distinct state once.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from rulewright.analysis.odds import chain
from rulewright.analysis.odds.chain import Chance, plus
from rulewright.analysis.odds.knowledge import Counting, Die, Knowledge, Terms, Test
from rulewright.analysis.odds.pools import Pool
from rulewright.analysis.odds.stops import Fingerprint, Stop
from rulewright.analysis.odds.trail import Dropped, Options, Trail
from rulewright.analysis.odds.uncertain import Uncertain
from rulewright.engine.errors import GameOver
from rulewright.engine.seams import Machine
from rulewright.engine.seams.chance import Onward, Policy, branch, run_segment
from rulewright.engine.seams.positions import Rewinder

_FEW = 2  # ends, which cost less to follow than to compare
_STEPS_A_BRANCH = 60  # beside those that its rules take
_MOST_LAPS, _MOST_WAYS = 100, 2**200  # past which the rolling is taken to have no end


class Endless(Exception):
    """Some branch keeps on rolling."""


class Explorer:
    """Stands in for a machine's dice. With a `floor`, branches less likely than it roll no more.

    It reports its work to `spend`, in steps.
    """

    def __init__(
        self, machine: Machine, policy: Policy, spend: Callable[[int], None], floor: float = 0
    ) -> None:
        self.machine, self.policy = machine, policy
        self.known: Knowledge = ()
        self.rolled = False
        self.has_open_loop = False  # one that some branches have left, while others go round
        self._spend, self._floor = spend, floor
        self._counting = Counting(spend)
        self._trail = Trail(1)
        self._latest: Stop | None = None  # where the machine has just got to
        self._simple: set[Hashable] = set()  # the events that last had few ends
        branch(machine, self)

    def distributions(self, work: Callable[[], Sequence[Hashable]]) -> list[dict[Any, Fraction]]:
        """For each thing that `work` gives, the chance of each value. A number may be unseen."""
        rewinder = Rewinder(self.machine)
        start = Stop(rewinder.bookmark(), self.known)
        found: dict[int, dict[Any, Chance]] = defaultdict(dict)
        while True:
            try:
                # Finding out which die a pool's member is may still branch.
                results = [own + 0 if isinstance(own, Uncertain) else own for own in work()]
                for place, result in enumerate(results):
                    tally, (ways, out_of) = found[place], self._trail.chance
                    for value, (part, whole) in self._values(result):
                        chance = ways * part, out_of * whole
                        tally[value] = plus(tally[value], chance) if value in tally else chance
            except Dropped:
                pass
            if not self._next_branch(rewinder, start):
                break
        return [{value: Fraction(*own[value]) for value in own} for own in found.values()]

    def _values(self, result: Any) -> list[tuple[Any, Chance]]:
        if not isinstance(result, Uncertain):
            return [(result, (1, 1))]
        terms, constant = result.form()
        ways = self._counting.ways(self.known, terms)
        total = sum(ways.values())
        self._spend(len(ways))
        return [(value + constant, (count, total)) for value, count in ways.items()]

    def call(self, event: Hashable, work: Callable[[], Any], row: Any) -> Any:
        """Runs an event, by way of one of its possible ends."""
        trail = self._trail
        # With few ends there is nothing to merge, so it is cheaper as a part of its caller.
        if trail.take(lambda: [((1, 1), event in self._simple)]):
            ways, result = trail.ways, work()
            if trail.ways > ways * _FEW:
                self._simple.discard(event)
            return result
        rewinder = Rewinder(self.machine, row)

        def ends() -> Options:
            start = Stop(rewinder.bookmark(), self.known)
            found, splits = self._ends(work, rewinder, start, self._floor and trail.likelihood)
            if len(found) <= _FEW:
                self._simple.add(event)
            return self._merged(start, found, splits)

        return self._go_on(ends, rewinder)

    def follow(self, context: tuple[Any, ...], first: Any) -> Any:
        """Runs a rule's segments, by way of one of their possible ends."""
        run = partial(run_segment, self.machine, context, self.policy)
        rewinder = Rewinder(self.machine, context[-1])
        ends = partial(self._last_stops, run, (first, (), False), rewinder)
        return self._go_on(ends, rewinder)[1]

    def _go_on(self, ends: Callable[[], Options], rewinder: Rewinder) -> Any:
        self._latest = None
        end: Stop = self._trail.take(ends)
        if end is not self._latest:
            rewinder.go_to(end.bookmark)
            self.known = end.known
        if end.is_game_over:
            raise GameOver
        return end.result

    def _last_stops(
        self, run: Callable[[Onward], Onward], first: Onward, rewinder: Rewinder
    ) -> Options:
        start = Stop(rewinder.bookmark(), self.known, first)
        numbers: dict[Hashable, int] = {}
        waiting = deque([(0, start, 0)])
        likelihoods = [self._floor and self._trail.likelihood]
        moves: dict[int, chain.Moves] = {}
        last: dict[int, Stop] = {}
        splits = 0
        while waiting:
            state, stop, laps = waiting.popleft()
            if laps > _MOST_LAPS and not self._floor:
                raise Endless
            self.has_open_loop |= laps > 1 and bool(last)
            if stop is not self._latest and stop is not start:
                rewinder.go_to(stop.bookmark)
                self.known = stop.known
            work = partial(self._segments, run, stop.result, rewinder, start, not waiting)
            ends, more = self._ends(work, rewinder, stop, likelihoods[state])
            splits += more
            onward = moves[state] = chain.Moves()
            for chance, end in ends:
                self._spend(_STEPS_A_BRANCH)
                segment, _, is_lap = (None, (), False) if end.is_game_over else end.result
                target = len(likelihoods)
                if segment and (is_lap or splits > 1):
                    target = numbers.setdefault(Fingerprint(self.machine, start, end).key, target)
                if target == len(likelihoods):
                    likelihoods.append(0)
                    if segment:
                        waiting.append((target, end, laps + is_lap))
                    else:
                        last[target] = end
                likelihoods[target] += likelihoods[state] * (chance[0] / chance[1])
                onward[target] = plus(onward[target], chance) if target in onward else chance
        try:
            endings = chain.endings(moves, self._spend)
        except chain.Stuck:
            self.machine.overrun()
        return self._merged(start, [(endings[state], last[state]) for state in last], splits)

    def _segments(
        self,
        run: Callable[[Onward], Onward],
        onward: Onward,
        rewinder: Rewinder,
        start: Stop,
        is_alone: bool,
    ) -> Onward:
        """Runs one segment, or more while there is no other branch to meet."""
        dice, trail = len(self.known), self._trail
        onward = run(onward)
        while onward[0] and is_alone and trail.ways == 1:
            if onward[2] and len(self.known) > dice:
                break  # a lap that rolls may have no end
            onward = run(onward)
        # A running total that decides a loop is looked at, or no two laps would ever end alike.
        if onward[2] and any(die.bounds for die in self.known[len(start.known) :]):
            here = Stop(rewinder.bookmark(), self.known, onward)
            for total in Fingerprint(self.machine, start, here).bounded_sums:
                int(total)
        return onward

    def _ends(
        self, work: Callable[[], Any], rewinder: Rewinder, start: Stop, likelihood: float
    ) -> tuple[Options, int]:
        caller = self._trail
        self._trail = trail = Trail(likelihood)
        ends: Options = []
        while True:
            try:
                self._latest = self._run(work, rewinder)
                ends.append((trail.chance, self._latest))
            except Dropped:
                self._latest = None
            if not self._next_branch(rewinder, start):
                break
        self._trail = caller
        return ends, trail.splits

    def _merged(self, start: Stop, ends: Options, splits: int) -> Options:
        # The last end comes first, since the machine is still there.
        ends.reverse()
        # The options of a single fork differ already.
        if len(ends) <= _FEW or splits == 1:
            return ends
        # Ends that learnt different things about the caller's dice are not worth comparing.
        alike: dict[Hashable, Options] = defaultdict(list)
        for chance, end in ends:
            alike[tuple(map(id, end.known[: len(start.known)]))].append((chance, end))
        merged: Options = []
        for group in alike.values():
            distinct: dict[Hashable, tuple[Chance, Stop]] = {}
            for chance, end in group:
                key = Fingerprint(self.machine, start, end).key if len(group) > 1 else None
                same = distinct.get(key)
                distinct[key] = (plus(same[0], chance), same[1]) if same else (chance, end)
            merged += distinct.values()
        return merged

    def _run(self, work: Callable[[], Any], rewinder: Rewinder) -> Stop:
        try:
            result = work()
        except GameOver:
            return Stop(rewinder.bookmark(), self.known, None, True)
        return Stop(rewinder.bookmark(), self.known, result)

    def _next_branch(self, rewinder: Rewinder, start: Stop) -> bool:
        if not self._trail.turn_back():
            return False
        self._spend(_STEPS_A_BRANCH + max(start.bookmark.fuel - self.machine.fuel, 0))
        rewinder.go_to(start.bookmark)
        self.known = start.known
        return True

    def roll(self, faces: Sequence[Any]) -> Any:
        return self.roll_pool(faces, 1)[0]

    def roll_pool(self, faces: Sequence[Any], count: int) -> tuple[Any, ...]:
        trail, first, self.rolled = self._trail, len(self.known), True
        if self._floor:
            if trail.likelihood < self._floor:
                raise Dropped
        elif trail.ways > _MOST_WAYS:
            raise Endless
        self._spend(2 * count + (len(faces) + first) // 32)
        self.known += (Die(tuple(range(len(faces)))),) * count
        if len(table := tuple(faces)) > 1 and {*map(type, table)} == {int}:
            return tuple([Uncertain(self, ((die, table),)) for die in range(first, first + count)])
        return tuple([trail.take(partial(_by_face, table)) for _ in range(count)])

    def pool(self, items: Sequence[Any]) -> Pool | None:
        self._spend(4 * len(items))
        return Pool.of(self, items)

    def settle(self, terms: Terms, constant: int, test: Test) -> Any:
        split = partial(self._counting.split, self.known, terms, constant, test)
        result, self.known = self._trail.take(split)
        return result


def _by_face(faces: Sequence[Any]) -> Options:
    return [((count, len(faces)), face) for face, count in Counter(faces).items()]
