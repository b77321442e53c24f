"""What names mean at one place in a rule."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from rulewright.compiler.model import checked
from rulewright.compiler.model.namespaces import View
from rulewright.compiler.model.symbols import Event, Field, Member, Model, RuleGroup
from rulewright.compiler.model.types import Kind, Type
from rulewright.diagnostics import Report, Span
from rulewright.packs import Pack

# Names that a pack cannot spell, for what the surroundings supply.
CHOOSER = "?chooser"
UNREAD = "?unread"  # a broken `given` may have brought in any name

Mode = Literal["rule", "situation", "example"]


@dataclass(eq=False)
class Variable:
    """A name in scope. A parameter's `value` is filled in when it is first used."""

    span: Span
    value: checked.Expr | None = None
    field: Field | None = None
    matched: bool = False  # a pattern brought it in, so the author may not know that it is there

    @property
    def type(self) -> Type | None:
        known = self.value or self.field
        return known.type if known else None


@dataclass(eq=False)
class Scope:
    model: Model
    pack: Pack
    parent: Scope | None = None
    names: dict[str, Variable] = field(default_factory=dict)
    mode: Mode = "rule"
    pure: bool = True
    traced: bool = False  # values are noted, for a failed `expect` or for `--why`
    group: RuleGroup | None = None
    defining: Member | None = None
    event: Event | None = None  # the one being run or hooked
    hooks_step: bool = False
    can_cancel: bool = False
    sealed: bool = False
    # At the edge of a timer: the outer names that it keeps, with their values when it was set.
    captured: dict[str, checked.Expr] | None = None

    @property
    def report(self) -> Report:
        return self.model.report

    @property
    def view(self) -> View:
        return self.model.view(self.pack)

    def child(self, **changes: Any) -> Scope:
        inner = Scope.__new__(Scope)  # `dataclasses.replace` would be a tenth of checking
        inner.__dict__ = {**vars(self), "parent": self, "names": {}, "captured": None, **changes}
        return inner

    def bind(self, name: str, span: Span, type_: Type, settable: bool = False) -> checked.LocalName:
        local = checked.LocalName(name, settable)
        self.names[name] = Variable(span, checked.Local(span, type_, local))
        return local

    def with_self(self, kind: Kind, role: Literal["self", "provider"] = "self") -> Scope:
        if not kind.is_game:
            self.names["self"] = Variable(kind.span, checked.Implied(kind.span, kind, role))
        return self

    def with_fields(self, fields: list[Field], matched: bool = False) -> Scope:
        inner = self.child()
        for own in fields:
            # A track that another pack has added to an event is that pack's name.
            if own.word != "track" or self.view.pick(own.name, [own]):
                inner.names[own.name] = Variable(own.span, None, own, matched)
        if fields:
            inner.names[CHOOSER] = Variable(fields[0].span, field=fields[0])
        return inner

    def with_name(self, name: str, span: Span, value: checked.Expr) -> Scope:
        return self.child(names={name: Variable(span, value)})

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

    def carry(self, name: str, value: checked.Expr) -> checked.Expr:
        """A name's value as seen from here, which may be inside timers set where it was known."""
        scope, edges = self, []
        while name not in scope.names and scope.parent is not None:
            if scope.captured is not None:
                edges.append(scope.captured)
            scope = scope.parent
        for captured in reversed(edges):
            captured.setdefault(name, value)
            value = checked.Captured(value.span, value.type, list(captured).index(name))
        return value
