"""Turns what was asked for into a job, refusing now whatever would spoil every game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, count, zip_longest

from rulewright.analysis.bots import is_stalled
from rulewright.analysis.sim.job import Job, Matchup, packed
from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import guarded
from rulewright.engine.seams.things import info
from rulewright.game.legality import require_legal
from rulewright.game.rules import Rules, program_of
from rulewright.game.setup import Setup, pickable, picks_of, seating_of, start, team_cards, teams_of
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
    baseline: int = 0,
) -> Job:
    """With `matrix`, `games` is for each pairing. With a change, it is for each version."""
    if matrix and (swaps or compare or baseline):
        raise Refused("--matrix measures no change: leave out --swap, --compare and --baseline")
    setup, bots = seating(rules, () if matrix else teams, players, seats, settings)
    if matrix:
        matches = _pairings(rules, setup, teams, names)
        return Job("matrix", matches, bots, games * len(matches), seed, alternate)
    named = [spelled(rules, team) for team in teams_of(rules, setup)]
    changed, titles = named, _titles(named, names)
    for swap in swaps:
        named, changed = _swapped(rules, compare or rules, setup, (named, changed), swap)
    matches = (_match("baseline", rules, packed(rules), setup, named, titles),)
    if swaps or compare:
        other = compare or rules
        matches += (_match("changed", other, packed(other), setup, changed, titles),)
    job = Job("pair" if matches[1:] else "single", matches, bots, games, seed, alternate)
    return replace(job, baseline=baseline and max(baseline, games))


def seating(
    rules: Rules,
    teams: Sequence[str],
    players: Sequence[str],
    seats: int | None,
    settings: Mapping[str, str] | None,
) -> tuple[Setup, tuple[str, ...]]:
    """A setup that states its number of seats, and a bot for each."""
    if seats is None and len(players) > max(rules.seats[0], len(teams)):
        seats = len(players)
    setup = Setup(tuple(teams), seats, tuple((settings or {}).items()))
    seats = len(seating_of(rules, setup).picks)
    if len(players) not in (0, 1, seats):
        raise Refused(f"--players names {len(players)} bots, but there are {seats} seats")
    bots = tuple(players or ["smart"]) * (1 if len(players) > 1 else seats)
    return setup._replace(seats=seats), bots


def spelled(rules: Rules, team: str) -> list[str]:
    return [*map(program_of(rules).card_name, picks_of(rules, team))]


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


def _pairings(
    rules: Rules, setup: Setup, typed: Sequence[str], names: Sequence[str]
) -> tuple[Matchup, ...]:
    if setup.seats != 2:
        raise Refused("--matrix is for games of two players")
    teams = [spelled(rules, team) for team in typed] or [factions(rules)]
    if len(teams) == 1 and {*teams[0]} <= {*factions(rules)}:
        teams, names = [[faction] for faction in teams[0]], ()
    if typed and len(teams) < 2:
        raise Refused("--matrix needs two teams or more, or no --team for every faction")
    packs, matches = packed(rules), []
    refusal = Refused(f"{rules.title} has no two teams to set against each other")
    for (ours, home), (theirs, away) in combinations(
        zip(_titles(teams, names), teams, strict=True), 2
    ):
        try:
            title = f"{ours} v {theirs}"
            matches.append(_match(title, rules, packs, setup, [home, away], (ours, theirs)))
        except Refused as problem:
            if typed:
                raise Refused(f"{title}: {problem}") from None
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
        for answers in count():
            if run.ask is None or machine.game_field("round") or is_stalled(run, answers):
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
    old, new = full_name(rules, leaving), full_name(other, joining)
    before, after = ([team[:] for team in teams] for teams in versions)
    seat, fielded = _fielding(rules, setup, before, old, new)
    missing = list((Counter(fielded) - Counter(before[seat])).elements())
    before[seat] += missing
    after[seat] += missing
    if old not in after[seat]:
        raise Refused(f"{old} has been swapped out already")
    after[seat][after[seat].index(old)] = new
    return before, after


def full_name(rules: Rules, name: str) -> str:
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
