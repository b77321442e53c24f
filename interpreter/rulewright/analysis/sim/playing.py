"""Plays a job's games and counts them. This is all that a worker runs."""

import gc
import pickle
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress, count
from time import perf_counter
from typing import Any, NamedTuple

from rulewright.analysis.bots import RUNAWAYS, Bot, is_stalled, make_bot, stalled
from rulewright.analysis.sim.guests import Guest
from rulewright.analysis.sim.job import Fixture, Job, derived, seated, unpacked
from rulewright.analysis.sim.luck import Fortune, Luck
from rulewright.analysis.sim.tally import Failure, Tally
from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.engine.errors import Refused
from rulewright.engine.program import Feature, Program
from rulewright.engine.seams import GAME, Machine, guarded
from rulewright.engine.seams.things import info, kinds_made, payoffs
from rulewright.engine.seams.views import SeatView
from rulewright.game.game import begun, saved_after
from rulewright.game.rules import Rules, program_of
from rulewright.game.saves import Save
from rulewright.game.setup import seated as seated_game
from rulewright.game.setup import start

_OBJECTS_PER_COLLECTION = 50_000


@dataclass
class Played:
    answers: list[int] = field(default_factory=list)  # up to any that broke a rule
    winners: set[int] = field(default_factory=set)  # contenders
    counts: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    fault: Diagnostic | None = None
    foreseen: Diagnostic | None = None
    fired: frozenset[int] = frozenset()  # rules
    luck: list[Fortune] = field(default_factory=list)  # by contender, if it was measured


class Outcome(NamedTuple):
    winners: set[int]
    luck: list[Fortune]


def play_batch(job: Job, numbers: Sequence[int]) -> tuple[Tally, float]:
    """Their tally, and the seconds that they took. With a baseline, it holds the games whole."""
    for each in job.matches:
        unpacked(each.packs)  # compiling is no part of the games' time
    tally, began = Tally(), perf_counter()
    for number in numbers:
        fixtures = job.unplayed(number)
        games = [(each.match, play(job, each, with_luck=job.baseline > 0)) for each in fixtures]
        if job.baseline:
            tally.records |= {(number, match): _frozen(game) for match, game in games}
            note_faults(number, games, tally)
        else:
            count_games(job, number, games, tally)
    tally.numbers = len(numbers)
    return tally, perf_counter() - began


def count_games(job: Job, number: int, games: list[tuple[int, Played]], tally: Tally) -> None:
    """Adds the games with one number, each given with its match."""
    note_faults(number, games, tally)
    if number > job.games:  # the rest of a baseline
        return
    tally.numbers += 1
    for match, game in games:
        tally.counts.update({(match, *key): times for key, times in game.counts.items()})
    if job.design == "pair" and not any(game.fault for _, game in games):
        before, after = (game.winners for _, game in games)
        tally.counts[0, "pairs"] += 1
        tally.counts.update([(0, "gained", contender) for contender in after - before])
        tally.counts.update([(0, "lost", contender) for contender in before - after])


def note_faults(number: int, games: list[tuple[int, Played]], tally: Tally) -> None:
    for match, game in games:
        if found := game.fault or game.foreseen:
            tally.note(Failure(number, match, found, game.fault is None))
            tally.runaways += found.code in RUNAWAYS


def _frozen(game: Played) -> bytes:
    return zlib.compress(pickle.dumps(replace(game, answers=[], fired=frozenset())))


def thawed(frozen: bytes) -> Played:
    game: Played = pickle.loads(zlib.decompress(frozen))
    return game


def play(
    job: Job, fixture: Fixture, rules: Rules | None = None, *, with_luck: bool = False
) -> Played:
    """`rules` takes the place of the match's own."""
    played, rules = Played(), rules or unpacked(job.matches[fixture.match].packs)
    try:
        with _seldom_collecting():
            _play(job, fixture, rules, played, with_luck)
    except PackError as fault:
        played.fault = fault.diagnostics[0]
    except Refused as refusal:
        report, span = Report(), program_of(rules).span
        report.error("refused-in-play", f"the rules refused to go on: {refusal}", span)
        played.fault = report.diagnostics[0]
    if played.fault:
        played.counts = Counter({("errors",): 1})
    played.counts["games",] = 1
    return played


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """At its usual pace, Python's search for garbage takes a tenth of a game between smart bots."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def save_of(job: Job, fixture: Fixture) -> Save:
    """The game played afresh. A failed one stops at the question before the fault."""
    rules, answers = unpacked(job.matches[fixture.match].packs), play(job, fixture).answers
    extras = {"players": list(seated(job.players, fixture)), "simulation": job.seed}
    return saved_after(rules, job.setup_of(fixture), fixture.seed, answers, extras)


def _bot(job: Job, fixture: Fixture, seat: int, answers: list[int]) -> Bot:
    name, seed = seated(job.players, fixture)[seat], derived(fixture.seed, seat)
    if (chooser := dict(job.guests).get(name)) is None:
        return make_bot(name, seed)
    game = begun(unpacked(job.matches[fixture.match].packs), job.setup_of(fixture), fixture.seed)
    return Guest(chooser, seed, game, answers)


def _play(job: Job, fixture: Fixture, rules: Rules, played: Played, with_luck: bool) -> None:
    match, setup = job.matches[fixture.match], job.setup_of(fixture)
    bots = [_bot(job, fixture, seat, played.answers) for seat in range(len(job.players))]
    # Narrated, since a rule can break only when its words are worked out.
    run = start(rules, setup, fixture.seed, narrated=True)
    luck = Luck(run, fixture.seed, partial(seated_game, rules, setup)) if with_luck else None
    machine, answers, counts = run.machine, played.answers, played.counts
    fielded: dict[int, int] = {}
    rounds = 0
    while (ask := run.ask) is not None:
        if rounds != (rounds := machine.game_field("round")):
            _call_roll(machine, fielded)
        if is_stalled(run, len(answers)):
            raise stalled(run, len(answers))
        answer = bots[ask.seat].pick(SeatView(run))
        (luck or run).answer(answer)
        answers.append(answer)
    seen = [bot.foreseen.diagnostics[0] for bot in bots if bot.foreseen]
    played.foreseen = seen[0] if seen else None
    winners = machine.winners or ()
    played.winners = {fixture.seating[seat] for seat in winners}
    played.fired = frozenset(compress(count(), machine.fired))
    played.luck = [luck.fortunes[fixture.seating.index(n)] for n in range(len(bots)) if luck]
    counts.update([("wins", contender) for contender in played.winners])
    counts.update([("seat wins", seat) for seat in winners])
    counts.update({("gaps", gap) for bot in bots for gap in bot.gaps})
    for seat, payoff in enumerate(payoffs(machine) if machine.program.has_payoffs else ()):
        counts["payoff", fixture.seating[seat]] = counts["seat payoff", seat] = payoff
        counts["payoff squared", fixture.seating[seat]] = payoff**2
    counts["draws",] = int(not winners)
    counts["rounds", machine.game_field("round")] = 1
    counts["answers",] = len(answers)
    for about, times in features_in_play(machine).items():
        counts["present", *about] = 1
        if times:
            counts["used", *about], counts["fired", *about] = 1, times
    _call_roll(machine, fielded)
    with guarded(machine):
        for seat, player in enumerate(machine.all("Player")):
            if role := machine.value("role_name", player):
                counts["role", role] += 1
                counts["role wins", role] += seat in winners
        for thing, seat in fielded.items():
            card = info(machine, info(machine, thing).card).name
            about = match.names[fixture.seating[seat]], card
            counts["fielded", *about] += 1
            for value in ("survived", "damage_dealt", "damage_taken"):
                counts[value, *about] += machine.value(value, thing) or 0


def _call_roll(machine: Machine, fielded: dict[int, int]) -> None:
    """The dead leave the rosters, so they are read every round."""
    with guarded(machine):
        for seat, player in enumerate(machine.all("Player")):
            for thing in machine.value("roster", player):
                fielded.setdefault(thing, seat)


def features_in_play(machine: Machine) -> dict[tuple[str, str], int]:
    """How often each trait, action and named rule fired, for all that have been in this game."""
    program, fired = machine.program, machine.fired
    by_kind = features_by_kind(program)
    kinds = {info(machine, GAME).kind, *kinds_made(machine)}
    found: dict[tuple[str, str], int] = {}
    for feature in {feature for kind in kinds for feature in by_kind[kind]}:
        key = feature.category, feature.name
        found[key] = found.get(key, 0) + sum([fired[rule] for rule in feature.rules])
    return found


def features_by_kind(program: Program) -> list[set[Feature]]:
    if Feature not in program.memo:
        owners: dict[int, list[Feature]] = {}
        for feature in program.features:
            for rule in feature.rules:
                owners.setdefault(rule, []).append(feature)
        program.memo[Feature] = [
            {each for rule in (*kind.rules, *kind.grants) for each in owners.get(rule.index, ())}
            for kind in program.kinds
        ]
    by_kind: list[set[Feature]] = program.memo[Feature]
    return by_kind
