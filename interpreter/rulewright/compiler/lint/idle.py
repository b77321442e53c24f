"""Finds the traits, rules and actions that nothing in the game would ever set going."""

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Event, Member, Model
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Report
from rulewright.names import fold


def idle_traits(model: Model, report: Report) -> None:
    parents = {kind.parent for kind in model.kinds}
    for trait in (entry for named in model.entries.values() for entry in named):
        if trait.holder is None or trait.disabled:
            continue
        if trait.tested is not None and not trait.obtainable:
            hint = "list it on a card, or `give` it in some rule"
            report.warning("never-given", f"nothing ever has `{trait.name}`", trait.tested, hint)
        is_marker = any(kind.tested for kind in trait.lineage() if kind.is_entry)
        is_excused = trait.card and trait.card.data and trait.card.data.get("text_only")
        if not (
            is_marker or is_excused or _has_rules(trait) or trait in parents or trait.card_fields()
        ):
            hint = "give it `rules:`, or say why it needs none with `text_only:`"
            message = f"`{trait.name}` has no rules, and no rule looks for it"
            report.warning("no-rules", message, trait.span, hint)


def idle_rules(model: Model, report: Report) -> None:
    started = {do.event for do, _ in model.index.every(checked.Do)}
    read = {read.member for read, _ in model.index.every(checked.Read)}
    for rule in model.rules:
        target = rule.hooks
        if target is None or target.pack is model.prelude or rule.group.owner.disabled:
            continue
        if isinstance(target, Member) and target not in read:
            message = f"no rule reads `{target.name}`, so changing it does nothing"
            report.warning("never-read", message, rule.span)
        is_event = isinstance(target, Event) and target.word == "event" and not target.disabled
        if is_event and target not in started:
            hint = f"start it with `do {target.name}(...)`"
            report.warning("never-run", f"`{target.name}` never happens", rule.span, hint)


def actions_never_offered(model: Model, report: Report) -> None:
    offered = {action for each, _ in model.index.every(checked.Proposal) for action in each.actions}
    for event in model.events.values():
        if event.word == "action" and event not in offered and not event.disabled:
            hint = "tag it like the actions beside which it should appear, or `offer` it"
            report.warning("never-offered", f"no rule ever offers `{event.name}`", event.span, hint)


def drafts_never_applied(model: Model, report: Report) -> None:
    spans = {call.builtin.name: call.span for call, _ in model.index.every(checked.Call)}
    if "open_draft" in spans and "apply_draft" not in spans:
        message = "no rule applies a draft, so what this one keeps back never happens"
        report.warning("never-run", message, spans["open_draft"], "add `do apply_draft(...)`")


def nothing_to_disable(model: Model, report: Report) -> None:
    for change in model.stack.changes:
        kinds = model.entries.get(fold(change.name), []) if change.action == "disabled" else []
        for kind in kinds:
            if kind.section == change.section and kind.holder is None and not _has_rules(kind):
                message = f"`{kind.name}` has no rules of its own to switch off"
                hint = "to take it out of the game, list it under `remove:`"
                report.warning("no-rules", message, change.span, hint)


def _has_rules(entry: Kind) -> bool:
    return any(group.owner.is_entry for group in entry.rule_groups())
