"""Fits each card's effect: how much more its teams win with it than without it.

Line-ups are drawn at random, so that difference is caused by the card and by what it crowds out.
Luck, seats and opponents are fitted too, only to take their noise away.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.analysis.balance.study import Record, Study
from rulewright.analysis.fitting import Numbers, indicators, unexplained
from rulewright.analysis.sim.fortunes import without_luck
from rulewright.analysis.statistics import SLIGHT, games_for

FAIR = 2 * SLIGHT  # a card is fair if it is surely within this of no effect
_ROWS_A_CAUSE = 8  # with fewer, fitting the opponents adds more noise than it takes away

Mask = NDArray[np.bool_]


class Effect(NamedTuple):
    size: float = 0.0
    interval: tuple[float, float] = (-1.0, 1.0)

    @property
    def is_known(self) -> bool:
        return self != Effect()

    @property
    def spread(self) -> float:
        """How far off it may be. An interval that stops at 100 points is shorter on that side."""
        return max(self.size - self.interval[0], self.interval[1] - self.size)

    @property
    def verdict(self) -> str:
        low, high = self.interval
        if abs(self.size) >= SLIGHT and (low > 0 or high < 0):
            return "strong" if self.size > 0 else "weak"
        return "fair" if low >= -FAIR and high <= FAIR else "unknown"

    def more_games(self, played: int) -> int | None:
        """For a verdict, if the effect is as it looks."""
        if not self.is_known:
            return None
        wanted = max(abs(self.size), FAIR - abs(self.size))
        needed = max(games_for(wanted, played, (-self.spread, self.spread)) - played, 1)
        return needed if self.verdict == "unknown" else 0


class Results:
    """A row for each side that drew from a measured pool, in the hands of the first bot."""

    def __init__(self, study: Study, records: Sequence[Record]) -> None:
        contenders = [n for n, bot in enumerate(study.players) if bot == study.players[0]]
        rows = [
            (game, record, record.sides[contender])
            for game, record in enumerate(records)
            for contender in (contenders[:1] if study.tuning else contenders)
            if record.sides[contender].pool in study.subjects
        ]
        self.records, self.sides = [row[1] for row in rows], [row[2] for row in rows]
        self.games = np.array([row[0] for row in rows], dtype=int)
        self.seeds = np.unique([record.seed for record in self.records], return_inverse=True)[1]
        self.pools = np.array([side.pool for side in self.sides], dtype=int)
        wins, fortunes = [side.has_won for side in self.sides], [side.luck for side in self.sides]
        self.wins = without_luck(wins, fortunes).results
        self._seats = np.array([side.seat for side in self.sides], dtype=int)
        self._opponents = np.zeros((len(rows), len(study.pools)))
        for row, (_, record, side) in enumerate(rows):
            for other in record.sides:
                self._opponents[row, other.pool] += other is not side

    def causes(self, rows: Mask) -> Numbers:
        """What else sways these rows' results."""
        causes = indicators(self.pools[rows].tolist())
        for more in indicators(self._seats[rows].tolist()), self._opponents[rows]:
            if rows.sum() >= _ROWS_A_CAUSE * more.any(0).sum():
                causes = np.column_stack([causes, more])
        return causes

    def effects(self, rows: Mask, marks: Sequence[Mask], tests: int) -> list[Effect]:
        """For each mark, what those rows win more than the rest. All of `tests` intervals hold
        together 95% of the time."""
        if not rows.any():
            return [Effect()] * len(marks)
        columns = np.column_stack([self.wins, *marks])[rows]
        left, freedom = unexplained(columns, self.causes(rows))
        width = NormalDist().inv_cdf(1 - 0.025 / tests)
        wins, effects = left[:, 0], []
        for mark, varying in zip(marks, left[:, 1:].T, strict=True):
            if freedom < 2 or varying @ varying < 1e-6:
                effects.append(Effect())
                continue
            weights = varying / (varying @ varying)
            size = float(weights @ wins)
            # The sides of one game, and the games of one seed, do not win independently.
            errors = np.bincount(self.seeds[rows], weights * (wins - size * varying))
            variance = errors @ errors * len(wins) / (freedom - 1)
            # One more contrary result on each hand, for when every game has gone one way.
            variance += sum(1 / int((rows & hand).sum()) ** 2 for hand in (mark, ~mark))
            low, middle, high = np.clip(size + width * sqrt(variance) * np.arange(-1, 2), -1, 1)
            effects.append(Effect(float(middle), (float(low), float(high))))
        return effects


def to_judge(study: Study, effects: Mapping[str, Effect]) -> dict[str, Effect]:
    """The effect that each card's verdict rests on.

    A strong card makes all that could stand in its place look a little weak, and a weak one the
    reverse. A card that stands out only for that reason is judged without it.
    """
    judged, outliers = dict(effects), list[str]()
    pools = [study.pools[place].cards for place in study.subjects]
    for card in sorted(effects, key=lambda card: -abs(effects[card].size)):
        size, (low, high) = effects[card]
        if (verdict := effects[card].verdict) not in ("strong", "weak"):
            continue
        rivals = {other for pool in pools if card in pool for other in pool} - {card}
        shadow = sum(effects[other].size / len(rivals) for other in outliers if other in rivals)
        alone = Effect(size + shadow, (low + shadow, high + shadow))
        if alone.verdict == verdict:
            outliers.append(card)
        elif alone.verdict in ("fair", "unknown"):
            judged[card] = alone
    return judged


def card_effects(study: Study, results: Results) -> dict[str, Effect]:
    """A card is judged among the teams that could have drawn it."""
    by_homes: dict[tuple[int, ...], list[str]] = {}
    for card in study.cards:
        homes = tuple([place for place in study.subjects if card in study.pools[place].cards])
        by_homes.setdefault(homes, []).append(card)
    marks = {card: np.zeros(len(results.sides), dtype=bool) for card in study.cards}
    for row, side in enumerate(results.sides):
        for card in side.cards:
            marks[card][row] = True
    found: dict[str, Effect] = {}
    for homes, cards in by_homes.items():
        rows = np.isin(results.pools, homes)
        effects = results.effects(rows, [marks[card] for card in cards], len(study.cards))
        found.update(zip(cards, effects, strict=True))
    return found
