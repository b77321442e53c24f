"""Edits the text of a save's packs by the spans of their syntax trees."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache

from rulewright.diagnostics import Excerpt, Report, Source, Span
from rulewright.game.rules import Sources
from rulewright.packs import Items, Mapping, Node, Scalar, Stack, restore, rule_text, snapshot
from rulewright.syntax import parse, tree


class Rewrite:
    """Spans are those of the text as it was, however many edits are made. They must not overlap."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        # `nodes` has every node of every rule but the examples, which a save never runs.
        self.stack, self.nodes = _read(json.dumps(sources))
        self._edits: dict[Source, list[tuple[int, int, str]]] = defaultdict(list)

    def replace(self, span: Span, text: str) -> None:
        start = _offset(span.source, span.line, span.column)
        end = _offset(span.source, span.end_line, span.end_column)
        self._edits[span.source].append((start, end, text))

    def scalars(self) -> Iterator[tuple[str | None, Scalar]]:
        """Each value in the packs' entries and teams with its key, and each key with none."""
        for pack in self.stack.packs:
            teams = pack.manifest.get("teams") if pack.manifest else None
            for node in (*(edit.body for edit in pack.edits), *filter(None, [teams])):
                yield from _scalars(node, "")

    def replace_scalar(self, scalar: Scalar, text: str) -> None:
        self.replace(scalar.span, json.dumps(text, ensure_ascii=False))

    def insert_before(self, span: Span, text: str) -> None:
        self.replace(span._replace(end_line=span.line, end_column=span.column), text)

    def insert_after(self, span: Span, text: str) -> None:
        self.replace(span._replace(line=span.end_line, column=span.end_column), text)

    def insert_line_before(self, first: Span, header: Span, text: str) -> None:
        """Starts a block with a new line, even a block that shares the line of its header."""
        before = first.source.line(first.line)[: first.column - 1]
        if before.strip():
            indent = "\n" + " " * (header.column + 1)
            self.insert_before(first, indent + text + indent)
        else:
            self.insert_before(first, f"{text}\n{before}")

    def sources(self) -> Sources:
        if not self._edits:
            return self._sources
        edited = snapshot(self.stack)
        for saved, pack in zip(edited["packs"], self.stack.packs, strict=True):
            saved["files"] = [[name, self._text(source)] for name, source in pack.files.items()]
        return edited

    def _text(self, source: Source) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(set(self._edits.get(source, ()))):
            pieces += [source.text[done:start], text]
            done = end
        return "".join([*pieces, source.text[done:]])


@lru_cache(maxsize=4)
def _read(sources: str) -> tuple[Stack, list[tree.Node]]:
    """Most corrections leave a save alone, so they can share one reading."""
    report = Report()
    stack, nodes = restore(json.loads(sources), report), list[tree.Node]()
    for pack in stack.packs:
        blocks = [block for edit in pack.edits for block in _rule_blocks(edit.body, report)]
        for excerpt in (*pack.rules, *blocks):
            nodes += _within(parse(excerpt, report, examples=False))
    return stack, nodes


def _rule_blocks(node: Node, report: Report) -> Iterator[Excerpt]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _rule_blocks(item, report)
    elif isinstance(node, Mapping):
        for key, (_, value) in node.pairs.items():
            if key != "rules":
                yield from _rule_blocks(value, report)
            elif excerpt := rule_text(value, report):
                yield excerpt


def _scalars(node: Node, key: str) -> Iterator[tuple[str | None, Scalar]]:
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, Items):
        for item in node.items:
            yield from _scalars(item, key)
    else:
        for folded, (written, value) in node.pairs.items():
            if folded != "name":  # An entry that is named by its key has no `name` written.
                yield None, written
            if folded not in ("rules", "examples"):
                yield from _scalars(value, folded)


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
