"""What a sheet's heading means for a kind: the keys that it stands for, and what its cells hold.

`move`, `stats.move` and the label that cards print are one column. A number picks an item of a
list, as in `kit 2 dice`, and dots lead through keys that no kind declares: `variants.Cover.text`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rulewright.compiler.declare.entries import NOTE_KEYS
from rulewright.compiler.model.symbols import Field, Model
from rulewright.compiler.model.types import (
    LENGTH,
    NUMBER,
    POINT,
    PRIMITIVES,
    SQUARE,
    TEXT,
    Kind,
    Type,
)
from rulewright.names import fold
from rulewright.packs import Mapping, Scalar
from rulewright.syntax import tree

Path = tuple[str | int, ...]  # keys, and places in lists
RULE_KEYS = ("rules", "examples")
TEXT_KEYS = ("name", "text", "art", "text_only", *NOTE_KEYS, *RULE_KEYS)
_LONGEST_HEADING = 200


class Form(NamedTuple):
    """What a cell holds: `depth` lists around an item. Its type is None if not declared."""

    item: Type | None = None
    depth: int = 0
    holds_notes: bool = False  # several texts, with an empty line between them

    @property
    def inner(self) -> "Form":
        return Form(self.item, self.depth - 1)

    @property
    def is_text(self) -> bool:
        return self.item is TEXT and not self.depth

    @property
    def kind(self) -> Kind | None:
        return self.item if isinstance(self.item, Kind) and not self.depth else None


class Column(NamedTuple):
    path: Path
    form: Form

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(map(str, self.path))


class Columns:
    def __init__(self, model: Model) -> None:
        self.model = model
        labels = model.stack.display and model.stack.display.get("labels")
        self.labels = labels if isinstance(labels, Mapping) else None
        self._keys: dict[Kind | None, dict[str, Column]] = {}
        self.find = cache(self._find)  # A heading can be cut in many ways.

    def keys_of(self, kind: Kind | None) -> dict[str, Column]:
        """What an entry of this kind may give, by its plainest heading."""
        if kind not in self._keys:
            keys = {key: Column((key,), Form(TEXT, 0, key in NOTE_KEYS)) for key in TEXT_KEYS}
            keys |= {key: Column((key,), Form()) for key in ("like", "again", "variants")}
            keys["counted"] = Column(("counted",), Form(self.model.thing, 1))
            for field in self._fields(kind) if kind else ():
                path = (field.group, field.name) if field.group else (field.name,)
                is_taken = field.group and field.name in keys
                keys[" ".join(path) if is_taken else field.name] = Column(path, self.form_of(field))
            self._keys[kind] = keys
        return self._keys[kind]

    def _fields(self, kind: Kind) -> list[Field]:
        """With those of narrower kinds, which a part has if it is `like` one of their entries."""
        fields = kind.card_fields()
        names = {field.name for field in fields}
        narrower = (x for x in self.model.kinds if x.is_a(kind) and not x.is_entry)
        others = {field.name: field for other in narrower for field in other.card_fields()}
        return fields + [field for name, field in others.items() if name not in names]

    def form_of(self, field: Field) -> Form:
        if field.declared is None:
            return Form(None, int(isinstance(field.default, tree.ListOf)))
        name, depth = field.declared.name, field.declared.depth
        item = PRIMITIVES.get(name.text) or self.model.view(name.span).type(name.text)
        if item in (POINT, SQUARE):
            return Form(LENGTH if item is POINT else NUMBER, depth + 1)
        return Form(item, depth)

    def _find(self, heading: str, kind: Kind | None) -> Column | None:
        for first, rest in _splits(heading[:_LONGEST_HEADING]):
            column = self._named(fold(first), kind)
            if column and (inner := self._within(column, rest)):
                return Column(column.path + inner.path, inner.form)
        return None

    def _named(self, key: str, kind: Kind | None) -> Column | None:
        keys = self.keys_of(kind)
        for heading, column in keys.items():
            if key in (fold(heading), fold("".join(column.keys))):
                return column
        for heading, column in keys.items():
            label = self.labels and self.labels.get(heading)
            if isinstance(label, Scalar) and fold(label.text) == key:
                return column
        return None

    def _within(self, column: Column, rest: str) -> Column | None:
        form = column.form
        if not fold(rest):
            return Column((), form)
        if form.depth and (number := re.match(r"[\W_]*([0-9]{1,3})(?![0-9])", rest)):
            inner = self._within(Column((), form.inner), rest[number.end() :])
            return inner and Column((int(number[1]), *inner.path), inner.form)
        if column.path == ("rules",):
            return Column(("add",), form) if fold(rest) == "add" else None
        if form.kind:
            return self.find(rest, form.kind) or _loose(rest)
        if column.path == ("variants",) and rest.startswith("."):
            trait, _, key = rest[1:].partition(".")
            inner = (self.find(key, None) or _loose(f".{key}")) if key else Column((), Form())
            return inner and Column((trait, *inner.path), inner.form)
        return None


def _loose(rest: str) -> Column | None:
    """A key after a dot is taken on trust, since an entry's rules may declare it."""
    return Column((rest[1:],), Form()) if re.fullmatch(r"\.\w+", rest) else None


def _splits(heading: str) -> Iterator[tuple[str, str]]:
    """Each way to cut it between words, the longest start first."""
    yield heading, ""
    for gap in reversed([*re.finditer(r"(?<=[^\W_])[\W_]|(?<=[^\W\d])(?=\d)", heading)]):
        yield heading[: gap.start()], heading[gap.start() :]
