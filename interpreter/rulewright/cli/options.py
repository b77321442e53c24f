"""The arguments and options that several commands share, so that they mean the same everywhere."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import click

from rulewright.engine.errors import Refused
from rulewright.game.setup import HUMAN
from rulewright.names import fold, suggest

Function = TypeVar("Function", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)
_EXISTING = click.Path(path_type=Path, readable=False, exists=True)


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


def _read_players(text: str | None, *, humans: bool) -> tuple[str, ...]:
    if text is None:
        return ()
    from rulewright.analysis.bots import BOTS

    known = [HUMAN, *BOTS] if humans else list(BOTS)
    names = tuple(name.strip().lower() for name in text.split(","))
    for name in names:
        if name not in known:
            who = "player" if humans else "bot"
            raise click.UsageError(f"there is no {who} called `{name}`: {suggest(name, known)}")
    return names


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
    help="The next seat's team: a name, or cards with commas between.",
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
saved_game = click.argument("saved_game", metavar="SAVE", type=_EXISTING)
save = click.option(
    "--save",
    metavar="FILE",
    type=PATH,
    callback=lambda _context, _option, path: path and checked_save_path(path),
    help="Keep the game in this file, to its very end.",
)


def players(*, humans: bool, default: str = "") -> Callable[[Function], Function]:
    """`--players`, as a tuple of known names. It is empty when the flag is not given."""
    choices = "human, random or smart" if humans else "random or smart"
    return click.option(
        "--players",
        metavar="WHO,WHO",
        callback=lambda _context, _option, text: _read_players(text, humans=humans),
        help=f"Who plays each seat: {choices}." + f" Default: {default}." * bool(default),
    )


def require_extra(extra: str, *modules: str) -> None:
    """Says what to install unless all these modules are there."""
    if not all(find_spec(module) for module in modules):
        raise Refused(f'this needs the `{extra}` extra: pip install "rulewright[{extra}]"')


def checked_save_path(path: Path) -> Path:
    from rulewright.match.storage import is_replaceable

    require_writable(path)
    if not is_replaceable(path):
        raise Refused(f"`{path}` is there already and is not a save: choose another name")
    return path


def require_writable(path: Path) -> None:
    """Fails now for a file that could not be written later, when there is work to lose."""
    folder = path.resolve().parent
    for wrong, code in (
        (path.is_dir(), errno.EISDIR),
        (not folder.is_dir(), errno.ENOENT),
        (not os.access(folder, os.W_OK), errno.EACCES),
    ):
        if wrong:
            cause = "its folder does not exist" if code == errno.ENOENT else os.strerror(code)
            raise OSError(code, cause, str(path))
