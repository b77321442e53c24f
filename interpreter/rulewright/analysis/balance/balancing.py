"""Plays a study until it has had its games or its time. Its report is `balance --json`."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, takewhile
from math import inf
from time import monotonic

from rulewright.analysis.balance import tuning, usage
from rulewright.analysis.balance.effects import Effect, Results, card_effects, to_judge
from rulewright.analysis.balance.study import Record, Study, play_batch
from rulewright.analysis.sim import Simulation, save_of
from rulewright.analysis.sim.report import Document, conditions, failures, rate
from rulewright.analysis.sim.tally import Failure, Tally
from rulewright.game.saves import Save

MOST_GAMES = 100_000  # each keeps a record
_MOST_TUNING = 10_000  # games in a run by the clock
_FINE_ENOUGH = 0.06  # the width of an interval at which a run by the clock ends early
_TELLING = 20  # games, after which what has happened in all of them is taken to be the rule
_RESTS = 20  # a running answer waits so many times as long as it took to fit


class Balancing:
    """Whatever stops its simulations, it can report the games that have finished."""

    def __init__(self, study: Study, games: int | None, seconds: float = inf) -> None:
        self.study, self._seconds, self._is_timed = study, seconds, games is None
        self._games = games or (_MOST_TUNING if study.tuning else MOST_GAMES)
        self._earlier, self._current = Tally(), Tally()
        self._began = self._next_fit = monotonic()
        self._effects: dict[str, Effect] = {}

    def simulations(self, on_progress: Callable[[], object] = bool) -> Iterator[Simulation]:
        """Each is to be run before the next is asked for."""
        if tuned := self.study.tuning:
            yield self._simulation(0.5, on_progress)
            trials = tuning.nominated(tuned, self._results())
            self.study = replace(self.study, tuning=tuned._replace(trials=trials))
        yield self._simulation(1, on_progress)

    def _simulation(self, share: float, on_progress: Callable[[], object]) -> Simulation:
        self._earlier = self.tally
        self._earlier.records = dict(enumerate(self._records(), 1))
        simulation = Simulation(
            self.study,
            lambda _: on_progress(),
            numbers=range(len(self._earlier.records) + 1, int(self._games * share) + 1),
            play=play_batch,
            is_enough=lambda: self._is_timed and (self._time_spent >= share or self._is_settled()),
        )
        self._current = simulation.tally
        return simulation

    @property
    def tally(self) -> Tally:
        both = Tally()
        both.add(self._earlier)
        both.add(self._current)
        return both

    @property
    def played(self) -> int:
        return len(self._earlier.records) + self._current.numbers

    @property
    def share_done(self) -> float:
        return min(max(self.played / self._games, self._time_spent), 1)

    @property
    def _time_spent(self) -> float:
        return (monotonic() - self._began) / self._seconds

    def _is_settled(self) -> bool:
        """This looks at widths alone: stopping at a verdict would favour the lucky moment."""
        if self._current.numbers >= _TELLING and not any(self._current.records.values()):
            return True  # every game fails
        if self.study.tuning or self.played < len(self.study.cards) / _FINE_ENOUGH:
            return False
        known = [each.interval for each in self.running_answer().values() if each.is_known]
        return bool(known) and all(high - low < _FINE_ENOUGH for low, high in known)

    def running_answer(self) -> dict[str, Effect]:
        if (began := monotonic()) >= self._next_fit:
            self._effects = self._card_effects(self._results())
            self._next_fit = began + _RESTS * (monotonic() - began)
        return self._effects

    def _records(self) -> list[Record | None]:
        """Up to the first unfinished game, since those that end early are no fair sample."""
        records = self.tally.records
        return [records[number] for number in takewhile(records.__contains__, count(1))]

    def _results(self) -> Results:
        return Results(self.study, [*filter(None, self._records())])

    def _card_effects(self, results: Results) -> dict[str, Effect]:
        if self.study.tuning:
            return {self.study.tuning.card: tuning.printed_effect(results)}
        return card_effects(self.study, results)

    def save_of(self, failure: Failure) -> Save | None:
        """A game with changed numbers has no packs that a save could hold."""
        draw = self.study.draw(failure.number)
        return None if draw.changes else save_of(draw.job, draw.fixture)

    def report(self, *, is_complete: bool = True) -> Document:
        study, records, results, tally = self.study, self._records(), self._results(), self.tally
        effects = self._card_effects(results)
        judged = to_judge(study, effects)
        cards = [
            _card(study, results, card, effects[card], judged[card], len(records))
            for card in study.cards
        ]
        return {
            **conditions(study.packs, study.setup),
            "seed": study.seed,
            "players": list(study.players),
            "against": [study.pools[n].name for n in study.rivals if study.pools[n].fixed],
            "complete": is_complete,
            "games": len(records),
            "errors": records.count(None),
            "cards": sorted(cards, key=lambda card: -card["effect"]),
            "teams": [] if study.tuning else _teams(study, results),
            **({"changes": _changes(study, results)} if study.tuning else {}),
            "gaps": [{"secret": gap, "games": n} for (gap,), n in tally.of("gaps", 0).items()],
            "failures": failures(tally, ["balance"]),
        }


def _figures(effect: Effect) -> Document:
    return {"effect": effect.size, "interval": list(effect.interval), "verdict": effect.verdict}


def _card(
    study: Study, results: Results, card: str, effect: Effect, judged: Effect, games: int
) -> Document:
    rows = zip(results.games.tolist(), results.sides, strict=True)
    fielding = {game: side for game, side in rows if card in side.cards}
    used = Counter(trait for side in fielding.values() for trait in side.used)
    is_telling = len(fielding) >= _TELLING
    idle = usage.unused(study.cards[card], used, len(fielding)) if is_telling else []
    entry = {"name": card, "fielded": len(fielding), **_figures(effect), "verdict": judged.verdict}
    entry |= {"more_games": judged.more_games(games), "unused": [trait.name for trait in idle]}
    if not effect.is_known and _is_always_fielded(study, results, card):
        return entry | {"verdict": "unmeasured", "reason": "every line-up has it"}
    if not fielding:
        return entry | {"verdict": "unmeasured", "reason": "no line-up had it"}
    # What went unused could only have made a strong card stronger.
    if judged.verdict != "strong" and usage.is_unmeasured(study.cards[card], idle):
        return entry | {"verdict": "unmeasured", "reason": "unused", "more_games": None}
    return entry


def _is_always_fielded(study: Study, results: Results, card: str) -> bool:
    homes = {place for place in study.subjects if card in study.pools[place].cards}
    if all(len(study.pools[place].cards) <= study.pools[place].size for place in homes):
        return True
    sides = [side for side in results.sides if side.pool in homes]
    return len(sides) >= _TELLING and all(card in side.cards for side in sides)


def _teams(study: Study, results: Results) -> list[Document]:
    """The factions' own win rates, against other teams."""
    teams = []
    for place in study.subjects:
        wins = [
            side.has_won
            for side, record in zip(results.sides, results.records, strict=True)
            if side.pool == place and any(other.pool != place for other in record.sides)
        ]
        counts = {"name": study.pools[place].name, "games": len(wins), "wins": sum(wins)}
        teams += [counts | rate(sum(wins), len(wins))] * bool(wins)
    return sorted(teams, key=lambda team: -team["rate"])


def _changes(study: Study, results: Results) -> list[Document]:
    assert study.tuning is not None
    changes = []
    for (place, value), games, effect, after in tuning.trials(study.tuning, results):
        number = study.tuning.numbers[place]
        _, field, item = number.place
        what: Document = {
            "part": number.part,
            "field": field,
            "item": None if item is None else item + 1,
        }
        what |= {
            "old": number.shown(number.printed),
            "new": number.shown(value),
            "unit": number.unit,
        }
        found = {"games": games, "effect": effect.size, "interval": list(effect.interval)}
        changes.append(what | found | {"after": _figures(after)})
    return changes
