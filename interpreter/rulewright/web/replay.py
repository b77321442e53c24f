"""Writes a game as one page that steps through it. It shows what every player could see."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path

from rulewright.diagnostics import PackError
from rulewright.engine.seams import Machine
from rulewright.engine.seams.views import visible
from rulewright.game import Game, run_of
from rulewright.game.game import story_of
from rulewright.game.scene import Marks, scene_in
from rulewright.match.history import moments
from rulewright.printing.credits import full_credit
from rulewright.printing.deck import Deck
from rulewright.printing.standalone import standalone, write_text
from rulewright.web.pages import static_text
from rulewright.web.picture import Json, Painter
from rulewright.web.trail import Trail, merged

# Each comes after those that it imports.
_MODULES = (
    "dom.js",
    "zoom.js",
    "marks.js",
    "grid.js",
    "table.js",
    "card.js",
    "hand.js",
    "view.js",
    "replay.js",
)


def write_page(game: Game, path: str | PathLike[str]) -> None:
    painter = Painter(deck := Deck(game.rules))
    record = {
        "title": game.rules.title,
        "credit": full_credit(deck.model.stack),
        "frames": list(_frames(game, painter)),
        "glossary": painter.glossary,
        "transcript": story_of(game, None),
        "winners": None if game.question else game.winners,
    }
    # With no `<` in it, no text of a pack can end the element that holds it.
    data = json.dumps(record, separators=(",", ":")).replace("<", "\\u003c")
    body = f'<script id="record" type="application/json">{data}</script>'
    script = re.sub(r"^import .*\n|^export ", "", "".join(map(static_text, _MODULES)), flags=re.M)
    style = static_text("page.css") + static_text("board.css")
    write_text(Path(path), standalone(game.rules.title, style, body, script))


def _frames(game: Game, painter: Painter) -> Iterator[Json]:
    """Each holds what has changed since the last."""
    shown: Json = {}
    things: dict[int, Json] = {}
    for told, scene in _steps(game, painter):
        now = scene.pop("things")
        yield {
            "told": told,
            "changes": {k: v for k, v in scene.items() if k not in shown or shown[k] != v},
            "things": {number: now[number] for number in now if things.get(number) != now[number]},
            "gone": [number for number in things if number not in now],
        }
        shown, things = scene, now


def _steps(game: Game, painter: Painter) -> Iterator[tuple[int, Json]]:
    """One for each answer that tells something new, and for each further shot that it leads to."""

    def painted(view: Machine, marks: Marks) -> Json:
        scene = scene_in(view, None)
        return painter.paint(scene._replace(marks=merged(marks, scene.marks)), view)

    trail, earlier = None, 0
    for past, _ in moments(game):
        trail = trail or Trail(past)
        trail.follow()
        told, marks = len(story_of(past, None)), Marks()
        for beat in trail.beats:
            if (before := told - (trail.told - beat.told)) > earlier:
                with suppress(PackError):  # a caption need not hold in the middle of a rule
                    yield before, painted(beat.before, marks)
                    earlier, marks = before, Marks()
            marks = merged(marks, beat.marks)
        trail.forget()
        yield told, painted(visible(run_of(past), None), marks)
        earlier = told
