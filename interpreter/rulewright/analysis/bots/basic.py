"""What every bot can do, and the bot that does no more."""

from abc import ABC, abstractmethod
from functools import partial
from random import Random

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Ask
from rulewright.engine.seams.menus import Drawn, draw, place_among_options
from rulewright.engine.seams.views import SeatView
from rulewright.game.game import Game, run_of, submit
from rulewright.game.questions import DrawnOption, Option, index_of


class Bot(ABC):
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)
        # The first rule that broke in a line of play that the bot only imagined, and so avoided.
        self.foreseen: PackError | None = None
        self.gaps: set[str] = set()  # the secrets that it could not look past

    def choose(self, game: Game) -> Option:
        """The option that it would pick. The game is left as it is."""
        if (question := game.question) is None:
            raise Refused("the game is over")
        answer = self.pick(SeatView(run_of(game)))
        return next(option for option in question.options if index_of(option) == answer)

    def play(self, game: Game) -> None:
        """Answers one question."""
        if (run := run_of(game)).ask is None:
            raise Refused("the game is over")
        submit(game, self.pick(SeatView(run)))

    @abstractmethod
    def pick(self, view: SeatView) -> int:
        """Its answer to the question that waits. The view is all that it may know."""


class RandomBot(Bot):
    def choose(self, game: Game) -> Option:
        if (question := game.question) and (drawn := self._draw(run_of(game).ask)):
            return DrawnOption(question, drawn)
        return super().choose(game)

    def play(self, game: Game) -> None:
        if drawn := self._draw(run_of(game).ask):
            submit(game, drawn)
        else:
            super().play(game)

    def pick(self, view: SeatView) -> int:
        """It has every menu listed, so that a simulation meets each fault that a person would."""
        if drawn := self._draw(view.ask):
            return place_among_options(view.ask, drawn)
        options = view.options
        return options[below(self.chance, len(options))]

    def _draw(self, ask: Ask | None) -> Drawn | None:
        return draw(ask, partial(below, self.chance))


def below(chance: Random, bound: int) -> int:
    """Python promises the same numbers in every release only for `random()`."""
    return int(chance.random() * bound)


def shuffled(chance: Random, count: int) -> list[int]:
    return sorted(range(count), key=lambda _: chance.random())
