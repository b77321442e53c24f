"""Draws legal line-ups. The rules only say whether a team is legal, so the rest is found by trial.

A pool is a faction with the cards that it may field. A game without factions has a single pool.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.analysis.bots.basic import shuffled
from rulewright.analysis.links import are_linked
from rulewright.analysis.sim.planning import factions, line_ups, spelled
from rulewright.engine.errors import Refused
from rulewright.game.legality import Price, objections, price, verdict
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, team_cards, teams_of

_TRIES_A_SIZE, _TRIES_A_GAME = 30, 500
_LARGEST_GUESS = 12  # cards in a team, where nothing says how many it has


class Pool(NamedTuple):
    name: str
    fixed: tuple[str, ...]  # in every line-up: its faction, or the whole of a team that was named
    cards: tuple[str, ...] = ()  # once for each copy that a team may have
    size: int = 0  # how many of those it takes
    is_priced: bool = False  # it takes only what `team_limit` allows
    first: tuple[str, ...] = ()  # cards that it takes before any other

    def without(self, card: str) -> "Pool":
        return self._replace(cards=tuple([each for each in self.cards if each != card]))

    def with_one(self, card: str) -> "Pool":
        rest = list(self.cards)
        rest.remove(card)
        return self._replace(first=(card,), cards=tuple(rest))


def pools_of(rules: Rules, setup: Setup) -> list[Pool]:
    """They have no size yet."""
    program, (first, *others) = program_of(rules), team_cards(rules).values()
    name, cards = program.card_name, [card for section in others for card in section]
    most = max(len({*factions(rules)} & {*team}) for team in _usual_teams(rules, setup))
    if not (first and cards) or most > 1:
        return [Pool(rules.title, (), tuple(map(name, [*first, *cards])))]
    homes = {card: [each for each in first if are_linked(program, card, each)] for card in cards}
    return [
        Pool(
            name(faction),
            (name(faction),),
            tuple([name(card) for card in cards if faction in (homes[card] or first)]),
        )
        for faction in first
    ]


def _usual_teams(rules: Rules, setup: Setup) -> list[list[str]]:
    return [spelled(rules, team) for team in teams_of(rules, setup)]


def sized(rules: Rules, setup: Setup, pool: Pool) -> Pool:
    """With as many cards as a usual team has, or the nearest number that is legal."""
    usual = _usual_cards(rules, setup, pool)
    wanted = len(usual) or min((len(pool.cards) + 1) // 2, _LARGEST_GUESS)
    pool = pool._replace(is_priced=None not in _price(rules, setup, [*pool.fixed, *pool.cards[:1]]))
    copies = max(Counter(usual).values(), default=1)
    wanted = min(wanted, len(pool.cards) * copies)
    larger = range(wanted + 1, min(len(pool.cards), _LARGEST_GUESS) + 1)
    chance, reasons = Random(0), list[str]()
    for size in (wanted, *range(wanted - 1, 0, -1), *larger):
        for cards in dict.fromkeys([pool.cards * copies, pool.cards]):
            trial = pool._replace(cards=cards, size=size)
            teams = [_drawn(rules, setup, trial, chance) for _ in range(_TRIES_A_SIZE)]
            for team in dict.fromkeys(map(tuple, teams)):
                if not (found := _reasons(rules, setup, team)):
                    return _widened(rules, setup, trial) if trial.is_priced else trial
                reasons = reasons or found
    raise Refused(f"found no legal line-up for {pool.name}: {' '.join(reasons)}")


def _usual_cards(rules: Rules, setup: Setup, pool: Pool) -> list[str]:
    """What the faction fields by itself, or else the cards of the fullest default team."""
    usual, banners = _usual_teams(rules, setup), factions(rules) if pool.fixed else []
    named = max(([card for card in team if card not in banners] for team in usual), key=len)
    if pool.fixed and not named:
        rivals = sorted(usual, key=lambda team: pool.name in team)[: len(usual) - 1]
        with suppress(Refused):
            fielded = line_ups(rules, setup, [[*pool.fixed], *rivals])[0]
            return [card for card in fielded if card in pool.cards]
    return named


def _widened(rules: Rules, setup: Setup, pool: Pool) -> Pool:
    """Cheap cards make a larger team, as far as the rules allow."""
    costs = {card: _price(rules, setup, [*pool.fixed, card]).cost or 0 for card in pool.cards}
    cheapest = sorted(pool.cards, key=costs.__getitem__)
    for size in range(pool.size + 1, len(cheapest) + 1):
        team = [*pool.fixed, *cheapest[:size]]
        if not _is_affordable(rules, setup, team) or _reasons(rules, setup, team):
            break
        pool = pool._replace(size=size)
    return pool


def _reasons(rules: Rules, setup: Setup, team: Sequence[str]) -> list[str]:
    return verdict(rules, setup._replace(teams=(",".join(team),))).reasons


def _price(rules: Rules, setup: Setup, team: Sequence[str]) -> Price:
    return price(rules, setup._replace(teams=(",".join(team),)), 0)


def _is_affordable(rules: Rules, setup: Setup, team: Sequence[str]) -> bool:
    cost, limit = _price(rules, setup, team)
    return cost is None or limit is None or cost <= limit


def _drawn(rules: Rules, setup: Setup, pool: Pool, chance: Random) -> list[str]:
    team = list(pool.first)
    for place in shuffled(chance, len(pool.cards)):
        if len(team) == pool.size:
            break
        card = pool.cards[place]
        if not pool.is_priced or _is_affordable(rules, setup, [*pool.fixed, *team, card]):
            team.append(card)
    return [*pool.fixed, *(team[place] for place in shuffled(chance, len(team)))]


def legal_teams(rules: Rules, setup: Setup, pools: Sequence[Pool], chance: Random) -> Setup:
    """The setup with a line-up from each pool, in order. If it is illegal, none was found."""
    teams, redrawn = [""] * len(pools), set(range(len(pools)))
    for _ in range(_TRIES_A_GAME):
        for seat in sorted(redrawn):
            teams[seat] = ",".join(_drawn(rules, setup, pools[seat], chance))
        trial = setup._replace(teams=tuple(teams))
        seats = [found.seat for found in objections(rules, trial, every=False)]
        if not seats or not any(pool.cards for pool in pools):
            break
        redrawn = {seat for seat in seats if seat is not None and pools[seat].cards}
        if len(redrawn) < len(set(seats)):  # the fault is not plainly that of a drawn team
            redrawn = set(range(len(pools)))
    return setup._replace(teams=tuple(teams))
