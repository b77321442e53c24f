"""Validates YAML by jsonschema, and holds the forms that every schema here is built from.

An editor reads `3` as a number and `check` reads it as text, so each form states both. Forms are
flat, since a keyword only applies to values of its own type, and each nested schema costs time.
`title` and `errorMessage` say what is wanted in an author's words, here and in editors.
"""

import marshal
import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from rulewright.names import fold
from rulewright.packs.nodes import Items, Node, Scalar
from rulewright.units import TRUTHS

Schema = dict[str, Any]

DASHES = "-\N{EN DASH}\N{EM DASH}"
_PUNCTUATION = "\\s_.,:;!?'\"()/"
_WITHOUT_SHARING = 2  # the last format of marshal in which equal data gives equal bytes
WORD: Schema = {"type": ["string", "number", "boolean"], "pattern": f"^(?![{DASHES}]$)"}
PAIRS: Schema = {"type": ["object"], "title": "`key: value` pairs"}


class Mistake(NamedTuple):
    """The node is a wrong value, an unknown key, or the mapping that lacks the path's last key."""

    what: Literal["wrong", "unknown", "missing"]
    path: tuple[str, ...]  # keys, as the schema spells them
    node: Node
    schema: Schema
    is_item: bool = False  # of a list


def mistakes(node: Node, schema: Schema) -> list[Mistake]:
    found: dict[object, Mistake] = {}  # One value can fail several keywords.
    errors = list(_validator().evolve(schema=schema).iter_errors(_as_json(node, schema)))
    misshapen = {
        tuple(error.path) for error in errors if error.validator in ("minItems", "maxItems")
    }
    for error in errors:
        if error.path and tuple(error.path)[:-1] in misshapen:
            continue
        place: Any = node
        for step in error.path:
            place = place.items[step] if isinstance(place, Items) else place.get(step)
        path = tuple(step for step in error.path if isinstance(step, str))
        for mistake in _split(error, path, place):
            found.setdefault(mistake[:3], mistake)
    return list(found.values())


def _split(error: Any, path: tuple[str, ...], node: Any) -> Iterator[Mistake]:
    """jsonschema names the keys at fault only in its own sentences."""
    if error.validator == "required":
        for key in error.validator_value:
            if key not in error.instance:
                yield Mistake("missing", (*path, key), node, error.schema)
    elif error.validator == "additionalProperties":
        for key, (written, _) in zip(error.instance, node.pairs.values(), strict=True):
            if key not in error.schema["properties"]:
                yield Mistake("unknown", (*path, key), written, error.schema)
    else:
        is_item = bool(error.path) and isinstance(error.path[-1], int)
        yield Mistake("wrong", path, node, error.schema, is_item)


@cache
def _validator() -> Any:
    import jsonschema
    import referencing

    extend: Any = jsonschema.validators.extend
    draft = extend(jsonschema.Draft7Validator, {"properties": _properties})
    # An empty registry, because the default one fetches references from the network.
    return draft({}, registry=referencing.Registry())


def _properties(validator: Any, forms: Schema, instance: Any, _: Schema) -> Iterator[Any]:
    """The keyword as jsonschema has it, but a value that has passed is not tried again."""
    for key, form in forms.items() if isinstance(instance, dict) else ():
        if key in instance and not _passes(marshal.dumps((form, instance[key]), _WITHOUT_SHARING)):
            yield from validator.descend(instance[key], form, path=key)


@lru_cache(maxsize=4096)
def _passes(packed: bytes) -> bool:
    form, value = marshal.loads(packed)
    return bool(_validator().evolve(schema=form).is_valid(value))


def _as_json(node: Node, schema: Schema) -> object:
    """As much of a node as the schema looks at, with its keys spelt as the schema has them."""
    if isinstance(node, Scalar):
        text = node.exact if node.text in (*DASHES,) else node.text.strip()
        return None if node.is_null else text
    if isinstance(node, Items):
        return [_as_json(item, schema.get("items", {})) for item in node.items]
    known = schema.get("properties", {})
    pairs = {}
    for folded, (key, value) in node.pairs.items():
        name = key.text
        if name not in known:
            name = next((spelt for spelt in known if fold(spelt) == folded), name)
        form = known.get(name, schema.get("additionalProperties"))
        pairs[name] = _as_json(value, form) if isinstance(form, dict) else None
    return pairs


def closed(properties: Schema) -> Schema:
    return PAIRS | {"properties": properties, "additionalProperties": False}


def or_blank(form: Schema) -> Schema:
    """The form, or else `null` or a dash."""
    wider: Schema = form | {"type": [*dict.fromkeys([*form["type"], "string", "null"])]}
    if "pattern" in form:
        wider["pattern"] += f"|^[{DASHES}]$"
    elif "string" not in form["type"]:
        wider["pattern"] = f"^[{DASHES}]$"
    return wider


def or_empty(pairs: Schema) -> Schema:
    """The pairs, or else a blank or `[]`."""
    return or_blank(pairs | {"type": ["object", "array"], "maxItems": 0})


def list_of(form: Schema) -> Schema:
    """A list of such values, or one alone, or a blank."""
    alone = {key: value for key, value in form.items() if key not in ("minItems", "maxItems")}
    return or_blank(alone | {"type": [*form["type"], "array"], "items": form})


def choice(words: Collection[str]) -> Schema:
    has_truths = any(word in TRUTHS for word in words)
    pattern = "|".join(map(spellings, words)) or "(?!)"
    types = ["string", "boolean"] if has_truths else ["string"]
    return {"type": types, "pattern": pattern, "examples": list(words)}


def chosen(words: Collection[str], text: str) -> str | None:
    """Which word of a `choice` the text is."""
    if text in words:
        return text
    return next((word for word in words if re.search(spellings(word), text)), None)


@cache
def spellings(word: str) -> str:
    """A pattern for what `fold` takes for this word. Patterns in schemas cannot ignore case."""
    pieces = []
    for piece in re.findall(r"and|[^_]", word):
        if piece == "and":
            pieces.append("(?:&|[Aa][Nn][Dd])")
            continue
        cases = (piece.upper(), piece.lower(), piece.casefold())
        ways = sorted(
            {unicodedata.normalize(form, case) for case in cases for form in ("NFC", "NFD")}
        )
        is_simple = all(len(way) == 1 for way in ways)
        pieces.append(f"[{''.join(ways)}]" if is_simple else f"(?:{'|'.join(ways)})")
    return f"^[{_PUNCTUATION}-]*" + f"[{_PUNCTUATION}-]*".join(pieces) + f"[{_PUNCTUATION}]*$"
