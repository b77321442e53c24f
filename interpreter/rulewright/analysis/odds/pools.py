"""Lists of unseen dice, which rules may filter, sum and sort without looking at each die.

A filter asks only how many dice pass, so 60 dice cost 61 branches. Its result is a list of
`Member`s, and which die each of those is stays open until a rule needs to know.

Where a rule rolls again for each member, those rolls widen the member's own die: a d6 whose ones
are rerolled becomes a die of 36 sides.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby, pairwise
from math import lcm
from types import NoneType
from typing import Any, NamedTuple, Protocol

from rulewright.analysis.odds.knowledge import Die, Terms, shown
from rulewright.analysis.odds.uncertain import Oracle, Uncertain
from rulewright.engine.errors import FAULTS

_FEW_DICE = 3  # cost less to look at one by one
_MOST_VALUES = 200
MOST_SIDES = 400  # of a widened die


class Roller(Oracle, Protocol):
    def results(self, work: Callable[[int], Any], value: int) -> tuple[Any, ...]:
        """What work that rolls may give, each as likely as the next. Empty if it cannot say."""


class Place(NamedTuple):
    """One place in a pool. With no die, it has one face."""

    die: int | None
    values: tuple[int | None, ...]  # for each face; `None` where it is not in the pool


class Member(Uncertain):
    __slots__ = ("pool", "rank")

    def __init__(self, pool: Pool, rank: int) -> None:
        self.oracle, self.pool, self.rank = pool.oracle, pool, rank

    def form(self) -> tuple[Terms, int]:
        return self.pool.member(self.rank)


class Pool:
    """Each of its answers is `None` where the rule had better go through the list itself."""

    def __init__(
        self, oracle: Roller, places: list[Place], order: list[int] | None = None, size: int = 0
    ) -> None:
        self.oracle, self.places = oracle, places
        self.order = order  # of the values, once it is sorted
        self.size = size

    @staticmethod
    def of(oracle: Roller, items: Sequence[Any], rolls: bool) -> Pool | None:
        sorts = [*map(type, items)]
        if Member not in sorts and (len(items) if rolls else sorts.count(Uncertain)) <= _FEW_DICE:
            return None
        if not {Member, Uncertain, int}.issuperset(sorts):
            return None
        places: list[Place] = []
        for source, run in groupby(items, _source):
            members = list(run)
            if source and [own.rank for own in members] != [*range(source.size)]:
                source = None
            if source and len(members) == len(items):
                return source
            if source and source.order is None:
                places += source.places
            elif (more := _places_of(members)) is not None:
                places += more
            else:
                return None
        dice = [own.die for own in places if own.die is not None]
        is_plain = len(set(dice)) == len(dice) and (dice or rolls)
        return Pool(oracle, places, size=len(items)) if is_plain else None

    def __contains__(self, value: object) -> bool:
        return bool(self._sum(lambda own: own == value) > 0)

    def where(self, test: Callable[[int], Any], rolls: bool) -> tuple[Any, ...] | None:
        places = self._changed(lambda own: own if test(own) else None, rolls, {int, NoneType})
        if places is None:
            return None
        kept = Pool(self.oracle, places, self.order)
        kept.size = int(kept._sum(lambda _: 1))
        return kept._members()

    def each(self, change: Callable[[int], Any], rolls: bool) -> tuple[Any, ...] | None:
        places = None if self.order else self._changed(change, rolls, {int})
        return None if places is None else Pool(self.oracle, places, size=self.size)._members()

    def sorted_by(self, key: Callable[[int], Any]) -> tuple[Any, ...] | None:
        if (keys := self._applied(key)) is None:
            return None
        order = sorted(keys, key=keys.__getitem__)
        # Unlike faces that tie would keep the order that they were rolled in.
        if any(keys[one] == keys[other] for one, other in pairwise(order)):
            return None
        return Pool(self.oracle, self.places, order, self.size)._members()

    def total(self) -> Any:
        return self._sum(lambda value: value)

    def extreme(self, is_highest: bool) -> int:
        return self._ranked(sorted(self._values(), reverse=is_highest), 0)

    def member(self, rank: int) -> tuple[Terms, int]:
        """Looks at as much as it takes to say which number stands at a position."""
        if self.order is not None:
            return (), self._ranked(self.order, rank)
        for is_in, (die, values) in zip(self._is_in, self.places, strict=True):
            if is_in and (rank := rank - 1) < 0:
                table = tuple([value or 0 for value in values])
                return ((), table[0]) if die is None else (((die, table),), 0)
        raise AssertionError(rank)

    @cached_property
    def _is_in(self) -> list[Any]:
        return [Pool(self.oracle, [own])._sum(lambda _: 1) for own in self.places]

    def _ranked(self, order: list[int], rank: int) -> int:
        for count, value in enumerate(order[:-1], 1):
            if self._sum(set(order[:count]).__contains__) > rank:
                return value
        return order[-1]

    def _members(self) -> tuple[Member, ...]:
        return tuple([Member(self, rank) for rank in range(self.size)])

    def _values(self) -> Iterator[int]:
        known = self.oracle.known
        alike = {(values, (0,) if die is None else known[die].faces) for die, values in self.places}
        possible = {value for values, faces in alike for value in shown(values, faces)}
        return (value for value in possible if value is not None)

    def _applied(self, function: Callable[[int], Any]) -> dict[int, Any] | None:
        if len(values := sorted(self._values())) > _MOST_VALUES:
            return None
        try:
            return {value: function(value) for value in values}
        except FAULTS:
            return None  # perhaps on a face that the dice cannot show together

    def _changed(
        self, change: Callable[[int], Any], rolls: bool, sorts: set[type]
    ) -> list[Place] | None:
        """The places with other values, if those are all of these sorts."""
        results_of = partial(self.oracle.results, change) if rolls else lambda own: (change(own),)
        results = self._applied(results_of)
        if not results or not all(own and {*map(type, own)} <= sorts for own in results.values()):
            return None
        if (times := lcm(*map(len, results.values()))) > 1:
            return self._widened(results, times)
        changes: dict[Any, Any] = {value: own for value, [own] in results.items()}
        tables = {values: tuple(map(changes.get, values)) for values in self._tables()}
        return [Place(die, tables[values]) for die, values in self.places]

    def _widened(self, results: dict[Any, tuple[Any, ...]], times: int) -> list[Place] | None:
        @cache
        def table(values: tuple[int | None, ...], sides: int) -> tuple[int | None, ...]:
            each = [results.get(value, (None,)) for value in shown(values, tuple(range(sides)))]
            return tuple([own[other % len(own)] for other in range(times) for own in each])

        known, places = list(self.oracle.known), []
        for die, values in self.places:
            if die is None:
                die = len(known)
                known.append(Die(1, (0,)))
            if known[die].sides * times > MOST_SIDES:
                return None
            places.append(Place(die, table(values, known[die].sides)))
            known[die] = known[die].widened(times)
        self.oracle.known = tuple(known)
        return places

    def _sum(self, worth: Callable[[int], int]) -> Any:
        tables = {
            values: tuple([0 if value is None else int(worth(value)) for value in values])
            for values in self._tables()
        }
        terms = sorted([(die, tables[values]) for die, values in self.places if die is not None])
        constant = sum([tables[values][0] for die, values in self.places if die is None])
        return Uncertain(self.oracle, tuple(terms), constant) if terms else constant

    def _tables(self) -> set[tuple[int | None, ...]]:
        return {own.values for own in self.places}


def _source(item: Any) -> Pool | None:
    return item.pool if isinstance(item, Member) else None


def _places_of(items: list[Any]) -> list[Place] | None:
    places = []
    for item in items:
        terms, constant = ((), item) if type(item) is int else item.form()
        if len(terms) > 1:
            return None
        die, table = terms[0] if terms else (None, (0,))
        places.append(Place(die, tuple(map(constant.__add__, table)) if constant else table))
    return places
