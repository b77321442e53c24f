"""`Game.view`: a seat's scene, story and question, as the lists and dictionaries of JSON."""

from __future__ import annotations

from typing import Any

from rulewright.game.game import Game, story_of
from rulewright.game.questions import Question
from rulewright.game.scene import scene_of

_NUMBERING = ("id", "card")  # the engine's own, which counts hidden things too


def view_of(game: Game, seat: int) -> dict[str, Any]:
    question = game.question
    return {
        "seat": seat,
        **_plain(scene_of(game, seat)),
        "transcript": story_of(game, seat),
        "asked": question and question.player,
        "question": _question(question) if question and question.player == seat else None,
        "winners": game.winners,
        "payoffs": game.payoffs,
    }


def _question(question: Question) -> dict[str, Any]:
    return {
        "prompt": question.prompt,
        "options": [{"key": option.key, "label": str(option)} for option in question.options],
        "refusals": [{"label": label, "reason": reason} for label, reason in question.refusals],
        "takes_points": question.takes_points,
    }


def _plain(part: Any) -> Any:
    if not hasattr(part, "_asdict"):
        return [*map(_plain, part)] if isinstance(part, tuple) else part
    fields = {name: _plain(held) for name, held in part._asdict().items() if name not in _NUMBERING}
    return fields.pop("thing", {}) | fields
