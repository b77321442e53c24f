"""The arguments and options that several commands share, so that they mean the same everywhere."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import click

from rulewright.cli import console, outputs
from rulewright.engine.errors import Refused
from rulewright.game.rules import Rules, load, warnings_of
from rulewright.game.setup import HUMAN
from rulewright.names import fold, suggest

Function = TypeVar("Function", bound=Callable[..., Any])


def read_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """Reads words such as `range=long`."""
    found: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals or not key:
            raise click.UsageError(f"write `{pair}` as KEY=VALUE")
        if fold(key) in map(fold, found):
            raise click.UsageError(f"`{key}` is given twice")
        found[key] = value
    return found


def load_aloud(*packs: str) -> Rules:
    """Passes the packs' warnings on to those who never run `check`."""
    rules = load(*packs)
    console.print_diagnostics(warnings_of(rules), err=True)
    return rules


_PATH = partial(click.Path, path_type=Path, readable=False)
pack = click.argument("pack")
packs = click.argument("packs", metavar="PACK...", nargs=-1, required=True)
mods = click.option(
    "--with", "mods", metavar="PACK", multiple=True, help="Add a mod. May be repeated."
)
teams = click.option(
    "--team",
    "teams",
    metavar="NAME",
    multiple=True,
    help="The next seat's team: a name, cards with commas between, or a team file.",
)
seed = click.option("--seed", type=int, metavar="N", help="The same seed gives the same dice.")
settings = click.option(
    "--set",
    "settings",
    metavar="KEY=VALUE",
    multiple=True,
    callback=lambda _context, _option, pairs: read_pairs(pairs),
    help="Choose one of the game's settings. May be repeated.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
form = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="For people, for programs, or for a GitHub workflow.",
)
each = click.option(
    "--each", is_flag=True, help="Take each pack by itself, as for mods that are alternatives."
)
saved_game = click.argument("saved_game", metavar="SAVE", type=_PATH(exists=True))
save = click.option(
    "--save",
    type=_PATH(),
    metavar="FILE",
    callback=lambda _context, _option, path: path and outputs.reserve(path),
    help="Keep the game in this file, to its very end.",
)
campaign = click.option(
    "--campaign",
    "campaign_file",
    type=_PATH(dir_okay=False),
    metavar="FILE",
    callback=lambda _context, _option, path: path and outputs.reserve(path),
    help="Carry what the packs keep from game to game in this file. It is made if it is missing.",
)


def players(*, humans: bool, default: str) -> Callable[[Function], Function]:
    """`--players`, as a tuple of known names. It is empty when the flag is not given."""

    def read(_context: click.Context, _option: object, text: str | None) -> tuple[str, ...]:
        if text is None:
            return ()
        from rulewright.analysis.bots import BOTS

        who, known = ("player", [HUMAN, *BOTS]) if humans else ("bot", list(BOTS))
        names = tuple(name.strip().lower() for name in text.split(","))
        for name in names:
            if name not in known:
                raise click.UsageError(f"there is no {who} called `{name}`: {suggest(name, known)}")
        return names

    meaning = f"Who plays each seat: {'human, ' * humans}random or smart. Default: {default}."
    return click.option("--players", metavar="WHO,WHO", callback=read, help=meaning)


def require_extra(extra: str, *modules: str) -> None:
    """Says what to install unless all these modules are there."""
    if not all(find_spec(module) for module in modules):
        raise Refused(f'this needs the `{extra}` extra: pip install "rulewright[{extra}]"')
