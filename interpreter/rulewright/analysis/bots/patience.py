"""How much a bot may think about one question. It goes by steps, so a seed decides everything."""

from rulewright.diagnostics import PackError
from rulewright.engine import limits

_CHEAP = 150  # steps to a trial


class Patience:
    def __init__(self) -> None:
        self._left = self._allowed = 2 * limits.STEPS
        self.trials = 0

    def covers(self, steps: int = 0) -> bool:
        """Whether any is left, after so many steps that have yet to be counted."""
        return self._left > steps

    @property
    def is_cheap(self) -> bool:
        """Whether the trials so far cost too little for any to be worth skipping."""
        return self._allowed - self._left <= _CHEAP * self.trials

    def spend(self, steps: int) -> None:
        self._left -= steps

    def suffer(self, fault: PackError) -> None:
        """One runaway is enough to imagine."""
        if fault.diagnostics[0].code == "over-budget":
            self._left = 0
