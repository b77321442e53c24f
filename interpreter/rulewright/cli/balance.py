"""`rulewright balance`: which cards are too strong, and what to change."""

from math import inf, isnan
from pathlib import Path
from typing import Any

import click

from rulewright.analysis.balance.balancing import MOST_GAMES, Balancing
from rulewright.analysis.balance.planning import plan
from rulewright.analysis.balance.tables import headline, running_answer, summary, tables
from rulewright.analysis.sim.export import page
from rulewright.cli import CONTENT_IS_WRONG, batches, console, options, outputs, progress
from rulewright.game.rules import Rules, analysed, program_of, sources_of
from rulewright.game.setup import pickable
from rulewright.game.teams import read_teams
from rulewright.names import counted

_MINUTES, _MOST_MINUTES = 10, 100_000


@click.command()
@options.pack
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.mods
@click.option(
    "--against",
    metavar="TEAM",
    multiple=True,
    help="An opponent, as `--team` names one. May be repeated. Default: the other factions.",
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, _MOST_MINUTES, min_open=True),
    metavar="M",
    help=f"How long to play. Default: {_MINUTES}.",
)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", help="Or how many games.")
@click.option("--tune", metavar="CARD", help="Find which one number of this card to change.")
@options.players(humans=False, default="smart in every seat")
@batches.seats
@options.settings
@options.seed
@batches.jobs
@batches.scheduler
@options.as_json
@outputs.option("--html", "html_file", formats=(outputs.PAGE,), help="Also write a web page.")
def command(
    pack: str,
    names: tuple[str, ...],
    mods: tuple[str, ...],
    against: tuple[str, ...],
    minutes: float | None,
    games: int | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    html_file: Path | None,
    **choices: Any,
) -> None:
    """Play varied legal line-ups, and say what each card does to its team's win rate.

    A NAME is a faction or a card. Without one, all of a game's cards are measured, or if PACK is a
    mod, those that it adds or changes. Ctrl-C reports what has finished.

    \b
    rulewright balance mercs-2 CCC --html ccc.html
    rulewright balance mercs-2 --tune "CCC Heavy"
    """
    if minutes is not None and games is not None:
        raise click.UsageError("give --minutes or --games, not both")
    if minutes is not None and isnan(minutes):
        raise click.UsageError("--minutes takes a number")
    rules = options.load_aloud(pack, *mods)
    study = plan(
        rules,
        names or (_cards_of_mod(rules, pack, mods) if choices["tune"] is None else ()),
        seed=batches.any_seed() if seed is None else seed,
        against=read_teams(rules, against),
        **choices,
    )
    balancing = Balancing(study, games, inf if games else 60 * (minutes or _MINUTES))
    status, is_complete = _play(balancing, jobs, scheduler)
    document = balancing.report(is_complete=is_complete)
    title, about, answer = document["title"], summary(document), headline(document)
    try:
        if not as_json:
            batches.print_report(title, about, tables(document))
            console.say("\n", (answer, "bold"))
        batches.save_failures(balancing.tally, document, balancing.save_of)
        if as_json:
            console.print_json(document)
    finally:
        if html_file is not None:
            html = page(f"Balance of {title}", about, document, tables(document), answer)
            outputs.write(html_file, html)
    if html_file is not None:
        console.say(f"Wrote {html_file}.", err=True)
    if status or document["failures"]:
        raise click.exceptions.Exit(status or CONTENT_IS_WRONG)


def _cards_of_mod(rules: Rules, pack: str, mods: tuple[str, ...]) -> list[str]:
    if sources_of(rules)["named"][0] == rules.name:
        return []
    from rulewright.printing.deck import Deck

    model = analysed([pack, *mods], examples=False)
    own = Deck(rules, model).cards_of(model.stack.named[0])
    return [program_of(rules).card_name(card) for card in pickable(rules) if card in own]


def _play(balancing: Balancing, jobs: int | None, scheduler: str | None) -> tuple[int, bool]:
    """The exit status, and whether it had all its games or time."""
    with progress.shown() as show:

        def on_progress() -> None:
            so_far = counted(balancing.played, "game"), running_answer(balancing.running_answer())
            show(": ".join(filter(None, so_far)), balancing.share_done)

        for simulation in balancing.simulations(on_progress):
            status = batches.run(simulation, jobs, scheduler)
            if status or simulation.is_running_away:
                return status, False
    return 0, True
