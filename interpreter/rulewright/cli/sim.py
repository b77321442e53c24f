"""`rulewright sim`: plays many games between bots, and reports them."""

import os
import textwrap
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

import click

from rulewright.analysis.sim import Job, Simulation, plan, report, save_of
from rulewright.analysis.sim.export import as_csv, as_html
from rulewright.analysis.sim.report import Document
from rulewright.analysis.sim.tables import summary, tables
from rulewright.analysis.sim.tally import Tally
from rulewright.cli import (
    COMMAND_IS_WRONG,
    CONTENT_IS_WRONG,
    INTERRUPTED,
    charts,
    console,
    options,
    outputs,
    progress,
)
from rulewright.game import load, saves
from rulewright.game.teams import read_teams
from rulewright.match.storage import require_replaceable
from rulewright.paths import cache_dir, require_writable

_COUNT = click.IntRange(min=1)
_MOST_GAMES, _MOST_JOBS = 100_000_000, 512
_FIGURES = outputs.Format("a CSV file", (".csv",), b"version,table,")
_GAMES, _GAMES_A_PAIRING = 100, 10


@click.command()
@options.pack
@options.mods
@options.teams
@options.players(humans=False, default="smart in every seat")
@click.option("--seats", type=_COUNT, metavar="N", help="How many play.")
@options.settings
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    metavar="N",
    help=f"How many. Default: {_GAMES}, or {_GAMES_A_PAIRING} for each pairing of --matrix.",
)
@options.seed
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="How many processes. Default: one a core.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster instead.")
@click.option("--fixed-sides", is_flag=True, help="Do not change seats between games.")
@click.option(
    "--swap", "swaps", metavar="OLD=NEW", multiple=True, help="Measure trading a card for another."
)
@click.option("--compare", metavar="MOD", multiple=True, help="Measure adding a mod.")
@click.option("--matrix", is_flag=True, help="Play every faction against every other.")
@options.as_json
@outputs.option("--csv", "csv_file", formats=(_FIGURES,), help="Also write the figures.")
@outputs.option("--html", "html_file", formats=(outputs.PAGE,), help="Also write a web page.")
@click.option(
    "--save-game",
    type=(_COUNT, click.Path(path_type=Path)),
    metavar="N FILE",
    help="Play only game N of this simulation, and save it for `replay`.",
)
def command(
    pack: str,
    mods: tuple[str, ...],
    games: int | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    fixed_sides: bool,
    compare: tuple[str, ...],
    as_json: bool,
    csv_file: Path | None,
    html_file: Path | None,
    save_game: tuple[int, Path] | None,
    **choices: Any,
) -> None:
    """Play many games between bots, and count who wins, what each card did and which rules fired.

    Each team keeps its bot and changes seats from game to game. Ctrl-C reports what has finished.

    \b
    rulewright sim mercs-2 --with ghost.yaml --swap "CCC Sniper=CCC Ghost" --html ghost.html
    """
    if save_game and (csv_file or html_file):
        raise click.UsageError("--save-game plays one game, so it does not go with --csv or --html")
    if save_game:
        require_writable(save_game[1])
    if save_game and seed is None:
        raise click.UsageError("--save-game needs the simulation's --seed")
    if scheduler is not None:
        options.require_extra("dask", "distributed")
    rules = (load if compare else options.load_aloud)(pack, *mods)
    teams = read_teams(rules, choices.pop("teams"))
    job = plan(
        rules,
        teams=[team.cards for team in teams],
        names=[team.name for team in teams],
        games=games or (_GAMES_A_PAIRING if choices["matrix"] else _GAMES),
        seed=int.from_bytes(os.urandom(3)) if seed is None else seed,
        alternate=not fixed_sides,
        compare=options.load_aloud(pack, *mods, *compare) if compare else None,
        **choices,
    )
    if save_game:
        _save_game(job, *save_game, as_json)
        return
    tally, status = _simulate(job, jobs, scheduler)
    document = report(job, tally)
    try:
        if not as_json:
            _print(document)
        _save_failures(job, tally, document)
        if as_json:
            console.print_json(document)
    finally:
        for file, write in ((csv_file, as_csv), (html_file, as_html)):
            if file is not None:
                outputs.write(file, write(document))
    for file in filter(None, (csv_file, html_file)):
        console.say(f"Wrote {file}.", err=True)
    if status or tally.failures:
        raise click.exceptions.Exit(status or CONTENT_IS_WRONG)


def _simulate(job: Job, jobs: int | None, scheduler: str | None) -> tuple[Tally, int]:
    with progress.shown() as report:
        simulation = Simulation(
            job, lambda done: report(f"Playing: {done:,} of {job.games:,}", done / job.games)
        )
        try:
            tally = simulation.run(jobs, scheduler)
            if tally.numbers < job.games:
                console.say_error("the games stopped early: most of them go over a budget")
            return tally, 0
        except KeyboardInterrupt:
            return simulation.tally, INTERRUPTED
        except BrokenExecutor as lost:
            console.say_error(f"the games stopped early: {lost}")
            return simulation.tally, COMMAND_IS_WRONG


def _print(document: Document) -> None:
    console.say((document["title"], "bold"), f": {summary(document)}")
    for table in tables(document):
        console.say("\n", (table.title, "bold underline"))
        if table.rows and table.form != "long":
            bars = [[charts.bar(bar.share, 20)] for bar in table.bars] or [[]] * len(table.rows)
            rows = [row + bar for row, bar in zip(table.rows, bars, strict=True)]
            charts.print_table(table.headings + [""] * bool(table.bars), rows, table.names)
        for line in textwrap.wrap(table.note, 96):
            console.say(f"  {line}")


def _save_game(job: Job, number: int, path: Path, as_json: bool) -> None:
    written = {}
    for fixture in job.fixtures(number):
        is_second = job.design == "pair" and fixture.match == 1
        file = outputs.reserve(path.with_stem(f"{path.stem}.changed") if is_second else path)
        written[file] = save_of(job, fixture)
        require_replaceable(file, written[file], is_new=True)
    for file, save in written.items():
        saves.write(file, save)
    if as_json:
        console.print_json({"saves": [str(each) for each in written]})
        return
    for each in written:
        console.say(f"Saved game {number}. To watch it: {console.command_line('replay', each)}")


def _save_failures(job: Job, tally: Tally, document: Document) -> None:
    for failure, entry in zip(tally.failures, document["failures"], strict=True):
        what = "a bot that was looking ahead met this fault" if failure.is_foreseen else "it failed"
        console.say("\n", (f"Game {failure.number}: {what}.", "bold"), err=True)
        console.print_diagnostics([failure.diagnostic], err=True)
        fixture = next(each for each in job.fixtures(failure.number) if each.match == failure.match)
        path = cache_dir() / "failed-games" / f"{job.seed}-{failure.number}-{failure.match}.json"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            saves.write(path, save_of(job, fixture))
        except OSError:
            again = f"--seed {job.seed} --save-game {failure.number} FILE"
            console.say(f"To save it, run this again with {again}", err=True)
        else:
            entry["save"] = str(path)
            console.say(f"To watch it: {console.command_line('replay', path)}", err=True)
