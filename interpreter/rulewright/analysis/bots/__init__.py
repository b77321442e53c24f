"""Players that need no person: one picks at random, and one looks ahead. Neither knows any game."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.analysis.bots.basic import Bot, RandomBot
from rulewright.analysis.bots.smart import SmartBot
from rulewright.diagnostics import PackError, Report
from rulewright.game import Game, run_of
from rulewright.game.rules import program_of
from rulewright.game.typed import unknown

__all__ = ["BOTS", "MOST_ANSWERS", "Bot", "make_bot", "play_out", "stalled"]

_MAKERS: dict[str, type[Bot]] = {"random": RandomBot, "smart": SmartBot}
BOTS = tuple(_MAKERS)
MOST_ANSWERS = 20_000


def make_bot(name: str, seed: int) -> Bot:
    """A bot for one seat of one game. The same seed gives the same answers."""
    if name not in _MAKERS:
        raise unknown("bot", name, BOTS)
    return _MAKERS[name](seed)


def play_out(game: Game, bots: Sequence[Bot], most: int = MOST_ANSWERS) -> None:
    """Plays to the end, with a bot for each seat. Raises `PackError` if the game will not end."""
    for _ in range(most):
        ask = run_of(game).ask
        if ask is None:
            return
        bots[ask.seat].play(game)
    if run_of(game).ask is not None:
        raise stalled(game, most)


def stalled(game: Game, answers: int) -> PackError:
    question = game.question
    assert question is not None
    report = Report()
    report.error(
        "stalled",
        f"the game has not ended after {answers:,} answers; it is in round {game.rounds}, "
        f"asking “{question.prompt}”",
        program_of(game.rules).span,
        "make sure that some rule reaches `win` or `draw`, such as a limit on rounds",
    )
    return PackError(report.diagnostics)
