"""Matches arguments to parameters, and checks calls of values and built-in functions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rulewright.compiler.check import access, decisions, expressions, lookup, members, swaps
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Field, Model, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NONE,
    NUMBER,
    PLACE,
    POINT,
    PRIMITIVES,
    TEXT,
    UNKNOWN,
    Kind,
    ListType,
    Type,
    common,
    described,
    fits,
    is_ordered,
)
from rulewright.diagnostics import Span
from rulewright.engine.layout import BODY
from rulewright.engine.library import BUILTINS, Builtin
from rulewright.names import closest, fold
from rulewright.syntax import tree

SPECIAL_FORMS = ("base", "explain", "cards", "refusal")
# Built-ins that cost less than a call to them would.
_INLINED = {
    "count": "len({})",
    "any": "(len({}) > 0)",
    "first": "({} or (None,))[0]",
    "last": "({} or (None,))[-1]",
}


def converts(model: Model, actual: Type, wanted: Type) -> bool:
    if wanted is PLACE:
        return actual in (PLACE, POINT) or fits(actual, model.kind("Solid"))
    if isinstance(actual, ListType) and wanted == ListType(PLACE):
        return converts(model, actual.item, PLACE)
    return fits(actual, wanted)


def convert(model: Model, value: ir.Expr, wanted: Type) -> ir.Expr | None:
    """The value as the wanted type, if it can be one."""
    if fits(value.type, wanted):
        return value
    if wanted is LENGTH and value.type is NUMBER and value.constant == ir.Const(0):
        return value.retyped(LENGTH)
    if not converts(model, value.type, wanted):
        return None
    if value.type is POINT:
        return ir.op(PLACE, "spot({})", value)
    if isinstance(value.type, ListType):
        member = ir.op(value.type.item, model.fresh())
        template = "tuple([{} for {} in scan(S, {})])"
        return ir.op(wanted, template, convert(model, member, PLACE), member, value)
    if value.is_cheap:
        return ir.op(PLACE, "(T[{0}][{1}] or place(S, {0}))", value, BODY)
    return ir.op(PLACE, "place(S, {})", value)


def sort_arguments(
    scope: Scope,
    callee: str,
    names: Sequence[str],
    arguments: Sequence[tree.Argument],
    positional: Sequence[str] | None = None,
) -> tuple[dict[str, tree.Expr], bool]:
    """Each argument under its parameter's name, and whether all of them found one."""
    found: dict[str, tree.Expr] = {}
    order = list(names if positional is None else positional)
    for place, argument in enumerate(arguments):
        name = argument.name.text if argument.name else order[place] if place < len(order) else None
        if name is None:
            takes = f"takes ({', '.join(order)})" if order else "takes no arguments here"
            scope.report.error("wrong-arguments", f"`{callee}` {takes}", argument.span)
        elif argument.name and name not in names:
            other = argument.value.span.text
            hint = f"the parameter comes first: `{other} = {name}`" if other in names else None
            hint = None if closest(name, names) else hint
            scope.model.unknown(f"parameter of `{callee}`", name, argument.name.span, names, hint)
        elif name in found:
            scope.report.error("wrong-arguments", f"`{name}` is given twice", argument.span)
        else:
            found[name] = argument.value
    return found, len(found) == len(arguments)


def bind(
    scope: Scope,
    callee: str,
    parameters: Sequence[Field],
    arguments: Sequence[tree.Argument],
    span: Span,
    known: Sequence[ir.Expr] = (),
) -> list[ir.Expr]:
    """One expression for each parameter. `known` are the first ones, already checked."""
    return swaps.checked(
        scope.model, callee, arguments, lambda x: _bind(scope, callee, parameters, x, span, known)
    )


def _bind(
    scope: Scope,
    callee: str,
    parameters: Sequence[Field],
    arguments: Sequence[tree.Argument],
    span: Span,
    known: Sequence[ir.Expr],
) -> list[ir.Expr]:
    model = scope.model
    bound = [
        convert(model, value, members.type_of(model, field)) or value
        for value, field in zip(known, parameters, strict=False)
    ]
    rest = parameters[len(known) :]
    given, is_sound = sort_arguments(scope, callee, [x.name for x in rest], arguments)
    for field in rest:
        wanted = members.type_of(model, field)
        if field.name in given:
            subject = f"`{field.name}` of `{callee}`"
            bound.append(expressions.require(given[field.name], scope, wanted, subject))
            futile.hand(model, bound[-1], given[field.name].span, field)
        elif field.default is not None:
            bound.append(ir.code("Missing"))
        else:
            bound.append(left_out(scope, callee, field, span) if is_sound else ir.broken())
            futile.hand(model, bound[-1], span, field)
    return bound


def left_out(scope: Scope, callee: str, field: Field, span: Span) -> ir.Expr:
    wanted = members.type_of(scope.model, field)
    nearby = lookup.implicit(scope, field.name, span)
    if found := nearby and convert(scope.model, nearby, wanted):
        return found
    if nearby is None and fold(field.name) in scope.model.unreadable:
        return ir.broken()
    hint = f"write `{callee}({field.name} = ...)`"
    if nearby is not None:
        hint = f"the `{field.name}` here is {described(nearby.type)}, not {described(wanted)}"
    scope.report.error("wrong-arguments", f"`{callee}` needs its `{field.name}`", span, hint)
    return ir.broken()


def check_call(node: tree.Call, scope: Scope, wanted: Type | None) -> ir.Expr:
    model, callee = scope.model, node.callee
    if isinstance(callee, tree.Member):
        owner = expressions.check(callee.owner, scope)
        return expressions.member_of(owner, callee.name, scope, node.arguments)
    if not isinstance(callee, tree.Name):
        scope.report.error("wrong-arguments", "only a name can take arguments", node.span)
        return ir.broken()
    name = callee.text
    own, shared = lookup.own_member(scope, name), model.game.members.get(name)
    if isinstance(own, Value) and len(own.parameters) > 1:
        model.refer(callee.span, own)
        return lookup.read(scope, own, node.span, lookup.variable(scope, "self"), node.arguments)
    is_built_in = name in BUILTINS or name in SPECIAL_FORMS
    # A game may have its own `distance`, and still define it by the built-in one.
    if isinstance(shared, Value) and (
        not is_built_in or (shared.parameters and scope.reads is not shared.base_reads)
    ):
        model.refer(callee.span, shared)
        return lookup.read(scope, shared, node.span, None, node.arguments)
    if name in SPECIAL_FORMS:
        return _special_form(name, node, scope)
    if name in BUILTINS:
        model.refer(callee.span, BUILTINS[name])
        return call_builtin(BUILTINS[name], node.arguments, node.span, scope, wanted)
    hint = None
    if fold(name) in model.events and callee.capitalised:
        hint = f"run it with `do`, or test `{name}(...) is allowed` or `during {name}(...)`"
    elif callee.capitalised and (fold(name) in model.entries or fold(name) in model.types):
        hint = "bring it into play with `create` or `give`"
    values = [x.name for x in model.game.members.values() if isinstance(x, Value)]
    model.unknown(
        "value or function", name, callee.span, [*values, *BUILTINS, *SPECIAL_FORMS], hint
    )
    return ir.broken()


def _special_form(name: str, node: tree.Call, scope: Scope) -> ir.Expr:
    model = scope.model
    if len(node.arguments) != 1 or node.arguments[0].name:
        scope.report.error("wrong-arguments", f"`{name}` takes one argument", node.span)
        return ir.broken()
    inner = node.arguments[0].value
    if name == "refusal":
        return decisions.legality("refusal", TEXT, inner, scope)
    if name == "cards":
        return _cards(inner, scope)
    plain = scope.child(traced=False)
    if name == "explain":
        amount = expressions.require(inner, plain, NUMBER, "`explain`")
        return ir.op(TEXT, "explain(S, {})", ir.late(NONE, lambda: access.terms(model, amount)))
    found = expressions.check(inner, plain)
    if isinstance(found.origin, ir.Reading):
        for place in reversed(range(len(scope.reads))):
            if scope.reads[place].member is found.origin.member:
                scope.reads[place] = scope.reads[place]._replace(unmodified=True)
                break
        return access.unmodified(model, *found.origin)
    if found.type is not UNKNOWN:
        scope.report.error("wrong-arguments", "`base` takes a field or a value", inner.span)
    return ir.broken()


def _cards(node: tree.Expr, scope: Scope) -> ir.Expr:
    model = scope.model
    if not lookup.names_entry(scope, node):
        scope.report.error("wrong-arguments", "`cards` takes the name of a kind", node.span)
        return ir.broken()
    kind = lookup.kind_named(model, node)
    if kind is None:
        return ir.broken()
    found = [x for entries in model.entries.values() for x in entries if x.is_a(kind)]
    for entry in found:
        entry.obtainable = True
    ids = sorted(entry.card.id for entry in found if entry.card)
    return ir.const(ListType(kind), tuple(ids))


class Slot(NamedTuple):
    """A built-in's parameter or result. Its type is a name under `depth` lists."""

    name: str
    type: str
    depth: int
    default: str = ""


@cache
def signature_of(signature: str) -> tuple[list[Slot], Slot]:
    inside, _, result = signature.partition("(")[2].rpartition("): ")
    slots = [
        Slot(name, type_.split()[-1], type_.count("list of"), default)
        for name, type_, default in re.findall(r"(\w+): ([\w ]+?)(?: = (\w+))?(?:,|$)", inside)
    ]
    return slots, Slot("", result.split()[-1], result.count("list of"))


def call_builtin(
    builtin: Builtin,
    arguments: Sequence[tree.Argument],
    span: Span,
    scope: Scope,
    wanted: Type | None = None,
) -> ir.Expr:
    if builtin.allowed == "in effects" and scope.pure:
        hint = "roll in a statement, keep the result with `let`, and use that here"
        message = f"`{builtin.name}` cannot be used in a value, condition or text"
        scope.report.error("not-pure", message, span, hint)
    if builtin.allowed == "in examples" and scope.mode == "rule":
        scope.report.error("misplaced", f"`{builtin.name}` only works in an example", span)
    return swaps.checked(
        scope.model,
        builtin.name,
        arguments,
        lambda x: _call_builtin(builtin, x, span, scope, wanted),
    )


def _call_builtin(
    builtin: Builtin,
    arguments: Sequence[tree.Argument],
    span: Span,
    scope: Scope,
    wanted: Type | None,
) -> ir.Expr:
    slots, result = signature_of(builtin.signature)
    given, is_sound = sort_arguments(scope, builtin.name, [x.name for x in slots], arguments)
    solver = _Solver(scope, builtin.name, wanted if result[1:3] == ("N", 0) else None)
    # A bare step of a scale goes last, since the other arguments say which scale.
    order = sorted(given, key=lambda name: lookup.is_only_a_step(scope, given[name]))
    checked = {
        name: solver.take(next(x for x in slots if x.name == name), given[name]) for name in order
    }
    operands = [ir.code("S")] if builtin.needs_machine else []
    for slot in slots:
        if slot.name not in checked and not slot.default:
            if is_sound:
                hint = f"it is `{builtin.signature}`"
                scope.report.error(
                    "wrong-arguments", f"`{builtin.name}` needs its `{slot.name}`", span, hint
                )
            return ir.broken()
        operands.append(
            checked.get(slot.name) or ir.code("False" if slot.default == "false" else "0")
        )
    if builtin.name == "any" and (fused := expressions.first_match(operands[0])):
        return fused
    call = _INLINED.get(builtin.name, f"builtin_{builtin.name}({{}})")
    return ir.op(solver.type_of(result) or UNKNOWN, call, operands)


class _Solver:
    """Checks a built-in's arguments while finding out what `T`, `N` or `S` stands for."""

    def __init__(self, scope: Scope, callee: str, guess: Type | None) -> None:
        self.scope, self.callee, self.guess = scope, callee, guess
        self.variable: Type | None = None

    def type_of(self, slot: Slot) -> Type | None:
        found = self.variable
        if len(slot.type) > 1:
            found = PRIMITIVES.get(slot.type) or self.scope.model.kind(slot.type)
        for _ in range(slot.depth):
            found = found and ListType(found)
        return found

    def take(self, slot: Slot, node: tree.Expr) -> ir.Expr:
        scope, wanted = self.scope, self.type_of(slot)
        subject = f"`{slot.name}` of `{self.callee}`"
        if wanted is not None and (
            len(slot.type) > 1 or (slot.type == "N" and self.variable is not NUMBER)
        ):
            return expressions.require(node, scope, wanted, subject)
        value = expressions.check(node, scope, wanted or (None if slot.depth else self.guess))
        found: Type | None = value.type
        for _ in range(slot.depth):
            found = found if found is UNKNOWN else getattr(found, "item", None)
        if found is not None and self.variable is not None:
            found = LENGTH if slot.type == "N" and found is LENGTH else common(found, self.variable)
        solid: Kind = scope.model.kind("Solid")
        if found is None or not (
            slot.type == "T" or (is_ordered(found) if slot.type == "N" else fits(found, solid))
        ):
            sort = {"T": "", "N": "numbers or lengths", "S": "pieces or terrain"}[slot.type]
            need = described(wanted) if wanted else f"a list of {sort}".removesuffix(" of ")
            need = need if slot.depth or wanted else "a number or a length"
            expressions.mismatch(scope, node, value, subject, need)
            found = UNKNOWN
        self.variable = found
        return value
