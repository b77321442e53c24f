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
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any

from rulewright.engine.errors import GENERATED_FILE
from rulewright.engine.program import Program
from rulewright.engine.runtime import link
from rulewright.paths import cache_dir, code_files, write_whole

if TYPE_CHECKING:
    from rulewright.game.rules import Rules

_KEPT = 40
_DIGEST_SIZE = 32
_ONE_FILE = (".yaml", ".yml", ".zip")
_SECOND = 10**9


def _entry(references: Sequence[str]) -> Path:
    key = repr((references, str(Path.cwd()), sys.version, __file__))
    return cache_dir() / "rules" / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def _files(location: Path) -> Iterator[Path]:
    """Whatever reading a pack could look at, and a little more."""
    if not location.is_dir():
        yield location
    for folder, inner, names in os.walk(location):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        links = [name for name in inner if Path(folder, name).is_symlink()]
        for name in sorted(names + links):
            if not name.endswith((".save.json", ".part", ".swp")):
                yield Path(folder, name)


def _neighbours(location: Path) -> list[str]:
    """A new one could be the pack that `requires` finds first."""
    folder = location / ".." if location.name in ("", "..") else location.parent
    return sorted(
        path.name
        for path in folder.iterdir()
        if path.suffix.lower() in _ONE_FILE
        or any(os.path.lexists(path / name) for name in ("pack.yaml", "pack.yml"))
    )


def _state(references: Sequence[str], locations: Sequence[Path]) -> tuple[list[Any], int]:
    """All that the rules were made from, and the latest that any of it can have changed."""
    own = (file for location in locations for file in _files(location))
    stats = {file: file.stat() for file in (*code_files(), *own)}
    files = [(str(file), s.st_size, s.st_mtime_ns, s.st_ctime_ns) for file, s in stats.items()]
    newest = max(stat.st_mtime_ns for stat in stats.values())
    if newest % _SECOND == 0:  # A memory stick may keep times only to two seconds.
        newest += 2 * _SECOND
    is_path = [Path(reference).exists() for reference in references]
    return [files, [*map(_neighbours, locations)], is_path], newest


class _Pickler(pickle.Pickler):
    def persistent_id(self, part: object) -> str | None:
        if isinstance(part, FunctionType) and part.__module__ == GENERATED_FILE:
            return part.__name__
        return "code" if isinstance(part, CodeType) else None


class _Unpickler(pickle.Unpickler):
    generated: dict[str, Any]

    def persistent_load(self, name: str) -> Any:
        return self.generated[name]


def recall(references: Sequence[str]) -> Rules | None:
    with suppress(Exception):
        content = _entry(references).read_bytes()
        digest, body = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
        if hashlib.sha256(body).digest() != digest:
            return None
        locations, state, code, pickled = marshal.loads(body)
        if _state(references, [Path(place) for place in locations])[0] != state:
            return None
        constants: list[Any] = []
        reader = _Unpickler(io.BytesIO(pickled))
        reader.generated = {**link(code, constants), "code": code}
        rules: Rules = reader.load()
        constants += rules._program.constants
        return rules
    return None


def keep(references: Sequence[str], locations: Sequence[Path], rules: Rules, since: int) -> None:
    """Stores rules that were read after `since`, unless a file has changed in the meantime."""
    with suppress(OSError, ValueError, RecursionError):
        state, newest = _state(references, locations)
        if newest >= since:
            return
        program: Program = rules._program
        pickled = io.BytesIO()
        _Pickler(pickled, pickle.HIGHEST_PROTOCOL).dump(rules)
        places = [str(place) for place in locations]
        body = marshal.dumps((places, state, program.code, pickled.getvalue()))
        entry = _entry(references)
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(entry, hashlib.sha256(body).digest() + body)
        for old in sorted(entry.parent.iterdir(), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
