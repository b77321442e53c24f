"""Measures how the dice favoured each seat, so that a comparison can leave that out.

After each answer that rolls, the seat's chance of winning is set against its mean over other dice.
The difference has a mean of exactly 0, however poor the guess at that chance, so it adds no bias.
For that, the true dice must be judged just as the others are, and whether to weigh a roll may
depend only on what came before it.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import tanh
from random import Random
from typing import NamedTuple

from rulewright.analysis.bots.sampling import Sample, Samples
from rulewright.analysis.sim.job import derived
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Machine, Run, forgiven, positions

_FORKS = 3  # their dice are spread evenly, so these do the work of about eight
_FOLLOW_UPS = 4  # questions, such as a reroll, that may stand between a roll and its harm
# A question whose dice have made no difference five times running is weighed one time in eight.
_INDIFFERENCE, _RECHECK = 5, 8
# How large a lead in `score` is decisive? Luck is kept for each guess, and the results pick one.
_SCALES = [2**power for power in range(16)]
_MILESTONES = [2**power for power in range(7)]  # counts of the rolls that made a difference

Fortune = Sequence[float]  # one seat's luck in one game, on each scale


class _Standing(NamedTuple):
    leads: Sequence[int]  # each seat's score, less the best of the others
    winners: tuple[int, ...] | None = None

    def chance(self, seat: int, scale: int) -> float:
        if self.winners is not None:
            return seat in self.winners
        return (1 + tanh(self.leads[seat] / scale)) / 2


class Luck:
    def __init__(self, run: Run, seed: int, seat: Callable[[int], Machine]) -> None:
        """`run` is at its first question, and `seat` prepares the same game with another seed."""
        self._seats = range(len(run.machine.all("Player")))
        self._run, self._chance = run, Random(derived(seed, 0, 1))
        self._no_events = positions.empty(run.machine.program, len(self._seats))
        self._totals = [[0.0] * len(_SCALES) for _ in self._seats]
        self._windfalls = [0.0 for _ in self._seats]  # luck, in points of score
        self._earned: list[list[float]] = []  # the leads without those, after each roll
        self._indifferent = Counter[int | None]()
        self._foreseen = 0  # answers whose dice have been weighed, so long as each is the first

        def restarted(sample: Sample | None) -> Run:
            machine = seat(self._chance.getrandbits(48))
            machine.dice = sample
            return Run(machine)

        if run.machine.random != seed:
            self._weigh(self._standing(run), restarted)

    def of(self, seat: int) -> Fortune:
        return array("f", self._totals[seat])

    def earned(self, seat: int) -> Sequence[float]:
        """The part of its lead that it did not owe to the dice, at each milestone."""
        leads = [0, *(each[seat] for each in self._earned)]
        return array("f", [leads[min(rolls, len(leads) - 1)] for rolls in _MILESTONES])

    def answer(self, answer: int) -> None:
        run, machine = self._run, self._run.machine
        position = machine.program, machine.checkpoint, machine.answers
        ask, dice, was_foreseen = run.ask, machine.random, self._foreseen > 0 and answer == 0

        def replayed(sample: Sample | None) -> Run:
            fork = Run.resume(*position)
            fork.machine.dice = sample
            fork.answer(answer)
            return fork

        run.answer(answer)
        self._foreseen = self._foreseen - 1 if was_foreseen and not _is_settled(run) else 0
        if was_foreseen or machine.random == dice:
            return
        origin = ask.origin if ask else None
        streak, has_mattered = self._indifferent[origin], False
        if origin is None or streak < _INDIFFERENCE or not streak % _RECHECK:
            self._foreseen = 0 if _is_settled(run) else _FOLLOW_UPS
            actual = self._outcome(replayed, None) if self._foreseen else self._standing(run)
            has_mattered = self._weigh(actual, replayed)
        self._indifferent[origin] = 0 if has_mattered else streak + 1

    def _weigh(self, actual: _Standing, replayed: Callable[[Sample | None], Run]) -> bool:
        """Says whether the dice made any difference."""
        samples = Samples(self._chance, _FORKS)
        others = [self._outcome(replayed, Sample(samples, number)) for number in range(_FORKS)]
        if all(other == actual for other in others):
            return False
        for seat, totals in enumerate(self._totals):
            for place, scale in enumerate(_SCALES):
                usual = sum([other.chance(seat, scale) for other in others]) / _FORKS
                totals[place] += actual.chance(seat, scale) - usual
            usual = sum([other.leads[seat] for other in others]) / _FORKS
            self._windfalls[seat] += actual.leads[seat] - usual
        self._earned.append([actual.leads[seat] - self._windfalls[seat] for seat in self._seats])
        return True

    def _outcome(self, replayed: Callable[[Sample | None], Run], dice: Sample | None) -> _Standing:
        with suppress(PackError, Refused):  # a game that meets this fault will report it
            fork = replayed(dice)
            for _ in range(_FOLLOW_UPS):
                if not _is_settled(fork):
                    fork.answer(0)
            return self._standing(fork)
        return _Standing([0 for _ in self._seats])

    def _standing(self, run: Run) -> _Standing:
        # Forks stop at different questions, and a score may ask what is going on.
        position = positions.frozen(positions.copy(run.machine, events_of=self._no_events))
        scores = [0 for _ in self._seats]
        with forgiven(position):
            scores = [position.value("score", player) or 0 for player in position.all("Player")]
        best_other = [max(scores[:seat] + scores[seat + 1 :], default=0) for seat in self._seats]
        leads = [score - other for score, other in zip(scores, best_other, strict=True)]
        return _Standing(leads, run.machine.winners)


def _is_settled(run: Run) -> bool:
    """Whether it has come to a menu of actions, a new turn or its end."""
    return run.ask is None or run.ask.topic == "action" or not run.machine.answers
