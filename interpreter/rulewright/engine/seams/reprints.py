"""Gives a program in which a card has other numbers, without compiling it again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rulewright.engine.layout import KIND, PARTS, Row
from rulewright.engine.program import Program
from rulewright.engine.run import forgiven
from rulewright.engine.seams.positions import changed, empty
from rulewright.engine.validity import breaches, fill_defaults


class Place(NamedTuple):
    """Where a number is written."""

    path: tuple[int, ...]  # entries, each named by the one before and the first by the card
    field: str
    item: int | None = None  # its index, if the field is a list


def renumbered(program: Program, card: int, changes: Iterable[tuple[Place, int]]) -> Program:
    cards, writable = program.cards[:], {tuple[int, ...](): card}
    cards[card] = cards[card][:]
    for (path, field, item), value in changes:
        for depth, entry in enumerate(path):
            if path[: depth + 1] not in writable:
                holder = cards[writable[path[:depth]]]
                writable[path[: depth + 1]] = _writable(program, cards, holder, entry)
        row = cards[writable[path]]
        slot = program.kinds[row[KIND]].slots[field]
        row[slot] = value if item is None else (*row[slot][:item], value, *row[slot][item + 1 :])
    return replace(program, cards=cards, memo={})


def _writable(program: Program, cards: list[Row], holder: Row, entry: int) -> int:
    """Other cards may list the same part, so the holder gets a copy. Any other entry keeps its
    place, since rules may compare with it."""
    if entry not in holder[PARTS]:
        cards[entry] = cards[entry][:]
        return entry
    copy = len(cards)
    cards.append(cards[entry][:])
    for slot in program.kinds[holder[KIND]].part_slots:
        holder[slot] = holder[slot] and tuple(
            [copy if own == entry else own for own in holder[slot]]
        )
    return copy


def is_valid(program: Program, card: int, place: Place, value: int, seats: int) -> bool:
    """Whether the `requires` lines of the card, and of all on the path, would still hold."""
    new = renumbered(program, card, [(place, value)])
    machine = empty(new, seats)
    things = [*changed(program.cards, new.cards), *range(len(program.cards), len(new.cards))]
    with forgiven(machine):
        for thing in things:
            fill_defaults(machine, thing)
        return not any(breach for thing in things for breach in breaches(machine, thing))
    return False
