"""Seats a program's own bot in a simulation. It is given only fair clones of the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulewright.analysis.bots.basic import Bot
from rulewright.engine.errors import Refused
from rulewright.engine.seams.views import SeatView
from rulewright.game import Game, Option
from rulewright.game.game import log_of, submit, understood
from rulewright.game.record import Answer

Chooser = Callable[[Game], Option | str]


class Guest(Bot):
    def __init__(self, chooser: Chooser, seed: int, game: Game, answers: Sequence[Answer]) -> None:
        """`game` is at its start, and follows the `answers` as the simulation adds to them."""
        super().__init__(seed)
        self._chooser, self._game, self._answers = chooser, game, answers

    def pick(self, view: SeatView) -> int:
        game = self._game
        for given in self._answers[len(log_of(game)) :]:
            submit(game, given)
        try:
            twin = game.clone(as_seen_by=view.seat, seed=self.chance.getrandbits(32))
            answer = understood(game, self._chooser(twin))
            if not isinstance(answer, int):
                raise Refused("in a simulation, answer with an option and not with a point")
        except Refused as refusal:  # it would otherwise be counted as a fault of the pack
            raise ValueError(f"the bot in seat {view.seat} was refused: {refusal}") from refusal
        return answer
