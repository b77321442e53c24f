"""The cards of one set of rules: which there are, and what each says on paper and at the table."""

from __future__ import annotations

from typing import Any

from rulewright.analysis.catalogue.printed import Numbers
from rulewright.compiler import Model
from rulewright.compiler.check.whole.display import read_display
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import Kind, ListType
from rulewright.diagnostics import Report
from rulewright.game.colors import safe_color
from rulewright.game.rules import (
    Rules,
    model_from,
    model_without,
    program_of,
    rules_from,
    sources_of,
)
from rulewright.game.typed import unknown
from rulewright.names import fold
from rulewright.packs import Change, Pack
from rulewright.printing.faces import Entry, Face
from rulewright.printing.paints import PALETTE, PLAIN, darkened, lightened
from rulewright.printing.wording import Wording


class Deck:
    def __init__(self, rules: Rules, model: Model | None = None) -> None:
        """Without the model that the rules were built from, their sources are read again."""
        if model is None:
            model = model_from(sources_of(rules))
        self.rules, self.model, self.program = rules, model, program_of(rules)
        self.report = Report()
        self.display = read_display(model, self.report)
        self._entries: dict[tuple[int, Numbers], Entry] = {}
        self._headings: dict[tuple[int, int], str] = {}

    def cards_in(self, sections: tuple[str, ...]) -> list[int]:
        by_name = {fold(name): cards for name, cards in self.program.sections.items()}
        return list(dict.fromkeys(card for name in sections for card in by_name.get(name, ())))

    def cards_of(self, pack: Pack, *, reworded: bool = False) -> list[int]:
        """Those that a mod adds or changes. For a game, or a mod with none, all of them.

        With `reworded`, also those that read differently under its rules and keywords.
        """
        stack, printed = self.model.stack, self.cards_in(self.display.sections)
        if pack not in stack.mods:
            return printed
        for mods in ([pack], [mod for mod in stack.mods if mod.name in pack.ancestors]):
            changed = [self.changed_by(change) for change in stack.changes if change.pack in mods]
            altered = self._altered_by(mods, printed) if reworded and mods else set()
            if own := [n for n in printed if n in altered or self.model.cards[n] in changed]:
                return own
        return printed

    def _altered_by(self, mods: list[Pack], cards: list[int]) -> set[int]:
        if (base := model_without(self.model, mods)) is None:
            return set()
        earlier = Deck(rules_from(base), base)
        known = {earlier._words(card) for card in earlier.cards_in(earlier.display.sections)}
        return {card for card in cards if self._words(card) not in known}

    def _words(self, card: int) -> str:
        face = self.face(card)
        return repr((face.title, face.subtitle, face.front, face.text, face.back))

    def changed_by(self, change: Change) -> Card | None:
        """The entry that a pack added, patched or replaced, unless it has been removed since."""
        stack, section = self.model.stack, fold(change.section)
        key = stack.entry_key(section, change.name, change.pack)
        entry = stack.sections.get(section, {}).get(key)
        kinds = self.model.entries.get(fold(change.name), ())
        return next((kind.card for kind in kinds if entry and kind.span == entry.span), None)

    def copies(self, number: int) -> int:
        copies = self._follow(self.model.cards[number], (self.display.copies or "",))
        return max(copies, 0) if isinstance(copies, int) else 1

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

    def entry(self, number: int, present: Numbers = ()) -> Entry:
        """As it is printed, or with the numbers that a copy of it has now."""
        if (number, present) not in self._entries:
            self._entries[number, present] = self._wording(number, present).entry()
        return self._entries[number, present]

    def face(self, number: int) -> Face:
        paint = self._paint(self.model.cards[number])
        return self._wording(number).face(darkened(paint), lightened(paint))

    def _wording(self, number: int, present: Numbers = ()) -> Wording:
        return Wording(self.model, self.program, self.display, self.model.cards[number], present)

    def _list_for(self, holder: Kind, kind: Kind) -> str:
        for own in holder.all_members():
            of = own.type.item if isinstance(own.type, ListType) else None
            if isinstance(own, Field) and isinstance(of, Kind) and of.holder and kind.is_a(of):
                return self.display.label(own.name)
        return "traits"

    def _paint(self, card: Card) -> str:
        paint = self._follow(card, self.display.color)
        if isinstance(paint, str) and (color := safe_color(paint)):
            return color
        group = self._follow(card, (self.display.subtitle or "",))
        return PALETTE[group.id % len(PALETTE)] if isinstance(group, Card) else PLAIN

    def _follow(self, card: Card, path: tuple[str, ...]) -> Any:
        value: Any = card
        for name in path:
            fields = value.kind.card_fields() if isinstance(value, Card) else []
            field = next((each for each in fields if fold(each.name) == name), None)
            if field is None or (value := self.program.card_field(value.id, field.name)) is None:
                return None
            value = self.model.cards[value] if isinstance(field.type, Kind) else value
        return value
