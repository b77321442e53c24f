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
from rulewright.paths import cache_dir, data_dir, write_whole

if TYPE_CHECKING:
    from rulewright.game.rules import Rules

_KEPT = 40
_DIGEST_SIZE = 32
_WATCHED = (".yaml", ".yml", ".rules", ".zip", ".py", ".lark")


def _entry(references: Sequence[str]) -> Path:
    key = repr((references, str(Path.cwd()), sys.version, __file__))
    return cache_dir() / "rules" / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def _files(location: Path) -> Iterator[Path]:
    if not location.is_dir():
        yield location
    for folder, inner, names in os.walk(location):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__")))
        yield from (Path(folder, name) for name in sorted(names) if name.lower().endswith(_WATCHED))


def _may_be_pack(path: Path) -> bool:
    return path.suffix.lower() in _WATCHED or path.is_dir()


def _state(references: Sequence[str], locations: Sequence[Path]) -> tuple[list[Any], int]:
    """All that the rules were made from, and when the newest of it last changed."""
    program = [Path(__file__).parents[1], data_dir("grammar")]
    stats = {file: file.stat() for place in (*program, *locations) for file in _files(place)}
    # A new neighbour could be the pack that `requires` finds first.
    beside = [sorted(map(str, filter(_may_be_pack, place.parent.iterdir()))) for place in locations]
    files = [(str(file), s.st_size, s.st_mtime_ns, s.st_ctime_ns) for file, s in stats.items()]
    newest = max(stat.st_mtime_ns for stat in stats.values())
    return [files, beside, [Path(reference).exists() for reference in references]], newest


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
