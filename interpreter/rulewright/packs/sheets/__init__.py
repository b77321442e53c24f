"""Takes the spreadsheets that a manifest's `sheets:` names, and gives an edit for each row.

`delimited` and `workbooks` read a file's cells, and `listing` sets them out as the text that spans
point into and that saves hold. A row stays a row of texts here, since only the compiler knows
which column is a list or a number.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePosixPath, PureWindowsPath

from rulewright.diagnostics import Related, Report, Source, Span
from rulewright.names import fold
from rulewright.packs import attachments, limits
from rulewright.packs.decoding import whole_file
from rulewright.packs.files import SHEET_SUFFIXES
from rulewright.packs.model import Edit, Pack
from rulewright.packs.nodes import Mapping, Row, Scalar, members, shown
from rulewright.packs.sheets import delimited, workbooks
from rulewright.packs.sheets.cells import misreading, unguarded
from rulewright.packs.sheets.listing import Listing, Unreadable, listing_of


def read_sheets(pack: Pack, report: Report) -> None:
    """Adds the sheets to a pack's files, and their rows to its edits."""
    named = pack.manifest and pack.manifest.get("sheets")
    wanted: dict[str, list[tuple[Scalar, Scalar]]] = {}
    for section, paths in named.pairs.values() if isinstance(named, Mapping) else ():
        for path in members(paths):
            assert isinstance(path, Scalar)
            wanted.setdefault(_key(path.text), []).append((section, path))
    for key, uses in wanted.items():
        sections, path = [section for section, _ in uses], uses[0][1]
        if pack.attachments is None:
            source = next((pack.files[name] for name in pack.files if _key(name) == key), None)
        else:
            source = _read(pack, path, [section.text for section in sections], report)
        if not isinstance(source, Listing) or not _fits(pack, path, report):
            if not report.failed:
                report.error("missing-file", f"{shown(path.text)} is missing", path.span)
            return
        for section in sections:
            pack.section_keys.append(section)
            pack.edits += _edits(source, section, report)


def _key(path: str) -> str:
    return PureWindowsPath(path.strip()).as_posix().casefold()


def _read(pack: Pack, path: Scalar, sections: list[str], report: Report) -> Source | None:
    suffix = PurePosixPath(path.text).suffix.lower()
    if suffix not in SHEET_SUFFIXES:
        message = f"{shown(path.text)} is not a sort of sheet that can be read"
        report.error("bad-sheet", message, path.span, "save it as .xlsx, .ods, .csv or .tsv")
        return None
    if (file := attachments.attach(pack, path, report)) is None:
        return None
    try:
        if suffix in workbooks.SUFFIXES:
            tabs = workbooks.tabs_for(sections, file.read())
        elif tab := delimited.read(file, report):
            tabs = dict.fromkeys(sections, tab)
        else:
            return None
        pack.files[file.name] = listing_of(file.label, tabs)
    except Unreadable as problem:
        report.error(problem.code, problem.message, whole_file(file.label), problem.hint)
    except OSError as error:
        message = f"this cannot be read: {(error.strerror or 'it is damaged').lower()}"
        report.error("unreadable-file", message, whole_file(file.label))
    return pack.files.get(file.name)


def _fits(pack: Pack, path: Scalar, report: Report) -> bool:
    size = sum(len(file.text) for file in pack.files.values())
    if size <= limits.PACK_BYTES and len(pack.files) <= limits.PACK_FILES:
        return True
    most = f"{limits.PACK_BYTES // limits.MEGABYTE} MB in {limits.PACK_FILES} files"
    report.error("too-big", f"a pack's YAML, rules and sheets may take at most {most}", path.span)
    return False


def _edits(sheet: Listing, section: Scalar, report: Report) -> Iterator[Edit]:
    rows = sheet.rows(section.text)
    if not rows:
        return
    (_, top), *below = rows
    headings = {column: cell for column, cell in top.items() if not cell.text.startswith("#")}
    if len(below) * len(headings) > limits.SHEET_TABLE:
        message = f"a sheet may have at most {limits.SHEET_TABLE:,} cells below its headings"
        report.error("too-big", message, whole_file(sheet.name), "split it into smaller ones")
        return
    naming = next((column for column in headings if fold(headings[column].text) == "name"), 0)
    titles = [fold(cell.text) for cell in top.values()]
    unheaded: set[int] = set()
    for place, cells in below:
        if report.count > limits.MESSAGES and report.failed:
            return
        first = cells[min(cells)].text
        is_note = min(cells) <= naming and first.startswith("# ")
        is_heading = titles == [fold(cell.text) for cell in cells.values()]
        if is_note or is_heading or cells.keys() <= top.keys() - headings.keys():
            continue
        for column in cells.keys() - top.keys() - unheaded:
            unheaded.add(column)
            message = f"{shown(cells[column].text)} is in a column with no heading"
            hint = "give the column a heading; one that starts with `#` is for notes"
            if not sheet.is_workbook:
                hint += ". If a text was split at a comma, put it in double quotes"
            report.error("bad-column", message, cells[column].span, hint)
        if name := _name(cells.get(naming), place._replace(column=naming), report):
            row = Row(name.span, {"name": (Scalar(name.span, "name"), name)})
            for column, heading in headings.items():
                empty = Scalar(place._replace(column=column), "")
                row.cells.append((heading, cells.get(column, empty)))
            yield Edit("added", section, name, row)
    if twice := [x for column, x in headings.items() if fold(x.text) == "name" and column > naming]:
        related = [Related(headings[naming].span, "the first is here")]
        report.error("bad-column", "two columns give `name`", twice[0].span, None, related)


def _name(cell: Scalar | None, place: Span, report: Report) -> Scalar | None:
    if cell is None:
        hint = "give it one; a row of notes starts with `#` and a space"
        report.error("bad-entry", "this row has no name", place, hint)
    elif problem := misreading(cell.text):
        report.error("ambiguous-cell", problem[0], cell.span, problem[1])
    elif not fold(cell.text) or "\n" in cell.text:
        message = f"a name needs a letter or digit, on one line, but this is {shown(cell.text)}"
        report.error("bad-entry", message, cell.span)
    else:
        return Scalar(cell.span, unguarded(cell.text), quoted=True)
    return None
