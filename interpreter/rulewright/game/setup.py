"""What is chosen before a game starts, and the machine that it leads to."""

from typing import NamedTuple

from rulewright.engine.errors import Refused
from rulewright.engine.machine import Checkpoint, Machine
from rulewright.engine.run import Run, Seating, guarded, seat
from rulewright.engine.validity import seating_breaches
from rulewright.game.kept import ledger_for
from rulewright.game.rules import Rules, program_of
from rulewright.game.typed import card_named, read_keys
from rulewright.names import fold, listed

_SEED_RANGE = 2**64

HUMAN = "human"  # who plays a seat that no bot does

_MOST_PICKS = 1_000


class Setup(NamedTuple):
    """As it was typed, so that a save stays readable. A team is names with commas between."""

    teams: tuple[str, ...] = ()
    seats: int | None = None
    settings: tuple[tuple[str, str], ...] = ()
    names: tuple[str, ...] = ()  # of the seats whose teams came in files; the others' are empty
    kept: str = ""  # what a campaign held for these players, as the JSON of `game/kept.py`


def teams_of(rules: Rules, setup: Setup) -> list[str]:
    """One for each seat, with the game's own for those that name none."""
    seats = setup.seats
    if seats is None:
        seats = len(setup.teams) if len(setup.teams) > rules.seats[0] else rules.seats[0]
    if seats not in rules.seats:
        allowed = listed([str(count) for count in sorted(rules.seats)], "or")
        raise Refused(f"{rules.title} is for {allowed} players, not {seats}")
    if len(setup.teams) > seats:
        raise Refused(f"there are {len(setup.teams)} teams for {seats} players")
    defaults = rules._default_teams or ("",)
    return [*setup.teams, *(defaults[n % len(defaults)] for n in range(len(setup.teams), seats))]


def seating_of(rules: Rules, setup: Setup) -> Seating:
    program, teams = program_of(rules), teams_of(rules, setup)
    settings = read_keys(program, program.settings, dict(setup.settings), "setting")
    picks = tuple(picks_of(rules, team) for team in teams)
    ledger = (
        None if program.ledger is None else ledger_for(program, owners(rules, setup), setup.kept)
    )
    return Seating(picks, tuple(settings.items()), setup.names, ledger)


def owners(rules: Rules, setup: Setup) -> tuple[str, ...]:
    """What a campaign calls each seat: its team file's name, or else its faction or cards."""
    program, names = program_of(rules), dict(enumerate(setup.names))
    factions = next(iter(team_cards(rules).values()), ())

    def owner(seat: int, team: str) -> str:
        picks = picks_of(rules, team)
        telling = [card for card in picks if card in factions] or picks
        return ", ".join(map(program.card_name, telling)) or f"Player {seat + 1}"

    teams = enumerate(teams_of(rules, setup))
    return tuple(names.get(seat) or owner(seat, team) for seat, team in teams)


def team_cards(rules: Rules) -> dict[str, tuple[int, ...]]:
    """The cards that a team may name, by section."""
    sections = {fold(name): (name, cards) for name, cards in program_of(rules).sections.items()}
    return dict(sections[fold(name)] for name in rules._team_sections)


def pickable(rules: Rules) -> list[int]:
    return [card for section in team_cards(rules).values() for card in section]


def require_few(names: int) -> None:
    if names > _MOST_PICKS:
        raise Refused(f"a team may name at most {_MOST_PICKS:,} cards")


def picks_of(rules: Rules, team: str) -> tuple[int, ...]:
    program = program_of(rules)
    words = [word for word in team.split(",") if word.strip()]
    require_few(len(words))
    cards = pickable(rules)
    if words and not cards:
        raise Refused(f"{rules.title} has no teams to choose from")
    names = {fold(program.card_name(card)) for card in cards}
    most_words = 1 + max((program.card_name(card).count(",") for card in cards), default=0)
    picks = []
    while words:
        # A name may have commas of its own.
        fitting = [n for n in range(1, most_words + 1) if fold(",".join(words[:n])) in names]
        length = max(fitting, default=1)
        picks.append(card_named(program, ",".join(words[:length]), cards, "team or card"))
        del words[:length]
    return tuple(picks)


def _reasons_against(machine: Machine) -> list[str]:
    if not machine.program.requirements:
        return []
    with guarded(machine):
        return [*dict.fromkeys(breach.reason for breach in seating_breaches(machine))]


def seated(rules: Rules, setup: Setup, seed: int) -> Machine:
    """The very beginning, before any rule has run."""
    machine = seat(program_of(rules), seating_of(rules, setup))
    if reasons := _reasons_against(machine):
        raise Refused("\n".join(reasons))
    machine.random = seed % _SEED_RANGE
    machine.mark()
    return machine


def start(
    rules: Rules, setup: Setup, seed: int, *, narrated: bool = False, readers: tuple[int, ...] = ()
) -> Run:
    """Plays from the very beginning to the first question."""
    machine = seated(rules, setup, seed)
    machine.lines, machine.readers = [] if narrated else None, readers
    return Run(machine)


def quick_start(rules: Rules, setup: Setup, seed: int) -> Run:
    """Like `start`, but skips what the last game with this setup did before its first roll."""
    program, random = program_of(rules), seed % _SEED_RANGE
    known: tuple[Setup, Checkpoint] | None = program.memo.get(Setup)
    if known is not None and known[0] == setup:
        things, cells, cursor, taken, _, left_out = known[1]
        return Run(Machine(program, Checkpoint(things, cells, cursor, taken, random, left_out)))
    run = start(rules, setup, seed)
    if run.machine.checkpoint.random == random:
        program.memo[Setup] = setup, run.machine.checkpoint
    return run
