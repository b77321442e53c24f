"""What names mean at one place in a rule."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Field, Model, Read, RuleGroup, Stage
from rulewright.compiler.model.types import Kind, Type
from rulewright.diagnostics import Report, Span
from rulewright.engine.layout import TIMER_CAPTURED
from rulewright.packs import Pack

# Names that a pack cannot spell, for what the surroundings supply.
CHOOSER = "?chooser"
UNREAD = "?unread"  # a broken `given` may have brought in any name

Mode = Literal["rule", "situation", "example"]


@dataclass(eq=False)
class Variable:
    """A local name. A parameter's `value` is filled in by `members` when it is first used."""

    span: Span
    value: ir.Expr | None = None
    field: Field | None = None
    is_used: bool = False
    provides: Event | None = None  # on the `self` of an action
    matched: bool = False  # a pattern brought it in, so the author may not know that it is there


@dataclass(eq=False)
class Scope:
    model: Model
    pack: Pack
    parent: Scope | None = None
    names: dict[str, Variable] = field(default_factory=dict)
    mode: Mode = "rule"
    pure: bool = True
    traced: bool = False
    group: RuleGroup | None = None
    cancels: Event | None = None
    stage: Stage | None = None
    sealed: bool = False
    reads: list[Read] = field(default_factory=list)
    used: set[Field] = field(default_factory=set)
    # At the edge of a timer: the outer names that it keeps, with their values when it was set.
    captured: dict[str, ir.Expr] | None = None

    @property
    def report(self) -> Report:
        return self.model.report

    def child(self, **changes: Any) -> Scope:
        inner = Scope.__new__(Scope)  # `dataclasses.replace` would be a tenth of checking
        vars(inner).update(vars(self), parent=self, names={}, captured=None)
        vars(inner).update(changes)
        return inner

    def bind(self, name: str, span: Span, type_: Type, settable: bool = False) -> ir.Expr:
        """Declares a name, and returns the Python local that holds it."""
        local = self.model.fresh()
        value = ir.Expr(type_, local, local=local if settable else None)
        self.names[name] = Variable(span, value)
        return value

    def with_self(self, kind: Kind, code: str) -> Scope:
        if kind is not self.model.game:
            self.names["self"] = Variable(kind.span, ir.op(kind, code))
        return self

    def with_fields(self, fields: list[Field], matched: bool = False) -> Scope:
        inner = self.child()
        inner.names = {x.name: Variable(x.span, field=x, matched=matched) for x in fields}
        if fields:
            inner.names[CHOOSER] = Variable(fields[0].span, field=fields[0])
        return inner

    def chain(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def variable(self, name: str) -> Variable | None:
        scope = self
        while name not in scope.names and scope.parent is not None:
            scope = scope.parent
        return scope.names.get(name)

    def ignores_self(self) -> bool:
        """Whether this is in a thing's rules, and nothing so far has mentioned that thing."""
        this = self.variable("self")
        return this is not None and not this.is_used

    def carry(self, name: str, value: ir.Expr) -> ir.Expr:
        """A name's value as seen from here, which may be inside timers set where it was known."""
        edges = []
        for scope in self.chain():
            if name in scope.names:
                break
            if scope.captured is not None:
                edges.append(scope.captured)
        for captured in reversed(edges):
            captured.setdefault(name, value)
            value = ir.op(value.type, "T[me][{}][{}]", TIMER_CAPTURED, list(captured).index(name))
        return value
