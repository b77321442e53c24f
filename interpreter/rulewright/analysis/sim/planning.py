"""Turns what was asked for into a job, refusing now whatever would spoil every game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import combinations, zip_longest

from rulewright.analysis.bots import MOST_ANSWERS
from rulewright.analysis.sim.job import Job, Matchup, packed
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import guarded
from rulewright.engine.seams.things import info
from rulewright.game.legality import require_legal
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, pickable, seating_of, start, team_cards
from rulewright.game.typed import card_named

Teams = list[list[str]]  # the names that each contender picks


def plan(
    rules: Rules,
    *,
    games: int,
    seed: int,
    teams: Sequence[str] = (),
    names: Sequence[str] = (),
    players: Sequence[str] = (),
    seats: int | None = None,
    settings: Mapping[str, str] | None = None,
    alternate: bool = True,
    swaps: Sequence[str] = (),
    compare: Rules | None = None,
    matrix: bool = False,
) -> Job:
    """With `matrix`, `games` is for each pairing. With a change, it is for each version."""
    if seats is None and len(players) > max(rules.seats[0], len(teams)):
        seats = len(players)
    setup = Setup(tuple(teams), seats, tuple((settings or {}).items()))
    picks = seating_of(rules, setup).picks
    named = [[program_of(rules).card_name(card) for card in team] for team in picks]
    setup = setup._replace(seats=len(named))
    if len(players) not in (0, 1, len(named)):
        raise Refused(f"--players names {len(players)} bots, but there are {len(named)} seats")
    bots = tuple(players or ["smart"]) * (1 if len(players) > 1 else len(named))
    if matrix:
        if teams or swaps or compare:
            raise Refused("--matrix picks its own teams: leave out --team, --swap and --compare")
        matches = _pairings(rules, setup)
        return Job("matrix", matches, bots, games * len(matches), seed, alternate)
    changed, titles = named, _titles(named, names)
    for swap in swaps:
        named, changed = _swapped(rules, compare or rules, setup, (named, changed), swap)
    baseline = _match("baseline", rules, packed(rules), setup, named, titles)
    if not swaps and compare is None:
        return Job("single", (baseline,), bots, games, seed, alternate)
    other = compare or rules
    variant = _match("changed", other, packed(other), setup, changed, titles)
    return Job("pair", (baseline, variant), bots, games, seed, alternate)


def _with_teams(setup: Setup, teams: Teams) -> Setup:
    return setup._replace(teams=tuple([",".join(team) for team in teams]))


def _match(
    title: str, rules: Rules, packs: bytes, setup: Setup, teams: Teams, names: Sequence[str]
) -> Matchup:
    require_legal(rules, _with_teams(setup, teams))
    return Matchup(title, packs, _with_teams(setup, teams), tuple(names))


def _titles(teams: Teams, names: Sequence[str]) -> list[str]:
    """A team file's name, or else the first card."""
    titles = [
        team[0] + (f" +{len(team) - 1}" if team[1:] else "") if team else "" for team in teams
    ]
    titles = [name or title for name, title in zip_longest(names, titles, fillvalue="")]
    counts = Counter(titles)
    return [
        title if title and counts[title] == 1 else f"{title or 'Player'} {number}"
        for number, title in enumerate(titles, 1)
    ]


def factions(rules: Rules) -> list[str]:
    """The entries of the first section that a team may name."""
    cards = next(iter(team_cards(rules).values()), ())
    return [program_of(rules).card_name(card) for card in cards]


def _pairings(rules: Rules, setup: Setup) -> tuple[Matchup, ...]:
    if setup.seats != 2:
        raise Refused("--matrix is for games of two players")
    packs, matches = packed(rules), []
    refusal = Refused(f"{rules.title} has no two teams to set against each other")
    for pair in combinations(factions(rules), 2):
        try:
            teams = [[faction] for faction in pair]
            matches.append(_match(" v ".join(pair), rules, packs, setup, teams, pair))
        except Refused as problem:
            refusal = problem
    if not matches:
        raise refusal
    return tuple(matches)


def line_ups(rules: Rules, setup: Setup, teams: Teams) -> Teams:
    """The cards that each player fields, if every question of the setup gets its first option."""
    names = {card: program_of(rules).card_name(card) for card in pickable(rules)}
    # A rule that breaks is left for the games themselves to report, since they can be replayed.
    with suppress(PackError):
        run = start(rules, _with_teams(setup, teams), 0)
        machine = run.machine
        for _ in range(MOST_ANSWERS):
            if run.ask is None or machine.game_field("round"):
                break
            run.answer(0)
        with guarded(machine):
            rosters = [machine.value("roster", player) for player in machine.all("Player")]
        fielded = [[info(machine, thing).card for thing in roster] for roster in rosters]
        return [[names[card] for card in cards if card in names] for cards in fielded]
    return [[] for _ in teams]


def _swapped(
    rules: Rules, other: Rules, setup: Setup, versions: tuple[Teams, Teams], swap: str
) -> tuple[Teams, Teams]:
    """Both versions of the teams. The changed one is spelled out, so only one card differs."""
    leaving, equals, joining = swap.partition("=")
    if not (equals and leaving.strip() and joining.strip()):
        raise Refused(f'write `{swap}` as "OLD CARD=NEW CARD"')
    old, new = _full_name(rules, leaving), _full_name(other, joining)
    before, after = ([team[:] for team in teams] for teams in versions)
    seat, fielded = _fielding(rules, setup, before, old, new)
    missing = list((Counter(fielded) - Counter(before[seat])).elements())
    before[seat] += missing
    after[seat] += missing
    if old not in after[seat]:
        raise Refused(f"{old} has been swapped out already")
    after[seat][after[seat].index(old)] = new
    return before, after


def _full_name(rules: Rules, name: str) -> str:
    program = program_of(rules)
    return program.card_name(card_named(program, name, pickable(rules), "team or card"))


def _fielding(
    rules: Rules, setup: Setup, teams: Teams, old: str, new: str
) -> tuple[int, list[str]]:
    """The first contender that fields the old card, or else the first that can; and its line-up."""
    usual = line_ups(rules, setup, teams)
    for seat, fielded in enumerate(usual):
        if old in teams[seat] and old in factions(rules):
            return seat, []
        if old in (*fielded, *teams[seat]):
            return seat, fielded
    for seat, team in enumerate(teams):
        # It takes the place of the new card if that is there, or else of the last.
        unnamed = list((Counter(usual[seat]) - Counter(team)).elements())
        kept = [card for card in unnamed if card != new][: len(unnamed) - 1]
        with suppress(Refused):
            trying = [*teams[:seat], [*team, *kept, old], *teams[seat + 1 :]]
            if old in (fielded := line_ups(rules, setup, trying)[seat]):
                return seat, fielded
    raise Refused(f"none of these teams can field {old}: name one that does with --team")
