"""Checks the steps and requirements of events, actions and phases."""

from rulewright.compiler.check import expressions, members, patterns, rules, statements
from rulewright.compiler.check.scope import CHOOSER, Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Model, Part
from rulewright.compiler.model.types import TRUTH, ListType, fits
from rulewright.diagnostics import Span
from rulewright.syntax import tree

_TURN_CLAUSES = ("highest by", "lowest by", "ties together", "repeating")


def check_event(model: Model, event: Event) -> None:
    for field in event.fields:
        members.settle(model, field)
    if isinstance(event.node, tree.Event):
        if event.word != "action":
            patterns.clauses(event.node.clauses, (), f"this {event.word}", Scope(model, event.pack))
        for name, tag in zip(event.node.tags, event.tags, strict=False):
            _check_tag(model, event, tag, name.span)
    group = next((group for group in event.owner.groups if group.action is event), None)
    for part in event.parts:
        if event.disabled or part.disabled:
            continue
        scope = Scope(model, part.pack, group=group)
        if isinstance(part.node, tree.Requirement):
            scope.traced = model.traces([event.name])
            scope = members.event_scope(scope, event, len(event.parameters))
            part.condition = expressions.require(part.node.condition, scope, TRUTH, "a requirement")
            part.reason = expressions.text(part.node.reason, scope)
            part.level = rules.level_of(event, [part.condition, part.reason])
        else:
            scope = members.event_scope(scope, event)
            _check_step(part, part.node, scope.child(pure=False, event=event, can_cancel=True))


def _check_tag(model: Model, action: Event, tag: Event, span: Span) -> None:
    own = action.parameters[: len(tag.parameters)]
    types = {field.name: members.type_of(model, field) for field in tag.parameters}
    if action.word != "action":
        model.report.error("misplaced", "only an action can be tagged", span)
    elif [field.name for field in own] != [*types] or not all(
        fits(members.type_of(model, field), types[field.name]) for field in own
    ):
        wanted = ", ".join(f"{name}: {type_.name}" for name, type_ in types.items())
        message = f"an action tagged `{tag.name}` must start with ({wanted})"
        model.report.error("wrong-arguments", message, span)


def _check_step(part: Part, node: tree.Step, scope: Scope) -> None:
    match [line for line in node.body if not isinstance(line, tree.Note)]:
        case [tree.For(verb="turns") as turns] if part.event.word == "phase":
            part.event.notes += [line for line in node.body if isinstance(line, tree.Note)]
            part.turns = _check_turns(turns, scope)
        case _:
            part.body = statements.check_block(node.body, scope)


def _check_turns(node: tree.For, scope: Scope) -> checked.Turns:
    found = patterns.clauses(node.clauses, _TURN_CLAUSES, "`turns`", scope)
    name, pure = node.variable, scope.child(pure=True)
    items, item = expressions.check_list(node.items, pure)
    member, ordering = expressions.member_scope(pure, None, node, item)
    ordering.names[name.text] = ordering.names["it"]
    order = found.get("highest by") or found.get("lowest by")
    key = expressions.sort_key(order.value, ordering) if order and order.value else None
    inner = scope.child()
    taker = inner.bind(name.text, name.span, ListType(item) if "ties together" in found else item)
    inner.names[CHOOSER] = inner.names[name.text]
    body = statements.check_block(node.body, inner)
    return checked.Turns(node.span, items, member, key, frozenset(found), taker, body)
