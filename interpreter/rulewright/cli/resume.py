"""`rulewright resume`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.analysis.bots import BOTS
from rulewright.cli import options
from rulewright.cli.terminal import keeping
from rulewright.cli.terminal.habits import Habits
from rulewright.cli.terminal.match import run_match
from rulewright.cli.terminal.sitting import Sitting, usual_players
from rulewright.engine.errors import Refused
from rulewright.game import Game
from rulewright.game.game import seats_of
from rulewright.game.setup import HUMAN

_RECAP = 8  # lines of the story so far


@click.command()
@options.saved_game
@options.players(humans=True, default="those who played before")
@options.save
@options.as_json
def command(saved_game: Path, players: Sequence[str], save: Path | None, as_json: bool) -> None:
    """Carry on with a saved game, by the rules that it was started with.

    Leaving again writes to SAVE, unless --save names another file.
    """
    if save is not None:
        keeping.require_room(save)
    game, extras = keeping.open_save(saved_game)
    seats = seats_of(game)
    if players and len(players) != seats:
        raise Refused(f"this game has {seats} players, and --players names {len(players)}")
    players = players or _remembered(game, extras.get("players"), humans=not as_json)
    sitting = Sitting(game, players, save or saved_game, Habits.from_json(extras.get("habits")))
    if sitting.people:
        sitting.recall_decisions()
    sitting.told = max(0, len(game.transcript) - _RECAP)
    run_match(sitting, autosave=save is not None, as_json=as_json)


def _remembered(game: Game, names: object, *, humans: bool) -> list[str]:
    usual = usual_players(game, humans=humans)
    if not isinstance(names, list) or len(names) != len(usual):
        return usual
    known = [*BOTS, HUMAN] if humans else BOTS
    return [name if name in known else other for name, other in zip(names, usual, strict=True)]
