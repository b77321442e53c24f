"""What a club needs to play by its house rules: the changes, the new keywords and the rulings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.analysis.catalogue import Catalogue, alterations, excerpts
from rulewright.analysis.catalogue.changes import Alteration
from rulewright.analysis.catalogue.sentences import sentence
from rulewright.analysis.catalogue.versions import revisions
from rulewright.compiler.model.symbols import Card
from rulewright.diagnostics import Span
from rulewright.game.rules import model_without
from rulewright.names import fold, spoken
from rulewright.printing import credits
from rulewright.printing.deck import Deck
from rulewright.printing.faces import Block, Line, Stats
from rulewright.printing.typesetter import Document, require_fonts
from rulewright.printing.wording import DASH

_MOST_RULE_LINES = 16
_UNPLAYED = ("art", "source", "ruling", "assumption")  # or listed as rulings
_GONE = {"disabled": ["Switched off."], "removed": ["Removed from the game."]}


class Item(NamedTuple):
    name: str
    tag: str  # what sort of thing it is, or what became of it
    lines: list[str]
    rule: str = ""  # as the pack writes it


Placed = tuple[str, Item, Span]  # under which heading, and where it is written
_HEADINGS = _CHANGED, _RULES, _CARDS, _KEYWORDS, _RULINGS = (
    "What has changed",
    "Rules",
    "New cards",
    "Keywords",
    "Rulings",
)


def handout_pdf(deck: Deck, paper: tuple[float, float]) -> bytes:
    """For the mods that are loaded. A game by itself gets its own keywords and rulings."""
    stack, handout = deck.model.stack, _Handout(deck)
    placed = [*handout.changes(), *handout.additions(), *handout.rulings()]
    front = {
        "title": " + ".join(pack.title for pack in handout.packs),
        "subtitle": f"House rules for {stack.game.title}" if stack.mods else "Keywords and rulings",
        "versions": ", ".join(f"{pack.name} version {pack.version}" for pack in stack.packs),
        "texts": [" ".join(pack.text.split()) for pack in handout.packs if pack.text],
        "credit": credits.full_credit(stack),
    }
    require_fonts([(front, stack.packs[-1].span), *((item, span) for _, item, span in placed)])
    parts = [(name, [item for under, item, _ in placed if under == name]) for name in _HEADINGS]
    return Document("handout.typ", front | {"paper": paper, "parts": parts}).pdf()


class _Handout:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.model, stack = deck, deck.model, deck.model.stack
        self.packs = stack.mods or [stack.game]
        self.catalogue = Catalogue(deck.model)
        self.entries = {each.span: each for each in stack.changes if each.pack in self.packs}

    def changes(self) -> Iterator[Placed]:
        revised, told = self._revised(), set[tuple[str, str]]()
        for each in alterations(self.model):
            change = self.entries.get(each.span)
            if change is None and each.subject != "display":
                yield _RULES, self._rule(each), each.span
            elif change and change.action != "added":
                key = fold(change.section), fold(change.name)
                lines = [] if key in told else revised[key]
                told.add(key)
                card = self.deck.changed_by(change)
                if card and change.action == "replaced":
                    lines = self._whole(card)
                lines = _GONE.get(change.action, lines)
                tag = spoken(change.section) + ", replaced" * (change.action == "replaced")
                if lines:
                    yield _CHANGED, Item(change.name, tag, lines), each.span

    def _revised(self) -> dict[tuple[str, str], list[str]]:
        """What `diff` says of each entry, by its section and name."""
        found, stack = defaultdict(list), self.model.stack
        if base := model_without(self.model, stack.mods or [stack.game]):
            for each in revisions(base, self.model):
                is_played = (each.field or "").split(" ")[-1] not in _UNPLAYED
                if each.topic == "entries" and each.action == "changed" and is_played:
                    found[fold(each.section), fold(each.subject)].append(sentence(each))
        return found

    def additions(self) -> Iterator[Placed]:
        is_mod = bool(self.model.stack.mods)
        for change in self.entries.values():
            if change.action == "added" and (card := self.deck.changed_by(change)):
                is_card = fold(change.section) in self.deck.display.sections
                if is_mod or (card.kind.holder and not is_card):
                    sheet = self.catalogue.describe(card.kind)
                    name = sheet.signature if sheet else card.name
                    item = Item(name, spoken(change.section), self._whole(card))
                    yield _CARDS if is_card else _KEYWORDS, item, change.span

    def rulings(self) -> Iterator[Placed]:
        for subject, note in self.catalogue.rulings():
            if self.model.pack_of(note.span) in self.packs:
                item = Item(spoken(subject), note.word, [" ".join(note.text.split())])
                yield _RULINGS, item, note.span

    def _whole(self, card: Card) -> list[str]:
        face = self.deck.face(card.id)
        lines = [line for block in face.front for line in _lines(block)]
        return [face.text, *lines] if face.text else lines

    def _rule(self, change: Alteration) -> Item:
        if change.details:
            return Item(spoken(change.subject), change.action, list(change.details))
        lines = excerpts.written(change.span).split("\n")
        rule = "\n".join(lines[:_MOST_RULE_LINES] + ["..."] * bool(lines[_MOST_RULE_LINES:]))
        comment = excerpts.comment_above(change.span)
        name = "" if change.subject == excerpts.first_line(change.span) else change.subject
        return Item(spoken(name), change.action, [comment] if comment else [], rule)


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Line):
        yield f"{block.label}: {block.text}"
    elif isinstance(block, Stats):
        yield ", ".join(map(" ".join, block.pairs))
    else:
        for name, values, notes, _ in block.rows:
            pairs = zip(block.columns, values, strict=False)
            cells = [f"{label} {value}" for label, value in pairs if value != DASH]
            yield f"{name}: {'; '.join(filter(None, [*cells, notes]))}".rstrip(": ")
