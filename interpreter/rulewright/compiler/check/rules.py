"""Checks the standing rules of a kind or a game, and what they all share."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.compiler.check import (
    changes,
    events,
    expressions,
    handlers,
    lookup,
    modifiers,
    operators,
    patterns,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.codegen import ir
from rulewright.compiler.declare import amendments as amend
from rulewright.compiler.lint import futile
from rulewright.compiler.model.symbols import Event, Field, Model, Rule, RuleGroup
from rulewright.compiler.model.types import NUMBER, UNKNOWN, Kind
from rulewright.diagnostics import Span
from rulewright.engine.layout import HOLDER
from rulewright.names import closest, fold, spoken
from rulewright.syntax import tree

_LASTING = ("even out of play",)


def check_group(model: Model, group: RuleGroup) -> None:
    scope = Scope(model, group.pack, group=group)
    scope.traced = model.traces(group.names(model.game))
    if group.action is not None:
        events.check_provider(group.action, scope.child().with_self(group.owner, "me"))
    for node in group.body:
        inner = scope.child(reads=[], used=set()).with_self(group.owner, "me")
        match node:
            case tree.Note():
                group.notes.append(node)
            case tree.Modify():
                modifiers.check_modify(node, inner)
                if node.operation == "to":
                    futile.check_not_added(model, node.amount, "by +...")
            case tree.Handler():
                handlers.check_handler(node, inner)
            case tree.Switch(verb="grant"):
                _check_grant(node, inner)
            case tree.Switch():
                _check_deny(node, inner)
            case tree.Permission():
                _check_permission(node, inner)
            case _:
                model.misplaced(
                    node, "in a `rule`", "a rule holds `modify`, `before`, `after` and the like"
                )


def add(
    scope: Scope,
    span: Span,
    verb: str,
    function: ir.Function,
    cells: list[ir.Cell],
    found: dict[str, tree.Clause],
) -> Rule:
    model, group = scope.model, scope.group
    assert group is not None
    label = spoken(group.name or "") if group.owner is model.game else group.owner.name
    if group.name and not group.owner.is_entry:
        label = spoken(group.name)
    rule = Rule(len(model.rules), label or "a rule", span, group, verb, function, cells)
    rule.band = ("last" in found) - ("first" in found)
    rule.options["lasting"] = "even out of play" in found
    if "per" in found:
        rule.options["limit"] = _limit(found["per"], scope)
    model.rules.append(rule)
    group.rules.append(rule)
    return rule


def add_test(
    scope: Scope,
    span: Span,
    verb: str,
    parameters: Sequence[str],
    tests: list[ir.Expr],
    cells: list[ir.Cell],
    found: dict[str, tree.Clause],
) -> Rule:
    """Adds a rule whose function says whether it applies."""
    test = guard(scope, tests)
    if verb in ("grant", "deny", "waive", "forbid"):  # these have no body to count their firing
        test = ir.code("({} and fired(S, {}))", test, len(scope.model.rules))
    return add(scope, span, verb, ir.returning(span, parameters, test), cells, found)


def guard(scope: Scope, tests: list[ir.Expr]) -> ir.Expr:
    """The tests, and last, since it costs most, whether the rule's trait is in force."""
    model, group = scope.model, scope.group
    assert group is not None
    checked = ir.all_of([*tests, ir.code("in_force(S, me)")])
    return ir.late(
        UNKNOWN, lambda: checked if operators.is_switched(model, group.owner) else ir.all_of(tests)
    )


def _limit(clause: tree.Clause, scope: Scope) -> tuple[ir.Cell, int, str] | None:
    assert clause.period is not None
    uses = 1
    if clause.value is not None:
        count = expressions.require(clause.value, scope, NUMBER, "a limit")
        if count.type is not UNKNOWN and not (count.constant and (count.constant.value or 0) > 0):
            message = "a limit is a plain number, 1 or more"
            scope.report.error("wrong-clause", message, clause.value.span)
        uses = count.constant.value if count.constant else 1
    if fold(clause.period.text) == "game":
        return scope.model.game_uses, uses, "Game"
    if closest(clause.period.text, ["Game"]) and fold(clause.period.text) not in scope.model.events:
        scope.model.unknown("period", clause.period.text, clause.period.span, ["Game"])
        return None
    period = lookup.event_named(scope, clause.period, "period")
    if period is None:
        return None
    period.uses = period.uses or ir.Cell(() if period.word == "phase" else None)
    return period.uses, uses, period.name


def condition(node: tree.Expr | None, scope: Scope) -> tuple[list[ir.Expr], Scope]:
    if node is None:
        return [], scope
    test, passed = expressions.condition(node, scope)
    return [test], passed


def _check_grant(node: tree.Switch, scope: Scope) -> None:
    model, span = scope.model, node.span
    found = patterns.clauses(node.clauses, (), "`grant`", scope)
    this = lookup.variable(scope, "self")
    if this is None or not isinstance(this.type, Kind):
        model.misplaced(
            node, "outside a trait or kind", "put it under `extend Kind:`, or use `give`"
        )
        return
    if node.holder is not None:
        holder = expressions.require(node.holder, scope, model.thing, "`grant ... to`")
    else:
        holder = ir.op(this.type.holder, "T[me][{}]", HOLDER) if this.type.holder else this
    specimens = [
        changes.specimen(trait, [], holder, scope.child(traced=False)) for trait in node.traits
    ]
    for card, _ in specimens:
        if isinstance(card.type, Kind):
            model.switch(card.type)
    rule = add_test(scope, span, "grant", ["me"], condition(node.condition, scope)[0], [], found)
    lent = ir.tuple_of(UNKNOWN, [ir.tuple_of(UNKNOWN, pair) for pair in specimens])
    rule.options["body"] = ir.returning(span, ["me"], lent)


def _check_deny(node: tree.Switch, scope: Scope) -> None:
    model = scope.model
    found = patterns.clauses(node.clauses, _LASTING, "`deny`", scope)
    whose = node.holder and expressions.check(node.holder, scope.child(traced=False)).type
    whose = getattr(whose, "item", whose)
    for name in node.traits:
        if not lookup.names_entry(scope, name):
            scope.report.error("wrong-type", "`deny` takes the names of traits", name.span)
            continue
        trait = operators.trait_named(name, whose or model.thing, scope)
        if trait is None or trait.holder is None:
            continue
        model.switch(trait)
        trait.denials = trait.denials or ir.Cell()
        holder = ir.op(trait.holder, "a0")
        tests = [patterns.match(scope, holder, node.holder)[0]] if node.holder else []
        tests += condition(node.condition, operators.narrow(scope, "it", node.span, holder))[0]
        rule = add_test(scope, node.span, "deny", ["me", "a0"], tests, [trait.denials], found)
        rule.hooks, rule.unaimed = trait, [] if scope.ignores_self() else None


def _check_permission(node: tree.Permission, scope: Scope) -> None:
    pattern, span = node.pattern, node.span
    found = patterns.clauses(node.clauses, _LASTING, f"`{node.verb}`", scope)
    event = lookup.event_named(scope, pattern.name, "action")
    if event is None:
        return
    if event.word not in ("action", "tag"):
        hint = f"to stop it, write `before {event.name}: cancel`"
        scope.report.error(
            "wrong-type", f"`{event.name}` is not an action", pattern.name.span, hint
        )
        return
    tests, inner = patterns.match_all(scope, event.name, event.parameters, pattern.arguments)
    more, inner = condition(node.condition, inner)
    reason = expressions.text(node.reason, inner) if node.reason else None
    level = level_of(event, scope.used)
    actions = event.tagged if event.word == "tag" else [event]
    if node.verb == "waive":
        cells = _waivers(node, actions, level, scope)
    else:
        cells = [action.prohibitions.setdefault(level, ir.Cell()) for action in actions]
        if pattern.part is not None:
            scope.report.error("misplaced", "`forbid` takes a whole action", pattern.part.span)
    rule = add_test(scope, span, node.verb, ["me", "ev"], tests + more, cells, found)
    rule.hooks = event
    if event.parameters and scope.ignores_self():
        rule.unaimed = event.parameters
    if reason is not None:
        rule.options["showing"] = ir.returning(span, ["me", "ev"], reason)


def _waivers(
    node: tree.Permission, actions: list[Event], level: int, scope: Scope
) -> list[ir.Cell]:
    name = node.pattern.part
    requirements = [part for action in actions for part in action.requirements]
    if name is None:
        hint = f"write `waive {actions[0].name}.{requirements[0].name}`" if requirements else None
        scope.report.error(
            "misplaced", "`waive` needs a requirement's name", node.pattern.span, hint
        )
        return []
    if not actions or amend.part_named(scope.model, actions[0], name, requirements) is None:
        return []
    cells = []
    for part in requirements:
        if part.name == name.text:
            part.level, part.waivers = max(part.level, level), part.waivers or ir.Cell()
            cells.append(part.waivers)
    return cells


def level_of(event: Event, used: set[Field]) -> int:
    """How many of an action's parameters must be known to work out what used these."""
    return max((n for n, field in enumerate(event.parameters, 1) if field in used), default=0)
