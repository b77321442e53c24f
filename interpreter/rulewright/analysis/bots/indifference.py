"""Notes which questions never seem to matter, so that they are seldom looked into."""

from collections import Counter
from collections.abc import Hashable

_RECHECK = 8


class Indifference:
    """One that has made no difference `enough` times running is due one time in eight.

    A question goes by its origin, such as `Ask.origin`. One that has none is always due.
    """

    def __init__(self, enough: int) -> None:
        self._enough, self._streaks = enough, Counter[Hashable]()

    def is_due(self, origin: Hashable) -> bool:
        streak = self._streaks[origin]
        return origin is None or streak < self._enough or not streak % _RECHECK

    def note(self, origin: Hashable, *, has_mattered: bool) -> None:
        """One that was passed over has not mattered."""
        self._streaks[origin] = 0 if has_mattered else self._streaks[origin] + 1
