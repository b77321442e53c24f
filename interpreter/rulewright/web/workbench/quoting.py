"""Places in the packs, with their lines, as JSON. The text is the packs' as they were read."""

import os

from rulewright.diagnostics import Diagnostic, Span
from rulewright.paths import data_dir
from rulewright.web.picture import Json

_WIDEST = 400  # letters of a line, on each side of what is marked


def quoted(span: Span, before: int = 0, after: int = 0) -> Json:
    """Each line is its number, and its text before, in and after the span."""
    cell, last = span.cell, max(span.line, min(span.end_line, span.line + 3))
    numbers = [span.line] if cell else range(max(1, span.line - before), last + after + 1)
    lines = []
    for number in numbers:
        text = span.source.line(number).rstrip()
        start = span.column - 1 if number == span.line else len(text) - len(text.lstrip())
        stop = max(start, span.end_column - 1) if number == span.end_line else len(text)
        if not span.line <= number <= last:
            start = stop = 0
        parts = text[:start][-_WIDEST:], text[start:stop][:_WIDEST], text[stop:][:_WIDEST]
        lines.append([cell.row if cell else number, *parts])
    while lines and not any(lines[-1][1:]):
        lines.pop()
    where = f"{span.source.name}:{span.line}" if span.source.text else span.source.name
    # A bundled pack's folder is long, and of no use to whoever writes a mod.
    where = (str(span) if cell else where).removeprefix(f"{data_dir('content')}{os.sep}")
    return {"where": where, "lines": lines}


def diagnostic_json(found: Diagnostic, lines_before: int = 1) -> Json:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "hint": found.hint,
        "place": quoted(found.span, lines_before, 1),
        "related": [{"message": own.message, "place": quoted(own.span)} for own in found.related],
    }
