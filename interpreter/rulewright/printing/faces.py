"""Decides what goes on a card, for the printed sheet and for the card beside the table."""

from itertools import groupby
from typing import Any, NamedTuple

from rulewright.analysis.catalogue import PrintedField, printed_card
from rulewright.analysis.catalogue.printed import in_words
from rulewright.compiler import Model
from rulewright.compiler.check.display import read_display
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import LENGTH, NUMBER, TRUTH, Kind, ListType, Scale, Type
from rulewright.diagnostics import Report, Span
from rulewright.game.colors import safe_color
from rulewright.game.rules import Rules, model_from, program_of, sources_of
from rulewright.names import fold

DASH = "\N{EN DASH}"
Pair = tuple[str, str]


class Stats(NamedTuple):
    pairs: list[Pair]  # labels and values


class Line(NamedTuple):
    label: str
    text: str


class PartLine(NamedTuple):
    name: str
    values: list[str]
    tags: str  # the traits that it bears in turn


class PartList(NamedTuple):
    label: str
    columns: list[str]
    rows: list[PartLine]


Block = Stats | Line | PartList


class Face(NamedTuple):
    title: str
    subtitle: str
    color: str
    front: list[Block]
    text: str
    back: list[Pair]  # each trait's name and text
    span: Span


class Entry(NamedTuple):
    """A card or trait by itself, without what it bears."""

    name: str
    title: str  # with its parameters
    text: str
    stats: list[Pair]


class Deck:
    """The cards of one set of rules, as its `display:` key wants them shown."""

    def __init__(self, rules: Rules, model: Model | None = None) -> None:
        """Without the model that the rules were built from, their sources are read again."""
        if model is None:
            model = model_from(sources_of(rules))
        self.rules, self.model, self.program = rules, model, program_of(rules)
        self.report = Report()
        self.display = read_display(model, self.report)
        self._entries: dict[int, Entry] = {}
        self._headings: dict[tuple[int, int], str] = {}
        self._bearing = {
            field.name
            for kind in model.kinds
            for field in kind.card_fields()
            if _lists_things(field.type)
        }

    def cards_in(self, sections: tuple[str, ...]) -> list[int]:
        by_name = {fold(name): cards for name, cards in self.program.sections.items()}
        return list(dict.fromkeys(card for name in sections for card in by_name.get(name, ())))

    def references(self, number: int) -> set[int]:
        """The entries that a card names in fields of their own, as it does the team it is of."""
        card = self.model.cards[number]
        return set(self._named(card, {field.name for field in card.kind.card_fields()}))

    def heading(self, holder: int, trait: int) -> str:
        """The name of the holder's list that such a trait is kept in."""
        if (holder, trait) not in self._headings:
            cards = self.model.cards
            self._headings[holder, trait] = self._list_for(cards[holder].kind, cards[trait].kind)
        return self._headings[holder, trait]

    def _list_for(self, holder: Kind, kind: Kind) -> str:
        for own in holder.all_members():
            of = own.type.item if isinstance(own.type, ListType) else None
            if isinstance(own, Field) and isinstance(of, Kind) and of.holder and kind.is_a(of):
                return self.display.label(own.name)
        return "traits"

    def has_badge(self, card: int) -> bool:
        lineage = self.model.cards[card].kind.lineage()
        return any(fold(kind.section or "") in self.display.badges for kind in lineage)

    def entry(self, number: int) -> Entry:
        if number not in self._entries:
            card = self.model.cards[number]
            printed = printed_card(self.model, self.program, card)
            parameters = {field.name: field for field in card.kind.parameters()}
            shown = [
                in_words(field.value)
                for field in printed.fields
                if field.name in parameters and field.value is not None and field.is_written
            ]
            unlisted = self._bearing | parameters.keys()
            fields = [own for own in self._chosen(printed.fields, card) if own.name not in unlisted]
            stats = self._cells(fields)
            title = f"{card.name} {'/'.join(shown)}".strip()
            self._entries[number] = Entry(card.name, title, printed.text, stats)
        return self._entries[number]

    def face(self, number: int) -> Face:
        card = self.model.cards[number]
        printed = printed_card(self.model, self.program, card)
        subtitles = [own.value for own in printed.fields if fold(own.name) == self.display.subtitle]
        fields = self._chosen(printed.fields, card)
        types = {field.name: field.type for field in card.kind.card_fields()}
        front: list[Block] = []
        for is_stat, grouped in groupby(fields, lambda field: _is_stat(types[field.name])):
            run = list(grouped)
            front += [Stats(self._cells(run))] if is_stat and run[1:] else map(self._listing, run)
        named = [self.entry(entry) for entry in self._named(card, {field.name for field in fields})]
        texts = [(trait.label, trait.text) for trait in printed.traits]
        texts += [(entry.title, entry.text) for entry in named]
        back = [pair for pair in dict.fromkeys(texts) if pair[1]]
        subtitle = in_words(subtitles[0]) if any(subtitles) else ""
        return Face(card.name, subtitle, self._color(card), front, printed.text, back, card.span)

    def _named(self, card: Card, names: set[str]) -> list[int]:
        keys = [own.name for own in card.kind.card_fields() if isinstance(own.type, Kind)]
        entries = [self.program.card_field(card.id, key) for key in keys if key in names]
        return [entry for entry in entries if entry is not None]

    def _cells(self, fields: list[PrintedField]) -> list[Pair]:
        """Among fields from outside its group, a field's label names the group too."""
        label, mixed = self.display.label, len({field.group for field in fields}) > 1
        mixed = mixed and not {fold(field.group or "") for field in fields} & {*self.display.front}
        return [
            (f"{label(field.group)} {label(field.name)}", _cell(field.value))
            if mixed and field.group
            else (label(field.name), _cell(field.value))
            for field in fields
        ]

    def _chosen(self, fields: list[PrintedField], card: Card) -> list[PrintedField]:
        display = self.display
        omitted = (*display.hidden, display.subtitle)
        fields = [own for own in fields if fold(own.name) not in omitted and _says_something(own)]
        lineage = [fold(kind.section or "") for kind in card.kind.lineage()]
        if not display.front or not {*lineage} & {*display.sections}:
            return [field for field in fields if field.is_written or field.group]
        return [
            field
            for name in display.front
            for field in fields
            if name in (fold(field.name), fold(field.group or ""))
        ]

    def _listing(self, field: PrintedField) -> Block:
        label = self.display.label(field.name)
        items = field.value if isinstance(field.value, list) else [field.value]
        if all(isinstance(item, list) for item in items):
            return Line(label, " / ".join(map(in_words, items)))
        if not any(isinstance(item, dict) for item in items):
            return Line(label, in_words(items))
        parts = [_flat(item) if isinstance(item, dict) else {"name": item} for item in items]
        keys = [
            key
            for key in dict.fromkeys(key for part in parts for key in part)
            if key != "name"
            and fold(key) not in self.display.hidden
            and any(part.get(key) for part in parts)
        ]
        columns = [key for key in keys if key not in self._bearing]
        rows = []
        for part in parts:
            cells = [_cell(part.get(key)) for key in columns]
            tags = [tag for key in keys if key in self._bearing for tag in part.get(key) or ()]
            cells = [""] * len(cells) if {*cells} == {DASH} else cells
            rows.append(PartLine(in_words(part["name"]), cells, in_words(tags)))
        return PartList(label, [self.display.label(key) for key in columns], rows)

    def _color(self, card: Card) -> str:
        value: Any = None
        for name in self.display.color:
            field = next(
                (each for each in card.kind.card_fields() if fold(each.name) == name), None
            )
            if field is None or (value := self.program.card_field(card.id, field.name)) is None:
                return ""
            if isinstance(field.type, Kind):
                card = self.model.cards[value]
        return safe_color(value) if isinstance(value, str) else ""


def _says_something(field: PrintedField) -> bool:
    """A dash in a row of numbers does. An empty list, or an unticked box, does not."""
    if field.value is None:
        return field.group is not None and field.is_written
    return field.value is not False and field.value not in ([], "")


def _lists_things(type_: Type | None) -> bool:
    item = type_.item if isinstance(type_, ListType) else None
    return item is not None and (isinstance(item, Kind) or _lists_things(item))


def _is_stat(type_: Type | None) -> bool:
    return type_ in (NUMBER, LENGTH, TRUTH) or isinstance(type_, Scale)


def _cell(value: Any) -> str:
    return DASH if value is None or value is False or value == [] else in_words(value)


def _flat(part: dict[str, Any]) -> dict[str, Any]:
    """Lifts the fields out of their groups."""
    flat: dict[str, Any] = {}
    for key, value in part.items():
        flat |= value if isinstance(value, dict) and "name" not in value else {key: value}
    return flat
