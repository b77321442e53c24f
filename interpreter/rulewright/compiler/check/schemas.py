"""Derives the JSON schema of a game's YAML from its `kind` declarations.

It serves editors, which complete and underline as one types. It knows keys and types but no
entries, so new cards never make it stale; `check` is what looks names up.
"""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import quote

from rulewright.compiler.check.cards import card_fields
from rulewright.compiler.model.symbols import Field, Model
from rulewright.compiler.model.types import Kind, ListType, Scale, Type
from rulewright.paths import data_dir

Schema = dict[str, Any]

_WIDEST = 120
_DASH = {"enum": [None, "-"]}
_WORDS = {"type": ["string", "number", "boolean"]}
_SENTENCES = {"type": ["string", "array"], "items": {"type": "string"}}
_PLAIN: dict[str, Schema] = {
    "Number": {"type": ["integer", "string", "null"], "pattern": "^([-+]?[0-9]+|-)$"},
    "Length": {
        "type": ["number", "string", "null"],
        "pattern": '^([-+]?[0-9.]+ ?(in|cm|mm|")?|-)$',
    },
    "Truth": {"enum": [True, False, "yes", "no", None]},
    "Text": {"type": ["string", "number", "boolean", "null"]},
}
_PAIRS = {"Point": "Length", "Square": "Number"}
_ENTRY_KEYS: dict[str, tuple[Schema, str]] = {
    "name": (_WORDS, "What it is called."),
    "like": ({"type": "string"}, "Another entry, whose fields and rules this one starts from."),
    "text": (_WORDS, "What the card says. {amount} shows a parameter."),
    "rules": ({"type": ["string", "object"]}, "Its rules, as a | block."),
    "examples": ({"type": "string"}, "Its tests, as a | block."),
    "text_only": (_WORDS, "Why it has no rules."),
    "again": ({"enum": ["refresh", "stack", "ignore"]}, "What giving it a second time does."),
    "counted": ({"type": ["array", "string", "object"]}, "Traits already in its numbers."),
    "variants": ({"type": "object"}, "Its own versions of traits, by name."),
    "source": (_SENTENCES, "Where it is printed."),
    "ruling": (_SENTENCES, "How an unclear rule was decided."),
    "assumption": (_SENTENCES, "What had to be made up."),
}
# Rules that declare a field give their entry a key that no kind knows of.
_DECLARES_A_FIELD = {"required": ["rules"], "properties": {"rules": {"pattern": r"(^|\n)\S+ *:"}}}


def schema_of(model: Model) -> Schema:
    """For any YAML file of the model's game, or of a mod to it."""
    general = json.loads((data_dir("schemas") / "pack.schema.json").read_text("utf-8"))
    builder = _Builder(model)
    kinds = {kind.section or "": kind for kind in model.sections.values()}
    sections = {name: builder.section(kind, whole=True) for name, kind in kinds.items()}
    patches = {name: builder.section(kind, whole=False) for name, kind in kinds.items()}
    names = dict.fromkeys(kinds, builder.define("names", {"type": ["array", "string"]}))
    changes = {"patch": patches, "replace": sections, "remove": names, "disable": names}
    properties = _without_messages(general["properties"])
    for key, known in changes.items():
        properties[key] = {"description": properties[key]["description"], **_closed(known)}
    game = model.stack.game
    return {
        "$schema": general["$schema"],
        "title": f"A Rulewright pack for {game.title or game.name}",
        **_closed(properties | sections),
        "dependencies": {"format": ["name"], "name": ["format"]},
        "definitions": dict(sorted(builder.definitions.items())),
    }


def schema_text(model: Model) -> str:
    return _laid_out(schema_of(model), 0) + "\n"


class _Builder:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.definitions: dict[str, Schema] = {}

    def define(self, name: str, schema: Schema) -> Schema:
        self.definitions[_key(name)] = schema
        return _reference(name)

    def section(self, kind: Kind, *, whole: bool) -> Schema:
        entry = self._whole(kind) if whole else self._keys(kind)
        listed = {"type": "object", "required": ["name"], "allOf": [entry]}
        schema = {"type": ["array", "object", "null"], "items": listed}
        name = f"{kind.name}-{'section' if whole else 'patches'}"
        return self.define(name, schema | {"additionalProperties": entry})

    def _whole(self, kind: Kind) -> Schema:
        """An entry that is not `like` another must give every field that has no default."""
        needed = [x for x in card_fields(kind) if kind.default_of(x).default is None]
        if not needed:
            return self._keys(kind)
        complete: Schema = {"required": [*dict.fromkeys(x.group or x.name for x in needed)]}
        for group in dict.fromkeys(x.group for x in needed if x.group):
            within = [x.name for x in needed if x.group == group]
            complete.setdefault("properties", {})[group] = {"required": within}
        schema = {"allOf": [self._keys(kind)], "if": {"required": ["like"]}, "else": complete}
        return self.define(f"{kind.name}-entry", schema)

    def _keys(self, kind: Kind) -> Schema:
        if _key(kind.name) not in self.definitions:
            self.define(kind.name, {})  # A kind's fields may lead back to it.
            properties = {
                key: self.define(f"key-{key}", {"description": text, **schema})
                for key, (schema, text) in _ENTRY_KEYS.items()
            }
            properties |= self._parameters(kind) | self._fields(card_fields(kind))
            schema = {"type": ["object", "null"], "properties": properties}
            closed = {"propertyNames": {"enum": list(properties)}}
            self.define(kind.name, schema | {"if": _DECLARES_A_FIELD, "else": closed})
        return _reference(kind.name)

    def _fields(self, fields: list[Field]) -> Schema:
        found: Schema = {}
        for field in fields:
            assert field.type is not None
            within = (
                found.setdefault(field.group, _closed({}))["properties"] if field.group else found
            )
            within[field.name] = self._value(field.type)
        return found

    def _parameters(self, kind: Kind) -> Schema:
        """The keys that the rules of the kind's entries declare."""
        names = {
            field.group or field.name
            for entry in self.model.kinds
            if entry.is_entry and _declared(entry) is kind
            for field in card_fields(entry)
            if field.owner is entry
        }
        return {name: {} for name in sorted(names)}

    def _value(self, type_: Type) -> Schema:
        name = f"{type_.name}-value"
        if _key(name) not in self.definitions:
            self.define(name, {})
            self.define(name, {"description": type_.name, **self._forms(type_)})
        return _reference(name)

    def _forms(self, type_: Type) -> Schema:
        if isinstance(type_, ListType):
            item = self._value(type_.item)
            items = {"anyOf": [{"type": "array", "items": item}, item]}
            edits = {"add": items, "remove": {"type": ["array", "string", "number"]}}
            patch = {"type": "object", "properties": edits, "additionalProperties": item}
            return {"anyOf": [*items["anyOf"], patch]}
        if isinstance(type_, Scale):
            return {"enum": [*type_.members, *_DASH["enum"]]}
        if isinstance(type_, Kind):
            family = [x for x in self.model.types.values() if isinstance(x, Kind)]
            wanted = _declared(type_)
            inline = [
                self._keys(x) for x in family if x is wanted or (x.section and x.is_a(wanted))
            ]
            return {"anyOf": [{"type": ["string", "number"]}, *inline]}
        if part := _PAIRS.get(type_.name):
            return {"type": ["array", "null"], "items": _PLAIN[part], "minItems": 2, "maxItems": 2}
        return _PLAIN.get(type_.name, _DASH)


def _declared(kind: Kind) -> Kind:
    return next(ancestor for ancestor in kind.lineage() if not ancestor.is_entry)


def _key(name: str) -> str:
    return name.replace(" ", "-")


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{quote(_key(name))}"}


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _without_messages(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    return {key: _without_messages(x) for key, x in schema.items() if key != "errorMessage"}


def _laid_out(value: Any, depth: int) -> str:
    """JSON in which whatever fits on a line has one."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or len(flat) + 2 * depth <= _WIDEST:
        return flat
    margin = "  " * depth
    pairs = [
        f"{margin}  {json.dumps(key, ensure_ascii=False)}: {_laid_out(x, depth + 1)}"
        for key, x in value.items()
    ]
    return "{\n" + ",\n".join(pairs) + f"\n{margin}}}"
