"""Writes tables as CSV or xlsx, so that no text can become a formula, a date or a number."""

import csv
import io
import re
from collections.abc import Sequence

from rulewright.analysis.export.layout import Table, Value
from rulewright.diagnostics import column_letters
from rulewright.packs.sheets.cells import guarded

_LONGEST_TITLE = 31
_NARROWEST, _EMPTY, _WIDEST = 7, 14, 45  # letters
_SHADES = ("D9E2F3", "EDEDED")


def as_csv(table: Table) -> bytes:
    file = io.StringIO()
    rows: list[Sequence[Value]] = [table.headings, *table.rows]
    csv.writer(file).writerows([*map(_for_csv, row)] for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def _for_csv(value: Value) -> str:
    if isinstance(value, str):
        return guarded(value)
    return "-" if value is None else str(value).lower()


def as_xlsx(tables: Sequence[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    book.remove(book.worksheets[0])
    for table in tables:
        sheet = book.create_sheet(table.section[:_LONGEST_TITLE])
        sheet.freeze_panes = "B2"
        for column, heading in enumerate(table.headings, 1):
            values = [row[column - 1] for row in table.rows]
            holds_text = any(isinstance(value, str) and value for value in values)
            is_text = holds_text and all(isinstance(value, str | None) for value in values)
            # A column that is formatted as text keeps `1/2` and `+1 to hit` as they are typed.
            number_format = "@" if is_text else "General"
            align = Alignment(horizontal="left" if is_text else "center")
            whole = sheet.column_dimensions[column_letters(column)]
            whole.width, whole.number_format = _width(heading, values), number_format
            whole.alignment = align
            for row, value in enumerate([heading, *values], 1):
                if value == "":
                    continue
                cell = sheet.cell(row, column, _for_xlsx(value))
                cell.number_format, cell.alignment = number_format, align
                if isinstance(cell.value, str):
                    cell.data_type, cell.quotePrefix = "s", guarded(cell.value) != cell.value
            part = re.search(r"\d+", heading)
            top = sheet.cell(1, column)
            top.font = Font(name=top.font.name, size=top.font.size, bold=True)
            top.fill = PatternFill("solid", fgColor=_SHADES[int(part[0]) % 2 if part else 0])
            top.alignment = Alignment(align.horizontal, "center", wrap_text=True)
        sheet.row_dimensions[1].height = 32
        sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _for_xlsx(value: Value) -> Value:
    if not isinstance(value, str):
        return "-" if value is None else value
    text = guarded(value) if value.startswith(("'", "# ")) else value
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)  # The format's own escapes.


def _width(heading: str, values: Sequence[Value]) -> int:
    """A heading may wrap once."""
    lines = [line for value in values for line in str(value or "").split("\n")]
    longest = max(
        len(heading) // 2 + 3, *(len(word) + 2 for word in heading.split()), *map(len, lines)
    )
    return min(max(longest + 2, _NARROWEST if any(lines) else _EMPTY), _WIDEST)
