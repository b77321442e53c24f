"""What a simulation is to play. A job is plain data, and game N of it is the same anywhere."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, NamedTuple

from rulewright.analysis.sim.guests import Chooser
from rulewright.game.rules import Rules, restored, sources_of
from rulewright.game.setup import Setup

_KEPT = 4
_ALL_ORDERS = 4  # seats. More have too many orders for a run to take in turn, so it draws them.
_compiled: dict[bytes, Rules] = {}


class Matchup(NamedTuple):
    title: str
    packs: bytes  # their sources, for another process or machine to compile
    setup: Setup  # with a team for every contender
    names: tuple[str, ...]  # of the contenders


class Fixture(NamedTuple):
    """One game. Contenders are counted in the order they were named, wherever they sit."""

    number: int
    match: int
    seed: int
    seating: tuple[int, ...]  # the contender in each seat


@dataclass(frozen=True)
class Job:
    """Every game number plays both matches of a `pair`. Those of a `matrix` take turns."""

    design: Literal["single", "pair", "matrix"]
    matches: tuple[Matchup, ...]
    players: tuple[str, ...]
    games: int
    seed: int
    alternate: bool = True
    guests: tuple[tuple[str, Chooser], ...] = ()  # the players that a program brought, by name
    baseline: int = 0  # how many games of the first match are wanted, if they are to be stored
    stored: int = 0  # how many of those need not be played

    def fixtures(self, number: int) -> list[Fixture]:
        """The games with this number, from 1."""
        lap, matches = number - 1, list(range(len(self.matches)))
        if self.design == "matrix":
            lap, place = divmod(lap, len(matches))
            matches = [place]
        seating = self._seating(lap)
        return [Fixture(number, match, derived(self.seed, number), seating) for match in matches]

    def unplayed(self, number: int) -> list[Fixture]:
        if not self.baseline:
            return self.fixtures(number)
        before, *after = self.fixtures(number)
        return [before] * (number > self.stored) + after * (number <= self.games)

    def _seating(self, lap: int) -> tuple[int, ...]:
        """Everyone moves one seat on for each game. After a full circle, their order changes."""
        seats = len(self.players)
        if not self.alternate:
            return tuple(range(seats))
        # Sorted, so that the games are the same in whatever order the contenders were named.
        teams = self.matches[0].setup.teams
        first, *rest = sorted(range(seats), key=lambda each: (teams[each], self.players[each]))
        circle, shift = divmod(lap, seats)
        order, code = [first], circle if seats <= _ALL_ORDERS else derived(self.seed, circle, 0)
        while rest:
            code, place = divmod(code, len(rest))
            order.append(rest.pop(place))
        return tuple(order[shift:] + order[:shift])

    def setup_of(self, fixture: Fixture) -> Setup:
        setup = self.matches[fixture.match].setup
        return setup._replace(teams=seated(setup.teams, fixture))


def seated(by_contender: Sequence[str], fixture: Fixture) -> tuple[str, ...]:
    return tuple([by_contender[contender] for contender in fixture.seating])


def derived(*numbers: int) -> int:
    """A seed that has nothing in common with that of any other numbers."""
    return int.from_bytes(sha256(repr(numbers).encode()).digest()[:6])


def packed(rules: Rules) -> bytes:
    packs = zlib.compress(json.dumps(sources_of(rules)).encode(), 1)
    _keep(packs, rules)
    return packs


def unpacked(packs: bytes) -> Rules:
    rules = _compiled.get(packs) or restored(json.loads(zlib.decompress(packs)))
    _keep(packs, rules)
    return rules


def _keep(packs: bytes, rules: Rules) -> None:
    _compiled[packs] = rules
    for old in [other for other in list(_compiled) if other != packs][: -_KEPT + 1]:
        _compiled.pop(old, None)
