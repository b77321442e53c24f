"""Reads YAML text as a number, length, truth, point or step of a scale."""

from __future__ import annotations

import re
from typing import Any

from rulewright.compiler.model.symbols import Model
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
from rulewright.names import fold, suggest
from rulewright.packs import Items, Node, Scalar, describe
from rulewright.units import TRUTHS, parse_length, parse_number

_EXAMPLES: dict[Type, str] = {
    NUMBER: "write a whole number, or `null` for a dash",
    LENGTH: "write a length such as `4in` or `30mm`",
    TRUTH: "write `true` or `false`",
    TEXT: "put quotes around a sentence with a colon or brackets in it",
    POINT: "write two lengths, such as `[12, 3.5]`",
    SQUARE: "write a column and a row, such as `[2, 5]`",
}


def read_plain(model: Model, node: Node, wanted: Type, name: str) -> Any:
    if wanted in (POINT, SQUARE) and isinstance(node, Items) and len(node.items) == 2:
        part = LENGTH if wanted is POINT else NUMBER
        pair = tuple(read_plain(model, item, part, name) for item in node.items)
        return None if None in pair else pair
    value = _convert(node.text, wanted, model.stack.unit) if isinstance(node, Scalar) else None
    if value is None:
        hint = _EXAMPLES.get(wanted)
        if wanted is NUMBER and isinstance(node, Scalar) and re.fullmatch(r"\d+\+", node.text):
            hint = f"write `{node.text[:-1]}`, without the `+`"
        if isinstance(wanted, Scale):
            hint = suggest(node.text if isinstance(node, Scalar) else "", wanted.members)
        message = f"`{name}` takes {described(wanted)}, but this is {describe(node)}"
        model.report.error("wrong-value", message, node.span, hint)
    return value


def _convert(text: str, wanted: Type, unit: str) -> Any:
    if wanted is TEXT:
        return text
    if wanted is NUMBER:
        return parse_number(text)
    if wanted is LENGTH:
        return parse_length(text, unit)
    if wanted is TRUTH:
        return TRUTHS.get(fold(text))
    if isinstance(wanted, Scale):
        return {fold(step): place for place, step in enumerate(wanted.members)}.get(fold(text))
    return None
