"""Cards as a web page, which needs no extra. The browser fits their text, with `fit.js`."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from pathlib import Path

from rulewright.printing.faces import Block, Face, Line, PartList
from rulewright.printing.job import Job
from rulewright.printing.sheets import Layout, layout_for
from rulewright.printing.standalone import standalone

CARD_FILES = _STYLE, _SCRIPT = [Path(__file__).with_name(name) for name in ("cards.css", "fit.js")]


def cards_page(job: Job, paper: str) -> str:
    layout = layout_for(job.width, job.height, paper)
    paints = {_paint(face): face for face in (*job.faces, job.blank)}
    sizes = f"--width: {job.width}mm; --height: {job.height}mm; --columns: {layout.columns};"
    styles = [
        _STYLE.read_text("utf-8"),
        f"@page {{ size: {paper}; }}",
        f"main {{ {sizes} }}",
        *(
            f".{key} {{ --paint: {face.color}; --accent: {face.accent}; }}"
            for key, face in paints.items()
        ),
    ]
    sides, each = sides_of(job), layout.columns * layout.rows
    sheets = [_sheet(sides[at : at + each], layout, job) for at in range(0, len(sides), each)]
    size = f"Each side is {job.width:g} by {job.height:g} mm."
    header = f"<header>{_tag('h1', job.title)}<p>{size} {layout.advice}</p></header>"
    body = f"{header}\n<main>\n{''.join(sheets)}</main>"
    script = _SCRIPT.read_text("utf-8") + "fit([document]);\n"
    return standalone(f"{job.title}: cards", "\n".join(styles), body, script)


def sides_of(job: Job) -> list[str]:
    """The markup of each card's front, and then of its back."""
    sides, pictures = [], job.pictures()
    for face in job.faces:
        art = b64encode(pictures[face.art]).decode() if face.art else ""
        back = job.blank if job.backs_alike else face
        sides += [_front(face, art, job.width > job.height), _back(back, job)]
    return sides


def _paint(face: Face) -> str:
    """The class that gives a card its colours."""
    return f"c{face.color[1:]}{face.accent[1:]}"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text else ""


def _sheet(sides: list[str], layout: Layout, job: Job) -> str:
    classes = "sheet" + " turned" * (layout.paper[0] > layout.paper[1]) + " folded" * layout.folded
    classes += " aside" * layout.aside
    cards = "\n".join(sides)
    inside = f"<article><div>{cards}</div>{_tag('footer', job.credit)}</article>"
    return f'<div class="{classes}">{inside}</div>\n'


def _side(face: Face, name: str, panel: str, foot: str = "") -> str:
    heading = f"<h2>{_tag('span', face.title)}<small>{escape(face.subtitle)}</small></h2>"
    inside = f'{heading}<div class="panel">{panel}</div>{_tag("address", foot)}'
    return f'<section class="side {name} {_paint(face)}">{inside}</section>'


def _front(face: Face, art: str, is_wide: bool) -> str:
    picture = f'<img alt="" src="data:image/jpeg;base64,{art}">' if art else ""
    text = f"<p>{_tag('i', face.text)}</p>" if face.text else ""
    words = f'<div class="words">{"".join(map(_block, face.front))}{text}</div>'
    return _side(face, "front wide" if is_wide else "front", picture + words)


def _back(face: Face, job: Job) -> str:
    lines = [
        f"<p>{_tag('b', name)} {_tag('small', notes and f'({notes})')} {escape(text)}</p>"
        for name, notes, text in face.back
    ]
    words = f'<div class="words">{"".join(lines) or _tag("strong", job.title)}</div>'
    return _side(face, "back", words, job.imprint)


def _block(block: Block) -> str:
    if isinstance(block, Line):
        return f"<p>{_tag('em', block.label)} {escape(block.text)}</p>"
    if isinstance(block, PartList):
        return _table(block)
    cells = [f"<div>{_tag('dt', label)}{_tag('dd', value)}</div>" for label, value in block.pairs]
    return f"<dl>{''.join(cells)}</dl>"


def _table(table: PartList) -> str:
    head = "".join(f"<th>{escape(label)}</th>" for label in (table.label, *table.columns))
    rows = []
    for name, values, notes, text in table.rows:
        span = 1 if values else len(table.columns) + 1
        words = f"{_tag('b', name)} {_tag('span', notes)} {_tag('small', text)}"
        cells = "".join(_tag("td", value) for value in values)
        rows.append(f'<tr><td colspan="{span}">{words}</td>{cells}</tr>')
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
