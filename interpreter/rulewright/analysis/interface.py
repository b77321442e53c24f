"""`rulewright.bot`, `odds` and `simulate`: the analyses, as docs/python.md gives them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from random import randrange
from typing import Any, Protocol, get_args

from rulewright.analysis.bots import BOTS, Bot, make_bot
from rulewright.analysis.odds import May, situations
from rulewright.analysis.odds.document import document_of
from rulewright.analysis.sim import Simulation, plan, report
from rulewright.analysis.sim.guests import Chooser
from rulewright.engine.errors import Refused
from rulewright.game import Game, Option, Rules
from rulewright.game.game import team_text
from rulewright.game.typed import unknown

_SEEDS = 1 << 24


class Chooses(Protocol):
    def choose(self, game: Game, /) -> Option | str: ...


def bot(name: str, seed: int | None = None) -> Bot:
    """`random` or `smart`, for one seat of one game. Its `choose(game)` gives an option."""
    return make_bot(name, randrange(_SEEDS) if seed is None else seed)


def odds(
    rules: Rules,
    situation: str,
    /,
    *,
    may: May = "always",
    settings: Mapping[str, object] | None = None,
    **keys: object,
) -> dict[str, Any]:
    """What `odds --json` prints, with a `Fraction` for each chance and mean."""
    if may not in get_args(May):
        raise unknown("value of `may`", may, get_args(May))
    found = situations.odds(rules, situation, _typed(keys), may=may, settings=_typed(settings))
    return {"situation": found.situation.name, "may": may} | document_of(found, Fraction)


def simulate(
    rules: Rules,
    players: Sequence[str | Chooser | Chooses] = (),
    games: int = 100,
    seed: int | None = None,
    *,
    teams: Sequence[str | Sequence[str]] = (),
    seats: int | None = None,
    settings: Mapping[str, object] | None = None,
    fixed_sides: bool = False,
    jobs: int = 1,
) -> dict[str, Any]:
    """What `sim --json` prints. A player is a bot's name, or a bot of your own."""
    if games < 1 or jobs < 1:
        raise Refused("`games` and `jobs` must be at least 1")
    guests: dict[str, Chooser] = {}
    names = [_seated(player, guests) for player in players]
    job = plan(
        rules,
        games=games,
        seed=randrange(_SEEDS) if seed is None else seed,
        teams=[*map(team_text, teams)],
        players=names,
        seats=seats,
        settings=_typed(settings),
        alternate=not fixed_sides,
    )
    job = replace(job, guests=tuple(guests.items()))
    return report(job, Simulation(job).run(jobs))


def _typed(values: Mapping[str, object] | None) -> dict[str, str]:
    return {name: str(value) for name, value in (values or {}).items()}


def _seated(player: str | Chooser | Chooses, guests: dict[str, Chooser]) -> str:
    """The name that it plays under. One's own bot joins the guests."""
    if isinstance(player, str):
        if player not in BOTS:
            raise unknown("bot", player, BOTS)
        return player
    chooser = getattr(player, "choose", player)
    if not callable(chooser):
        raise Refused(f"{player!r} is no bot: give a name, or a function from a game to an option")
    name = str(getattr(player, "__name__", type(player).__name__))
    while name in guests or name in BOTS:
        name += "'"
    guests[name] = chooser
    return name
