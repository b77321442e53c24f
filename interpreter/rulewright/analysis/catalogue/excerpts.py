"""Cuts declarations and YAML entries out of their files, as their authors wrote them."""

import json
import re
from functools import lru_cache
from textwrap import dedent, indent

from rulewright.diagnostics import Source, Span
from rulewright.packs import Entry, Items, Mapping, Node, Scalar
from rulewright.packs.merge import as_written
from rulewright.packs.nodes import Row

_NOTES = ("source:", "ruling:", "assumption:")
_STRING_OR_ASIDE = re.compile(r'("(?:[^"\\]|\\.)*")|#.*|\s+')


@lru_cache(maxsize=256)
def _lines(source: Source) -> list[str]:
    return source.text.split("\n")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def block_at(span: Span) -> Span:
    """The whole lines of a span, and the deeper-indented ones that follow them."""
    lines = _lines(span.source)
    first = min(span.line, len(lines))
    last = min(max(span.end_line, first), len(lines))
    for number, line in enumerate(lines[last:], last + 1):
        if line.strip() and _depth(line) <= _depth(lines[first - 1]):
            break
        last = number if line.strip() else last
    return Span(span.source, first, 1, last, len(lines[last - 1]) + 1)


def holds(outer: Span, inner: Span) -> bool:
    start, end = (outer.line, outer.column), (outer.end_line, outer.end_column)
    return outer.source is inner.source and start <= (inner.line, inner.column) <= end


def written(span: Span) -> str:
    return dedent(block_at(span.unquoted).text)


def written_from(span: Span) -> str:
    """Like `written`, without what stands before it on its line."""
    first, *rest = block_at(span).text.split("\n")
    return dedent("\n".join([" " * _depth(first) + first[span.column - 1 :], *rest]))


def one_line(span: Span) -> str:
    return " ".join(span.unquoted.text.split())


def first_line(span: Span) -> str:
    """The line that a declaration starts on, with dots if there is more of it."""
    line, *rest = span.unquoted.text.split("\n")
    return line.strip() + " ..." * bool(rest)


def rule_lines(text: str) -> list[str]:
    """What rules say, without their comments, notes, empty lines and habits of spacing."""
    lines, depths, is_note = [], [-1], False
    for line in text.split("\n"):
        code = _STRING_OR_ASIDE.sub(lambda found: found[1] or " ", line).strip()
        is_note = code.startswith(_NOTES) or (is_note and code.startswith('"'))
        if code and not is_note:
            depths = [*(depth for depth in depths if depth < _depth(line)), _depth(line)]
            lines.append("  " * (len(depths) - 2) + code)
    return lines


def comment_above(span: Span) -> str:
    """The comment that stands directly over a declaration, as a sentence."""
    found: list[str] = []
    span = span.unquoted
    for line in reversed(_lines(span.source)[: span.line - 1]):
        if line.lstrip().startswith("#"):
            found.insert(0, line.lstrip().lstrip("#").strip())
        elif not line.lstrip().startswith(_NOTES):
            break
    return " ".join(found)


def entry_source(entry: Entry) -> str:
    """YAML that would define the entry, followed by each patch that was made to it."""
    layers = [layer for _, layer in entry.layers]
    if any(isinstance(layer, Row) for layer in layers):
        return f"{entry.section}:\n  - {indent(_as_block(as_written(layers)), '    ').lstrip()}"
    blocks = []
    for place, (pack, layer) in enumerate(entry.layers):
        block = f"{entry.section}:\n{indent(_layer_source(entry, layer), '  ')}"
        blocks.append(
            f"# {pack.name} then changes it:\npatch:\n{indent(block, '  ')}" if place else block
        )
    return "\n\n".join(blocks)


def _layer_source(entry: Entry, layer: Mapping) -> str:
    span = layer.span
    lead = span.source.line(span.line)[: span.column - 1]
    body = dedent(" " * len(lead) + span.text).rstrip() if layer.pairs else "{}"
    name = layer.get("name")
    if name is not None and holds(span, name.span):
        return "- " + indent(body, "  ").lstrip()
    title = entry.span.text or entry.name
    if body.startswith("{") and "\n" not in body:
        return f"{title}: {body}"
    return f"{title}:\n{indent(body, '  ')}"


def flowing(node: Node) -> str:
    """A YAML value on one line."""
    if isinstance(node, Items):
        return "[" + ", ".join(map(flowing, node.items)) + "]"
    if isinstance(node, Mapping):
        pairs = (f"{key.text}: {flowing(value)}" for key, value in node.pairs.values())
        return "{" + ", ".join(pairs) + "}"
    return " ".join(node.text.split())


def as_yaml(node: Node) -> str:
    """Like `flowing`, but with the quotes that it needs to be read again."""
    if isinstance(node, Items):
        return "[" + ", ".join(map(as_yaml, node.items)) + "]"
    if isinstance(node, Mapping):
        pairs = (f"{as_yaml(key)}: {as_yaml(value)}" for key, value in node.pairs.values())
        return "{" + ", ".join(pairs) + "}"
    if node.is_null:
        return "null"
    text = node.text.strip()
    is_plain = re.fullmatch(r"[-+]?\w[\w &'./()+-]*", text) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _as_block(node: Mapping) -> str:
    lines = []
    for key, value in node.pairs.values():
        if isinstance(value, Scalar) and key.text in ("rules", "add", "examples"):
            lines.append(f"{key.text}: |\n{indent(value.text.strip(), '  ')}")
        elif isinstance(value, Mapping) and value.pairs:
            lines.append(f"{as_yaml(key)}:\n{indent(_as_block(value), '  ')}")
        else:
            lines.append(f"{as_yaml(key)}: {as_yaml(value)}")
    return "\n".join(lines)
