"""How many games of mercs-2 an answer takes, from the variance of the games that are played."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import NormalDist, median
from time import process_time

import rulewright
from benchmarks.timing import Bench, Figure
from rulewright.analysis import sim
from rulewright.analysis.balance.balancing import Balancing
from rulewright.analysis.balance.planning import plan
from rulewright.analysis.sim.adjusting import adjusted
from rulewright.analysis.sim.baseline import Baseline
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import SLIGHT, games_for

_STORED = 4_000
_EFFECT, _POWER, _BUDGET = 0.2, 0.9, 600
_KEENER_HEAVY = "CCC Heavy: {kit: {Full Auto: {firing_number: 7}}}"
_PLANTED = "CCC Demo"
_STRONG_DEMO = "CCC Demo: {stats: {blood: 5}, kit: {Semi Auto: {dice: 3, firing_number: 5}}}"


def _patched(bench: Bench, patch: str) -> rulewright.Rules:
    path = bench.scratch / "change.yaml"
    manifest = "format: 1\nname: change\nrequires: [mercs-2]\n"
    path.write_text(f"{manifest}patch:\n  cards:\n    {patch}\n", "utf-8")
    return rulewright.load(path)


def baseline(bench: Bench) -> Iterator[Figure]:
    pairs, changed = bench.smart_games // 2, _patched(bench, _KEENER_HEAVY)
    job = sim.plan(rulewright.load("mercs-2"), games=pairs, seed=1, compare=changed, baseline=pairs)
    stored = Baseline(job)
    yield _new_games(job, stored.completed(sim.Simulation(stored.job).run(1)))


def _new_games(job: sim.Job, tally: Tally) -> Figure:
    plain, found = sim.report(job, tally)["difference"][0], adjusted(job, tally, 0)
    if found is None:
        raise AssertionError("too few games to fit")
    without = 2 * games_for(SLIGHT, found.pairs + 2, plain["interval"])
    details = f"{without:,} without a baseline; from {found.pairs} pairs, at {found.change:+.0%}"
    needed = found._replace(baseline=_STORED).pairs_for(SLIGHT)
    return Figure(needed, "at most", 240, details, " games")


def ten_cards(bench: Bench) -> Iterator[Figure]:
    balancing = Balancing(plan(_patched(bench, _STRONG_DEMO), ["CCC"], seed=1), bench.smart_games)
    started = process_time()
    for simulation in balancing.simulations():
        simulation.run(1)
    seconds = (process_time() - started) / bench.smart_games
    cards = {card["name"]: card for card in balancing.report()["cards"]}
    # An estimate must clear its interval, and nine in ten of them lie above this much of 20 points.
    width, spare = (NormalDist().inv_cdf(share) for share in (1 - 0.025 / len(cards), _POWER))
    spread = _EFFECT * width / (width + spare)
    needed = median(games_for(spread, balancing.played, own["interval"]) for own in cards.values())
    planted = (
        f"the planted card is {cards[_PLANTED]['verdict']}, at {cards[_PLANTED]['effect']:+.0%}"
    )
    yield Figure(needed, "at most", _BUDGET, f"from {balancing.played} games; {planted}", " games")
    details = f"{_BUDGET} games on two cores, at {seconds:.2f} s of CPU each"
    yield Figure(_BUDGET * seconds / 2 / 60, "at most", 10, details, " min")
