"""Things that happen at the same time. These change the game, so a rule runs them with `do`."""

from rulewright.engine import drafts
from rulewright.engine.library.registry import METERED, builtin
from rulewright.engine.machine import Machine
from rulewright.engine.operators import Items, room_for


@builtin("open_draft(author: Thing): Thing", "after do", cost=METERED)
def open_draft(machine: Machine, author: int) -> int:
    """The author, whose [draft](timing.md#drafts) takes in every change from now on."""
    drafts.open_for(machine, author)
    return author


@builtin("close_draft(spared: list of Thing): list of Thing", "after do", cost=METERED)
def close_draft(machine: Machine, spared: Items) -> Items:
    """The spared things. For all others, what the open draft has changed is put back for now."""
    machine.spend(len(spared))
    drafts.close(machine, spared)
    return spared


@builtin("apply_draft(author: Thing): list of Thing", "after do", cost=METERED)
def apply_draft(machine: Machine, author: int) -> Items:
    """The things that come into play, as the changes in that author's draft are made for good."""
    made = drafts.apply(machine, author)
    room_for(machine, len(made))
    return tuple(made)
