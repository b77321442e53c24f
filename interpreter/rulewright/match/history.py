"""What each answer of a game was part of, which decides how far undo goes back."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rulewright.engine.program import CompiledRule
from rulewright.engine.seams.parameters import part_of
from rulewright.game import Game, run_of
from rulewright.game.game import log_of, rewind, story_of, submit
from rulewright.game.record import Logged


def is_sealed(game: Game) -> bool:
    """Whether the question is inside `together`, so that its answer is a secret."""
    return run_of(game).machine.seal is not None


def positions(game: Game) -> Iterator[Game]:
    """One copy of the game, as it stood before each answer and then after the last."""
    past = game.clone()
    rewind(past, 0)
    yield past
    for answer in log_of(game):
        submit(past, answer)
        yield past


def moments(game: Game) -> Iterator[tuple[Game, list[str]]]:
    """The first and last positions, and each between that adds to the story, with its new lines."""
    told = 0
    for given, past in enumerate(positions(game)):
        if (lines := story_of(past, None, told)) or given in (0, len(log_of(game))):
            yield past, lines
            told += len(lines)


class Step(NamedTuple):
    seat: int
    is_sealed: bool
    is_decision: bool  # it neither carries on the action of the step before, nor was automatic
    action: CompiledRule | None = None  # the action that it picks, or gives a parameter to
    level: int = -1  # that parameter's position


class History:
    def __init__(self, game: Game) -> None:
        self.steps: list[Step] = []  # one for each answer
        for answer, past in zip(log_of(game), positions(game), strict=False):
            self.steps.append(self.step(past, answer))

    def step(self, game: Game, answer: Logged, *, is_automatic: bool = False) -> Step:
        """What this answer to the game's question would be."""
        ask = run_of(game).ask
        assert ask is not None
        is_decision = not is_automatic and not self.is_midway(game)
        return Step(ask.seat, is_sealed(game), is_decision, *part_of(ask, answer))

    def is_midway(self, game: Game) -> bool:
        ask = run_of(game).ask
        if ask is None or ask.topic != "parameter" or not self.steps:
            return False
        last, (action, level) = self.steps[-1], part_of(ask)
        return last.seat == ask.seat and last.action is action and last.level < level

    def last_decision(self, humans: Container[int], viewer: int | None) -> int | None:
        """How many answers came before a person's last decision that the viewer may know of."""
        for length in reversed(range(len(self.steps))):
            step = self.steps[length]
            is_known = step.seat == viewer or not step.is_sealed
            if step.is_decision and step.seat in humans and is_known:
                return length
        return None
