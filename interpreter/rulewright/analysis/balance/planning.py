"""Turns what was asked for into a study, refusing now whatever would spoil every game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from rulewright.analysis.balance.numbers import numbers_of
from rulewright.analysis.balance.pools import Pool, pools_of, sized
from rulewright.analysis.balance.study import Study, Tuning
from rulewright.analysis.balance.usage import traits_of
from rulewright.analysis.sim.job import packed
from rulewright.analysis.sim.planning import full_name, seating, spelled
from rulewright.engine.errors import Refused
from rulewright.game.legality import require_legal, verdict
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, pickable, picks_of
from rulewright.game.teams import Team


def plan(
    rules: Rules,
    names: Sequence[str] = (),
    *,
    seed: int,
    against: Sequence[Team] = (),
    tune: str | None = None,
    players: Sequence[str] = (),
    seats: int | None = None,
    settings: Mapping[str, str] | None = None,
) -> Study:
    """A name is a faction or a card. With none, every card is measured."""
    if not pickable(rules):
        raise Refused(f"{rules.title} has no teams to choose cards for: try `rulewright sim`")
    setup, bots = seating(rules, (), players, seats, settings)
    every = pools_of(rules, setup)
    names = [card for name in names for card in spelled(rules, name)]
    subjects, cards = _chosen(every, names)
    if tune is not None:
        subjects, cards = _tuned(subjects, full_name(rules, tune))
    pools = [sized(rules, setup, pool) for pool in subjects]
    if against:
        pools += [_named_team(rules, setup, team) for team in against]
    for pool in () if against else every:
        with suppress(Refused):  # a faction that cannot take the field is no opponent
            pools += [sized(rules, setup, pool)] if pool not in subjects else []
    program, places = program_of(rules), tuple(range(len(pools)))
    rivals = places[len(subjects) :]
    if not against and (subjects[1:] or len(rivals) < len(bots) - 1):
        rivals = places
    study = Study(
        packed(rules),
        setup,
        bots,
        seed,
        tuple(pools),
        places[: len(subjects)],
        rivals,
        {card: traits_of(program, *picks_of(rules, card)) for card in cards},
        None if tune is None else _tuning(rules, pools[0], cards[0], len(bots)),
    )
    for number in range(1, 2 * len(bots) + 1):
        draw = study.draw(number)
        require_legal(draw.rules, draw.job.setup_of(draw.fixture))
    return study


def _chosen(pools: list[Pool], names: Sequence[str]) -> tuple[list[Pool], list[str]]:
    """The pools to draw from, and the cards to measure."""
    whole = [pool for pool in pools if not names or {*pool.fixed} & {*names}]
    for pool in whole:
        if names and not pool.cards:
            raise Refused(f"{pool.name} has no cards to measure")
    cards = [card for pool in pools for card in pool.cards if pool in whole or card in names]
    loose = {*cards} - {card for pool in whole for card in pool.cards}
    subjects = [pool for pool in pools if pool.cards and (pool in whole or loose & {*pool.cards})]
    return subjects, [*dict.fromkeys(cards)]


def _tuned(pools: list[Pool], card: str) -> tuple[list[Pool], list[str]]:
    if homes := [pool for pool in pools if card in pool.cards]:
        return homes, [card]
    raise Refused(f"--tune takes one of the cards that are measured, and {card} is not one")


def _tuning(rules: Rules, pool: Pool, card: str, seats: int) -> Tuning:
    numbers = numbers_of(program_of(rules), picks_of(rules, card)[0], {*pickable(rules)}, seats)
    if not numbers:
        raise Refused(f"{card} has no number to tune")
    if len(pool.without(card).cards) < pool.size and not pool.is_priced:
        raise Refused(f"every line-up has {card}, so it has nothing to be as good as: try `sim`")
    return Tuning(card, numbers)


def _named_team(rules: Rules, setup: Setup, team: Team) -> Pool:
    cards = spelled(rules, team.cards)
    name = team.name or ", ".join(cards)
    if reasons := verdict(rules, setup._replace(teams=(team.cards,))).reasons:
        raise Refused("\n".join(f"{name}: {reason}" for reason in reasons))
    return Pool(name, tuple(cards))
