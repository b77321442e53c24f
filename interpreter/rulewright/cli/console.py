"""Everything that the command line prints goes through here.

Packs come from strangers, so their text is never read as markup, and no line of it can steer a
terminal, pass for a diagnostic or command a CI runner. rich is imported only when something needs
colour or layout.
"""

from __future__ import annotations

import io
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TextIO

import click

from rulewright.diagnostics import Diagnostic, Span

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

Part = str | tuple[str, str]  # plain text, or text with a rich style

# Control codes, marks that reorder text, and halves of characters.
_UNSAFE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
# GitHub obeys `::` at the start of a line and `##[` anywhere, and Azure `##vso[`.
_POSING = re.compile(r"[\s\u200b-\u200d\u2060\ufeff]*(::|--> |(error|warning)[:\[])")
_RUNNER_COMMAND = re.compile(r"#(?=#(vso)?\[)", re.IGNORECASE)
_COLORS = {"error": "bold red", "warning": "bold yellow"}
_WIDEST_SOURCE = 120
_NARROWEST = 20


def safe(text: str) -> str:
    """The text with a `?` for each character that could steer a terminal or a CI runner."""
    return _RUNNER_COMMAND.sub("#?", _UNSAFE.sub("?", text))


def _quote_mark(line: str) -> str:
    """What must go before a line, so that it is taken for mere text."""
    return "| " if _POSING.match(line) else ""


def inert(text: str) -> str:
    """The text as `say` would print it."""
    line = _text(text)
    return _quote_mark(line) + safe(line)


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as after `>&-`
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Windows would write to a file or a pipe in its legacy code page.
            is_legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_legacy else None, errors="backslashreplace")


def outlast_reader() -> None:
    """The command has files to write, so it goes on when its output is closed, as by `head`."""
    click.get_current_context().meta[__name__] = True


def abandon(stream: TextIO) -> None:
    """Drops what a broken stream holds, or Python would try it again on its way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as problem:
        abandon(stream)
        if not isinstance(problem, BrokenPipeError):
            raise OSError(problem.errno, f"cannot print: {describe_os_error(problem)}") from None
        if not (context := click.get_current_context(silent=True)) or __name__ not in context.meta:
            raise


def command_line(*words: object) -> str:
    """A command of this program for a person to paste, with each word quoted for their shell."""
    quote = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    verb, *names = map(str, words)
    names = [f".{os.sep}{name}" if name.startswith("-") else name for name in names]
    return " ".join(["rulewright", verb, *map(quote, names)])


def _quoted_for_windows(word: str) -> str:
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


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

    screen = SafeConsole(stderr=err, markup=False, emoji=False, highlight=False)
    if screen.width < _NARROWEST:  # Some shells say 0 when they do not know.
        screen.width = 80
    return screen


def say(*parts: Part, err: bool = False) -> None:
    """Prints one line, unwrapped. Styles show only on a terminal.

    A line break counts only as a part by itself. Inside a text, it becomes a space.
    """
    line: list[Part] = []
    for part in (*parts, "\n"):
        if part == "\n":
            _say_own(_quote_mark("".join(map(_text, line))), *line, err=err)
            line = []
        else:
            line.append(part)


def say_lines(text: str) -> None:
    for line in text.split("\n"):
        say(line)


def say_error(message: str) -> None:
    _say_own(("error", _COLORS["error"]), f": {message}", err=True)


def draw(lines: Iterable[Text]) -> None:
    """Prints lines that were laid out with rich."""
    screen = rich_console()
    with screen.capture() as drawn:
        for line in lines:
            screen.print(_quote_mark(line.plain), line, sep="", soft_wrap=True)
    _write(sys.stdout, _RUNNER_COMMAND.sub("#?", drawn.get()))


def _text(part: Part) -> str:
    return (part if isinstance(part, str) else part[0]).replace("\n", " ")


def _say_own(*parts: Part, err: bool = False) -> None:
    """For a line that we begin, which may therefore look like a diagnostic."""
    stream = sys.stderr if err else sys.stdout
    if stream.isatty() and not all(isinstance(part, str) for part in parts):
        from rich.text import Text

        styled = [(_text(part), "" if isinstance(part, str) else part[1]) for part in parts]
        rich_console(err=err).print(Text.assemble(*styled), soft_wrap=True)
    else:
        _write(stream, safe("".join(map(_text, parts))) + "\n")


def print_command(line: str) -> None:
    """Prints a workflow command that is meant as one."""
    _say_own(line)


def print_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        say((notice, "yellow"), err=True)


def print_json(document: dict[str, Any]) -> None:
    print_json_text(json.dumps(document, indent=2) + "\n")


def print_json_text(text: str) -> None:
    """In ASCII, which means the same in whatever encoding a shell saves it."""
    text = re.sub("[^\0-~]", lambda letter: json.dumps(letter[0])[1:-1], text)
    _write(sys.stdout, _RUNNER_COMMAND.sub(r"\\u0023", text))


def file_and_line(span: Span | None) -> str:
    if span and span.cell:
        return f"{span.source.name}, row {span.cell.row}"
    return f"{span.source.name}:{span.line}" if span else ""


def located(span: Span | None) -> tuple[str, str]:
    """Its file and line, to follow a title."""
    return f"  {file_and_line(span)}" if span else "", "dim"


def file_and_line_json(span: Span | None) -> dict[str, Any]:
    return {"file": span and span.source.name, "line": span and span.in_file.line}


def describe_os_error(problem: OSError) -> str:
    cause = problem.strerror or str(problem)
    cause = cause[:1].lower() + cause[1:]
    return f"cannot use `{problem.filename}`: {cause}" if problem.filename else cause


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = False) -> None:
    """Each with its code, its source line underlined, its hint and the places that explain it."""
    for found in diagnostics:
        color = _COLORS[found.severity]
        spans = [found.span, *(related.span for related in found.related)]
        margin = max(len(str(_line_number(span))) for span in spans)
        lines: list[Sequence[Part]] = [
            [(f"{found.severity}[{found.code}]", color), (f": {found.message}", "bold")]
        ]
        lines += _quoted(found.span, margin, "^", color, "")
        for related in found.related:
            lines += _quoted(related.span, margin, "-", "blue", related.message)
        if found.hint:
            lines.append([(f"{'':{margin}} hint", "bold cyan"), f": {found.hint}"])
        for line in (*lines, []):
            _say_own(*line, err=err)


def _quoted(span: Span, margin: int, mark: str, color: str, note: str) -> list[Sequence[Part]]:
    arrow = (f"{'':{margin}}--> ", "blue")
    line = span.source.line(span.line).replace("\t", " ").rstrip()
    if not line or (span.cell and not line.startswith(" ")):  # An empty cell has no text.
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
        [(f"{_line_number(span):{margin}} | ", "blue"), before + marked + after],
        [(f"{'':{margin}} | ", "blue"), (underline, color)],
    ]


def _line_number(span: Span) -> int:
    return span.cell.row if span.cell else span.line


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
    cell, span = span.cell, span.in_file
    end_line, end_column = max((span.end_line, span.end_column), (span.line, span.column))
    start = {"file": span.source.name, "line": span.line, "column": span.column}
    place = start | {"end_line": end_line, "end_column": end_column}
    if cell:
        place |= {"sheet": cell.sheet or None, "row": cell.row, "cell": f"{cell.letters}{cell.row}"}
    return place
