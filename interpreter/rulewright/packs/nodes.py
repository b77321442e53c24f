"""YAML as it was written: texts, lists and mappings that remember their place.

A scalar stays text, because only its field knows whether `no`, `010` or `1.10` is a number.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright.diagnostics import Excerpt, Report, Span
from rulewright.names import fold

_NULL_WORDS = frozenset({"", "~", "null", "Null", "NULL"})
_DASHES = frozenset("-\N{EN DASH}\N{EM DASH}")
_LONGEST_SHOWN = 40


@dataclass(frozen=True, eq=False)
class Scalar:
    """One value. `quoted` holds for `|` and `>` blocks too.

    `block` is the text as rules, if it is a `|` block or is written as a dumper writes rules.
    """

    span: Span
    text: str
    quoted: bool = False
    block: Excerpt | None = None
    padded: str | None = None  # the text with the spaces at its ends, if its quotes hold any

    @property
    def is_null(self) -> bool:
        return self.exact in _DASHES or (not self.quoted and self.text in _NULL_WORDS)

    @property
    def exact(self) -> str:
        return self.padded or self.text


@dataclass(frozen=True, eq=False)
class Items:
    span: Span
    items: list[Node] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Mapping:
    """Pairs in written order, by folded key: `Armor Failure` is `armor_failure`."""

    span: Span
    pairs: dict[str, tuple[Scalar, Node]] = field(default_factory=dict)

    def get(self, key: str) -> Node | None:
        pair = self.pairs.get(key_of(key))
        return pair[1] if pair else None

    def values(self) -> list[Node]:
        return [value for _, value in self.pairs.values()]


@dataclass(frozen=True, eq=False)
class Row(Mapping):
    """An entry in a sheet. It has only its name until the compiler has read its cells."""

    cells: list[tuple[Scalar, Scalar]] = field(default_factory=list)  # each with its heading
    overrides: dict[tuple[str, ...], Span] = field(default_factory=dict)
    """The fields of an earlier pack's entry that it empties or gives anew, with their cells."""


Node = Scalar | Items | Mapping


def key_of(text: str) -> str:
    """The folded form of a key. Keys made only of symbols (`+`, `*`) would all fold to nothing."""
    return fold(text) or text.strip()


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_null


def members(node: Node | None) -> list[Node]:
    """A node read as a list: one value is a list of one, and a blank is empty."""
    if node is None or is_blank(node):
        return []
    return list(node.items) if isinstance(node, Items) else [node]


def describe(node: Node) -> str:
    """What a node is, for the end of a message: "..., but this is a list"."""
    if isinstance(node, Items):
        return "a list"
    if isinstance(node, Mapping):
        return "a group of `key: value` pairs"
    return shown(node.text) if node.text.strip() else "empty"


def shown(text: str) -> str:
    """The start of a text, in backticks."""
    words = " ".join(text.split())
    return f"`{words}`" if len(words) <= _LONGEST_SHOWN else f"`{words[:_LONGEST_SHOWN]}...`"


def rule_text(node: Node, report: Report) -> Excerpt | None:
    """The rules in a node, provided that each of their letters can be traced to its column."""
    span = node.span
    if isinstance(node, Scalar) and not node.is_null:
        if node.block is not None:
            return node.block
        start = span.column - 1 + node.quoted
        written = span.source.line(span.line)[start : span.end_column - 1 - node.quoted]
        if span.line == span.end_line and written.replace("\t", " ") == node.text:
            return Excerpt(span.source, node.text, span.line, start)
    message = "rules and examples are written as a `|` block"
    hint = "put `|` after the colon, and the rules on indented lines below it"
    report.error("rules-not-block", message, span, hint)
    return None
