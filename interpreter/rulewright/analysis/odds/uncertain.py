"""Numbers that depend on dice whose faces have not been looked at yet.

A rule gets one of these from a roll and treats it as an integer. Sums stay uncertain. A comparison
splits the possibilities in two, and anything else splits them by value. So `die + 2 >= 7` costs two
branches, where trying every face would cost ten.
"""

from __future__ import annotations

import operator
from fractions import Fraction
from itertools import cycle
from typing import Any, Protocol

from rulewright.analysis.odds.knowledge import VALUE, Knowledge, Terms, Test, reduced
from rulewright.engine import limits
from rulewright.engine.seams.chance import Unseen


class Oracle(Protocol):
    known: Knowledge

    def settle(self, terms: Terms, constant: int, test: Test) -> Any:
        """What `test(number, 0)` gives on the branch that is being explored."""


class Uncertain(Unseen):
    __slots__ = ("_form", "oracle")

    def __init__(self, oracle: Oracle, terms: Terms, constant: int = 0) -> None:
        self.oracle, self._form = oracle, (terms, constant)

    def form(self) -> tuple[Terms, int]:
        """What each die adds, and the constant."""
        return self._form

    def __add__(self, other: Any) -> Any:
        terms, constant = self.form()
        if not isinstance(other, Uncertain):
            return self._made(terms, constant + other)
        if terms and self.oracle.known[terms[-1][0]].bounds:  # a running total stays short
            terms, constant = reduced(self.oracle.known, terms, constant)
        more, offset = other.form()
        if terms and more and terms[-1][0] < more[0][0]:
            return self._made(terms + more, constant + offset)
        tables = dict(terms)
        for die, table in more:
            short, long = sorted([tables.get(die, (0,)), table], key=len)
            tables[die] = tuple(map(operator.add, cycle(short), long))
        return self._checked(tuple(sorted(tables.items())), constant + offset)

    def __mul__(self, other: Any) -> Any:
        factor, (terms, constant) = operator.index(other), self.form()
        scaled = tuple([(die, tuple(map(factor.__mul__, table))) for die, table in terms])
        return self._checked(scaled, constant * factor)

    __radd__, __rmul__ = __add__, __mul__

    def _made(self, terms: Terms, constant: Any) -> Any:
        if type(constant) is not int:  # a fraction
            return int(Uncertain(self.oracle, terms)) + constant
        return Uncertain(self.oracle, terms, constant) if terms else constant

    def _checked(self, terms: Terms, constant: int) -> Any:
        """A number that may be too large is looked at, so that the engine can refuse it."""
        number = self._made(tuple([term for term in terms if any(term[1])]), constant)
        size = abs(constant) + sum(max(map(abs, table)) for _, table in terms)
        return number if size < limits.NUMBER else int(number)

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def _compare(self, other: Any, test: Test) -> Any:
        if not isinstance(other, int | Uncertain):
            return test(int(self), other) if isinstance(other, Fraction) else NotImplemented
        if type(other) is int:
            terms, constant = self.form()
            return self.oracle.settle(terms, constant - other, test)
        gap = self - other
        return gap._compare(0, test) if isinstance(gap, Uncertain) else test(gap, 0)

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
        value: int = self.oracle.settle(*self.form(), VALUE)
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
