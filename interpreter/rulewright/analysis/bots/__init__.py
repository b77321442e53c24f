"""Players that need no person: one picks at random, and one looks ahead. Neither knows any game."""

from collections.abc import Sequence

from rulewright.analysis.bots.basic import Bot, RandomBot
from rulewright.analysis.bots.smart import SmartBot
from rulewright.diagnostics import PackError, Report
from rulewright.engine.seams import Run, guarded
from rulewright.game import Game, run_of
from rulewright.game.typed import unknown

__all__ = [
    "BOTS",
    "MOST_ANSWERS",
    "RUNAWAYS",
    "Bot",
    "is_stalled",
    "make_bot",
    "play_out",
    "stalled",
]

_MAKERS: dict[str, type[Bot]] = {"random": RandomBot, "smart": SmartBot}
BOTS = tuple(_MAKERS)
MOST_ANSWERS = 20_000
MOST_STEPS = 50_000_000
RUNAWAYS = ("over-budget", "stalled")  # the faults that take long to meet


def make_bot(name: str, seed: int) -> Bot:
    """A bot for one seat of one game. The same seed gives the same answers."""
    if name not in _MAKERS:
        raise unknown("bot", name, BOTS)
    return _MAKERS[name](seed)


def play_out(game: Game, bots: Sequence[Bot], most: int = MOST_ANSWERS) -> None:
    """Plays to the end, with a bot for each seat. Raises `PackError` if the game will not end."""
    answers = 0
    while (ask := run_of(game).ask) is not None:
        if answers == most or is_stalled(run_of(game), answers):
            raise stalled(run_of(game), answers)
        bots[ask.seat].play(game)
        answers += 1


def is_stalled(run: Run, answers: int, since: int = 0) -> bool:
    """Whether bots have played long enough, in answers or in the steps spent `since` they began."""
    return answers >= MOST_ANSWERS or run.machine.spent - since > MOST_STEPS


def stalled(run: Run, answers: int) -> PackError:
    assert run.ask is not None
    with guarded(run.machine):
        prompt, rounds = run.ask.prompt(), run.machine.game_field("round")
    work = " and much work" * (run.machine.spent > MOST_STEPS)
    report = Report()
    report.error(
        "stalled",
        f"the game has not ended after {answers:,} answers{work}: "
        f"in round {rounds} it asks “{prompt}”",
        run.machine.program.span,
        "make sure that some rule reaches `win` or `draw`, such as a limit on rounds",
    )
    return PackError(report.diagnostics)
