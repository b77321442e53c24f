"""Takes a broken `kind`, and gives what can be read of it, so that its entries can be checked."""

import re
from collections.abc import Iterator

from rulewright.diagnostics import Excerpt, Span
from rulewright.names import closest
from rulewright.syntax import outline, tree
from rulewright.syntax.nesting import nesting_error
from rulewright.syntax.parser import parse_declaration

_NAME = r"[A-Z][\w']*(?: [A-Z0-9][\w']*)*|\w+"
_HEADER = re.compile(
    rf"(?P<keyword>\w+) +(?P<name>{_NAME})"
    rf"(?:[ ,]+(?:is(?: +an?)?|extends) +(?P<parent>{_NAME}))?"
    rf"(?:[ ,]+on +(?P<holder>{_NAME})(?:[ ,]+as +(?P<alias>\w+))?)?"
    # Only the section is ever last and in lower case, whatever has become of its `in`.
    r"(?:[ ,]+(?:in +|(?:\w{1,3} +)?(?=[a-z]))(?P<section>\w{3,}))?[ :;.,]*(?:#.*)?"
)


def recover_kind(declaration: Excerpt) -> tree.Kind | None:
    """The kind with those of its lines that can be read, if its header leaves no doubt."""
    header = _HEADER.fullmatch(declaration.text.partition("\n")[0])
    if header is None or not closest(header["keyword"], ["kind"]):
        return None
    source, _, line, indent = declaration

    def named(part: str) -> tree.Name | None:
        start, end = (indent + 1 + column for column in header.span(part))
        span = Span(source, line, start, line, end)
        return tree.Name(span, header[part]) if header[part] else None

    name = named("name")
    assert name is not None
    parts = named("parent"), named("holder"), named("alias"), named("section")
    return tree.Kind(outline.extent(declaration), name, *parts, [*_body(declaration)])


def _body(declaration: Excerpt) -> Iterator[tree.Node]:
    source, text, line, indent = declaration
    lines = text.split("\n")[1:]
    first = next((inner for inner in lines if inner.strip()[:1] not in ("", "#")), "")
    margin = len(first) - len(first.lstrip())
    body = "\n".join(inner[margin:] if inner[:margin].isspace() else "" for inner in lines)
    for piece in outline.declarations(Excerpt(source, body, line + 1, indent + margin)):
        yield from readable_nodes(piece) or ()


def readable_nodes(declaration: Excerpt) -> list[tree.Node] | None:
    nodes = parse_declaration(declaration).nodes
    return nodes if nodes is not None and not nesting_error(nodes) else None
