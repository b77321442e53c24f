"""Tries an action out on a copy of the position.

A fork must replay the turn so far and then list the next menu. A rehearsal does neither: it runs
only the action, which makes it several times cheaper. It cannot see what follows the action.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rulewright.analysis.bots.guessing import ERRORS, asks_length, may_measure, misjudged
from rulewright.analysis.bots.luck import Sample
from rulewright.diagnostics import PackError
from rulewright.engine.actions import Attempt, ParameterAsk
from rulewright.engine.layout import FIRST_PARAMETER, PROVIDER, Row
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.program import Asking
from rulewright.engine.questions import Ask
from rulewright.engine.run import Run, guarded
from rulewright.engine.views import visible

FOLLOW_UPS = 40  # the questions that one imagined line may ask


class Move(NamedTuple):
    """An option that starts or continues an action, with all the parameters filled in."""

    option: int
    attempt: Attempt
    row: Row
    guess: int = 0  # its answer, if the action asks for a length

    def answer_to(self, ask: Ask) -> int | None:
        """The option that carries on with this move, if the question is about it."""
        if not isinstance(ask, ParameterAsk) or ask.attempt.rule is not self.attempt.rule:
            return None
        settled = FIRST_PARAMETER + ask.level
        if ask.attempt.row[:settled] != self.row[:settled] or self.row[settled] not in ask.values:
            return None
        return ask.values.index(self.row[settled])


def position_of(run: Run, seat: int) -> Machine:
    """What this seat can see, down to the events that are running."""
    seen = visible(run, seat)
    seen.depth, seen.firing = run.machine.depth, run.machine.firing
    position = copied(seen)
    position.memo = {}  # it never changes, so its values are worked out once
    return position


def copied(machine: Machine) -> Machine:
    twin = Machine(
        machine.program, Checkpoint(machine.things, [], machine.cursor, machine.taken, 0)
    )
    # Running events are the only cells that rules change in place.
    twin.cells = [cell[:] if type(cell) is list else cell for cell in machine.cells]
    twin.depth, twin.firing, twin.printed = machine.depth, machine.firing, machine.printed
    return twin


def with_events_of(position: Machine, machine: Machine) -> Machine:
    """A copy of the machine, as if the same events were running as in the position."""
    twin = copied(machine)
    twin.winners = machine.winners
    for cell, (then, now) in enumerate(zip(position.cells, machine.cells, strict=True)):
        if type(then) is list or type(now) is list:
            twin.cells[cell] = then
    return twin


def moves_at(position: Machine, ask: Ask, option: int, most: int) -> list[Move]:
    """The legal ways to finish an action after this answer. Other questions have none."""
    if ask.topic == "action":
        offered, level = ask.values[option], 0
    elif isinstance(ask, ParameterAsk):
        offered, level = ask.attempt, ask.level + 1
    else:
        return []
    attempt = Attempt(position, offered.rule, offered.row[PROVIDER], offered.given)
    if level:
        attempt.row = offered.row[:]
        attempt.row[FIRST_PARAMETER + level - 1] = ask.values[option]
    with guarded(position):
        return [Move(option, attempt, row) for row in islice(_completions(attempt, level), most)]


def _completions(attempt: Attempt, level: int) -> Iterator[Row]:
    if level == len(attempt.action.parameters):
        yield attempt.row[:]
        return
    for value in attempt.legal_values(level, attempt.candidates(level)):
        attempt.row[FIRST_PARAMETER + level] = value
        yield from _completions(attempt, level + 1)


def with_guesses(position: Machine, moves: list[Move]) -> list[Move]:
    """The moves, with each answer to a guess that they ask for: all depends on that."""
    if may_measure(position):
        return moves
    return [x._replace(guess=guess) for x in moves for guess in range(_guesses(position, x))]


def _guesses(position: Machine, move: Move) -> int:
    with suppress(PackError):  # its trial will meet the fault again, and report it
        run = _run(position, move, None)
        for _ in range(FOLLOW_UPS):
            if run.ask is None or run.ask.topic != "choice":
                break
            if asks_length(position, run.ask):
                return run.ask.size
            run.answer(0)
    return 1


def rehearsed(position: Machine, move: Move, dice: Sample) -> Machine:
    """The move, played on a copy. What it asks on the way is answered without thought."""
    run = _run(position, move, dice)
    for _ in range(FOLLOW_UPS):
        if (ask := run.ask) is None:
            break
        if asks_length(run.machine, ask):
            meant = min(move.guess, ask.size - 1)
            run.answer(misjudged(run.machine, ask, meant, dice.roll(ERRORS)))
        elif ask.decline is not None and not dice.rolled:
            run.answer(len(ask.values))  # what is offered before the dice has a price
        else:
            run.answer(0)
    return run.machine


def _run(position: Machine, move: Move, dice: Sample | None) -> Run:
    machine = copied(position)
    machine.dice = dice
    return Run(machine, started(machine, move))


def started(machine: Machine, move: Move) -> Asking[Row]:
    """The move, ready to run on a machine that may be spoiled."""
    attempt = Attempt(machine, move.attempt.rule, move.row[PROVIDER], move.attempt.given)
    attempt.row = move.row[:]
    return attempt.run()
