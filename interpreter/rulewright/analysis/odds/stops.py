"""The places where branches stop, and when two of them can go on as one."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from rulewright.analysis.odds.knowledge import Knowledge, Terms, reduced
from rulewright.analysis.odds.pools import Member, Pool
from rulewright.analysis.odds.uncertain import Uncertain
from rulewright.engine.seams import Machine
from rulewright.engine.seams.positions import Bookmark, changed, difference

_NESTED = frozenset([tuple, list, Uncertain, Member])


class Stop(NamedTuple):
    """Where some work began, or one of the places where it may end."""

    bookmark: Bookmark
    known: Knowledge
    result: Any = None
    is_game_over: bool = False


class Fingerprint:
    """Its `key` is equal for two ends of the same work only if no rule could tell them apart.

    Dice rolled since the start count by what is known of them, and only if something holds them.
    """

    def __init__(self, machine: Machine, start: Stop, end: Stop) -> None:
        self._known, self._outer = end.known, len(start.known)
        self._names: dict[int, int] = {}
        self._pools: dict[Pool, int] = {}
        self._about: list[Hashable] = []  # the pools, then the bounds
        self.bounded_sums: list[Uncertain] = []  # those that rules hold, and have compared
        position = difference(machine, start.bookmark, end.bookmark, self._key)
        result = self._key(end.result)
        learnt = [*changed(start.known, end.known)]
        self._add_bounds(learnt)
        faces = tuple([(die, end.known[die].faces) for die in learnt])
        self.key: Hashable = position, result, faces, *self._about, bool(end.known)

    def _key(self, value: Any) -> Any:
        sort = type(value)
        if sort is Uncertain:
            terms, constant = reduced(self._known, *value.form())
            if len(terms) > 1 and any(self._known[die].bounds for die, _ in terms):
                self.bounded_sums.append(value)
            return (Uncertain, constant, self._terms(terms)) if terms else constant
        if sort is Member:
            return Member, self._pool(value.pool), value.rank
        if sort not in _NESTED:
            return value
        if _NESTED.isdisjoint(map(type, value)):
            return tuple(value)
        return tuple([self._key(item) if type(item) in _NESTED else item for item in value])

    def _terms(self, terms: Terms | list[tuple[int, tuple[Any, ...]]]) -> Hashable:
        known, outer, names = self._known, self._outer, self._names
        return tuple(
            [
                (
                    die if die < outer else names.setdefault(die, outer + len(names)),
                    tuple(map(table.__getitem__, known[die].faces)),
                )
                for die, table in terms
            ]
        )

    def _pool(self, pool: Pool) -> int:
        if pool not in self._pools:
            self._pools[pool] = len(self._pools)
            dice = [(die, values) for die, values in pool.places if die is not None]
            others = [values if die is None else () for die, values in pool.places]
            self._about.append((self._terms(dice), *others, tuple(pool.order or ())))
        return self._pools[pool]

    def _add_bounds(self, learnt: list[int]) -> None:
        known = self._known
        shared = {id(own): own for die in (*learnt, *self._names) if (own := known[die].bounds)}
        for bounds in shared.values():
            self._about += [(self._terms(own.terms), own.low, own.high) for own in bounds]
