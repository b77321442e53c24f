"""Reads the manifest's `display:` key. A mistake in it is a warning, and its default is used."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from rulewright.compiler.check.cards import card_fields
from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Report, Span
from rulewright.names import fold, spoken, suggest
from rulewright.packs.nodes import Mapping, Node, Scalar, describe, members
from rulewright.units import UNITS, parse_length

_KEYS = ("badges", "labels", "hide", "cards")
_CARD_KEYS = ("from", "size", "subtitle", "color", "front")
_USUAL_SIZE = (63 * UNITS["mm"], 88 * UNITS["mm"])
_SHORTEST_SIDE, _LONGEST_SIDE = 25 * UNITS["mm"], 280 * UNITS["mm"]


@dataclass(frozen=True)
class Display:
    """Sections and fields are kept by their folded names."""

    badges: tuple[str, ...]  # the sections whose traits are marked on the board
    labels: dict[str, str]
    hidden: tuple[str, ...]
    sections: tuple[str, ...]  # those whose entries are printed as cards
    size: tuple[int, int]
    subtitle: str | None
    color: tuple[str, ...]  # fields to follow from a card to a colour
    front: tuple[str, ...]  # fields and groups, in order; with none, all that a card's YAML gives

    def label(self, field: str) -> str:
        return self.labels.get(fold(field), spoken(field))


def read_display(model: Model, report: Report) -> Display:
    reader = _Reader(report)
    fields = {x.name: x.group for kind in model.kinds for x in card_fields(kind)}
    groups = [group for group in fields.values() if group]
    sections = [kind.section for kind in model.sections.values() if kind.section]
    display = reader.pairs(model.stack.display, "key", _KEYS)
    cards = reader.pairs(display.get("cards"), "key", _CARD_KEYS)
    labels = reader.pairs(display.get("labels"), "field", fields)
    usual = ("cards",) if "cards" in model.sections else ()
    return Display(
        reader.names(display.get("badges"), "section", sections),
        {key: word.text for key, node in labels.items() for word in reader.words(node)},
        reader.names(display.get("hide"), "field", fields),
        reader.names(cards.get("from"), "section", sections) or usual,
        reader.size(cards.get("size"), model.stack.unit),
        next(iter(reader.names(cards.get("subtitle"), "field", fields)), None),
        reader.path(cards.get("color"), fields),
        reader.names(cards.get("front"), "field", [*fields, *groups]),
    )


class _Reader:
    def __init__(self, report: Report) -> None:
        self.report = report

    def warn(self, message: str, span: Span, hint: str | None = None) -> None:
        report = self.report
        report.warning("bad-display", message, span, hint)

    def is_known(self, name: str, span: Span, what: str, known: Collection[str]) -> bool:
        if fold(name) in map(fold, known):
            return True
        self.warn(f"there is no {what} called `{name}`", span, suggest(name, known))
        return False

    def pairs(self, node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
        if isinstance(node, Mapping):
            pairs = node.pairs.values()
            return {fold(k.text): v for k, v in pairs if self.is_known(k.text, k.span, what, known)}
        if node is not None and members(node):
            self.warn(f"`key: value` pairs belong here, but this is {describe(node)}", node.span)
        return {}

    def words(self, node: Node | None) -> list[Scalar]:
        for item in members(node):
            if not isinstance(item, Scalar):
                self.warn(f"a word belongs here, but this is {describe(item)}", item.span)
        return [item for item in members(node) if isinstance(item, Scalar)]

    def names(self, node: Node | None, what: str, known: Collection[str]) -> tuple[str, ...]:
        words = self.words(node)
        return tuple(fold(x.text) for x in words if self.is_known(x.text, x.span, what, known))

    def path(self, node: Node | None, fields: Collection[str]) -> tuple[str, ...]:
        for word in self.words(node)[:1]:
            steps = word.text.split(".")
            if all(self.is_known(step, word.span, "field", fields) for step in steps):
                return tuple(map(fold, steps))
        return ()

    def size(self, node: Node | None, unit: str) -> tuple[int, int]:
        if node is None:
            return _USUAL_SIZE
        sides = [parse_length(x.text, unit) if isinstance(x, Scalar) else 0 for x in members(node)]
        fitting = [side for side in sides if side and _SHORTEST_SIDE <= side <= _LONGEST_SIDE]
        if len(fitting) == len(sides) == 2:
            return fitting[0], fitting[1]
        message = "a card's size is a width and a height, each from 25mm to 280mm"
        self.warn(message, node.span, "for example, `size: [63mm, 88mm]`")
        return _USUAL_SIZE
