"""The cards as they will print, to browse and search."""

from collections.abc import Iterator
from functools import cache

from rulewright.analysis.catalogue.printed import Printer
from rulewright.compiler.facts.reach import reached_from
from rulewright.compiler.model.symbols import Card
from rulewright.compiler.model.types import Kind, ListType
from rulewright.engine.errors import Refused
from rulewright.names import spoken
from rulewright.printing.deck import Deck
from rulewright.printing.job import Job
from rulewright.printing.page import sides_of
from rulewright.web.picture import Json
from rulewright.web.workbench.duel import duels_for
from rulewright.web.workbench.numbers import numbers_of
from rulewright.web.workbench.quoting import quoted


def _held_by(cards: list[Card], holder: Card) -> set[int]:
    """The traits that a card lists, and theirs in turn. A trait with parameters is its entry."""

    def listed(number: int) -> Iterator[int]:
        card = cards[number]
        if card.base:
            yield card.base.id
        for field, value in card.all_values().items():
            item = field.type.item if isinstance(field.type, ListType) else None
            if isinstance(item, Kind) and item.holder:
                yield from filter(None, value or ())

    return reached_from([holder.id], listed)


class Gallery:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        cards, stack = deck.model.cards, deck.model.stack
        changed = {deck.changed_by(change) for change in stack.changes if change.pack in stack.mods}
        self._modded = {card.id for card in changed if card}
        printed = deck.cards_in(deck.display.sections)
        # What a mod adds or changes comes first, even if it has no card of its own in print.
        self._cards = [*dict.fromkeys([*sorted(self._modded), *printed])]
        self._cards.sort(key=lambda card: (card not in self._modded, card not in printed))
        self._held_by = cache(lambda holder: _held_by(cards, cards[holder]))
        self.job = Job.of(deck, self._cards)
        self._keys = [f"{cards[card].kind.section}/{cards[card].name}" for card in self._cards]

    def listing(self) -> Json:
        job, deck = self.job, self._deck
        rows = [
            {
                "key": key,
                "name": face.title,
                "section": spoken(deck.model.cards[card].kind.section or ""),
                "is_modded": card in self._modded,
                "paints": [(own.color, own.accent) for own in (face, back)],
                "duels": self._duels(card),
            }
            for key, card, face in zip(self._keys, self._cards, job.faces, strict=True)
            for back in [job.blank if job.backs_alike else face]
        ]
        return {"cards": rows, "width": job.width, "height": job.height}

    def _duels(self, card: int) -> list[Json]:
        """Its own, in the first role of each. Or else every one of the first card that has it."""
        program, cards = self._deck.program, self._deck.model.cards
        tried, duels = card, [*dict(duels_for(program, card)[::-1]).items()][::-1]
        for holder in () if duels else self._cards:
            if card in self._held_by(holder) and (duels := duels_for(program, holder)):
                tried = holder
                break
        return [{"situation": name, "role": key, "card": cards[tried].name} for name, key in duels]

    def markup(self) -> str:
        """The sides of every card in the listing, exactly as `cards` writes them."""
        return "".join(sides_of(self.job))

    def numbers(self, key: str) -> Json:
        if key not in self._keys:
            raise Refused("that card is no longer in the packs")
        deck = self._deck
        card = deck.model.cards[self._cards[self._keys.index(key)]]
        printer = Printer(deck.model, deck.program, card)
        numbers = numbers_of(deck, printer.machine, printer.thing)
        return {"numbers": numbers, "place": quoted(card.span)}
