"""`rulewright serve`: a table in the browser."""

import sys
import webbrowser
from contextlib import suppress
from threading import Thread

import click

from rulewright.cli import console, options
from rulewright.game.game import log_of
from rulewright.game.rules import analysed, rules_from
from rulewright.match.storage import store
from rulewright.printing.faces import Deck
from rulewright.web.host import Host

_USUAL_PORT = 8642


@click.command()
@options.pack
@options.mods
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Default: {_USUAL_PORT}, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def command(pack: str, mods: tuple[str, ...], port: int | None, no_browser: bool) -> None:
    """Play PACK at a table in the browser, against bots or at one screen.

    Only this computer can reach the table. Ctrl-C stops it, and saves an unfinished game.
    """
    options.require_extra("web", "starlette", "uvicorn")
    from rulewright.web.server import LOOPBACK, listen, make_server

    model = analysed([pack, *mods], examples=False)
    host = Host(Deck(rules_from(model), model))
    console.print_diagnostics(model.report.diagnostics, err=True)
    console.print_diagnostics(host.deck.report.diagnostics, err=True)
    with listen(_USUAL_PORT if port is None else port, or_any=port is None) as listener:
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/"
        console.say(f"{host.deck.rules.title} is at ", (address, "bold"), " (Ctrl-C stops it)")
        sys.stdout.flush()
        if not no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            make_server(host, port).run([listener])
    if (match := host.match) and match.ask and log_of(match.game):
        console.say(f"\nThe game is saved as {store(match)}. Choose Open at the table to carry on.")
