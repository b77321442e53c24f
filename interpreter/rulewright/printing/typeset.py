"""Cards as a PDF or as pictures. `templates/card.typ` draws them, and fits their text."""

from __future__ import annotations

from math import ceil, sqrt
from typing import Any

from rulewright.diagnostics import Report
from rulewright.printing.faces import Face
from rulewright.printing.job import MM_PER_INCH, Job
from rulewright.printing.sheets import FOOT, layout_for
from rulewright.printing.typesetter import Document, require_fonts

_PRINT_DPI = 300
_MOST_PIXELS = 30_000_000
_GAP = 3  # millimetres around each card in a picture


def pdf(job: Job, paper: str, report: Report) -> bytes:
    layout = layout_for(job.width, job.height, paper)
    details = {"foot": FOOT, "advice": layout.advice}
    return cards_document("sheets.typ", job, report, layout._asdict() | details).pdf()


def png(job: Job, report: Report) -> bytes:
    """One picture, about square. Many cards get fewer dots, so that it can still be opened."""
    width, height = 2 * job.width + _GAP, job.height + _GAP
    columns = max(round(sqrt(len(job.faces) * height / width)), 1)
    area = columns * width * ceil(len(job.faces) / columns) * height / MM_PER_INCH**2
    document = cards_document("picture.typ", job, report, {"columns": columns, "gap": _GAP})
    return document.pngs(min(_PRINT_DPI, sqrt(_MOST_PIXELS / area)))[0]


def cards_document(template: str, job: Job, report: Report, layout: dict[str, Any]) -> Document:
    """A side whose text is too small to read is reported."""
    pictures = job.pictures()
    names = {picture: f"art-{number}.jpg" for number, picture in enumerate(pictures)}
    cards = [_plain(face) | {"art": face.art and names[face.art]} for face in job.faces]
    spans = [face.span for face in job.faces]
    require_fonts([*zip(cards, spans, strict=True), ([job.credit, job.imprint], job.span)])
    data = job._asdict() | {
        "faces": cards,
        "blank": _plain(job.blank),
        "layout": layout,
        "span": None,
    }
    document = Document(template, data, {names[key]: pictures[key] for key in pictures})
    for side, number in document.marked("crowded"):
        report.warning(
            "card-overflow",
            f"the {side} of {job.faces[number].title} will not fit, even in 5-point type",
            spans[number],
            "shorten its texts, or change `display: cards:` in the manifest",
        )
    return document


def _plain(face: Face) -> dict[str, Any]:
    front = [{"shape": type(block).__name__, **block._asdict()} for block in face.front]
    return face._asdict() | {"front": front, "span": None}
