"""Checks that the manifest's teams name sections and entries that exist."""

from rulewright.compiler.model.symbols import Model
from rulewright.names import fold


def check_teams(model: Model) -> None:
    stack = model.stack
    sections = {key: kind.section or "" for key, kind in model.sections.items()}
    for word in stack.team_sections:
        if fold(word.text) not in sections:
            model.unknown("section", word.text, word.span, sections.values())
            return
    allowed = [stack.sections.get(fold(word.text), {}) for word in stack.team_sections]
    names = {key: entry.name for section in allowed for key, entry in section.items()}
    for team in stack.default_teams:
        for name in [] if fold(team.text) in names else team.text.split(","):
            if fold(name) not in names:
                model.unknown("team or card", name.strip(), team.span, names.values())
