"""A card as it would be printed: its fields as they play when it is alone with its own traits.

The rules of the game and of its mods apply, as far as they can without a table or other pieces.
"""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import LENGTH, POINT, SQUARE, Kind, ListType, Scale, Type
from rulewright.engine.program import CompiledRule, Program
from rulewright.engine.seams import forgiven, positions, things
from rulewright.names import PLACEHOLDER, spoken
from rulewright.packs import Mapping, Scalar
from rulewright.syntax.tree import Note
from rulewright.units import UNITS

# Cards may name one another in circles, so beyond these a part is only named.
_DEEPEST = 8
_MOST_PARTS = 500
_DISABLED = "Switched off in this game."


class PrintedField(NamedTuple):
    name: str
    group: str | None  # the key that YAML nests it under
    value: Any  # as in `PrintedCard.data`
    is_written: bool  # the YAML gives it, so a `None` is a dash rather than nothing
    things: list[list[int]]  # those that it names: in one list, or in several for a list of lists


class PrintedTrait(NamedTuple):
    label: str  # its name and printed parameters: "Range 2"
    section: str
    text: str  # with its parameters filled in
    notes: list[Note]


@dataclass(frozen=True)
class PrintedCard:
    name: str
    text: str
    fields: list[PrintedField]
    traits: list[PrintedTrait]  # all that it bears at any depth, each once
    notes: list[Note]

    @property
    def data(self) -> dict[str, Any]:
        """In the YAML's shape. A part with parts of its own is a mapping, any other its label."""
        return _shaped(self.name, self.fields)


def printed_cards(model: Model, program: Program, section: str = "cards") -> list[PrintedCard]:
    cards = program.sections.get(section, ())
    return [printed_card(model, program, model.cards[card]) for card in cards]


def printed_card(model: Model, program: Program, card: Card) -> PrintedCard:
    printer = Printer(model, program, card)
    thing = printer.thing
    borne = map(printer.trait, printer.borne())
    traits = {trait[:3]: trait for trait in borne if trait.text or trait.notes}
    return PrintedCard(
        card.name, printer.text(thing), printer.fields(thing, 0), [*traits.values()], card.notes
    )


def text_of(card: Card, values: dict[str, str]) -> str:
    """What a card says, with `<name>` for each parameter that is still open."""
    node = card.data and card.data.get("text")
    text = " ".join(node.text.split()) if isinstance(node, Scalar) else ""
    return PLACEHOLDER.sub(lambda at: values.get(at[1], f"<{at[1]}>") if at[1] else at[0][0], text)


def in_words(value: Any) -> str:
    """One of the values in `PrintedCard.data`, within a sentence."""
    if isinstance(value, list):
        return ", ".join(f"({in_words(v)})" if isinstance(v, list) else in_words(v) for v in value)
    if isinstance(value, dict):
        return str(value["name"])
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


def _shaped(name: str, fields: list[PrintedField]) -> dict[str, Any]:
    data: dict[str, Any] = {"name": name}
    for field in fields:
        (data.setdefault(field.group, {}) if field.group else data)[field.name] = field.value
    return data


Numbers = tuple[tuple[Field, int | None], ...]


class Printer:
    """Puts one copy of a card into an otherwise empty game, and reads it."""

    def __init__(self, model: Model, program: Program, card: Card, present: Numbers = ()) -> None:
        """The `present` numbers are those of a copy in a game, to be read instead of its own."""
        self.model, self._present = model, dict(present)
        self.machine = positions.empty(program, model.stack.seats[0])
        self.thing = card.id
        # A card whose defaults need a running game is read as it is written.
        with forgiven(self.machine):
            if card.kind.holder is None:
                self.thing = things.put_in_play(self.machine, card.id)
        self.family = self._family()
        self._parts_left = _MOST_PARTS
        # The game and the players bear the rules that belong to no card.
        game = model.game.card
        self._bearers = {*self.family, *self.machine.all("Player"), game.id if game else 0}
        self.modifiers = {rule.hooks: rule.index for rule in model.rules if rule.verb == "modify"}

    def borne(self) -> list[int]:
        return list(filter(self.is_printed, self.family[1:]))

    def fields(self, thing: int, depth: int = _DEEPEST) -> list[PrintedField]:
        """Without a depth to start from, the things that they name are only labels."""
        card = self.card(thing)
        written = card.all_values()
        found = [
            self._field(thing, own, depth, own in written)
            for own in card.kind.card_fields()
            if own in written or own.pack is not self.model.prelude
        ]
        return [field for field in found if field.is_written or field.value is not False]

    def _field(self, thing: int, field: Field, depth: int, is_written: bool) -> PrintedField:
        value = self._read(thing, field)
        plain = self._convert(value, field.type, depth)
        named = self._things(value, field.type)
        return PrintedField(field.name, field.group, plain, is_written, named)

    def _things(self, value: Any, type_: Type | None) -> list[list[int]]:
        if value is None or not isinstance(type_, Kind | ListType):
            return []
        if isinstance(type_, Kind):
            return [[value]]
        if isinstance(type_.item, Kind):
            return [[item for item in value if item is not None and self.is_printed(item)]]
        return [inner for item in value for inner in self._things(item, type_.item)]

    def text(self, thing: int) -> str:
        card = self.card(thing)
        if card.kind.disabled and card.kind.holder and text_of(card, {}):
            return _DISABLED
        values = {own.name: self._plain(thing, own, _DEEPEST) for own in card.kind.card_fields()}
        words = {name: in_words(value) for name, value in values.items() if value is not None}
        # On another's card, what only play fills in reads as a plain word: "fires the weapon".
        unfilled = {} if thing == self.thing else {name: spoken(name) for name in values}
        return text_of(card, unfilled | words)

    def is_counted(self, trait: int) -> bool:
        """Whether the printed numbers would be others without it."""
        groups = self.card(trait).kind.rule_groups()
        hooked = {rule.hooks for group in groups for rule in group.rules}
        return any(
            self._read(thing, field) != self._read(thing, field, without=trait)
            for thing in self.family
            for field in self.card(thing).kind.card_fields()
            if field in hooked
        )

    def trait(self, thing: int) -> PrintedTrait:
        card = self.card(thing)
        section = next((kind.section for kind in card.kind.lineage() if kind.section), "")
        notes = (card.base or card).notes
        return PrintedTrait(self.label(thing), section, self.text(thing), notes)

    def _family(self) -> list[int]:
        found, seen = [self.thing], {self.thing}
        for member in found:
            borne = dict.fromkeys(things.info(self.machine, member).parts)
            parts = [part for part in borne if part not in seen]
            seen.update(parts)
            found += parts
        return found

    def card(self, thing: int) -> Card:
        card: Card = self.model.cards[things.info(self.machine, thing).card]
        return card

    def is_printed(self, thing: int) -> bool:
        """Its own traits and house rules can deny a trait, but only house rules can lend one."""
        info = things.info(self.machine, thing)
        if thing not in self.family or info.holder is None:
            return True
        for rule, bearer in things.deniers(self.machine, thing):
            is_own = bearer in self.family and self.model.rules[rule.index].group.owner.is_entry
            if is_own or self._is_house_rule(rule):
                return False
        if info.lender is None:
            return self.is_printed(info.holder)
        with forgiven(self.machine):
            if self._is_house_rule(info.lender):
                return thing in things.traits_in_force(self.machine, info.holder)
        return False

    def _is_house_rule(self, rule: CompiledRule) -> bool:
        group = self.model.rules[rule.index].group
        return not group.owner.is_entry and group.pack in self.model.stack.mods

    def _read(self, thing: int, field: Field, without: int | None = None) -> Any:
        if thing == self.thing and field in self._present:
            return self._present[field]
        total = things.field_of(self.machine, thing, field.name)
        is_dash = total is None and field in self.card(thing).all_values()
        if is_dash or field not in self.modifiers:
            return total
        # A modifier that needs a place on the table, say, is no part of the card.
        bearers = [bearer for bearer in self._bearers if bearer != without]
        value = things.modified_by(self.machine, bearers, self.modifiers[field], thing, total)
        is_scale = isinstance(field.type, ListType) and isinstance(field.type.item, Scale)
        is_changed = value != self.card(thing).all_values().get(field)
        return sorted(value) if is_scale and is_changed and value else value

    def _plain(self, thing: int, field: Field, depth: int) -> Any:
        return self._convert(self._read(thing, field), field.type, depth)

    def _convert(self, value: Any, type_: Type | None, depth: int) -> Any:
        if value is None:
            return None
        if isinstance(type_, ListType):
            if isinstance(type_.item, Kind):
                value = [item for item in value if item is None or self.is_printed(item)]
            return [self._convert(item, type_.item, depth) for item in value]
        if isinstance(type_, Scale):
            return list(type_.members)[value]
        if isinstance(type_, Kind):
            if depth < _DEEPEST and self._parts_left and self._is_spelled_out(value):
                self._parts_left -= 1
                return _shaped(self.card(value).name, self.fields(value, depth + 1))
            return self.label(value) if depth <= _DEEPEST else self.card(value).name
        if type_ is LENGTH:
            return exact_length(value, self.model.stack.unit)
        if type_ is POINT:
            return [exact_length(part, self.model.stack.unit) for part in value]
        if type_ is SQUARE:
            return list(value)
        return value if isinstance(value, int | str) else None

    def _is_spelled_out(self, thing: int) -> bool:
        card = self.card(thing)
        kind, data = card.kind, card.data
        if kind.holder is not None and self.machine.kinds[kind.index].part_lists:
            return True
        is_inline = isinstance(data, Mapping) and kind.card is not card and card.base is None
        return is_inline and not (kind.holder and kind.is_entry)

    def label(self, thing: int) -> str:
        card = self.card(thing)
        after_name = card.values if card.base else {}
        values = [
            self._plain(thing, field, _DEEPEST + 1)
            for field in card.kind.parameters()
            if field in after_name or card.kind.default_of(field).default is None
        ]
        parts = [part for each in values for part in (each if isinstance(each, list) else [each])]
        words = "/".join(map(in_words, parts)) if parts != [None] else ""
        return f"{card.name} ({words})" if words[:1].isalpha() else f"{card.name} {words}".strip()


def exact_length(length: int, unit: str) -> str:
    """In the pack's unit if two decimals say it exactly, and else in millimetres."""
    unit = unit if length * 100 % UNITS[unit] == 0 else "mm"
    return f"{Decimal(length) / UNITS[unit]:f}{unit}"
