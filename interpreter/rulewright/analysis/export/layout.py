"""Lays a section's entries out for a designer: one to a row, and one value to a cell.

A row is whole, so that it can be sorted, filtered and copied. Parts that are written in place, such
as weapons, get numbered columns. The values are those that are written, before any rule applies.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from rulewright.analysis.catalogue.excerpts import as_yaml
from rulewright.compiler import Model
from rulewright.compiler.declare.columns import RULE_KEYS, TEXT_KEYS, Columns, Form, Path
from rulewright.compiler.model.symbols import Card
from rulewright.compiler.model.types import LENGTH, TRUTH, Kind
from rulewright.engine.errors import Refused
from rulewright.names import fold, spoken
from rulewright.packs import Items, Mapping, Node, Scalar, item_name, limits, members
from rulewright.packs.merge import as_written, value_at, with_value_at
from rulewright.packs.nodes import is_blank

Value = str | Decimal | bool | None  # None is a dash, and "" an empty cell
_MOST_PARTS = 8  # A longer list stays in one cell, an item to a line.
_WHOLE, _DECIMAL = r"0|-?[1-9][0-9]{0,13}", r"-?(0|[1-9][0-9]{0,5})\.[0-9]{0,8}[1-9]"


class Table(NamedTuple):
    section: str
    headings: list[str]
    rows: list[list[Value]]


def table_of(model: Model, section: Kind, cards: Sequence[Card]) -> Table:
    layout = _Layout(model, section)
    written = [layout.written(card) for card in cards]
    rows: list[dict[Path, Value]] = [{} for _ in cards]
    paths: list[Path] = []
    for path, form in layout.fields(written).items():
        nodes = [value_at(entry, path) for entry in written]
        is_spread = _is_spread(nodes, form)
        found: dict[Path, None] = {}
        for row, node in zip(rows, nodes, strict=True):
            cells = dict(layout.cells(node, form, path, is_spread)) if node else {}
            row |= cells
            found |= dict.fromkeys(cells)
        paths += layout.in_order([*found], path, form) or [path] * layout.is_offered(path)
    paths.sort(key=lambda path: _rank(path, any(path in row for row in rows)))
    headings = [layout.heading(path) for path in paths]
    cells_by_row = [[row.get(path, "") for path in paths] for row in rows]
    for card, row in zip(cards, rows, strict=True):
        if any(len(str(value)) >= limits.CELL_LETTERS for value in row.values()):
            raise Refused(
                f"{card.name} has more than the {limits.CELL_LETTERS:,} letters of a cell"
            )
    return Table(section.section or "", headings, cells_by_row)


def _rank(path: Path, is_used: bool) -> int:
    """Numbers come first, then the parts, and last what is long."""
    if path[0] in ("name", "like"):
        return 0
    if path == ("art",):
        return 3
    if path[0] in (*TEXT_KEYS, "counted", "variants"):
        return 5
    return 4 if any(isinstance(step, int) for step in path) else 1 if is_used else 2


def _is_spread(nodes: Sequence[Node | None], form: Form) -> bool:
    """Whether a list has a column, or several, for each of its items."""
    lists = [members(node) for node in nodes]
    has_parts = form.depth > 1 or any(isinstance(x, Mapping) for items in lists for x in items)
    is_short = max(map(len, lists), default=0) <= _MOST_PARTS
    return isinstance(form.item, Kind) and has_parts and is_short


class _Layout:
    def __init__(self, model: Model, section: Kind) -> None:
        self.model, self.section, self.columns = model, section, Columns(model)
        self.keys = self.columns.keys_of(section)
        entries = model.stack.sections.get(fold(section.section or ""), {})
        self.entries = {entry.span: entry for entry in entries.values()}

    def written(self, card: Card) -> Mapping:
        """What the entry itself says. An edit of an inherited list becomes the whole list."""
        own = as_written([layer for _, layer in self.entries[card.span].layers])
        for column in self.keys.values():
            is_edit = column.form.depth and isinstance(value_at(own, column.keys), Mapping)
            if is_edit and (whole := value_at(card.data, column.keys)):
                own = with_value_at(own, column.keys, whole)
        return own

    def fields(self, entries: Sequence[Mapping]) -> dict[tuple[str, ...], Form]:
        """Those of the section, then the ones that only some entry's rules declare."""
        fields = {column.keys: column.form for column in self.keys.values()}
        known = {fold(path[0]) for path in fields}
        for key, (word, _) in (pair for entry in entries for pair in entry.pairs.items()):
            if key not in known:
                known.add(key)
                fields[word.text,] = Form()
        return fields

    def is_offered(self, path: tuple[str, ...]) -> bool:
        """Whether it has a column even if no entry fills it."""
        own = (x for x in self.section.card_fields() if x.pack is not self.model.prelude)
        return path in (("name",), ("art",)) or any(field.name == path[-1] for field in own)

    def cells(
        self, node: Node, form: Form, path: Path, is_spread: bool
    ) -> Iterator[tuple[Path, Value]]:
        if isinstance(node, Mapping) and not form.depth and self.has_columns(node, form, path):
            known = {} if path == ("variants",) else self.columns.keys_of(form.kind)
            keys = {fold(name): (name, column.form) for name, column in known.items()}
            if form.kind and form.kind.holder and item_name(node) is None:
                yield (*path, "name"), form.kind.name
            for key, (word, inner) in node.pairs.items():
                name, own = keys.get(key, (word.text, form if path[-1] == "rules" else Form()))
                place = path if key == "like" and form.kind else (*path, name)
                yield from self.cells(inner, own, place, False)
        elif form.depth and members(node) and (is_spread or _has_rules(node)):
            for number, item in enumerate(members(node), 1):
                yield from self.cells(item, form.inner, (*path, number), False)
        else:
            is_item = isinstance(path[-1], int)
            yield path, "[]" if is_item and form.depth and not members(node) else _value(node, form)

    def has_columns(self, node: Mapping, form: Form, path: Path) -> bool:
        """Whether each of its keys can have a column. If not, it is YAML in one cell."""
        if not node.pairs.keys() - {"like"}:
            return False
        if path[-1] == "rules":
            return True
        if path == ("variants",):
            return all("." not in word.text for word, _ in node.pairs.values())
        if form.kind is None and (path[0] != "variants" or len(path) > 2):
            return False
        known = self.columns.keys_of(form.kind)
        forms = {fold(name): column.form for name, column in known.items()}
        groups = {fold(column.keys[0]) for column in known.values() if len(column.keys) > 1}
        return not any(
            key in groups
            or (key in forms and forms[key].depth and isinstance(inner, Mapping))
            or (key not in forms and not word.text.isidentifier())
            for key, (word, inner) in node.pairs.items()
        )

    def in_order(self, paths: list[Path], field: Path, form: Form) -> list[Path]:
        """Each item of a list gets the same columns, so that one can be moved to another place."""
        kind = form.item if isinstance(form.item, Kind) else None
        declared = [field.name for field in kind.card_fields()] if kind else []
        order = {key: place for place, key in enumerate(["name", *declared])}
        rests = [path[len(field) :] for path in paths]
        numbers = sorted({rest[0] for rest in rests if rest and isinstance(rest[0], int)})
        keys = [*dict.fromkeys(rest[bool(numbers) :] for rest in rests if rest or not numbers)]
        keys.sort(key=lambda rest: order.get(str(rest[0]), len(order)) if rest else -1)
        if not numbers:
            return [(*field, *rest) for rest in keys]
        return [field] * (field in paths) + [(*field, n, *rest) for n in numbers for rest in keys]

    def heading(self, path: Path) -> str:
        """The plainest that reads back as this path."""
        named = {column.path: name for name, column in self.keys.items()}
        length = 2 if path[:2] in named else 1
        if path[:length] not in named:
            return str(path[0])
        words = spoken(named[path[:length]])
        for end in range(length + 1, len(path) + 1):
            step = str(path[end - 1])
            plain = self.columns.find(f"{words} {step}", self.section)
            words += f" {spoken(step)}" if plain and plain.path == path[:end] else f".{step}"
        return words


def _has_rules(node: Node) -> bool:
    """Rules need a cell of their own."""
    if isinstance(node, Mapping):
        return any(key in RULE_KEYS for key in node.pairs) or any(map(_has_rules, node.values()))
    return isinstance(node, Items) and any(map(_has_rules, node.items))


def _value(node: Node, form: Form) -> Value:
    if is_blank(node) or (form.depth and not members(node)):
        return None
    if form.is_text and not isinstance(node, Mapping):
        return "\n\n".join(note.text.strip() for note in members(node) if isinstance(note, Scalar))
    if isinstance(node, Scalar) and not form.depth:
        if form.item is TRUTH and node.text in ("true", "false"):
            return node.text == "true"
        if re.fullmatch(_WHOLE + f"|{_DECIMAL}" * (form.item is LENGTH), node.text):
            return Decimal(node.text)
    if not form.depth:
        return _item(node, form)
    items = [_item(item, form.inner) for item in members(node)]
    is_long = len(items) > _MOST_PARTS and isinstance(form.item, Kind)
    text = (",\n" if is_long else ", ").join(items)
    return f"[{text}]" if form.depth > 2 else text


def _item(node: Node, form: Form) -> str:
    if form.depth:
        return "[" + ", ".join(_item(item, form.inner) for item in members(node)) + "]"
    if not isinstance(node, Scalar):
        return as_yaml(node)
    outside_brackets = re.sub(r"\([^()]*\)", "", node.text)
    is_word = node.text in ("null", "~", "") and not node.is_null
    if is_word or re.search(r'[][(){},;\n“„]|(^|[\s:])"', outside_brackets):
        return '"' + node.text.replace('"', '""') + '"'
    return node.text or "-"
