"""Looks at the checked whole for what is legal but would silently do nothing."""

from __future__ import annotations

from math import inf

from rulewright.compiler.check.cards import card_fields
from rulewright.compiler.check.display import read_display
from rulewright.compiler.lint import defaults, futile
from rulewright.compiler.model.symbols import Bound, Event, Member, Model, Rule
from rulewright.compiler.model.types import Kind, Scale, related
from rulewright.diagnostics import Report
from rulewright.names import fold, listed
from rulewright.syntax import tree


def check_teams(model: Model) -> None:
    stack = model.stack
    sections = {key: kind.section or "" for key, kind in model.sections.items()}
    for word in stack.team_sections:
        if fold(word.text) not in sections:
            model.unknown("section", word.text, word.span, sections.values())
            return
    keys = [fold(word.text) for word in stack.team_sections]
    names = {name: x.name for key in keys for name, x in stack.sections.get(key, {}).items()}
    for team in stack.default_teams:
        for name in [] if fold(team.text) in names else team.text.split(","):
            if fold(name) not in names:
                model.unknown("team or card", name.strip(), team.span, names.values())


def warn(model: Model) -> None:
    """A pack is not blamed for what falls idle because a later pack switched something off."""
    stack = model.stack
    cutters = [pack for pack, verb, *_ in model.amendments if verb != "extended"]
    cutters += [change.pack for change in stack.changes if change.action != "added"]
    cut = {name for pack in cutters for name in pack.ancestors}
    excused = {file for pack in stack.packs if pack.name in cut for file in pack.files.values()}
    found = Report()
    _find_idle(model, found)
    read_display(model, model.report)
    _find_idle_disabling(model, found)
    futile.warn(model.findings, found)
    defaults.warn(model, found)
    for warning in found.diagnostics:
        if warning.span.source not in excused:
            model.report.add(warning)


def _find_idle(model: Model, report: Report) -> None:
    parents = {kind.parent for kind in model.kinds}
    for kinds in model.entries.values():
        for kind in kinds:
            if kind.holder is not None and not kind.disabled:
                _check_trait(model, kind, report, has_variants=kind in parents)
    for rule in model.rules:
        if not rule.group.owner.disabled:
            _check_rule(model, rule, report)
    for event in model.events.values():
        if event.word == "action" and not (event.is_started or event.disabled):
            hint = "tag it like the actions beside which it should appear, or `offer` it"
            message = f"no rule ever offers `{event.name}`"
            report.warning("never-offered", message, event.span, hint)
    for tests in model.conditions:
        if impossible := _contradiction(model, tests):
            report.warning("never-true", "this condition can never hold", impossible.span)


def _find_idle_disabling(model: Model, report: Report) -> None:
    for change in model.stack.changes:
        kinds = model.entries.get(fold(change.name), []) if change.action == "disabled" else []
        for kind in kinds:
            if kind.section == change.section and kind.holder is None and not _has_rules(kind):
                message = f"`{kind.name}` has no rules of its own to switch off"
                hint = "to take it out of the game, list it under `remove:`"
                report.warning("no-rules", message, change.span, hint)


def _has_rules(entry: Kind) -> bool:
    return any(group.owner.is_entry for group in entry.rule_groups())


def _check_trait(model: Model, trait: Kind, report: Report, has_variants: bool) -> None:
    if trait.tested is not None and not trait.obtainable:
        hint = "list it on a card, or `give` it in some rule"
        message = f"nothing ever has `{trait.name}`"
        report.warning("never-given", message, trait.tested, hint)
    is_marker = any(kind.tested for kind in trait.lineage() if kind.is_entry)
    is_declared = trait.card and trait.card.data and trait.card.data.get("text_only")
    if not (is_marker or _has_rules(trait) or is_declared or has_variants or card_fields(trait)):
        hint = "give it `rules:`, or say why it needs none with `text_only:`"
        message = f"`{trait.name}` has no rules, and no rule looks for it"
        report.warning("no-rules", message, trait.span, hint)


def _check_rule(model: Model, rule: Rule, report: Report) -> None:
    target, owner = rule.hooks, rule.group.owner
    if isinstance(target, Event) and target.word == "event" and target.pack is not model.prelude:
        if not (target.is_started or target.disabled):
            hint = f"start it with `do {target.name}(...)`"
            report.warning("never-run", f"`{target.name}` never happens", rule.span, hint)
        elif rule.moment and not rule.options["lasting"] and _comes_too_late(rule.moment, target):
            hint = "use `before`, or add `, even out of play`"
            message = f"by then `{target.name}` has removed the bearer, and its rules have stopped"
            report.warning("too-late", message, rule.span, hint)
    elif isinstance(target, Member) and not target.is_read and target.pack is not model.prelude:
        message = f"no rule reads `{target.name}`, so changing it does nothing"
        report.warning("never-read", message, rule.span)
    if rule.unaimed is not None and owner.holder and not owner.holder.is_a(model.kind("Player")):
        message = f"this applies to everyone, not just to whoever has `{owner.name}`"
        report.warning("applies-to-all", message, rule.span, _how_to_aim(rule, owner.holder))
    elif rule.unaimed and owner.is_entry and owner.holder is None and rule.verb != "action":
        kinds = [(x.name, x.type) for x in rule.unaimed if isinstance(x.type, Kind)]
        if ways := [f"`({name} = self)`" for name, x in kinds if x.parent and owner.is_a(x)]:
            message = f"this applies to everyone, not just to `{owner.name}`"
            hint = f"say whom it is for with {listed(ways, 'or')}; or add `if self is in_play`"
            report.warning("applies-to-all", message, rule.span, hint)


def _how_to_aim(rule: Rule, holder: Kind) -> str:
    own = next(x.name for x in rule.group.owner.all_members() if getattr(x, "word", "") == "holder")
    ways = [
        f"`({x.name} = {own})`" for x in rule.unaimed or () if x.type and related(x.type, holder)
    ]
    hint = f"say whom it is for with {listed(ways or [f'`{own}`'], 'or')}"
    if rule.verb in ("modify", "before", "after", "instead of"):
        return f"{hint}; or if you mean it, add `, not stacking`"
    return (
        hint if rule.verb == "action" else f"{hint}; or if you mean it, add `if {own} is in_play`"
    )


def _comes_too_late(moment: tree.Moment, event: Event) -> bool:
    """Whether a step before this moment always removes what the pattern says is the bearer."""
    steps, part = event.steps, moment.pattern.part
    passed = len(steps) * (moment.timing == "after")
    if part is not None:
        passed = [step.name for step in steps].index(part.text) + (moment.timing == "after")
    removed = {
        line.operands[0].span.text
        for step in steps[:passed]
        if isinstance(step.node, tree.Step) and not step.disabled
        for line in step.node.body
        if isinstance(line, tree.Command) and line.verb == "remove"
    }
    return any(
        (argument.name or parameter).span.text in removed
        for argument, parameter in zip(moment.pattern.arguments, event.fields, strict=False)
        if argument.value.span.text in ("bearer", "self")
    )


def _contradiction(model: Model, tests: list[tree.Expr]) -> tree.Expr | None:
    """The first test that cannot hold together with those before it."""
    claims: dict[tuple[str, ...], bool] = {}
    bounds: dict[str, list[Bound]] = {}
    for test in tests:
        claim, holds = test, True
        if isinstance(test, tree.Unary) and test.operator == "not":
            claim, holds = test.operand, False
        key: tuple[str, ...] = (claim.span.text,)
        if isinstance(claim, tree.Binary):
            key = (claim.left.span.text, claim.operator, claim.right.span.text)
        if claims.setdefault(key, holds) != holds and "roll" not in claim.span.text:
            return test
        if isinstance(claim, tree.Constant) and claim.value != holds:
            return test
        if (bound := model.bounds.get(test)) and "roll" not in bound.subject:
            bounds.setdefault(bound.subject, []).append(bound)
            if not _can_hold(bounds[bound.subject]):
                return test
    return None


def _can_hold(bounds: list[Bound]) -> bool:
    low, high = -inf, inf
    if isinstance(scale := bounds[0].type, Scale):
        low, high = 0, len(scale.members) - 1
    for _, sign, limit, _ in bounds:
        if sign in ("=", ">=", ">"):
            low = max(low, limit + (sign == ">"))
        if sign in ("=", "<=", "<"):
            high = min(high, limit - (sign == "<"))
    return low < high or (low == high and not any(x[1:3] == ("!=", low) for x in bounds))
