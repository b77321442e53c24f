"""Standing answers: a player says `always` or `never` once, and is not asked about that again."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rulewright.engine.questions import OTHER, Ask


def subjects_of(ask: Ask) -> list[str]:
    """What each option of a `may` is about. Other questions have no subjects."""
    if ask.topic == "may":
        return [f"{rule.index}:{rule.label}" for rule, _ in ask.values]
    if ask.topic == "choice" and ask.shape is OTHER and ask.decline and len(ask.values) == 1:
        return [f":{ask.label(ask.values[0])}"]
    return []


def name_of(subject: str) -> str:
    return subject.partition(":")[2]


@dataclass
class Habits:
    by_seat: dict[int, dict[str, bool]] = field(default_factory=dict)

    def of(self, seat: int) -> dict[str, bool]:
        return self.by_seat.setdefault(seat, {})

    def answer(self, ask: Ask) -> int | None:
        """The option that the player's habits pick, if they settle the question."""
        wishes = [self.of(ask.seat).get(subject) for subject in subjects_of(ask)]
        if True in wishes:
            return wishes.index(True)
        return len(wishes) if wishes and None not in wishes else None

    def to_json(self) -> list[list[Any]]:
        return [[seat, *habit] for seat, own in self.by_seat.items() for habit in own.items()]

    @classmethod
    def from_json(cls, rows: object) -> Habits:
        habits = cls()
        for row in rows if isinstance(rows, list) else ():
            match row:
                case [int(seat), str(subject), bool(wish)]:
                    habits.of(seat)[subject] = wish
        return habits
