"""Spells out a `choose` or `offer` that comes again as the loop that it means."""

from __future__ import annotations

from rulewright.compiler.check import expressions
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import NUMBER, TRUTH, ListType
from rulewright.diagnostics import Span
from rulewright.syntax import tree

Clauses = dict[str, tree.Clause]


def is_asked(found: Clauses) -> bool:
    return not found.keys().isdisjoint(("at most", "repeating", "while"))


class _Loop:
    """Goes round until `end` runs, or until `count` has run as often as the clauses allow."""

    def __init__(self, span: Span, found: Clauses, scope: Scope) -> None:
        self._span, self._lets = span, checked.Block()
        going, taken = self.let(self._truth(True)), self.let(self._number(0))
        self.end = checked.Assign(span, going, self._truth(False))
        more = checked.Binary(span, NUMBER, "+", taken.copy(), self._number(1))
        self.count = checked.Assign(span, taken, more)
        self._taken = taken
        self._tests: list[checked.Expr] = [going.copy()]
        if "at most" in found and (limit := found["at most"].value):
            most = self.let(expressions.require(limit, scope.child(pure=True), NUMBER, "`at most`"))
            self._tests.append(checked.Binary(span, TRUTH, "<", taken.copy(), most))
        if "while" in found and (test := found["while"].value):
            self._tests.append(expressions.require(test, scope.child(pure=True), TRUTH, "`while`"))

    def let(self, value: checked.Expr) -> checked.Local:
        name = checked.LocalName(is_settable=True)
        self._lets.append(checked.Let(self._span, name, value, self._span))
        return checked.Local(self._span, value.type, name)

    def has_counted(self) -> checked.Expr:
        return checked.Binary(self._span, TRUTH, ">", self._taken.copy(), self._number(0))

    def around(self, body: checked.Block, otherwise: checked.Block) -> checked.Block:
        test = checked.Junction(self._span, TRUTH, "and", self._tests)
        tally = checked.If(self._span, self.has_counted(), [], otherwise, ends_choice=True)
        return [*self._lets, checked.Loop(self._span, "while", test, body), tally]

    def _truth(self, value: bool) -> checked.Expr:
        return checked.Constant(self._span, TRUTH, value)

    def _number(self, value: int) -> checked.Expr:
        return checked.Constant(self._span, NUMBER, value)


def of_choose(once: checked.Choose, found: Clauses, scope: Scope) -> checked.Block:
    """Its `else` is for when nothing at all was picked."""
    span, loop, listed = once.span, _Loop(once.span, found, scope), once.options.type
    otherwise, once.otherwise = once.otherwise, [loop.end]
    once.body.insert(0, loop.count)
    if "repeating" not in found and isinstance(listed, ListType):
        once.options = left = loop.let(once.options)
        pick = checked.Local(span, listed.item, once.pick)
        rest = checked.Binary(span, listed, "without one", left.copy(), pick)
        once.body.insert(0, checked.Assign(span, left.copy(), rest))
    return loop.around([once], otherwise)


def of_offer(once: checked.Offer, found: Clauses, scope: Scope) -> checked.Block:
    """Its result says whether any action was taken."""
    span, loop = once.span, _Loop(once.span, found, scope)
    result, once.result = once.result, checked.LocalName()
    after = checked.If(span, checked.Local(span, TRUTH, once.result), [loop.count], [loop.end])
    return [*loop.around([once, after], []), checked.Let(span, result, loop.has_counted(), span)]
