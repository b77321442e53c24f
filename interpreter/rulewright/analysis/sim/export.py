"""Writes a report as CSV, or as one web page that needs no other file and runs no script."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from html import escape
from typing import Any

from rulewright.analysis.sim.report import Document
from rulewright.analysis.sim.tables import Bar, Table, summary, tables

_COLUMNS = ("version", "table", "group", "name", "measure", "value")
_FORMULA_MARKS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")

_STYLE = """
:root { color-scheme: light dark; --ink: #1c2430; --soft: #5d6877; --paper: #fff; --line: #e4e8ee;
  --bar: #4c8fe0; --low: #e58a3a; --alarm: #b42318; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6eaf0; --soft: #9aa5b4; --paper: #14181f;
  --line: #2a313c; --bar: #3b7ac7; --low: #b9671f; --alarm: #ff8a80; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 62rem; margin: 2.5rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.8rem; margin: 0; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .1rem; }
p { color: var(--soft); margin: .2rem 0 .6rem; }
.fault { color: var(--alarm); overflow-wrap: anywhere; }
summary { cursor: pointer; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .28rem .65rem; text-align: right; white-space: nowrap;
  border-bottom: 1px solid var(--line); }
th { font-weight: 500; font-size: .82rem; color: var(--soft); }
.name { text-align: left; }
.chart { width: 100%; min-width: 9rem; }
.track { position: relative; height: 14px; }
.bar { height: 100%; background: var(--bar); border-radius: 0 3px 3px 0; }
.scaled { background: var(--line); }
.scaled::after { content: ""; position: absolute; left: 50%; top: -4px; bottom: -4px;
  border-left: 1px dashed var(--soft); }
.range { position: absolute; top: 3px; height: 8px; border: solid var(--ink); border-width: 0 2px;
  box-sizing: border-box;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 2px no-repeat; }
.grid td, .grid th { text-align: center; } .grid .name { text-align: left; }
"""


def as_csv(report: Document) -> str:
    """One figure a row, ready for a pivot table."""
    file = io.StringIO()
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
    for table in ("teams", "difference", "cards", "rules"):
        for x in results.get(table, ()):
            yield table, x.get("team") or x.get("category") or x.get("player", ""), x["name"], x
    for number, seat in enumerate(results["seats"], 1):
        yield "seats", "", str(number), seat
    yield "length", "", "", results["length"]
    for rounds, games in results["length"]["rounds"].items():
        yield "length", "rounds", rounds, {"games": games}
    for x in results.get("matrix", ()):
        for side in (0, 1):
            yield "matrix", x["teams"][1 - side], x["teams"][side], x | {"wins": x["wins"][side]}


def _figures(entry: Document) -> Iterator[tuple[str, Any]]:
    for measure, value in entry.items():
        if measure == "interval":
            yield from zip(("low", "high"), (round(end, 6) for end in value), strict=True)
        elif type(value) in (int, float):
            yield measure, round(value, 6)


def _inert(name: str) -> str:
    """Names come from strangers' packs, and a spreadsheet would run some as formulas."""
    is_risky = name.lstrip().startswith(_FORMULA_MARKS) or name.startswith(("\t", "\r", "\n"))
    return f"'{name}" if is_risky else name


def as_html(report: Document) -> str:
    title = escape(f"Simulation of {report['title']}")
    faults = [
        f'<p class="fault">Game {x["game"]}{", looking ahead" * x["foreseen"]}: '
        f"{escape(x['message'])}</p>"
        for x in report["failures"]
    ]
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<meta http-equiv="Content-Security-Policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
            f"<p>{escape(summary(report))}</p>",
            *faults,
            *map(_section, tables(report)),
            "</html>\n",
        ]
    )


def _section(table: Table) -> str:
    def cells(tag: str, row: list[str]) -> str:
        return "".join(
            f"<{tag}{_looks(table, column, text)}>{escape(text)}</{tag}>"
            for column, text in enumerate(row)
        )

    charts = [_chart(bar) for bar in table.bars] or [""] * len(table.rows)
    rows = [
        f"<tr>{cells('td', x)}{chart}</tr>" for x, chart in zip(table.rows, charts, strict=True)
    ]
    head = f"<tr>{cells('th', table.headings)}{'<th></th>' * bool(table.bars)}</tr>"
    body = f'<div class="scroll {table.form}"><table>' + "\n".join([head, *rows]) + "</table></div>"
    if table.form == "long":
        body = f"<details><summary>The {len(rows)} that fired</summary>{body}</details>"
    return f"<h2>{escape(table.title)}</h2>\n<p>{escape(table.note)}</p>\n{body if rows else ''}"


def _looks(table: Table, column: int, text: str) -> str:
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
