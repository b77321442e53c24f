"""Measures a workbook before calamine reads it, and notes what calamine would pass over.

calamine lays out every cell up to the last one, each with its own copy of its text, so a few bytes
that name a far cell or repeat a row could take all memory. It is given only what was measured.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from rulewright.packs import limits
from rulewright.packs.sheets.listing import Unreadable, too_big, too_wide, too_wordy

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]+)")
_MOST_MEMBERS = 2_000


class Survey:
    def __init__(self, content: bytes) -> None:
        # Of an ods file's tabs: each failed formula, and each merged cell with its last row.
        self.errors: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
        self.merged: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
        self._area = self._text = 0
        members = _unpacked(content)
        self.is_ods = "content.xml" in members
        roots = [_parsed(data) for name, data in members.items() if name != "mimetype" and data]
        shared = [_length(item) for root in roots for item in root.iter("si")]
        for root in roots:
            for counted in (root, *root.iter("sst")):
                if int(counted.get("uniqueCount", 0)) > limits.SHEET_CELLS:
                    raise too_wordy()
            self._measure(_xlsx_cells(root, shared))
            for table in root.iter("table"):
                self._measure(self._ods_cells(table))
        repacked = io.BytesIO()
        with zipfile.ZipFile(repacked, "w") as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        self.repacked = repacked.getvalue()

    def _measure(self, cells: Iterator[tuple[int, int, int]]) -> None:
        """Takes the row, column and length of each filled cell of a tab."""
        rows = columns = 0
        for row, column, length in cells:
            rows, columns = max(rows, row), max(columns, column)
            self._text += length
            if rows > limits.SHEET_ROWS or columns > limits.SHEET_COLUMNS:
                raise too_wide()
            if self._text > limits.SHEET_BYTES:
                raise too_wordy()
        self._area += rows * columns
        if self._area > limits.SHEET_CELLS:
            raise too_big(f"span at most {limits.SHEET_CELLS:,} cells, with those of its workbook")

    def _ods_cells(self, table: Element) -> Iterator[tuple[int, int, int]]:
        name, row = table.get("name", ""), 0
        for line in table.iter("table-row"):
            rows, column = _count(line, "number-rows-repeated"), 0
            for cell in line:
                columns = _count(cell, "number-columns-repeated")
                if len(cell) or any("value" in key or key == "formula" for key in cell.attrib):
                    spaces = sum(_count(space, "c") for space in cell.iter("s"))
                    length = _length(cell) + spaces + len(cell.get("string-value", ""))
                    yield row + rows, column + columns, rows * columns * (length + 1)
                    if cell.get("value-type") == "error":
                        shown = "".join(cell.itertext()).strip()
                        self.errors[name].append((row + 1, column + 1, shown or "#VALUE!"))
                    if (spanned := _count(cell, "number-rows-spanned")) > 1:
                        self.merged[name].append((row + 1, column + 1, row + spanned))
                column += columns
            row += rows


def _unpacked(content: bytes) -> dict[str, bytes]:
    """The XML in it, which leaves out pictures and macros."""
    if content.count(b"PK\1\2") > _MOST_MEMBERS:
        raise too_big(f"be made of at most {_MOST_MEMBERS:,} parts")
    members, left = {}, limits.SHEET_BYTES
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            if member.filename.lower().endswith((".xml", ".rels", "mimetype")):
                # The other methods cannot be told to stop expanding at the limit.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                with archive.open(member) as file:
                    members[member.filename] = file.read(left + 1)
                if (left := left - len(members[member.filename])) < 0:
                    most = limits.SHEET_BYTES // limits.MEGABYTE
                    raise too_big(f"take at most {most} MB when it is unpacked")
    if len(members.get("mimetype", b"")) > 100:
        raise zipfile.BadZipFile
    return members


def _parsed(data: bytes) -> Element:
    """Without namespaces, which calamine does not heed either."""
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise ValueError("no spreadsheet declares entities")
    root = fromstring(data)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if element.attrib:
            pairs = [(key.rpartition("}")[2], value) for key, value in element.items()]
            element.attrib = dict(pairs)
            # LibreOffice gives `value-type` twice. A second count would hide the first.
            if len(pairs) > len(element.attrib) + ("value-type" in element.attrib):
                counts = [key for key, _ in pairs if key in ("r", "c", "t") or "number-" in key]
                if len(counts) > len(set(counts)):
                    raise ValueError("an attribute is given twice")
    for tag in ("si", "sheetData", "table", "table-row"):
        if any(each.find(f".//{tag}") is not None for each in root.iter(tag)):
            raise ValueError(f"a {tag} within another")
    return root


def _xlsx_cells(root: Element, shared: list[int]) -> Iterator[tuple[int, int, int]]:
    row = column = 0
    for data in root.iter("sheetData"):
        for element in data.iter():
            if element.tag == "row":
                row, column = int(element.get("r", row + 1)), 0
            elif element.tag == "c":
                own_row, column = _place(element.get("r"), row, column + 1)
                value, sort = element.findtext("v"), element.get("t")
                if element.find("f") is not None and not value and sort != "str":
                    message = f"the formula in {element.get('r', 'a cell')} has no result yet"
                    hint = "open the workbook in a spreadsheet program, and save it"
                    raise Unreadable("bad-sheet", message, hint)
                if len(element):
                    is_shared = sort == "s" and value
                    yield own_row, column, shared[int(value or 0)] if is_shared else 1


def _place(address: str | None, row: int, column: int) -> tuple[int, int]:
    if address is None:
        return row, column
    if not (found := _ADDRESS.fullmatch(address)):
        raise ValueError(address)
    letters = reversed(found[1].upper())
    return int(found[2]), sum((ord(each) - 64) * 26**power for power, each in enumerate(letters))


def _count(element: Element, key: str) -> int:
    if (count := int(element.get(key, 1))) < 0:
        raise ValueError(key)
    return count


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))
