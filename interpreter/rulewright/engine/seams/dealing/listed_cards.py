"""Deals again the cards that a pack lists and hides without creating them."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from random import Random
from typing import Any

from rulewright.engine.layout import NAME
from rulewright.engine.machine import Machine
from rulewright.engine.seams.dealing.stand_in import play_stand_in
from rulewright.engine.seams.dealing.unseen import (
    bare_cards,
    family_of,
    shuffled,
)
from rulewright.engine.secrets import is_hidden


def deal_bare_cards(machine: Machine, viewer: int, chance: Random) -> bool:
    """Replaces the hidden cards that tracks hold without any thing being made of them."""
    cards = range(1, len(machine.program.cards))
    held = [*bare_cards(machine)]
    unseen = {card for _, _, card in held if is_hidden(machine, card, (viewer,))}
    if not unseen:
        return False
    stand_in, _ = play_stand_in(machine, viewer, chance, (), 1)
    pack = Counter(card for _, _, card in bare_cards(stand_in) if stand_in is not machine)
    pack -= Counter(card for _, _, card in held if card not in unseen)
    left = shuffled(chance, pack.elements())

    def redealt(kept: Any) -> Any:
        if type(kept) is tuple:
            return tuple(map(redealt, kept))
        if kept not in unseen:
            return kept
        family = family_of(machine, kept)
        for card in chain(left, shuffled(chance, cards)):
            is_alike = family_of(machine, card) == family
            if is_alike and machine.things[card][NAME] and is_hidden(machine, card, (viewer,)):
                if card in left:
                    left.remove(card)
                return card
        return kept

    slots = dict.fromkeys((thing, slot) for thing, slot, _ in held)
    dealt = {(thing, slot): redealt(machine.things[thing][slot]) for thing, slot in slots}
    for (thing, slot), kept in dealt.items():
        machine.put(thing, slot, kept)
    return True
