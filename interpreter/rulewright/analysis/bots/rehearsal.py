"""Tries an action out on a copy of the position.

A fork must replay the turn so far and then list the next menu. A rehearsal does neither: it runs
only the action, which makes it several times cheaper. It cannot see what follows the action.
"""

from contextlib import suppress
from typing import NamedTuple

from rulewright.analysis.bots.guessing import ERRORS, asks_length, may_measure, misjudged
from rulewright.analysis.bots.sampling import Sample
from rulewright.diagnostics import PackError
from rulewright.engine.seams import Ask, Machine, Run, positions
from rulewright.engine.seams.parameters import Move, moves_after

FOLLOW_UPS = 40  # the questions that one imagined line may ask


class Plan(NamedTuple):
    option: int  # the answer that starts or continues the move
    move: Move
    guess: int  # its answer, if the action asks for a length

    @property
    def name(self) -> str:
        return self.move.action.name


def plans_after(position: Machine, ask: Ask, option: int, most: int) -> list[Plan]:
    """The moves after an answer, with each answer to a guess that they ask for."""
    moves = moves_after(position, ask, option, most)
    if may_measure(position):
        return [Plan(option, move, 0) for move in moves]
    return [Plan(option, move, n) for move in moves for n in range(_guesses(position, move))]


def _guesses(position: Machine, move: Move) -> int:
    if not move.action.facts.asks:
        return 1
    with suppress(PackError):  # its trial will meet the fault again, and report it
        run = _run(position, move, None)
        for _ in range(FOLLOW_UPS):
            if run.ask is None or run.ask.topic != "choice":
                break
            if asks_length(position, run.ask):
                return run.ask.size
            run.answer(0)
    return 1


def rehearsed(position: Machine, plan: Plan, dice: Sample) -> Machine:
    """The move, played on a copy. What it asks on the way is answered without thought."""
    run = _run(position, plan.move, dice)
    for _ in range(FOLLOW_UPS):
        if (ask := run.ask) is None:
            break
        if asks_length(run.machine, ask):
            meant = min(plan.guess, ask.size - 1)
            run.answer(misjudged(ask, meant, dice.roll(ERRORS)))
        elif ask.decline is not None and not dice.rolled:
            run.answer(len(ask.values))  # what is offered before the dice has a price
        else:
            run.answer(0)
    return run.machine


def _run(position: Machine, move: Move, dice: Sample | None) -> Run:
    machine = positions.copy(position)
    machine.dice = dice
    return Run(machine, move.start(machine))
