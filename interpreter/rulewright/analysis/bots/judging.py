"""What a position is worth to one seat: the pack's `score`, unless the game is over."""

from rulewright.analysis.bots.patience import Patience
from rulewright.analysis.bots.playouts import payoff, result
from rulewright.engine import limits
from rulewright.engine.seams import Machine, guarded, positions

WIN = 10**16  # beyond any score, since rules count to 15 digits
_REMEMBERED = 24


class Judge:
    """It serves one question. Samples often end alike, so it remembers the last few scores."""

    def __init__(self, seat: int, patience: Patience) -> None:
        self._seat, self._patience = seat, patience
        self._known: list[tuple[object, int]] = []

    def score(self, machine: Machine) -> int:
        contents = positions.contents(machine)
        for known, score in reversed(self._known[-_REMEMBERED:]):
            if known == contents and machine.winners is None:
                return score
        if machine.winners or (machine.winners == () and machine.program.has_payoffs):
            return WIN * result(machine, self._seat) + payoff(machine, self._seat)
        with guarded(positions.frozen(machine)):
            score = machine.value("score", machine.all("Player")[self._seat]) or 0
        self._patience.spend(limits.STEPS - machine.fuel)
        self._known.append((contents, score))
        return int(score)


def has_score(position: Machine, seat: int) -> bool:
    """Whether any rule of the pack says how this seat stands."""
    return Judge(seat, Patience()).score(position) != 0 or any(position.fired)
