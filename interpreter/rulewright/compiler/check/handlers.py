"""Checks what happens at a moment: standing handlers, one-shot timers, and `until`."""

from collections.abc import Iterator

from rulewright.compiler.check import (
    decisions,
    expressions,
    lookup,
    operators,
    patterns,
    rules,
    statements,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Handler, Setter
from rulewright.compiler.model.symbols import Field, RuleGroup
from rulewright.compiler.model.types import NONE, NUMBER, TRUTH, Kind, ListType, Type
from rulewright.diagnostics import Span
from rulewright.syntax import tree

_CLAUSES = (
    *("may", "by", "showing", "per", "first", "last"),
    *("not stacking", "even out of play", "even within itself"),
)
_NAMING = (checked.Captured, checked.Read, checked.Narrowed, checked.Noted, checked.Constant)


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
    pure, condition = scope.child(pure=True, event=event), None
    tests, inner = patterns.match_all(pure, event.name, event.fields, pattern.arguments)
    if moment.condition is not None:
        condition, inner = expressions.condition(moment.condition, inner)
    inner = inner.child(pure=False, traced=False, sealed=False, mode="rule", event=event)
    inner.hooks_step = step is not None
    is_bound_to_happen = is_notice and event is not model.events["gameend"]
    inner.can_cancel = not (is_bound_to_happen or (timing == "after" and step is None))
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
    moment = node.moment
    found = patterns.clauses(node.clauses, ("while", "first", "last"), "a timer", scope)
    if moment.count is None:
        hint = f"write `{moment.timing} next ...` to wait for it once, or move this rule out"
        message = "a standing rule cannot be inside another"
        scope.report.error("misplaced", message, moment.span, hint)
    owner = _owner(found, node.span, scope)
    timer = _timer(moment, node.body, found, scope, _setter(scope, None))
    return [checked.StartTimer(node.span, timer, owner)] if timer else []


def _owner(found: dict[str, tree.Clause], span: Span, scope: Scope) -> checked.Expr:
    if "while" in found and (thing := found["while"].value):
        return expressions.require(thing, scope, scope.model.thing, "`while`")
    return lookup.variable(scope, "self", span) or lookup.card_of(scope.model.game, span)


def check_postponement(node: tree.Until, scope: Scope) -> checked.Block:
    """`cancel until`: a timer that keeps the hooked event's row, and runs the event from it."""
    span, event = node.span, scope.event
    found = patterns.clauses(node.clauses, ("while", "first", "last"), "`until`", scope)
    if node.moment.timing == "instead of":
        scope.report.error("misplaced", "`until` takes `before` or `after`", node.moment.span)
    owner = _owner(found, span, scope)
    timer = _timer(node.moment, [], found, scope, _setter(scope, None))
    if timer is None or event is None:
        return []
    if event.word == "phase":
        scope.report.error("misplaced", "a phase cannot be put off", span, "use a plain `cancel`")
    elif scope.hooks_step:
        hint = f"it would start again from its first step, so hook `before {event.name}`"
        scope.report.error("misplaced", "a step cannot be put off by itself", span, hint)
    earlier = checked.Captured(span, event, len(timer.captured))
    within = checked.Captured(span, NONE, len(timer.captured) + 1)
    timer.captured += [checked.Implied(span, event, "event"), checked.Implied(span, NONE, "firing")]
    timer.rule.body = [checked.Resume(span, checked.LocalName(), event, earlier, within)]
    return [checked.StartTimer(span, timer, owner)]


def check_until(node: tree.Until, lent: Type, scope: Scope) -> checked.Timer | None:
    moment, span = node.moment, node.span
    found = patterns.clauses(node.clauses, ("while", "even out of play"), "`until`", scope)
    if moment.timing == "instead of":
        scope.report.error("misplaced", "`until` takes `before` or `after`", moment.span)
    setter = _setter(scope, lent if isinstance(lent, Kind) else None)
    if (timer := _timer(moment, [], {}, scope, setter)) is None:
        return None
    timer.rule.body = [checked.Command(moment.span, "expire")]
    ends = [] if "even out of play" in found else [*_dead_ends(timer.rule)]
    if "while" in found and (value := found["while"].value):
        thing = expressions.require(value, scope, scope.model.thing, "`while`")
        ends.append(_gone([checked.Captured(span, thing.type, len(timer.captured))]))
        timer.captured.append(thing)
    timer.rule.lapsed = checked.Junction(span, TRUTH, "or", ends) if ends else None
    return timer


def _dead_ends(rule: Handler) -> Iterator[checked.Expr]:
    """For each parameter that the moment pins to certain things: the test that it cannot come."""
    for test in checked.conjuncts([*rule.tests, rule.condition]):
        pins = [_pin(own) for own in (test.tests if isinstance(test, checked.Junction) else [test])]
        fields = {pin and pin[0] for pin in pins}
        if len(fields) != 1 or not (field := fields.pop()):
            continue
        span, things = test.span, [pin[1] for pin in pins if pin]
        gone = _gone(things)
        if rule.timing == "before" and rule.step is None:
            yield gone
            continue
        # The end of an event that is under way for that thing is still to come.
        running = checked.Running(span, rule.hooks, rule.hooks)
        is_over = checked.Binary(span, TRUTH, "=", running, checked.Constant(span, NONE, None))
        current = checked.Read(span, things[0].type, field, [running])
        is_theirs = checked.Binary(span, TRUTH, "in", current, gone.operand)
        is_past = checked.Junction(span, TRUTH, "or", [is_over, operators.negation(is_theirs)])
        yield checked.Junction(span, TRUTH, "and", [gone, is_past])


def _pin(test: checked.Expr) -> tuple[Field, checked.Expr] | None:
    """The parameter and the thing, in a test such as `target = bearer`."""
    if not isinstance(test, checked.Binary) or test.operator != "=":
        return None
    sides = [checked.unnoted(side) for side in (test.left, test.right)]
    for subject, thing in (sides, sides[::-1]):
        field = checked.parameter_of(subject)
        is_named = all(isinstance(part, _NAMING) for part in checked.walk([thing]))
        if field and isinstance(thing.type, Kind) and is_named:
            return field, thing
    return None


def _gone(things: list[checked.Expr]) -> checked.Unary:
    listed = checked.ListOf(things[0].span, ListType(things[0].type), things)
    return checked.Unary(listed.span, TRUTH, "gone", listed)


def _timer(
    moment: tree.Moment,
    body: list[tree.Statement],
    found: dict[str, tree.Clause],
    scope: Scope,
    setter: Setter,
) -> checked.Timer | None:
    """A timer is a thing of a kind of its own, whose one rule counts the moments down."""
    model, span = scope.model, moment.span
    captured: dict[str, checked.Expr] = {}
    edge = scope.child(captured=captured, traced=model.traces(setter.all_names))
    if (hook := _hook(moment, edge, "timer")) is None:
        return None
    rule, inner = hook
    rule.body = statements.check_block(body, inner)
    count: checked.Expr = checked.Constant(span, NUMBER, 1)
    if moment.count is not None:
        count = expressions.require(moment.count, scope, NUMBER, "a count")
    kind = model.new_kind("timer", span, scope.pack)
    model.timers.append(kind)
    kind.groups.append(RuleGroup("", span, scope.pack, kind, []))
    rules.add(rule, found, Scope(model, scope.pack, group=kind.groups[0]))
    rule.setter = setter
    return checked.Timer(span, rule, count, [*captured.values()])


def _setter(scope: Scope, ends: Kind | None) -> Setter:
    game = scope.model.game
    if scope.group is not None:
        return Setter(scope.group.owner, scope.group.names(game), ends)
    return Setter(game, [scope.event.name] if scope.event else [], ends)
