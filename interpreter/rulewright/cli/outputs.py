"""The files that commands write. No output takes the place of anything but an earlier output.

A command declares each with `option`, which refuses a bad one before any work starts, and writes it
with `write`. A name that is only known later, such as one inside a folder, goes through `claim`.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from rulewright.cli import console
from rulewright.engine.errors import Refused
from rulewright.game import saves
from rulewright.names import listed
from rulewright.paths import is_stream, real, require_writable, write_whole

Function = TypeVar("Function", bound=Callable[..., Any])


class Format(NamedTuple):
    """A file that is there already must have one of the endings, or else start in this way."""

    noun: str
    endings: tuple[str, ...]
    start: bytes | None = None

    def fits(self, path: Path) -> bool:
        if real(path).suffix.lower() in self.endings:
            return True
        with path.open("rb") as file:
            return self.start is not None and self.start in file.read(len(self.start) + 8)


PAGE = Format("a web page", (".html", ".htm"), b"<!doctype html>")


def option(
    *names: str, formats: tuple[Format, ...], **details: Any
) -> Callable[[Function], Function]:
    """An option that names a file to write, in one of these formats."""
    return click.option(
        *names,
        type=click.Path(path_type=Path, readable=False),
        metavar="FILE",
        callback=lambda _context, _option, path: path and claim(path, *formats),
        **details,
    )


def claim(path: Path, *formats: Format) -> Path:
    """Refuses a file that could not be written, or that holds something else."""
    reserve(path)
    if path.is_file() and path.stat().st_size:
        from rulewright.packs.ownership import is_pack_content

        if is_pack_content(path):
            raise Refused(f"`{path}` is part of a pack: choose another name")
        if saves.is_save(path) or not any(each.fits(path) for each in formats):
            wanted = listed([each.noun for each in formats], "or")
            raise Refused(f"`{path}` is there already and is not {wanted}: choose another name")
    return path


def reserve(path: Path) -> Path:
    """Like `claim`, for a caller that judges for itself what may be replaced."""
    from rulewright.packs.files import is_pack_file, pack_root

    require_writable(path)
    if is_pack_file(path.name) and not path.exists() and pack_root(real(path)) != real(path):
        raise Refused(f"`{path}` would be read as part of the pack around it: choose another name")
    # Some disks take names that differ in case or in the coding of accents for the same.
    name = unicodedata.normalize("NFC", str(real(path))).casefold()
    taken: set[str] = click.get_current_context().meta.setdefault(__name__, set())
    if name in taken and not is_stream(path):
        raise Refused(f"two outputs are both called `{path}`: give each a name of its own")
    taken.add(name)
    console.outlast_reader()
    return path


def write(path: Path, content: str | bytes) -> None:
    """Writes a claimed file whole, or not at all. Text is UTF-8, with its line ends as they are."""
    write_whole(path, content.encode(errors="replace") if isinstance(content, str) else content)
