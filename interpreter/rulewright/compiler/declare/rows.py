"""Gives each row of a sheet the keys that its entry would have in YAML, now that kinds are known.

A row for a required pack's entry keeps only what differs from that entry, so that it is a patch
like any other: it agrees with other mods, and only real changes are listed as the mod's.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.compiler.declare.cells import read_cell
from rulewright.compiler.declare.columns import Column, Columns, Form, Path
from rulewright.compiler.model.symbols import Model
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Related, Report, Span
from rulewright.names import closest, fold
from rulewright.packs import Entry, Items, Mapping, Node, Pack, Scalar, item_name, limits, members
from rulewright.packs.layering import report_clashes
from rulewright.packs.merge import as_written, value_at
from rulewright.packs.nodes import Row, is_blank, key_of, shown

_REMARKS = re.compile("(note|comment|remark)s?|todo")


def read_rows(model: Model) -> bool:
    """Whether they could all be read. If not, checking on would only find what follows."""
    stack, rows = model.stack, _Rows(model)
    for key, entries in stack.sections.items():
        for entry in entries.values() if key in model.sections else ():
            for place, (pack, layer) in enumerate(entry.layers):
                if isinstance(layer, Row) and rows.report.count <= limits.MESSAGES:
                    kind = model.view(entry.home).section(key) or model.sections[key]
                    rows.read(layer, kind, entry, pack, is_patch=place > 0)
    stack.changes = [
        change._replace(paths=rows.patched.get(change.span, change.paths))
        for change in stack.changes
        if rows.patched.get(change.span) != ()
    ]
    for found in rows.report.diagnostics:
        model.report.add(found)
    return not rows.report.failed


@dataclass
class _Tree:
    """A row's cells by their paths, filled or not."""

    heading: Scalar
    span: Span
    form: Form = Form()  # noqa: RUF009 (a tuple)
    value: Node | None = None
    below: dict[str | int, _Tree] = field(default_factory=dict)


class _Rows:
    def __init__(self, model: Model) -> None:
        self.model, self.report, self.columns = model, Report(), Columns(model)
        self.meanings: dict[Scalar, Column | None] = {}
        self.patched: dict[Span, tuple[str, ...]] = {}  # the fields that each row changes

    def read(self, row: Row, kind: Kind, entry: Entry, pack: Pack, is_patch: bool) -> None:
        earlier = [layer for own, layer in entry.layers if own.name in pack.ancestors]
        before = as_written(earlier if is_patch else [])
        given = self.fields(row, kind)
        has_parent = given[("like",)].value if ("like",) in given else before.get("like")
        is_patched = not is_patch and len(entry.layers) > 1
        needed = {own.name for own in kind.card_fields() if kind.default_of(own).default is None}
        for path, cells in given.items():
            old = value_at(before, path)
            new = self.node(cells, old)
            if new is None and path[-1] in needed and not has_parent and not is_patched:
                message = f"{entry.name} has no `{path[-1]}`"
                self.report.error("missing-field", message, cells.span, "write `-` for a dash")
            if is_patch and _is_same(old, new):
                continue
            if is_patch:
                row.overrides[path] = cells.span
            if new is not None:
                _put(row, path, cells.heading.span, new)
        if is_patch:
            row.pairs.pop("name", None)
            report_clashes(entry, pack, row, self.report)
            self.patched[row.span] = tuple(map(".".join, row.overrides))

    def fields(self, row: Row, kind: Kind) -> dict[tuple[str, ...], _Tree]:
        """The cells of each field or key that has a column."""
        keys = {column.path: column for column in self.columns.keys_of(kind).values()}
        found: dict[tuple[str, ...], _Tree] = {}
        taken: dict[Path, Scalar] = {}
        for heading, cell in row.cells:
            column = self.meaning(heading, kind)
            if column is None or column.path == ("name",):
                continue
            if (first := taken.setdefault(column.path, heading)) is not heading:
                related = [Related(first.span, "the first is here")]
                message = f"two columns give {shown(heading.text)}"
                self.report.error("bad-column", message, heading.span, "keep one of them", related)
            length = 2 if column.path[:2] in keys else 1
            top = column.keys[:length]
            form = keys[top].form if top in keys else Form()
            tree = found.setdefault(top, _Tree(heading, cell.span, form))
            for step in column.path[length:]:
                tree = tree.below.setdefault(
                    step, _Tree(heading, cell.span, self.below(tree, step))
                )
            if cell.text:
                tree.value, tree.span = read_cell(cell, column.form, self.report), cell.span
        return found

    def below(self, tree: _Tree, step: str | int) -> Form:
        if isinstance(step, int):
            return tree.form.inner
        column = self.columns.keys_of(tree.form.kind).get(step)
        return column.form if column else Form()

    def meaning(self, heading: Scalar, kind: Kind) -> Column | None:
        if heading not in self.meanings:
            column = self.columns.find(heading.text, kind)
            if column is None and fold(heading.text) in self.parameters:
                column = Column((heading.text,), Form())
            elif column is None and not _REMARKS.fullmatch(fold(heading.text)):
                self.report_unknown(heading, kind)
            self.meanings[heading] = column
        return self.meanings[heading]

    @cached_property
    def parameters(self) -> set[str]:
        """What looks like a field in the rules of some entry. Those are not declared yet."""
        texts = []
        for edit in (edit for pack in self.model.stack.packs for edit in pack.edits):
            rules = edit.body.get("rules")
            blocks = rules.values() if isinstance(rules, Mapping) else members(rules)
            if isinstance(edit.body, Row):
                blocks = [cell for top, cell in edit.body.cells if "rules" in fold(top.text)]
            texts += [block.text for block in blocks if isinstance(block, Scalar)]
        return set(map(fold, re.findall(r"^(\w+) *[:=]", "\n".join(texts), re.MULTILINE)))

    def report_unknown(self, heading: Scalar, kind: Kind) -> None:
        known = [*self.columns.keys_of(kind)]
        if start := re.match(r".*\d\W*", heading.text):
            part = self.columns.find(start[0], kind)
            inner = self.columns.keys_of(part.form.kind) if part and part.form.kind else {}
            known += [start[0] + key for key in inner]
        meant = closest(heading.text, known)
        hint = f"did you mean `{meant}`?" if meant else "for a column of notes, put `#` in front"
        message = f"`{kind.section}` have no {shown(heading.text)}"
        self.report.error("bad-column", message, heading.span, hint)

    def node(self, tree: _Tree, old: Node | None) -> Node | None:
        """What some cells say together, or None if they are all empty."""
        if tree.form.depth:
            items = [self.item(tree.below[place], old) for place in sorted(tree.below)]
            if not any(items):
                return tree.value
            return Items(tree.span, [*members(tree.value), *filter(None, items)])
        pairs = {}
        for key, inner in tree.below.items():
            if node := self.node(inner, old.get(str(key)) if isinstance(old, Mapping) else None):
                pairs[key_of(str(key))] = (Scalar(inner.heading.span, str(key)), node)
        if not pairs:
            return tree.value
        span = next(iter(pairs.values()))[1].span
        if isinstance(tree.value, Scalar) and tree.form.kind and "like" not in pairs:
            pairs = {"like": (Scalar(tree.heading.span, "like"), tree.value)} | pairs
        elif tree.value:
            message = "this cell and the columns for its parts cannot both be filled"
            self.report.error("bad-column", message, tree.value.span, "empty one or the other")
        if isinstance(old, Mapping) and tree.form.kind:  # What has no column stays as it was.
            asked = {"like", *(key_of(str(key)) for key in tree.below)}
            pairs |= {key: pair for key, pair in old.pairs.items() if key not in asked}
        return Mapping(span, pairs)

    def item(self, tree: _Tree, olds: Node | None) -> Node | None:
        new = self.node(tree, None)
        if not isinstance(new, Mapping) or not tree.below:
            return new
        name, kind = item_name(new), tree.form.kind
        if name is None and kind and kind.holder:
            place = tree.below.get("name", tree).span
            hint = "give its name; to take it away, empty all of its cells"
            self.report.error("bad-entry", f"this {kind.name} has no name", place, hint)
        namesakes = (old for old in members(olds) if name and item_name(old) == name)
        return self.node(tree, next(namesakes, None))


def _put(row: Row, path: tuple[str, ...], heading: Span, value: Node) -> None:
    place: Node = row
    if len(path) > 1:
        group = Scalar(row.span, path[0]), Mapping(row.span)
        place = row.pairs.setdefault(key_of(path[0]), group)[1]
    assert isinstance(place, Mapping)
    place.pairs[key_of(path[-1])] = (Scalar(heading, path[-1]), value)


def _is_same(old: Node | None, new: Node | None) -> bool:
    """Whether a cell is as `export` wrote it."""
    if isinstance(old, Items) or isinstance(new, Items):
        olds, news = members(old), members(new)
        return old is not None and len(olds) == len(news) and all(map(_is_same, olds, news))
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return all(_is_same(old.get(key), new.get(key)) for key in old.pairs | new.pairs)
    if isinstance(old, Scalar) and isinstance(new, Scalar):
        return old.text.strip() == new.text.strip() or (is_blank(old) and is_blank(new))
    return old is new
