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

_ENTRANTS, _SAMPLES = 3, 3  # so many of the best gambles get so many more samples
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

    def finalists(self, lines: list[Line], usual_gain: float) -> list[Line]:
        """One sample can hide a long shot, so the best gambles get another look.

        The best two lines get a third, unless one is far ahead and trials are dear.
        """
        gambles = [line for line in _ranked(lines) if line.is_gamble]
        gambles = gambles if self._patience.is_cheap else gambles[:_ENTRANTS]
        lines = [line for line in lines if line in gambles or not line.is_gamble]
        self.run(gambles, _SAMPLES)
        two = _ranked(lines)[:2]
        is_close = two[0].worth - two[-1].worth <= usual_gain / 2 or not usual_gain
        if len(two) == 2 and (is_close or self._patience.is_cheap):
            self.run([line for line in two if line.is_gamble], _SAMPLES)
        return lines


def _ranked(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.worth)
