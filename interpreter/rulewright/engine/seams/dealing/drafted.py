"""A closed draft holds rows of its own, which no deal reaches."""

from collections.abc import Iterator

from rulewright.engine import drafts
from rulewright.engine.layout import IN_PLAY, KIND, Row, changed
from rulewright.engine.machine import Machine
from rulewright.engine.seams import positions
from rulewright.engine.seams.dealing.unseen import family_of, members
from rulewright.engine.secrets import is_hidden


def drop_secret_drafts(machine: Machine, viewer: int) -> set[str]:
    """Leaves out those that would tell the viewer a secret, and names the kinds at stake."""
    kinds: set[str] = set()
    for draft in drafts.closed_drafts(machine):
        if secret := {*_secret_things(machine, draft, viewer)}:
            kinds.update(machine.kinds[family_of(machine, thing)].name for thing in secret)
            drafts.discard(machine, draft)
    return kinds


def _secret_things(machine: Machine, draft: drafts.Draft, viewer: int) -> Iterator[int]:
    """Those that it changes and that are hidden before or after, or that it puts secrets in."""
    applied = positions.copy(machine)
    if drafts.is_open(applied):
        drafts.close(applied, ())
    before = positions.copy(applied)
    drafts.apply(applied, draft.author)
    for thing, old, new in draft.changes:
        if any(
            own.things[thing][IN_PLAY] and is_hidden(own, thing, (viewer,))
            for own in (before, applied)
        ) or any(_holds_secrets(applied, new, slot, viewer) for slot in changed(old, new)):
            yield thing


def _holds_secrets(machine: Machine, row: Row, slot: int, viewer: int) -> bool:
    """Whether it is a shuffled pile, or has a hidden card that was never created."""
    assert machine.program.secrets is not None
    if slot in machine.program.secrets.makeups[row[KIND]].piles:
        return True
    held = members(row[slot]) if slot in machine.kinds[row[KIND]].links else ()
    cards = [own for own in held if own < len(machine.program.cards)]
    return any(is_hidden(machine, card, (viewer,)) for card in cards)
