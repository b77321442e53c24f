"""The code that reads, sets and explains fields and values.

Whether anything modifies a member is only known once every rule is checked, so these decide late:
a field that no rule modifies is a plain read.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulewright.compiler.check import members
from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Field, Member, Model, Value
from rulewright.compiler.model.types import Kind
from rulewright.engine import layout
from rulewright.names import spoken

_BODY_FIELDS = frozenset({"at", "level", "diameter", "height", "outline"})


def parameter(model: Model, field: Field) -> ir.Expr:
    """A parameter or track, from inside its own value or event."""
    owner, type_ = field.owner, members.type_of(model, field)
    if isinstance(owner, Value):
        return ir.op(type_, f"a{owner.parameters.index(field)}")
    assert isinstance(owner, Event)
    return read(model, field, [ir.op(owner, "ev")])


def subjects(member: Member) -> list[str]:
    """The Python parameters that say whose member is meant."""
    return [f"a{n}" for n in range(len(member.parameters) if isinstance(member, Value) else 1)]


def read(model: Model, member: Member, arguments: Sequence[ir.Expr]) -> ir.Expr:
    def decide() -> ir.Expr:
        if member.modifiers is None:
            return unmodified(model, member, arguments)
        return _call(_function(member, "modified", lambda: _modified(model, member)), arguments)

    found = ir.late(members.type_of(model, member), decide)
    found.origin = ir.Reading(member, tuple(arguments))
    return found


def unmodified(model: Model, member: Member, arguments: Sequence[ir.Expr]) -> ir.Expr:
    type_ = members.type_of(model, member)
    if isinstance(member, Value):
        if member.base and member.base.template == ir.ALL and not arguments:
            return member.base.retyped(type_)
        if member.base and member.base.constant and not arguments:
            # Boxed, because Python would warn of a literal in a test for `none`.
            return ir.op(type_, "{}[0]", ir.Const((member.base.constant.value,)))
        function = _function(member, "base", lambda: _remembered(member, _base(model, member)))
        return _call(function, arguments).retyped(type_)
    assert isinstance(member, Field)
    if isinstance(member.owner, Event):
        return ir.op(type_, "{}[{}]", arguments[0], member.owner.slot_of(member))
    if member.slot == layout.PLAYER:
        quick = "(T[{0}][{1}] or S.player_of({0}))" if arguments[0].is_cheap else "S.player_of({0})"
        return ir.op(type_, quick, arguments[0], layout.PLAYER)
    return ir.op(type_, "T[{}][{}]", arguments[0], lambda: member.slot)


def store(model: Model, field: Field, owner: ir.Expr, value: ir.Expr) -> ir.Expr:
    if isinstance(field.owner, Event):
        return ir.code("{} = {}", unmodified(model, field, [owner]), value)
    if field.word == "holder":
        return ir.code("hand_over(S, {}, {})", owner, value)
    call = "reshape(S, " if shapes_body(model, field) else "S.put("
    return ir.code(call + "{}, {}, {})", owner, lambda: field.slot, value)


def shapes_body(model: Model, member: Member) -> bool:
    return member.pack is model.prelude and member.name in _BODY_FIELDS


def part_lists(model: Model, holder: Kind) -> dict[Member, Kind]:
    """The holder's first list for each kind of trait it bears. Later ones only refer to things."""
    found: dict[Member, Kind] = {}
    for member in holder.all_members():
        if not isinstance(member, Field) or member.declared is None or member.declared.depth != 1:
            continue
        item = getattr(members.type_of(model, member), "item", None)
        is_trait = isinstance(item, Kind) and item.holder is not None and holder.is_a(item.holder)
        if isinstance(item, Kind) and is_trait and not any(map(item.is_a, found.values())):
            found[member] = item
    return found


def entry_point(model: Model, value: Value) -> ir.Function:
    arguments = [ir.code(name) for name in subjects(value)]
    return ir.returning(value.span, subjects(value), read(model, value, arguments))


def _call(function: ir.Function, arguments: Sequence[ir.Expr]) -> ir.Expr:
    return ir.code("{}({})", function, [ir.code("S"), *arguments])


def _function(member: Member, role: str, body: Callable[[], list[ir.Line]]) -> ir.Function:
    return member.functions.setdefault(role, ir.Function(member.span, subjects(member), body))


def _remembered(member: Member, lines: list[ir.Line]) -> list[ir.Line]:
    """Returns the total. A costly value of things alone is kept while a menu is worked out."""
    span, result = member.span, ir.line(member.span, "return total")
    parameters = member.parameters if isinstance(member, Value) else []
    if len(lines) == 1 or not all(isinstance(x.type, Kind) for x in parameters):
        return [*lines, result]
    key = ", ".join(["{}", *subjects(member)])
    look = [
        ir.line(span, f"key = ({key},)", ir.Const(object())),
        ir.line(span, "if key in memo: return memo[key]"),
    ]
    return [
        ir.line(span, "memo = None if S.checking else S.memo"),
        ir.block(span, "if memo is not None:", body=look),
        *lines,
        ir.line(span, "if memo is not None: memo[key] = total"),
        result,
    ]


def _base(model: Model, member: Member) -> list[ir.Line]:
    if not isinstance(member, Value):
        return [ir.line(member.span, "total = {}", unmodified(model, member, [ir.code("a0")]))]
    # Values that read values can multiply their work without any loop.
    calls_others = any(isinstance(x.member, Value) for x in member.base_reads)
    is_query = member.base is not None and "scan(" in member.base.template
    return [
        *(ir.spend(member.span) if calls_others or is_query else ()),
        *members.defaults(model, member.parameters),
        ir.line(member.span, "total = {}", member.base),
    ]


def _modified(model: Model, member: Member) -> list[ir.Line]:
    span, lines = member.span, _base(model, member)
    if isinstance(member, Field) and member.owner is not model.game:
        lines.append(ir.line(span, "if a0 < {}: return total", len(model.cards)))  # a prototype
    arguments = ", ".join(["S", "me", "total", *subjects(member)])
    apply = ir.line(span, f"for _, modify, me, _ in listed: total = modify({arguments})")
    body = [*ir.spend(span, "len(listed)"), apply]
    if isinstance(member, Value):
        applied = ir.block(span, "if listed := C[{}]:", member.modifiers, body=body)
        return _remembered(member, [*lines, applied])
    # Most fields have no modifier in force, and then cost less to read than to remember.
    plain = ir.line(span, "if not (listed := C[{}]): return total", member.modifiers)
    return [*lines, plain, *_remembered(member, body)]


def terms(model: Model, amount: ir.Expr, label: str = "") -> ir.Expr:
    """A sum as a list of amounts and their reasons, opening up every value in it."""
    match amount.origin:
        case ir.Sum(left, right, subtracts):
            template = "{} + negated({})" if subtracts else "{} + {}"
            return ir.code(template, terms(model, left, label), terms(model, right, label))
        case ir.Reading(member, arguments) if not isinstance(member.owner, Event):
            return _call(_function(member, "terms", lambda: _terms(model, member)), arguments)
        case ir.Reading(member, _):
            label = spoken(member.name)
    return ir.code("[({}, {})]", amount, ir.Const(label))


def _terms(model: Model, member: Member) -> list[ir.Line]:
    label = spoken(member.name)
    found = ir.code("[(total, {})]", ir.Const(label))
    if isinstance(member, Value) and member.base is not None and _is_worth_opening(member.base):
        found = terms(model, member.base, label)
    if member.modifiers is not None:
        arguments = ", ".join(["total", *subjects(member)])
        found = ir.code(f"{{}} + modifier_terms(S, {{}}, {arguments})", found, member.modifiers)
    return [*_base(model, member), ir.line(member.span, "return {}", found)]


def _is_worth_opening(base: ir.Expr) -> bool:
    if isinstance(base.origin, ir.Reading):
        return isinstance(base.origin.member, Value) or base.origin.member.modifiers is not None
    return base.origin is not None
