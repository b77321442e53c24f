"""What a bot has learned in this game: the scale of the score, and which actions repay thought."""

from collections import Counter
from collections.abc import Iterable

from rulewright.analysis.bots.judging import WIN

_ENOUGH = 3  # menus, before it goes by habit
_SELDOM = 6  # an action that is taken less than one time in so many
# What is in one menu of three, and taken under one time in eight, is tried one time in three.
_COMMON, _RARELY = 3, 8


class Habits:
    def __init__(self) -> None:
        self._offered: Counter[str] = Counter()
        self.taken: Counter[str] = Counter()
        self._gained, self._gains = 0.0, 0
        self._dear_menus = 0

    def note_choice(self, offered: Iterable[str], taken: str | None, *, is_cheap: bool) -> None:
        self._dear_menus += not is_cheap
        self._offered.update(set(offered))
        self.taken.update([taken] if taken else [])

    def note_gain(self, gain: float) -> None:
        """Takes the best gain of a menu, unless it is the end of the game."""
        if 0 < gain < WIN / 100:
            self._gained += gain
            self._gains += 1

    @property
    def usual_gain(self) -> float:
        return self._gained / self._gains if self._gains else 0

    def passes_over(self, action: str) -> bool:
        """Whether to leave an action untried this time. One that is seldom on offer never is."""
        offered = self._offered[action]
        is_common = offered * _COMMON >= self._dear_menus > _RARELY
        is_rare = offered >= _RARELY * (1 + self.taken[action])
        return is_common and is_rare and offered % _COMMON > 0

    def is_promising(self, action: str, gain: float, lead: float) -> bool:
        """Whether to try more ways of an action, given its first gain and the menu's best."""
        if self._offered[action] < _ENOUGH:
            return True
        if self._offered[action] > self.taken[action] * _SELDOM and gain < 0:
            return False
        return lead <= self.usual_gain or lead - gain <= self.usual_gain
