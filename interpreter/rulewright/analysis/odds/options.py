"""What may come of picking an option in a game that is being played."""

from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.odds.weighing import Trial, weigh
from rulewright.analysis.odds.workings import Workings, workings
from rulewright.diagnostics import PackError, Span
from rulewright.engine.errors import GameOver, Refused
from rulewright.engine.seams import Ask, Machine, guarded, positions
from rulewright.engine.seams.chance import finish
from rulewright.engine.seams.parameters import Move, moves_after
from rulewright.engine.seams.supposing import without_delay
from rulewright.engine.seams.things import info
from rulewright.engine.seams.views import SeatView, is_hidden
from rulewright.game import Game, run_of
from rulewright.game.record import Answer

GONE = "out of play"
_STEPS, _SAMPLES = 1_000_000, 400  # someone is waiting
_DEALS, _DEALS_WITH_A_TABLE = 24, 4  # there each costs far more
_SECRET = "they depend on something that is hidden from you"
_DISTANCE = "they would give away the distance"

Chances = list[tuple[str, Fraction]]  # captions, or `GONE`; the likeliest first


class Fate(NamedTuple):
    thing: int
    label: str
    now: str  # its caption as things stand
    chances: Chances
    unaided: Chances  # with no optional rule used, if that changes anything in the forecast


class Forecast(NamedTuple):
    exact: bool
    fates: list[Fate]  # of the action's targets, and then of whatever else may change
    workings: Workings
    labels: dict[int, str]  # of the things on the rosters
    action: Span
    fired: list[int]  # by rule, on any branch. It is empty if guessed secrets took part.
    is_put_off: bool  # it is only declared, and is weighed as if it were taken now


class Withheld(Exception):
    """An action rolls dice, and its odds are not for this player. It says why."""


class _Prospect(NamedTuple):
    """A move to weigh, and the things to watch."""

    trial: Trial
    viewer: int
    labels: dict[int, str]
    captions: tuple[str, ...]
    targets: list[int]
    action: Span
    is_put_off: bool


def forecast(game: Game, answer: Answer) -> Forecast | None:
    """How the things on the rosters may fare, as the asked player sees it. The game is untouched.

    There is none unless the answer settles a whole action and that action rolls dice. Optional
    rules are taken to be used, except the player's own before the first roll: those tend to have a
    price, such as a worse shot. Nor is there one if it depends on what the player may not see.
    """
    with suppress(Withheld):
        return forecast_or_reason(game, answer)
    return None


def forecast_or_reason(game: Game, answer: Answer) -> Forecast | None:
    """Like `forecast`, but raises `Withheld` if it is a secret that stands in the way."""
    run = run_of(game)
    if run.ask is None or (isinstance(answer, int) and not 0 <= answer < len(run.ask.values)):
        return None
    view = SeatView(run)
    if not view.has_secrets:
        return _forecast(_prospect(view, answer, 0))
    with suppress(PackError, Refused):  # guessed secrets may be such as no true game has
        found = _forecast(_prospect(view, answer, 0))
        if found is None:
            return None
        if view.is_blind or view.gaps:
            raise Withheld(_SECRET)
        if not view.is_uncertain:
            return found
        deals = _DEALS_WITH_A_TABLE if run.machine.game_field("table_width") else _DEALS
        others = (_forecast(_prospect(view, answer, deal), found) for deal in range(1, deals))
        if all(other and other.fates == found.fates for other in others):
            return found._replace(exact=False, fired=[])
        raise Withheld(_SECRET)
    return None


def _prospect(view: SeatView, answer: Answer, deal: int) -> _Prospect | None:
    position = positions.frozen(view.position(Random(deal)))
    ways = moves_after(position, view.ask, answer, 2)
    if len(ways) != 1 or not ways[0].action.facts.rolls:
        return None
    if ways[0].action.facts.asks and _asks_for_a_length(positions.copy(position), ways[0]):
        raise Withheld(_DISTANCE)
    with guarded(position):
        players = position.all("Player")
        viewer = players[view.seat]
        listed = [thing for player in players for thing in position.value("roster", player)]
        things = [
            thing for thing in dict.fromkeys(listed) if not is_hidden(position, thing, [viewer])
        ]
        labels = {thing: position.value("label", thing) for thing in things}
        before = _captions(position, things)
    sooner = without_delay(position, ways[0])
    trial = Trial(
        sooner or positions.copy(position),
        ways[0].start,
        lambda machine, _: _captions(machine, things),
        "always",
        thrifty=view.seat,
    )
    named = ways[0].things  # the first is who acts
    return _Prospect(trial, viewer, labels, before, named[1:], ways[0].span, sooner is not None)


def _forecast(prospect: _Prospect | None, like: Forecast | None = None) -> Forecast | None:
    """One that is only to be compared with another borrows that one's workings."""
    if prospect is None or not (weights := weigh(prospect.trial, _STEPS, _SAMPLES)).rolled:
        return None
    trial, viewer, labels, captions, targets, action, is_put_off = prospect
    behind = like.workings if like else workings(trial, labels, viewer)
    unaided = weigh(trial._replace(may="never"), _STEPS, _SAMPLES) if behind.assumed else weights
    differs = unaided.chances != weights.chances
    fates = [
        Fate(thing, labels[thing], caption, _ordered(own), _ordered(bare) if differs else [])
        for thing, caption, own, bare in zip(
            labels, captions, weights.chances, unaided.chances, strict=True
        )
        if thing in targets or {*own, *bare} != {caption}
    ]
    fates.sort(key=lambda fate: fate.thing not in targets)
    exact = weights.exact and unaided.exact
    return Forecast(exact, fates, behind, labels, action, weights.fired, is_put_off)


def _ordered(chances: dict[str, Fraction]) -> Chances:
    return sorted(chances.items(), key=lambda pair: -pair[1])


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
