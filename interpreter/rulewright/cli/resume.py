"""`rulewright resume`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.cli import console, options
from rulewright.cli.terminal.loop import run_match
from rulewright.game import saves
from rulewright.game.game import reopened
from rulewright.game.setup import HUMAN
from rulewright.match import Match, saved_players, usual_players
from rulewright.match.starting import campaign_of
from rulewright.match.storage import Keeper, require_replaceable
from rulewright.paths import real


@click.command()
@options.saved_game
@options.players(humans=True, default="those who played before")
@options.save
@options.campaign
@options.as_json
def command(
    saved_game: Path,
    players: Sequence[str],
    save: Path | None,
    campaign_file: Path | None,
    as_json: bool,
) -> None:
    """Carry on with a saved game, by the rules that it was started with.

    Leaving again writes to SAVE, unless --save names another file. A game of a campaign
    counts in the file that it began with, unless --campaign names another.
    """
    carry_on(saved_game, players, save, campaign_file, as_json)


def carry_on(
    saved_game: Path,
    players: Sequence[str],
    save: Path | None,
    campaign_file: Path | None,
    as_json: bool,
) -> None:
    stored = saves.read(saved_game)
    game = reopened(stored, str(saved_game))
    campaign = campaign_of(game, stored.extras, campaign_file)
    console.print_notices(game.notices)
    before = saved_players(stored.extras, usual_players(game))
    if as_json:
        before = ["smart" if name == HUMAN else name for name in before]
    match = Match(game, players or before, stored.extras)
    if save is not None and real(save) != real(saved_game):
        require_replaceable(save, match.save())
    keeper = Keeper(match, save or saved_game, is_source=save is None, campaign=campaign)
    run_match(keeper, as_json=as_json)
