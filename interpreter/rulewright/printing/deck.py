"""The cards of one set of rules: which there are, and what each says on paper and at the table."""

from __future__ import annotations

from typing import Any

from rulewright.compiler import Model
from rulewright.compiler.check.display import read_display
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import Kind, ListType
from rulewright.diagnostics import Report
from rulewright.game.colors import safe_color
from rulewright.game.rules import Rules, model_from, program_of, sources_of
from rulewright.game.typed import unknown
from rulewright.names import fold
from rulewright.packs import Pack
from rulewright.printing.faces import Entry, Face
from rulewright.printing.wording import Wording

_SLATE = "#39465a"
# For a game that gives no colours, so that each faction still has one of its own.
_PALETTE = ("#7a2e2e", "#27506b", "#4d5b2a", "#6b3f76", "#8a5a1c", "#1f5f55", "#8c3b5e", "#3b3f8c")
_BRIGHTEST = 105  # of 255: what white type can be read on


class Deck:
    def __init__(self, rules: Rules, model: Model | None = None) -> None:
        """Without the model that the rules were built from, their sources are read again."""
        if model is None:
            model = model_from(sources_of(rules))
        self.rules, self.model, self.program = rules, model, program_of(rules)
        self.report = Report()
        self.display = read_display(model, self.report)
        self._entries: dict[int, Entry] = {}
        self._headings: dict[tuple[int, int], str] = {}

    def cards_in(self, sections: tuple[str, ...]) -> list[int]:
        by_name = {fold(name): cards for name, cards in self.program.sections.items()}
        return list(dict.fromkeys(card for name in sections for card in by_name.get(name, ())))

    def cards_of(self, pack: Pack) -> list[int]:
        """Those that a mod adds or changes. For a game, or a mod with none, all of them."""
        stack, printed = self.model.stack, self.cards_in(self.display.sections)
        if pack not in stack.mods:
            return printed
        for mods in ([pack], [mod for mod in stack.mods if mod.name in pack.ancestors]):
            changes = [change for change in stack.changes if change.pack in mods]
            touched = {(fold(change.section), fold(change.name)) for change in changes}
            cards = [self.model.cards[number] for number in printed]
            own = [x.id for x in cards if (fold(x.kind.section or ""), fold(x.name)) in touched]
            if own:
                return own
        return printed

    def named(self, name: str) -> list[int]:
        """A card, the cards that belong to an entry such as a faction, a section, or any entry."""
        printed = self.cards_in(self.display.sections)
        every = self.cards_in(tuple(self.model.sections))
        alike = [card for card in every if fold(self.model.cards[card].name) == fold(name)]
        found = (
            [card for card in printed if card in alike]
            or [card for card in printed if {*alike} & self.references(card)]
            or self.cards_in((fold(name),))
            or alike
        )
        if not found:
            raise unknown("card", name, [self.model.cards[card].name for card in every])
        return found

    def references(self, number: int) -> set[int]:
        """The entries that a card names in fields of their own, as it does the team it is of."""
        fields = self.model.cards[number].kind.card_fields()
        keys = [field.name for field in fields if isinstance(field.type, Kind)]
        return {self.program.card_field(number, key) for key in keys} - {None}

    def heading(self, holder: int, trait: int) -> str:
        """The name of the holder's list that such a trait is kept in."""
        if (holder, trait) not in self._headings:
            cards = self.model.cards
            self._headings[holder, trait] = self._list_for(cards[holder].kind, cards[trait].kind)
        return self._headings[holder, trait]

    def has_badge(self, card: int) -> bool:
        lineage = self.model.cards[card].kind.lineage()
        return any(fold(kind.section or "") in self.display.badges for kind in lineage)

    def entry(self, number: int) -> Entry:
        if number not in self._entries:
            self._entries[number] = self._wording(number).entry()
        return self._entries[number]

    def face(self, number: int) -> Face:
        return self._wording(number).face(self._color(self.model.cards[number]))

    def _wording(self, number: int) -> Wording:
        return Wording(self.model, self.program, self.display, self.model.cards[number])

    def _list_for(self, holder: Kind, kind: Kind) -> str:
        for own in holder.all_members():
            of = own.type.item if isinstance(own.type, ListType) else None
            if isinstance(own, Field) and isinstance(of, Kind) and of.holder and kind.is_a(of):
                return self.display.label(own.name)
        return "traits"

    def _color(self, card: Card) -> str:
        paint = self._follow(card, self.display.color)
        if isinstance(paint, str) and (color := safe_color(paint)):
            return _darkened(color)
        group = self._follow(card, (self.display.subtitle or "",))
        return _PALETTE[group.id % len(_PALETTE)] if isinstance(group, Card) else _SLATE

    def _follow(self, card: Card, path: tuple[str, ...]) -> Any:
        value: Any = card
        for name in path:
            fields = value.kind.card_fields() if isinstance(value, Card) else []
            field = next((each for each in fields if fold(each.name) == name), None)
            if field is None or (value := self.program.card_field(value.id, field.name)) is None:
                return None
            value = self.model.cards[value] if isinstance(field.type, Kind) else value
        return value


def _darkened(color: str) -> str:
    red, green, blue = parts = bytes.fromhex(color[1:])
    scale = _BRIGHTEST / max(0.3 * red + 0.59 * green + 0.11 * blue, _BRIGHTEST)
    return "#" + bytes(round(part * scale) for part in parts).hex()
