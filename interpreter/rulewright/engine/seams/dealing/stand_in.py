"""Plays the other game that new faces are taken from."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from random import Random

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.layout import GAME, NAME
from rulewright.engine.ledger import ledger_of
from rulewright.engine.machine import Machine
from rulewright.engine.run import Run, Seating, seat
from rulewright.engine.seams import positions
from rulewright.engine.seams.dealing.unseen import (
    family_of,
    hidden_from,
)

_MOST_ANSWERS = 200


def play_stand_in(
    machine: Machine, viewer: int, chance: Random, wanted: Collection[int], rounds: int
) -> tuple[Machine, dict[int, list[int]]]:
    """One that has come as far as this game, or to that round, with its hidden things."""
    program, players = machine.program, machine.all("Player")
    picks = [machine.things[player][program.slots["picks"]] for player in players]
    chosen = [(key.position, machine.things[GAME][key.position]) for key in program.settings]
    names = tuple(machine.things[player][NAME] for player in players)
    ledger = ledger_of(machine)._replace(arrivals=())
    goal = min(rounds, machine.game_field("round")), machine.cursor
    other, found = machine, dict[int, list[int]]()
    with suppress(PackError, Refused):
        start = seat(program, Seating(tuple(picks), tuple(chosen), names, ledger))
        start.random = chance.getrandbits(64)
        run = Run(start)
        for left in reversed(range(_MOST_ANSWERS)):
            ask, has_come = run.ask, (start.game_field("round"), start.cursor) >= goal
            if not (ask and left) or (has_come and players[ask.seat] == viewer):
                other, found = positions.copy(start), {}
                for thing in hidden_from(other, viewer):
                    found.setdefault(family_of(other, thing), []).append(thing)
            if ask is None or (other is not machine and found.keys() >= set(wanted)):
                break
            run.answer(int(chance.random() * ask.size))
    return other, found
