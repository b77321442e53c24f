"""Judging a length by eye. Looking ahead measures exactly, so the bot must add its own error."""

import re

from rulewright.engine.seams import Ask, Machine, guarded

ERRORS = (-25, -15, -10, -5, 0, 0, 5, 10, 15, 25)  # in percent, each as likely as the next
_MEASUREMENT = re.compile(r"\d ?(mm|cm|in)\b")


def may_measure(machine: Machine) -> bool:
    return bool(machine.game_field("measuring"))


def asks_length(machine: Machine, ask: Ask | None) -> bool:
    """Whether this asks for a length in a game where players may not measure."""
    return ask is not None and ask.shape.name == "length" and not may_measure(machine)


def misjudged(machine: Machine, ask: Ask, option: int, error: int) -> int:
    """The option nearest to the one meant, once it is out by so many percent."""
    if option >= len(ask.values) or None in ask.values:
        return option
    with guarded(machine):
        # An instrument gives its reading in the question.
        if _MEASUREMENT.search(ask.prompt()):
            return option
    seen = ask.values[option] * (100 + error)
    return min(range(len(ask.values)), key=lambda place: abs(ask.values[place] * 100 - seen))
