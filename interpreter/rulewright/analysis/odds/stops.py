"""The places where branches stop, and when two of them can go on as one."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from rulewright.analysis.odds.knowledge import Knowledge, reduced, shown
from rulewright.analysis.odds.pools import Member, Pool
from rulewright.analysis.odds.uncertain import Uncertain
from rulewright.engine.seams import Machine
from rulewright.engine.seams.positions import Bookmark, changed, difference

_NESTED = frozenset([tuple, list, Uncertain, Member])
_STEPS_A_DIE = 8
_FEW_TIED = 3  # dice, which are cheaper to carry on with than to look at


@dataclass(slots=True, eq=False)
class Stop:
    """Where some work began, or one of the places where it may end."""

    bookmark: Bookmark
    known: Knowledge
    result: Any = None
    is_game_over: bool = False


class Fingerprint:
    """Its `key` is equal for two ends of the same work only if no rule could tell them apart.

    Dice rolled since the start count by what is known of them, and only if something holds them.
    `held` is what the work itself carries on.
    """

    def __init__(self, machine: Machine, start: Stop, end: Stop, held: tuple[Any, ...]) -> None:
        self._known, self._outer = end.known, len(start.known)
        self._names: dict[int, int] = {}
        self._pools: dict[Pool, int] = {}
        self._about: list[Hashable] = []  # the pools, the faces, then the bounds
        self.steps = 0  # that it took to make
        self.bounded_sums: list[Uncertain] = []  # those that rules hold, and have compared
        self.lone_numbers: list[Uncertain] = []  # those that rules hold outside any list
        position = difference(machine, start.bookmark, end.bookmark, self._field)
        values = tuple(map(self._field, held))
        learnt = [*changed(start.known, end.known)]
        self._about += [(die, end.known[die].faces) for die in learnt]
        self._add_bounds(learnt)
        self.key: Hashable = position, values, *self._about, bool(end.known)

    def _field(self, value: Any) -> Any:
        self.steps += 3
        if type(value) not in _NESTED:
            return value
        if type(value) is Uncertain:
            self.lone_numbers.append(value)
        return self._key(value)

    def _key(self, value: Any) -> Any:
        sort = type(value)
        if sort not in _NESTED:
            return value
        if sort is Uncertain:
            return self._number(value)
        if sort is Member:
            return Member, self._pool(value.pool), value.rank
        self.steps += 2 + len(value) // 4
        if _NESTED.isdisjoint(map(type, value)):
            return tuple(value)
        return tuple(map(self._key, value))

    def _number(self, number: Uncertain) -> Hashable:
        terms, constant = reduced(self._known, *number.form())
        if len(terms) > 1 and any(self._known[die].bounds for die, _ in terms):
            self.bounded_sums.append(number)
        return (Uncertain, constant, *map(self._term, terms)) if terms else constant

    def _term(self, term: tuple[int, tuple[Any, ...]]) -> Hashable:
        die, table = term
        self.steps += _STEPS_A_DIE
        values = shown(table, self._known[die].faces)
        if die >= self._outer:
            die = self._names.setdefault(die, self._outer + len(self._names))
        return die, values

    def _pool(self, pool: Pool) -> int:
        if pool not in self._pools:
            self._pools[pool] = len(self._pools)
            dice = [(die, values) for die, values in pool.places if die is not None]
            others = [values if die is None else () for die, values in pool.places]
            self._about.append((tuple(map(self._term, dice)), *others, tuple(pool.order or ())))
        return self._pools[pool]

    def _add_bounds(self, learnt: list[int]) -> None:
        known = self._known
        shared = {id(own): own for die in (*learnt, *self._names) if (own := known[die].bounds)}
        for bounds in shared.values():
            self._about += [(own.low, own.high, *map(self._term, own.terms)) for own in bounds]


def running_totals(machine: Machine, start: Stop, before: Stop, after: Stop) -> list[Uncertain]:
    """The numbers to look at after a turn of a loop, or no two turns would ever end alike.

    They are those that it has tied to ever more dice, such as the best roll so far; and in a
    `while`, any sum that has been compared.
    """
    _, values, role, _ = after.result
    known, earlier = after.known, {id(die.bounds) for die in before.known}
    fresh = {id(die.bounds): die.bounds for die in known if id(die.bounds) not in earlier}
    wide = {own for own in fresh if sum(len(bound.terms) for bound in fresh[own]) > _FEW_TIED}
    has_sums = role == "lap" and any(die.bounds for die in known[len(start.known) :])
    if not wide and not has_sums:
        return []
    held = Fingerprint(machine, start, after, values)
    return held.bounded_sums * has_sums + [
        number
        for number in held.lone_numbers
        if any(id(known[die].bounds) in wide for die, _ in number.form()[0])
    ]
