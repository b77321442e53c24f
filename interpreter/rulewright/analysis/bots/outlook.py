"""The positions that a bot believes in while it answers one question."""

from __future__ import annotations

from random import Random

from rulewright.analysis.bots.guessing import Guesses, as_guessed, guessed_places
from rulewright.engine.seams import Machine, Run, positions
from rulewright.engine.seams.things import keep_in_forks
from rulewright.engine.seams.views import SeatView


class Outlook:
    """Each numbered deal is made once, so that all the options meet the same secrets."""

    def __init__(self, view: SeatView, chance: Random) -> None:
        self.view, self.ask, self._chance = view, view.ask, chance
        self._seed = chance.getrandbits(32) if view.has_secrets else 0
        self._deals: dict[int, Machine] = {}
        self._guesses: Guesses | None = {} if view.is_imagined else None

    def position(self, deal: int = 0) -> Machine:
        deal *= self.view.is_uncertain
        if deal not in self._deals:
            chance = Random(self._seed + deal) if self.view.has_secrets else self._chance
            position = self.view.position(chance)
            if self._guesses is None:  # once, or their mean would be the truth
                self._guesses = guessed_places(position, self.view.seat, self._chance)
            self._deals[deal] = positions.frozen(as_guessed(position, self._guesses))
        return self._deals[deal]

    def fork(self, chance: Random) -> Run | None:
        """A game to play on in. There is none where the seat cannot honestly look ahead."""
        if self._guesses is None:
            self.position()
        if (fork := self.view.imagine(chance)) and self._guesses:
            keep_in_forks(fork, as_guessed(fork.machine, self._guesses).all("Piece"))
        return fork
