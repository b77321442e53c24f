"""How many games of mercs-2 an answer takes. Both rows play on two processes."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import NormalDist, median, quantiles
from time import perf_counter

import rulewright
from benchmarks.timing import Bench, Figure
from rulewright.analysis import sim
from rulewright.analysis.sim.adjusting import Adjusted, adjusted
from rulewright.analysis.sim.baseline import Baseline
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import SLIGHT, games_for

_JOBS = 2
_STORED, _RESAMPLES = 4_000, 400
_EFFECT, _POWER, _BUDGET = 0.2, 0.9, 600
_TEAMS = "CCC,CCC Heavy", "USCR"  # a game without the changed card would be no test
_KEENER_HEAVY = "CCC Heavy: {kit: {Full Auto: {firing_number: 7}}}"
_PLANTED = "CCC Demo"
_STRONG_DEMO = "CCC Demo: {stats: {blood: 5}, kit: {Semi Auto: {dice: 3, firing_number: 5}}}"


def _mod(bench: Bench, patch: str) -> Path:
    path = bench.scratch / "change.yaml"
    manifest = "format: 1\nname: change\nrequires: [mercs-2]\n"
    path.write_text(f"{manifest}patch:\n  cards:\n    {patch}\n", "utf-8")
    return path


def baseline(bench: Bench) -> Iterator[Figure]:
    before, after = rulewright.load("mercs-2"), rulewright.load(_mod(bench, _KEENER_HEAVY))
    pairs = bench.pairs
    job = sim.plan(before, games=pairs, seed=1, teams=_TEAMS, compare=after, baseline=pairs)
    stored = Baseline(job)
    tally = stored.completed(sim.Simulation(stored.job).run(_JOBS))
    found, chance = _adjusted(job, tally), Random(0)
    others = [_adjusted(job, _resampled(tally, chance)) for _ in range(_RESAMPLES)]
    low, *_, high = quantiles([each.pairs_for(SLIGHT) for each in others], n=40)
    plain = sim.report(job, tally)["difference"][0]
    without = 2 * games_for(SLIGHT, found.pairs + 2, plain["interval"])
    details = f"95% interval {low:.0f} to {high:.0f}; {without:,} without a baseline; "
    details += f"from {found.pairs} pairs, at {found.change:+.0%}"
    yield Figure(found.pairs_for(SLIGHT), "at most", 240, details, " games")


def _adjusted(job: sim.Job, tally: Tally) -> Adjusted:
    if (found := adjusted(job, tally, 0)) is None:
        raise AssertionError("too few games to fit")
    return found._replace(baseline=_STORED)


def _resampled(tally: Tally, chance: Random) -> Tally:
    """Each pair is drawn from those with the same seating."""
    records = tally.records
    alike = [[records[number] for number in records if number % 2 == seat] for seat in (0, 1)]
    return Tally(records={number: chance.choice(alike[number % 2]) for number in records})


def ten_cards(bench: Bench) -> Iterator[Figure]:
    """The whole command, by the clock, so it needs two idle cores."""
    words = ["balance", _mod(bench, _STRONG_DEMO), "CCC", "--games", bench.smart_games]
    words += ["--seed", 1, "--jobs", _JOBS, "--json"]
    started = perf_counter()
    command = [sys.executable, "-m", "rulewright", *map(str, words)]
    told = subprocess.run(command, stdout=subprocess.PIPE, check=False)  # 1 if a game failed
    minutes, report = (perf_counter() - started) / 60, json.loads(told.stdout)
    games, cards = report["games"], {card["name"]: card for card in report["cards"]}

    # An estimate must clear its interval, and nine in ten of them lie above this much of 20 points.
    width, spare = (NormalDist().inv_cdf(share) for share in (1 - 0.025 / len(cards), _POWER))
    spread = _EFFECT * width / (width + spare)
    needed = median(games_for(spread, games, card["interval"]) for card in cards.values())
    details = f"from {games} games, of which {report['errors']} failed"
    yield Figure(needed, "at most", _BUDGET, details, " games")

    planted = cards.pop(_PLANTED)
    low, high = planted["interval"]
    strong = [name for name, card in cards.items() if card["verdict"] == "strong"]
    details = f"the planted card is {planted['verdict']}, at {planted['effect']:+.0%} "
    details += f"({low:+.0%} to {high:+.0%}); also strong: {', '.join(strong) or 'none'}"
    yield Figure(planted["verdict"] == "strong", "at least", 1, details, " named")

    details = f"for {_BUDGET} games on two cores; {games} took {minutes:.1f} minutes"
    yield Figure(minutes * _BUDGET / games, "at most", 10, details, " min")
