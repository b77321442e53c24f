"""Each correction that can change a saved game, with the way to say what its packs used to mean.

docs/saves.md says how to add one.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from rulewright.game.rules import Sources
from rulewright.game.setup import Setup

Restate = Callable[[Sources], Sources]  # gives new sources, or equal ones if nothing is touched


class Correction(NamedTuple):
    old_meaning: str  # ends the sentence "This game goes on as it began: ..."
    restate: Restate
    retype: Callable[[Sources, Setup], Setup] | None = None  # for the teams and settings as typed


def _module(name: str, function: str = "restate") -> Callable[..., Any]:
    """A function of a module in this folder. Only an old save needs it, and the parser."""
    return lambda *given: getattr(import_module(f"{__name__}.{name}"), function)(*given)


# Oldest first. A save's `revision` counts them, so only ever add to the end.
CORRECTIONS = [
    Correction("`is allowed` tries only an action's suggested points", _module("suggested_points")),
    Correction("every pack's bare numbers are in the last pack's unit", _module("last_unit")),
    Correction("spaces at the ends of a quoted text are dropped", _module("trimmed_text")),
    Correction(
        "signs in names are ignored", _module("folded_signs"), _module("folded_signs", "retype")
    ),
    Correction("backing out of a limited rule spends it", _module("backing_out")),
]
