"""Saves what it can of a broken `kind`, since the rest of a pack cannot be checked without it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.diagnostics import Excerpt, Report, Span
from rulewright.names import closest
from rulewright.syntax import outline, tree
from rulewright.syntax.reader import read
from rulewright.syntax.shape import well_shaped

_NAME = r"[A-Z][\w']*(?: [A-Z0-9][\w']*)*|\w+"
_HEADER = re.compile(
    rf"(?P<leader>\w+) +(?P<name>{_NAME})"
    rf"(?:[ ,]+(?:is(?: +an?)?|extends) +(?P<parent>{_NAME}))?"
    rf"(?:[ ,]+on +(?P<holder>{_NAME})(?:[ ,]+as +(?P<alias>\w+))?)?"
    # Only the section is ever last and in lower case, whatever has become of its `in`.
    r"(?:[ ,]+(?:in +|(?:\w{1,3} +)?(?=[a-z]))(?P<section>\w{3,}))?[ :;.,]*(?:#.*)?"
)


def kind_in(declaration: Excerpt) -> tree.Kind | None:
    """The kind with those of its lines that can be read, if its header leaves no doubt."""
    header = _HEADER.fullmatch(declaration.text.partition("\n")[0])
    if header is None or not closest(header["leader"], ["kind"]):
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
    first = next((x for x in lines if x.strip()[:1] not in ("", "#")), "")
    margin = len(first) - len(first.lstrip())
    inner = "\n".join(x[margin:] if x[:margin].isspace() else "" for x in lines)
    for piece in outline.declarations(Excerpt(source, inner, line + 1, indent + margin)):
        nodes = read(piece).nodes
        if nodes is not None and well_shaped(nodes, Report()):
            yield from nodes
