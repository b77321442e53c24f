"""Reads what a person typed (a setting, a team, a point) as a value of the rules."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import Any

from rulewright.engine.errors import Refused
from rulewright.engine.program import Key, Program, Shape
from rulewright.names import fold, suggest
from rulewright.units import TRUTHS, parse_length, parse_number


def unknown(what: str, typed: str, known: Iterable[str]) -> Refused:
    hint = suggest(typed, known)
    return Refused(f"there is no {what} called `{typed}`" + (f": {hint}" if hint else ""))


def read_keys(
    program: Program, keys: Iterable[Key], given: dict[str, str], what: str
) -> dict[int, Any]:
    """`KEY=VALUE` pairs, by their keys' positions."""
    known = {fold(key.name): key for key in keys}
    values = {}
    for name, text in given.items():
        key = known.get(fold(name))
        if key is None:
            raise unknown(what, name, [key.name for key in known.values()])
        values[key.position] = read(program, text, key.shape, key.name)
    return values


def read(program: Program, text: str, shape: Shape, name: str) -> Any:
    value: Any = None
    match shape.name:
        case "text":
            return text
        case "thing":
            namesakes = _of_kind(program, program.cards_by_name.get(fold(text), ()), shape.kind)
            return card_named(program, text, namesakes or cards_of_kind(program, shape.kind), name)
        case "scale":
            steps = [fold(step) for step in shape.members]
            if fold(text) not in steps:
                raise unknown(name, text, shape.members)
            return steps.index(fold(text))
        case "list" if shape.item is not None:
            return _read_list(program, text, shape.item, name)
        case "number":
            value = parse_number(text)
        case "length":
            value = parse_length(text, program.unit)
        case "truth":
            value = TRUTHS.get(fold(text))
        case "point" | "square":
            value = read_pair(text, program.unit if shape.name == "point" else None)
    if value is None:
        need = "true or false" if shape.name == "truth" else f"a {shape.name}"
        raise Refused(f"`{name}` takes {need}, not `{text}`")
    return value


def _read_list(program: Program, text: str, item: Shape, name: str) -> tuple[Any, ...]:
    """With commas, or as a transcript shows it: `A, B and C`. A point's comma is in brackets."""
    words = [word for word in re.split(r",(?![^()]*\))", text) if word.strip()]
    try:
        return tuple(read(program, word, item, name) for word in words)
    except Refused:
        if " and " not in words[-1]:
            raise
    words[-1:] = words[-1].rsplit(" and ", 1)
    return tuple(read(program, word, item, name) for word in words)


def read_pair(text: str, unit: str | None) -> tuple[int, int] | None:
    """Two lengths such as `12, 3.5` or `(12in 3.5in)`; or with no unit, two numbers."""
    words = re.split(r"\s*[,;]\s*|\s+(?=[-+.\d])", text.strip().strip("()[]").strip())
    if len(words) != 2:
        return None
    x, y = (parse_length(word, unit) if unit else parse_number(word) for word in words)
    return None if x is None or y is None else (x, y)


def cards_of_kind(program: Program, kind: int) -> list[int]:
    return _of_kind(program, chain(*program.sections.values()), kind)


def _of_kind(program: Program, cards: Iterable[int], kind: int) -> list[int]:
    return [card for card in cards if kind in program.card_kind(card).lineage]


def card_named(program: Program, text: str, cards: list[int], what: str) -> int:
    wanted = fold(text)
    for card in cards:
        if fold(program.card_name(card)) == wanted:
            return card
    raise unknown(what, text.strip(), [*map(program.card_name, cards)])
