"""Writes a report as CSV, or as one web page that needs no other file and runs no script."""

import csv
import io
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from rulewright.analysis.sim.report import Document
from rulewright.analysis.sim.tables import Bar, Figures, summary, tables
from rulewright.packs.sheets.cells import is_formula

_COLUMNS = ("version", "table", "group", "name", "measure", "value")


def as_csv(report: Document) -> str:
    """One figure a row, ready for a pivot table."""
    file = io.StringIO()
    file.write("\ufeff")  # Without this mark, Excel reads UTF-8 as the local code page.
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for version, results in (("baseline", report), ("changed", report.get("changed"))):
        for table, group, name, entry in _entries(results) if results else ():
            for measure, value in _figures(entry):
                shown = "changed" if table == "difference" else version
                writer.writerow([shown, table, _inert(group), _inert(name), measure, value])
    return file.getvalue()


def _entries(results: Document) -> Iterator[tuple[str, str, str, Document]]:
    yield "totals", "", "", {key: results[key] for key in ("games", "draws", "errors")}
    for table in ("teams", "difference", "roles", "cards", "rules"):
        for row in results.get(table, ()):
            group = row.get("team") or row.get("category") or row.get("player", "")
            yield table, group, row["name"], row
    for number, seat in enumerate(results["seats"], 1):
        yield "seats", "", str(number), seat
    yield "length", "", "", results["length"]
    for rounds, games in results["length"]["rounds"].items():
        yield "length", "rounds", rounds, {"games": games}
    for pair in results.get("matrix", ()):
        for side in (0, 1):
            teams = pair["teams"]
            yield "matrix", teams[1 - side], teams[side], pair | {"wins": pair["wins"][side]}


def _figures(entry: Document) -> Iterator[tuple[str, Any]]:
    for measure, value in entry.items():
        if measure == "interval":
            yield from zip(("low", "high"), (round(end, 6) for end in value), strict=True)
        elif measure == "adjusted":
            yield from ((f"adjusted_{inner}", figure) for inner, figure in _figures(value))
        elif type(value) in (int, float):
            yield measure, round(value, 6)


def _inert(name: str) -> str:
    """Names come from strangers' packs, and a spreadsheet would run some as formulas."""
    is_risky = is_formula(name) or name.startswith(("\t", "\r", "\n"))
    return f"'{name}" if is_risky else name


def as_html(report: Document) -> str:
    return page(f"Simulation of {report['title']}", summary(report), report, tables(report))


def page(
    title: str, about: str, report: Document, figures: Iterable[Figures], lead: str = ""
) -> str:
    title = escape(title)
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    faults = [
        f'<p class="fault">Game {failure["game"]}{", looking ahead" * failure["foreseen"]}: '
        f"{escape(failure['message'])}</p>"
        for failure in report["failures"]
    ]
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<meta http-equiv="Content-Security-Policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>",
            f'<p class="lead">{escape(lead)}</p>' * bool(lead) + f"<p>{escape(about)}</p>",
            *faults,
            *map(_section, figures),
            "</html>\n",
        ]
    )


def _section(table: Figures) -> str:
    def cells(tag: str, row: list[str]) -> str:
        return "".join(
            f"<{tag}{_looks(table, column, text)}>{escape(text)}</{tag}>"
            for column, text in enumerate(row)
        )

    charts = [*map(_effect if table.form == "effects" else _chart, table.bars)] or [""] * len(
        table.rows
    )
    rows = [
        f"<tr>{cells('td', row)}{chart}</tr>" for row, chart in zip(table.rows, charts, strict=True)
    ]
    head = f"<tr>{cells('th', table.headings)}{_axis(table) * bool(table.bars)}</tr>"
    body = f'<div class="scroll {table.form}"><table>' + "\n".join([head, *rows]) + "</table></div>"
    if table.form == "long":
        body = f"<details><summary>The {len(rows)} that fired</summary>{body}</details>"
    first, *rest = [f"<p>{escape(line)}</p>" for line in table.note.splitlines()] or [""]
    return "\n".join([f"<h2>{escape(table.title)}</h2>", first, body * bool(rows), *rest])


def _axis(table: Figures) -> str:
    if table.form != "effects":
        return "<th></th>"
    ends = [f"{table.reach * 100 * side:+.0f}" if side else "0" for side in (-1, -0.5, 0, 0.5, 1)]
    return f'<th><div class="axis">{"".join(f"<span>{end}</span>" for end in ends)}</div></th>'


def _looks(table: Figures, column: int, text: str) -> str:
    if column < table.names:
        return ' class="name"'
    if table.form != "grid" or not text.endswith("%"):
        return ""
    lead = int(text[:-1]) - 50
    tint = f"var(--{'bar' if lead > 0 else 'low'}) {abs(lead) * 1.5}%"
    return f' style="background: color-mix(in srgb, {tint}, transparent)"'


def _chart(bar: Bar) -> str:
    drawn = f'<div class="bar" style="width: {bar.share:.1%}"></div>'
    if bar.bounds:
        low, high = bar.bounds
        drawn += f'<div class="range" style="left: {low:.1%}; width: {high - low:.1%}"></div>'
    track = "track scaled" if bar.bounds else "track"
    return f'<td class="chart" aria-hidden="true"><div class="{track}">{drawn}</div></td>'


def _effect(bar: Bar) -> str:
    drawn = ""
    if bar.bounds:
        low, high = bar.bounds
        drawn = f'<div class="span" style="left: {low:.1%}; width: {high - low:.1%}"></div>'
        drawn += f'<div class="dot" style="left: {bar.share:.1%}"></div>'
    return f'<td class="chart" aria-hidden="true"><div class="ruled {bar.tone}">{drawn}</div></td>'
