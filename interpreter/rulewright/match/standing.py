"""Standing answers: a player says `always` or `never` once, and is not asked about that again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rulewright.engine.questions import OTHER, Ask
from rulewright.game.rules import Rules, program_of
from rulewright.units import parse_number


class Subject(NamedTuple):
    """What a standing answer is about, in terms that outlast the compiler's numbering."""

    name: str
    namesake: int = 0  # which of the optional rules of that name, from 1; 0 for a `may` statement


def names_of(subjects: Iterable[Subject]) -> list[str]:
    return list(dict.fromkeys(subject.name for subject in subjects))


class StandingAnswers:
    def __init__(self, rules: Rules, extras: Mapping[str, Any]) -> None:
        self.by_seat: dict[int, dict[Subject, bool]] = defaultdict(dict)
        self._namesakes: dict[str, list[int]] = defaultdict(list)
        for rule in program_of(rules).rules:
            if rule.is_optional:
                self._namesakes[rule.label].append(rule.index)
        rows = extras.get("habits")
        for row in rows if isinstance(rows, list) else ():
            match row:
                case [int(seat), str(name), int(namesake), bool(wish)]:
                    self.by_seat[seat][Subject(name, namesake)] = wish
                case [int(seat), str(numbered), bool(wish)]:
                    self.by_seat[seat][self._from_format_1(numbered)] = wish

    def _from_format_1(self, numbered: str) -> Subject:
        """It wrote `17:Lucky`, by a numbering that may since have shifted."""
        digits, _, name = numbered.partition(":")
        if (old := parse_number(digits)) is None or not (indexes := self._namesakes[name]):
            return Subject(name)
        return self._subject(name, min(indexes, key=lambda index: abs(index - old)))

    def extras(self) -> dict[str, Any]:
        rows = [
            [seat, *subject, wish]
            for seat, wishes in self.by_seat.items()
            for subject, wish in wishes.items()
        ]
        return {"habits": rows}

    def _subject(self, name: str, index: int) -> Subject:
        return Subject(name, self._namesakes[name].index(index) + 1)

    def subjects(self, ask: Ask) -> list[Subject]:
        """What each option of a `may` is about. Other questions have no subjects."""
        if ask.topic == "may":
            return [self._subject(rule.label, rule.index) for rule, _ in ask.values]
        if ask.topic == "choice" and ask.shape is OTHER and ask.decline and len(ask.values) == 1:
            return [Subject(ask.label(ask.values[0]))]
        return []

    def answer(self, ask: Ask) -> int | None:
        """The option that the player's standing answers pick, if they settle the question."""
        wishes = [self.by_seat[ask.seat].get(subject) for subject in self.subjects(ask)]
        if True in wishes:
            return wishes.index(True)
        return len(wishes) if wishes and None not in wishes else None

    def forget(self, seat: int) -> list[str]:
        """Gives the names of what the seat will be asked about again."""
        return names_of(self.by_seat.pop(seat, ()))
