"""What `sim` and `balance` share: where their games are played, and what they say of failures."""

import os
import textwrap
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor

import click

from rulewright.analysis.sim import Simulation
from rulewright.analysis.sim.report import Document
from rulewright.analysis.sim.tables import Figures
from rulewright.analysis.sim.tally import Failure, Tally
from rulewright.cli import COMMAND_IS_WRONG, INTERRUPTED, charts, console, options
from rulewright.game import saves
from rulewright.paths import cache_dir

_MOST_JOBS = 512
_WIDTH = 96


def _checked_scheduler(_context: click.Context, _option: object, address: str | None) -> str | None:
    if address is not None:
        options.require_extra("dask", "distributed")
    return address


seats = click.option("--seats", type=click.IntRange(min=1), metavar="N", help="How many play.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="How many processes. Default: one a core.",
)
scheduler = click.option(
    "--scheduler",
    metavar="ADDRESS",
    callback=_checked_scheduler,
    help="Play on a Dask cluster instead.",
)


def any_seed() -> int:
    return int.from_bytes(os.urandom(3))


def run(simulation: Simulation, jobs: int | None, scheduler: str | None) -> int:
    """Plays until something stops it, and gives the exit status that this calls for."""
    try:
        simulation.run(jobs, scheduler)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenExecutor as lost:
        console.say_error(f"the games stopped early: {lost}")
        return COMMAND_IS_WRONG
    if simulation.is_running_away and simulation.tally.numbers < len(simulation.numbers):
        console.say_error("the games stopped early: most of them go over a budget")
    return 0


def print_report(title: str, summary: str, tables: Iterable[Figures]) -> None:
    console.say((title, "bold"), f": {summary}")
    for table in tables:
        console.say("\n", (table.title, "bold underline"))
        if table.rows and table.form != "long":
            bars = [[_drawn(table, *bar[:2])] for bar in table.bars] or [[]] * len(table.rows)
            rows = [row + bar for row, bar in zip(table.rows, bars, strict=True)]
            charts.print_table(table.headings + [""] * bool(table.bars), rows, table.names)
        for paragraph in table.note.splitlines():
            for line in textwrap.wrap(paragraph, _WIDTH):
                console.say(f"  {line}")


def _drawn(table: Figures, share: float, bounds: tuple[float, float] | None) -> str:
    return charts.span(share, bounds, 25) if table.form == "effects" else charts.bar(share, 20)


def save_failures(
    tally: Tally, document: Document, save_of: Callable[[Failure], saves.Save | None]
) -> None:
    """Prints each, and keeps its game in the cache folder if it can be saved."""
    for failure, entry in zip(tally.failures, document["failures"], strict=True):
        what = "a bot that was looking ahead met this fault" if failure.is_foreseen else "it failed"
        console.say("\n", (f"Game {failure.number}: {what}.", "bold"), err=True)
        console.print_diagnostics([failure.diagnostic], err=True)
        if (save := save_of(failure)) is None:
            console.say("It was played with numbers that were changed for tuning.", err=True)
            continue
        name = f"{document['seed']}-{failure.number}-{failure.match}.json"
        path = cache_dir() / "failed-games" / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            saves.write(path, save)
        except OSError:
            again = f"--seed {document['seed']}, and with RULEWRIGHT_CACHE naming another folder"
            console.say(f"To save it, run this again with {again}", err=True)
        else:
            entry["save"] = str(path)
            console.say(f"To watch it: {console.command_line('replay', path)}", err=True)
