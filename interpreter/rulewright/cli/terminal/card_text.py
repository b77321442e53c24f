"""What the cards in a game say, for a player who asks."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rulewright.game.rules import Rules, model_from, program_of, sources_of
from rulewright.names import fold

if TYPE_CHECKING:
    from rulewright.compiler import Model


@lru_cache(maxsize=1)
def _model(rules: Rules) -> Model:
    return model_from(sources_of(rules))


def cards_called(rules: Rules, name: str) -> list[int]:
    return [kind.card.id for kind in _model(rules).entries.get(fold(name), ()) if kind.card]


def texts_of(rules: Rules, cards: list[int]) -> list[tuple[str, str]]:
    """The name and text of each of these cards, and of each trait printed on them."""
    from rulewright.analysis.catalogue import printed_card

    model, lines = _model(rules), []
    for card in cards:
        printed = printed_card(model, program_of(rules), model.cards[card])
        lines.append((printed.name, printed.text))
        lines += [(trait.label, trait.text) for trait in printed.traits]
    return [line for line in dict.fromkeys(lines) if line[1]]
