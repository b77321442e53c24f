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
    Correction("a mod's value takes the place of a built-in of its name", _module("taken_names")),
    Correction("`false` may stand for a length of 0", _module("arithmetic", "false_lengths")),
    Correction("a fraction is rounded before it multiplies", _module("arithmetic", "fractions")),
    Correction("`set` stores a number with its modifiers", _module("arithmetic", "baked_bonuses")),
    Correction("`roll(d6 + d6)` picks one face of either die", _module("dice", "joined_faces")),
    Correction("`any` stops rolling at its first success", _module("dice", "early_any")),
    Correction("`add` and `take` roll twice for whom they change", _module("dice", "two_owners")),
    Correction("a thing never equals a card that is held in a name", _module("card_equality")),
    Correction("a rule that redirects an event waits its turn", _module("order", "redirections")),
    Correction("a thing may leave again while it is leaving", _module("leaving", "twice")),
    Correction("what leaves play loses its modifiers", _module("leaving", "without_modifiers")),
    Correction("each grant of a trait counts, and none is announced", _module("grants")),
    Correction("`until` waits for its moment, and then always removes", _module("loans")),
    Correction("`turns` gives one turn to a member listed twice", _module("order", "single_turns")),
    Correction("giving a trait written in place removes all of its kind", _module("in_place")),
]
