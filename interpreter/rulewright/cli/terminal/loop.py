"""Runs a match in the terminal. However it stops before its end, it leaves a save."""

import shlex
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
from rulewright.match import Match

_PATIENCE = 1.5  # seconds that a person waits for bots before hearing what they are doing


def run_match(match: Match, path: Path | None, *, autosave: bool, as_json: bool) -> None:
    """With `as_json`, whatever is meant for people goes to standard error."""
    prompt, stop = Prompt(match, path), None
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            _play(prompt, autosave, silent=as_json and not match.humans)
        except (Quit, EOFError, KeyboardInterrupt) as reason:
            stop = reason
            _say_how_to_resume("Saved", prompt.store())
        except Exception as failure:
            if match.humans or autosave or not isinstance(failure, BrokenPipeError):
                _say_how_to_resume("The game cannot go on. It is saved", prompt.store(), err=True)
            raise
        if autosave and not stop:
            console.say(f"Saved as {prompt.store()}.")
    if as_json:
        extras = {"players": match.players, "save": str(prompt.path) if autosave or stop else None}
        console.print_json(story.result_json(match.game) | extras)
    if isinstance(stop, KeyboardInterrupt):
        raise click.exceptions.Exit(INTERRUPTED)


def _play(prompt: Prompt, autosave: bool, *, silent: bool) -> None:
    match, game = prompt.match, prompt.match.game
    if not silent:
        players = " against ".join(match.players)
        console.say((game.rules.title, "bold"), f": {players}. Seed {game.seed}.")
    if match.humans:
        console.say(("Type an option's number. Also: look, undo, save, help, quit.", "dim"))
    waiting_since = monotonic()
    while match.ask is not None:
        if match.is_automatic:
            impatient = keyboard.is_live() and monotonic() - waiting_since > _PATIENCE
            if not silent and (impatient or not match.humans):
                story.tell(prompt.news())
            match.play_automatic()
        else:
            if autosave:
                prompt.store()
            prompt.take_turn()
            waiting_since = monotonic()
    if not silent:
        story.tell(prompt.news())
        Position(scene_of(game, match.viewer)).show()
        story.tell_result(game, match.players)


def _say_how_to_resume(opening: str, path: Path, *, err: bool = False) -> None:
    command = f"rulewright resume {shlex.quote(str(path))}"
    with suppress(OSError):  # The terminal itself may be what has gone.
        console.say(f"{opening} as {path}. To carry on: ", (command, "bold"), err=err)
