"""Splits a list that is joined with `+` into parts that can each be worked out alone.

It looks through `if`, `distinct` and the values that nothing modifies.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from rulewright.compiler.codegen import members
from rulewright.compiler.codegen.expressions import expression, expressions
from rulewright.compiler.codegen.writer import Line, Writer, call, spend
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Value

_MOST_PARTS = 8


class _Part(NamedTuple):
    text: Callable[[], str]  # it may end up in another function, so it is written late
    cost: int  # the size of its expression, with that of the values it reads


def cheapest_first(writer: Writer, items: checked.Expr) -> list[str]:
    """The parts, if there are several."""
    parts = sorted(_Splitter(writer).parts(items), key=lambda part: part.cost)
    return [part.text() for part in parts] if len(parts) > 1 else []


class _Splitter:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        # Values that read one value twice would otherwise double the work at each step.
        self.parts, self.cost = cache(self._parts), cache(self._cost)

    def _parts(self, items: checked.Expr) -> list[_Part]:
        if checked.is_constant(items, ()):
            return []
        parts = self._split(items)
        whole = _Part(partial(expression, self.writer, items), self.cost(items))
        return parts if 1 < len(parts) <= _MOST_PARTS else [whole]

    def _split(self, items: checked.Expr) -> list[_Part]:
        match items:
            case checked.Read(member=Value(base=checked.Expr() as base, modifiers=[]) as value):
                extra = 2 + sum(map(self.cost, items.arguments))
                return [
                    _Part(partial(self._call, value, n, part, items.arguments), part.cost + extra)
                    for n, part in enumerate(self.parts(base))
                ]
            case checked.Binary(operator="+"):
                return self.parts(items.left) + self.parts(items.right)
            case checked.Call(arguments=[inner]) if items.builtin.name == "distinct":
                return self.parts(inner)
            case checked.Conditional():
                sides = {"({} if {} else ())": items.then, "(() if {1} else {0})": items.otherwise}
                return [
                    _Part(partial(self._guarded, template, part, items.test), part.cost)
                    for template, side in sides.items()
                    for part in self.parts(side)
                ]
        return []

    def _guarded(self, template: str, part: _Part, test: checked.Expr) -> str:
        return template.format(part.text(), expression(self.writer, test))

    def _call(self, value: Value, place: int, part: _Part, arguments: list[checked.Expr]) -> str:
        writer, span = self.writer, value.span

        def body() -> list[Line]:
            opening = [*spend(span), *members.defaults(writer, value.parameters)]
            return [*opening, Line(span, f"return {part.text()}")]

        function = writer.function((value, place), span, members.subjects(value), body)
        return call(function, *expressions(writer, arguments))

    def _cost(self, node: checked.Node) -> int:
        match node:
            case checked.Read(member=Value(base=checked.Expr() as base)):
                return 1 + self.cost(base) + sum(map(self.cost, node.arguments))
            case checked.Read():
                return 1
            case checked.Constant(value=tuple(items)):
                return 1 + 4 * len(items)
        is_dear = isinstance(node, checked.Call | checked.Query)
        return (2 if is_dear else 1) + sum(map(self.cost, checked.children(node)))
