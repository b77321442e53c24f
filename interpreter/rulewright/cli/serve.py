"""`rulewright serve`: a table in the browser."""

import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory
from threading import Thread
from time import time_ns

import click

from rulewright.campaign import Campaign
from rulewright.cli import console, options
from rulewright.game.rules import analysed, rules_from
from rulewright.game.teams import read_teams
from rulewright.printing.deck import Deck
from rulewright.web.host import Host

_USUAL_PORT = 8642


@click.command()
@options.pack
@options.mods
@click.option(
    "--team", "teams", metavar="FILE", multiple=True, help="Offer this team file. May be repeated."
)
@options.campaign
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Default: {_USUAL_PORT}, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def command(
    pack: str,
    mods: tuple[str, ...],
    teams: tuple[str, ...],
    campaign_file: Path | None,
    port: int | None,
    no_browser: bool,
) -> None:
    """Play PACK at a table in the browser, against bots or at one screen.

    Only the address that it prints opens the table. The game is saved after every answer.
    The page follows each save of the packs' files.
    """
    options.require_extra("web", "starlette", "uvicorn", "watchfiles")
    from rulewright.web.server import address_of, listen, make_server
    from rulewright.web.workbench.bench import Workbench

    started = time_ns()
    model = analysed([pack, *mods], examples=False)
    rules = rules_from(model)
    offered = read_teams(rules, teams)
    if campaign_file and (campaign := Campaign(campaign_file)).is_begun:
        console.print_diagnostics(campaign.read(rules)[1], err=True)
    host = Host(Deck(rules, model), keeps=True, teams=offered, campaign_file=campaign_file)
    console.print_diagnostics(model.report.diagnostics, err=True)
    console.print_diagnostics(host.deck.report.diagnostics, err=True)
    with listen(_USUAL_PORT if port is None else port, or_any=port is None) as listener:
        port, token = listener.getsockname()[1], token_urlsafe(24)
        address = address_of(port, token)
        console.say(f"{host.deck.rules.title} is at ", (address, "bold"), " (Ctrl-C stops it)")
        if host.unfinished:
            console.say(
                f"A game was cut off, and is saved as {host.unfinished}. The table offers it."
            )
        bench, opened = (
            Workbench(host, [pack, *mods]),
            nullcontext() if no_browser else _opened(address),
        )
        with opened, suppress(KeyboardInterrupt), bench.following(started):
            make_server(host, port, token, bench).run([listener])
    if path := host.close():
        console.say(
            "\n", f"The game is saved as {path}. The table will offer it at its next start."
        )


@contextmanager
def _opened(address: str) -> Iterator[None]:
    """Goes by way of a private file, since every user of a computer can read a command line."""
    with TemporaryDirectory(prefix="rulewright-") as folder:
        page = Path(folder, "table.html")
        page.write_text(f'<meta http-equiv="refresh" content="0;url={address}">', "utf-8")
        Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        yield
