"""Cuts declarations and YAML entries out of their files, as their authors wrote them."""

from functools import lru_cache
from textwrap import dedent, indent

from rulewright.diagnostics import Source, Span
from rulewright.packs import Entry, Items, Mapping, Node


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
    return dedent(block_at(span).text)


def one_line(span: Span) -> str:
    return " ".join(span.text.split())


def first_line(span: Span) -> str:
    """The line that a declaration starts on, with dots if there is more of it."""
    line, *rest = span.text.split("\n")
    return line.strip() + " ..." * bool(rest)


def comment_above(span: Span) -> str:
    """The comment that stands directly over a declaration, as a sentence."""
    found: list[str] = []
    for line in reversed(_lines(span.source)[: span.line - 1]):
        if line.lstrip().startswith("#"):
            found.insert(0, line.lstrip().lstrip("#").strip())
        elif not line.lstrip().startswith(("source:", "ruling:", "assumption:")):
            break
    return " ".join(found)


def entry_source(entry: Entry) -> str:
    """YAML that would define the entry, followed by each patch that was made to it."""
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
