"""Matches arguments to parameters, and checks calls of values and built-in functions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rulewright.compiler.check import decisions, expressions, lookup, members, swaps
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Field, Model, Value
from rulewright.compiler.model.types import (
    LENGTH,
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
from rulewright.engine.library import BUILTINS, Builtin
from rulewright.names import closest, fold
from rulewright.syntax import tree

SPECIAL_FORMS = ("base", "explain", "cards", "refusal")


def converts(model: Model, actual: Type, wanted: Type) -> bool:
    if wanted is PLACE:
        return actual in (PLACE, POINT) or fits(actual, model.kind("Solid"))
    if isinstance(actual, ListType) and wanted == ListType(PLACE):
        return converts(model, actual.item, PLACE)
    return fits(actual, wanted)


def convert(model: Model, value: checked.Expr, wanted: Type) -> checked.Expr | None:
    """The value as the wanted type, if it can be one."""
    if fits(value.type, wanted):
        return value
    if wanted is LENGTH and value.type is NUMBER and checked.is_constant(value, 0):
        return value.copy(type_=LENGTH)
    if not converts(model, value.type, wanted):
        return None
    if not isinstance(value.type, ListType):
        return checked.Unary(value.span, PLACE, "place", value)
    member = checked.Local(value.span, value.type.item, checked.LocalName())
    place = checked.Unary(value.span, PLACE, "place", member)
    return checked.Query(value.span, wanted, "each", member.name, value, place)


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
    known: Sequence[checked.Expr] = (),
) -> list[checked.Expr]:
    """One expression for each parameter. `known` are the first ones, already checked."""
    return swaps.in_any_order(
        scope.model, callee, arguments, lambda x: _bind(scope, callee, parameters, x, span, known)
    )


def _bind(
    scope: Scope,
    callee: str,
    parameters: Sequence[Field],
    arguments: Sequence[tree.Argument],
    span: Span,
    known: Sequence[checked.Expr],
) -> list[checked.Expr]:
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
        elif field.default is not None:
            bound.append(checked.Omitted(span, wanted))
        else:
            bound.append(left_out(scope, callee, field, span) if is_sound else checked.Broken(span))
    return bound


def left_out(scope: Scope, callee: str, field: Field, span: Span) -> checked.Expr:
    wanted = members.type_of(scope.model, field)
    nearby = lookup.implicit(scope, field.name, span)
    if found := nearby and convert(scope.model, nearby, wanted):
        return found
    if nearby is None and fold(field.name) in scope.model.unreadable:
        return checked.Broken(span)
    hint = f"write `{callee}({field.name} = ...)`"
    if nearby is not None:
        hint = f"the `{field.name}` here is {described(nearby.type)}, not {described(wanted)}"
    scope.report.error("wrong-arguments", f"`{callee}` needs its `{field.name}`", span, hint)
    return checked.Broken(span)


def check_call(node: tree.Call, scope: Scope, wanted: Type | None) -> checked.Expr:
    model, callee, span = scope.model, node.callee, node.span
    if isinstance(callee, tree.Member):
        owner = expressions.check(callee.owner, scope)
        return expressions.member_of(owner, callee.name, scope, node.arguments)
    if not isinstance(callee, tree.Name):
        scope.report.error("wrong-arguments", "only a name can take arguments", node.span)
        return checked.Broken(span)
    name = callee.text
    own, shared = lookup.own_member(scope, name), model.game.members.get(name)
    if isinstance(own, Value) and len(own.parameters) > 1:
        model.refer(callee.span, own)
        return lookup.read(scope, own, span, lookup.variable(scope, "self", span), node.arguments)
    is_built_in = name in BUILTINS or name in SPECIAL_FORMS
    # A game may have its own `distance`, and still define it by the built-in one.
    if isinstance(shared, Value) and (
        not is_built_in or (shared.parameters and scope.defining is not shared)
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
    return checked.Broken(span)


def _special_form(name: str, node: tree.Call, scope: Scope) -> checked.Expr:
    if len(node.arguments) != 1 or node.arguments[0].name:
        scope.report.error("wrong-arguments", f"`{name}` takes one argument", node.span)
        return checked.Broken(node.span)
    inner, plain = node.arguments[0].value, scope.child(traced=False)
    if name == "refusal":
        return decisions.legality("refusal", TEXT, inner, scope)
    if name == "cards":
        return _cards(inner, scope)
    if name == "explain":
        amount = expressions.require(inner, plain, NUMBER, "`explain`")
        return checked.Explain(node.span, TEXT, amount)
    found = expressions.check(inner, plain)
    if read := checked.read_of(found):
        return unmodified(scope.model, read)
    if found.type is not UNKNOWN:
        scope.report.error("wrong-arguments", "`base` takes a field or a value", inner.span)
    return checked.Broken(node.span)


def unmodified(model: Model, read: checked.Read) -> checked.Read:
    type_ = members.type_of(model, read.member)
    return checked.Read(read.span, type_, read.member, read.arguments, unmodified=True)


def _cards(node: tree.Expr, scope: Scope) -> checked.Expr:
    model = scope.model
    if not lookup.names_entry(scope, node):
        scope.report.error("wrong-arguments", "`cards` takes the name of a kind", node.span)
    elif kind := lookup.kind_named(model, node):
        found = [entry for named in model.entries.values() for entry in named if entry.is_a(kind)]
        for entry in found:
            entry.obtainable = True
        cards = sorted(entry.card.id for entry in found if entry.card)
        return checked.Constant(node.span, ListType(kind), tuple(cards))
    return checked.Broken(node.span)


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
) -> checked.Expr:
    if builtin.rolls and scope.pure:
        hint = "roll in a statement, keep the result with `let`, and use that here"
        message = f"`{builtin.name}` cannot be used in a value, condition or text"
        scope.report.error("not-pure", message, span, hint)
    if builtin.allowed == "in examples" and scope.mode == "rule":
        scope.report.error("misplaced", f"`{builtin.name}` only works in an example", span)
    return swaps.in_any_order(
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
) -> checked.Expr:
    slots, result = signature_of(builtin.signature)
    given, is_sound = sort_arguments(scope, builtin.name, [x.name for x in slots], arguments)
    solver = _Solver(scope, builtin.name, wanted if result[1:3] == ("N", 0) else None)
    # A bare step of a scale goes last, since the other arguments say which scale.
    order = sorted(given, key=lambda name: lookup.is_only_a_step(scope, given[name]))
    named = {slot.name: slot for slot in slots}
    values = {name: solver.take(named[name], given[name]) for name in order}
    for slot in slots:
        if slot.default and slot.name not in values:
            default = False if slot.default == "false" else 0
            values[slot.name] = checked.Constant(span, solver.type_of(slot) or UNKNOWN, default)
        elif slot.name not in values:
            if is_sound:
                message = f"`{builtin.name}` needs its `{slot.name}`"
                scope.report.error("wrong-arguments", message, span, f"it is `{builtin.signature}`")
            return checked.Broken(span)
    type_ = solver.type_of(result) or UNKNOWN
    return checked.Call(span, type_, builtin, [values[name] for name in named])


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

    def take(self, slot: Slot, node: tree.Expr) -> checked.Expr:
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
