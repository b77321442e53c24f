"""Checks the statements that ask a player: `choose`, `may` and `offer`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulewright.compiler.check import (
    calls,
    expressions,
    lookup,
    members,
    patterns,
    statements,
    swaps,
)
from rulewright.compiler.check.scope import CHOOSER, Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.model.symbols import Event, Field
from rulewright.compiler.model.types import (
    TEXT,
    TRUTH,
    UNKNOWN,
    Kind,
    ListType,
    Type,
    described,
    fits,
    related,
    shape_of,
)
from rulewright.diagnostics import Related, Span
from rulewright.names import fold, spoken
from rulewright.syntax import tree


def choosers(found: dict[str, tree.Clause], span: Span, scope: Scope) -> list[ir.Expr]:
    """The things whose player decides: the first of them that has one."""
    if "by" in found and (named := found["by"].value):
        return [expressions.require(named, scope, scope.model.thing, "`by`")]
    nearby = [lookup.variable(scope, name) for name in ("self", CHOOSER)]
    things = [x for x in nearby if x and (isinstance(x.type, Kind) or x.type is UNKNOWN)]
    if not things:
        hint = "add `, by` and a player, or a thing that has one"
        scope.report.error("no-chooser", "nothing here says who decides", span, hint)
    return things


def check_choose(node: tree.Choose, scope: Scope) -> list[ir.Line]:
    found = patterns.clauses(node.clauses, ("by", "or", "asking", "showing"), "`choose`", scope)
    options, item = expressions.check_list(node.options, scope.child(pure=True))
    each, labels = expressions.member_scope(scope, None, node, item)
    labels.names[node.variable.text] = labels.names["it"]
    label = patterns.clause_text(found, "showing", labels) or expressions.shown(each)
    prompt = patterns.clause_text(found, "asking", scope)
    ask = ir.code(
        "(yield from choose(S, S.seat_of({}), {}, {}, lambda: {}, lambda {}: {}, {}))",
        choosers(found, node.span, scope),
        options,
        ir.Const(shape_of(item)),
        prompt or ir.Const(f"Choose the {spoken(node.variable.text)}"),
        each,
        label,
        patterns.clause_text(found, "or", scope) or ir.Const(None),
    )
    inner, picked = scope.child(), ir.code(scope.model.fresh())
    name = inner.bind(node.variable.text, node.variable.span, item)
    body = [
        ir.line(node.span, "{} = {}[0]", name, picked),
        *statements.check_block(node.body, inner),
    ]
    asked = ir.line(node.span, "{} = {}", picked, ask)
    asked.possible = None if node.otherwise else options
    return [
        asked,
        ir.block(node.span, "if {}:", picked, body=body),
        *statements.else_block(node.span, node.otherwise, scope),
    ]


def check_may(node: tree.May, scope: Scope) -> list[ir.Line]:
    found = patterns.clauses(node.clauses, ("by",), "`may`", scope)
    who, label = choosers(found, node.span, scope), expressions.text(node.label, scope)
    body = statements.check_block(node.body, scope)
    return [
        ir.block(node.span, "if (yield from may(S.seat_of({}), {})):", who, label, body=body),
        *statements.else_block(node.span, node.otherwise, scope),
    ]


class Proposal(NamedTuple):
    """Some actions, and the values allowed for their parameters."""

    operands: ir.Expr  # the cells that list their providers, then the allowed values
    actor: ir.Expr | None
    name: str


def propose(
    names: Sequence[tree.Name], arguments: Sequence[tree.Argument], span: Span, scope: Scope
) -> Proposal | None:
    named = [_action_named(name, scope) for name in names]
    targets = [target for target in named if target is not None]
    if not targets or len(targets) < len(named):
        return None
    actions = [action for target in targets for action in target.tagged or [target]]
    for action in actions:
        action.is_started = True
    parameters: dict[str, Field] = {}
    for event in (*targets, *actions):
        for field in event.parameters:
            parameters.setdefault(field.name, field)
    callee, positional = targets[0].name, [field.name for field in targets[0].parameters]

    def check(arguments: Sequence[tree.Argument]) -> tuple[dict[str, ir.Expr], bool]:
        nodes, is_sound = calls.sort_arguments(scope, callee, [*parameters], arguments, positional)
        takers = [*targets, *actions]
        return {name: _allowed(x, name, takers, scope) for name, x in nodes.items()}, is_sound

    given, is_sound = swaps.checked(scope.model, callee, arguments, check)
    for action in actions if is_sound else ():
        for field in action.parameters:
            if field.word == "passed" and field.default is None and field.name not in given:
                is_tagged = action not in targets and action.pack is not scope.pack
                value = _unsupplied(action, field, span, scope) if is_tagged else None
                value = value or calls.left_out(scope, action.name, field, span)
                given[field.name] = ir.tuple_of(ListType(value.type), [value])
    ordered = [given[name] for name in parameters if name in given]
    actor = next((x for x in ordered if isinstance(getattr(x.type, "item", None), Kind)), None)
    pairs = [ir.code("{}: {}", ir.Const(name), value) for name, value in given.items()]
    cells = ir.tuple_of(UNKNOWN, [target.providers for target in targets])
    return Proposal(ir.code("{}, {{{}}}", cells, pairs), actor, callee)


def _unsupplied(action: Event, field: Field, offer: Span, scope: Scope) -> ir.Expr | None:
    """Blames a mod's action, not the game that offers its tag, for a parameter without a value."""
    nearby = lookup.implicit(scope, field.name, offer)
    if nearby and calls.convert(scope.model, nearby, members.type_of(scope.model, field)):
        return None
    message = f"nothing says what the `{field.name}` of `{action.name}` is"
    hint = f"to let the player choose it, write `{field.name} in` and a list"
    related = [Related(offer, "it is offered here")]
    scope.report.error("wrong-arguments", message, field.span, hint, related)
    return ir.broken()


def _action_named(name: tree.Name, scope: Scope) -> Event | None:
    event = lookup.event_named(scope, name, "action")
    if event is not None and event.word not in ("action", "tag"):
        message = f"`{event.name}` is not an action, so nobody can take it"
        scope.report.error("wrong-type", message, name.span, "run it with `do`")
        return None
    return event


def _allowed(node: tree.Expr, name: str, events: list[Event], scope: Scope) -> ir.Expr:
    """An argument as the list of values that it allows."""
    model = scope.model
    fields = [field for event in events if (field := event.field_named(name))]
    wanted = members.type_of(model, fields[0])
    value = expressions.check(node, scope.child(pure=True), wanted)
    value = calls.convert(model, value, wanted) or value
    is_many = isinstance(value.type, ListType) and not isinstance(wanted, ListType)
    allowed = value if is_many else ir.tuple_of(ListType(value.type), [value])
    for field in fields:
        type_ = members.type_of(model, field)
        # A chosen parameter only ever takes one of its own options, so a wider kind is harmless.
        suits = fits if field.word == "passed" else related
        if (field is fields[0] or field.word == "passed") and not suits(
            allowed.type, ListType(type_)
        ):
            subject = f"`{name}` of `{field.owner.name}`"
            return expressions.mismatch(scope, node, value, subject, described(type_))
    return allowed


def check_offer(node: tree.Offer, scope: Scope) -> tuple[ir.Expr, ir.Expr | None]:
    """The offer, and the test of whether anything in it is legal."""
    found = patterns.clauses(node.clauses, ("by", "or", "asking"), "`offer`", scope)
    proposal = propose(node.actions, node.arguments, node.span, scope)
    if proposal is None:
        return ir.broken(), None
    prompt = patterns.clause_text(found, "asking", scope)
    if "by" in found or proposal.actor is None:
        who = ir.tuple_of(UNKNOWN, choosers(found, node.span, scope))
    else:
        who = proposal.actor
    if prompt is None and proposal.actor is not None:
        prompt = ir.code("text({}, ': choose an action')", expressions.shown(proposal.actor))
    work = ir.code(
        "offer(S, {}, {}, lambda: {}, {})",
        proposal.operands,
        who,
        prompt or ir.Const("Choose an action"),
        patterns.clause_text(found, "or", scope) or ir.Const(None),
    )
    return statements.awaited(TRUTH, work, scope), ir.code("is_allowed(S, {})", proposal.operands)


def names_action(node: tree.Expr, scope: Scope) -> bool:
    name = node.callee if isinstance(node, tree.Call) else node
    if not isinstance(name, tree.Name):
        return False
    return name.capitalised or (
        fold(name.text) in scope.model.tags and not scope.variable(name.text)
    )


def legality(helper: str, type_: Type, node: tree.Expr, scope: Scope) -> ir.Expr:
    name = node.callee if isinstance(node, tree.Call) else node
    if not isinstance(name, tree.Name):
        scope.report.error("wrong-type", "this needs an action, such as `Move(piece)`", node.span)
        return ir.broken()
    arguments = node.arguments if isinstance(node, tree.Call) else []
    proposal = propose([name], arguments, node.span, scope.child(traced=False))
    return ir.op(type_, helper + "(S, {})", proposal.operands) if proposal else ir.broken()


def with_reason(allowed: ir.Expr, node: tree.Expr, scope: Scope) -> ir.Expr:
    """Notes why an action is refused, for the report on a failed `expect`."""
    reason = expressions.noted(legality("refusal", TEXT, node, scope), node.span)
    return ir.op(TRUTH, "({} or {} is None)", allowed, reason)
