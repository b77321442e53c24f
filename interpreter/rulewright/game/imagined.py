"""What a game that was cloned with other dice or secrets knows of the one that it came from."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.engine.machine import Checkpoint

if TYPE_CHECKING:
    from rulewright.game.game import Game


class Imagined(NamedTuple):
    """No seed and answers lead to such a game, so it and its log start from a position."""

    original: Callable[[], Game]  # as it then stood
    seat: int | None
    checkpoint: Checkpoint
    answers: tuple[Any, ...]
    number: int  # of the question that it began at
    identity: object  # of that question, if its options are the original's
    gap: str = ""  # why it cannot be played on, if it cannot
