"""Says whether teams are legal, and every reason why not, before anyone has played.

`requires` lines are simply judged. A `refuse` is found by playing the setup in private, and going
on past it to find the others. It counts against the teams only if no other answers get past it.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.diagnostics import PackError, Span
from rulewright.engine.errors import Refused
from rulewright.engine.limits import REFUSALS
from rulewright.engine.machine import Machine
from rulewright.engine.run import Run, guarded, seat
from rulewright.engine.validity import seating_breaches
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, seating_of, team_cards, teams_of

_LONGEST_SETUP = 2_000  # answers
_MOST_RETRIED = 4_000  # starts and answers that are spent on looking for a way past a `refuse`
_MOST_REPEATS = 12  # in a row, for each way that is known, before it seems that there is no other
_LOYALTY = 0.8  # how often a trial keeps the answers that have passed


class Objection(NamedTuple):
    reason: str
    span: Span  # of the rule
    seat: int | None = None  # whose team it is about, where the rule shows that


class Price(NamedTuple):
    cost: int | None
    limit: int | None


class Verdict(NamedTuple):
    reasons: list[str]
    cost: int | None = None
    limit: int | None = None


def require_legal(rules: Rules, setup: Setup) -> None:
    """Raises `Refused`, with a line for each reason."""
    names = {seat: f"{name}: " for seat, name in enumerate(setup.names) if name}
    reasons = [
        ("" if found.seat is None else names.get(found.seat, "")) + found.reason
        for found in objections(rules, setup)
    ]
    if reasons:
        raise Refused("\n".join(dict.fromkeys(reasons)))


def objections(rules: Rules, setup: Setup, *, every: bool = True) -> list[Objection]:
    """Without `every`, a broken `requires` spares it the playing of the setup."""
    machine = _seated(rules, setup)
    seats = {player: number for number, player in enumerate(machine.all("Player"))}
    with guarded(machine):
        breaches = seating_breaches(machine)
    found = [Objection(own.reason, own.requirement.span, seats.get(own.thing)) for own in breaches]
    refusals = _refusals(machine) if every or not found else []
    return found + [Objection(reason, span) for span, reason in refusals]


def verdict(rules: Rules, alone: Setup) -> Verdict:
    """Judges a setup's one team, in whichever seat among the default teams suits it best."""
    usual, verdicts = teams_of(rules, alone._replace(teams=())), []
    for place in range(len(usual)):
        teams = (*usual[:place], *alone.teams, *usual[place + 1 :])
        setup = alone._replace(teams=teams, names=("",) * place + alone.names)
        found = [own for own in objections(rules, setup) if own.seat in (None, place)]
        if any(own.seat is None for own in found):
            found = _without_the_others(rules, alone, setup, found)
        cost, limit = price(rules, setup, place)
        verdicts.append(Verdict([*dict.fromkeys(own.reason for own in found)], cost, limit))
        if not found:
            break
    return min(verdicts, key=lambda each: len(each.reasons))


def price(rules: Rules, setup: Setup, place: int) -> Price:
    machine = _seated(rules, setup)
    with guarded(machine):
        player = machine.all("Player")[place]
        return Price(machine.value("team_cost", player), machine.value("team_limit", player))


def _without_the_others(
    rules: Rules, alone: Setup, setup: Setup, found: list[Objection]
) -> list[Objection]:
    """The default teams may be illegal themselves: their reasons are heard without this team."""
    theirs = {own.reason for own in objections(rules, alone._replace(teams=(), names=()))}
    if not theirs:
        return found
    seats = len(setup.teams)
    mirror = alone._replace(teams=alone.teams * seats, names=alone.names * seats)
    broken = {own.span for own in objections(rules, mirror)}
    found = [own for own in found if own.reason not in theirs or own.span in broken]
    # Where both break one rule, this team's reason is the one that stays against other rivals.
    factions = map(program_of(rules).card_name, next(iter(team_cards(rules).values()), ()))
    for rival in [name for name in factions if name not in setup.teams][-1:]:
        teams = tuple(team if team in alone.teams else rival for team in setup.teams)
        lasting = set(objections(rules, setup._replace(teams=teams))).intersection(found)
        settled = {own.span for own in lasting}
        found = [own for own in found if own in lasting or own.span not in settled]
    return found


def _seated(rules: Rules, setup: Setup) -> Machine:
    return seat(program_of(rules), seating_of(rules, setup))


class _Trial(NamedTuple):
    refusals: list[tuple[Span, str]]
    answers: list[int]
    sound: int  # how many answers came before the first refusal


def _refusals(start: Machine) -> list[tuple[Span, str]]:
    """Those of the setup with first options, unless other answers meet fewer."""
    best = _tried(start, [], None, REFUSALS)
    chance, spent, tried = Random(0), len(best.answers), set[tuple[int, ...]]()
    passed: list[int] = []  # answers that got past a refusal, such as the first seat's
    repeats = 0
    while best.refusals and spent < _MOST_RETRIED and repeats < _MOST_REPEATS * (len(tried) + 1):
        opening = passed if chance.random() < _LOYALTY else []
        trial = _tried(start, opening, chance, len(best.refusals))
        if len(trial.refusals) < len(best.refusals) or _is_further(trial, best):
            passed = trial.answers[: best.sound] if trial.sound > best.sound else []
            best = trial
        repeats = repeats + 1 if tuple(trial.answers) in tried else 0
        tried.add(tuple(trial.answers))
        spent += len(trial.answers) + 1
    return best.refusals


def _is_further(trial: _Trial, best: _Trial) -> bool:
    return len(trial.refusals) == len(best.refusals) and trial.sound > best.sound


def _tried(start: Machine, opening: list[int], chance: Random | None, most: int) -> _Trial:
    """Plays a setup until it has met `most` refusals."""
    machine, answers, sound = Machine(start.program, start.checkpoint), list[int](), 0
    machine.refusals = refusals = list[tuple[Span, str]]()
    machine.random = chance.getrandbits(64) if chance else 0
    # A rule that breaks is left for the game itself to report, where it can be saved.
    with suppress(PackError, Refused):
        run = Run(machine)
        while run.ask and not machine.game_field("round") and len(answers) < _LONGEST_SETUP:
            if len(refusals) >= most:
                break
            place, size = len(answers), run.ask.size
            fresh = chance.randrange(size) if chance else 0
            answers.append(opening[place] % size if place < len(opening) else fresh)
            sound += not refusals
            run.answer(answers[-1])
    return _Trial(refusals, answers, sound)
