"""Edits the text of a save's packs by the spans of their syntax trees, for `corrections`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields

from rulewright.diagnostics import Excerpt, Report, Source, Span
from rulewright.game.rules import Sources
from rulewright.packs import Items, Mapping, Node, restore, rule_text, snapshot
from rulewright.syntax import parse, tree


class Rewrite:
    """Spans are those of the text as it was, however many edits are made. They must not overlap."""

    def __init__(self, sources: Sources) -> None:
        self._sources, self._report = sources, Report()
        self.stack = restore(sources, self._report)
        self._edits: dict[Source, list[tuple[int, int, str]]] = defaultdict(list)

    def nodes(self) -> Iterator[tree.Node]:
        """Every node of every rule, in files and in entries. A save never runs its examples."""
        for pack in self.stack.packs:
            blocks = [block for edit in pack.edits for block in self._rule_blocks(edit.body)]
            for excerpt in (*pack.rules, *blocks):
                yield from _within(parse(excerpt, self._report, examples=False))

    def _rule_blocks(self, node: Node) -> Iterator[Excerpt]:
        if isinstance(node, Items):
            for item in node.items:
                yield from self._rule_blocks(item)
        elif isinstance(node, Mapping):
            for key, (_, value) in node.pairs.items():
                if key != "rules":
                    yield from self._rule_blocks(value)
                elif excerpt := rule_text(value, self._report):
                    yield excerpt

    def replace(self, span: Span, text: str) -> None:
        start = _offset(span.source, span.line, span.column)
        end = _offset(span.source, span.end_line, span.end_column)
        self._edits[span.source].append((start, end, text))

    def insert_before(self, span: Span, text: str) -> None:
        self.replace(span._replace(end_line=span.line, end_column=span.column), text)

    def insert_after(self, span: Span, text: str) -> None:
        self.replace(span._replace(line=span.end_line, column=span.end_column), text)

    def sources(self) -> Sources:
        if not self._edits:
            return self._sources
        edited = snapshot(self.stack)
        for saved, pack in zip(edited["packs"], self.stack.packs, strict=True):
            saved["files"] = [[name, self._text(source)] for name, source in pack.files.items()]
        return edited

    def _text(self, source: Source) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits.get(source, ())):
            pieces += [source.text[done:start], text]
            done = end
        return "".join([*pieces, source.text[done:]])


def _offset(source: Source, line: int, column: int) -> int:
    return sum(len(source.line(number)) + 1 for number in range(1, line)) + column - 1


def _within(part: object) -> Iterator[tree.Node]:
    if isinstance(part, tree.Node):
        yield part
        for field in fields(part):
            yield from _within(getattr(part, field.name))
    elif isinstance(part, list | tuple) and not isinstance(part, Span):
        for item in part:
            yield from _within(item)
