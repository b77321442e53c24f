"""What a card is about. A bot that never uses it can say nothing about the card's worth."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rulewright.analysis.links import parts_of
from rulewright.analysis.sim.playing import features_by_kind
from rulewright.engine.program import CORE, Program

_AS_GOOD_AS_NEVER = 0.02  # of its games, since a bot tries even what it cannot value


class Trait(NamedTuple):
    name: str
    rules: frozenset[int]  # it was used if one of these fired
    is_chosen: bool  # it is an action or a `may`, so using it is up to the bot


def traits_of(program: Program, card: int) -> tuple[Trait, ...]:
    """Those with rules that can fire: the card's own, its abilities, and its kit's keywords."""
    found = defaultdict[str, set[int]](set)
    for thing in (card, *parts_of(program, card)):
        kind = program.kinds.index(program.card_kind(thing))
        for feature in features_by_kind(program)[kind]:
            if feature.category not in CORE and not program.kinds[kind].disabled:
                found[feature.name] |= feature.rules
    traits = []
    for name, indices in sorted(found.items()):
        rules = [program.rules[index] for index in indices]
        chosen = frozenset(rule.index for rule in rules if rule.action or rule.is_optional)
        if telling := chosen or frozenset(rule.index for rule in rules if rule.is_hooked):
            traits.append(Trait(name, telling, bool(chosen)))
    return tuple(traits)


def unused(traits: tuple[Trait, ...], games_used: Mapping[str, int], games: int) -> list[Trait]:
    return [each for each in traits if games_used[each.name] <= _AS_GOOD_AS_NEVER * games]


def is_unmeasured(traits: tuple[Trait, ...], idle: list[Trait]) -> bool:
    """One rare trigger among several is the card's own weakness, and no fault of the bot's."""
    return any(trait.is_chosen for trait in idle) or 0 < len(idle) == len(traits)
