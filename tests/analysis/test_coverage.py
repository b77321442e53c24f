"""The intervals, on made-up results whose truth is known. `pytest -s` prints the figures.

Set REPEATS to repeat each experiment more often.
"""

import os
from random import Random
from statistics import mean, stdev

import pytest

from rulewright.analysis.balance.effects import Results, card_effects
from rulewright.analysis.balance.pools import Pool
from rulewright.analysis.balance.study import Record, Side, Study
from rulewright.analysis.sim.adjusting import adjusted
from rulewright.analysis.sim.job import Job, Matchup
from rulewright.analysis.sim.luck import FORKS
from rulewright.analysis.sim.playing import Outcome
from rulewright.analysis.sim.tally import Tally
from rulewright.game.setup import Setup

REPEATS = int(os.environ.get("REPEATS", 300))
CARDS = tuple("ABCDEFGHIJ")
BOTS = ("smart", "smart")


def game(chance, odds, roll=None):
    """Whether it is won, and its fortune: a roll that is only noise, and the one that decides."""
    roll = chance.random() if roll is None else roll
    noise = [chance.gauss(0, 0.1) for _ in range(1 + FORKS)]
    throws = roll, *(chance.random() for _ in range(FORKS))
    return roll < odds, (*noise, *(0.5 - throw + chance.gauss(0, 0.2) for throw in throws))


def judge(title, truth, sizes, covered):
    print(f"{title}: {mean(covered):.1%} covered, mean {mean(sizes):+.4f} for {truth:+.4f}")
    assert mean(covered) >= 0.93
    assert abs(mean(sizes) - truth) <= 3 * stdev(sizes) / len(sizes) ** 0.5 + 1e-9


@pytest.mark.parametrize(
    ("games", "odds", "planted", "is_mirror"),
    [(30, 0.5, 0, False), (100, 0.9, 0, False), (100, 0.5, 0, True), (200, 0.4, 0.2, False)],
)
def test_ten_cards_intervals_hold_together(games, odds, planted, is_mirror):
    chance, sizes, covered = Random(games), [], []
    pools = (Pool("Ours", (), CARDS, 5), *(Pool(name, (name,)) for name in "XYZ"))
    study = Study(b"", Setup(), BOTS, 0, pools, (0,), (1, 2, 3), dict.fromkeys(CARDS, ()))
    truths = {card: planted if card == "A" else -planted / 9 for card in CARDS}
    for _ in range(REPEATS):
        records = []
        for number in range(games):
            ours, theirs = (tuple(chance.sample(CARDS, 5)) for _ in range(2))
            rival, seat = 0 if is_mirror else chance.randint(1, 3), number % 2
            has_won, luck = game(chance, odds + planted * ("A" in ours) + (rival - seat) / 40)
            other = Side(rival, theirs, 1 - seat, not has_won, tuple(-each for each in luck), ())
            sides = Side(0, ours, seat, has_won, luck, ()), other
            records.append(Record(sides, "printed", (), number))
        effects = card_effects(study, Results(study, records))
        sizes.append(effects["A"].size)
        bounds = {card: effect.interval for card, effect in effects.items()}
        covered.append(all(low <= truths[card] <= high for card, (low, high) in bounds.items()))
    judge(f"balance, {games} games", planted, sizes, covered)


@pytest.mark.parametrize(
    ("pairs", "stored", "change", "alike"),
    [(12, 100, 0, 0.3), (50, 50, 0, 0.3), (50, 300, 0.1, 0.3), (100, 200, 0.03, 1)],
)
def test_an_adjusted_change_is_covered(pairs, stored, change, alike):
    chance, sizes, covered = Random(pairs), [], []
    match = Matchup("", b"", Setup(("a", "b")), ())
    job = Job("pair", (match, match), BOTS, pairs, 0, baseline=stored)
    for _ in range(REPEATS):
        tally = Tally()
        for number in range(1, stored + 1):
            odds, roll = 0.4 + 0.1 * (number % 2), chance.random()
            again = roll if chance.random() < alike else None
            both = [game(chance, odds, roll), game(chance, odds + change, again)]
            outcomes = [Outcome({0} if has_won else {1}, [luck]) for has_won, luck in both]
            tally.records[number] = outcomes if number <= pairs else outcomes[:1]
        found = adjusted(job, tally, 0)
        sizes.append(found.change)
        covered.append(found.interval[0] <= change <= found.interval[1])
    judge(f"baseline, {pairs} of {stored}", change, sizes, covered)


def test_an_early_lead_foretells_a_changed_game_better_than_a_result_does():
    chance, match = Random(1), Matchup("", b"", Setup(("a", "b")), ())
    job, variances = Job("pair", (match, match), BOTS, 1000, 0, baseline=1000), []
    shared = [chance.random() for _ in range(1000)]  # the chance to win, when the two games part
    wins = [[{int(chance.random() > odds)} for _ in range(2)] for odds in shared]
    for leads in shared, [0] * 1000:
        fortunes = [[[lead] * (1 + FORKS)] for lead in leads]  # no luck in them
        games = [[Outcome(won, fortunes[n]) for won in both] for n, both in enumerate(wins)]
        variances.append(adjusted(job, Tally(records=dict(enumerate(games, 1))), 0).of_a_pair)
    # The chance has a third of a result's variance, so one result has a ninth of another's.
    assert variances == pytest.approx([2 / 3 / 4, 8 / 9 / 4], abs=0.015)
