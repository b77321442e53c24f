"""Works out the types of fields, parameters and values, each when it is first needed."""

from __future__ import annotations

from rulewright.compiler.check import access, expressions, lookup
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Value
from rulewright.compiler.model.types import UNKNOWN, Kind, Type, is_vague, widened
from rulewright.engine.layout import PROVIDER


def type_of(model: Model, member: Member) -> Type:
    if member.type is None and member.declared is not None:
        member.type = lookup.type_named(model, member.declared)
    if member.type is None and member.state == "checking":
        message = f"`{member.name}` is worked out from itself"
        model.report.error("value-cycle", message, member.span, "break the circle")
        member.type = UNKNOWN
    if member.type is None:
        settle(model, member)
    return member.type or UNKNOWN


def settle(model: Model, member: Member, wanted: Type | None = None) -> None:
    """Checks a member's base, default or options."""
    if member.state != "new":
        return
    member.state = "checking"
    if member.declared is not None or member.type is not None:
        wanted = type_of(model, member)
    node = member.default if isinstance(member, Field) else None
    if isinstance(member, Value) and member.node is not None:
        node = member.node.base
    if node is not None:
        scope = scope_of(model, member).child(reads=member.base_reads)
        if isinstance(member, Field) and member.word == "chosen":
            member.base, found = expressions.check_list(node, scope)
        else:
            member.base = (
                expressions.check(node, scope)
                if wanted is None
                else expressions.require(node, scope, wanted, f"`{member.name}`")
            )
            found = member.base.type
        if member.type is None and wanted is None and is_vague(found):
            hint = f"give its type, such as `{member.name}: Number`"
            message = f"nothing here shows what `{member.name}` holds"
            model.report.error("needs-type", message, member.span, hint)
            found = UNKNOWN
        member.type = member.type or wanted or widened(found)
    member.state = "checked"


def scope_of(model: Model, member: Member) -> Scope:
    """What a member's own expression can see: its thing, and the parameters before it."""
    scope, owner = Scope(model, member.pack), member.owner
    if isinstance(member, Value):
        return scope.with_fields(member.parameters)
    assert isinstance(member, Field)
    if isinstance(owner, Kind):
        return scope.with_self(owner, "me")
    if isinstance(owner, Value):
        return scope.with_fields(owner.parameters[: owner.parameters.index(member)])
    scope.mode = "situation" if owner.word == "situation" else "rule"
    return event_scope(scope, owner, owner.fields.index(member))


def event_scope(scope: Scope, event: Event, known: int | None = None) -> Scope:
    if this := scope.with_self(event.owner, f"ev[{PROVIDER}]").names.get("self"):
        this.provides = event
    return scope.with_fields(event.fields[:known])


def defaults(model: Model, fields: list[Field]) -> list[ir.Line]:
    """Fills in the arguments that were left out, and the tracks."""
    lines = []
    for field in fields:
        if field.base is not None and field.word in ("passed", "track"):
            here = access.parameter(model, field)
            test = "if {0} is Missing: " if field.word == "passed" else ""
            lines.append(ir.line(field.span, test + "{0} = {1}", here, field.base))
    return lines
