"""Follows every way that the dice can fall, through the compiled rules themselves.

Running code cannot be copied, so a branch is explored by running again and choosing differently.
To keep that cheap, each call of an event is explored by itself, its equal ends are merged, and its
caller sees one branching with those ends as the options. Four attack dice then hand on five
results, not sixteen, and whatever came before the first roll runs once. Likewise, a rule that loops
or rolls several times is explored a segment at a time, from each distinct state once.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from math import lcm
from operator import attrgetter
from typing import Any

from rulewright.analysis.odds.chain import Chance, plus
from rulewright.analysis.odds.knowledge import Counting, Die, Knowledge, Terms, Test
from rulewright.analysis.odds.pools import MOST_SIDES, Pool
from rulewright.analysis.odds.search import STEPS_A_BRANCH, Endless, Search
from rulewright.analysis.odds.stops import Fingerprint, Stop, running_totals
from rulewright.analysis.odds.trail import Dropped, Options, Trail
from rulewright.analysis.odds.uncertain import Uncertain
from rulewright.engine.errors import FAULTS, GameOver
from rulewright.engine.program import Function
from rulewright.engine.seams import Machine
from rulewright.engine.seams.chance import ENDED, Onward, Policy, branch, run_segment
from rulewright.engine.seams.positions import Bookmark, Rewinder, changed, remembering

_FEW = 2  # ends, which cost less to follow than to compare
_MOST_WAYS = 2**200  # past which the rolling is taken to have no end
_BOUNDS = attrgetter("bounds")
_TIED = object()  # a result that depends on dice which were rolled before
_INLINE: Options = [((1, 1), None)]  # in place of the ends of work that its caller should just do

Run = Callable[[Function, Any], Onward]  # runs a segment on its values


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
        self._latest: Bookmark | None = None  # where the machine has just got to
        self._simple: set[Hashable] = set()  # the events that last had few ends
        self._was_plain: dict[Function, bool] = {}  # each segment, on every run so far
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
        if end := trail.take(self._event_ends, event, work, row):
            return self._go_on(end, row)
        ways, result = trail.ways, work()
        if trail.ways > ways * _FEW:
            self._simple.discard(event)
        return result

    def _event_ends(self, event: Hashable, work: Callable[[], Any], row: Any) -> Options:
        # With few ends there is nothing to merge, so it is cheaper as a part of its caller.
        if event in self._simple:
            return _INLINE
        rewinder = Rewinder(self.machine, row)
        start = Stop(rewinder.bookmark(), self.known)
        ends, splits = self._ends(work, rewinder, start, self._floor and self._trail.likelihood)
        if len(ends) <= _FEW:
            self._simple.add(event)
        return self._merged(start, ends, splits)

    def follow(self, context: tuple[Any, ...], first: Function) -> Any:
        """Runs a rule's segments, by way of one of their possible ends."""
        trail, row = self._trail, context[-1]
        run = partial(run_segment, self.machine, context, self.policy)
        onward: Onward = first, (), None, None
        while segment := onward[0]:
            known, ways, place = self.known, trail.ways, trail.passed
            if onward[2] == "last":  # the caller can merge its ends just as well
                onward = run(segment, onward[1])
            elif end := trail.take(self._stops_ahead, run, row, onward):
                onward = self._go_on(end, row)
            else:
                onward = run(segment, onward[1])
                if not _is_plain(onward, self.known is not known, trail.ways // ways):
                    self._was_plain[segment] = False
                    if place >= trail.shared:
                        trail.retract(place)  # so that its branches are merged after all
        return onward[1]

    def _stops_ahead(self, run: Run, row: Any, onward: Onward) -> Options:
        """The rule's ends, or only the next segment's if that leaves nothing to merge."""
        segment, _, _, countdown = onward
        assert segment is not None
        if self._was_plain.get(segment):
            return _INLINE
        rewinder = Rewinder(self.machine, row)
        start = Stop(rewinder.bookmark(), self.known, onward)
        self._latest, likelihood = start.bookmark, self._floor and self._trail.likelihood
        search = Search(self.machine, start, self._spend, likelihood)

        def expand(stop: Stop, segment: Function, likelihood: float) -> tuple[Options, int]:
            self.has_open_loop |= search.has_open_loop
            if stop.bookmark is not self._latest:
                self._go_to(stop, rewinder)
            return self._ends(partial(work, stop, segment), rewinder, stop, likelihood)

        def work(stop: Stop, segment: Function) -> Onward:
            onward = run(segment, stop.result[1])
            while onward[0] and onward[2] == "lap" and self.known is stop.known:
                onward = run(onward[0], onward[1])  # no die has been met, so nothing can merge
            if onward[2] in ("lap", "turn") and any(map(_BOUNDS, self.known)):
                here = Stop(rewinder.bookmark(), self.known, onward)
                for total in running_totals(self.machine, start, stop, here):
                    int(total)
            return onward

        if countdown:
            ends, splits = [((1, 1), start)], 0
        else:
            ends, splits = expand(start, segment, likelihood)
            is_plain = all(
                _is_plain(end.result or ENDED, end.known is not start.known, len(ends))
                for _, end in ends
            )
            self._was_plain.setdefault(segment, is_plain)
            if is_plain:
                return ends[::-1]
        ends = search.last_stops(ends, splits, expand)
        if countdown and not countdown[0]:
            return ends[::-1]  # the rule ends with this loop, whose stops differ already
        return self._merged(start, ends, search.splits)

    def _go_on(self, end: Stop, row: Any) -> Any:
        if end.bookmark is not self._latest:
            Rewinder(self.machine, row).resume(end.bookmark)
            self.known = end.known
        self._latest = None
        if end.is_game_over:
            raise GameOver
        return end.result

    def _go_to(self, stop: Stop, rewinder: Rewinder) -> None:
        rewinder.go_to(stop.bookmark)
        self.known = stop.known

    def _ends(
        self, work: Callable[[], Any], rewinder: Rewinder, start: Stop, likelihood: float
    ) -> tuple[Options, int]:
        caller = self._trail
        self._trail = trail = Trail(likelihood)
        ends: Options = []
        while True:
            self._latest = None
            try:
                end = self._run(work, rewinder)
                self._latest = end.bookmark
                ends.append((trail.chance, end))
            except Dropped:
                self._latest = None
            if not self._next_branch(rewinder, start):
                break
        self._trail = caller
        return ends, trail.splits

    def _merged(self, start: Stop, ends: Options, splits: int) -> Options:
        # The last end comes first, since the machine is still there.
        ends = ends[::-1]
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
                key = self._key(start, end) if len(group) > 1 else None
                same = distinct.get(key)
                distinct[key] = (plus(same[0], chance), same[1]) if same else (chance, end)
            merged += distinct.values()
        return merged

    def _key(self, start: Stop, end: Stop) -> Hashable:
        fingerprint = Fingerprint(self.machine, start, end, (end.result,))
        self._spend(fingerprint.steps)
        return fingerprint.key

    def _run(self, work: Callable[[], Any], rewinder: Rewinder) -> Stop:
        try:
            result = work()
        except GameOver:
            return Stop(rewinder.bookmark(), self.known, None, True)
        return Stop(rewinder.bookmark(), self.known, result)

    def _next_branch(self, rewinder: Rewinder, start: Stop) -> bool:
        if not self._trail.turn_back():
            return False
        self._spend(STEPS_A_BRANCH + max(start.bookmark.fuel - self.machine.fuel, 0))
        self._go_to(start, rewinder)
        return True

    def read(self, value: Function, *arguments: Any) -> Any:
        """Works out once what its modifiers share, and once for all the branches that pass here."""
        trail = self._trail
        if kept := trail.take(_notepad):
            return kept[0]
        passed = trail.passed
        result = remembering(self.machine, value, *arguments)
        if trail.passed == passed and isinstance(result, int):  # no die had a say in it
            kept.append(result)
        return result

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
        self.known += (Die(len(faces), tuple(range(len(faces)))),) * count
        if len(table := tuple(faces)) > 1 and {*map(type, table)} == {int}:
            return tuple([Uncertain(self, ((die, table),)) for die in range(first, first + count)])
        return tuple([trail.take(_by_face, table) for _ in range(count)])

    def pool(self, items: Sequence[Any], rolls: bool) -> Pool | None:
        self._spend(4 * len(items))
        return Pool.of(self, items, rolls)

    def results(self, work: Callable[[int], Any], value: int) -> Any:
        return self._trail.take(lambda: [((1, 1), self._results(partial(work, value)))])

    def _results(self, work: Callable[[], Any]) -> tuple[Any, ...]:
        trail, known = self._trail, self.known

        def result() -> list[Any]:
            found = work()
            terms = found.form()[0] if isinstance(found, Uncertain) else ()
            is_tied = any(die < len(known) for die, _ in terms) or [*changed(known, self.known)]
            return [_TIED if is_tied else found]

        self._trail = Trail(1)
        try:
            [chances] = self.distributions(result)
        except FAULTS:
            return ()  # perhaps on a face that the dice cannot show together
        finally:
            self._trail, self.known = trail, known
        sides = lcm(*(chance.denominator for chance in chances.values()))
        if _TIED in chances or sides > MOST_SIDES:
            return ()
        return tuple([found for found in chances for _ in range(int(chances[found] * sides))])

    def settle(self, terms: Terms, constant: int, test: Test) -> Any:
        split = self._counting.split
        result, self.known = self._trail.take(split, self.known, terms, constant, test)
        return result


def _is_plain(onward: Onward, has_met_dice: bool, ways: int) -> bool:
    """Whether a segment that got here in so many ways leaves nothing that is worth merging."""
    segment, _, role, _ = onward
    is_nearly_over = role == "last" or segment is None
    return ways <= _FEW if is_nearly_over else ways == 1 and not has_met_dice


def _notepad() -> Options:
    return [((1, 1), [])]


def _by_face(faces: Sequence[Any]) -> Options:
    return [((count, len(faces)), face) for face, count in Counter(faces).items()]
