"""Runs the games of `check --play`, and says what they left untried."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from rulewright.cli import console
from rulewright.diagnostics import Diagnostic
from rulewright.names import counted

if TYPE_CHECKING:
    from rulewright.analysis.trials import Unfired
    from rulewright.compiler import Model

_MOST_LINES = 20


class Played:
    def __init__(self) -> None:
        self.games = 0
        self.unfired: list[Unfired] = []
        self.unfielded: list[str] = []

    def add(self, model: Model, games: int) -> list[Diagnostic]:
        """Plays one game's packs, and gives what broke."""
        from rulewright.analysis.trials import Trials

        trials = Trials(model)
        trials.play(games)
        self.games += trials.games
        self.unfired += trials.unfired()
        self.unfielded += trials.unfielded()
        return trials.report.diagnostics

    def as_json(self) -> dict[str, Any]:
        unfired = [
            {"name": name, "file": span.source.name, "line": span.line, "column": span.column}
            for name, span in self.unfired
        ]
        return {"games": self.games, "never_fired": unfired, "never_fielded": self.unfielded}

    def print(self) -> None:
        if not self.games:
            return
        console.say(f"Played {counted(self.games, 'game')} at random.")
        if self.unfielded:
            console.say(f"Never fielded: {', '.join(self.unfielded)}")
        places = defaultdict(list)
        for name, span in self.unfired:
            places[name, span.source.name].append(str(span.line))
        if places:
            console.say("Never fired:")
        for (name, file), lines in [*places.items()][:_MOST_LINES]:
            console.say(f"  {name}  ", (f"{file}:{', '.join(lines)}", "dim"))
        if len(places) > _MOST_LINES:
            console.say(f"  and {len(places) - _MOST_LINES} more, which --json lists")
