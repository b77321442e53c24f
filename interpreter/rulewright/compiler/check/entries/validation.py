"""Validates entries against their schemas, and says in an author's words what is wrong."""

import re
from functools import cache

from rulewright.compiler.check.entries.schemas import (
    declared_kind,
    entry_schema,
    needed_fields,
    value_schema,
)
from rulewright.compiler.model.symbols import Card, Field, Model
from rulewright.compiler.model.types import described
from rulewright.names import closest, fold, listed, suggest
from rulewright.packs.nodes import Mapping, Node, Scalar, describe
from rulewright.packs.schema import Mistake, Schema, mistakes


class Validation:
    def __init__(self, model: Model) -> None:
        self.model, self.report = model, model.report
        self._value_schema = cache(value_schema)

    def check_entry(self, card: Card, data: Mapping) -> None:
        """Validates its YAML as `like` and patches have left it."""
        fields, needed = card.kind.card_fields(), needed_fields(card.kind)
        found = mistakes(
            data, entry_schema(fields, lambda field: self._value_schema(field.type), needed)
        )
        meant = set()  # A mistyped key is not missing as well.
        for mistake in found:
            if mistake.what == "wrong":
                self._report_wrong(mistake, f"`{mistake.path[-1]}`")
            elif mistake.what == "unknown" and fold(mistake.path[-1]) not in self.model.unreadable:
                meant.add(self._report_unknown(card, mistake, fields))
        absent = {mistake.path for mistake in found if mistake.what == "missing"}
        missing = [
            field
            for field in needed
            if absent & {(field.group or field.name,), (field.group, field.name)}
        ]
        self._report_missing(
            card, data, [field for field in missing if not meant & {field.name, field.group}]
        )

    def check_value(self, node: Node, schema: Schema, subject: str) -> bool:
        found = mistakes(node, schema)
        for mistake in found:
            self._report_wrong(mistake, subject)
        return not found

    def _report_wrong(self, mistake: Mistake, subject: str) -> None:
        node, schema = mistake.node, mistake.schema
        text = node.text if isinstance(node, Scalar) else ""
        message = f"{subject} cannot be {describe(node)}"
        hint = schema.get("errorMessage") or suggest(text, schema.get("examples", ()))
        if mistake.is_item and isinstance(node, Scalar) and node.is_null:
            message, hint = f"{subject} has an empty item", None
        elif "title" in schema:
            message = f"{subject} takes {schema['title']}, but this is {describe(node)}"
        if "integer" in schema["type"] and re.fullmatch(r"\d+\+", text):
            hint = f"write `{text[:-1]}`, without the `+`"
        self.report.error("wrong-value", message, node.span, hint)

    def _report_unknown(self, card: Card, mistake: Mistake, fields: list[Field]) -> str:
        """Returns the key that was probably meant."""
        key = mistake.path[-1]
        known = [*mistake.schema["properties"]]
        meant, hint = closest(key, known) or "", suggest(key, known)
        for field in fields:
            if fold(field.name) == fold(key):
                place = f"under `{field.group}:`" if field.group else "directly under the entry"
                meant, hint = field.name, f"it belongs {place}"
        if not meant and (labelled := self._labelled(key, fields)):
            meant, hint = labelled.name, f"cards show it so, but it is written `{labelled.name}`"
        for member in card.kind.all_members():
            if fold(member.name) == fold(key) and member not in fields and not meant:
                hint = f"`{member.name}` is not written on a card: only rules can change it"
        hint = hint or "its keys are " + ", ".join(f"`{name}`" for name in known)
        if not card.kind.has_gaps:
            message = f"{described(declared_kind(card.kind))} has no `{key}` here"
            self.report.error("unknown-key", message, mistake.node.span, hint)
        return meant

    def _labelled(self, key: str, fields: list[Field]) -> Field | None:
        display = self.model.stack.display
        labels = display and display.get("labels")
        for field in fields:
            label = labels.get(field.name) if isinstance(labels, Mapping) else None
            if isinstance(label, Scalar) and fold(label.text) == fold(key):
                return field
        return None

    def _report_missing(self, card: Card, data: Mapping, missing: list[Field]) -> None:
        late = [field for field in missing if self._came_later(field, card)]
        for field in late:
            message = f"`{field.name}` is new, so cards such as {card.name} do not give it"
            hint = "give it a default: add `=` and a value, or `= none`"
            self.report.error("missing-field", message, field.span, hint)
        missing = [field for field in missing if field not in late]
        if missing and not card.kind.has_gaps:
            group = data.pairs.get(fold(missing[0].group or ""))
            names = listed([f"`{field.name}`" for field in missing])
            under = f" under `{missing[0].group}:`" if missing[0].group else ""
            hint = f"add {'it' if len(missing) == 1 else 'them'}{under}; write `null` for a dash"
            where = group[0].span if group else card.span
            self.report.error("missing-field", f"{card.name} has no {names}", where, hint)

    def _came_later(self, field: Field, card: Card) -> bool:
        """Whether a pack that the card's author never saw has added the field."""
        pack = self.model.pack_of(card.span)
        is_seen = field.pack in (pack, self.model.prelude) or field.pack.name in pack.ancestors
        return not is_seen
