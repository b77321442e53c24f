"""Prints a transcript as it grows, and how the game ended."""

import shutil
import sys
import textwrap
from collections.abc import Sequence

from rulewright.cli import console
from rulewright.game import Game
from rulewright.game.rules import program_of, versions_of
from rulewright.game.scene import scene_of
from rulewright.game.state import state_of
from rulewright.names import listed


def tell(lines: Sequence[str]) -> None:
    for line in lines:
        if line.startswith("# "):
            console.say()
            console.say((line, "bold cyan"))
        elif sys.stdout.isatty():
            indent = " " * (len(line) - len(line.lstrip()) + 2)
            width = max(40, shutil.get_terminal_size().columns - 1)
            console.say_lines(textwrap.fill(line, width, subsequent_indent=indent))
        else:
            console.say(line)


def tell_result(game: Game, players: Sequence[str] = ()) -> None:
    sides = scene_of(game, None).sides
    names = [sides[seat].name + (f" ({players[seat]})" if players else "") for seat in game.winners]
    verdict = f"{listed(names)} {'win' if len(names) > 1 else 'wins'}" if names else "A draw"
    console.say()
    console.say(
        (f"{verdict}, in round {game.rounds}." if game.rounds else f"{verdict}.", "bold green")
    )
    if program_of(game.rules).has_payoffs:
        paid = zip(sides, game.payoffs or (), strict=False)
        console.say(f"Payoffs: {listed([f'{side.name} {n:+}' for side, n in paid])}.")


def result_json(game: Game) -> dict[str, object]:
    return {
        "winners": game.winners,
        "payoffs": game.payoffs,
        "rounds": game.rounds,
        "transcript": game.transcript,
        "finished": game.question is None,
        "seed": game.seed,
        "state": state_of(game),
        "packs": [
            {"name": name, "version": version} for name, version in versions_of(game.rules).items()
        ],
    }
