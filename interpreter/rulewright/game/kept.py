"""What a campaign holds for one game, as a save carries it: by name, and as it was written."""

import json
import re
from typing import Any

from rulewright.engine.errors import Refused
from rulewright.engine.ledger import SHARED, Address, Ledger, folded
from rulewright.engine.program import Key, Program, Shape
from rulewright.engine.seams import GAME
from rulewright.game.typed import card_named, cards_of_kind, read
from rulewright.names import fold

Written = str | list[str | None] | None
Record = tuple[Address, str, Written]  # a thing, one of its tracks, and the value


def encode(records: list[Record]) -> str:
    return json.dumps(records) if records else ""


def decode(kept: str) -> list[Record]:
    return [(tuple(address), track, held) for address, track, held in json.loads(kept or "[]")]


class Keepers:
    """Finds the kept tracks of whatever has an address."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.cards: dict[str, list[int]] = {}
        for card in range(GAME + 1, len(program.cards)):
            self.cards.setdefault(fold(program.card_name(card)), []).append(card)

    def names(self) -> list[str]:
        """Of the cards that keep something."""
        program, every = self.program, (card for cards in self.cards.values() for card in cards)
        return [program.card_name(card) for card in every if program.card_kind(card).kept]

    def tracks(self, address: Address) -> dict[str, Key] | None:
        """By folded name. There are none to find if no card has the address's last name."""
        owner, *cards = address
        found: list[int] | None = [GAME if owner == SHARED else self.program.player]
        for name in cards[-1:]:
            original = re.sub(r"\s*\(\d+\)$", "", name)
            found = self.cards.get(fold(original)) or self.cards.get(fold(name))
        if found is None:
            return None
        return {fold(key.name): key for card in found for key in self.program.card_kind(card).kept}

    def value(self, written: Written, shape: Shape, name: str) -> Any:
        """Raises `Refused` for what the track cannot hold."""
        if written is None:
            return None
        if shape.item is not None:
            items = [written] if isinstance(written, str) else written
            return tuple(self.value(item, shape.item, name) for item in items)
        if not isinstance(written, str):
            raise Refused(f"`{name}` takes one value, not a list")
        if shape.name != "thing":
            return read(self.program, written, shape, name)
        # After the entries of sections come those that are written in place on some card.
        namesakes = self.cards.get(fold(written), ())
        inline = [card for card in namesakes if shape.kind in self.program.card_kind(card).lineage]
        cards = cards_of_kind(self.program, shape.kind) + inline
        return card_named(self.program, written, cards, self.program.kinds[shape.kind].name)


def ledger_for(program: Program, owners: tuple[str, ...], kept: str) -> Ledger:
    if not kept:
        return Ledger(owners)
    keepers, records = Keepers(program), []
    for address, track, written in decode(kept):
        if key := (keepers.tracks(address) or {}).get(fold(track)):
            records.append((folded(address), key.name, keepers.value(written, key.shape, track)))
    return Ledger(owners, tuple(records))
