"""What each game of a study plays, and what is kept of it. Game N is the same anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from time import perf_counter
from typing import Literal, NamedTuple

from rulewright.analysis.balance.numbers import Number
from rulewright.analysis.balance.pools import Pool, legal_teams
from rulewright.analysis.balance.usage import Trait
from rulewright.analysis.bots.basic import below, shuffled
from rulewright.analysis.sim.job import Fixture, Job, Matchup, derived, unpacked
from rulewright.analysis.sim.luck import Fortune
from rulewright.analysis.sim.planning import spelled
from rulewright.analysis.sim.playing import Played, note_faults, play
from rulewright.analysis.sim.tally import Tally
from rulewright.engine.seams.reprints import renumbered
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, picks_of

TRIALS = 3  # the changes that get games of their own
_ARMS = TRIALS + 2  # with the card as printed, and without it

# How a tuned card is played: not at all, as printed, with every number nudged, or with one change.
Arm = Literal["out", "printed", "nudged", "changed"]


class Change(NamedTuple):
    number: int  # its place among the card's numbers
    value: int


class Tuning(NamedTuple):
    card: str
    numbers: tuple[Number, ...]
    trials: tuple[Change, ...] = ()  # there are none until the nudges have been played


class Side(NamedTuple):
    pool: int
    cards: tuple[str, ...]
    seat: int
    has_won: bool
    luck: Fortune
    used: tuple[str, ...]  # the traits of its measured cards that fired


class Record(NamedTuple):
    sides: tuple[Side, ...]  # the first is from a measured pool
    arm: Arm
    changes: tuple[Change, ...]
    seed: int  # games that share one do not end independently


class Draw(NamedTuple):
    rules: Rules
    job: Job
    fixture: Fixture
    pools: list[int]  # by contender
    arm: Arm
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Study:
    packs: bytes
    setup: Setup  # without teams
    players: tuple[str, ...]
    seed: int
    pools: tuple[Pool, ...]
    subjects: tuple[int, ...]  # the pools whose cards are measured
    rivals: tuple[int, ...]  # those that they play against
    cards: dict[str, tuple[Trait, ...]]  # the measured ones
    tuning: Tuning | None = None

    def draw(self, number: int) -> Draw:
        """The subjects take turns, and each moves one seat on for its next game."""
        seats, rules = len(self.players), unpacked(self.packs)
        lap, turn = divmod(number - 1, len(self.subjects))
        circle, shift = divmod(lap, seats)
        # The arms of a tuning meet the same dice, teammates and opponents.
        seed = derived(self.seed, circle // _ARMS if self.tuning else circle, shift, turn)
        chance = Random(derived(seed))
        places = [self.subjects[turn], *self._rivals(self.subjects[turn], chance)]
        pools = [self.pools[place] for place in places]
        arm, changes = self._arm(circle, Random(derived(self.seed, number)))
        if self.tuning:
            ours, *theirs = pools
            card = self.tuning.card
            pools = [ours.without(card) if arm == "out" else ours.with_one(card)]
            pools += [pool.without(card) for pool in theirs]
            rules = _changed(rules, self.tuning, changes)
        seating = tuple([(seat - shift) % seats for seat in range(seats)])
        seated = legal_teams(rules, self.setup, [pools[each] for each in seating], chance).teams
        setup = self.setup._replace(teams=tuple([seated[seating.index(n)] for n in range(seats)]))
        match = Matchup("balance", self.packs, setup, tuple([pool.name for pool in pools]))
        job = Job("single", (match,), self.players, 1, self.seed)
        fixture = Fixture(number, 0, seed, seating)
        return Draw(rules, job, fixture, places, arm, changes)

    def _rivals(self, subject: int, chance: Random) -> list[int]:
        others = [pool for pool in self.rivals if pool != subject]
        order = [others[place] for place in shuffled(chance, len(others))]
        order += [subject] * (subject in self.rivals)
        return [order[seat % len(order)] for seat in range(len(self.players) - 1)]

    def _arm(self, circle: int, chance: Random) -> tuple[Arm, tuple[Change, ...]]:
        place = circle % _ARMS - 2
        if self.tuning is None or place == -1:
            return "printed", ()
        if place == -2:
            return "out", ()
        if trials := self.tuning.trials:
            return "changed", (trials[place % len(trials)],)
        numbers = enumerate(self.tuning.numbers)
        return "nudged", tuple([Change(n, each.nudges[below(chance, 3)]) for n, each in numbers])


def _changed(rules: Rules, tuning: Tuning, changes: Sequence[Change]) -> Rules:
    if not changes:
        return rules
    numbers, (card,) = tuning.numbers, picks_of(rules, tuning.card)
    new = [(numbers[n].place, value) for n, value in changes]
    return replace(rules, _program=renumbered(program_of(rules), card, new))


def play_batch(study: Study, numbers: Sequence[int]) -> tuple[Tally, float]:
    """The tally has a record for each game, which is `None` if it failed."""
    unpacked(study.packs)  # compiling is no part of the games' time
    tally, began = Tally(len(numbers)), perf_counter()
    # Between random bots, more games cost less than measuring their luck.
    with_luck = set(study.players) != {"random"}
    for number in numbers:
        draw = study.draw(number)
        game = play(draw.job, draw.fixture, draw.rules, with_luck=with_luck)
        note_faults(number, [(0, game)], tally)
        tally.counts.update({(0, *key): 1 for key in game.counts if key[0] == "gaps"})
        tally.records[number] = None if game.fault else _record(study, draw, game)
    return tally, perf_counter() - began


def _record(study: Study, draw: Draw, game: Played) -> Record:
    sides = []
    for contender, team in enumerate(draw.job.matches[0].setup.teams):
        cards = tuple([card for card in spelled(draw.rules, team) if card in study.cards])
        traits = [trait for card in cards for trait in study.cards[card]]
        used = sorted({trait.name for trait in traits if trait.rules & game.fired})
        seat, luck = (
            draw.fixture.seating.index(contender),
            game.luck[contender] if game.luck else (),
        )
        has_won = contender in game.winners
        sides.append(Side(draw.pools[contender], cards, seat, has_won, luck, tuple(used)))
    return Record(tuple(sides), draw.arm, draw.changes, draw.fixture.seed)
