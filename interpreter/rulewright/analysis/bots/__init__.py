"""Players that need no person: one picks at random, and one looks ahead. Neither knows any game."""

from collections.abc import Sequence

from rulewright.analysis.bots.basic import Bot, RandomBot
from rulewright.analysis.bots.smart import SmartBot
from rulewright.diagnostics import PackError, Report
from rulewright.engine.seams import Run, guarded
from rulewright.game import Game, run_of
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
        raise stalled(run_of(game), most)


def stalled(run: Run, answers: int) -> PackError:
    assert run.ask is not None
    with guarded(run.machine):
        prompt, rounds = run.ask.prompt(), run.machine.game_field("round")
    report = Report()
    report.error(
        "stalled",
        f"the game has not ended after {answers:,} answers: in round {rounds} it asks “{prompt}”",
        run.machine.program.span,
        "make sure that some rule reaches `win` or `draw`, such as a limit on rounds",
    )
    return PackError(report.diagnostics)
