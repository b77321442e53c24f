"""`rulewright check`, and the loop that runs a command again whenever a pack's files change."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from rulewright.cli import console, github, options
from rulewright.cli.played import Played
from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.game.rules import analysed
from rulewright.names import counted
from rulewright.packs import Pack, read_stack, watched_paths

_WATCH_SECONDS = 0.3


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
def command(
    packs: Sequence[str], form: str, as_json: bool, strict: bool, watching: bool, games: int
) -> None:
    """Find every mistake in packs. Packs of one game are checked together."""
    form = "json" if as_json else form
    if watching and form == "json":
        raise click.UsageError("--watch cannot print one JSON object: use one or the other")
    if watching:
        watch(packs, lambda: _check(packs, form, games))
    elif any(strict or found.severity == "error" for found in _check(packs, form, games)):
        raise click.exceptions.Exit(1)


def _check(packs: Sequence[str], form: str, games: int) -> list[Diagnostic]:
    report, played = Report(), Played()
    for stack in by_game(packs):
        model = analysed(stack)
        faults = played.add(model, games) if games and not model.report.failed else []
        for each in (*model.report.diagnostics, *faults):
            report.add(each)
    found = report.diagnostics
    if form == "json":
        play = {"play": played.as_json()} if games else {}
        console.print_json({"diagnostics": [*map(console.diagnostic_json, found)], **play})
        return found
    if form == "github":
        github.annotate(found)
    else:
        console.print_diagnostics(found)
    played.print()
    errors = sum(each.severity == "error" for each in found)
    counts = {"error": errors, "warning": len(found) - errors}
    summary = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    color = "red" if errors else "yellow" if found else "green"
    console.say((summary or "No mistakes found", f"bold {color}"), f" in {', '.join(packs)}.")
    return found


def by_game(packs: Sequence[str]) -> list[list[str]]:
    """The packs, in one group for each game that they belong to."""
    if len(packs) == 1:
        return [list(packs)]
    whole = read_stack(packs, Report())
    groups: dict[str | None, list[str]] = {}
    by_place = {pack.location.resolve(): pack for pack in whole.packs if pack.location}
    for reference in packs:
        alone = read_stack([reference], Report())
        pack = by_place.get(alone.locations[0].resolve()) or next(iter(alone.named), None)
        names = {pack.name, *pack.ancestors} if pack else set()
        line = [each for each in whole.packs if each.name in names]
        groups.setdefault(_game_of(line), []).append(reference)
    # What could not be read may be what the others require, so it is checked with them.
    unreadable = groups.pop(None, [])
    return [group + unreadable for group in groups.values()] or [unreadable]


def _game_of(line: Sequence[Pack]) -> str | None:
    """The last pack that says it is a game, or else the first that says how many play."""
    declared = [pack for pack in reversed(line) if pack.is_game]
    seating = [pack for pack in line if pack.manifest and "players" in pack.manifest.pairs]
    return next((pack.name for pack in (*declared, *seating, *line)), None)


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
