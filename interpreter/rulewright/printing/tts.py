"""Cards as a Tabletop Simulator deck: sheets of faces and of backs, and a saved object.

Its knowledge base gives the format: a sheet of at most 4096 pixels each way, whose last place is
what a hidden card shows; and a card's ID, which is its sheet's number in hundreds, plus its place.
"""

from __future__ import annotations

import json
from math import ceil
from pathlib import Path
from typing import Any

from rulewright.diagnostics import Report
from rulewright.printing.job import MM_PER_INCH, Job
from rulewright.printing.typeset import cards_document

_SHEET_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2  # columns or rows
_CARD_PIXELS = 816  # along its longer side, so that five fit on a sheet
_TRANSFORM = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 0,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}
# The game reads square brackets in a name as formatting.
_PLAIN = str.maketrans("[]", "()")


def deck_files(job: Job, folder: Path, name: str, report: Report) -> dict[Path, bytes]:
    """The saved object comes last. It names the sheets by where they are."""
    dots_per_mm = _CARD_PIXELS / max(job.width, job.height)
    columns = min(int(_SHEET_PIXELS / dots_per_mm / job.width), _MOST_COLUMNS)
    rows = min(int(_SHEET_PIXELS / dots_per_mm / job.height), _MOST_ROWS)
    each, numbers = columns * rows - 1, range(len(job.faces))
    sheets: list[dict[str, Any]] = []
    for first in numbers[::each]:
        held = list(numbers[first : first + each])
        across = max(min(columns, ceil((len(held) + 1) / _FEWEST)), _FEWEST)
        down = max(ceil((len(held) + 1) / across), _FEWEST)
        sheets.append({"cards": held, "columns": across, "rows": down})
    document = cards_document("deck.typ", job, report, {"sheets": sheets})
    pictures = iter(document.pngs(dots_per_mm * MM_PER_INCH))
    files: dict[Path, bytes] = {}
    custom, cards = {}, []
    for key, sheet in enumerate(sheets, 1):
        faces, backs = (folder / f"{name}-{sides}-{key}.png" for sides in ("faces", "backs"))
        files |= {faces: next(pictures), backs: next(pictures)}
        custom[key] = {
            "FaceURL": _address(faces),
            "BackURL": _address(backs),
            "NumWidth": sheet["columns"],
            "NumHeight": sheet["rows"],
            "BackIsHidden": job.backs_alike,
            "UniqueBack": True,
        }
        cards += [
            _object("Card", job.faces[number].title, job.faces[number].subtitle)
            | {"CardID": 100 * key + place, "CustomDeck": {key: custom[key]}}
            for place, number in enumerate(sheet["cards"])
        ]
    deck = _object("DeckCustom", job.title, job.credit) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
    # A deck needs two cards.
    saved = {"SaveName": "", "ObjectStates": [deck] if cards[1:] else cards}
    return files | {folder / f"{name}.json": json.dumps(saved, indent=2).encode()}


def _object(sort: str, name: str, description: str) -> dict[str, Any]:
    return {
        "Name": sort,
        "Transform": _TRANSFORM,
        "Nickname": name.translate(_PLAIN),
        "Description": description.translate(_PLAIN),
        "SidewaysCard": False,
    }


def _address(path: Path) -> str:
    return "file:///" + path.resolve().as_posix().lstrip("/")
