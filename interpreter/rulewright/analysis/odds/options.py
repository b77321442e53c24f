"""What may come of picking an option in a game that is being played."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import Trial, narrated, weigh
from rulewright.diagnostics import PackError
from rulewright.engine.errors import GameOver
from rulewright.engine.seams import Ask, Machine, Term, guarded, positions
from rulewright.engine.seams.chance import finish
from rulewright.engine.seams.parameters import Move, moves_after
from rulewright.engine.seams.things import info
from rulewright.engine.seams.views import SeatView, is_hidden
from rulewright.game import Game, run_of

GONE = "out of play"
_STEPS, _SAMPLES = 1_000_000, 400  # someone is waiting
_DEALS, _DEALS_WITH_A_TABLE = 24, 4  # there each costs far more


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
    price, such as a worse shot. Nor is there one if it depends on what the player may not see.
    """
    run = run_of(game)
    if run.ask is None or not 0 <= option < len(run.ask.values):
        return None
    view = SeatView(run)
    if not view.has_secrets:
        return _forecast(view, option, 0)
    with suppress(PackError):  # guessed secrets may be such as no true game has
        found = _forecast(view, option, 0)
        if found is None or view.is_blind or view.gaps:
            return None
        if not view.is_uncertain:
            return found
        deals = _DEALS_WITH_A_TABLE if run.machine.game_field("table_width") else _DEALS
        others = (_forecast(view, option, deal) for deal in range(1, deals))
        if all(other and other.fates == found.fates for other in others):
            return replace(found, exact=False, lines=[])
    return None


def _forecast(view: SeatView, option: int, deal: int) -> Forecast | None:
    position = positions.frozen(view.position(Random(deal)))
    ways = moves_after(position, view.ask, option, 2)
    if len(ways) != 1 or not ways[0].action.facts.rolls:
        return None
    if ways[0].action.facts.asks and _asks_for_a_length(positions.copy(position), ways[0]):
        return None
    with guarded(position):
        players = position.all("Player")
        viewer = players[view.seat]
        listed = [thing for player in players for thing in position.value("roster", player)]
        things = [thing for thing in listed if not is_hidden(position, thing, [viewer])]
        labels = [position.value("label", thing) for thing in things]
        before = _captions(position, things)
    trial = Trial(
        positions.copy(position),
        ways[0].start,
        lambda machine, _: _captions(machine, things),
        "always",
        thrifty=view.seat,
    )
    weights = weigh(trial, _STEPS, _SAMPLES)
    if not weights.rolled:
        return None
    fates = []
    for thing, label, now, chances in zip(things, labels, before, weights.chances, strict=True):
        if list(chances) != [now]:
            ordered = sorted(chances.items(), key=lambda pair: -pair[1])
            fates.append(Fate(thing, label, now, ordered))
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
