"""What one branch has learnt about its dice, and the chances of whatever is asked of them next.

Every uncertain number is a sum with one term for each of its dice. What is learnt about a single
die rules out some of its faces. What is learnt about a sum is kept as a bound on that sum, and the
ways to meet the bounds are counted one die at a time, so that 60 dice are never listed.
"""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate, compress, groupby
from typing import Any, NamedTuple

from rulewright.analysis.odds.chain import Chance

Table = tuple[int, ...]  # a value for each face of a die, repeating if the die has been widened
Terms = tuple[tuple[int, Table], ...]  # by die, in the order that they were rolled
Test = Callable[[int, Any], Any]
VALUE: Test = operator.add  # the test that asks for the number itself


class Bound(NamedTuple):
    terms: Terms
    low: int
    high: int
    is_read: bool  # the sum itself was asked for, so each of its values has a branch


class Die(NamedTuple):
    sides: int
    faces: tuple[int, ...]  # the positions of those that it may still show, in order
    bounds: tuple[Bound, ...] = ()  # shared by all the dice that they tie together

    def widened(self, times: int) -> Die:
        """One die for this and another of so many sides. What holds it can tell no difference."""
        faces = [face + self.sides * other for other in range(times) for face in self.faces]
        return Die(self.sides * times, tuple(faces), self.bounds)


Knowledge = tuple[Die, ...]
_Ways = dict[int, int]  # by value
_Rows = tuple[tuple[tuple[int, ...], int], ...]  # what a die may add to each sum, and in what ways


@lru_cache(maxsize=256)
def shown(table: tuple[Any, ...], faces: tuple[int, ...]) -> tuple[Any, ...]:
    table *= 1 + faces[-1] // len(table)
    return operator.itemgetter(*faces)(table) if len(faces) > 1 else (table[faces[0]],)


def reduced(known: Knowledge, terms: Terms, constant: int) -> tuple[Terms, int]:
    """The same number, with what is certain moved into its constant."""
    left = {}
    for die, table in terms:
        values = shown(table, known[die].faces)
        if values.count(values[0]) < len(values):
            left[die] = table
        else:
            constant += values[0]
    for bound in _bounds_on(known, left) if len(left) > 1 else ():
        if bound.low == bound.high and all(left.get(die) == own for die, own in bound.terms):
            constant += bound.low
            for die, _ in bound.terms:
                del left[die]
    return tuple(left.items()), constant


def _bounds_on(known: Knowledge, dice: Iterable[int]) -> list[Bound]:
    shared = {id(bounds): bounds for die in dice if (bounds := known[die].bounds)}
    return [bound for bounds in shared.values() for bound in bounds]


class Counting:
    """Counts the ways that dice can fall. Sibling branches ask alike, so it keeps its tables."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._tables: dict[Any, dict[int, _Ways]] = {}

    def split(
        self, known: Knowledge, terms: Terms, constant: int, test: Test
    ) -> list[tuple[Chance, tuple[Any, Knowledge]]]:
        """Each result that the test can have: its chance, and what would then be known."""
        if len(terms) == 1 and not known[terms[0][0]].bounds:
            return self._split_die(known, *terms[0], constant, test)
        terms, constant = reduced(known, terms, constant)
        if not terms:
            return [((1, 1), (test(constant, 0), known))]
        ways = self.ways(known, terms)
        total = sum(ways.values())
        # A bound has no gaps, so `=` splits a sum in three.
        runs = groupby(sorted(ways), lambda value: test(value + constant, 0))
        parts = [(result, list(values)) for result, values in runs]
        if len(terms) == 1 and len(parts) == 3 and test is not VALUE:
            parts = [(parts[0][0], parts[0][1] + parts[2][1]), parts[1]]
        if len(parts) == 1 and (test is not VALUE or len(terms) == 1):
            return [((1, 1), (parts[0][0], known))]
        self._spend(len(parts) * len(terms))
        return [
            (
                (sum(map(ways.__getitem__, values)), total),
                (result, _learning(known, terms, values, ways, test is VALUE)),
            )
            for result, values in parts
        ]

    def _split_die(
        self, known: Knowledge, die: int, table: Table, constant: int, test: Test
    ) -> list[tuple[Chance, tuple[Any, Knowledge]]]:
        """The commonest case by far: one die that nothing ties to another."""
        sides, faces, _ = known[die]
        parts: dict[Any, list[int]] = defaultdict(list)
        for face, value in zip(faces, shown(table, faces), strict=True):
            parts[test(value + constant, 0)].append(face)
        if len(parts) == 1:
            return [((1, 1), (next(iter(parts)), known))]
        self._spend(len(faces) // 8 + len(parts) * (1 + len(known) // 32))
        before, after = known[:die], known[die + 1 :]
        return [
            ((len(part), len(faces)), (result, (*before, Die(sides, tuple(part)), *after)))
            for result, part in parts.items()
        ]

    def ways(self, known: Knowledge, terms: Terms) -> _Ways:
        bounds = _bounds_on(known, [die for die, _ in terms])
        if len(terms) == 1 and not bounds:
            [(die, table)] = terms
            return Counter(shown(table, known[die].faces))
        read = [bound for bound in bounds if bound.is_read]
        ranged = [bound for bound in bounds if not bound.is_read]
        sums = [dict(own) for own in (terms, *(bound.terms for bound in read + ranged))]
        tied = sorted(set().union(*sums))
        self._spend(len(sums) * sum(max(4, 2 * len(known[die].faces) - 40) for die in tied))
        dice = tuple(_rows(known[die].faces, [own.get(die) for own in sums]) for die in tied)
        key = dice, tuple((bound.low, bound.high) for bound in ranged)
        # The sums that were read travel in one integer with the sum in question, to add at once.
        width = 2 + sum(max(abs(n) for row, _ in rows for n in row) for rows in dice).bit_length()
        if key not in self._tables:
            self._tables[key] = _unpacked(self._count(*key, 1 + len(read), width), width)
        return self._tables[key][_packed([bound.low for bound in read], width)]

    def _count(
        self,
        dice: tuple[_Rows, ...],
        ranges: tuple[tuple[int, int], ...],
        listed: int,
        width: int,
    ) -> _Ways:
        """The ways of the first `listed` sums together, while each other one is in its range."""
        least, most = (_still_to_come(dice, listed, extreme) for extreme in (min, max))
        # A partial sum is `None` once it is sure to end in its range.
        states: dict[tuple[int | None, ...], _Ways] = {(0,) * len(ranges): {0: 1}}
        bits = 0  # of the counts, which are slower to add as they grow
        for rows, lows, highs in zip(dice, least, most, strict=True):
            following: dict[tuple[int | None, ...], _Ways] = defaultdict(lambda: defaultdict(int))
            bits += (sum(count for _, count in rows) - 1).bit_length()
            each = sum(len(own) // 4 + len(ranges) for own in states.values())
            self._spend(len(rows) * each * (1 + bits // 512))
            for row, count in rows:
                shift = _packed(row[:listed], width)
                for partial, ways in states.items():
                    state = _advanced(partial, row[listed:], ranges, lows, highs)
                    if state is not None:
                        bucket = following[state]
                        for total, number in ways.items():
                            bucket[total + shift] += number * count
            states = following
        [ways] = states.values()
        return ways


def _rows(faces: tuple[int, ...], tables: list[Table | None]) -> _Rows:
    columns = [shown(table or (0,), faces) for table in tables]
    return tuple(Counter(zip(*columns, strict=True)).items())


def _still_to_come(
    dice: tuple[_Rows, ...], skipped: int, extreme: Callable[..., int]
) -> list[tuple[int, ...]]:
    """After each die, the least or most that the later ones can add to each ranged sum."""
    each = [[*map(extreme, zip(*(row for row, _ in rows), strict=True))][skipped:] for rows in dice]
    totals = accumulate(
        each[:0:-1],
        lambda total, own: tuple(map(operator.add, total, own)),
        initial=(0,) * len(each[0]),
    )
    return list(totals)[::-1]


def _advanced(
    partial: tuple[int | None, ...],
    added: tuple[int, ...],
    ranges: tuple[tuple[int, int], ...],
    least: tuple[int, ...],
    most: tuple[int, ...],
) -> tuple[int | None, ...] | None:
    state: list[int | None] = []
    for total, step, (low, high), under, over in zip(
        partial, added, ranges, least, most, strict=True
    ):
        if total is not None:
            total += step
            if total + over < low or total + under > high:
                return None
            if total + under >= low and total + over <= high:
                total = None
        state.append(total)
    return tuple(state)


def _packed(values: Iterable[int], width: int) -> int:
    return sum(value << width * place for place, value in enumerate(values))


def _unpacked(ways: _Ways, width: int) -> dict[int, _Ways]:
    """The ways of the first sum, by the packed values of the others."""
    found: dict[int, _Ways] = defaultdict(dict)
    for packed, number in ways.items():
        others = (packed + (1 << width - 1)) >> width
        found[others][packed - (others << width)] = number
    return found


def _learning(
    known: Knowledge, terms: Terms, values: list[int], ways: _Ways, is_read: bool
) -> Knowledge:
    learnt = list(known)
    if len(terms) == 1:
        [(die, table)], allowed = terms, set(values)
        faces = known[die].faces
        kept = compress(faces, map(allowed.__contains__, shown(table, faces)))
        learnt[die] = known[die]._replace(faces=tuple(kept))
        return tuple(learnt)
    tied = _bounds_on(known, [die for die, _ in terms])
    low, high = values[0], values[-1]
    if low < high:
        # A side that rules out nothing stays as wide as it was, so that more branches count alike.
        widest = [(own.low, own.high) for own in tied if own.terms == terms]
        tables = [table for _, table in terms]
        least, most = widest[0] if widest else (sum(map(min, tables)), sum(map(max, tables)))
        low, high = least if low == min(ways) else low, most if high == max(ways) else high
    bounds = (*(own for own in tied if own.terms != terms), Bound(terms, low, high, is_read))
    for die in {die for own in bounds for die, _ in own.terms}:
        learnt[die] = Die(known[die].sides, known[die].faces, bounds)
    return tuple(learnt)
