"""Checks that the manifest's teams name sections and entries that exist."""

from rulewright.compiler.model.symbols import Card, Model
from rulewright.names import fold
from rulewright.packs import Scalar


def check_teams(model: Model) -> None:
    stack = model.stack
    sections = {key: kind.section or "" for key, kind in model.sections.items()}
    for word in stack.team_sections:
        if fold(word.text) not in sections:
            model.unknown("section", word.text, word.span, sections.values())
            return
    for team in stack.default_teams:
        default_picks(model, team)


def default_picks(model: Model, team: Scalar) -> tuple[int, ...]:
    cards: dict[str, Card] = {}
    for word in reversed(model.stack.team_sections):
        section = model.sections.get(fold(word.text))
        entries = (kind for named in model.entries.values() for kind in named)
        listed = [kind for kind in entries if section and kind.section == section.section]
        cards |= {fold(kind.name): kind.card for kind in listed if kind.card}
    picks = []
    for name in [team.text] if fold(team.text) in cards else team.text.split(","):
        if card := cards.get(fold(name)):
            picks.append(card.id)
        else:
            known = [card.name for card in cards.values()]
            model.unknown("team or card", name.strip(), team.span, known)
    return tuple(picks)
