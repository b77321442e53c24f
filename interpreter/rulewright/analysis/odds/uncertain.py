"""Numbers that depend on dice whose faces have not been looked at yet.

A rule gets one of these from a roll and treats it as an integer. Sums stay uncertain. A comparison
splits the possibilities in two, and anything else splits them by value. So `die + 2 >= 7` costs two
branches, where trying every face would cost ten.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator
from itertools import compress, repeat
from math import prod
from typing import Any, NamedTuple, Protocol

from rulewright.engine.seams.chance import Unseen
from rulewright.engine.seams.positions import Bookmark, changed, difference

_MOST_JOINT_FALLS = 1_500


class Group(NamedTuple):
    """Dice that have been compared with each other, and the equally likely ways they may lie."""

    dice: tuple[int, ...]
    falls: tuple[tuple[int, ...], ...]


Knowledge = tuple[Group, ...]  # each die's group
Terms = tuple[tuple[int, int], ...]  # dice, and what each is multiplied by
Chance = tuple[int, int]  # a fraction, unreduced: `Fraction` would take a fifth of the time
Test = Callable[[int, int], Any]


class Oracle(Protocol):
    def settle(self, number: Uncertain, test: Test) -> Any:
        """What `test(number, 0)` gives on the branch that is being explored."""


class Uncertain(Unseen):
    __slots__ = ("constant", "oracle", "terms")

    def __init__(self, oracle: Oracle, terms: Terms, constant: int = 0) -> None:
        self.oracle, self.terms, self.constant = oracle, terms, constant

    def __add__(self, other: Any) -> Any:
        if type(other) is not Uncertain:
            return Uncertain(self.oracle, self.terms, self.constant + other)
        factors = dict(self.terms)
        for die, factor in other.terms:
            factors[die] = factors.get(die, 0) + factor
        terms = tuple([term for term in factors.items() if term[1]])
        constant = self.constant + other.constant
        return Uncertain(self.oracle, terms, constant) if terms else constant

    def __mul__(self, other: Any) -> Any:
        factor = operator.index(other)
        terms = tuple([(die, each * factor) for die, each in self.terms])
        return Uncertain(self.oracle, terms, self.constant * factor) if factor else 0

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def _compare(self, other: Any, test: Test) -> Any:
        if not isinstance(other, int | Uncertain):
            return NotImplemented
        gap = self - other
        if type(gap) is int:
            return test(gap, 0)
        return self.oracle.settle(gap, test)

    def __eq__(self, other: object) -> Any:
        return self._compare(other, operator.eq)

    def __ne__(self, other: object) -> Any:
        return self._compare(other, operator.ne)

    def __lt__(self, other: Any) -> Any:
        return self._compare(other, operator.lt)

    def __le__(self, other: Any) -> Any:
        return self._compare(other, operator.le)

    def __gt__(self, other: Any) -> Any:
        return self._compare(other, operator.gt)

    def __ge__(self, other: Any) -> Any:
        return self._compare(other, operator.ge)

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __abs__(self) -> Any:
        return -self if self < 0 else self

    def __index__(self) -> int:
        value: int = self.oracle.settle(self, operator.add)
        return value

    def __hash__(self) -> int:
        return hash(int(self))

    def __format__(self, style: str) -> str:
        return format(int(self), style)

    def __str__(self) -> str:
        return str(int(self))

    def __floordiv__(self, other: Any) -> int:
        return int(self) // int(other)

    def __rfloordiv__(self, other: Any) -> int:
        return int(other) // int(self)

    def __mod__(self, other: Any) -> int:
        return int(self) % int(other)

    def __rmod__(self, other: Any) -> int:
        return int(other) % int(self)


_NESTED = frozenset([tuple, list, Uncertain])


class Stop(NamedTuple):
    """Where a call began, or one of the places where it may end."""

    bookmark: Bookmark
    known: Knowledge
    result: Any = None
    is_game_over: bool = False


def fingerprint(start: Stop, end: Stop) -> Hashable:
    """Equal for two ends of one call only if no rule could tell them apart.

    Dice rolled during the call count by what is known of them, and only if something holds them.
    """
    outer, renamed = len(start.known), dict[int, int]()

    def about(die: int) -> Hashable:
        dice, falls = end.known[die]
        names = [n if n < outer else renamed.setdefault(n, outer + len(renamed)) for n in dice]
        return tuple(names), dice.index(die), falls

    def key(value: Any) -> Any:
        if type(value) is Uncertain:
            return Uncertain, value.constant, tuple([(about(die), k) for die, k in value.terms])
        if type(value) not in _NESTED:
            return value
        if _NESTED.isdisjoint(map(type, value)):
            return tuple(value)
        return tuple([key(item) if type(item) in _NESTED else item for item in value])

    position = difference(start.bookmark, end.bookmark, key)
    learnt = tuple([(die, about(die)) for die in changed(start.known, end.known)])
    return position, learnt, key(end.result)


def crowding_die(known: Knowledge, number: Uncertain) -> int | None:
    """A die to look at first, if the number's dice can lie in too many ways to list."""
    groups = {known[die].dice: known[die] for die, _ in number.terms}.values()
    if len(groups) == 1 or prod(len(group.falls) for group in groups) <= _MOST_JOINT_FALLS:
        return None
    for group in sorted(groups, key=lambda group: len(group.falls)):
        for die, faces in zip(group.dice, zip(*group.falls, strict=True), strict=True):
            if len(set(faces)) > 1:
                return die
    return None


def split(
    known: Knowledge, number: Uncertain, test: Test
) -> list[tuple[Chance, tuple[Any, Knowledge]]]:
    """Each result that the test can have: its chance, and what would then be known."""
    dice, falls = known[number.terms[0][0]]
    for die, _ in number.terms[1:]:
        if die not in dice:
            dice += known[die].dice
            falls = tuple([left + right for left in falls for right in known[die].falls])
    totals: Iterator[int] = repeat(number.constant)
    for die, factor in number.terms:
        faces = map(operator.itemgetter(dice.index(die)), falls)
        totals = map(operator.add, totals, faces if factor == 1 else map(factor.__mul__, faces))
    results = list(map(test, totals, repeat(0)))
    if len(distinct := dict.fromkeys(results)) == 1:
        return [((1, 1), (results[0], known))]
    parts = {each: tuple(compress(falls, map(each.__eq__, results))) for each in distinct}
    return [
        ((len(part), len(falls)), (result, _learning(known, Group(dice, part))))
        for result, part in parts.items()
    ]


def _learning(known: Knowledge, group: Group) -> Knowledge:
    # Repeated faces would otherwise multiply the falls of a die that has been looked at.
    if group.falls.count(group.falls[0]) == len(group.falls):
        group = Group(group.dice, group.falls[:1])
    learnt = list(known)
    for die in group.dice:
        learnt[die] = group
    return tuple(learnt)
