"""Each correction that can change a saved game, with the way to say what its packs used to mean.

docs/saves.md says how to add one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rulewright.game.rules import Sources


class Correction(NamedTuple):
    old_meaning: str  # ends the sentence "This game goes on as it began: ..."
    restate: Callable[[Sources], Sources]  # gives new sources, or equal ones if nothing is touched


# Oldest first. A save's `revision` counts them, so only ever add to the end.
CORRECTIONS: list[Correction] = []
