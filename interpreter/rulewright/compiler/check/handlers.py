"""Checks what happens at a moment: standing handlers, one-shot timers, and `until`."""

from rulewright.compiler.check import decisions, expressions, lookup, patterns, rules, statements
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Setter
from rulewright.compiler.model.symbols import RuleGroup
from rulewright.compiler.model.types import NUMBER, Kind, ListType
from rulewright.syntax import tree

_CLAUSES = (
    *("may", "by", "showing", "per", "first", "last"),
    *("not stacking", "even out of play", "even within itself"),
)


def _hook(moment: tree.Moment, scope: Scope, verb: str) -> tuple[Handler, Scope] | None:
    """The handler of a moment, as yet with no body, and the scope for that body."""
    model, pattern, timing = scope.model, moment.pattern, moment.timing
    event = lookup.event_named(scope, pattern.name)
    if event is None:
        return None
    step = model.part_named(event, pattern.part, event.steps) if pattern.part else None
    if step and pattern.part:
        lookup.check_not_removed(scope, step, pattern.part)
    is_notice = event.word == "event" and event.pack is model.prelude
    if is_notice and timing == "instead of":
        message = f"`{event.name}` only gives notice, so nothing can happen instead"
        scope.report.error("misplaced", message, moment.span, "use `before` or `after`")
    pure, condition = scope.child(pure=True), None
    tests, inner = patterns.match_all(pure, event.name, event.fields, pattern.arguments)
    if moment.condition is not None:
        condition, inner = expressions.condition(moment.condition, inner)
    inner = inner.child(pure=False, traced=False, sealed=False, mode="rule", event=event)
    inner.can_cancel = not (is_notice or (timing == "after" and step is None))
    return Handler(moment.span, verb, event, tests, step, timing, condition), inner


def check_handler(node: tree.Handler, scope: Scope) -> None:
    moment = node.moment
    found = patterns.clauses(node.clauses, _CLAUSES, f"`{moment.timing}`", scope)
    if moment.count is not None:
        hint = "drop the count, or put this inside the rule that starts it"
        scope.report.error("misplaced", "a timer only works among statements", moment.span, hint)
    if (hook := _hook(moment, scope, moment.timing)) is None:
        return
    rule, inner = hook
    rule.body, pure = statements.check_block(node.body, inner), inner.child(pure=True)
    rules.add(rule, found, scope)
    rule.reentrant = "even within itself" in found
    if "may" in found:
        rule.choosers = decisions.choosers(found, found["may"].span, pure)
    elif "by" in found:
        scope.report.error("wrong-clause", "`by` only goes with `may`", found["by"].span)
    rule.showing = patterns.clause_text(found, "showing", pure)


def check_timer(node: tree.Handler, scope: Scope) -> checked.Block:
    model, moment = scope.model, node.moment
    found = patterns.clauses(node.clauses, ("while", "first", "last"), "a timer", scope)
    if moment.count is None:
        hint = f"write `{moment.timing} next ...` to wait for it once, or move this rule out"
        message = "a standing rule cannot be inside another"
        scope.report.error("misplaced", message, moment.span, hint)
    if "while" in found and (thing := found["while"].value):
        owner = expressions.require(thing, scope, model.thing, "`while`")
    else:
        owner = lookup.variable(scope, "self", node.span) or lookup.card_of(model.game, node.span)
    return _timer(moment, owner, node.body, found, scope)


def check_until(moment: tree.Moment, thing: checked.Expr, scope: Scope) -> checked.Block:
    if moment.timing == "instead of":
        scope.report.error("misplaced", "`until` takes `before` or `after`", moment.span)
    return _timer(moment, thing, None, {}, scope)


def _timer(
    moment: tree.Moment,
    owner: checked.Expr,
    body: list[tree.Statement] | None,
    found: dict[str, tree.Clause],
    scope: Scope,
) -> checked.Block:
    """A timer is a thing of a kind of its own, whose one rule counts the moments down.

    With no body, it removes its owner.
    """
    model, span = scope.model, moment.span
    setter = _setter(scope, owner.type if body is None and isinstance(owner.type, Kind) else None)
    captured = {"?owner": owner} if body is None else {}
    edge = scope.child(captured=captured, traced=model.traces(setter.all_names))
    if (hook := _hook(moment, edge, "timer")) is None:
        return []
    rule, inner = hook
    if body is None:
        doomed = checked.ListOf(span, ListType(owner.type), [checked.Captured(span, owner.type, 0)])
        rule.body = [checked.Command(span, "remove", doomed)]
    else:
        rule.body = statements.check_block(body, inner)
    count: checked.Expr = checked.Constant(span, NUMBER, 1)
    if moment.count is not None:
        count = expressions.require(moment.count, scope, NUMBER, "a count")
    kind = model.new_kind("timer", span, scope.pack)
    model.timers.append(kind)
    kind.groups.append(RuleGroup("", span, scope.pack, kind, []))
    rules.add(rule, found, Scope(model, scope.pack, group=kind.groups[0]))
    rule.setter = setter
    return [checked.StartTimer(span, rule, owner, count, [*captured.values()])]


def _setter(scope: Scope, ends: Kind | None) -> Setter:
    game = scope.model.game
    if scope.group is not None:
        return Setter(scope.group.owner, scope.group.names(game), ends)
    return Setter(game, [scope.event.name] if scope.event else [], ends)
