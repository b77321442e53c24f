"""Checks the standing rules of a kind or a game, and what they all share."""

from collections.abc import Iterable

from rulewright.compiler.check import (
    changes,
    expressions,
    handlers,
    lookup,
    members,
    modifiers,
    operators,
    patterns,
)
from rulewright.compiler.check.scope import Scope
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import (
    Denial,
    Grant,
    Limit,
    Permission,
    Provider,
    Requirement,
    Rule,
)
from rulewright.compiler.model.symbols import Event, Model, Part, RuleGroup
from rulewright.compiler.model.types import NUMBER, TRUTH, UNKNOWN, Kind
from rulewright.names import closest, fold
from rulewright.syntax import tree

_LASTING = ("even out of play",)


def check_group(model: Model, group: RuleGroup) -> None:
    scope = Scope(model, group.pack, group=group)
    scope.traced = model.traces(group.names(model.game))
    if group.action is not None:
        _check_provider(group.action, scope.child(pack=group.action.pack).with_self(group.owner))
    for node in group.body:
        inner = scope.child().with_self(group.owner)
        match node:
            case tree.Note():
                group.notes.append(node)
            case tree.Modify():
                modifiers.check_modify(node, inner)
            case tree.Handler():
                handlers.check_handler(node, inner)
            case tree.Switch(verb="grant"):
                _check_grant(node, inner)
            case tree.Switch():
                _check_deny(node, inner)
            case tree.Permission():
                _check_permission(node, inner)
            case tree.Requirement():
                _check_requirement(node, group, inner)
            case _:
                hint = "a rule holds `modify`, `before`, `after` and the like"
                model.misplaced(node, "in a `rule`", hint)


def add(rule: Rule, found: dict[str, tree.Clause], scope: Scope) -> None:
    """Enters a rule in the model, with the clauses that every sort of rule shares."""
    assert scope.group is not None
    rule.group, rule.index = scope.group, len(scope.model.rules)
    rule.band = ("last" in found) - ("first" in found)
    rule.lasting, rule.exclusive = "even out of play" in found, "not stacking" in found
    rule.limit = _limit(found["per"], scope) if "per" in found else None
    scope.model.rules.append(rule)
    scope.group.rules.append(rule)


def _limit(clause: tree.Clause, scope: Scope) -> Limit | None:
    name, uses = clause.period, 1
    assert name is not None
    match clause.value and expressions.require(clause.value, scope, NUMBER, "a limit"):
        case checked.Constant(value=int(count)) if count > 0:
            uses = count
        case checked.Expr(span=span, type=type_) if type_ is not UNKNOWN:
            scope.report.error("wrong-clause", "a limit is a plain number, 1 or more", span)
    if fold(name.text) == "game":
        return Limit(uses, None)
    if closest(name.text, ["Game"]) and not scope.view.event(name.text):
        scope.model.unknown("period", name.text, name.span, ["Game"])
        return None
    period = lookup.event_named(scope, name, "period")
    return Limit(uses, period) if period else None


def condition(node: tree.Expr | None, scope: Scope) -> tuple[list[checked.Expr], Scope]:
    if node is None:
        return [], scope
    test, passed = expressions.condition(node, scope)
    return [test], passed


def _check_requirement(node: tree.Requirement, group: RuleGroup, scope: Scope) -> None:
    model, names, lists = scope.model, [], []
    scope = scope.child(traced=False)
    for loop in group.loops:
        patterns.clauses(loop.clauses, (), "`for`", scope)
        items, item = expressions.check_list(loop.items, scope.child(pack=model.pack_of(loop.span)))
        scope = scope.child()
        names.append(scope.bind(loop.variable.text, loop.variable.span, item))
        lists.append(items)
    test = expressions.require(node.condition, scope, TRUTH, "a requirement")
    reason = expressions.text(node.reason, scope)
    model.requirements.append(Requirement(node.name.span, group, tuple(names), lists, test, reason))


def _check_provider(action: Event, scope: Scope) -> None:
    assert isinstance(action.node, tree.Event)
    model, fields = scope.model, action.parameters
    allowed = ("per", "showing", "first", "last")
    found = patterns.clauses(action.node.clauses, allowed, "an action", scope)
    if action.disabled:
        return
    fixed = fields[0].default if fields and fields[0].word == "fixed" else None
    actor = expressions.check(fixed, scope.child(traced=False)) if fixed else None
    add(rule := Provider(action.span, "action", None, [], action, actor), found, scope)

    def knowing(count: int | None) -> Scope:
        return members.event_scope(Scope(model, action.pack), action, count)

    first_choice = next((n for n, own in enumerate(fields) if own.word == "chosen"), len(fields))
    rule.showing = patterns.clause_text(found, "showing", knowing(first_choice))
    for place, field in enumerate(fields):
        if field.showing is not None:
            type_ = members.type_of(model, field)
            option, labels = expressions.member_scope(knowing(place), None, field.showing, type_)
            labels.names[field.name] = labels.names["it"]
            field.label = option, expressions.text(field.showing, labels)


def _check_grant(node: tree.Switch, scope: Scope) -> None:
    model, span = scope.model, node.span
    found = patterns.clauses(node.clauses, (), "`grant`", scope)
    holder = lookup.variable(scope, "self", span)
    if holder is None or not isinstance(kind := holder.type, Kind):
        hint = "put it under `extend Kind:`, or use `give`"
        model.misplaced(node, "outside a trait or kind", hint)
        return
    if node.holder is not None:
        holder = expressions.require(node.holder, scope, model.thing, "`grant ... to`")
    elif kind.holder and kind.holder_field:
        holder = checked.Read(span, kind.holder, kind.holder_field, [holder])
    plain = scope.child(traced=False)
    specimens = [changes.specimen(trait, [], holder, plain) for trait in node.traits]
    for specimen in specimens:
        if isinstance(specimen.card.type, Kind):
            model.switch(specimen.card.type)
    add(Grant(span, "grant", None, condition(node.condition, scope)[0], specimens), found, scope)


def _check_deny(node: tree.Switch, scope: Scope) -> None:
    model = scope.model
    found = patterns.clauses(node.clauses, _LASTING, "`deny`", scope)
    whose = node.holder and expressions.check(node.holder, scope.child(traced=False)).type
    whose = getattr(whose, "item", whose)
    for name in node.traits:
        chosen = None if lookup.names_entry(scope, name) else expressions.check(name, scope)
        if chosen is None:
            trait = operators.trait_named(name, whose or model.thing, scope)
        elif not isinstance(chosen.type, Kind):
            expressions.mismatch(scope, name, chosen, "`deny`", "a trait")
            continue
        else:
            is_trait = operators.can_bear(scope, whose or model.thing, chosen.type, name.span)
            trait = chosen.type if is_trait else None
        if trait is None or trait.holder is None:
            continue
        model.switch(trait)
        holder = checked.Implied(node.span, trait.holder, "subject")
        tests = [patterns.match(scope, holder, node.holder)[0]] if node.holder else []
        tests += condition(node.condition, scope.with_name("it", node.span, holder))[0]
        if chosen is not None:
            denied = checked.Implied(name.span, trait, "trait")
            tests.insert(0, checked.IsLike(name.span, TRUTH, denied, chosen))
        add(Denial(node.span, "deny", trait, tests), found, scope)


def _check_permission(node: tree.Permission, scope: Scope) -> None:
    pattern, span = node.pattern, node.span
    found = patterns.clauses(node.clauses, _LASTING, f"`{node.verb}`", scope)
    event = lookup.event_named(scope, pattern.name, "action")
    if event is None:
        return
    if event.word not in ("action", "tag"):
        hint = f"to stop it, write `before {event.name}: cancel`"
        message = f"`{event.name}` is not an action"
        scope.report.error("wrong-type", message, pattern.name.span, hint)
        return
    tests, inner = patterns.match_all(scope, event.name, event.parameters, pattern.arguments)
    more, inner = condition(node.condition, inner)
    reason = expressions.text(node.reason, inner) if node.reason else None
    level = level_of(event, [*tests, *more, reason])
    waived = _waived(pattern, event.actions, scope) if node.verb == "waive" else ()
    for part in waived:
        part.level = max(part.level, level)
    if node.verb == "forbid" and pattern.part is not None:
        scope.report.error("misplaced", "`forbid` takes a whole action", pattern.part.span)
    rule = Permission(span, node.verb, event, tests + more, level, waived, showing=reason)
    add(rule, found, scope)


def _waived(pattern: tree.Pattern, actions: list[Event], scope: Scope) -> tuple[Part, ...]:
    name = pattern.part
    requirements = [part for action in actions for part in action.requirements]
    if name is None:
        hint = f"write `waive {actions[0].name}.{requirements[0].name}`" if requirements else None
        scope.report.error("misplaced", "`waive` needs a requirement's name", pattern.span, hint)
    elif actions and scope.model.part_named(actions[0], name, requirements):
        return tuple(part for part in requirements if part.name == name.text)
    return ()


def level_of(event: Event, nodes: Iterable[checked.Expr | None]) -> int:
    """How many of an action's parameters must be known to work these out."""
    used = set(map(checked.parameter_of, checked.walk(nodes)))
    return max((n for n, field in enumerate(event.parameters, 1) if field in used), default=0)
