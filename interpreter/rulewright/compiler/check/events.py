"""Checks events, actions and phases, and builds the functions that run them."""

from __future__ import annotations

from rulewright.compiler.check import expressions, members, patterns, rules, statements
from rulewright.compiler.check.scope import CHOOSER, Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event, Model, Part, Turns
from rulewright.compiler.model.types import TRUTH, ListType, fits
from rulewright.diagnostics import Span
from rulewright.engine import limits
from rulewright.engine.layout import CANCELLED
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
    if event.disabled:
        return
    group = next((x for x in event.owner.groups if x.action is event), None)
    for part in event.parts:
        scope = Scope(model, part.pack, group=group)
        if part.disabled:
            continue
        if isinstance(part.node, tree.Requirement):
            scope.traced = model.traces([event.name])
            _check_requirement(
                event, part, part.node, members.event_scope(scope, event, len(event.parameters))
            )
            continue
        scope = members.event_scope(scope, event).child(pure=False, cancels=event)
        scope.stage = futile.stage_of(event, part, "instead of")
        work = [node for node in part.node.body if not isinstance(node, tree.Note)]
        first = work[0] if len(work) == 1 and event.word == "phase" else None
        if isinstance(first, tree.For) and first.verb == "turns":
            event.notes += [node for node in part.node.body if isinstance(node, tree.Note)]
            part.turns = _check_turns(first, scope)
        else:
            part.function = ir.Function(
                part.span, ["ev"], statements.check_block(part.node.body, scope)
            )


def _check_tag(model: Model, action: Event, tag: Event, span: Span) -> None:
    own = action.parameters[: len(tag.parameters)]
    if action.word != "action":
        model.report.error("misplaced", "only an action can be tagged", span)
    elif [x.name for x in own] != [x.name for x in tag.parameters] or not all(
        fits(members.type_of(model, mine), members.type_of(model, theirs))
        for mine, theirs in zip(own, tag.parameters, strict=True)
    ):
        wanted = ", ".join(f"{x.name}: {members.type_of(model, x).name}" for x in tag.parameters)
        message = f"an action tagged `{tag.name}` must start with ({wanted})"
        model.report.error("wrong-arguments", message, span)


def _check_requirement(event: Event, part: Part, node: tree.Requirement, scope: Scope) -> None:
    part.condition = expressions.require(node.condition, scope, TRUTH, "a requirement")
    part.function = ir.returning(node.span, ["me", "ev"], expressions.text(node.reason, scope))
    part.level = max(part.level, rules.level_of(event, scope.used))


def _check_turns(node: tree.For, scope: Scope) -> Turns:
    found = patterns.clauses(node.clauses, _TURN_CLAUSES, "`turns`", scope)
    pure = scope.child(pure=True)
    items, item = expressions.check_list(node.items, pure)
    key = None
    for word in ("highest by", "lowest by"):
        if word in found and (order := found[word].value):
            each, inner = expressions.member_scope(pure, None, node, item)
            inner.names[node.variable.text] = inner.names["it"]
            key = ir.returning(order.span, [each.template], expressions.sort_key(order, inner))
    inner = scope.child()
    taker = inner.bind(
        node.variable.text, node.variable.span, ListType(item) if "ties together" in found else item
    )
    inner.names[CHOOSER] = inner.names[node.variable.text]
    body = ir.Function(node.span, ["ev", taker.template], statements.check_block(node.body, inner))
    return Turns(ir.returning(node.span, [], items), key, frozenset(found), body)


def check_provider(action: Event, scope: Scope) -> None:
    """An action is in force like any other rule, for as long as what provides it is in play."""
    assert isinstance(action.node, tree.Event)
    model, span = scope.model, action.span
    found = patterns.clauses(
        action.node.clauses, ("per", "showing", "first", "last"), "an action", scope
    )
    if action.disabled:
        return
    tests = []
    actor = action.parameters[0] if action.parameters else None
    if actor is not None and actor.word == "fixed" and actor.default is not None:
        whose = expressions.check(actor.default, scope.child(traced=False))
        tests.append(
            ir.code("({0} not in given or {1} in given[{0}])", ir.Const(actor.name), whose)
        )
    cells = [action.providers, *(tag.providers for tag in action.tags)]
    rule = rules.add_test(scope, span, "action", ["me", "given"], tests, cells, found)
    rule.label, rule.options["action"] = action.name, action
    if actor is not None and actor.word == "passed" and action.ignores_owner:
        rule.unaimed = [actor]
    inner = members.event_scope(Scope(model, action.pack), action, _known_before_choosing(action))
    if label := patterns.clause_text(found, "showing", inner):
        rule.options["showing"] = ir.returning(span, ["me", "ev"], label)
    for place, field in enumerate(action.parameters, 1):
        if field.showing is not None:
            known = members.event_scope(Scope(model, action.pack), action, place - 1)
            each, labels = expressions.member_scope(
                known, None, field.showing, members.type_of(model, field)
            )
            labels.names[field.name] = labels.names["it"]
            label = expressions.text(field.showing, labels)
            field.functions["showing"] = ir.returning(field.span, ["ev", each.template], label)


def _known_before_choosing(action: Event) -> int:
    chosen = [place for place, field in enumerate(action.parameters) if field.word == "chosen"]
    return chosen[0] if chosen else len(action.parameters)


def runner(model: Model, event: Event) -> ir.Function:
    event.function = event.function or ir.Function(event.span, ["ev"], lambda: _run(model, event))
    return event.function


def _run(model: Model, event: Event) -> list[ir.Line]:
    span = event.span
    enter = [
        *members.defaults(model, event.fields),
        ir.line(span, "S.depth += 1"),
        ir.line(span, "S.fuel -= 1"),
        ir.line(span, "if S.fuel < 0 or S.depth > {}: S.overrun()", limits.DEPTH),
    ]
    leave = [ir.line(span, "S.depth -= 1")]
    for owner in (event, *event.tags):
        for cell, fresh in ((owner.running, "ev"), (owner.uses, "()")):
            if cell is not None:
                outer = ir.code(model.fresh())
                enter.append(ir.line(span, "{0}, C[{1}] = C[{1}], " + fresh, outer, cell))
                leave.append(ir.line(span, "C[{}] = {}", cell, outer))
    steps = [
        line
        for step in event.steps
        if step.function is not None
        for line in _hooked(event, step, _call_step(step))
    ]
    # The loop runs once: `break` is the way out for a cancelled event.
    body = [*_hooked(event, None, steps), ir.line(span, "break")]
    finish = [ir.line(span, "return ev"), ir.line(span, "yield")]
    return [*enter, ir.block(span, "while True:", body=body), *leave, *finish]


def _call_step(step: Part) -> list[ir.Line]:
    return [
        ir.line(step.span, "if asking := {}(S, ev): yield from asking", ir.Routine(step.function)),
        _if_cancelled(step.span),
    ]


def _if_cancelled(span: Span) -> ir.Line:
    return ir.line(span, "if ev[{}]: break", CANCELLED)


def _hooked(event: Event, step: Part | None, work: list[ir.Line]) -> list[ir.Line]:
    span = (step or event).span

    def firing(timing: str) -> list[ir.Line]:
        cell = event.hooks.get((step, timing))
        if cell is None:
            return []
        fire = ir.line(span, "yield from fire(S, {}, ev)", cell)
        return [ir.block(span, "if C[{}]:", cell, body=[fire, _if_cancelled(span)])]

    if instead := event.hooks.get((step, "instead of")):
        header = "if not (C[{0}] and (yield from fire_instead(S, {0}, ev))):"
        work = [ir.block(span, header, instead, body=work), _if_cancelled(span)]
    return [*firing("before"), *work, *firing("after")]
