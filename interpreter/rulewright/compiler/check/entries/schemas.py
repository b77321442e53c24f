"""Makes the JSON schema of an entry from its kind. `check` and editors both validate by it."""

from collections.abc import Callable, Collection

from rulewright.compiler.check.entries.scalars import scalar_schema
from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import TEXT, UNKNOWN, Kind, ListType, Type
from rulewright.packs.schema import PAIRS, WORD, Schema, choice, closed, list_of, or_blank, or_empty

NAME = WORD | {"title": "a name"}
_THING = NAME | {"type": [*NAME["type"], "object"]}  # An entry in place is validated by itself.
_TEXT = or_blank(scalar_schema(TEXT))
_KEYS: dict[str, tuple[Schema, str]] = {
    "name": (_TEXT, "What it is called."),
    "like": (NAME, "Another entry, whose fields and rules this one starts from."),
    "text": (_TEXT, "What the card says. {amount} shows a parameter."),
    "art": (_TEXT, "Its picture: the path of a PNG or JPEG file in the pack."),
    "text_only": (_TEXT, "Why it has no rules."),
    "rules": ({}, "Its rules, as a | block."),  # The parser is their judge.
    "examples": ({}, "Its tests, as a | block."),
    "again": (choice(("refresh", "stack", "ignore")), "What giving it a second time does."),
    "counted": (list_of(_THING), "Traits already in its numbers."),
    "variants": (
        or_empty({}) | {"title": "trait names with their changes"},
        "Its own versions of traits, by name.",
    ),
    "source": (list_of(_TEXT), "Where it is printed."),
    "ruling": (list_of(_TEXT), "How an unclear rule was decided."),
    "assumption": (list_of(_TEXT), "What had to be made up."),
}
ENTRY_KEYS = {key: {"description": text, **form} for key, (form, text) in _KEYS.items()}


def value_schema(wanted: Type | None) -> Schema:
    """What a field of this type takes."""
    return or_blank(_item_schema(wanted or UNKNOWN))


def _item_schema(wanted: Type) -> Schema:
    if isinstance(wanted, ListType):
        return list_of(_item_schema(wanted.item))
    if isinstance(wanted, Kind):
        return _THING | {"title": f"one {wanted.name}"}
    if wanted is UNKNOWN:
        return {"type": [*WORD["type"], "object", "array", "null"]}
    return scalar_schema(wanted)


def needed_fields(kind: Kind) -> list[Field]:
    """Those that an entry must give. Parameters can wait until it is named."""
    parameters = kind.parameters()
    fields = [field for field in kind.card_fields() if field not in parameters]
    return [field for field in fields if kind.default_of(field).default is None]


def entry_schema(
    fields: Collection[Field],
    value: Callable[[Field], Schema],
    needed: Collection[Field] = (),
    keys: Schema | None = ENTRY_KEYS,
) -> Schema:
    """The fields in their groups, beside `keys`. With `keys=None`, other keys are left alone."""

    def pairs(given: Schema) -> Schema:
        return PAIRS | {"properties": given} if keys is None else closed(given)

    schema = pairs({})
    for group in dict.fromkeys(field.group for field in (*fields, *needed) if field.group):
        schema["properties"][group] = pairs({})
    for field in fields:
        within = schema["properties"][field.group] if field.group else schema
        within["properties"][field.name] = value(field)
    for key, form in (keys or {}).items():
        schema["properties"].setdefault(key, form)
    for field in needed:
        if field.group:
            schema["properties"][field.group].setdefault("required", []).append(field.name)
    if needed:
        schema["required"] = [*dict.fromkeys(field.group or field.name for field in needed)]
    return schema


def declared_kind(kind: Kind) -> Kind:
    return next(ancestor for ancestor in kind.lineage() if not ancestor.is_entry)
