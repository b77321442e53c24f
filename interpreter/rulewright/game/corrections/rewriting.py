"""Edits the text of a save's packs by the spans of their syntax trees."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import count

from rulewright.compiler import Model, analyse
from rulewright.diagnostics import Excerpt, Report, Source, Span
from rulewright.game.rules import Rules, Sources, TolerantReport, restored
from rulewright.packs import Items, Mapping, Node, Pack, Scalar, restore, rule_text, snapshot
from rulewright.syntax import parse, tree


class Rewrite:
    """Spans are those of the text as it was, however many edits are made. They must not overlap."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._reading = _read(json.dumps(sources))
        # `nodes` has every node of every rule but the examples, which a save never runs.
        self.stack, self.nodes = self._reading.stack, self._reading.nodes
        self._edits: dict[Source, list[tuple[int, int, str]]] = defaultdict(list)
        self._tests: dict[tree.Modify | tree.Moment, list[str]] = defaultdict(list)
        self._added: dict[tuple[Pack, str], str] = defaultdict(str)
        self._numbers = count(1)

    @property
    def model(self) -> Model | None:
        """The checked packs, for a correction that needs types. It may hold mistakes."""
        model = self._reading.model
        is_cut_short = any(found.code == "too-complex" for found in model.report.diagnostics)
        return None if self.stack.incomplete or is_cut_short else model

    @cached_property
    def at(self) -> dict[Span, tree.Node]:
        """The innermost node of each span, which is how to get back from a checked one."""
        return {node.span: node for node in self.nodes}

    def around(self, span: Span) -> list[tree.Node]:
        """The nodes that a span lies within, the innermost first."""
        start, end = span[1:3], span[3:]
        nearby = reversed(self._by_source[span.source])
        return [node for node in nearby if node.span[1:3] <= start and end <= node.span[3:]]

    @cached_property
    def _by_source(self) -> dict[Source, list[tree.Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            found[node.span.source].append(node)
        return found

    def fresh_name(self, word: str) -> str:
        return f"as_saved_{word}_{next(self._numbers)}"

    def replace(self, span: Span, text: str) -> None:
        start = _offset(span.source, span.line, span.column)
        end = _offset(span.source, span.end_line, span.end_column)
        # A YAML alias leads to one text twice. Insertions may well be alike, as brackets are.
        if start == end or (start, end, text) not in self._edits[span.source]:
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

    def wrap(self, span: Span, opening: str, closing: str) -> None:
        self.insert_before(span, opening)
        self.insert_after(span, closing)

    def isolate(self, span: Span) -> None:
        """Has an expression worked out by itself, whatever its surroundings would make of it."""
        self.wrap(span, "first([", "])")

    def start_lines(self, statement: Span, lines: Sequence[str] = ()) -> str:
        """Puts a statement on a line of its own, after these. Gives the break for more lines."""
        before = statement.source.line(statement.line)[: statement.column - 1]
        is_shared = bool(before.strip())
        new_line = "\n" + " " * (len(before) - len(before.lstrip()) + is_shared)
        self.insert_before(statement, new_line.join([*[""] * is_shared, *lines, ""]))
        return new_line

    def require(self, rule: tree.Modify | tree.Moment, test: str) -> None:
        """Adds a test to a rule's condition, ahead of its own."""
        self._tests[rule].append(test)

    def add_file(self, pack: Pack, text: str, ending: str = "rules") -> None:
        """Gives a pack more rules, or more YAML, after all that it has."""
        self._added[pack, ending] += text

    def add_to_game(self, rules: str) -> None:
        """Adds rules whose names every pack can see."""
        for pack in self.stack.packs:
            if not pack.ancestors:
                self.add_file(pack, rules)

    def insert_line_before(self, first: Span, header: Span, text: str) -> None:
        """Starts a block with a new line, even a block that shares the line of its header."""
        before = first.source.line(first.line)[: first.column - 1]
        if before.strip():
            indent = "\n" + " " * (header.column + 1)
            self.insert_before(first, indent + text + indent)
        else:
            self.insert_before(first, f"{text}\n{before}")

    def sources(self) -> Sources:
        while self._tests:
            self._write_tests(*self._tests.popitem())
        if not self._edits and not self._added:
            return self._sources
        edited = snapshot(self.stack)
        for saved, pack in zip(edited["packs"], self.stack.packs, strict=True):
            saved["files"] = [[name, self._text(source)] for name, source in pack.files.items()]
            for (owner, ending), text in self._added.items():
                if owner is pack:
                    saved["files"].append([f"as-saved-{len(saved['files'])}.{ending}", text])
        return edited

    def _write_tests(self, rule: tree.Modify | tree.Moment, tests: list[str]) -> None:
        joined = " and ".join(f"({test})" for test in tests)
        if rule.condition is None:
            last = rule.amount if isinstance(rule, tree.Modify) else rule.pattern
            self.insert_after(last.span, f" if {joined}")
            return
        span = rule.condition.span
        before = span.source.text[: _offset(span.source, span.line, span.column)]
        word = "" if before.split()[-1] == "if" else "if "  # `during` needs none
        self.wrap(span, f"{word}{joined} and (", ")")

    def _text(self, source: Source) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits.get(source, ()), key=lambda edit: edit[:2]):
            pieces += [source.text[done:start], text]
            done = end
        return "".join([*pieces, source.text[done:]])


def one_line(span: Span) -> str:
    """An expression's text, to be written somewhere else."""
    return f"({' '.join(map(str.strip, span.text.splitlines()))})"


def between(first: Span, second: Span) -> Span:
    return Span(first.source, first.end_line, first.end_column, second.line, second.column)


def compiled(sources: Sources) -> Rules:
    """Builds on what the corrections have already read and checked."""
    return restored(sources, lambda _: _read(json.dumps(sources)).model)


class _Reading:
    def __init__(self, sources: Sources) -> None:
        self._report = TolerantReport()
        self.stack = restore(sources, self._report)

    @cached_property
    def model(self) -> Model:
        return analyse(self.stack, self._report, examples=False, advice=False)

    @cached_property
    def nodes(self) -> list[tree.Node]:
        report, nodes = Report(), list[tree.Node]()
        for pack in self.stack.packs:
            blocks = [block for edit in pack.edits for block in _rule_blocks(edit.body, report)]
            for excerpt in (*pack.rules, *blocks):
                nodes += _within(parse(excerpt, report, examples=False))
        return nodes


@lru_cache(maxsize=8)
def _read(sources: str) -> _Reading:
    """Most corrections leave a save alone, so they can share one reading."""
    return _Reading(json.loads(sources))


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


def _within(roots: list[tree.Node]) -> Iterator[tree.Node]:
    """These nodes and all within them, each before its parts."""
    waiting: list[object] = [roots]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tree.Node):
            yield part
            waiting += reversed(vars(part).values())
        elif isinstance(part, (list, tuple)) and type(part) is not Span:
            waiting += reversed(part)
