"""Works out the types of fields, parameters and values, each when it is first needed."""

from rulewright.compiler.check import expressions, lookup
from rulewright.compiler.check.cycles import NO_RECURSION
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Value
from rulewright.compiler.model.types import (
    UNKNOWN,
    Kind,
    ListType,
    Type,
    described,
    is_ordered,
    is_vague,
    widened,
)
from rulewright.diagnostics import Span

_BODY_FIELDS = frozenset({"at", "level", "diameter", "height", "outline"})


def check_members(model: Model) -> None:
    for kind in model.kinds[:]:
        for member in kind.members.values():
            for own in (*(member.parameters if isinstance(member, Value) else ()), member):
                type_of(model, own)
                settle(model, own)
        for inherited, again in kind.defaults.items():
            wanted = type_of(model, inherited)
            settle(model, again, wanted)
            if type_of(model, again) not in (wanted, UNKNOWN):
                hint = "rename it, or give it the same type to change only its default"
                model.duplicate(again.name, again.span, inherited.span, hint)


def type_of(model: Model, member: Member) -> Type:
    if member.type is None and member.declared is not None:
        member.type = lookup.type_named(model, member.declared)
    if member.type is None and member.state == "checking":
        message = f"`{member.name}` is worked out from itself"
        model.report.error("value-cycle", message, member.span, NO_RECURSION)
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
        scope = _scope_of(model, member)
        if member.word == "chosen":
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
    if isinstance(member, Field) and member.bounds:
        _check_bounds(model, member)
    member.state = "checked"


def _check_bounds(model: Model, field: Field) -> None:
    scope, type_, span = _scope_of(model, field), type_of(model, field), field.bounds[0].span
    if not isinstance(field.owner, Event) or field.owner.word not in ("event", "action"):
        message = "only a parameter of an event or action can have a bound"
        model.report.error("wrong-clause", message, span, "use `max` or `min` where it is read")
    elif not is_ordered(type_):
        message = f"`{field.name}` is {described(type_)}, which has no order"
        model.report.error("wrong-type", message, span)
    else:
        field.bounded = parameter(model, field, field.span)
        for clause in field.bounds:
            assert clause.value is not None
            bound = expressions.require(clause.value, scope, type_, f"`{clause.word}`")
            word: checked.Operator = "at least" if clause.word == "at least" else "at most"
            field.bounded = checked.Binary(clause.span, type_, word, field.bounded, bound)


def _scope_of(model: Model, member: Member) -> Scope:
    """What a member's own expression can see: its thing, and the parameters before it."""
    scope, owner = Scope(model, member.pack, defining=member), member.owner
    if isinstance(member, Value):
        return scope.with_fields(member.parameters)
    assert isinstance(member, Field)
    if isinstance(owner, Kind):
        return scope.with_self(owner)
    if isinstance(owner, Value):
        return scope.with_fields(owner.parameters[: owner.parameters.index(member)])
    scope.mode = "situation" if owner.word == "situation" else "rule"
    return event_scope(scope, owner, owner.fields.index(member))


def event_scope(scope: Scope, event: Event, known: int | None = None) -> Scope:
    """The scope within an event, where the first `known` of its fields can be named."""
    return scope.with_self(event.owner, "provider").with_fields(event.fields[:known])


def parameter(model: Model, field: Field, span: Span) -> checked.Expr:
    """A parameter or track, from inside its own value or event."""
    if isinstance(field.owner, Event):
        event = checked.Implied(span, field.owner, "event")
        return checked.Read(span, type_of(model, field), field, [event])
    return checked.Parameter(span, type_of(model, field), field)


def shapes_body(model: Model, member: Member) -> bool:
    return member.pack is model.prelude and member.name in _BODY_FIELDS


def part_lists(model: Model, holder: Kind) -> dict[Field, Kind]:
    """The holder's first list for each kind of trait it bears. Later ones only refer to things."""
    found: dict[Field, Kind] = {}
    for field in [own for own in holder.fields() if own.declared and own.declared.depth == 1]:
        match type_of(model, field):
            case ListType(Kind(holder=Kind() as bearer) as trait):
                if holder.is_a(bearer) and not any(map(trait.is_a, found.values())):
                    found[field] = trait
    return found


def listed_trait(model: Model, member: Member) -> Kind | None:
    """The kind of trait, if this is the field that lists a holder's."""
    owner = member.owner
    if isinstance(member, Field) and isinstance(member.type, ListType) and isinstance(owner, Kind):
        return part_lists(model, owner).get(member)
    return None
