"""Keeps a match on disk as it is played, and never in the place of anything but itself.

A save that is written in passing is marked as cut off, and one that is written on purpose is not.
So a mark that is still there shows a game that was stopped from outside, which `cut_off` finds.
"""

from __future__ import annotations

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import count
from math import inf
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.game import Rules, saves
from rulewright.game.setup import HUMAN
from rulewright.match.controller import Match
from rulewright.match.starting import CAMPAIGN, SITTING
from rulewright.paths import is_stream, real, require_writable, write_whole

if TYPE_CHECKING:
    from rulewright.campaign import Campaign

_CUT_OFF = "cut_off"
_LONGEST_REPLY = 200  # answers that bots give in a row. After that they are kept once a second.


def require_replaceable(path: Path, save: saves.Save, *, is_new: bool = False) -> None:
    """Refuses a file that holds anything but this game, or another of its simulation.

    A game that `is_new` replaces only what bots played, and would play again.
    """
    if not path.is_file() or not path.stat().st_size:
        return
    if not saves.is_save(path):
        raise Refused(f"`{path}` is there already and is not a save: choose another name")
    with suppress(saves.SaveError):
        old = saves.read(path)
        is_same = (old.seed, old.setup) == (save.seed, save.setup)
        if is_new:
            is_repeat = is_same and old.extras.get("players") == save.extras["players"]
            is_sibling = old.extras.get("simulation", "") == save.extras.get("simulation")
            is_same = (is_repeat or is_sibling) and HUMAN not in str(old.extras.get("players"))
        if is_same and old.sources == save.sources:
            return
    raise Refused(f"`{path}` holds another game: resume it, delete it, or choose another name")


class Keeper:
    def __init__(
        self,
        match: Match,
        path: Path | None = None,
        *,
        is_source: bool = False,
        campaign: Campaign | None = None,
        outside: Sequence[Path] = (),
    ) -> None:
        """`path` may be replaced. If the match was opened from it, it `is_source`.

        A file that it names itself is `outside` those folders.
        """
        self.match, self.campaign, self._outside = match, campaign, outside
        if campaign:
            match.extras[CAMPAIGN] = str(real(campaign.path))
            has_humans = bool(match.humans)
            match.extras[SITTING] = campaign.seat(match.game, match.players, has_humans=has_humans)
        self.is_wanted = path is not None and not is_source  # to hold the game's end too
        self._use(path)
        # The last save made on purpose, which a game that is played to its end leaves as it was.
        self._original = path.read_bytes() if path and is_source and path.is_file() else None
        self._is_made = False  # the file is there only to keep this run's game
        self._kept_at = -inf

    def _use(self, path: Path | None) -> None:
        self.path, self._stamp = path, _stamp(path)

    def move_to(self, path: Path) -> None:
        """Keeps the game under a name that a person chose."""
        require_writable(path)
        require_replaceable(path, self.match.save())
        former = copy(self)
        self._use(path)
        self.store()
        if former.path and real(former.path) != real(path):
            former._release()

    def keep(self) -> None:
        """Call it after every change. Bots alone are kept only if a file was asked for."""
        match = self.match
        self.count()
        if match.ask is None:
            self._finish()
        elif (match.humans or self.is_wanted) and not (self.path and is_stream(self.path)):
            is_due = monotonic() - self._kept_at > 1
            if is_due or (match.humans and match.unattended < _LONGEST_REPLY):
                self.store(is_cut_off=True)

    def count(self) -> None:
        """Brings the campaign up to date. A result that cannot be counted now waits in a save."""
        try:
            if self.campaign:
                self.campaign.settle(self.match.game)
        except (PackError, Refused):
            self.store(is_cut_off=True)
            raise

    def store(self, *, is_cut_off: bool = False) -> Path:
        """Writes to its file, or else under a new name in the first folder that takes it."""
        save = self.match.save()
        extras = {key: value for key, value in save.extras.items() if key != _CUT_OFF}
        save = save._replace(extras=extras | {_CUT_OFF: True} if is_cut_off else extras)
        content, self._kept_at = saves.encode(save).encode(), monotonic()
        path = self.path
        if path is None or not self._is_untouched or not _try_to_write(path, content):
            path = _write_new(content, self.match.game.rules, self._outside)
            self._original, self._is_made = None, True
        if not is_cut_off:
            self._original, self._is_made = content, False
        self._use(path)
        return path

    @property
    def _is_untouched(self) -> bool:
        """Whether nothing else, such as a second window on the same save, has written there."""
        return _stamp(self.path) in (self._stamp, None)

    def _finish(self) -> None:
        if self.is_wanted or (self._original and _is_cut_off(self._original)):
            self.store()
        else:
            self._release()

    def _release(self) -> None:
        """Takes back what was written in passing."""
        if self.path is None or not self._is_untouched:
            return
        with suppress(OSError):
            if self._is_made:
                self.path.unlink()
                self._use(None)
            elif self._original and self.match.humans:
                write_whole(self.path, self._original)
                self._use(self.path)


def cut_off(rules: Rules) -> Path | None:
    """The latest game of these rules that was stopped from outside, among those that we named."""
    pattern = re.compile(rf"{_stem(rules)}(\.\d+)?\.save\.json")
    for path in sorted(_saves_like(pattern), key=lambda path: _stamp(path) or (), reverse=True):
        with suppress(OSError), path.open("rb") as file:
            if _is_cut_off(file.read(saves.LARGEST)):
                return path
    return None


def set_aside(path: Path) -> None:
    """Leaves a game that was cut off where it is, but stops offering it."""
    with suppress(OSError, saves.SaveError):
        if isinstance(save := saves.read(path), saves.Save):
            save.extras.pop(_CUT_OFF, None)
            saves.write(path, save)


def _saves_like(pattern: re.Pattern[str]) -> Iterator[Path]:
    for folder in _folders()[:-1]:
        with suppress(OSError):
            named = (path for path in folder.iterdir() if pattern.fullmatch(path.name))
            yield from filter(Path.is_file, named)


def _is_cut_off(content: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        match json.loads(content):
            case {"extras": dict(extras)}:
                return _CUT_OFF in extras
    return False


def _stamp(path: Path | None) -> tuple[int, ...] | None:
    with suppress(OSError):
        if path is not None and not is_stream(path):
            status = path.stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _folders() -> list[Path]:
    return [Path(), user_data_path("rulewright"), Path(tempfile.gettempdir())]


def _stem(rules: Rules) -> str:
    return re.sub(r"[^\w-]+", "-", rules.name).strip("-")[:60] or "game"


def _try_to_write(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        write_whole(path, content)
        return True
    return False


def _write_new(content: bytes, rules: Rules, outside: Sequence[Path]) -> Path:
    *usual, last_resort = _folders()
    for folder in usual:
        if any(real(folder).is_relative_to(real(own)) for own in outside):
            continue
        with suppress(OSError):
            return _write_in(folder, content, rules)
    return _write_in(last_resort, content, rules)


def _write_in(folder: Path, content: bytes, rules: Rules) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{_stem(rules)}{f'.{number}' * (number > 1)}.save.json"
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # It holds the players' secrets.
            break
    try:
        write_whole(path, content)
    except BaseException:
        path.unlink()
        raise
    return path
