"""Tries an action out on a copy of the position.

A fork must replay the turn so far and then list the next menu. A rehearsal does neither: it runs
only the action, which makes it several times cheaper. It cannot see what follows the action.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.engine.actions import Attempt
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.run import Run, guarded
from rulewright.engine.views import visible


class Move(NamedTuple):
    """An option of a menu of actions, with all its parameters filled in."""

    option: int
    attempt: Attempt
    row: Row


def position_of(run: Run, seat: int) -> Machine:
    """What this seat can see, down to the events that are running."""
    seen = visible(run, seat)
    seen.depth, seen.firing = run.machine.depth, run.machine.firing
    return copied(seen)


def copied(machine: Machine) -> Machine:
    twin = Machine(
        machine.program, Checkpoint(machine.things, [], machine.cursor, machine.taken, 0)
    )
    # Running events are the only cells that rules change in place.
    twin.cells = [cell[:] if type(cell) is list else cell for cell in machine.cells]
    twin.depth, twin.firing = machine.depth, machine.firing
    return twin


def moves(position: Machine, option: int, offered: Attempt, most: int) -> list[Move]:
    """The legal ways to take an action, up to a limit."""
    attempt = Attempt(position, offered.rule, offered.row[PROVIDER], offered.given)
    with guarded(position):
        rows = zip(range(most), _completions(attempt, 0), strict=False)
        return [Move(option, attempt, row) for _, row in rows]


def _completions(attempt: Attempt, level: int) -> Iterator[Row]:
    if level == len(attempt.action.parameters):
        yield attempt.row[:]
        return
    for value in attempt.legal_values(level, attempt.candidates(level)):
        attempt.row[FIRST_PARAMETER + level] = value
        yield from _completions(attempt, level + 1)


def rehearse(machine: Machine, move: Move) -> Run:
    """Starts the move on a machine that may be spoiled."""
    attempt = Attempt(machine, move.attempt.rule, move.row[PROVIDER], move.attempt.given)
    attempt.row = move.row[:]
    return Run(machine, attempt.run())
