"""What ten times as much of an awkward input costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import mkdtemp

import rulewright
from benchmarks.timing import Bench, Figure
from rulewright.match import Match

Rival = Callable[[int], int]

_ROUND = "round:\n  phase Play: draw\n"
_CARDS = f"kind Card in cards:\n  cost: Number = 1\n{_ROUND}"
_LONG_GAME = """
round:
  phase Play:
    choose pick in 1..3, by first(players): say "Round {round}: {pick}."
"""


def _pack(bench: Bench, rules: str, cards: str = "") -> Path:
    folder = Path(mkdtemp(dir=bench.scratch))
    manifest = "format: 1\nname: growth\n" + (cards and f"cards:\n  C0: {{}}\n{cards}")
    (folder / "pack.yaml").write_text(manifest, "utf-8")
    (folder / "game.rules").write_text(rules, "utf-8")
    return folder


def _checking(bench: Bench, rules: str, cards: str = "") -> Rival:
    def check(_: int) -> int:
        rulewright.check(_pack(bench, rules, cards))
        return 1

    return check


def _lines(template: str, count: int) -> str:
    return "".join(template.format(n=n, m=n + 1) + "\n" for n in range(count))


def _misspelt(bench: Bench, size: int) -> Rival:
    return _checking(bench, _lines("value thing{n} = 1\nvalue use{n} = thnig{n}", size) + _ROUND)


def _likes(bench: Bench, size: int) -> Rival:
    return _checking(bench, _CARDS, _lines("  C{m}: {{like: C{n}}}", size))


def _kinds(bench: Bench, size: int) -> Rival:
    return _checking(bench, "kind K0\n" + _lines("kind K{m} is K{n}", size) + _ROUND)


def _played(rules: rulewright.Rules, answers: int) -> Match:
    match, told = Match(rulewright.Game(rules, 1), ["human"] + ["random"] * (rules.seats[0] - 1)), 0
    for _ in range(answers):
        match.answer(0)
        told += len(match.shared_story(told))
    return match


def _narration(bench: Bench, size: int) -> Rival:
    rules = rulewright.load(_pack(bench, _LONG_GAME))

    def play(_: int) -> int:
        _played(rules, size)
        return 1

    return play


def _undo(bench: Bench, size: int) -> Rival:
    match = _played(rulewright.load(_pack(bench, _LONG_GAME)), size)

    def undo(_: int) -> int:
        for _ in range(64):
            match.undo()
        for _ in range(64):
            match.answer(0)
        return 64

    return undo


# The work, the smaller size, and the most that ten times that may cost.
_CASES = {
    "misspelt names": (_misspelt, 200, 12),
    "cards in a chain of like": (_likes, 200, 12),
    "kinds in a chain": (_kinds, 200, 12),
    "narrated answers": (_narration, 1800, 12),
    "answers before an undo": (_undo, 1000, 2),
}


def tenfold(bench: Bench) -> Iterator[Figure]:
    for name, (work, size, target) in _CASES.items():
        large, small = bench.race(work(bench, 10 * size), work(bench, size))
        details = f"{10 * size:,} {name}: {large * 1000:,.1f} ms, against {small * 1000:,.1f}"
        yield Figure(large / small, "at most", target, details)
