"""The schemas of numbers, lengths, truths, points and steps of a scale, and their values."""

from typing import Any

from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    POINT,
    SQUARE,
    TEXT,
    TRUTH,
    Scale,
    Type,
    described,
)
from rulewright.packs import Items, Node, Scalar
from rulewright.packs.schema import WORD, Schema, choice, chosen
from rulewright.units import TRUTHS, parse_length, parse_number

_PAIRS: dict[Type, Type] = {POINT: LENGTH, SQUARE: NUMBER}
_FORMS: dict[Type, Schema] = {
    NUMBER: {
        "type": ["integer", "string"],
        "pattern": "^[-+\N{MINUS SIGN}]?[0-9]{1,15}(\\.0*)?$",  # To JSON, 2.0 is 2.
        "exclusiveMinimum": -(10**15),
        "exclusiveMaximum": 10**15,
        "errorMessage": "write a whole number, or `null` for a dash",
    },
    LENGTH: {
        "type": ["number", "string"],
        "pattern": r'^[-+]?([0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9})\s*([Ii][Nn]|[CcMm][Mm]|")?$',
        "exclusiveMinimum": -(10**9),
        "exclusiveMaximum": 10**9,
        "errorMessage": "write a length such as `4in` or `30mm`",
    },
    TRUTH: choice(TRUTHS) | {"examples": [], "errorMessage": "write `true` or `false`"},
    TEXT: WORD | {"errorMessage": "put quotes around a sentence with a colon or brackets in it"},
    POINT: {"errorMessage": "write two lengths, such as `[12, 3.5]`"},
    SQUARE: {"errorMessage": "write a column and a row, such as `[2, 5]`"},
}


def scalar_schema(wanted: Type) -> Schema:
    form = choice(wanted.members) if isinstance(wanted, Scale) else _FORMS.get(wanted, {"type": []})
    if part := _PAIRS.get(wanted):
        pair = {"type": ["array"], "items": scalar_schema(part), "minItems": 2, "maxItems": 2}
        form = pair | form
    return {"title": described(wanted), **form}


def scalar_value(node: Node, wanted: Type, unit: str) -> Any:
    """The engine's value, or None for what the schema has refused."""
    if isinstance(node, Items) and wanted in _PAIRS:
        pair = tuple(scalar_value(item, _PAIRS[wanted], unit) for item in node.items)
        return pair if len(pair) == 2 and None not in pair else None
    if not isinstance(node, Scalar):
        return None
    if wanted is NUMBER:
        return parse_number(node.text.partition(".")[0])
    if wanted is LENGTH:
        return parse_length(node.text, unit)
    if wanted is TRUTH:
        return TRUTHS.get(chosen(TRUTHS, node.text) or "")
    if isinstance(wanted, Scale):
        step = chosen(wanted.members, node.text)
        return step and wanted.position(step)
    return node.exact if wanted is TEXT else None
