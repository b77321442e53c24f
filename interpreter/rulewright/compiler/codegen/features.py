"""Lists what an author can ask about or switch off: traits, cards, named rules and actions."""

from rulewright.compiler.model.symbols import Model
from rulewright.engine.program import Feature


def features_of(model: Model) -> list[Feature]:
    found = []
    for kind in model.kinds:
        own = frozenset(rule.index for group in kind.groups for rule in group.rules)
        is_marker = kind.holder is not None and kind.tested is not None
        if kind.is_entry and not kind.disabled and (own or is_marker):
            section = next((each.section for each in kind.lineage() if each.section), "entries")
            marks = kind.index if kind.holder else None
            found.append(Feature(kind.name, section, kind.span, kind.pack.name, own, marks))
    for group in model.groups:
        name = group.action.name if group.action else group.name
        if name and group.rules and not (group.action and group.owner.is_entry):
            own = frozenset(rule.index for rule in group.rules)
            category = "actions" if group.action else "rules"
            found.append(Feature(name, category, group.span, group.pack.name, own))
    return found
