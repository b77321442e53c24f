"""Reads the cells of an xlsx or ods workbook, with calamine, once `survey` has found it safe."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from functools import partial
from typing import TYPE_CHECKING

from rulewright.names import fold, listed
from rulewright.packs import limits
from rulewright.packs.decoding import printable
from rulewright.packs.sheets.cells import guarded, misreading
from rulewright.packs.sheets.listing import Grid, Tab, Unreadable, heading_row, too_wordy

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

    from rulewright.packs.sheets.survey import Survey

SUFFIXES = (".xlsx", ".ods")
_DECIMALS = 9  # Past these, a formula's result is noise.


def tabs_for(sections: list[str], content: bytes) -> dict[str, Tab]:
    """For each section, the tab that is named after it, or else the only one with entries."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    from rulewright.packs.sheets.survey import Survey

    with _damage_explained():
        survey = Survey(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(survey.repacked))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        named = {fold(each.name): each.name for each in sheets}
        wanted = [named[key] for key in map(fold, sections) if key in named]
        is_named = len(wanted) == len(sections)
        if not is_named:
            wanted = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        if len(sheets) > limits.SHEET_TABS:
            raise Unreadable("too-big", f"a workbook may have at most {limits.SHEET_TABS} sheets")
        read = partial(book.get_sheet_by_name, load_merged_cells=not survey.is_ods)
        found = [*map(read, wanted)]
    tabs = [_tab(sheet, survey) for sheet in found]
    return dict(zip(sections, tabs if is_named else [_only(tabs, sections)], strict=True))


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except (Unreadable, KeyboardInterrupt):
        raise
    except BaseException:  # A damaged file can make calamine panic, which is no `Exception`.
        message = "this workbook is damaged, has a password, or is not what its name ends in"
        hint = "open it in a spreadsheet program, and save a copy as .xlsx or .ods"
        raise Unreadable("bad-sheet", message, hint) from None


def _only(tabs: list[Tab], sections: list[str]) -> Tab:
    headed = [tab for tab in tabs if heading_row(tab.grid)] or tabs[:1] or [Tab("", {})]
    if len(headed) == len(sections) == 1:
        return headed[0]
    names = listed([f"`{printable(tab.name)}`" for tab in headed])
    wanted = listed([f"`{section}`" for section in sections])
    message = f"this workbook has entries in {names}, so it is not clear where to find {wanted}"
    raise Unreadable("bad-sheet", message, "name the sheet that is meant after its section")


def _tab(sheet: CalamineSheet, survey: Survey) -> Tab:
    grid: Grid = {}
    with _damage_explained():
        rows: Sequence[Sequence[object]] = sheet.to_python(
            skip_empty_area=False, preserve_errors=True
        )
    for row, values in enumerate(rows, 1):
        texts = {column: _text(value) for column, value in enumerate(values, 1) if value != ""}
        if filled := {column: text for column, text in texts.items() if text.strip()}:
            grid[row] = filled
    for row, column, text in survey.errors.get(sheet.name, ()):
        grid.setdefault(row, {})[column] = text
    if survey.is_ods:
        merged = survey.merged.get(sheet.name, [])
    else:
        merged = [(top + 1, left + 1, end[0] + 1) for (top, left), end in sheet.merged_cell_ranges]
    _fill_down(grid, merged)
    return Tab(sheet.name, grid)


def _fill_down(grid: Grid, merged: list[tuple[int, int, int]]) -> None:
    """A cell that is merged over several entries' rows belongs to them all."""
    top, left = heading_row(grid) or 0, limits.SHEET_CELLS
    for first, column, last in merged:
        text = grid.get(first, {}).get(column)
        if text and first > top:
            rows = range(first + 1, min(last, limits.SHEET_ROWS) + 1)
            if (left := left - len(rows)) < 0:
                raise too_wordy()
            for row in filter(grid.__contains__, rows):
                grid[row][column] = text


def _text(value: object) -> str:
    """As a CSV file would have it."""
    match value:
        case str():
            return guarded(value) if misreading(value.strip()) else value
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.{_DECIMALS}f}".rstrip("0").rstrip(".")
        case timedelta():
            minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case datetime() | time():
            return value.isoformat(timespec="seconds")
    return str(getattr(value, "value", value))  # an error, or a date
