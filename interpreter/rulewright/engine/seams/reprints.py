"""Gives a program in which a card has other numbers, without compiling it again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rulewright.engine.program import Program
from rulewright.engine.run import forgiven
from rulewright.engine.seams.positions import empty
from rulewright.engine.validity import breaches, fill_defaults


class Renumbering(NamedTuple):
    owner: int  # the card, or one of its own parts
    field: str
    value: int


def renumbered(program: Program, card: int, changes: Iterable[Renumbering]) -> Program:
    """Other cards may list the same part, so this card gets a copy of any that changes."""
    cards, copies = program.cards[:], {card: card}
    cards[card] = row = cards[card][:]
    for owner, field, value in changes:
        if owner not in copies:
            copies[owner] = len(cards)
            cards.append(cards[owner][:])
        cards[copies[owner]][program.card_kind(owner).slots[field]] = value
    for slot in program.card_kind(card).part_slots:
        row[slot] = row[slot] and tuple([copies.get(part, part) for part in row[slot]])
    return replace(program, cards=cards, memo={})


def is_valid(program: Program, card: int, change: Renumbering, seats: int) -> bool:
    """Whether the `requires` lines of the card and of the changed part would still hold."""
    changed = renumbered(program, card, [change])
    machine = empty(changed, seats)
    things = {card, *range(len(program.cards), len(changed.cards))}
    with forgiven(machine):
        for thing in things:
            fill_defaults(machine, thing)
        return not any(breach for thing in things for breach in breaches(machine, thing))
    return False
