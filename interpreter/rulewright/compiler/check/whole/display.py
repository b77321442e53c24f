"""Reads the manifest's `display:` key. A mistake in it is a warning, and its default is used."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from rulewright.compiler.check.entries.scalars import scalar_schema, scalar_value
from rulewright.compiler.model.symbols import Model
from rulewright.compiler.model.types import POINT
from rulewright.diagnostics import Report
from rulewright.names import fold, spoken, suggest
from rulewright.packs.nodes import Mapping, Node, Scalar, describe, members
from rulewright.packs.schema import (
    DASHES,
    PAIRS,
    WORD,
    Mistake,
    Schema,
    choice,
    closed,
    list_of,
    mistakes,
    or_blank,
    or_empty,
)
from rulewright.units import UNITS

_USUAL_SIZE = (63 * UNITS["mm"], 88 * UNITS["mm"])
_SHORTEST_SIDE, _LONGEST_SIDE = 25 * UNITS["mm"], 280 * UNITS["mm"]
PLACEHOLDER = re.compile(r"([^\w{}]{0,3})\{(\w+)(?:\.([1-9]))?\}")  # signs, a field, an item
_SIZE = "a card's size is a width and a height, each from 25mm to 280mm"


@dataclass(frozen=True)
class Display:
    """Sections and fields are kept by their folded names."""

    badges: tuple[str, ...]  # the sections whose traits are marked on the board
    labels: dict[str, str]
    formats: dict[str, str]  # how a field is written, perhaps with others: "{dice}d6+{plus}"
    hidden: tuple[str, ...]
    sections: tuple[str, ...]  # those whose entries are printed as cards
    size: tuple[int, int]
    subtitle: str | None
    color: tuple[str, ...]  # fields to follow from a card to a colour
    front: tuple[str, ...]  # fields and groups, in order; with none, all that a card's YAML gives
    copies: str | None  # the field that says how many of a card there are
    backs_alike: bool  # for cards that are held in a hidden hand

    def label(self, field: str) -> str:
        return self.labels.get(fold(field), spoken(field))


def display_schema(model: Model | None) -> Schema:
    """With no model, any word may be a section or a field."""
    fields = _fields(model) if model else {}
    sections = [kind.section or "" for kind in model.sections.values()] if model else []

    def names(what: str, known: Collection[str]) -> Schema:
        # The long pattern is only compiled for a name that is not spelt as it was declared.
        spelt = choice(known) | {"title": what}
        is_exact = {"anyOf": [{"enum": [*known, *DASHES, None]}, {"type": "array"}]}
        return list_of(WORD | {"if": is_exact, "else": spelt} if model else WORD)

    labels = closed(dict.fromkeys(fields, list_of(WORD))) | {"title": "field"}
    cards = {
        "from": names("section", sections),
        "size": scalar_schema(POINT) | {"errorMessage": _SIZE},
        "subtitle": names("field", fields),
        "color": list_of(WORD),
        "front": names("field", [*fields, *dict.fromkeys(filter(None, fields.values()))]),
        "copies": names("field", fields),
        "backs": list_of(WORD | choice(["explained", "alike"]) | {"title": "sort of back"}),
    }
    keys = {
        "badges": names("section", sections),
        "labels": or_empty(labels if model else PAIRS),
        "formats": or_empty(labels if model else PAIRS),
        "hide": names("field", fields),
        "cards": or_empty(closed(cards)),
    }
    return or_blank(closed(keys))


def read_display(model: Model, report: Report) -> Display:
    display = model.stack.display or Mapping(model.stack.game.span)
    found = mistakes(display, display_schema(model))
    cards = display.get("cards")
    cards = cards if isinstance(cards, Mapping) else Mapping(display.span)
    for mistake in found:
        if mistake.path != ("cards", "size"):
            _warn(mistake, report)
    wrong = {mistake.node for mistake in found}

    def words(node: Node | None) -> list[Scalar]:
        return [word for word in members(node) if isinstance(word, Scalar) and word not in wrong]

    def names(node: Node | None) -> tuple[str, ...]:
        return tuple(fold(word.text) for word in words(node))

    def by_field(node: Node | None) -> dict[str, Scalar]:
        pairs = node.pairs if isinstance(node, Mapping) else {}
        return {key: word for key, (_, value) in pairs.items() for word in words(value)}

    formats = by_field(display.get("formats"))
    return Display(
        names(display.get("badges")),
        {key: word.text for key, word in by_field(display.get("labels")).items()},
        {key: word.text for key, word in formats.items() if _is_format(word, model, report)},
        names(display.get("hide")),
        names(cards.get("from")) or (("cards",) if "cards" in model.sections else ()),
        _size(cards.get("size"), model, report),
        next(iter(names(cards.get("subtitle"))), None),
        next((_path(word, model, report) for word in words(cards.get("color"))), ()),
        names(cards.get("front")),
        next(iter(names(cards.get("copies"))), None),
        "alike" in names(cards.get("backs")),
    )


def _fields(model: Model) -> dict[str, str | None]:
    """Every field's name, with its group."""
    return {field.name: field.group for kind in model.kinds for field in kind.card_fields()}


def _warn(mistake: Mistake, report: Report) -> None:
    what, _, node, schema, _ = mistake
    wanted = "`key: value` pairs belong" if "properties" in schema else "a word belongs"
    message, hint = f"{wanted} here, but this is {describe(node)}", None
    if isinstance(node, Scalar) and (what == "unknown" or "examples" in schema):
        sort = "key" if schema["title"] == PAIRS["title"] else schema["title"]
        message = f"there is no {sort} called `{node.text}`"
        hint = suggest(node.text, schema.get("examples") or schema.get("properties", ()))
    report.warning("bad-display", message, node.span, hint)


def _path(word: Scalar, model: Model, report: Report) -> tuple[str, ...]:
    steps = word.text.split(".")
    return tuple(map(fold, steps)) if _are_fields(steps, word, model, report) else ()


def _is_format(word: Scalar, model: Model, report: Report) -> bool:
    return _are_fields([found[2] for found in PLACEHOLDER.finditer(word.text)], word, model, report)


def _are_fields(names: list[str], word: Scalar, model: Model, report: Report) -> bool:
    fields = _fields(model)
    for name in names:
        if fold(name) not in map(fold, fields):
            message = f"there is no field called `{name}`"
            report.warning("bad-display", message, word.span, suggest(name, fields))
            return False
    return True


def _size(node: Node | None, model: Model, report: Report) -> tuple[int, int]:
    """A schema cannot compare lengths in different units."""
    if node is None:
        return _USUAL_SIZE
    sides = scalar_value(node, POINT, model.pack_of(node.span).unit)
    if sides and all(_SHORTEST_SIDE <= side <= _LONGEST_SIDE for side in sides):
        return sides[0], sides[1]
    report.warning("bad-display", _SIZE, node.span, "for example, `size: [63mm, 88mm]`")
    return _USUAL_SIZE
