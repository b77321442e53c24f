"""`rulewright play`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.cli import console, options
from rulewright.cli.resume import carry_on
from rulewright.cli.terminal import keyboard
from rulewright.cli.terminal.loop import run_match
from rulewright.game.teams import read_teams, setup_with
from rulewright.match import Match, usual_players
from rulewright.match.starting import new_game
from rulewright.match.storage import Keeper, cut_off, require_replaceable, set_aside


@click.command()
@options.pack
@options.mods
@options.teams
@options.players(humans=True, default="human against smart; with --json, smart bots")
@options.settings
@options.seed
@options.save
@options.campaign
@options.as_json
def command(
    pack: str,
    mods: Sequence[str],
    teams: Sequence[str],
    players: Sequence[str],
    settings: dict[str, str],
    seed: int | None,
    save: Path | None,
    campaign_file: Path | None,
    as_json: bool,
) -> None:
    """Play a game in the terminal, or watch bots play it.

    PACK is a folder, a zip, a YAML file or the name of a bundled game, such as tic-tac-toe. At
    any question, type `help`. A game that is left before its end is saved.
    """
    rules = options.load_aloud(pack, *mods)
    setup = setup_with(read_teams(rules, teams), len(players) or None, settings)
    game, campaign, warnings = new_game(rules, setup, seed, campaign_file)
    console.print_diagnostics(warnings, err=True)
    match = Match(game, players or usual_players(game, humans=not as_json))
    if save is not None:
        require_replaceable(save, match.save(), is_new=True)
    if match.humans and (earlier := cut_off(rules)) and _is_taken_up(earlier, as_json):
        carry_on(earlier, (), save, None, as_json)
    else:
        run_match(Keeper(match, save, campaign=campaign), as_json=as_json)


def _is_taken_up(earlier: Path, as_json: bool) -> bool:
    news = f"A game was cut off before its end, and is saved as {earlier}."
    if as_json or not keyboard.is_live():
        console.say(f"{news} To carry on: {console.command_line('resume', earlier)}", err=as_json)
        return False
    console.say((news, "yellow"))
    try:
        if not keyboard.read_line("Carry on with it? [Y/n] ").lower().startswith("n"):
            return True
    except EOFError:
        raise click.Abort from None
    set_aside(earlier)
    return False
