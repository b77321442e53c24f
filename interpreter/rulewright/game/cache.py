"""Keeps compiled rules in the user's own cache folder, so that an unchanged pack starts at once.

A stale, damaged or unwritable cache is ignored. Nothing is ever read from beside a pack: an entry
holds code, so it must only come from this user's own earlier runs.
"""

from __future__ import annotations

import hashlib
import io
import marshal
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from stat import S_ISDIR
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from rulewright.engine.errors import GENERATED_FILE
from rulewright.engine.runtime import link
from rulewright.paths import cache_dir, code_files, data_dir, write_whole

if TYPE_CHECKING:
    from rulewright.game.rules import Rules
    from rulewright.packs import Stack

Plain = TypeVar("Plain")

_MOST_BYTES = 128 * 1024 * 1024
_UNSTORABLE = (OSError, ValueError, RecursionError)
_DIGEST_SIZE = 32
_ONE_FILE = (".yaml", ".yml", ".zip")
_FLEETING = (".save.json", ".part", ".swp")
_SECOND = 10**9


def _entry(*parts: object) -> Path:
    key = repr((parts, sys.version, __file__))
    return cache_dir() / "rules" / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def _entry_of_packs(references: Sequence[str]) -> Path:
    """Bundled packs are the same from anywhere, except that paths to them may be shorter."""
    here = Path.cwd()
    matters = any(map(os.path.lexists, references)) or data_dir("content").is_relative_to(here)
    return _entry(references, str(here) if matters else None)


def _stamp(file: Path, stat: os.stat_result) -> tuple[str, int, int, int]:
    return str(file), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@cache
def _program_state() -> list[Any]:
    return [_stamp(file, file.stat()) for file in code_files()]


def _lasting(names: Iterable[object]) -> list[str]:
    """Without what changes as one plays or types, and is never read as a part of a pack."""
    return sorted(name for name in map(str, names) if not name.endswith(_FLEETING))


def _neighbours(location: Path) -> list[str]:
    """A new one could be the pack that `requires` finds first."""
    folder = location / ".." if location.name in ("", "..") else location.parent
    return sorted(
        path.name
        for path in folder.iterdir()
        if path.suffix.lower() in _ONE_FILE
        or any(os.path.lexists(path / name) for name in ("pack.yaml", "pack.yml"))
    )


def _state(
    references: Sequence[str], locations: list[str], watched: list[str]
) -> tuple[list[Any], int]:
    """All that the rules were made from, and the latest that any of it can have changed."""
    stats = {path: path.stat() for path in (*code_files(), *map(Path, watched))}
    # A folder goes by its names, since not every disk notes when a file is added.
    files = [
        _lasting(each.name for each in path.iterdir())
        if S_ISDIR(stat.st_mode)
        else _stamp(path, stat)
        for path, stat in stats.items()
    ]
    newest = max(stat.st_mtime_ns for stat in stats.values())
    if newest % _SECOND == 0:  # A memory stick may keep times only to two seconds.
        newest += 2 * _SECOND
    is_path = [Path(reference).exists() for reference in references]
    return [files, [_neighbours(Path(place)) for place in locations], is_path], newest


def _generated(name: str) -> None:
    """In a pickle, this stands for looking a name up in the linked code."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, part: object) -> Any:
        if isinstance(part, FunctionType) and part.__module__ == GENERATED_FILE:
            return _generated, (part.__name__,)
        return (_generated, ("code",)) if isinstance(part, CodeType) else NotImplemented


class _Unpickler(pickle.Unpickler):
    generated: dict[str, Any]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self.generated.__getitem__ if found is _generated else found


def recall(references: Sequence[str]) -> Rules | None:
    with suppress(Exception):
        (places, state), *content = _read(_entry_of_packs(references))
        if _state(references, *places)[0] == state:
            return _unpacked(*content)
    return None


def keep(references: Sequence[str], stack: Stack, rules: Rules, since: int) -> None:
    """Stores rules that were read after `since`, unless a file has changed in the meantime."""
    from rulewright.packs import watched_paths

    with suppress(*_UNSTORABLE):
        places = [*map(str, stack.locations)], _lasting(watched_paths(stack))
        state, newest = _state(references, *places)
        if newest < since:
            _write(_entry_of_packs(references), ((places, state), *_packed(rules)))


def compiled(sources: object, make: Callable[[], Rules]) -> Rules:
    """The rules of a save's sources, which need only be made once."""
    entry = _entry("compiled", _program_state(), sources)
    with suppress(Exception):
        return _unpacked(*_read(entry))
    rules = make()
    with suppress(*_UNSTORABLE):
        _write(entry, _packed(rules))
    return rules


def worked_out(given: object, make: Callable[[], Plain]) -> Plain:
    """Likewise for plain data that depends only on what is given."""
    entry = _entry("worked out", _program_state(), given)
    with suppress(Exception):
        return cast(Plain, _read(entry))
    result = make()
    with suppress(*_UNSTORABLE):
        _write(entry, result)
    return result


def _packed(rules: Rules) -> tuple[CodeType, bytes]:
    pickled = io.BytesIO()
    _Pickler(pickled, pickle.HIGHEST_PROTOCOL).dump(rules)
    return rules._program.code, pickled.getvalue()


@lru_cache(maxsize=8)
def _unpacked(code: CodeType, pickled: bytes) -> Rules:
    constants: list[Any] = []
    reader = _Unpickler(io.BytesIO(pickled))
    reader.generated = {**link(code, constants), "code": code}
    rules: Rules = reader.load()
    constants += rules._program.constants
    return rules


def _read(entry: Path) -> Any:
    content = entry.read_bytes()
    digest, body = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
    if hashlib.sha256(body).digest() != digest:
        raise ValueError("the entry is damaged")
    with suppress(OSError):
        os.utime(entry)  # What has gone unused the longest makes way first.
    return marshal.loads(body)


def _write(entry: Path, content: Any) -> None:
    body = marshal.dumps(content)
    entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(entry, hashlib.sha256(body).digest() + body)
    stats = [(file.stat(), file.path) for file in os.scandir(entry.parent)]
    room = _MOST_BYTES
    for stat, file in sorted(stats, key=lambda each: -each[0].st_mtime_ns):
        if (room := room - stat.st_size) < 0:
            Path(file).unlink()
