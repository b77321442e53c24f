"""What every bot can do, and the bot that does no more."""

from abc import ABC, abstractmethod
from random import Random

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Ask, Run
from rulewright.game.game import Game, run_of, submit


class Bot(ABC):
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)
        # The first rule that broke in a line of play that the bot only imagined, and so avoided.
        self.foreseen: PackError | None = None

    def choose(self, game: Game) -> int:
        """The position of the option that it would pick. The game is left as it is."""
        run = run_of(game)
        if run.ask is None:
            raise Refused("the game is over")
        return self.pick(run, run.ask)

    def play(self, game: Game) -> None:
        """Answers one question."""
        submit(game, self.choose(game))

    @abstractmethod
    def pick(self, run: Run, ask: Ask) -> int:
        """Its answer to the question that the run is waiting at."""


class RandomBot(Bot):
    def pick(self, run: Run, ask: Ask) -> int:
        return below(self.chance, ask.size)


def below(chance: Random, bound: int) -> int:
    """Python promises the same numbers in every release only for `random()`."""
    return int(chance.random() * bound)


def shuffled(chance: Random, count: int) -> list[int]:
    return sorted(range(count), key=lambda _: chance.random())
