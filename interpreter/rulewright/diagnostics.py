"""Places in pack files, and coded messages about them.

Every part reports mistakes as data. Only the front ends decide how they look.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


@dataclass(frozen=True, eq=False)
class Source:
    """A file's decoded text, with `\\n` line ends, under the name that messages give it."""

    name: str
    text: str = field(repr=False)
    decodings: list[Decoded] = field(default_factory=list, repr=False, init=False)

    def line(self, number: int) -> str:
        lines = _lines(self)
        return lines[number - 1] if 0 < number <= len(lines) else ""

    def cell(self, span: Span) -> Cell | None:
        """Where a span is in its spreadsheet, if that is what this text was made from."""
        return None


class Cell(NamedTuple):
    sheet: str  # the tab of a workbook
    row: int
    column: int
    line: int  # where the row starts in a CSV file
    heading: str

    @property
    def letters(self) -> str:
        return column_letters(self.column)

    def __str__(self) -> str:
        sheet = f'sheet "{self.sheet}", ' * bool(self.sheet)
        heading = f" ({self.heading})" * bool(self.heading)
        return f"{sheet}row {self.row}, column {self.letters}{heading}"


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before > 0 else "") + chr(ord("A") + last)


@dataclass(frozen=True, eq=False)
class Decoded(Source):
    """Rule text that its file holds in quotes or folded."""

    place: Callable[[Span], Span] = field(repr=False)  # finds a span of it in that file
    find: Callable[[Span], tuple[int, int, int, int] | None] = field(repr=False)  # and the reverse


@lru_cache(maxsize=16)
def _lines(source: Source) -> list[str]:
    return source.text.split("\n")


class Span(NamedTuple):
    """A stretch of a source. Lines and columns count from 1, and the end is exclusive."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        if cell := self.cell:
            return f"{self.source.name}, {cell}"
        return f"{self.source.name}:{self.line}:{self.column}"

    @property
    def cell(self) -> Cell | None:
        return self.source.cell(self)

    @property
    def in_file(self) -> Span:
        """As it is reported. In a sheet, that is the row's line and the column's number."""
        if (cell := self.cell) is None:
            return self
        place = cell.line, cell.column
        return Span(Source(self.source.name, ""), *place, *place)

    def through(self, last: Span) -> Span:
        return Span(self.source, self.line, self.column, last.end_line, last.end_column)

    @property
    def unquoted(self) -> Span:
        """The same stretch of rules as their author meant them, for showing."""
        found = ((own, own.find(self)) for own in self.source.decodings)
        return next((Span(own, *stretch) for own, stretch in found if stretch), self)

    @property
    def text(self) -> str:
        lines = _lines(self.source)[self.line - 1 : self.end_line] or [""]
        lines[-1] = lines[-1][: self.end_column - 1]
        lines[0] = lines[0][self.column - 1 :]
        return "\n".join(lines)


class Excerpt(NamedTuple):
    """Rule text cut from a source: it starts on `line`, and each line lost `indent` columns."""

    source: Source
    text: str
    line: int = 1
    indent: int = 0


class Related(NamedTuple):
    """Another place that explains a diagnostic."""

    span: Span
    message: str


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    span: Span
    hint: str | None = None
    related: tuple[Related, ...] = ()

    @property
    def file(self) -> str:
        return self.span.source.name

    @property
    def line(self) -> int:
        return self.span.in_file.line

    @property
    def column(self) -> int:
        return self.span.in_file.column

    @property
    def placed_message(self) -> str:
        """For a front end that shows only files and lines: in a sheet, it names the cell."""
        return f"{cell}: {self.message}" if (cell := self.span.cell) else self.message

    def __str__(self) -> str:
        hint = f" ({self.hint})" if self.hint else ""
        return f"{self.span}: {self.severity}[{self.code}]: {self.message}{hint}"


class Report:
    """Collects diagnostics, so that one run finds every mistake, and each one once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, int, int, str], Diagnostic] = {}

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault(_key(diagnostic.span, diagnostic.code), diagnostic)

    def withdraw(self, diagnostic: Diagnostic) -> None:
        del self._found[_key(diagnostic.span, diagnostic.code)]

    def at(self, span: Span, code: str) -> Diagnostic | None:
        found = self._found.get(_key(span, code))
        return found if found and found.span == span else None

    @property
    def count(self) -> int:
        return len(self._found)

    def error(
        self,
        code: str,
        message: str,
        span: Span,
        hint: str | None = None,
        related: Iterable[Related] = (),
    ) -> None:
        self.add(Diagnostic("error", code, message, span, hint, tuple(related)))

    def warning(
        self,
        code: str,
        message: str,
        span: Span,
        hint: str | None = None,
        related: Iterable[Related] = (),
    ) -> None:
        self.add(Diagnostic("warning", code, message, span, hint, tuple(related)))

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found.values())

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [self._found[place] for place in sorted(self._found)]


def _key(span: Span, code: str) -> tuple[str, int, int, str]:
    return span.source.name, span.line, span.column, code


class PackError(Exception):
    """A pack has mistakes, or one of its rules broke during play."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
