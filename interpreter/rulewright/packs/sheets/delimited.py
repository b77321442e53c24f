"""Reads the cells of a CSV or TSV file. The separator is the one that sets the headings apart."""

import csv
import io
from contextlib import suppress
from itertools import islice

from rulewright.diagnostics import Report, Span
from rulewright.packs import limits
from rulewright.packs.attachments import Attachment
from rulewright.packs.decoding import decode
from rulewright.packs.sheets.listing import (
    Grid,
    Tab,
    Unreadable,
    heading_row,
    too_long,
    too_wide,
    too_wordy,
)

_SEPARATORS = ",;\t|"
_ROWS_TRIED = 200


def read(file: Attachment, report: Report) -> Tab | None:
    if file.size > limits.SHEET_BYTES:
        raise too_wordy()
    if (content := file.read()).startswith(b"PK\3\4"):
        hint = "give it back its ending, such as .xlsx, or use Save As to make a CSV file"
        raise Unreadable("bad-sheet", "this is a workbook under another name", hint)
    found = Report()
    if (source := decode(file.label, content, found)) is None:
        mistake = found.diagnostics[0]
        hint = "save it as .xlsx, or as CSV with the encoding UTF-8"
        is_encoding = mistake.code == "bad-encoding"
        report.error(
            mistake.code, mistake.message, mistake.span, hint if is_encoding else mistake.hint
        )
        return None
    separator = max(_SEPARATORS, key=lambda each: _headings(source.text, each))
    reader = csv.reader(
        io.StringIO(source.text), delimiter=separator, skipinitialspace=True, strict=True
    )
    tab, line = Tab("", {}), 1
    try:
        for row, texts in enumerate(reader, 1):
            if any(texts) and (cells := _filled(texts)):
                if row > limits.SHEET_ROWS or max(cells) > limits.SHEET_COLUMNS:
                    raise too_wide()
                tab.grid[row], tab.lines[row] = cells, line
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise too_long() from None
        message = "a cell in this row opens with a double quote, but does not end with one"
        hint = 'put the whole cell in double quotes, and write each one inside it twice: ""'
        report.error("bad-sheet", message, Span(source, line, 1, line, 2), hint)
        return None
    return tab


def _filled(texts: list[str]) -> dict[int, str]:
    return {column: text for column, text in enumerate(texts, 1) if text.strip()}


def _headings(text: str, separator: str) -> int:
    """How many there are, if this is the separator."""
    grid: Grid = {}
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for row, texts in enumerate(islice(rows, _ROWS_TRIED)):
            grid[row] = _filled(texts[: limits.SHEET_COLUMNS])
    top = heading_row(grid)
    return 0 if top is None else len(grid[top])
