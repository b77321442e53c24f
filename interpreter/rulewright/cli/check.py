"""`rulewright check`, and the loop that runs a command again whenever a pack's files change."""

import gc
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

import click

from rulewright.cli import console, github, options
from rulewright.cli.entrants import Entrants
from rulewright.cli.grouping import stacks
from rulewright.cli.played import Played
from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.game.rules import analysed, rules_from
from rulewright.names import counted
from rulewright.packs import read_stack, watched_paths

_WATCH_SECONDS = 0.3
_CLASHES = ("pack-conflict", "conflicting-rules", "duplicate-pack")


@click.command()
@options.packs
@options.form
@options.as_json
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--watch", "watching", is_flag=True, help="Check again whenever a file changes.")
@click.option(
    "--play",
    "games",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="Also play N quick games with the packs' own cards.",
)
@options.each
@options.mods
@click.option(
    "--team",
    "teams",
    metavar="TEAM",
    multiple=True,
    help="Also say whether this team, or team file, is legal. May be repeated.",
)
@options.settings
@click.option(
    "--campaign",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also check this campaign, and judge the teams as they stand in it.",
)
def command(
    packs: Sequence[str],
    form: str,
    as_json: bool,
    strict: bool,
    watching: bool,
    games: int,
    each: bool,
    mods: Sequence[str],
    teams: Sequence[str],
    settings: dict[str, str],
    campaign: Path | None,
) -> None:
    """Find every mistake in packs.

    Packs of one game are checked together, and those in a folder of packs one at a time.
    """
    form = "json" if as_json else form
    if watching and form == "json":
        raise click.UsageError("--watch cannot print one JSON object: use one or the other")
    if settings and not teams:
        raise click.UsageError("--set is for judging a --team")

    def check() -> bool:
        entrants = Entrants(teams, settings, campaign)
        found = _check([[*own, *mods] for own in stacks(packs, each)], form, games, entrants)
        return entrants.are_legal and not any(strict or own.severity == "error" for own in found)

    if watching:
        watch([*chain(*stacks(packs, each)), *mods], check)
    elif not check():
        raise click.exceptions.Exit(1)


def _check(groups: list[list[str]], form: str, games: int, entrants: Entrants) -> list[Diagnostic]:
    if entrants.are_given and len(groups) > 1:
        raise click.UsageError("--team and --campaign need the packs of one game, taken together")
    report, played = Report(), Played()
    for stack in groups:
        model = analysed(stack)
        faults = played.add(model, games) if games and not model.report.failed else []
        if entrants.are_given and not model.report.failed:
            faults += entrants.judge(rules_from(model))
        for each in (*model.report.diagnostics, *faults):
            report.add(each)
    found = report.diagnostics
    if form == "json":
        more: dict[str, object] = {"play": played.as_json()} if games else {}
        more |= {"teams": entrants.teams} if entrants.typed else {}
        console.print_json({"diagnostics": [*map(console.diagnostic_json, found)], **more})
        return found
    if form == "github":
        github.annotate([*found, *entrants.annotations])
    else:
        console.print_diagnostics(found)
    played.print()
    errors = sum(each.severity == "error" for each in found)
    counts = {"error": errors, "warning": len(found) - errors}
    summary = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    color = "red" if errors else "yellow" if found else "green"
    names = ", ".join(
        dict.fromkeys([*chain(*groups), *map(str, filter(None, [entrants.campaign]))])
    )
    console.say((summary or "No mistakes found", f"bold {color}"), f" in {names}.")
    if any(own[1:] for own in groups) and any(own.code in _CLASHES for own in found):
        console.say("If these mods are alternatives, add --each to check them one at a time.")
    entrants.print()
    return found


def watch(packs: Sequence[str], work: Callable[[], object]) -> None:
    """Calls `work` now and after each change to the packs' files, until Ctrl-C."""
    paths = watched_paths(read_stack(packs, Report()))
    with suppress(KeyboardInterrupt):
        while True:
            before = _stamps(paths)
            click.clear()
            try:
                work()
            except PackError as failure:
                console.print_diagnostics(failure.diagnostics)
            console.say(("Watching for changes. Ctrl-C stops.", "dim"))
            gc.collect()  # while nobody waits: the model that was checked is full of cycles
            while _stamps(paths) == before:
                time.sleep(_WATCH_SECONDS)
            with suppress(PackError):  # Some editors save by deleting the file first.
                paths = watched_paths(read_stack(packs, Report()))


def _stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
