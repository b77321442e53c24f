"""Checks `modify`. Each becomes a function from the total so far to the new total."""

from typing import NamedTuple

from rulewright.compiler.check import (
    expressions,
    fractions,
    lookup,
    members,
    operators,
    patterns,
    rules,
)
from rulewright.compiler.check.scope import Scope, Variable
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Modifier
from rulewright.compiler.model.symbols import Event, Member, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    described,
    is_ordered,
)
from rulewright.names import fold, listed
from rulewright.syntax import tree

_CLAUSES = ("not stacking", "showing", "even out of play", "first", "last")


class Target(NamedTuple):
    member: Member
    tests: list[checked.Expr]
    scope: Scope


def check_modify(node: tree.Modify, scope: Scope) -> None:
    found = patterns.clauses(node.clauses, _CLAUSES, "`modify`", scope)
    target = _target(node.target, scope)
    if target is None or not _is_modifiable(target.member, node, scope):
        return
    member, type_ = target.member, members.type_of(scope.model, target.member)
    tests, inner = rules.condition(node.condition, target.scope)
    total = _new_total(node, type_, member.name, inner.child(traced=False))
    rule = Modifier(node.span, "modify", member, target.tests + tests, node.operation, total)
    rule.is_fractional = _is_fractional(node)
    rules.add(rule, found, scope)
    member.modifiers.append(rule)
    rule.showing = patterns.clause_text(found, "showing", inner)


def _is_fractional(node: tree.Modify) -> bool:
    return node.operation == "times" and fractions.is_fractional_factor(node.amount)


def _is_modifiable(member: Member, node: tree.Modify, scope: Scope) -> bool:
    if isinstance(member.owner, Event):
        hint = f"change it with `before {member.owner.name}: set {member.name} to ...`"
    elif member.is_built_in or members.shapes_body(scope.model, member):
        hint = "change it with `set`"
    elif isinstance(member.owner, Kind) and member in members.part_lists(scope.model, member.owner):
        hint = "it only lists what the thing bears: use `grant` or `deny`"
    else:
        return True
    scope.report.error("read-only", f"`{member.name}` cannot be modified", node.target.span, hint)
    return False


def _new_total(node: tree.Modify, type_: Type, name: str, scope: Scope) -> checked.Expr:
    operation, total = node.operation, checked.Implied(node.span, type_, "total")
    is_amount = type_ in (NUMBER, LENGTH)
    if not (
        operation == "to"
        or type_ is UNKNOWN
        or (is_amount if operation == "times" else is_ordered(type_))
        or (operation == "by" and isinstance(type_, ListType))
    ):
        message = f"`{name}` is {described(type_)}, so `{operation}` does not work on it"
        scope.report.error("wrong-type", message, node.amount.span, f"write `modify {name} to ...`")
        return checked.Broken(node.span)
    if _is_fractional(node):
        factor = fractions.exact(node.amount, scope)
        if factor.type is not NUMBER:
            return expressions.mismatch(scope, node.amount, factor, "`times`", "a number")
        return checked.Binary(node.span, type_, "*", total, factor)
    is_count = operation == "times" or (operation == "by" and isinstance(type_, Scale))
    amount = expressions.require(node.amount, scope, NUMBER if is_count else type_, f"`{name}`")
    if operation == "to":
        return amount
    if isinstance(type_, ListType):
        return checked.Binary(node.span, type_, "union", total, amount)
    if operation == "at least" or operation == "at most":
        return checked.Binary(node.span, type_, operation, total, amount)
    return operators.arithmetic(scope, node.span, total, "+" if operation == "by" else "*", amount)


def _target(node: tree.Expr, scope: Scope) -> Target | None:
    arguments = node.arguments if isinstance(node, tree.Call) else []
    name = node.callee if isinstance(node, tree.Call) else node
    if isinstance(name, tree.Member):
        return _member_target(name, arguments, scope)
    if not isinstance(name, tree.Name):
        scope.report.error("wrong-type", "`modify` takes a value or a field", node.span)
        return None
    model = scope.model
    member = scope.view.shared(name.text)
    if member is None:
        _unknown_target(name, scope)
        return None
    model.refer(name.span, member)
    parameters = member.parameters if isinstance(member, Value) else []
    return Target(member, *patterns.match_all(scope, member.name, parameters, arguments))


def _unknown_target(name: tree.Name, scope: Scope) -> None:
    model = scope.model
    owners = [kind for kind in model.kinds if name.text in kind.members]
    hint = None
    event = next((x for x in model.events.values() if x.field_named(name.text)), None)
    if owners and not (event and owners[0].is_entry):
        bearer = lookup.own_member(scope, "bearer")
        own = "self" if lookup.own_member(scope, name.text) else "bearer" if bearer else None
        ways = [f"`{own}.{name.text}`"] if own else []
        hint = "say whose: " + listed([*ways, f"`{owners[0].name}.{name.text}` for all"], "or")
    elif fold(name.text) in model.events:
        hint = f"`{name.text}` is an event: use `before`, `after` or `instead of`"
    elif event:
        hint = f"`{event.name}` has one: change it with `set`, `before` or `after` one of its steps"
    model.unknown("value", name.text, name.span, model.game.members.named, hint)


def _member_target(
    node: tree.Member, arguments: list[tree.Argument], scope: Scope
) -> Target | None:
    model, owner = scope.model, node.owner
    subject: checked.Expr | None = None
    kind: Type | None
    event = None
    if isinstance(owner, tree.Name) and lookup.is_proper(scope, owner):
        event = scope.view.event(owner.text)
    if field := event and scope.view.field(event, node.name.text):
        return Target(field, [], scope)
    if lookup.names_entry(scope, owner):
        kind = lookup.kind_named(model, owner)
    else:
        subject = expressions.check(owner, scope)
        kind = getattr(subject.type, "item", subject.type)
    if kind is None or kind is UNKNOWN:
        return None
    member = lookup.after_dot(scope, kind, node.name.text)
    if member is None:
        known = lookup.members_of(model, kind)
        model.unknown(f"field of {described(kind)}", node.name.text, node.name.span, known)
        return None
    model.refer(node.name.span, member)
    parameters = member.parameters if isinstance(member, Value) else []
    it = checked.Implied(owner.span, kind, "subject")
    tests, inner = patterns.match_all(scope, member.name, parameters[1:], arguments)
    inner.names["it"] = Variable(node.span, it)
    if parameters and parameters[0].name != "self":
        inner.names.setdefault(parameters[0].name, inner.names["it"])
    if subject is not None:
        tests.insert(0, patterns.match(scope, it, owner)[0])
    elif isinstance(kind, Kind) and kind is not member.owner:
        tests.insert(0, checked.IsKind(owner.span, TRUTH, it, kind))
    return Target(member, tests, inner)
