"""What may come of picking an option in a game that is being played."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import Trial, narrated, weigh
from rulewright.engine.errors import GameOver
from rulewright.engine.seams import Ask, Machine, Term, guarded, positions
from rulewright.engine.seams.chance import finish
from rulewright.engine.seams.parameters import Move, moves_after
from rulewright.engine.seams.things import info
from rulewright.engine.seams.views import visible
from rulewright.game import Game, run_of

GONE = "out of play"
_BRANCHES, _SAMPLES = 3_000, 400  # someone is waiting


class Fate(NamedTuple):
    thing: int
    label: str
    now: str  # its caption as things stand
    chances: list[tuple[str, Fraction]]  # its captions afterwards, or `GONE`; the likeliest first


@dataclass(frozen=True)
class Forecast:
    exact: bool
    fates: list[Fate]  # only of the things that may change
    modifiers: list[Term]
    lines: list[str]  # the transcript of one way it could go


def forecast(game: Game, option: int) -> Forecast | None:
    """How the things on the rosters may fare, as the asked player sees it. The game is untouched.

    There is none unless the option settles a whole action and that action rolls dice. Optional
    rules are taken to be used, except the player's own before the first roll: those tend to have a
    price, such as a worse shot.
    """
    run = run_of(game)
    if run.ask is None or not 0 <= option < len(run.ask.values):
        return None
    position = positions.frozen(visible(run, run.ask.seat))
    ways = moves_after(position, run.ask, option, 2)
    if len(ways) != 1 or not ways[0].action.facts.rolls:
        return None
    if ways[0].action.facts.asks and _asks_for_a_length(positions.copy(position), ways[0]):
        return None
    with guarded(position):
        players = position.all("Player")
        viewer = players[run.ask.seat]
        listed = [thing for player in players for thing in position.value("roster", player)]
        things = [thing for thing in listed if not position.value("hidden", thing, viewer)]
        labels = [position.value("label", thing) for thing in things]
        before = _captions(position, things)
    trial = Trial(
        positions.copy(position),
        ways[0].start,
        lambda machine, _: _captions(machine, things),
        "always",
        thrifty=run.ask.seat,
    )
    weights = weigh(trial, _BRANCHES, _SAMPLES)
    if not weights.rolled:
        return None
    fates = []
    for place, thing in enumerate(things):
        chances: dict[str, Fraction] = {}
        for captions, chance in weights.chances.items():
            chances[captions[place]] = chances.get(captions[place], Fraction(0)) + chance
        if list(chances) != [before[place]]:
            ordered = sorted(chances.items(), key=lambda pair: -pair[1])
            fates.append(Fate(thing, labels[place], before[place], ordered))
    return Forecast(weights.exact, fates, *narrated(trial))


def _asks_for_a_length(machine: Machine, move: Move) -> bool:
    """The odds of an action that has the player guess a distance would give the distance away."""
    shapes = []

    def first_option(ask: Ask) -> int:
        shapes.append(ask.shape.name)
        return 0

    with guarded(machine), suppress(GameOver):
        finish(machine, move.start(machine), first_option)
    return "length" in shapes


def _captions(machine: Machine, things: list[int]) -> tuple[Any, ...]:
    captions = (machine.value("caption", n) if info(machine, n).in_play else GONE for n in things)
    return tuple(captions)
