"""Publishes the schemas as one document for a whole YAML file, which editors validate as one types.

`check` validates an entry once it is merged, its keys are folded and its `like` is looked up. An
editor has only the file, so this adds the forms of a patch and the spellings of each key, and
allows whatever some entry would. No entry is named, so new cards never make the document stale.
"""

import json
from string import ascii_lowercase
from typing import Any
from urllib.parse import quote

from rulewright.compiler.check.entries.schemas import (
    ENTRY_KEYS,
    NAME,
    declared_kind,
    entry_schema,
    needed_fields,
    value_schema,
)
from rulewright.compiler.check.whole.display import display_schema
from rulewright.compiler.model.symbols import Field, Model
from rulewright.compiler.model.types import Kind, ListType, Type
from rulewright.packs.manifest import MANIFEST, MANIFEST_KEYS
from rulewright.packs.schema import PAIRS, Schema, closed, list_of, or_blank, spellings

_WIDEST = 120
_BLOCK = {"type": ["string", "null"]}
_CHANGES = {
    "patch": "Changes to parts of earlier entries, by section.",
    "replace": "Whole entries that take the place of earlier ones, by section.",
    "remove": "Earlier entries to take out, by section.",
    "disable": "Earlier entries that stay but do nothing, by section.",
}


def schema_text(model: Model | None) -> str:
    """For any YAML file of the model's game or of a mod to it; with no model, for any manifest."""
    document = {"$schema": "http://json-schema.org/draft-07/schema#", **_document(model)}
    return _laid_out(_published(document, "#", {}), 0) + "\n"


def _document(model: Model | None) -> Schema:
    builder = _Builder(model)
    whole, patches = builder.sections(whole=True), builder.sections(whole=False)
    names = list_of(NAME)
    listed = closed(dict.fromkeys(whole["properties"], names))
    if model is None:
        listed["additionalProperties"] = names
    keys = MANIFEST_KEYS | {
        "display": MANIFEST_KEYS["display"] | display_schema(model),
        "rules": {"description": "Rules, as a | block.", **_BLOCK},
        "examples": {"description": "Examples, as a | block.", **_BLOCK},
    }
    for (key, text), form in zip(_CHANGES.items(), (patches, whole, listed, listed), strict=True):
        keys[key] = {"description": text, **or_blank(form)}
    document = whole | {"title": "A Rulewright pack", "properties": keys | whole["properties"]}
    if model is None:
        return document | {"required": MANIFEST["required"]}
    named = builder.define("manifest", {"required": MANIFEST["required"]})
    return document | {
        "title": f"A Rulewright pack for {model.stack.game.title}",
        "dependencies": dict.fromkeys(MANIFEST_KEYS, named),
        "definitions": dict(sorted(builder.definitions.items())),
    }


class _Builder:
    """An entry is `whole` unless it changes another, as a patch does and one that has `like`."""

    def __init__(self, model: Model | None) -> None:
        self.kinds = model.kinds if model else []
        self.section_kinds = list(model.sections.values()) if model else None
        self.things = [model.thing] if model else []
        self.definitions: dict[str, Schema] = {}

    def define(self, name: str, schema: Schema) -> Schema:
        self.definitions[name] = schema
        return _reference(name)

    def sections(self, *, whole: bool) -> Schema:
        if self.section_kinds is None:
            return closed({}) | {"additionalProperties": _section(or_blank(PAIRS))}
        found = {}
        for kind in self.section_kinds:
            name = f"{kind.name}-{'section' if whole else 'patches'}"
            found[kind.section or ""] = self.define(name, _section(self.entry(kind, whole)))
        return closed(found)

    def entry(self, kind: Kind, whole: bool) -> Schema:
        name = kind.name if whole else f"{kind.name}-changes"
        if name not in self.definitions:
            self.define(name, {})  # A kind's fields may lead back to it.
            self.define(name, self._whole(kind) if whole else self._changes(kind))
        return _reference(name)

    def _changes(self, kind: Kind) -> Schema:
        fields = kind.card_fields()
        own = self._parameters(kind)
        declared = [field for same in own.values() for field in same]

        def value(field: Field) -> Schema:
            types = dict.fromkeys(same.type for same in own.get(field.name, [field]))
            return _any_of([self._value(type_, whole=False) for type_ in types])

        schema = entry_schema([*declared, *fields], value, keys=self._keys())
        # Rules that declare a field which this document has never seen may give it a value too.
        seen = "|".join(dict.fromkeys(field.group or field.name for field in (*fields, *declared)))
        is_new = _has_rules(rf"(^|\n)(?!({seen}) *:)[^\s:]+ *:")
        known = "|".join(map(spellings, schema["properties"]))
        keys = {"propertyNames": {"pattern": known, "errorMessage": f"not a key of {kind.name}"}}
        names = {"if": is_new, "then": self._declared_keys(), "else": keys}
        return or_blank(PAIRS | {"properties": schema["properties"], **names})

    def _declared_keys(self) -> Schema:
        """No schema can match a key with a name in the rules, so this compares their initials."""
        if "declared-keys" not in self.definitions:
            fields = (field for kind in self.kinds for field in kind.card_fields())
            names = dict.fromkeys([*ENTRY_KEYS, *(field.group or field.name for field in fields)])
            known = self.define("known-key", {"pattern": "|".join(map(spellings, names))})
            initials = [
                {
                    "if": _has_rules(rf"(^|\n){letter}[^\s:]* *:"),
                    "else": {
                        "propertyNames": {"if": {"pattern": f"^{letter}"}, "then": known},
                    },
                }
                for letter in ascii_lowercase
            ]
            self.define("declared-keys", {"allOf": initials})
        return _reference("declared-keys")

    def _whole(self, kind: Kind) -> Schema:
        fields, needed = kind.card_fields(), needed_fields(kind)
        merging = [field for field in fields if isinstance(field.type, Kind | ListType)]
        alone = entry_schema(
            merging, lambda field: self._value(field.type, whole=True), needed, None
        )
        alone["dependencies"] = {
            name: _has_rules(f"{name} *[:=]") for name in self._parameters(kind)
        }
        return {
            "allOf": [self.entry(kind, whole=False)],
            "if": PAIRS | {"required": ["like"]},
            "else": alone if needed else or_blank(alone),
        }

    def _parameters(self, kind: Kind) -> dict[str, list[Field]]:
        """The fields that the rules of the kind's entries declare, by name."""
        found: dict[str, list[Field]] = {}
        for entry in self.kinds:
            if entry.is_entry and declared_kind(entry) is kind:
                for field in (own for own in entry.card_fields() if own.owner is entry):
                    found.setdefault(field.name, []).append(field)
        return dict(sorted(found.items()))

    def _keys(self) -> Schema:
        if "key-name" not in self.definitions:
            self.define("key-name", {})
            traits = [
                self.entry(kind, whole=False) for kind in self.section_kinds or () if kind.holder
            ]
            more: Schema = {
                "rules": closed({"add": {"type": "string"}})
                | {"type": ["string", "null", "object"]},
                "examples": {"type": "string"},
                "counted": {
                    "allOf": [self._value(ListType(thing), whole=False) for thing in self.things]
                },
                "variants": {"additionalProperties": PAIRS | _any_of(traits or [{}])},
            }
            for key, schema in ENTRY_KEYS.items():
                self.define(f"key-{key}", schema | more.get(key, {}))
        return {key: _reference(f"key-{key}") for key in ENTRY_KEYS}

    def _value(self, wanted: Type | None, *, whole: bool) -> Schema:
        assert wanted is not None
        name = f"{wanted.name}-{'value' if whole else 'change'}".replace(" ", "-")
        if name not in self.definitions:
            self.define(name, {})
            self.define(name, self._with_mappings(wanted, whole))
        return _reference(name)

    def _with_mappings(self, wanted: Type, whole: bool) -> Schema:
        """A value's schema, which also looks into the entries in it and the edits of a list."""
        schema = value_schema(wanted)
        if isinstance(wanted, Kind):
            return schema | {"if": PAIRS, "then": self._in_place(wanted, whole)}
        if not isinstance(wanted, ListType):
            return schema
        item = self._value(wanted.item, whole=whole)
        if isinstance(wanted.item, Kind):
            entry = self._in_place(wanted.item, whole=True)
            schema["items"] = schema["items"] | {"if": PAIRS, "then": entry}
        edits = closed({"add": self._value(wanted, whole=True), "remove": {}})
        in_its_place = value_schema(wanted)["items"] | {"allOf": [item]}
        edits |= {"minProperties": 1} if whole else {"additionalProperties": in_its_place}
        return {"if": PAIRS, "then": _any_of([edits, item]), "else": schema}

    def _in_place(self, wanted: Kind, whole: bool) -> Schema:
        kind = declared_kind(wanted)
        family = [
            other for other in self.section_kinds or () if other is not kind and other.is_a(kind)
        ]
        changes = _any_of([self.entry(each, whole=False) for each in (kind, *family)])
        if not whole or wanted.is_entry:
            return changes
        return {"if": {"required": ["like"]}, "then": changes, "else": self.entry(kind, whole)}


def _section(entry: Schema) -> Schema:
    listed = PAIRS | {"required": ["name"], "allOf": [entry]}
    return or_blank({"type": ["array", "object"], "items": listed, "additionalProperties": entry})


def _has_rules(pattern: str) -> Schema:
    rules = {"type": ["string", "object"], "pattern": pattern}
    rules_or_more = rules | {"additionalProperties": rules}
    return PAIRS | {"required": ["rules"], "properties": {"rules": rules_or_more}}


def _any_of(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{quote(name)}"}


def _published(schema: Any, place: str, seen: dict[str, str]) -> Any:
    """The schema with `Top Speed` as good as `top_speed`, and no long part twice."""
    if not isinstance(schema, dict):
        return schema
    text = json.dumps(schema)
    if len(text) > _WIDEST and seen.setdefault(text, place) != place:
        return {"$ref": seen[text]}
    found: Schema = {}
    for word, inner in schema.items():
        here = f"{place}/{word}"
        if word in ("properties", "dependencies", "definitions"):
            found[word] = {k: _published(x, f"{here}/{quote(k)}", seen) for k, x in inner.items()}
        elif word in ("anyOf", "allOf"):
            found[word] = [
                _published(option, f"{here}/{n}", seen) for n, option in enumerate(inner)
            ]
        else:
            found[word] = _published(inner, here, seen)
    for key in schema.get("properties", ()):
        same = {"$ref": f"{place}/properties/{quote(key)}"}
        found.setdefault("patternProperties", {})[f"^(?!{key}$){spellings(key)}"] = same
    for key in found.pop("required", ()):
        respelt = {"not": {"patternProperties": {spellings(key): False}}}
        found.setdefault("allOf", []).append({"anyOf": [{"required": [key]}, respelt]})
    return found


def _laid_out(value: Any, depth: int) -> str:
    """JSON in which whatever fits on a line has one."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or len(flat) + 2 * depth <= _WIDEST:
        return flat
    margin = "  " * depth
    pairs = [
        f"{margin}  {json.dumps(key, ensure_ascii=False)}: {_laid_out(inner, depth + 1)}"
        for key, inner in value.items()
    ]
    return "{\n" + ",\n".join(pairs) + f"\n{margin}}}"
