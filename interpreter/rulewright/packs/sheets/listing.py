"""A sheet's cells as one text, which spans point into and which a save holds.

    =cards Sheet1    a section, and the tab that it is read from
    5 7              row 5, which starts on line 7 of its file
    :2               column 2, followed by its text, indented by one space
     CCC

Each cell thus has whole lines to itself, as rules need. A span on a row's own line means the empty
cell in that column.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import dedent
from typing import NamedTuple

from rulewright.diagnostics import Cell, Excerpt, Source, Span
from rulewright.names import fold
from rulewright.packs import limits
from rulewright.packs.decoding import FORBIDDEN, character_name, normalised, printable
from rulewright.packs.nodes import Scalar, key_of

Grid = dict[int, dict[int, str]]  # the filled cells, by row and column, both from 1
ROWS_OF_TITLE = 50

_PART = re.compile(
    r"^=(?P<section>\S*) (?P<tab>.*)\n|^(?P<row>[0-9]{1,9}) (?P<line>[0-9]{1,9})\n"
    r"|^:(?P<column>[0-9]{1,3})\n(?P<text>(?: .*\n)+)",
    re.MULTILINE,
)


@dataclass
class Unreadable(Exception):
    code: str
    message: str
    hint: str | None = None


def too_big(what: str) -> Unreadable:
    return Unreadable("too-big", f"a sheet may {what}", "split it, or delete what is not needed")


def too_wide() -> Unreadable:
    return too_big(f"fill at most {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS} columns")


def too_long() -> Unreadable:
    return too_big(f"hold at most {limits.CELL_LETTERS:,} letters in a cell")


def too_wordy() -> Unreadable:
    return too_big(f"hold at most {limits.FILE_BYTES // limits.MEGABYTE} MB of text")


@dataclass
class Tab:
    name: str  # a CSV file has none
    grid: Grid
    lines: dict[int, int] = field(default_factory=dict)  # where rows start, in a text file


def heading_row(grid: Grid) -> int | None:
    """The widest of the first rows that have a cell saying `name`. Those above it are a title."""
    rows = sorted(grid)[:ROWS_OF_TITLE]
    named = [row for row in rows if "name" in map(fold, grid[row].values())]
    return max(named, key=lambda row: len(grid[row]), default=None)


def listing_of(name: str, tabs: dict[str, Tab]) -> Listing:
    """Takes the tab of each section."""
    lines, size = [], 0
    for section, tab in tabs.items():
        if (top := heading_row(tab.grid)) is None:
            place = f"the sheet `{printable(tab.name)}`" if tab.name else "this sheet"
            hint = "put a row of headings above the entries, as `rulewright export` does"
            raise Unreadable("bad-sheet", f"{place} has no column headed `name`", hint)
        lines.append(f"={key_of(section)} {printable(tab.name)}\n")
        for row in sorted(row for row in tab.grid if row >= top):
            lines.append(f"{row} {tab.lines.get(row, row)}\n")
            for column, text in sorted(tab.grid[row].items()):
                if len(text) > limits.CELL_LETTERS:
                    raise too_long()
                text = dedent(normalised(text).replace("\t", " ")).strip().replace("\n", "\n ")
                lines.append(f":{column}\n {text}\n")
                if (size := size + len(lines[-1])) > limits.FILE_BYTES:
                    raise too_wordy()
                if found := FORBIDDEN.search(text):
                    cell = Cell(tab.name, row, column, row, "")
                    message = f"there is an invisible character ({character_name(found[0])})"
                    raise Unreadable("bad-character", f"{message} in {cell}", "type it again")
    if len(text := "".join(lines)) > limits.FILE_BYTES:
        raise too_wordy()
    return Listing(name, text)


class _Index(NamedTuple):
    starts: list[int]  # the first line of each row and cell
    places: list[tuple[Cell, dict[int, Scalar]]]  # each one's address, and its tab's headings
    rows: dict[str, list[tuple[Span, dict[int, Scalar]]]]  # by section


class Listing(Source):
    @property
    def is_workbook(self) -> bool:
        return any(cell.sheet for cell, _ in self._index.places[:1])

    def rows(self, section: str) -> list[tuple[Span, dict[int, Scalar]]]:
        """Each row's place, and its filled cells by column. The headings come first."""
        return [row for row in self._index.rows.get(key_of(section), []) if row[1]]

    def cell(self, span: Span) -> Cell | None:
        if not (count := bisect_right(self._index.starts, span.line)):
            return None
        cell, headings = self._index.places[count - 1]
        column = cell.column or span.column
        heading = headings.get(column)
        is_below = heading is not None and heading.span.line != span.line
        words = " ".join(heading.text.split()) if heading and is_below else ""
        return cell._replace(column=column, heading=words)

    @cached_property
    def _index(self) -> _Index:
        index, line = _Index([], [], {}), 1
        rows: list[tuple[Span, dict[int, Scalar]]] = []
        address = Cell("", 0, 0, 0, "")
        for part in _PART.finditer(self.text):
            if part["section"] is not None:
                rows = index.rows[part["section"]] = []
                address = address._replace(sheet=part["tab"])
            elif part["row"]:
                address = address._replace(row=int(part["row"]), column=0, line=int(part["line"]))
                rows.append((Span(self, line, 1, line, 1), {}))
            elif rows:
                address = address._replace(column=int(part["column"]))
                rows[-1][1][address.column] = self._scalar(part["text"], line + 1)
            if rows:
                index.starts.append(line)
                index.places.append((address, rows[0][1]))
            line += part[0].count("\n")
        return index

    def _scalar(self, indented: str, line: int) -> Scalar:
        text = indented[1:-1].replace("\n ", "\n")
        end = line + text.count("\n"), len(text.rpartition("\n")[2]) + 2
        return Scalar(Span(self, line, 2, *end), text, True, Excerpt(self, text + "\n", line, 1))
