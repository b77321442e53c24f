"""Plays seeded games over every pairing of a game's teams, looking for anything wrong.

Line-ups rotate so that every card plays. Each game is narrated, so that a fault inside a `say`
shows too, and the game's mod in tools/invariants stops it at any impossible state. The sweep ends
by naming the rules that never fired.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from pathlib import Path

import click

from rulewright.analysis.bots import BOTS, make_bot
from rulewright.analysis.sim.job import derived
from rulewright.analysis.sim.planning import factions, line_ups
from rulewright.analysis.sim.playing import features_in_play
from rulewright.analysis.trials import play_aloud
from rulewright.cli import options
from rulewright.diagnostics import PackError, Report
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Run
from rulewright.engine.seams.things import info, made
from rulewright.game import Rules, saves
from rulewright.game.game import saved_after
from rulewright.game.rules import analysed, program_of, rules_from
from rulewright.game.setup import Setup, seating_of, start, team_cards
from rulewright.packs import read_stack

INVARIANTS = Path(__file__).parent / "invariants"
QUICK_GAMES = 4
NAMED_CARDS = 4  # in each team; the bot picks any others


class Sweep:
    def __init__(self, packs: Sequence[str], bot: str = "random", keep: Path | None = None) -> None:
        audits = [INVARIANTS / f"{pack.name}.yaml" for pack in read_stack(packs, Report()).packs]
        model = analysed([*packs, *filter(Path.is_file, audits)], examples=False)
        self.rules, self.bot, self.keep = rules_from(model), bot, keep
        self.program = program_of(self.rules)
        self.members = members(self.rules)
        self.settings: tuple[tuple[str, str], ...] = ()
        self.games = 0
        self.problems: list[str] = []
        self.played: Counter[int] = Counter()
        self.fired: Counter[tuple[str, str]] = Counter()

    def pairings(self) -> list[tuple[str, ...]]:
        return [*combinations_with_replacement(factions(self.rules), 2)] or [()]

    def run(self, laps: int = 1, seed: int = 1, quick: bool = False) -> None:
        pairs = self.pairings()
        if quick:
            pairs = pairs[1 % len(pairs) :: -(-len(pairs) // QUICK_GAMES)]
        for lap in range(laps):
            for pair in pairs:
                if setup := self.setup_for(pair[::-1] if lap % 2 else pair):
                    self.play(setup, derived(seed, self.games))

    def setup_for(self, pair: tuple[str, ...]) -> Setup | None:
        """Each team names its least played cards. There is none if the game refuses the pairing."""
        varied = []
        for side in pair:
            idle = sorted(self.members[side], key=self.played.__getitem__)[:NAMED_CARDS]
            varied.append([side, *(self.program.card_name(card) for card in idle)])
        for teams in (varied, [[side] for side in pair]):
            try:
                line_ups(self.rules, Setup(settings=self.settings), teams)
            except Refused:
                continue
            return Setup(tuple(map(",".join, teams)), settings=self.settings)
        return None

    def play(self, setup: Setup, seed: int) -> None:
        self.games += 1
        answers: list[int] = []
        try:
            run = start(self.rules, setup, seed, narrated=True)
            self.play_on(run, seed, answers)
        except (PackError, Refused) as fault:
            self.problems.append(f"game {self.games} ({' v '.join(setup.teams)}): {fault}")
            if self.keep is not None:
                save = saved_after(self.rules, setup, seed, answers, {})
                saves.write(self.keep / f"{self.rules.name}-{self.games}.json", save)
            return
        self.fired.update(features_in_play(run.machine))
        self.played.update({info(run.machine, thing).card for thing in made(run.machine)})

    def play_on(self, run: Run, seed: int, answers: list[int]) -> None:
        seats = range(len(run.machine.all("Player")))
        bots = [make_bot(self.bot, derived(seed, seat)) for seat in seats]
        play_aloud(run, bots, answers)
        for bot in bots:
            if bot.foreseen:
                raise bot.foreseen

    def absent_cards(self) -> list[str]:
        cards = [card for side in self.members.values() for card in side]
        return [self.program.card_name(card) for card in cards if not self.played[card]]

    def idle_rules(self) -> dict[str, list[str]]:
        idle: dict[str, list[str]] = {}
        for feature in self.program.features:
            key = feature.category, feature.name
            if feature.rules and not self.fired[key]:
                remark = "" if key in self.fired else " (never in play)"
                idle.setdefault(feature.category, []).append(feature.name + remark)
        return idle


def members(rules: Rules) -> dict[str, list[int]]:
    """The cards that a team may name, by their `faction` field."""
    program = program_of(rules)
    sides, *others = [*team_cards(rules).values()] or [()]
    cards = [card for section in others for card in section]
    return {
        program.card_name(side): [n for n in cards if program.card_field(n, "faction") == side]
        for side in sides
    }


@click.command(help=__doc__)
@click.argument("packs", nargs=-1, required=True)
@click.option("--laps", default=1, help="Games for each pairing.")
@click.option("--seed", default=1)
@click.option("--bot", type=click.Choice(BOTS), default="random")
@options.settings
@click.option("--quick", is_flag=True, help=f"Only {QUICK_GAMES} of the pairings.")
@click.option(
    "--keep",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder for saves of the games that go wrong.",
)
def main(
    packs: list[str],
    laps: int,
    seed: int,
    bot: str,
    settings: dict[str, str],
    quick: bool,
    keep: Path | None,
) -> None:
    try:
        sweep = Sweep(packs, bot, keep)
        sweep.settings = tuple(settings.items())
        seating_of(sweep.rules, Setup(settings=sweep.settings))
    except (PackError, Refused) as mistakes:
        sys.exit(str(mistakes))
    try:
        sweep.run(laps, seed, quick)
    except KeyboardInterrupt:
        print("Stopped early.")
    for problem in sweep.problems:
        print(problem)
    if not quick:
        print(f"Cards that never played: {', '.join(sweep.absent_cards()) or 'none'}")
        for category, names in sweep.idle_rules().items():
            print(f"Never fired, of the {category}: {', '.join(dict.fromkeys(names))}")
    print(f"{sweep.games} games, {len(sweep.problems)} with problems")
    sys.exit(bool(sweep.problems) or not sweep.games)


if __name__ == "__main__":
    main()
