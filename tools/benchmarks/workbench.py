"""From a save of a mod to the page, with a game of mercs-2 on the table."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from random import Random

from benchmarks.timing import Bench, Figure
from rulewright.game.rules import analysed, rules_from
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
    """All that the server does until the page has the replayed game, against a bare load."""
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

    def take_in(_: int) -> int:
        path.write_text(_MOD.replace("N", str(next(numbers))), "utf-8")
        workbench.read_again()
        if not workbench.handle("status", {})["replay"]["is_whole"] or "error" in host.state():
            raise AssertionError("the game was not replayed")
        return 1

    def load(_: int) -> int:
        rules_from(analysed([path], examples=False))
        return 1

    ours, loading = bench.race(take_in, load)
    yield Figure(ours, "at most", 1.7, f"{ours / loading:.2f} times a bare load", " s")
