"""Words one card, as the `display:` key wants it.

The front has its fields. The back explains everything that it bears or names, so that the card can
be played without the book: each thing's text, and its fields unless the front has them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from rulewright.analysis.catalogue import excerpts
from rulewright.analysis.catalogue.printed import Numbers, PrintedField, Printer, in_words
from rulewright.compiler import Model
from rulewright.compiler.check.whole.display import PLACEHOLDER, Display
from rulewright.compiler.model.checked import Constant, Specimen
from rulewright.compiler.model.symbols import Card, RuleGroup
from rulewright.compiler.model.types import Kind
from rulewright.engine.program import Program
from rulewright.names import fold
from rulewright.printing.faces import (
    Block,
    Entry,
    Explanation,
    Face,
    Line,
    Pair,
    PartLine,
    PartList,
    Stats,
)

DASH = "\N{EN DASH}"
_COUNTED = "The front includes this."
_LONGEST_STAT = 8  # letters in a box
_LONGEST_ASIDE = 32  # letters of text beside a part's name
_MOST_EXPLAINED = 200  # far more than fit on a card


class _Part(NamedTuple):
    name: str
    cells: dict[str, str]  # by label
    notes: list[str]
    text: str


class Wording:
    def __init__(
        self, model: Model, program: Program, display: Display, card: Card, present: Numbers = ()
    ) -> None:
        self.model, self.display, self.card = model, display, card
        self.printer = Printer(model, program, card, present)
        self._on_front: dict[int, bool] = {}  # the parts in its tables, and whether with their text
        self._fields: dict[int, list[PrintedField]] = {}

    def entry(self) -> Entry:
        printer, parameters = self.printer, {own.name for own in self.card.kind.parameters()}
        given = [own for own in printer.fields(printer.thing) if own.name in parameters]
        shown = [in_words(own.value) for own in given if own.value is not None and own.is_written]
        fields = [own for own in self._chosen() if own.name not in parameters]
        stats = self._pairs([own for own in fields if not self._is_list(own)])
        title = f"{self.card.name} {'/'.join(shown)}".strip()
        return Entry(self.card.name, title, printer.text(printer.thing), stats)

    def face(self, color: str, accent: str) -> Face:
        card, printer, fields = self.card, self.printer, self._chosen()
        every = printer.fields(printer.thing)
        subtitles = [own for own in every if fold(own.name) == self.display.subtitle and own.value]
        subtitle = in_words(subtitles[0].value) if subtitles else ""
        front: list[Block] = []
        for is_stat, grouped in groupby(fields, _is_stat):
            run = list(grouped)
            if is_stat and (run[1:] or not front):
                front.append(Stats(self._pairs(run)))
            else:
                front += [block for field in run for block in self._blocks(field)]
        used = self._in_rules(card)
        if armed := [thing for thing in used if self._has_numbers(thing)]:
            front.append(self._table(printer.card(armed[0]).kind.section or "", armed))
        back = [*self._rest(fields), *self._explanations([*_named(fields), *used])]
        back += self._shared(subtitles)
        back = list({(each.name, each.text): each for each in reversed(back)}.values())[::-1]
        text = printer.text(printer.thing)
        return Face(card.name, subtitle, color, accent, card.art, front, text, back, card.span)

    def _shown(self, thing: int) -> list[PrintedField]:
        """The fields that are not hidden, with `formats` applied."""
        if thing not in self._fields:
            fields = self.printer.fields(thing)
            values = {fold(field.name): field.value for field in fields}
            formats = {key: form for key, form in self.display.formats.items() if key in values}
            merged = {fold(name) for form in formats.values() for name in _placeholders(form)}
            omitted = {*self.display.hidden, self.display.subtitle, *(merged - formats.keys())}
            self._fields[thing] = [
                field._replace(value=_formatted(formats[key], key, values))
                if key in formats and field.value is not None and (field.value or field.is_written)
                else field
                for field in fields
                if (key := fold(field.name)) not in omitted and _says_something(field)
            ]
        return self._fields[thing]

    def _chosen(self) -> list[PrintedField]:
        front, fields = self.display.front, self._shown(self.printer.thing)
        written = [field for field in fields if field.is_written or field.group]
        if not self._has_card(self.card):
            return written
        if not front:
            return [field for field in written if not self._is_for_printer(field)]
        return [
            field
            for name in front
            for field in fields
            if name in (fold(field.name), fold(field.group or ""))
        ]

    def _is_for_printer(self, field: PrintedField) -> bool:
        return fold(field.name) in (*self.display.color[-1:], self.display.copies)

    def _has_card(self, card: Card) -> bool:
        sections = self.display.sections
        return any(fold(kind.section or "") in sections for kind in card.kind.lineage())

    def _is_list(self, field: PrintedField) -> bool:
        return bool(field.things) and isinstance(field.value, list)

    def _pairs(self, fields: list[PrintedField]) -> list[Pair]:
        """Among fields from outside its group, a field's label names the group too."""
        label, mixed = self.display.label, len({field.group for field in fields}) > 1
        mixed = mixed and not {fold(field.group or "") for field in fields} & {*self.display.front}
        return [
            (f"{label(field.group)} {label(field.name)}", _cell(field.value))
            if mixed and field.group
            else (label(field.name), _cell(field.value))
            for field in fields
        ]

    def _blocks(self, field: PrintedField) -> Iterator[Block]:
        label = self.display.label(field.name)
        if len(field.things) > 1:
            yield from self._choices(label, field.things)
        elif self._is_list(field) and self._is_table(field.things[0]):
            yield self._table(label, field.things[0])
        else:
            yield Line(label, in_words(field.value))

    def _choices(self, label: str, sets: list[list[int]]) -> Iterator[Block]:
        """Each set by its names, then one row for each name. A set says where its own differs."""
        first: dict[str, int] = {}

        def words(thing: int) -> str:
            name, cells, *_ = self._part(thing)
            usual = self._part(first.setdefault(name, thing)).cells
            differences = [f"{key} {cells[key]}" for key in cells if cells[key] != usual.get(key)]
            return f"{name} ({', '.join(differences)})" if differences else name

        lines = [f"({place}) {', '.join(map(words, each))}" for place, each in enumerate(sets, 1)]
        yield Line(label, "  ".join(lines))
        if rows := list(filter(self._has_numbers, first.values())):
            yield self._table("", rows)

    def _is_table(self, things: list[int]) -> bool:
        """A stray number among names is left to the back."""
        rows = list(filter(self._has_numbers, things))
        are_most = 2 * len(rows) >= len(things) > 0
        return are_most or any(len(self._part(row).cells) > 1 for row in rows)

    def _has_numbers(self, thing: int) -> bool:
        card = self.printer.card(thing)
        fields = self._own_fields(thing)
        return not self._has_card(card) and any(own.is_written for own in fields)

    def _own_fields(self, thing: int) -> list[PrintedField]:
        """Those that neither its label nor its text gives already."""
        card = self.printer.card(thing)
        said = {own.name for own in card.kind.parameters()}
        if card.data and (text := card.data.get("text")):
            said |= _placeholders(excerpts.flowing(text))
        return [field for field in self._shown(thing) if field.name not in said]

    def _part(self, thing: int) -> _Part:
        cells, notes = {}, []
        for field in self._own_fields(thing):
            label, value = self.display.label(field.name), field.value
            named = [self.printer.card(each).kind for each in _named([field])]
            own = self.printer.card(thing).kind
            if value is True:
                notes.append(label)
            elif isinstance(value, list) and named and all(_belongs(kind, own) for kind in named):
                notes.append(in_words(value))
            elif named:
                notes.append(f"{label}: {in_words(value)}")
            elif value is not None and (value or field.is_written):
                cells[label] = in_words(value)
        return _Part(self.printer.label(thing), cells, notes, self.printer.text(thing))

    def _table(self, label: str, things: list[int]) -> PartList:
        """A part with one number among fuller ones, such as armour among guns, adds no column."""
        parts = [self._part(thing) for thing in things]
        fuller = [part for part in parts if len(part.cells) > 1] or parts
        used = {key for part in fuller for key in part.cells}
        fields = [own for thing in things for own in self.printer.card(thing).kind.card_fields()]
        labels = dict.fromkeys(self.display.label(field.name) for field in fields)
        columns = [key for key in labels if key in used]
        rows = []
        for thing, (name, cells, notes, text) in zip(things, parts, strict=True):
            values = [cells.get(key, DASH) for key in columns] if cells.keys() & columns else []
            others = [f"{key} {cells[key]}" for key in cells if key not in columns]
            self._on_front[thing] = is_short = len(text) <= _LONGEST_ASIDE
            rows.append(PartLine(name, values, ", ".join(others + notes), text * is_short))
        return PartList(label, columns, rows)

    def _rest(self, front: list[PrintedField]) -> Iterator[Explanation]:
        """What its YAML gives that the front has no place for."""
        said = {field.name for field in front}
        fields = [own for own in self._own_fields(self.printer.thing) if own.name not in said]
        pairs = self._pairs(
            [own for own in fields if own.is_written and not self._is_for_printer(own)]
        )
        if words := [
            label if value == in_words(True) else f"{label} {value}" for label, value in pairs
        ]:
            yield Explanation(self.card.name, "", ", ".join(words))

    def _explanations(self, named: list[int]) -> Iterator[Explanation]:
        printer = self.printer
        waiting = list(dict.fromkeys([*named, *printer.borne()]))
        rows = {self._identity(thing): has_text for thing, has_text in self._on_front.items()}
        for thing in waiting:
            card, (name, cells, notes, text) = printer.card(thing), self._part(thing)
            if card.kind.section and card.kind.section == self.card.kind.section:
                continue
            if not self._has_card(card) and len(waiting) < _MOST_EXPLAINED:
                more = [*_named(self._shown(thing)), *self._given_by(card)]
                waiting += [each for each in dict.fromkeys(more) if each not in waiting]
            numbers = [f"{key} {value}" for key, value in cells.items()]
            is_status = fold(card.kind.section or "") in self.display.badges
            marked = [self.display.label(card.kind.section or "")] * is_status
            said = Explanation(name, ", ".join(marked + numbers + notes), text)
            if (identity := self._identity(thing)) in rows:
                said = Explanation(name, "", "" if rows[identity] else text)
            if said.text and printer.is_counted(thing):
                said = said._replace(text=f"{said.text} {_COUNTED}")
            if said.text or (said.notes and numbers + notes and not self._has_card(card)):
                yield said

    def _identity(self, thing: int) -> tuple[str, Kind | None]:
        """A weapon and its keyword may share a name, but not what bears them."""
        return self.printer.label(thing), self.printer.card(thing).kind.holder

    def _given_by(self, card: Card) -> list[int]:
        """The traits that a trait's rules give, as Burning does the status of that name."""
        rules = [rule for group in _own_rules(card) for rule in group.rules]
        nodes = [node for rule in rules for node in self.model.index.within(rule)]
        given = [node.card for node in nodes if isinstance(node, Specimen) and node.holder]
        return [each.value for each in given if isinstance(each, Constant) and each.value]

    def _in_rules(self, card: Card) -> list[int]:
        """The traits that the card's own rules name, as a vehicle's do its gun."""
        blocks = [excerpts.block_at(group.span) for group in _own_rules(card)]
        found = [
            symbol.card.id
            for span, symbol in (self.model.references if blocks else ())
            if isinstance(symbol, Kind) and symbol.is_entry and symbol.holder and symbol.card
            if any(excerpts.holds(block, span) for block in blocks)
        ]
        return list(dict.fromkeys(found))

    def _shared(self, subtitles: list[PrintedField]) -> Iterator[Explanation]:
        """The traits of what it belongs to, such as those of its faction's whole team."""
        for group in _named(subtitles):
            for field in self._shown(group):
                for trait in _named([field]):
                    kind, text = self.printer.card(trait).kind, self.printer.text(trait)
                    if text and kind.holder and not _belongs(kind, self.card.kind):
                        label = self.display.label(field.name)
                        yield Explanation(self.printer.label(trait), label, text)


def _own_rules(card: Card) -> list[RuleGroup]:
    return [group for group in card.kind.rule_groups() if group.owner.is_entry]


def _belongs(trait: Kind, holder: Kind) -> bool:
    return trait.holder is not None and holder.is_a(trait.holder)


def _placeholders(text: str) -> set[str]:
    return {found[2] for found in PLACEHOLDER.finditer(text)}


def _named(fields: list[PrintedField]) -> list[int]:
    return [thing for field in fields for things in field.things for thing in things]


def _says_something(field: PrintedField) -> bool:
    """A dash in a row of numbers does. An empty list, or an unticked box, does not."""
    if field.value is None:
        return field.group is not None and field.is_written
    return field.value is not False and field.value not in ([], "")


def _is_stat(field: PrintedField) -> bool:
    is_plain = not field.things and not isinstance(field.value, list)
    return is_plain and len(_cell(field.value)) <= _LONGEST_STAT


def _cell(value: Any) -> str:
    return DASH if value is None or value == [] else in_words(value)


def _formatted(form: str, own: str, values: dict[str, Any]) -> str:
    """Another field that is 0 or empty is left out, with the signs before it: 2d6, not 2d6+0."""

    def filled(found: re.Match[str]) -> str:
        signs, key, item = found[1], fold(found[2]), found[3]
        value = values.get(key)
        if item and isinstance(value, list):
            value = value[int(item) - 1] if int(item) <= len(value) else None
        if not value and (key != own or value is None):
            return ""
        return (signs + in_words(value)).replace("+-", "-")

    return PLACEHOLDER.sub(filled, form)
