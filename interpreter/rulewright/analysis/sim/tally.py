"""What is counted. A tally is sums of whole numbers, so the order of the games cannot matter."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.diagnostics import Diagnostic

_FAILURES_KEPT = 5


class Failure(NamedTuple):
    number: int
    match: int
    diagnostic: Diagnostic
    is_foreseen: bool  # a bot met it only while looking ahead, and the game went on


@dataclass
class Tally:
    """Each count's key is a match, a measure, and whatever the measure is about."""

    numbers: int = 0
    counts: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)
    runaways: int = 0  # games that went over a budget
    records: dict[Any, Any] = field(default_factory=dict)  # of single games, where a fit needs them

    def add(self, other: Tally) -> None:
        self.numbers += other.numbers
        self.runaways += other.runaways
        self.counts.update(other.counts)
        self.records.update(other.records)
        for failure in other.failures:
            self.note(failure)

    def note(self, failure: Failure) -> None:
        """Keeps the first game to show each of the first few faults."""
        firsts: dict[object, Failure] = {}
        failures = [*self.failures, failure]
        for each in sorted(failures, key=lambda each: (each.is_foreseen, each.number, each.match)):
            found = each.diagnostic
            firsts.setdefault((each.is_foreseen, found.code, str(found.span)), each)
        self.failures = list(firsts.values())[:_FAILURES_KEPT]

    def of(self, measure: str, match: int | None) -> dict[tuple[Any, ...], int]:
        """One measure's counts in one match, or in all of them together."""
        found: Counter[tuple[Any, ...]] = Counter()
        for key, count in self.counts.items():
            if key[1] == measure and match in (None, key[0]):
                found[key[2:]] += count
        return Counter(dict(sorted(found.items())))
