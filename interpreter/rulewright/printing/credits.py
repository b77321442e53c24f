"""Who made a game and its mods, and on what terms they may be shared."""

from __future__ import annotations

from rulewright.packs import Stack


def full_credit(stack: Stack) -> str:
    """For the foot of a sheet, a handout or a replay."""
    notes = [
        note
        for pack in stack.packs
        for note in (
            pack.credits and _sentence(pack.credits),
            pack.license and _sentence(f"Licence of {pack.title}: {pack.license}"),
        )
    ]
    return " ".join(dict.fromkeys(filter(None, notes)))


def short_credit(stack: Stack) -> str:
    """For each card, since it will be cut from its sheet."""
    licences = dict.fromkeys(" ".join(pack.license.split()) for pack in stack.packs if pack.license)
    return " \N{MIDDLE DOT} ".join([played(stack), *licences])


def played(stack: Stack) -> str:
    """The game's title, with those of its mods."""
    return " + ".join(pack.title for pack in (stack.game, *stack.mods))


def _sentence(text: str) -> str:
    words = " ".join(text.split())
    return words if words.endswith((".", "!", "?", "/")) else words + "."
