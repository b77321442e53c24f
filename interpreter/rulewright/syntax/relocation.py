"""Takes what was parsed from `Decoded` text, and moves its spans to the file that holds it."""

from dataclasses import replace

from rulewright.diagnostics import Decoded, Diagnostic, Related, Span
from rulewright.syntax.tree import Node


def relocate(part: object) -> None:
    if isinstance(part, Node):
        part.span = _placed(part.span)
        relocate([*vars(part).values()])
    elif type(part) is list:
        for item in part:
            relocate(item)


def relocated(found: Diagnostic) -> Diagnostic:
    related = tuple(Related(_placed(span), message) for span, message in found.related)
    return replace(found, span=_placed(found.span), related=related)


def _placed(span: Span) -> Span:
    return span.source.place(span) if span and isinstance(span.source, Decoded) else span
