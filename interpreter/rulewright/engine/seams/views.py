"""What one player may know: nothing of the others' sealed choices, and no dice to come."""

from random import Random
from typing import Any

from rulewright.engine.machine import Machine
from rulewright.engine.run import Run
from rulewright.engine.seams import positions

_GUESSES = 20


def visible(run: Run, seat: int | None) -> Machine:
    """A copy of the position as that seat sees it. With no seat: as every seat does."""
    view, seal = positions.copy(run.machine), run.machine.seal
    if seal is None:
        return view
    view.things, view.cells = seal.opening.things, seal.opening.cells
    if run.ask is not None and run.ask.seat == seat:
        view.things = _own_changes(view.things, seal.share.things, run.machine.things)
        view.cells = _own_changes(view.cells, seal.share.cells, run.machine.cells)
    return positions.copy(view)


def _own_changes(opening: list[Any], share: list[Any], now: list[Any]) -> list[Any]:
    kept = zip(opening, share, now, strict=False)
    return [old if new is mid else new for old, mid, new in kept] + now[len(opening) :]


def imagine(run: Run, chance: Random) -> Run | None:
    """A fork to look ahead in, with fresh dice and the others' sealed answers guessed.

    There is none if no guess leads back to the same question.
    """
    for _ in range(_GUESSES):
        fork = run.fork() if run.machine.seal is None else _guess(run, chance)
        if fork is not None:
            fork.machine.random = chance.getrandbits(64)
            return fork
    return None


def _guess(run: Run, chance: Random) -> Run | None:
    machine, seal = run.machine, run.machine.seal
    assert seal is not None and run.ask is not None
    public = machine.answers[: seal.opening.answers]
    fork = Run.resume(machine.program, machine.checkpoint, public)
    while fork.ask and fork.machine.seal and fork.machine.seal.member < seal.member:
        fork.answer(chance.randrange(fork.ask.size))
    for answer in machine.answers[seal.share.answers :]:
        if fork.ask is None or (isinstance(answer, int) and answer >= fork.ask.size):
            return None
        fork.answer(answer)
    same = fork.ask is not None and (fork.ask.seat, fork.ask.size) == (run.ask.seat, run.ask.size)
    return fork if same else None
