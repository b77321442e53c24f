"""Everything that the command line prints goes through here.

Packs come from strangers, so their text is never read as markup, and its control characters never
reach the terminal. rich is imported only when something needs colour or layout.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from rulewright.diagnostics import Diagnostic, Span

if TYPE_CHECKING:
    from rich.console import Console

Part = str | tuple[str, str]  # plain text, or text with a rich style

# Control codes, marks that reorder text, and halves of characters.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLORS = {"error": "bold red", "warning": "bold yellow"}
_WIDEST_SOURCE = 120


def safe(text: str) -> str:
    """The text with a `?` for each character that could steer a terminal."""
    return _UNSAFE.sub("?", text)


def can_show(characters: str) -> bool:
    """Whether standard output's encoding has all of these."""
    try:
        characters.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        return False
    return True


def rich_console(*, err: bool = False) -> Console:
    """For tables and other layouts. It reads no markup, and makes all its text safe."""
    from rich.console import Console, ConsoleOptions, RenderableType
    from rich.segment import Segment

    class SafeConsole(Console):
        def render(
            self, renderable: RenderableType, options: ConsoleOptions | None = None
        ) -> Iterator[Segment]:
            for segment in super().render(renderable, options):
                yield segment if segment.control else Segment(safe(segment.text), segment.style)

        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    return SafeConsole(stderr=err, markup=False, emoji=False, highlight=False)


def say(*parts: Part, err: bool = False, end: str = "\n") -> None:
    """Prints one line, unwrapped. Styles show only on a terminal."""
    stream = sys.stderr if err else sys.stdout
    if err:
        sys.stdout.flush()
    if stream.isatty() and not all(isinstance(part, str) for part in parts):
        from rich.text import Text

        rich_console(err=err).print(Text.assemble(*parts), soft_wrap=True, end=end)
    else:
        texts = (part if isinstance(part, str) else part[0] for part in parts)
        stream.write(safe("".join(texts)) + end)


def print_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        say((notice, "yellow"), err=True)


def print_json(document: dict[str, Any]) -> None:
    sys.stdout.write(json.dumps(document, indent=2) + "\n")


def file_and_line(span: Span | None) -> str:
    return f"{span.source.name}:{span.line}" if span else ""


def located(span: Span | None) -> tuple[str, str]:
    """Its file and line, to follow a title."""
    return f"  {file_and_line(span)}" if span else "", "dim"


def file_and_line_json(span: Span | None) -> dict[str, Any]:
    return {"file": span and span.source.name, "line": span and span.line}


def describe_os_error(problem: OSError) -> str:
    cause = (problem.strerror or str(problem)).lower()
    return f"cannot use `{problem.filename}`: {cause}" if problem.filename else cause


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = False) -> None:
    """Each with its code, its source line underlined, its hint and the places that explain it."""
    for found in diagnostics:
        color = _COLORS[found.severity]
        spans = [found.span, *(related.span for related in found.related)]
        margin = max(len(str(span.line)) for span in spans)
        say((f"{found.severity}[{found.code}]", color), (f": {found.message}", "bold"), err=err)
        lines = _quoted(found.span, margin, "^", color, "")
        for related in found.related:
            lines += _quoted(related.span, margin, "-", "blue", related.message)
        if found.hint:
            lines.append([(f"{'':{margin}} hint", "bold cyan"), f": {found.hint}"])
        for line in (*lines, []):
            say(*line, err=err)


def _quoted(span: Span, margin: int, mark: str, color: str, note: str) -> list[Sequence[Part]]:
    arrow = (f"{'':{margin}}--> ", "blue")
    line = span.source.line(span.line).replace("\t", " ").rstrip()
    if not line:
        place = str(span) if span.source.text else span.source.name
        return [[arrow, f"{place}: {note}" if note else place]]
    start = span.column - 1
    stop = span.end_column - 1 if span.end_line == span.line else len(line)
    before, marked, after = map(safe, (line[:start], line[start:stop], line[max(start, stop) :]))
    if len(line) > _WIDEST_SOURCE:
        third = _WIDEST_SOURCE // 3
        before = "..." * (len(before) > third) + before[-third:]
        rest = (marked + after)[: 2 * third] + "..." * (len(marked + after) > 2 * third)
        marked, after = rest[: len(marked)], rest[len(marked) :]
    underline = " " * _width(before) + mark * max(1, _width(marked)) + f" {note}" * bool(note)
    return [
        [arrow, str(span)],
        [(f"{span.line:{margin}} | ", "blue"), before + marked + after],
        [(f"{'':{margin}} | ", "blue"), (underline, color)],
    ]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def diagnostic_json(found: Diagnostic) -> dict[str, Any]:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        **_place_json(found.span),
        "hint": found.hint,
        "related": [{"message": note.message, **_place_json(note.span)} for note in found.related],
    }


def _place_json(span: Span) -> dict[str, Any]:
    end_line, end_column = max((span.end_line, span.end_column), (span.line, span.column))
    start = {"file": span.source.name, "line": span.line, "column": span.column}
    return start | {"end_line": end_line, "end_column": end_column}


def diagnostic_github(found: Diagnostic) -> str:
    """A workflow command, which GitHub shows beside the line in a pull request."""
    place = {"file": found.file, "line": found.line, "col": found.column, "title": found.code}
    properties = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in place.items())
    message = f"{found.message} ({found.hint})" if found.hint else found.message
    return f"::{found.severity} {properties}::{_escaped(message)}"


def _escaped(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda special: quote(special[0]), text)
