"""`rulewright standings`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from rulewright.campaign import Campaign
from rulewright.campaign.standings import OUTCOMES, standings
from rulewright.cli import charts, console, options
from rulewright.names import counted, spoken

Row = tuple[Sequence[str], dict[str, Any]]  # its names, and its values by column
_MOST_COLUMNS = 30


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.as_json
def command(file: Path, as_json: bool) -> None:
    """Print the standings of a campaign FILE, and what each player has kept."""
    found = standings(Campaign(file).read()[0])
    if as_json:
        console.print_json(found)
        return
    players, shared = found["players"], found["shared"]
    table = [
        ([row["name"]], {key.capitalize(): row[key] for key in OUTCOMES} | row["tracks"])
        for row in players
    ]
    console.say((f"Standings after {counted(found['games'], 'game')}", "bold cyan"))
    _print(["Player"], table)
    veterans = [
        ([row["name"], own["name"]], own["tracks"]) for row in players for own in row["has"]
    ]
    common = [(["The game"], shared["tracks"])] * bool(shared["tracks"])
    common += [([own["name"]], own["tracks"]) for own in shared["has"]]
    for title, headings, rows in (
        ("Veterans", ["Player", "Card"], veterans),
        ("Shared", [""], common),
    ):
        if rows:
            console.say("\n", (title, "bold cyan"))
            _print(headings, rows)


def _print(headings: list[str], rows: Sequence[Row]) -> None:
    """Numbers come before the other columns, which may be wide."""
    every = [*dict.fromkeys(key for _, values in rows for key in values)]
    columns = every[:_MOST_COLUMNS]
    numeric = [key for key in columns if any(type(values.get(key)) is int for _, values in rows)]
    columns = numeric + [key for key in columns if key not in numeric]
    titles = [*headings, *(spoken(key).capitalize() for key in columns)]
    cells = [[*names, *(_cell(values.get(key)) for key in columns)] for names, values in rows]
    charts.print_table(titles, cells, len(headings), last_names=len(columns) - len(numeric))
    if more := len(every) - len(columns):
        console.say(f"  and {counted(more, 'more column')}, which --json has")


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
