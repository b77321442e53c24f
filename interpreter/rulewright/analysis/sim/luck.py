"""Measures how the dice favoured each seat, so that a comparison can leave that out.

After each answer that rolls, the seat's chance of winning is set against its mean over other dice.
The difference has a mean of exactly 0, however poor the guess at that chance, so it adds no bias.
"""

from collections.abc import Callable
from contextlib import suppress
from math import tanh

from rulewright.analysis.sim.job import derived
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Machine, Run, forgiven, positions

_FORKS = 4
# How large a lead in `score` is decisive? Luck is kept for each guess, and the results pick one.
_SCALES = [3**power for power in range(10)]

Fortune = tuple[float, ...]  # one seat's luck in one game, on each scale


class Luck:
    def __init__(self, run: Run, seed: int, restart: Callable[[int], Run]) -> None:
        """`run` is at its first question, and `restart` begins the same game with another seed."""
        seats = len(run.machine.all("Player"))
        self._run, self._seed, self._drawn = run, seed, 0
        self._no_events = positions.empty(run.machine.program, seats)
        self._totals = [[0.0] * len(_SCALES) for _ in range(seats)]
        if run.machine.random != seed:
            self._weigh(restart)

    def of(self, seat: int) -> Fortune:
        return tuple(self._totals[seat])

    def answer(self, answer: int) -> None:
        machine = self._run.machine
        position, dice = (machine.program, machine.checkpoint, machine.answers), machine.random

        def with_other_dice(seed: int) -> Run:
            fork = Run.resume(*position)
            fork.machine.random = seed
            fork.answer(answer)
            return fork

        self._run.answer(answer)
        if machine.random != dice:
            self._weigh(with_other_dice)

    def _weigh(self, with_other_dice: Callable[[int], Run]) -> None:
        actual = self._chances(self._run.machine)
        for _ in range(_FORKS):
            self._drawn += 1
            with suppress(PackError, Refused):  # a game that meets this fault will report it
                fork = with_other_dice(derived(self._seed, self._drawn, 1))
                by_seat = zip(self._totals, actual, self._chances(fork.machine), strict=True)
                for totals, ours, theirs in by_seat:
                    for scale, (got, usual) in enumerate(zip(ours, theirs, strict=True)):
                        totals[scale] += (got - usual) / _FORKS

    def _chances(self, machine: Machine) -> list[list[float]]:
        seats = range(len(self._totals))
        if machine.winners is not None:
            return [[float(seat in machine.winners)] * len(_SCALES) for seat in seats]
        # Forks stop at different questions, and a score may ask what is going on.
        position = positions.frozen(positions.copy(machine, events_of=self._no_events))
        scores = [0 for _ in seats]
        with forgiven(position):
            scores = [position.value("score", player) or 0 for player in position.all("Player")]
        leads = [
            scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0) for seat in seats
        ]
        return [[(1 + tanh(lead / scale)) / 2 for scale in _SCALES] for lead in leads]
