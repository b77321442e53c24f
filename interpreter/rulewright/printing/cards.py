"""Writes cards as a page to print at true size, each front beside its back."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.printing import fitting
from rulewright.printing.faces import Block, Deck, Face, Line, PartList, Stats
from rulewright.printing.pages import standalone

_PLAIN_COLOR = "#39465a"


def sheet(deck: Deck, cards: Sequence[int], report: Report) -> str:
    """The page. A side whose text will not fit is reported, and marked on screen."""
    size = width, height = deck.display.size
    styles = [
        Path(__file__).with_name("cards.css").read_text("utf-8"),
        f".side {{ width: {width / 100}mm; height: {height / 100}mm; }}",
    ]
    pairs = []
    for number, face in enumerate(map(deck.face, cards)):
        found = {"front": fitting.front_size(face, size), "back": fitting.back_size(face, size)}
        if crowded := [side for side, points in found.items() if points is None]:
            report.warning(
                "card-overflow",
                f"the {' and '.join(crowded)} of {face.title} will not fit, even in 5-point type",
                face.span,
                "shorten its texts, or change `display: cards:` in the manifest",
            )
        front, back = (points or fitting.SIZES[-1] for points in found.values())
        color = face.color or _PLAIN_COLOR
        styles.append(
            f"#c{number} {{ --paint: {color}; --ink: {_ink(color)}; "
            f"--front: {front}pt; --back: {back}pt; }}"
        )
        sides = _front(face, fitting.room_of(size, front)) + _back(face)
        marked = ' class="crowded"' if crowded else ""
        pairs.append(f'<article id="c{number}"{marked}>{sides}</article>')
    title = deck.rules.title
    advice = (
        f"Each side is {width / 100:g} by {height / 100:g} mm. Print at 100%, not “fit to page”. "
        "Cut around each pair, and fold it down the middle."
    )
    body = f"<header><h1>{escape(title)}</h1><p>{advice}</p></header>\n<main>\n"
    return standalone(f"{title}: cards", "\n".join(styles), body + "\n".join(pairs) + "\n</main>")


def _ink(color: str) -> str:
    red, green, blue = bytes.fromhex(color[1:])
    return "#14181f" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#fff"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _front(face: Face, room: float) -> str:
    band = f"<h2>{_tag('span', face.title)}{_tag('small', face.subtitle)}</h2>"
    blocks = "".join(_block(block, room) for block in face.front)
    return f'<section class="side front">{band}<div>{blocks}</div></section>'


def _back(face: Face) -> str:
    text = f"<p>{_tag('i', face.text)}</p>" if face.text else ""
    traits = "".join(f"<p>{_tag('b', name)} {escape(words)}</p>" for name, words in face.back)
    return f'<section class="side back">{_tag("h2", face.title)}<div>{text}{traits}</div></section>'


def _block(block: Block, room: float) -> str:
    if isinstance(block, Line):
        return f"<p>{_tag('em', block.label)} {_tag('span', block.text)}</p>"
    return _table(block) if isinstance(block, PartList) else _stats(block, room)


def _stats(stats: Stats, room: float) -> str:
    across = fitting.stats_per_row(stats, room)
    cells = [f"<div>{_tag('dt', label)}{_tag('dd', value)}</div>" for label, value in stats.pairs]
    rows = ["".join(cells[start : start + across]) for start in range(0, len(cells), across)]
    return '<div class="stats">' + "".join(f"<dl>{row}</dl>" for row in rows) + "</div>"


def _table(table: PartList) -> str:
    head = "".join(_tag("th", label) for label in (table.label, *table.columns))
    bodies = []
    for row in table.rows:
        cells = _tag("th", row.name) + "".join(_tag("td", cell) for cell in row.values)
        tags = f'<tr><td class="tags" colspan="{len(row.values) + 1}">{escape(row.tags)}</td></tr>'
        bodies.append(f"<tbody><tr>{cells}</tr>{tags if row.tags else ''}</tbody>")
    return f"<table><thead><tr>{head}</tr></thead>{''.join(bodies)}</table>"
