"""Whole commands, each in a process of its own."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

import rulewright
from benchmarks import tenfold
from benchmarks.timing import Bench, Figure, Usage

_SIM = ("sim", "mercs-conflict", "--players", "random,random", "--seed", "1", "--json")
_VOLLEY = """\
format: 1
name: volley
rules: |
  event Pool(amount: Number, needed: Number):
    track passed = 0
    set passed to count(roll_pool(d6, amount) where it >= needed)
  situation volley():
    let hit = do Pool(20, 3)
    let wound = do Pool(hit.passed, 4)
    let saved = do Pool(wound.passed, 3)
    outcome unsaved = wound.passed - saved.passed
  round:
    phase Play: draw
"""


def _imports(bench: Bench) -> Usage:
    return bench.python(["-c", "import click, lark, yaml, jsonschema"])


def _rulewright(bench: Bench, *arguments: str) -> Usage:
    return bench.python(["-m", "rulewright", *arguments])


def _cold(bench: Bench, *arguments: str) -> Usage:
    return bench.python(["-m", "rulewright", *arguments], Path(mkdtemp(dir=bench.scratch)))


def _check(bench: Bench, *packs: str) -> Usage:
    return _cold(bench, "check", *packs)


def _against_imports(ours: Usage, imports: Usage, target: float) -> Figure:
    details = f"{ours.cpu:.2f} s; the imports {imports.cpu:.2f} s"
    return Figure(ours.cpu / imports.cpu, "at most", target, details)


def check(bench: Bench) -> Iterator[Figure]:
    ours, imports = bench.race_commands(lambda: _check(bench, "mercs-2"), lambda: _imports(bench))
    yield _against_imports(ours, imports, 8)


def cached_odds(bench: Bench) -> Iterator[Figure]:
    ours, imports = bench.race_commands(
        lambda: _rulewright(bench, "odds", "mercs-2", "attack"), lambda: _imports(bench)
    )
    yield _against_imports(ours, imports, 2)


def volley(bench: Bench) -> Iterator[Figure]:
    """Twenty dice to hit, wound and save, with nothing cached."""
    path = bench.scratch / "volley.yaml"
    path.write_text(_VOLLEY, "utf-8")
    if not rulewright.odds(rulewright.load(path), "volley")["exact"]:
        raise AssertionError("the odds are not exact")
    ours, imports = bench.race_commands(
        lambda: _cold(bench, "odds", str(path), "volley"), lambda: _imports(bench)
    )
    yield _against_imports(ours, imports, 5)


def cards(bench: Bench) -> Iterator[Figure]:
    for ending in ("pdf", "png"):
        output = str(bench.scratch / f"cards.{ending}")
        ours, checking = bench.race_commands(
            partial(_rulewright, bench, "cards", "mercs-2", "-o", output),
            lambda: _check(bench, "mercs-2"),
        )
        details = f"{ending}: {ours.cpu:.2f} s; `check` {checking.cpu:.2f} s"
        yield Figure(ours.cpu / checking.cpu, "at most", 5, details)


def tenfold_check(bench: Bench) -> Iterator[Figure]:
    mod = str(tenfold.write(bench.scratch))
    large, small = bench.race_commands(
        lambda: _check(bench, "mercs-2", mod), lambda: _check(bench, "mercs-2")
    )
    time = f"time: {large.cpu:.1f} s, against {small.cpu:.1f}"
    memory = f"memory: {large.megabytes:.0f} MB, against {small.megabytes:.0f}"
    yield Figure(large.cpu / small.cpu, "at most", 12, time)
    yield Figure(large.megabytes / small.megabytes, "at most", 12, memory)


def sim(bench: Bench) -> Iterator[Figure]:
    """It goes by the clock, so it needs two idle cores."""

    def simulate(games: int, jobs: int) -> Usage:
        return _rulewright(bench, *_SIM, "--games", str(games), "--jobs", str(jobs))

    games, tenth = bench.games, max(bench.games // 10, 2)
    few, alone, shared = simulate(tenth, 2), simulate(games, 1), simulate(games, 2)
    time = f"{games:,} games: {shared.wall:.1f} s with 2 jobs, {alone.wall:.1f} s with 1"
    time += f"; of CPU, {shared.cpu:.1f} s and {alone.cpu:.1f} s"
    growth = f"memory: against {few.megabytes:.0f} MB for {tenth:,} games"
    yield Figure(alone.wall / shared.wall, "at least", 1.7, time)
    yield Figure(shared.megabytes / few.megabytes, "at most", 1.1, growth)
    yield Figure(shared.megabytes, "at most", 200, "memory: the largest process", " MB")
