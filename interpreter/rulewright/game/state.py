"""A game's tracks and things as the lists and dictionaries of JSON."""

from typing import Any

from rulewright.engine.seams import GAME
from rulewright.engine.seams.things import info, made
from rulewright.engine.seams.tracks import tracks_of
from rulewright.game.game import Game, run_of


def state_of(game: Game) -> dict[str, Any] | None:
    """As a referee sees it. A game with secrets therefore has none until it is over."""
    machine = run_of(game).machine
    program, players = machine.program, machine.all("Player")
    if program.secrets and game.question:
        return None

    def described(thing: int) -> dict[str, Any]:
        about = info(machine, thing)
        return {
            "name": about.name,
            "in_play": about.in_play,
            "tracks": tracks_of(machine, thing),
            "has": [*map(described, about.parts)],
        }

    # Timers and the like have no tracks, and tell nobody anything.
    loose = [
        thing
        for thing in made(machine)
        if thing not in players
        and info(machine, thing).holder is None
        and tracks_of(machine, thing)
    ]
    seats = {player: seat for seat, player in enumerate(players)}
    return {
        "tracks": tracks_of(machine, GAME),
        "players": [*map(described, players)],
        "things": [
            {"seat": seats.get(machine.player_of(thing) or GAME), **described(thing)}
            for thing in loose
        ],
    }
