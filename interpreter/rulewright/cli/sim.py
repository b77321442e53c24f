"""`rulewright sim`: plays many games between bots, and reports them."""

from pathlib import Path
from typing import Any

import click

from rulewright.analysis.sim import Job, Simulation, plan, report, save_of
from rulewright.analysis.sim.baseline import Baseline
from rulewright.analysis.sim.export import as_csv, as_html
from rulewright.analysis.sim.tables import summary, tables
from rulewright.analysis.sim.tally import Failure, Tally
from rulewright.cli import CONTENT_IS_WRONG, batches, console, options, outputs, progress
from rulewright.diagnostics import Report
from rulewright.game import load, saves
from rulewright.game.teams import read_teams
from rulewright.match.storage import require_replaceable
from rulewright.names import counted, fold
from rulewright.paths import require_writable

_COUNT = click.IntRange(min=1)
_MOST_GAMES, _MOST_STORED = 100_000_000, 50_000
_FIGURES = outputs.Format("a CSV file", (".csv",), b"version,table,")
_GAMES, _GAMES_A_PAIRING = 100, 10
_BASELINE_SEED = 1  # a drawn seed would never find its stored games again


@click.command()
@options.pack
@options.mods
@options.teams
@options.players(humans=False, default="smart in every seat")
@batches.seats
@options.settings
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    metavar="N",
    help=f"How many. Default: {_GAMES}, or {_GAMES_A_PAIRING} for each pairing of --matrix.",
)
@options.seed
@batches.jobs
@batches.scheduler
@click.option("--fixed-sides", is_flag=True, help="Do not change seats between games.")
@click.option(
    "--swap", "swaps", metavar="OLD=NEW", multiple=True, help="Measure trading a card for another."
)
@click.option(
    "--compare",
    metavar="PACK",
    multiple=True,
    help="Measure adding a mod, or playing another version of a pack.",
)
@click.option(
    "--baseline",
    type=click.IntRange(1, _MOST_STORED),
    metavar="N",
    help="Store N games without the change, so that each comparison needs fewer.",
)
@click.option("--matrix", is_flag=True, help="Play every faction, or --team, against every other.")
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
    baseline: int | None,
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
    if baseline and (games or 0) > _MOST_STORED:
        raise click.UsageError(f"with --baseline, --games is at most {_MOST_STORED:,}")
    if seed is None:
        seed = _BASELINE_SEED if baseline else batches.any_seed()
    if games is None and not (compare or choices["swaps"]):
        games = _GAMES_A_PAIRING if choices["matrix"] else baseline
    rules = (load if compare else options.load_aloud)(pack, *mods)
    teams = read_teams(rules, choices.pop("teams"))
    job = plan(
        rules,
        teams=[team.cards for team in teams],
        names=[team.name for team in teams],
        games=games or _GAMES,
        seed=seed,
        alternate=not fixed_sides,
        compare=options.load_aloud(*_changed((pack, *mods), compare)) if compare else None,
        baseline=baseline or 0,
        **choices,
    )
    if save_game:
        _save_game(job, *save_game, as_json)
        return
    tally, status = _simulate(job, jobs, scheduler)
    document = report(job, tally)
    try:
        if not as_json:
            batches.print_report(document["title"], summary(document), tables(document))
        batches.save_failures(tally, document, lambda failure: _failed_game(job, failure))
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


def _changed(packs: tuple[str, ...], compare: tuple[str, ...]) -> list[str]:
    """A compared pack takes the place of one with its name, and is otherwise added."""
    from rulewright.packs import read_stack

    def names(reference: str) -> frozenset[str]:
        return frozenset(fold(pack.name) for pack in read_stack([reference], Report()).named)

    changed, own = list(packs), [*map(names, packs)]
    for reference in compare:
        if (theirs := names(reference)) in own:
            changed[own.index(theirs)] = reference
        else:
            changed.append(reference)
    return changed


def _simulate(job: Job, jobs: int | None, scheduler: str | None) -> tuple[Tally, int]:
    baseline = Baseline(job) if job.baseline else None
    numbers = baseline.unplayed if baseline else range(1, job.games + 1)
    if baseline and (stored := min(baseline.job.stored, job.baseline)):
        console.say(f"Using {counted(stored, 'stored game')} of the baseline.", err=True)
    with progress.shown() as show:
        simulation = Simulation(
            baseline.job if baseline else job,
            lambda done: show(f"Playing: {done:,} of {len(numbers):,}", done / len(numbers)),
            numbers=numbers,
        )
        status = batches.run(simulation, jobs, scheduler)
    return baseline.completed(simulation.tally) if baseline else simulation.tally, status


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


def _failed_game(job: Job, failure: Failure) -> saves.Save:
    fixture = next(each for each in job.fixtures(failure.number) if each.match == failure.match)
    return save_of(job, fixture)
