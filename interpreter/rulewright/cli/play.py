"""`rulewright play`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.cli import options
from rulewright.cli.terminal.loop import run_match
from rulewright.game import Game
from rulewright.match import Match, usual_players


@click.command()
@options.pack
@options.mods
@options.teams
@options.players(humans=True, default="human against smart; with --json, smart bots")
@options.settings
@options.seed
@options.save
@options.as_json
def command(
    pack: str,
    mods: Sequence[str],
    teams: Sequence[str],
    players: Sequence[str],
    settings: dict[str, str],
    seed: int | None,
    save: Path | None,
    as_json: bool,
) -> None:
    """Play a game in the terminal, or watch bots play it.

    PACK is a folder, a zip, a YAML file or the name of a bundled game, such as tic-tac-toe. At
    any question, type `help`. A game that is left before its end is saved.
    """
    rules = options.load_aloud(pack, *mods)
    game = Game(rules, seed, teams=teams, seats=len(players) or None, settings=settings)
    match = Match(game, players or usual_players(game, humans=not as_json))
    run_match(match, save, autosave=save is not None, as_json=as_json)
