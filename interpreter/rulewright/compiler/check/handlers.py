"""Checks what happens at a moment: standing handlers, one-shot timers, and `until`."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.compiler.check import (
    changes,
    decisions,
    expressions,
    lookup,
    patterns,
    rules,
    statements,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.declare import amendments as amend
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event, Field, Rule, RuleGroup, Setter
from rulewright.compiler.model.types import NUMBER, UNKNOWN, Kind
from rulewright.diagnostics import Related
from rulewright.engine.layout import GAME, TIMER_CAPTURED
from rulewright.syntax import tree

_CLAUSES = (
    *("may", "by", "showing", "per", "first", "last"),
    *("not stacking", "even out of play", "even within itself"),
)
_PARAMETERS = ("me", "ev")


class Hook(NamedTuple):
    event: Event
    cells: list[ir.Cell]
    tests: list[ir.Expr]
    scope: Scope  # for the rule's statements


def _hook(moment: tree.Moment, scope: Scope) -> Hook | None:
    pattern, timing = moment.pattern, moment.timing
    event = lookup.event_named(scope, pattern.name)
    if event is None:
        return None
    step = None
    if pattern.part is not None:
        step = amend.part_named(scope.model, event, pattern.part, event.steps)
        if step is not None:
            lookup.check_not_removed(scope, step, pattern.part)
    if removal := (step and step.disabled) or (event.word != "event" and event.disabled):
        related = [Related(removal.span, "it is disabled here")]
        message = "this waits for something that is disabled"
        scope.model.findings.report.warning("never-run", message, moment.span, None, related)
    stage = futile.stage_of(event, step, timing)
    is_notice = event.word == "event" and event.pack is scope.model.prelude
    if is_notice and timing == "instead of":
        message = f"`{event.name}` only gives notice, so nothing can happen instead"
        scope.report.error("misplaced", message, moment.span, "use `before` or `after`")
    hooked = event.tagged if event.word == "tag" else [event]
    cells = [x.hooks.setdefault((step, timing), ir.Cell()) for x in hooked]
    tests, inner = patterns.match_all(
        scope.child(pure=True), event.name, event.fields, pattern.arguments
    )
    if moment.condition is not None:
        used: set[Field] = set()
        test, inner = expressions.condition(moment.condition, inner.child(used=used))
        tests.append(test)
        tested = [(x, stage, moment.condition.span) for x in event.tracks if x in used]
        scope.model.findings.tests += tested
    is_over = is_notice or (timing == "after" and step is None)
    inner = inner.child(pure=False, traced=False, sealed=False, mode="rule", stage=stage)
    inner.cancels = None if is_over else event
    return Hook(event, cells, tests, inner)


def check_handler(node: tree.Handler, scope: Scope) -> None:
    found = patterns.clauses(node.clauses, _CLAUSES, f"`{node.moment.timing}`", scope)
    if node.moment.count is not None:
        hint = "drop the count, or put this inside the rule that starts it"
        scope.report.error(
            "misplaced", "a timer only works among statements", node.moment.span, hint
        )
    hook = _hook(node.moment, scope)
    if hook is None:
        return
    span, pure = node.moment.span, hook.scope.child(pure=True)
    body = statements.check_block(node.body, hook.scope)
    tests = hook.tests
    if "may" in found and body and body[0].possible is not None:
        tests = [*tests, ir.code("bool({})", body[0].possible)]
    rule = rules.add_test(scope, span, node.moment.timing, _PARAMETERS, tests, hook.cells, found)
    rule.hooks = hook.event
    rule.moment = node.moment
    if hook.event.parameters and "not stacking" not in found and scope.ignores_self():
        rule.unaimed = hook.event.parameters
    rule.options.update(
        body=ir.Function(span, _PARAMETERS, body),
        exclusive="not stacking" in found,
        reentrant="even within itself" in found,
    )
    if "may" in found:
        seat = ir.code("S.seat_of({})", decisions.choosers(found, found["may"].span, pure))
        rule.options["chooser"] = ir.returning(span, _PARAMETERS, seat)
    elif "by" in found:
        scope.report.error("wrong-clause", "`by` only goes with `may`", found["by"].span)
    if label := patterns.clause_text(found, "showing", pure):
        rule.options["showing"] = ir.returning(span, _PARAMETERS, label)


def check_timer(node: tree.Handler, scope: Scope) -> list[ir.Line]:
    moment = node.moment
    found = patterns.clauses(node.clauses, ("while", "first", "last"), "a timer", scope)
    if moment.count is None:
        hint = f"write `{moment.timing} next ...` to wait for it once, or move this rule out"
        scope.report.error(
            "misplaced", "a standing rule cannot be inside another", moment.span, hint
        )
    if "while" in found and (thing := found["while"].value):
        owner = expressions.require(thing, scope, scope.model.thing, "`while`")
    else:
        owner = lookup.variable(scope, "self") or ir.const(UNKNOWN, GAME)
    setter = _setter(scope)
    edge = scope.child(captured={}, traced=scope.model.traces(setter.all_names))
    hook = _hook(moment, edge)
    if hook is None:
        return []
    body = statements.check_block(node.body, hook.scope)
    return _start(moment, hook, body, owner, edge, found, setter)


def check_until(moment: tree.Moment, thing: ir.Expr, scope: Scope) -> list[ir.Line]:
    setter = _setter(scope, thing.type if isinstance(thing.type, Kind) else None)
    edge = scope.child(captured={"?thing": thing}, traced=scope.model.traces(setter.all_names))
    if moment.timing == "instead of":
        scope.report.error("misplaced", "`until` takes `before` or `after`", moment.span)
    hook = _hook(moment, edge)
    if hook is None:
        return []
    doomed = ir.code("T[me][{}][:1]", TIMER_CAPTURED)
    body = [ir.Line(moment.span, changes.removal(scope.model, doomed))]
    return _start(moment, hook, body, thing, edge, {}, setter)


def _setter(scope: Scope, ends: Kind | None = None) -> Setter:
    game = scope.model.game
    if scope.group is not None:
        return Setter(scope.group.owner, scope.group.names(game), ends)
    return Setter(game, [scope.stage.event.name] if scope.stage else [], ends)


def _start(
    moment: tree.Moment,
    hook: Hook,
    body: list[ir.Line],
    owner: ir.Expr,
    edge: Scope,
    found: dict[str, tree.Clause],
    setter: Setter,
) -> list[ir.Line]:
    """A timer is a thing of a kind of its own, whose one rule counts the moments down."""
    model, span, outer = edge.model, moment.span, edge.parent
    assert outer is not None and edge.captured is not None
    count = ir.const(NUMBER, 1)
    if moment.count is not None:
        count = expressions.require(moment.count, outer, NUMBER, "a count")
    kind = model.new_kind("timer", span, edge.pack)
    model.timers.append(kind)
    kind.groups.append(group := RuleGroup(None, span, edge.pack, kind, []))
    rule: Rule = rules.add_test(
        Scope(model, edge.pack, group=group),
        span,
        "timer",
        _PARAMETERS,
        hook.tests,
        hook.cells,
        found,
    )
    rule.hooks, rule.setter = hook.event, setter
    counting = ir.line(span, "if not timer_rings(S, me): return")
    rule.options["body"] = ir.Function(span, _PARAMETERS, [counting, *body])
    captured = ir.tuple_of(UNKNOWN, [*edge.captured.values()])
    return [
        ir.line(
            span, "start_timer(S, {}, {}, {}, {})", lookup.card_of(kind), owner, count, captured
        )
    ]
