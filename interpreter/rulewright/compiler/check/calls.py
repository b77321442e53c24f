"""Checks calls of values and built-in functions."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rulewright.compiler.check import binding, decisions, dice, expressions, lookup, members
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.namespaces import SPECIAL_FORMS
from rulewright.compiler.model.symbols import Model, Value
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    POINT,
    PRIMITIVES,
    TEXT,
    UNKNOWN,
    Kind,
    ListType,
    Scale,
    Type,
    common,
    described,
    fits,
    is_ordered,
)
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS, Builtin
from rulewright.names import fold
from rulewright.syntax import tree


def check_call(node: tree.Call, scope: Scope, wanted: Type | None) -> checked.Expr:
    model, callee, span = scope.model, node.callee, node.span
    if isinstance(callee, tree.Member):
        owner = expressions.check(callee.owner, scope)
        return expressions.member_of(owner, callee.name, scope, node.arguments)
    if not isinstance(callee, tree.Name):
        scope.report.error("wrong-arguments", "only a name can take arguments", node.span)
        return checked.Broken(span)
    name = callee.text
    own, shared = lookup.own_member(scope, name), scope.view.shared(name)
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
        if BUILTINS[name].allowed == "after do":
            instead = f"write `do {name}(...)` on a line of its own, or after `let`"
            scope.report.error("not-pure", f"`{name}` changes the game", span, instead)
        return call_builtin(BUILTINS[name], node.arguments, node.span, scope, wanted)
    hint = None
    if fold(name) in model.events and lookup.is_proper(scope, callee):
        hint = f"run it with `do`, or test `{name}(...) is allowed` or `during {name}(...)`"
    elif lookup.is_proper(scope, callee) and (
        fold(name) in model.entries or fold(name) in model.types
    ):
        hint = "bring it into play with `create` or `give`"
    elif name == "shuffle":
        hint = "write `shuffled(...)`, which gives the list in a new order"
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
    if name == "arguments":
        return _arguments(inner, node.span, scope)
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


def _arguments(node: tree.Expr, span: Span, scope: Scope) -> checked.Expr:
    if scope.event is None or scope.event.word not in ("action", "tag"):
        message = "`arguments` only works in an action's steps, or in a handler of it or of its tag"
        scope.report.error("misplaced", message, span, "name the parameter itself")
        return checked.Broken(span)
    type_ = None
    if isinstance(node, tree.Name):
        type_ = lookup.type_named(scope.model, tree.TypeName(span, node))
    if isinstance(type_, Kind) or type_ is POINT:
        return checked.Arguments(span, ListType(type_))
    if type_ is not UNKNOWN:
        scope.report.error("wrong-arguments", "`arguments` takes a kind, or `Point`", node.span)
    return checked.Broken(span)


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
    slots, result = signature_of(builtin.signature)
    match builtin.name, arguments:
        case "roll", [tree.Argument(name=None, value=tree.Binary(operator="+" | "-") as sum_)]:
            return dice.check_roll(sum_, span, scope)
        case "roll", [die, count]:
            hint = f"for several, write `roll_pool({die.span.text}, {count.span.text})`"
            scope.report.error("wrong-arguments", "`roll` rolls one die", count.span, hint)
            return checked.Broken(span)
    named = {slot.name: slot for slot in slots}

    def check(given: binding.Named) -> tuple[_Solver, dict[str, checked.Expr]]:
        solver = _Solver(scope, builtin.name, wanted if result[1:3] == ("N", 0) else None)
        # A bare step of a scale goes last, since the other arguments say which scale.
        order = sorted(given, key=lambda name: lookup.is_only_a_step(scope, given[name]))
        return solver, {name: solver.take(named[name], given[name]) for name in order}

    (solver, values), is_sound = binding.check_arguments(
        scope, builtin.name, [*named], arguments, check
    )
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
    call = checked.Call(span, type_, builtin, [values[name] for name in named])
    if isinstance(type_, Scale) and builtin.name == "sum":  # It stops at the end, as `+` does.
        return checked.Binary(span, type_, "+", call, checked.Constant(span, NUMBER, 0))
    return call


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
