"""Runs a match in the terminal. It is kept after every answer, however it stops."""

import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from time import monotonic

import click

from rulewright.cli import INTERRUPTED, console
from rulewright.cli.terminal import keyboard, story
from rulewright.cli.terminal.position import Position
from rulewright.cli.terminal.prompt import Prompt, Quit
from rulewright.game.scene import scene_of
from rulewright.match.storage import Keeper

_PATIENCE = 1.5  # seconds that a person waits for bots before hearing what they are doing


def run_match(keeper: Keeper, *, as_json: bool) -> None:
    """With `as_json`, whatever is meant for people goes to standard error."""
    match, stop, was_live = keeper.match, None, keyboard.is_live() and not as_json
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            _play(Prompt(keeper), silent=as_json and not match.humans)
        except (Quit, EOFError, KeyboardInterrupt) as reason:
            stop = reason
            # A window that is closed may end the input before its signal comes.
            has_hung_up = was_live and not keyboard.is_live()
            is_cut_off = isinstance(reason, KeyboardInterrupt) or has_hung_up
            _say_how_to_resume("Saved", keeper.store(is_cut_off=is_cut_off and bool(match.humans)))
        except Exception as failure:
            is_cut_off = isinstance(failure, OSError)
            if match.humans or keeper.is_wanted or not is_cut_off:
                path = keeper.store(is_cut_off=is_cut_off)
                is_uncounted = keeper.campaign and match.ask is None
                trouble = "is not counted yet" if is_uncounted else "cannot go on"
                _say_how_to_resume(f"The game {trouble}. It is saved", path, err=True)
            raise
        if keeper.campaign and not stop:
            console.say(keeper.campaign.news)
        if keeper.is_wanted and not stop:
            console.say(f"Saved as {keeper.path}.")
    if as_json:
        path_told = str(keeper.path) if keeper.is_wanted or stop else None
        extras = {"players": match.players, "save": path_told}
        seen = {"transcript": match.transcript} if match.humans else {}
        console.print_json(story.result_json(match.game) | seen | extras)
    if isinstance(stop, KeyboardInterrupt):
        raise click.exceptions.Exit(INTERRUPTED)


def _play(prompt: Prompt, *, silent: bool) -> None:
    match, game = prompt.match, prompt.match.game
    if not silent:
        players = " against ".join(match.players)
        console.say((game.rules.title, "bold"), f": {players}. Seed {game.seed}.")
    if match.humans and match.ask and (campaign := prompt.keeper.campaign) and campaign.news:
        console.say((campaign.news, "yellow"))
    if match.humans:
        console.say(("Type an option's number. Also: look, undo, save, help, quit.", "dim"))
    if prompt.keeper.is_wanted:
        prompt.keeper.keep()
    prompt.keeper.count()
    waiting_since = monotonic()
    while match.ask is not None:
        if match.is_automatic:
            impatient = keyboard.is_live() and monotonic() - waiting_since > _PATIENCE
            if not silent and (impatient or not match.humans):
                story.tell(prompt.news())
            match.play_automatic()
        else:
            prompt.take_turn()
            waiting_since = monotonic()
        prompt.keeper.keep()
    if not silent:
        story.tell(prompt.news())
        Position(scene_of(game, match.viewer)).show()
        story.tell_result(game, match.players)


def _say_how_to_resume(opening: str, path: Path, *, err: bool = False) -> None:
    command = console.command_line("resume", path)
    with suppress(OSError):  # The terminal itself may be what has gone.
        console.say(f"{opening} as {path}. To carry on: ", (command, "bold"), err=err)
