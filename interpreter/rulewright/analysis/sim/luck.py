"""Notes how the dice favoured each seat, so that a comparison can leave that out.

After each answer that rolls, the seat's lead in `score` is noted beside its lead with other dice.
Whatever chance of winning `fortunes.py` reads into a lead, the difference has a mean of exactly 0,
so it adds no bias. For that, the true dice must be judged just as the others are, and whether to
weigh a roll may depend only on what came before it.
"""

from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from random import Random

from rulewright.analysis.bots.indifference import Indifference
from rulewright.analysis.bots.sampling import Sample, Samples
from rulewright.analysis.sim.job import derived
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Machine, Run, forgiven, positions

FORKS = 3  # their dice are spread evenly, so these do the work of about eight
_FOLLOW_UPS = 4  # questions, such as a reroll, that may stand between a roll and its harm
_INDIFFERENCE = 5  # times running that a question's dice made no difference

# For each roll that mattered, one seat's true lead and then those in the forks.
Fortune = Sequence[float]
_Leads = list[float]  # by seat, over the best of the others. A game that is over gives infinities.


class Luck:
    def __init__(self, run: Run, seed: int, seat: Callable[[int], Machine]) -> None:
        """`run` is at its first question, and `seat` prepares the same game with another seed."""
        self._seats = range(len(run.machine.all("Player")))
        self._run, self._chance = run, Random(derived(seed, 0, 1))
        self._no_events = positions.empty(run.machine.program, len(self._seats))
        self.fortunes = [array("f") for _ in self._seats]
        self._indifference = Indifference(_INDIFFERENCE)
        self._foreseen = 0  # answers whose dice have been weighed, so long as each is the first

        def restarted(sample: Sample | None) -> Run:
            machine = seat(self._chance.getrandbits(48))
            machine.dice = sample
            return Run(machine)

        if run.machine.random != seed:
            self._weigh(self._leads(run), restarted)

    def answer(self, answer: int) -> None:
        run, machine = self._run, self._run.machine
        position = machine.program, machine.checkpoint, machine.answers, machine.menus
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
        has_mattered = False
        if self._indifference.is_due(origin):
            self._foreseen = 0 if _is_settled(run) else _FOLLOW_UPS
            actual = self._outcome(replayed, None) if self._foreseen else self._leads(run)
            has_mattered = self._weigh(actual, replayed)
        self._indifference.note(origin, has_mattered=has_mattered)

    def _weigh(self, actual: _Leads, replayed: Callable[[Sample | None], Run]) -> bool:
        """Says whether the dice made any difference."""
        samples = Samples(self._chance, FORKS)
        others = [self._outcome(replayed, Sample(samples, number)) for number in range(FORKS)]
        if all(other == actual for other in others):
            return False
        for seat, fortune in enumerate(self.fortunes):
            fortune.extend([leads[seat] for leads in (actual, *others)])
        return True

    def _outcome(self, replayed: Callable[[Sample | None], Run], dice: Sample | None) -> _Leads:
        with suppress(PackError, Refused):  # a game that meets this fault will report it
            fork = replayed(dice)
            for _ in range(_FOLLOW_UPS):
                if not _is_settled(fork):
                    fork.answer(0)
            return self._leads(fork)
        return [0 for _ in self._seats]

    def _leads(self, run: Run) -> _Leads:
        if (winners := run.machine.winners) is not None:
            return [inf if seat in winners else -inf for seat in self._seats]
        # Forks stop at different questions, and a score may ask what is going on.
        position = positions.frozen(positions.copy(run.machine, events_of=self._no_events))
        scores = [0 for _ in self._seats]
        with forgiven(position):
            scores = [position.value("score", player) or 0 for player in position.all("Player")]
        return [scores[n] - max(scores[:n] + scores[n + 1 :], default=0) for n in self._seats]


def _is_settled(run: Run) -> bool:
    """Whether it has come to a menu of actions, a new turn or its end."""
    return run.ask is None or run.ask.topic == "action" or not run.machine.answers
