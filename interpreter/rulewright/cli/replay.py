"""`rulewright replay`: steps through a saved game, showing only what every player could see."""

from bisect import bisect_left
from contextlib import suppress
from pathlib import Path

import click

from rulewright.cli import console, options, outputs
from rulewright.cli.terminal import keyboard, story
from rulewright.cli.terminal.position import Position
from rulewright.game import Game
from rulewright.game.game import story_of
from rulewright.game.scene import scene_of
from rulewright.match.history import moments
from rulewright.units import parse_number

_HELP = "Enter: next step. b: back. r: next round. A number: that step. e: the end. q: quit."


@click.command()
@options.saved_game
@outputs.option("--html", formats=(outputs.PAGE,), help="Write one self-contained page.")
@options.as_json
def command(saved_game: Path, html: Path | None, as_json: bool) -> None:
    """Step through a saved game. Away from a terminal, print its whole story."""
    game = Game.open(saved_game)
    console.print_notices(game.notices)
    if html is not None:
        from rulewright.web.replay import write_page

        write_page(game, html)
        console.say(f"Wrote {html}.", err=as_json)
    if as_json:
        console.print_json(story.result_json(game))
    elif html is None and keyboard.is_live():
        with suppress(EOFError, KeyboardInterrupt):
            _step_through(game)
    elif html is None:
        story.tell(story_of(game, None))
        Position(scene_of(game, None)).show()
        _tell_ending(game)


def _step_through(game: Game) -> None:
    scenes, news = zip(*[(scene_of(past, None), new) for past, new in moments(game)], strict=True)
    rounds, last = [scene.round for scene in scenes], len(scenes) - 1
    console.say((game.rules.title, "bold"), f". Seed {game.seed}.")
    console.say((_HELP, "dim"))
    at, shown = 0, None
    while at <= last:
        if at != shown:
            if shown is None or scenes[at] != scenes[shown]:
                Position(scenes[at]).show()
                console.say()
            story.tell(news[at])
            if (shown := at) == last:
                _tell_ending(game)
        match keyboard.read_line(f"Step {at + 1} of {last + 1}> ").lower():
            case "" | "n" | "next":
                at += 1
            case "b" | "back":
                at = max(0, at - 1)
            case "r" | "round":
                at = min(last, bisect_left(rounds, rounds[at] + 1))
            case "e" | "end":
                at = last
            case "q" | "quit":
                return
            case typed if (number := parse_number(typed) or 0) in range(1, last + 2):
                at = number - 1
            case _:
                console.say((_HELP, "dim"))


def _tell_ending(game: Game) -> None:
    if game.question is None:
        story.tell_result(game)
    else:
        console.say()
        console.say(("The save ends here, before the game does.", "yellow"))
