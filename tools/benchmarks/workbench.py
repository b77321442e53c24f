"""From a save of a mod to the page, with a game of mercs-2 on the table."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import process_time

from benchmarks.timing import Bench, Figure, Usage
from rulewright.game.rules import analysed, rules_from, uncollected
from rulewright.printing.deck import Deck
from rulewright.web.host import Host
from rulewright.web.workbench.bench import Workbench

_MOD = """\
format: 1
name: tuned
requires: [mercs-2]
patch: {cards: {CCC Demo: {stats: {interact: N}}}}
"""
_ANSWERS = 200


def save(bench: Bench) -> Iterator[Figure]:
    """All that the server does until the page has the replayed game, against `check`."""
    path, numbers, chance = bench.scratch / "tuned.yaml", count(2), Random(1)
    path.write_text(_MOD.replace("N", "1"), "utf-8")
    model = analysed([path], examples=False)
    host = Host(Deck(rules_from(model), model))
    workbench = Workbench(host, [str(path)])
    host.handle("start", {"players": ["human"] * 2, "teams": ["CCC", "USCR"], "seed": 1})
    assert host.match is not None
    for _ in range(_ANSWERS):
        assert host.match.ask is not None
        host.match.reveal()
        host.match.answer(chance.randrange(host.match.ask.size))

    def take_in() -> Usage:
        path.write_text(_MOD.replace("N", str(next(numbers))), "utf-8")
        gc.collect()
        with uncollected():
            started = process_time()
            workbench.read_again()
            status, state = workbench.handle("status", {}), host.state()
            spent = process_time() - started
        if not status["replay"]["is_whole"] or "error" in state:
            raise AssertionError("the game was not replayed")
        return Usage(spent, spent, 0)

    def check() -> Usage:
        cache = Path(mkdtemp(dir=bench.scratch))
        return bench.python(["-m", "rulewright", "check", "mercs-2"], cache)

    ours, checking = bench.race_commands(take_in, check)
    details = f"{ours.cpu:.2f} s; `check` {checking.cpu:.2f} s"
    yield Figure(ours.cpu / checking.cpu, "at most", 1, details)
