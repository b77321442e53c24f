"""A game together with who plays it, what they have been told, and where it is saved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.cli.terminal import keeping
from rulewright.cli.terminal.habits import Habits
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.questions import Ask
from rulewright.game import Game, run_of
from rulewright.game.game import Answer, log_of, rewind, saved, seats_of, submit
from rulewright.game.setup import HUMAN


def usual_players(game: Game, *, humans: bool = True) -> list[str]:
    return [HUMAN if humans and seat == 0 else "smart" for seat in range(seats_of(game))]


@dataclass(frozen=True)
class Decision:
    """An answer that a person gave, and so a place that undo can go back to."""

    position: int
    seat: int
    sealed: bool


@dataclass
class Sitting:
    game: Game
    players: Sequence[str]
    home: Path | None = None
    habits: Habits = field(default_factory=Habits)
    decisions: list[Decision] = field(default_factory=list)
    told: int = 0  # how many lines of the transcript have been printed

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.players) if name == HUMAN]

    @property
    def ask(self) -> Ask | None:
        return run_of(self.game).ask

    @property
    def is_sealed(self) -> bool:
        return run_of(self.game).machine.seal is not None

    def decide(self, answer: Answer) -> None:
        assert self.ask is not None
        decision = Decision(len(log_of(self.game)), self.ask.seat, self.is_sealed)
        submit(self.game, answer)
        self.decisions.append(decision)

    def recall_decisions(self) -> None:
        """Gives a save's answers again, so that undo reaches back into them."""
        answers = list(log_of(self.game))
        rewind(self.game, 0)
        for answer in answers:
            if self.ask is not None and self.ask.seat in self.people:
                self.decide(answer)
            else:
                submit(self.game, answer)

    def undo(self, seat: int) -> None:
        """Goes back to the last decision made at the keyboard, but into nobody else's secret."""
        for decision in reversed(self.decisions):
            if decision.seat == seat or not decision.sealed:
                rewind(self.game, decision.position)
                del self.decisions[self.decisions.index(decision) :]
                self.told = len(self.game.transcript)
                return
        raise Refused("there is nothing of yours to undo")

    def untold(self) -> list[str]:
        try:
            return self.game.transcript[self.told :]
        except PackError:
            # A rule can break only when its words are read. The save must be from before that.
            if log_of(self.game):
                self.game.undo()
            raise

    def news(self) -> list[str]:
        lines = self.untold()
        self.told += len(lines)
        return lines

    def save(self) -> Path:
        extras = {"players": list(self.players), "habits": self.habits.to_json()}
        self.home = keeping.keep(saved(self.game, extras), self.home, self.game.rules.name)
        return self.home
