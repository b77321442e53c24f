"""Compares the ways to answer one question, by trying them all on the same imagined dice."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from rulewright.analysis.bots.judging import WIN, Judge
from rulewright.analysis.bots.patience import Patience
from rulewright.analysis.bots.sampling import Sample, Samples
from rulewright.diagnostics import PackError
from rulewright.engine.seams import Machine
from rulewright.engine.seams.views import SeatView

_HEATS = ((3, 3), (2, 3))  # so many of the best gambles get so many more samples
_DEAR = 20  # trials within one line, such as a whole turn played out, after which it gets no more


@dataclass(eq=False)
class Line:
    """One way to answer, and how its trials have ended so far."""

    trial: Callable[[Sample], Machine]
    ends: list[Machine] = field(default_factory=list)
    total: int = 0
    worth: float = -1.5 * WIN  # their mean score. Untried, it is between a loss and a fault.
    is_gamble: bool = False  # more samples are worth having


def best_of(lines: list[Line]) -> Line:
    """The first of equals wins."""
    return max(lines, key=lambda line: line.worth)


class Trials:
    def __init__(
        self,
        view: SeatView,
        chance: Random,
        patience: Patience,
        on_fault: Callable[[PackError], None],
    ) -> None:
        self._view, self._chance, self._patience, self._on_fault = view, chance, patience, on_fault
        self.score = Judge(view.seat, patience).score

    def run(self, lines: list[Line], samples: int) -> None:
        """A line that rolls no dice is tried only once."""
        shared, patience = Samples(self._chance, samples), self._patience
        for line in lines:
            limit = patience.trials + _DEAR
            for number in range(samples):
                if not patience.covers():
                    return
                dice = Sample(shared, number)
                patience.trials += 1
                try:
                    score = self.score(end := line.trial(dice))
                except PackError as fault:
                    self._on_fault(fault)
                    patience.suffer(fault)
                    line.worth, line.is_gamble = -2 * WIN, False
                    break
                line.total += score
                line.ends.append(end)
                line.worth = line.total / len(line.ends)
                is_chancy = bool(dice.rolled or self._view.is_uncertain)
                line.is_gamble = is_chancy and patience.trials <= limit
                if not line.is_gamble:
                    break

    def finalists(self, lines: list[Line]) -> list[Line]:
        """One sample can hide a long shot, so the best gambles get another look."""
        for heat, (entrants, samples) in enumerate(_HEATS):
            ranked = sorted(lines, key=lambda line: -line.worth)
            gambles = [line for line in ranked if line.is_gamble]
            gambles = gambles if self._patience.is_cheap and not heat else gambles[:entrants]
            if not gambles or (heat and gambles == ranked[:1]):
                break
            lines = [line for line in lines if line in gambles or not line.is_gamble]
            self.run(gambles, samples)
        return lines[:]
