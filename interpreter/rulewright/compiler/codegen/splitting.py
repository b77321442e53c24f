"""Splits a list that is joined with `+` into parts that can each be worked out alone."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright.compiler.check import access, members
from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Model, Value

_MOST_PARTS = 8
_NOTHING = ir.code("()")


class _Part(NamedTuple):
    items: ir.Expr
    cost: int  # the size of its code, with that of the values it reads


class Splitter:
    """Looks through `if`, `distinct` and the values that nothing modifies."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._bases: dict[Value, list[tuple[ir.Function, int]]] = {}
        self._costs: dict[Value, int] = {}

    def cheapest_first(self, items: ir.Expr | None) -> list[ir.Expr]:
        parts = self._parts(items) if items else []
        return [part.items for part in sorted(parts, key=lambda part: part.cost)]

    def _parts(self, items: ir.Expr) -> list[_Part]:
        if items.constant == ir.Const(()):
            return []
        parts = self._split(items)
        return parts if 1 < len(parts) <= _MOST_PARTS else [_Part(items, self._cost(items))]

    def _split(self, items: ir.Expr) -> list[_Part]:
        match items.origin, items.template, items.operands:
            case ir.Reading(Value(modifiers=None) as value, arguments), _, _:
                operands = [ir.code("S"), *arguments]
                return [
                    _Part(ir.code("{}({})", function, operands), cost + self._cost(operands))
                    for function, cost in self._base(value)
                ]
            case _, ir.JOINED, (left, right):
                return self._parts(left) + self._parts(right)
            case _, ir.DISTINCT, ([_, inner],):
                return self._parts(inner)
            case _, ir.CONDITIONAL, (then, test, otherwise):
                either = [(x, _NOTHING, cost) for x, cost in self._parts(then)]
                either += [(_NOTHING, x, cost) for x, cost in self._parts(otherwise)]
                return [_Part(ir.code(ir.CONDITIONAL, x, test, y), n) for x, y, n in either]
        return []

    def _base(self, value: Value) -> list[tuple[ir.Function, int]]:
        if value not in self._bases:
            span = value.span
            opening = [*ir.spend(span), *members.defaults(self._model, value.parameters)]
            self._bases[value] = []
            for items, cost in self._parts(value.base) if value.base else ():
                body = [*opening, ir.line(span, "return {}", items)]
                self._bases[value].append((ir.Function(span, access.subjects(value), body), cost))
        return self._bases[value]

    def _cost(self, operand: Any) -> int:
        match operand:
            case ir.Expr(origin=ir.Reading(Value() as value, arguments)):
                if value not in self._costs:
                    self._costs[value] = self._cost(value.base)
                return self._costs[value] + self._cost([*arguments])
            case ir.Expr():
                return self._cost([*operand.operands])
            case ir.Const(tuple() as items):
                return 4 * len(items)
            case list():
                return 1 + sum(map(self._cost, operand))
        return 0
