"""Writes values and names as a rule would, for a pack that builds on all of a model's."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright.analysis.catalogue.printed import exact_length
from rulewright.compiler import Model
from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Card
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    POINT,
    SQUARE,
    TEXT,
    TRUTH,
    Kind,
    ListType,
    Scale,
    Type,
)
from rulewright.diagnostics import Span
from rulewright.engine.library import BUILTINS
from rulewright.names import fold, in_rules
from rulewright.syntax.keywords import HARD_KEYWORDS, SOFT_KEYWORDS

_ROLLS = ("roll", "roll_pool")


def text_of(words: str, *, is_plain: bool = False) -> str:
    """Braces mean nothing in a plain text, such as a title."""
    escaped = " ".join(words.splitlines()).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + (escaped if is_plain else escaped.replace("{", "{{").replace("}", "}}")) + '"'


class Words:
    def __init__(self, model: Model) -> None:
        self.model = model
        members = {own.name for kind in model.kinds for own in kind.members.values()}
        words = {*HARD_KEYWORDS, *SOFT_KEYWORDS, *BUILTINS, *model.scale_steps, "it", "self"}
        self._reserved = members | words | {*model.sections, *model.tags}

    def fresh_name(self, label: str, taken: Mapping[Any, str]) -> str:
        stem = "_".join(re.findall(r"[^\W_]+", label.lower().replace("'", "")))[:30]
        if not stem[:1].islower() or re.fullmatch(r"d\d+", stem) or stem in self._reserved:
            stem = f"the_{stem or 'thing'}"
        name, number = stem, 1
        while name in self._reserved or name in taken.values():
            name = f"{stem}_{(number := number + 1)}"
        return name

    def kind(self, kind: Kind) -> str | None:
        """None if it has no name of its own, as an entry written inside another has not."""
        key = fold(kind.name)
        if kind in self.model.types.all(key):
            return kind.name
        if kind not in (namesakes := self.model.entries.get(key, [])):
            return None
        is_alone = len(namesakes) == 1 and not self.model.types.all(key)
        return in_rules(kind.name) if is_alone else f"{kind.section}.{in_rules(kind.name)}"

    def card(self, card: Card) -> tuple[str, Kind] | None:
        """An expression for it, and the kind that the checker takes that for."""
        if card.kind.card is card and (name := self.kind(card.kind)):
            return name, card.kind
        return self._inner_cards.get(card.id)

    @cached_property
    def _inner_cards(self) -> dict[int, tuple[str, Kind]]:
        """Those that are written in the fields of named entries, at any depth."""
        found: dict[int, tuple[str, Kind]] = {}
        entries = [kind for kinds in self.model.entries.values() for kind in kinds]
        waiting = [(kind.card, self.kind(kind) or "", kind) for kind in entries if kind.card]
        named = {card.id for card, _, _ in waiting}

        def visit(value: Any, type_: Type | None, path: str) -> None:
            if isinstance(type_, ListType):
                for place, item in enumerate(value or (), 1):
                    visit(item, type_.item, f"item({path}, {place})")
            elif isinstance(type_, Kind) and value and value not in named and value not in found:
                found[value] = path, type_
                waiting.append((self.model.cards[value], path, type_))

        for card, path, kind in waiting:
            for field, value in card.all_values().items():
                if field in kind.card_fields():
                    visit(value, field.type, f"{path}.{field.name}")
        return found

    def dice(self, rolls: Sequence[tuple[Any, Span]], names: Mapping[int, str]) -> str:
        """The line that scripts these faces. Each comes with the statement that rolled it."""
        faces = [self.value(face, self._face_type(span), names) for face, span in rolls]
        return f"dice {', '.join(face or 'none' for face in faces)}"

    def _face_type(self, statement: Span) -> Type:
        for call, _ in self.model.index.every(checked.Call):
            is_there = statement.line <= call.span.line <= statement.end_line
            if call.builtin.name in _ROLLS and call.span.source is statement.source and is_there:
                faces = call.arguments[0].type
                return faces.item if isinstance(faces, ListType) else NUMBER
        return NUMBER

    def value(self, value: Any, type_: Type | None, names: Mapping[int, str]) -> str | None:
        """`names` has the things in play. None if there is no way to write it."""
        if value is None:
            return "none"
        if isinstance(type_, ListType):
            items = [self.value(item, type_.item, names) for item in value]
            return None if None in items else f"[{', '.join(filter(None, items))}]"
        if isinstance(type_, Kind):
            if value in names or value >= len(self.model.cards):
                return names.get(value)
            card = self.card(self.model.cards[value])
            return card[0] if card else None
        if isinstance(type_, Scale):
            return str(list(type_.members)[value])
        if type_ is POINT:
            return (
                f"point({', '.join(exact_length(part, self.model.stack.unit) for part in value)})"
            )
        if type_ is SQUARE:
            return f"square({value[0]}, {value[1]})"
        if type_ is LENGTH:
            return exact_length(value, self.model.stack.unit)
        if type_ is TRUTH:
            return "true" if value else "false"
        return text_of(value) if type_ is TEXT else str(value) if type_ is NUMBER else None
