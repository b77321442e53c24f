"""Rewrites each game's recorded playthrough. Run it after a change of rules, and read the diff."""

from pathlib import Path

import rulewright
from rulewright.analysis.bots import make_bot
from rulewright.diagnostics import Report
from rulewright.packs import bundled_names, read_stack

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "playthroughs"


def games() -> list[str]:
    """The bundled packs that are whole games, not house rules."""
    return [name for name in bundled_names() if read_stack([name], Report()).game.name == name]


def playthrough(name: str) -> str:
    game = rulewright.Game(rulewright.load(name), seed=1)
    bot = make_bot("smart", 1)
    while game.question:
        bot.play(game)
    return "\n".join([*game.transcript, f"winners: {game.winners}", ""])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game_name in games():
        (FOLDER / f"{game_name}.txt").write_text(playthrough(game_name), "utf-8")
