"""Numbers a game's options, so that a number keeps its meaning from one question to the next."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from rulewright.analysis.bots import is_stalled
from rulewright.engine.errors import Refused
from rulewright.game import Game, Option, Question
from rulewright.game.game import run_of
from rulewright.game.rules import program_of

_SAMPLED_ANSWERS = 1_500
_SAMPLED_GAMES = 40
_LEAST_SPARE = 32
_COPY_NUMBER = re.compile(r"#\d+")


class Actions:
    """Options met in seeded random games have a number each. Points and the rest share spares."""

    def __init__(self, new_game: Callable[[int], Game], spare: int | None) -> None:
        self._has_secrets = program_of(new_game(0).rules).secrets is not None
        met, widest = set[str](), 0
        for question in _sampled(new_game):
            options = self._by_name(question)
            met.update(name for name in options if not name.startswith("point:"))
            widest = max(widest, len(options))
        self.names = sorted(met)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.size = len(met) + (max(_LEAST_SPARE, 4 * widest) if spare is None else spare)

    def offered(self, question: Question) -> dict[int, Option]:
        offered, spares = {}, iter(range(len(self.names), self.size))
        for name, option in self._by_name(question).items():
            number = self._numbers[name] if name in self._numbers else next(spares, None)
            if number is None:
                needed = len(question.options)
                raise Refused(f"“{question.prompt}” has too many options: pass `spare={needed}`")
            offered[number] = option
        return offered

    def _by_name(self, question: Question) -> dict[str, Option]:
        """A copy's number shifts as others are hidden or shown, so then the menu counts them."""
        named, repeats = {}, Counter[str]()
        for option in question.options:
            name = _COPY_NUMBER.sub("", option.key) if self._has_secrets else option.key
            repeats[name] += 1
            named[name if repeats[name] == 1 else f"{name} ({repeats[name]})"] = option
        return named


def _sampled(new_game: Callable[[int], Game]) -> Iterator[Question]:
    chance, answers = Random(0), 0
    for seed in range(_SAMPLED_GAMES):
        game = new_game(seed)
        while (question := game.question) and not is_stalled(run_of(game), answers):
            yield question
            game.answer(chance.choice(question.options))
            answers += 1
        if answers >= _SAMPLED_ANSWERS:
            return
