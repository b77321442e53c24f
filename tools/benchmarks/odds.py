"""Exact odds from the real rules, against a model of the same attack written for icepool."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import icepool  # type: ignore[import-untyped]

import rulewright
from benchmarks.timing import Bench, Figure
from rulewright.analysis.odds import odds

_REPEATS = 8
_DICE, _TO_HIT, _BLOOD, _ARMOR_FAILURE = 4, 6, 3, 4
_OPEN_GROUND = 1
_STATS = "initiative: 0, reaction: 5, courage: 5, move: 2, armor: 2, interact: 5"
_MOD = f"""\
format: 1
name: range
requires: [mercs-2]
factions:
  Range Staff: {{}}
cards:
  - name: Range Gunner
    faction: Range Staff
    stats: {{{_STATS}, blood: {_BLOOD}, armor_failure: {_ARMOR_FAILURE}}}
    abilities: [Eagle Eye]
    kit: [{{name: Gun, ranges: [long], dice: {_DICE}, firing_number: {_TO_HIT}, strength: 2}}]
"""
# The same attack with no rulebook around it.
_BARE = f"""\
format: 1
name: bare
rules: |
  track hits = 0
  track broken = false
  event Shot:
    if roll(d10) + {_OPEN_GROUND} >= {_TO_HIT}: add 1 to hits
  event ArmorCheck:
    if not broken and roll(d10) < {_ARMOR_FAILURE}: set broken to true
  event Attack:
    step roll:
      repeat {_DICE} times: do Shot
    step reroll:
      if hits < {_DICE}: do Shot
    step armor_checks:
      repeat hits times: do ArmorCheck
  situation attack():
    do Attack
    outcome damage = min(hits, {_BLOOD})
    outcome killed = hits >= {_BLOOD}
    outcome armor_broken = broken
  round:
    phase Play: draw
"""

Chances = dict[str, dict[str, Fraction]]


def _modelled() -> Chances:
    """Four dice, a reroll of one miss, and an armor check for each hit."""
    d10: Any = icepool.d(10)
    hit, fails = d10 + _OPEN_GROUND >= _TO_HIT, d10 < _ARMOR_FAILURE
    hits = (_DICE @ hit).map(lambda count: count + hit if count < _DICE else count)

    def result(count: int) -> Any:
        return icepool.tupleize(min(count, _BLOOD), count >= _BLOOD, count @ fails > 0)

    joint = hits.map(result)
    chances = {}
    for place, name in enumerate(("damage", "killed", "armor_broken")):
        die = joint.marginals[place]
        chances[name] = {str(x).lower(): Fraction(n, die.denominator()) for x, n in die.items()}
    return chances


def in_mercs(bench: Bench) -> Iterator[Figure]:
    yield _race(bench, _MOD, {"attacker": "Range Gunner", "target": "Range Gunner"}, 10)


def bare(bench: Bench) -> Iterator[Figure]:
    yield _race(bench, _BARE, {}, 3)


def _race(bench: Bench, pack: str, keys: dict[str, str], target: int) -> Figure:
    path = bench.scratch / "attack.yaml"
    path.write_text(pack, "utf-8")
    rules = rulewright.load(path)

    def weighed() -> Chances:
        return {outcome.name: outcome.chances for outcome in odds(rules, "attack", keys).outcomes}

    if weighed() != _modelled():
        raise AssertionError(f"the rules give {weighed()}, but icepool gives {_modelled()}")
    ours, theirs = bench.race(
        lambda _: len([weighed() for _ in range(_REPEATS)]),
        lambda _: len([_modelled() for _ in range(2 * _REPEATS)]),
        turns=4,
    )
    details = f"{ours * 1e3:.1f} ms; icepool {theirs * 1e3:.1f} ms"
    return Figure(ours / theirs, "at most", target, details)
