"""Who may not see a thing, and what they call it instead.

Words are worked out for `Machine.viewers`: the asked player while a question waits, and the readers
of the story during a `say`. Rules that are running have no viewers, and see everything.
"""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.engine.layout import HOLDER, KIND
from rulewright.engine.machine import Machine

ABSENT = "something hidden"  # what a hidden thing without a back is called


def is_hidden(machine: Machine, thing: int, viewers: Iterable[int]) -> bool:
    """Whether any of these players may not see it. What a hidden thing bears is hidden too."""
    if (secrets := machine.program.secrets) is None:
        return False
    things, slot = machine.things, machine.program.slots["revealed"]
    for viewer in viewers:
        each: int | None = thing
        revealed = things[viewer][slot] or ()
        while each is not None and each not in revealed:
            machine.fuel -= 1 + len(revealed) // 32
            if machine.value("hidden", each, viewer):
                return True
            if secrets.hides_zones and _is_shut_away(machine, each, viewer):
                return True
            each = things[each][HOLDER]
    return False


def _is_shut_away(machine: Machine, thing: int, viewer: int) -> bool:
    """Whether it lies in a hidden zone, and is on show nowhere else."""
    zones = machine.all("Zone")
    shut = [zone for zone in zones if machine.value("hidden", zone, viewer)]
    if not any(thing in (machine.value("contents", zone) or ()) for zone in shut):
        return False
    shown = [machine.all(kind) for kind in ("Player", "Piece", "Terrain", "Tile")]
    shown += [machine.value("contents", zone) for zone in zones if zone not in shut]
    shown += [machine.value("roster", player) for player in machine.all("Player")]
    return not any(thing in (things or ()) for things in shown)


def is_masked(machine: Machine, thing: int | None) -> bool:
    """Whether the words that are being worked out must not give this thing away."""
    return (
        bool(machine.viewers) and thing is not None and is_hidden(machine, thing, machine.viewers)
    )


def back_of(machine: Machine, thing: int) -> str:
    return str(machine.value("back", thing) or "")


def hand_of(machine: Machine, zone: int) -> list[int]:
    """A player's own things in a zone of theirs, which others can count even without a back.

    If the player has other zones of its sort, which of them holds a thing may be the secret.
    """
    assert machine.program.secrets is not None
    things, makeups, zones = machine.things, machine.program.secrets.makeups, machine.all("Zone")
    owner, family = machine.player_of(zone), makeups[things[zone][KIND]].family
    machine.spend(len(zones))
    alike = [each for each in zones if makeups[things[each][KIND]].family == family]
    if owner is None or [*map(machine.player_of, alike)].count(owner) > 1:
        return []
    held = machine.value("contents", zone) or ()
    return [thing for thing in held if thing is not None and machine.player_of(thing) == owner]


def name_of(machine: Machine, thing: int) -> str:
    if is_masked(machine, thing):
        return back_of(machine, thing) or ABSENT
    return str(machine.value("label", thing))


def reveal(machine: Machine, things: Iterable[int | None], players: Iterable[int]) -> None:
    slot, shown = machine.program.slots["revealed"], [each for each in things if each is not None]
    for player in players:
        known = machine.things[player][slot] or ()
        machine.spend(len(known) + len(shown))
        machine.put(player, slot, tuple(dict.fromkeys([*known, *shown])))


def forget(machine: Machine, things: tuple[int, ...]) -> tuple[int, ...]:
    """Passes on things that are being shuffled, of which nobody can then tell which is which."""
    slot, lost = machine.program.slots["revealed"], set(things)
    for player in machine.all("Player"):
        machine.spend(len(known := machine.things[player][slot] or ()))
        if not lost.isdisjoint(known):
            machine.put(player, slot, tuple([each for each in known if each not in lost]))
    return things
