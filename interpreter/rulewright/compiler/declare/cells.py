"""Takes a sheet's cell and the form of its column, and gives the node that YAML would have."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from rulewright.compiler.declare.columns import Form
from rulewright.compiler.model.types import LENGTH, NUMBER, TEXT, TRUTH
from rulewright.diagnostics import Related, Report, Source, Span
from rulewright.packs import Items, Mapping, Node, Scalar, read_yaml
from rulewright.packs.nodes import shown
from rulewright.packs.sheets.cells import misreading, unguarded

_QUOTED = re.compile(r'"((?:[^"]|"")*)"|[“„]([^“”]*)[”“]')
_TOKEN = re.compile(
    rf"(?:^|(?<=[\s,;:\[{{]))(?:{_QUOTED.pattern})|(?P<mark>[][(){{}},;\n])", re.MULTILINE
)
_EXPONENT = re.compile(r"[-+]?\d([.,]\d{1,20})?[Ee][-+]\d\d")
_DECIMAL = re.compile(r"([-+]?\d+)([.,])(\d+)(\s*(?:in|cm|mm|\")?)", re.IGNORECASE)


def read_cell(cell: Scalar, form: Form, report: Report) -> Node:
    if problem := misreading(cell.text):
        report.error("ambiguous-cell", problem[0], cell.span, problem[1])
    text = unguarded(cell.text)
    if form.holds_notes and "\n\n" in text:
        notes = re.split(r"\n\n+", text)
        lines = accumulate((note.count("\n") + 2 for note in notes), initial=cell.span.line)
        places = (cell.span._replace(line=line) for line in lines)
        return Items(cell.span, [*map(Scalar, places, notes)])
    if form.is_text:
        return replace(cell, text=text)
    return _Cell(cell, report).value(len(cell.text) - len(text), len(cell.text), form)


class _Cell:
    """Reads stretches of a cell's text, which are given by their offsets."""

    def __init__(self, cell: Scalar, report: Report) -> None:
        self.text, self.start, self.report = cell.text, cell.span, report

    def value(self, start: int, end: int, form: Form) -> Node:
        text, span = self.text[start:end], self.span(start, end)
        if not form.depth:
            return self.single(text, span, form)
        if Scalar(span, text).is_null:
            return Scalar(span, text)
        pieces = list(self.pieces(start, end, form))
        if len(pieces) == 1 and text[0] + text[-1] == "[]":
            inside = text[1:-1].strip()
            if form.depth == 1 or not inside or inside.startswith("["):
                pieces = list(self.pieces(start + 1, end - 1, form))
        elif form.depth > 1 and not text.startswith("["):
            return Items(span, [self.value(start, end, form.inner)])
        return Items(span, [self.value(*piece, form.inner) for piece in pieces])

    def single(self, text: str, span: Span, form: Form) -> Node:
        if quoted := _QUOTED.fullmatch(text):
            return Scalar(span, (quoted[1] or quoted[2] or "").replace('""', '"'), True)
        if text.startswith(("{", "[")) and form.item is not TEXT:
            return self.yaml(text, span)
        if form.item in (NUMBER, LENGTH) and _EXPONENT.fullmatch(text):
            text = f"{Decimal(text.replace(',', '.')).normalize():f}"
        elif form.item in (NUMBER, LENGTH) and (decimal := _DECIMAL.fullmatch(text)):
            whole, mark, fraction, unit = decimal.groups()
            is_thousands = len(fraction) == 3 and re.fullmatch(r"[-+]?[1-9]\d{0,2}", whole)
            if is_thousands and (mark == "," or form.item is NUMBER):
                message = f"in {shown(text)}, the `{mark}` could mark thousands or decimals"
                small = f"{whole}.{fraction}".rstrip("0").rstrip(".")
                hint = f"write `{whole}{fraction}{unit}` or `{small}{unit}`"
                self.report.error("ambiguous-cell", message, span, hint)
            text = whole + f".{fraction}" * bool(fraction.strip("0")) + unit
        text = text.lower() if form.item is TRUTH else text
        return Scalar(span, text, quoted=text not in ("null", "~"))

    def pieces(self, start: int, end: int, form: Form) -> Iterator[tuple[int, int]]:
        """The items of a list. With semicolons between lengths, their commas are decimal."""
        marks, depth = [], 0
        for token in _TOKEN.finditer(self.text[start:end]):
            if mark := token["mark"]:
                depth = max(depth + (mark in "[({") - (mark in "])}"), 0)
                marks += [start + token.start()] * (not depth and mark in ",;\n")
        if form.item in (NUMBER, LENGTH) and any(self.text[at] == ";" for at in marks):
            marks = [at for at in marks if self.text[at] != ","]
        elif form.item is LENGTH and len(marks) > 1:
            for at in marks:
                if re.fullmatch(r"\d,\d", self.text[at - 1 : at + 2]):
                    message = "this comma could mark decimals, or come between two lengths"
                    hint = "put semicolons between the lengths, or write decimals with a point"
                    self.report.error("ambiguous-cell", message, self.span(at, at + 1), hint)
                    break
        for first, last in zip([start, *(at + 1 for at in marks)], [*marks, end], strict=True):
            if (piece := self.text[first:last]).strip():
                yield last - len(piece.lstrip()), first + len(piece.rstrip())

    def span(self, start: int, end: int) -> Span:
        return Span(self.start.source, *self.place(start), *self.place(end))

    def place(self, offset: int) -> tuple[int, int]:
        column = offset - self.text.rfind("\n", 0, offset) - 1
        return self.start.line + self.text.count("\n", 0, offset), self.start.column + column

    def yaml(self, text: str, whole: Span) -> Node:
        def place(line: int, column: int) -> tuple[int, int]:
            margin = whole.column if line == 1 else self.start.column
            return min((whole.line + line - 1, margin + column - 1), whole[3:])

        def moved(span: Span) -> Span:
            return Span(whole.source, *place(*span[1:3]), *place(*span[3:]))

        def relocated(node: Node) -> Node:
            if isinstance(node, Items):
                return Items(moved(node.span), [*map(relocated, node.items)])
            if isinstance(node, Scalar):
                return replace(node, span=moved(node.span))
            pairs = {
                folded: (replace(key, span=moved(key.span)), relocated(value))
                for folded, (key, value) in node.pairs.items()
            }
            return Mapping(moved(node.span), pairs)

        found = Report()
        node = read_yaml(Source("", text), found)
        for mistake in found.diagnostics:
            related = tuple(Related(moved(span), note) for span, note in mistake.related)
            self.report.add(replace(mistake, span=moved(mistake.span), related=related))
        return relocated(node) if node else Scalar(whole, "")
