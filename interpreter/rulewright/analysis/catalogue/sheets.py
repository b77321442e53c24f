"""Describes one symbol: what it is, what it says, where it came from and what touches it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulewright.analysis.catalogue import excerpts
from rulewright.analysis.catalogue.printed import text_of
from rulewright.compiler import Model
from rulewright.compiler.model.rules import Handler, Permission, Rule
from rulewright.compiler.model.symbols import (
    Card,
    Event,
    Example,
    Field,
    Member,
    Part,
    RuleGroup,
    Value,
)
from rulewright.compiler.model.types import Kind, ListType, Scale
from rulewright.diagnostics import Span
from rulewright.engine.library import Builtin
from rulewright.packs import Entry, Scalar
from rulewright.syntax.tree import Note, Requirement


class Fact(NamedTuple):
    text: str
    span: Span | None = None


@dataclass
class Sheet:
    name: str
    category: str  # an entry's section, or a word such as "event" or "value"
    span: Span | None  # a built-in has none
    signature: str
    text: str = ""
    source: str = ""  # YAML or rule text to copy
    notes: list[Note] = field(default_factory=list)
    facts: dict[str, list[Fact]] = field(default_factory=dict)  # by heading
    card: Card | None = None


class Describer:
    def __init__(self, model: Model) -> None:
        self.model = model

    def describe(self, symbol: object) -> Sheet | None:
        """The sheet of anything in `model.references`, except a local name."""
        match symbol:
            case Kind(is_entry=True):
                sheet = self._entry(symbol)
            case Kind():
                sheet = self._kind(symbol)
            case Event():
                sheet = self._event(symbol)
            case Part():
                sheet = self._part(symbol)
            case Member():
                sheet = self._member(symbol)
            case RuleGroup():
                sheet = self._declared(symbol.name or "", "rule", symbol.span, symbol.notes)
                sheet.facts["rules"] = [Fact(sheet.source)]
            case Scale():
                sheet = self._declared(symbol.name, "scale", symbol.span, [])
                sheet.signature += ": " + ", ".join(symbol.members)
            case Builtin():
                sheet = Sheet(symbol.name, "built-in", None, symbol.signature, symbol.text)
            case _:
                return None
        if removal := getattr(symbol, "disabled", None):
            sheet.facts["disabled"] = [Fact("it does nothing", getattr(removal, "span", None))]
        sheet.facts = {heading: facts for heading, facts in sheet.facts.items() if facts}
        return sheet

    @cached_property
    def notes(self) -> list[Note]:
        """Every source, ruling and assumption, in the order of packs, files and lines."""
        model = self.model
        members = [member for kind in model.kinds for member in kind.members.values()]
        events = (*model.events.values(), *model.tags.values(), *model.situations.values())
        noted: tuple[Card | Kind | Member | Event | RuleGroup | Example, ...]
        noted = (*model.cards, *model.kinds, *members, *events, *model.groups, *model.examples)
        found = [note for symbol in noted for note in symbol.notes]
        found += [note for note, _ in model.loose_notes]
        files = [file for pack in model.stack.packs for file in pack.files.values()]
        order = {file: place for place, file in enumerate(files)}
        unique = {note.span: note for note in found}.values()
        return sorted(unique, key=lambda x: (order.get(x.span.source, -1), x.span[1:]))

    def _notes_within(self, spans: list[Span], own: Iterable[Note] = ()) -> list[Note]:
        places = {note.span for note in own}
        return [
            note
            for note in self.notes
            if note.span in places or any(excerpts.holds(span, note.span) for span in spans)
        ]

    def _declared(self, name: str, word: str, span: Span, notes: list[Note]) -> Sheet:
        if span.source is self.model.prelude.span.source and span.line == span.column == 1:
            return Sheet(name, word, None, f"{word} {name}", notes=self._notes_within([], notes))
        text, source = excerpts.comment_above(span), excerpts.written(span)
        notes = self._notes_within([excerpts.block_at(span)], notes)
        return Sheet(name, word, span, f"{word} {name}", text, source, notes)

    def _entry(self, kind: Kind) -> Sheet:
        card = kind.card
        assert card is not None
        entry = self._entries.get(kind)
        spans = (
            [layer.span for _, layer in entry.layers] if entry else [excerpts.block_at(kind.span)]
        )
        parameters = kind.parameters()
        required = [f"<{x.name}>" for x in parameters if kind.default_of(x).default is None]
        defaults = {x.name: d for x in parameters if (d := _default(kind.default_of(x)))}
        defaults |= {
            x.name: excerpts.flowing(node)
            for x in kind.card_fields()
            if card.data and (node := card.data.get(x.name))
        }
        sheet = Sheet(
            kind.name,
            next((x.section for x in kind.lineage() if x.section), "entries"),
            kind.span,
            f"{kind.name} {'/'.join(required)}".strip(),
            text_of(card, defaults),
            excerpts.entry_source(entry) if entry else excerpts.written(kind.span),
            self._notes_within(spans),
            card=card,
        )
        reason = card.data and card.data.get("text_only")
        parent = kind.parent if kind.parent and kind.parent.is_entry else None
        bearers = [other.name for other, traits in self._borne.items() if kind in traits]
        sheet.facts = {
            "only on": [] if entry else [Fact(x.name) for x in self._entries_around(kind.span)],
            "like": [Fact(parent.name, parent.span)] if parent else [],
            "parameters": [Fact(_typed(x)) for x in parameters],
            "rules": [
                Fact(excerpts.written(group.span))
                for group in kind.rule_groups()
                if group.owner.is_entry
            ],
            "has no rules": [Fact(reason.text)] if isinstance(reason, Scalar) else [],
            "denied by": self._hooks([kind]),
            "borne by": [Fact(", ".join(bearers))] if bearers else [],
        }
        return sheet

    @cached_property
    def _entries(self) -> dict[Kind, Entry]:
        sections = self.model.stack.sections.values()
        by_span = {entry.span: entry for section in sections for entry in section.values()}
        return {kind: by_span[kind.span] for kinds in self.model.entries.values() for kind in kinds}

    def _entries_around(self, span: Span) -> list[Entry]:
        return [
            entry
            for entry in self._entries.values()
            if any(excerpts.holds(layer.span, span) for _, layer in entry.layers)
        ]

    @cached_property
    def _borne(self) -> dict[Kind, set[Kind]]:
        """The traits that each entry lists, with those that they list."""
        found: dict[Kind, set[Kind]] = {}
        for kind in self._entries:
            cards = [kind.card] if kind.card else []
            for card in cards:
                for member, value in card.all_values().items():
                    if isinstance(member.type, ListType) and isinstance(member.type.item, Kind):
                        listed = [self.model.cards[x] for x in value if x is not None]
                        cards += [x for x in listed if x.kind.holder and x not in cards]
            found[kind] = {card.kind for card in cards[1:]}
        return found

    def _kind(self, kind: Kind) -> Sheet:
        sheet = self._declared(kind.name, "kind", kind.span, kind.notes)
        if kind.parent and kind.parent is not self.model.thing:
            sheet.signature += f" is {kind.parent.name}"
        sheet.signature += f" on {kind.own_holder.name}" if kind.own_holder else ""
        sheet.signature += f" in {kind.section}" if kind.section else ""
        members = kind.all_members()
        fields = kind.card_fields()
        sheet.facts = {
            "fields": [Fact(f"{x.group}." * bool(x.group) + _typed(x), x.span) for x in fields],
            "tracks": [
                Fact(_typed(x), x.span) for x in members if isinstance(x, Field) and x not in fields
            ],
            "values": [Fact(_typed(x), x.span) for x in members if isinstance(x, Value)],
            "rules": [self._hook(x) for group in kind.rule_groups() for x in group.rules],
        }
        return sheet

    def _event(self, event: Event) -> Sheet:
        span = event.node.span if event.node else event.span
        sheet = self._declared(event.name, event.word, span, event.notes)
        sheet.span = sheet.span and event.span
        if event.parameters:
            sheet.signature += f"({', '.join(map(_typed, event.parameters))})"
        if event.tags:
            sheet.signature += " tagged " + ", ".join(tag.name for tag in event.tags)
        exports = event.exports or {}
        sheet.facts = {
            "provided by": [] if event.owner is self.model.game else [Fact(event.owner.name)],
            "tracks": [Fact(_typed(track)) for track in event.tracks],
            "requires": [Fact(_part_line(x), x.span) for x in event.requirements],
            "steps": [Fact(_part_line(x), x.span) for x in event.steps if x.name != "main"],
            "phases": [Fact(phase.name, phase.span) for phase in event.phases],
            "actions": [Fact(action.name, action.span) for action in event.tagged],
            "gives": [
                Fact(f"{x}: {exports[x].type.name}") for x in exports if x not in event.outcomes
            ],
            "outcomes": [
                Fact(f"{x}: {exports[x].type.name}") for x in exports if x in event.outcomes
            ],
            "hooked by": self._hooks([event, *event.tags]),
        }
        return sheet

    def _part(self, part: Part) -> Sheet:
        word = "requirement" if isinstance(part.node, Requirement) else "step"
        sheet = self._declared(f"{part.event.name}.{part.name}", word, part.span, [])
        sheet.facts["rules"] = [Fact(sheet.source)]
        hooks = [
            rule
            for rule in self.model.rules
            if (isinstance(rule, Handler) and rule.step is part)
            or (isinstance(rule, Permission) and part in rule.waives)
        ]
        sheet.facts["hooked by"] = [self._hook(rule) for rule in hooks]
        return sheet

    def _member(self, member: Member) -> Sheet:
        word = member.word if isinstance(member, Field) else "value"
        word = word if word in ("value", "track", "setting") else "field"
        owner = "" if member.owner is self.model.game else f"{member.owner.name}."
        if isinstance(member, Field) and member.word in ("passed", "chosen", "fixed"):
            return Sheet(member.name, "parameter", member.span, owner + _typed(member))
        sheet = self._declared(owner + member.name, word, member.span, member.notes)
        sheet.signature = f"{word} {owner}{_typed(member)}"
        if isinstance(member, Value) and member.node is not None:
            sheet.facts["base"] = [Fact(excerpts.one_line(member.node.base.span))]
        sheet.facts["modified by"] = self._hooks([member])
        return sheet

    def _hooks(self, symbols: list[object]) -> list[Fact]:
        return [self._hook(rule) for rule in self.model.rules if rule.hooks in symbols]

    def _hook(self, rule: Rule) -> Fact:
        group = rule.group
        whose = group.name or ("" if group.owner is self.model.game else group.owner.name)
        return Fact(f"{whose}: " * bool(whose) + excerpts.first_line(rule.span), rule.span)


def _default(member: Field) -> str:
    return excerpts.one_line(member.default.span) if member.default else ""


def _typed(member: Member) -> str:
    """As it is declared, but with its type even where that was left to be inferred."""
    name, type_ = member.name, f": {member.type.name}" if member.type else ""
    if isinstance(member, Value):
        parameters = [_typed(x) for x in member.parameters if x.name != "self"]
        return name + f"({', '.join(parameters)})" * bool(parameters) + type_
    assert isinstance(member, Field)
    if member.word == "chosen":
        return f"{name}{type_} in {_default(member)}"
    return name + type_ + (f" = {_default(member)}" if member.default else "")


def _part_line(part: Part) -> str:
    node = part.node
    test = f": {excerpts.one_line(node.condition.span)}" if isinstance(node, Requirement) else ""
    return part.name + (" (disabled)" if part.disabled else test)
