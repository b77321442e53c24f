"""What a card says, as plain text in a few shapes. Every layout is made from these."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.packs.pictures import Picture

Pair = tuple[str, str]  # a label and a value


class Stats(NamedTuple):
    pairs: list[Pair]


class Line(NamedTuple):
    label: str
    text: str


class PartLine(NamedTuple):
    name: str
    values: list[str]  # one for each column, or none at all
    notes: str  # its other fields, and the traits that it bears in turn
    text: str  # if that is only a few words


class PartList(NamedTuple):
    label: str
    columns: list[str]
    rows: list[PartLine]


Block = Stats | Line | PartList


class Explanation(NamedTuple):
    name: str
    notes: str  # its fields, unless the front has them
    text: str


class Face(NamedTuple):
    title: str
    subtitle: str
    color: str  # dark enough for white type
    accent: str  # the same hue, light enough for black type
    art: Picture | None
    front: list[Block]
    text: str
    back: list[Explanation]
    span: Span


class Entry(NamedTuple):
    """A card or trait by itself, without what it bears."""

    name: str
    title: str  # with its parameters
    text: str
    stats: list[Pair]
