"""Finds a place for a save. Only a save is ever written over, and only one that was named."""

from __future__ import annotations

import os
import re
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from rulewright.cli import options
from rulewright.engine.errors import Refused
from rulewright.game import Game, saves
from rulewright.game.game import reopened

_START_OF_A_SAVE = re.compile(rb'\s*\{\s*"format":\s*\d+,\s*"seed":')


def open_save(path: Path) -> tuple[Game, dict[str, Any]]:
    """The game, and the notes that a front end left with it."""
    path.stat()  # A name that is not there is the command's mistake, not the save's.
    save = saves.read(path)
    return reopened(save, str(path)), save.extras


def typed_path(name: str) -> Path:
    if not name.isprintable():
        raise Refused("that is not a file name")
    return Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 - this form never raises


def require_room(path: Path) -> None:
    options.require_writable(path)
    if path.exists() and not _is_disposable(path):
        raise Refused(f"`{path}` is there already and is not a save: choose another name")


def _is_disposable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(100)
    return not start or _START_OF_A_SAVE.match(start) is not None


def keep(save: saves.Save, home: Path | None, game_name: str) -> Path:
    """Writes to `home`, or failing that under a new name in the first folder that takes it."""
    if home is not None:
        with suppress(OSError, Refused):
            require_room(home)
            saves.write(home, save)
            return home
    *folders, last_resort = _folders()
    for folder in folders:
        with suppress(OSError):
            return _write_new(save, folder, game_name)
    return _write_new(save, last_resort, game_name)


def _folders() -> Iterator[Path]:
    from platformdirs import user_data_path

    yield from (Path(), user_data_path("rulewright"), Path(tempfile.gettempdir()))


def _write_new(save: saves.Save, folder: Path, game_name: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    stem = re.sub(r"[^\w-]+", "-", game_name).strip("-")[:60] or "game"
    for number in count(1):
        path = folder / (f"{stem}.save.json" if number == 1 else f"{stem}.{number}.save.json")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        saves.write(path, save)
    except BaseException:
        path.unlink()
        raise
    return path


def resume_command(path: Path) -> str:
    return f"rulewright resume {shlex.quote(str(path))}"
