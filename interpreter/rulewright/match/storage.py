"""Finds a file for a save. Only a save is ever written over, and only one that was named."""

import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from rulewright.game import saves
from rulewright.match.controller import Match

_START_OF_A_SAVE = re.compile(rb'\s*\{\s*"format":\s*\d+,\s*"seed":')


def is_replaceable(path: Path) -> bool:
    """Whether there is nothing here but a save or an empty file."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        start = file.read(100)
    return not start or _START_OF_A_SAVE.match(start) is not None


def store(match: Match, path: Path | None = None) -> Path:
    """Writes to `path`, or failing that under a new name in the first folder that takes it."""
    with suppress(OSError):
        if path is not None and is_replaceable(path):
            saves.write(path, match.save())
            return path
    for folder in (Path(), user_data_path("rulewright")):
        with suppress(OSError):
            return _write_new(match, folder)
    return _write_new(match, Path(tempfile.gettempdir()))


def _write_new(match: Match, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    stem = re.sub(r"[^\w-]+", "-", match.game.rules.name).strip("-")[:60] or "game"
    for number in count(1):
        path = folder / (f"{stem}.save.json" if number == 1 else f"{stem}.{number}.save.json")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        saves.write(path, match.save())
    except BaseException:
        path.unlink()
        raise
    return path
